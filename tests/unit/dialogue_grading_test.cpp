// Programs for labs with steps. Each plays by the lab's spec with a few of its texts replaced.
#include <gtest/gtest.h>

#include <map>
#include <utility>

#include "dialogue_labs.hpp"
#include "fake_platform.hpp"
#include "judge/read.hpp"
#include "suite/suite.hpp"

namespace fourcheck::dialogue_labs {
namespace {

using namespace reference;

struct Attempt {
  std::vector<std::pair<std::string, std::string>> edits{};
  bool reads_all_at_once = false;
  /// Changes a line before the program acts on it.
  std::function<void(const Session&, std::string&)> misread{};
};

void play_as(const Attempt& student, const Lab& lab, Console& console) {
  Session game(lab);
  std::size_t printed = 0;
  const auto news = [&] {
    return game.transcript().output.substr(std::exchange(printed, game.transcript().output.size()));
  };
  Strings unread;
  for (const std::string_view line : split(console.job.input, '\n')) unread.emplace_back(line);
  unread.pop_back();
  for (std::size_t next = 0; !game.is_over();) {
    std::string line;
    if (game.stage() == Stage::arguments) {
      line = join(console.job.arguments, " ");
    } else if (!student.reads_all_at_once) {
      line = console.ask(news());
    } else if (next < unread.size()) {
      line = unread[next++];
    } else {
      console.outcome.saw_end_of_input = true;
      break;
    }
    if (student.misread) student.misread(game, line);
    if (!game.can_take(line)) {
      console.print(news());
      console.crash({.message = "ValueError"});
    }
    game.type(line);
  }
  console.print(news());
}

/// The last game of each generated case.
const std::vector<Case>& sample_for(const std::string& spec) {
  static std::map<std::string, std::vector<Case>> samples;
  std::vector<Case>& cases = samples[spec];
  if (!cases.empty()) return cases;
  const FakePlatform fake(spec);
  for (const GameSet& set : aimed_games(fake, fake.spec.lab, 0)) {
    cases.push_back({.name = set.name, .group = set.group, .inputs = set.game(set.count - 1)});
  }
  return cases;
}

Report grade_student(const std::string& spec, const Attempt& student) {
  std::string own = spec;
  for (const auto& [from, to] : student.edits) {
    EXPECT_TRUE(contains(own, from)) << from;
    own = fill_in(own, from, to);
  }
  FakePlatform fake(spec);
  fake.options.cases = sample_for(spec);
  fake.program.main = [&student, lab = FakePlatform(own).spec.lab](Console& console) {
    play_as(student, lab, console);
  };
  return fake.grade();
}

std::string all_findings(const Report& report) {
  std::string text;
  for (const Finding& finding : report.findings)
    text +=
        std::string(name_of(finding.kind)) + ": " + finding.message + " [" + join(finding.game, "|") + "]\n";
  return text;
}

TEST(DialogueGrading, ARightProgramPasses) {
  for (const std::string& spec : {k_names, k_arguments, k_questions}) {
    const Report report = grade_student(spec, {});
    EXPECT_EQ(report.score, 100) << all_findings(report);
    EXPECT_TRUE(report.strict_would_pass);
  }
}

TEST(DialogueGrading, OtherWordsCostOnlyFormat) {
  const std::vector<std::pair<std::string, Attempt>> students = {
      {k_names,
       {{{"Who plays", "Name for"},
         {"Move {move} is", "Turn {move}:"},
         {"your column", "pick one"},
         {"{name} wins with {player_moves} chips.", "After {moves} moves the winner is {name}!"},
         {"Nobody wins", "A tie"},
         {"{typed} is no number.", "A column is a number."},
         {"Try again? ", "Want to try again? "},
         {"gives up, so", "quit:"}}}},
      {k_names, {{{"has won {wins1} and", "won {wins1} so far;"}, {"Bad luck", "Sorry"}}}},
      {k_names,
       {{{"{name1} has won {wins1} and {name2} has won {wins2}.",
          "Wins: {name1} {wins1}, {name2} {wins2}"}}}},
      {k_names, {{{"    - result\n    - board: \"The last position:\\n\"", "    - board\n    - result"}}}},
      {k_arguments,
       {{{"From 0 to {last_column}", "Column"},
         {"Give more", "Too few"},
         {"invalid: \"\"", "invalid: \"No.\\n\""},
         {"left: \"{row} \", ", ""}}}},
      {k_questions,
       {{{"Zeilen?", "Wie hoch?"},
         {"Geht nicht", "Falsch"},
         {"am Zug", "ist dran"},
         {"restarts_turn: true, ", ""},
         {"Nochmal", "Weiter"}}}}};
  for (auto [spec, student] : students) {
    for (const bool at_once : {false, true}) {
      student.reads_all_at_once = at_once;
      const Report report = grade_student(spec, student);
      EXPECT_EQ(report.verdict, Verdict::wrong_format)
          << student.edits[0].first << at_once << all_findings(report);
      EXPECT_EQ(report.logic, Verdict::pass);
    }
  }
}

TEST(DialogueGrading, AnErrorIsHeardWithOrWithoutItsPrompt) {
  const Lab lab = FakePlatform(k_questions).spec.lab;
  const auto lapse_after = [&](const std::string& first, const std::string& second) {
    const Turns turns{{{{}, "Spieler?\n"}, {{"9"}, first}, {{"1"}, second}}, Stop::asks};
    return read(play(lab, {"9", "1"}), turns, {}).logic.lapse;
  };
  EXPECT_EQ(lapse_after("Falsch\n", "Falsch\n"), Lapse::none);
  EXPECT_EQ(lapse_after("Falsch\nSpieler?\n", "Spieler?\n"), Lapse::silent_on_bad_input);
  EXPECT_EQ(lapse_after("Falsch\nSpieler?\n", "Falsch\nStein von Rot?\n"), Lapse::takes_bad_input);
}

TEST(DialogueGrading, OneSlipInAVaryingTextIsOneFinding) {
  const Report report = grade_student(k_names, {{{"Move {move} is", "Turn {move} is"}}});
  ASSERT_EQ(report.findings.size(), 1U) << all_findings(report);
  EXPECT_TRUE(contains(report.findings[0].message, "\"Move <move> is <name>'s.\""));
  EXPECT_EQ(report.findings[0].cases, (Strings{"the lines of a turn", "exact wording and spacing"}));
}

TEST(DialogueGrading, EachMistakeIsNamedAndFailsItsOwnGroup) {
  struct Slip {
    std::string spec;
    Attempt student;
    std::string finding;
    std::string group;
  };
  const auto always = [](Subject subject, const std::string& answer) {
    return Attempt{.misread = [=](const Session& game, std::string& line) {
      if (game.question() != nullptr && game.question()->subject == subject && !game.refusal_of(line))
        line = answer;
    }};
  };
  const std::vector<Slip> slips = {
      {k_names, {{{"      quit: [stop]\n", ""}}}, "dialogue: 'stop' must end the program", "dialogue"},
      {k_names, always(Subject::again, "y"), "dialogue: 'n' must end the program", "dialogue"},
      {k_names, always(Subject::again, "n"), "early-stop: Another game was asked for", "dialogue"},
      {k_names, {{{"{name} wins with", "{other_name} wins with"}}}, "announced a win for player 2", "wins"},
      {k_questions,
       {{{"prompt: \"Spieler?\\n\",", "prompt: \"Spieler?\\n\", when: first_game,"}}},
       "of game 2",
       "dialogue"},
      {k_questions, {{{"Sieg von {word}", "Sieg von {other_word}"}}}, "wrong-winner", "wins"},
      {k_questions, {{{"Vergeben!\\n", ""}}}, "'X' must be refused as a chip", "validation"},
      {k_arguments,
       {.misread =
            [](const Session& game, std::string& line) {
              if (game.stage() == Stage::arguments && !game.refusal_of(line)) line.back() = '4';
            }},
       "only when the winning length is not 4",
       "wins"},
      {k_arguments,
       {{{"too_many: \"Give fewer.\\n\", ", ""}}},
       "With the arguments '4 4 4 4 5', your program crashed",
       "validation"}};
  for (const Slip& slip : slips) {
    const Report report = grade_student(slip.spec, slip.student);
    EXPECT_TRUE(contains(all_findings(report), slip.finding)) << slip.finding << "\n" << all_findings(report);
    for (const GroupScore& group : report.groups) {
      if (group.name == slip.group) {
        EXPECT_LT(group.score, group.max_score) << slip.finding;
      } else if (group.name == "draws") {
        EXPECT_EQ(group.score, group.max_score) << slip.finding;
      }
    }
  }
}

}  // namespace
}  // namespace fourcheck::dialogue_labs

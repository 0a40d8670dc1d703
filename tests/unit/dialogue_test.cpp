// What the reference prints for a dialogue of steps, and which dialogues a spec may hold.
#include <gtest/gtest.h>

#include "dialogue_labs.hpp"
#include "fake_platform.hpp"
#include "util/errors.hpp"
#include "viewer/timeline.hpp"

namespace fourcheck::dialogue_labs {
namespace {

using namespace reference;

std::string last_printed(const Lab& lab, const Strings& lines) {
  const std::size_t before = play(lab, {lines.begin(), lines.end() - 1}).transcript().output.size();
  return play(lab, lines).transcript().output.substr(before);
}

TEST(Dialogue, StepsArePrintedInOrderWithTheirPlaceholders) {
  const Lab lab = FakePlatform(k_names).spec.lab;
  Strings lines = {"Al", "Bo Yu", "", "2", "9"};
  EXPECT_EQ(last_printed(lab, lines), "There is no column 9.\nBo Yu, your column: ");
  lines.insert(lines.end(), {"1", "3", "1", "2", "1", "3", "1"});
  EXPECT_EQ(last_printed(lab, lines),
            "Bo Yu wins with 4 chips.\nBad luck, Al, you lost.\nThe last position:\n 1 2 3 4 5\n"
            " Y . . . .\n Y . . . .\n Y R R . .\n Y R R . .\nAl has won 0 and Bo Yu has won 1.\nTry again? ");
  lines.emplace_back("y");
  EXPECT_EQ(last_printed(lab, lines), "Press Enter. ");
  lines.insert(lines.end(), {"", "5", "stop"});
  EXPECT_EQ(last_printed(lab, lines), "Bo Yu gives up, so Al wins.\n");
  EXPECT_TRUE(play(lab, lines).is_over());

  const Timeline shown(lab, lines);
  EXPECT_EQ(shown.last_step(), 1);
  EXPECT_EQ(shown.caption(1), "Move 1: Al (R) plays column 5.");
  EXPECT_EQ(shown.refusals, std::vector<Strings>(2));
}

TEST(Dialogue, TypedChipsAndLengthAreTheGamesRules) {
  const Lab lab = FakePlatform(k_questions).spec.lab;
  Strings lines = {"2", "#", "#"};
  EXPECT_EQ(last_printed(lab, lines), "Vergeben!\nStein von Gelb?\n");
  lines.insert(lines.end(), {"@", "4", "3", "4"});
  EXPECT_EQ(last_printed(lab, lines), "Nein!\nReihe?\n");
  lines.insert(lines.end(), {"3", "C"});
  EXPECT_EQ(last_printed(lab, lines), "A oder B?\n");
  lines.insert(lines.end(), {"B", "0", "1", "7"});
  EXPECT_EQ(last_printed(lab, lines), "Geht nicht!\n1:       \n2:       \n3:# @    \nRot am Zug\n");
  lines.insert(lines.end(), {"0", "1", "0"});
  EXPECT_EQ(last_printed(lab, lines), "Sieg von Rot\nNochmal?\n");
}

TEST(Dialogue, ABadCommandLineEndsTheRun) {
  const Lab lab = FakePlatform(k_arguments).spec.lab;
  EXPECT_EQ(play(lab, {"2 3 2"}).transcript().output, "1 * * *\n0 * * *\n  0 1 2\nFrom 0 to 2: ");
  const Session run = play(lab, {"2 3", "0"});
  EXPECT_EQ(run.transcript().output, "Give more.\n");
  EXPECT_TRUE(run.is_over());
  EXPECT_EQ(with_size(lab, {"2 3 2", "2"}, {5, 6}), (Strings{"5 6 2", "2"}));
}

TEST(Dialogue, CasesReadBackAsTheyWereWritten) {
  const Spec spec = FakePlatform(k_arguments).spec;
  const auto read = [&](const std::string& text) {
    CaseReader reader(spec);
    reader.add(parse_yaml(text, "cases.yaml"));
    return reader.finish();
  };
  const std::vector<Case> cases =
      read("[{rows: 2, columns: 3, connect: 2, moves: 0 1 0}, {arguments: [], inputs: []}]");
  EXPECT_EQ(cases.at(0).inputs, (Strings{"2 3 2", "0", "1", "0"}));
  EXPECT_EQ(cases.at(1).group, group::k_validation);
  EXPECT_EQ(read(cases_to_yaml(cases, spec)), cases);
}

TEST(Dialogue, AnImpossibleOneIsRefusedWithItsLineAndCause) {
  const std::vector<std::array<std::string, 3>> slips = {
      {"Who plays {chip}? \", when: first_game}\n    - {ask: name, player: 2",
       "{name}? \"}\n    - {ask: name, player: 2", "needs an earlier 'ask: name'"},
      {"Game {game}", "Game {gmae}", "did you mean 'game'"},
      {"Game {game}", "{word}", "needs 'player_words'"},
      {"    - board: \"Game {game}\\n\"\n", "", "board must be printed before the first move"},
      {"    - result\n", "", "needs one 'result'"},
      {"[stop]", "[3]", "is a column"},
      {"\"no\": [n]", "\"no\": [y]", "both yes and no"},
      {"ask: text", "ask: rows", "the rules fix the size"},
      {"ask: text", "ask: column", "belongs in 'turn'"},
      {"name, player: 2", "name, player: 1", "asked twice"}};
  for (const auto& [from, to, cause] : slips) {
    try {
      const FakePlatform fake(fill_in(k_names, from, to));
      ADD_FAILURE() << "taken: " << to;
    } catch (const InputError& error) {
      EXPECT_TRUE(contains(error.what(), "lab.yaml:") && contains(error.what(), cause)) << error.what();
    }
  }
}

}  // namespace
}  // namespace fourcheck::dialogue_labs

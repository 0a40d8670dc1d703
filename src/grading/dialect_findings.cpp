#include "grading/dialect_findings.hpp"

#include <fmt/format.h>

#include "judge/mistakes.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string quoted_questions(const Strings& questions) {
  Strings quoted;
  for (const std::string& question : questions)
    quoted.push_back('"' + visible_line(trim(question), 120) + '"');
  return join_prose(quoted, "and");
}

}  // namespace

std::vector<Slip> slips_of(const Dialect& dialect, const Spec& spec) {
  const reference::Rules& rules = spec.lab.rules;
  const reference::Dialogue& dialogue = spec.lab.dialogue;
  const Probes probes(spec.lab);
  std::vector<Slip> slips;
  const auto add = [&](Slip::Kind kind, const char* heading, const std::string& message, const Strings& game,
                       Parts parts = {}) -> Dialect& {
    return slips
        .emplace_back(Slip{kind, heading, "Your program " + message, game, dialect,
                           parts.any() ? Verdict::wrong_format : Verdict::wrong_answer, parts})
        .without;
  };
  if (dialect.prints_bottom_row_first) {
    add(Slip::Kind::upside_down, "The board is printed upside down",
        "prints the bottom row first: the row where chips land is at the top of the screen. Look at the "
        "order in which rows are filled, and the order in which they are printed.",
        probes.opening)
        .prints_bottom_row_first = false;
  }
  if (dialect.column_shift != 0) {
    add(Slip::Kind::columns, "The columns are numbered wrongly",
        fmt::format("takes columns from {}. In the lab, the leftmost column is {}.",
                    rules.first_column + dialect.column_shift, rules.first_column),
        probes.opening)
        .column_shift = 0;
  }
  if (dialect.swaps_sides) {
    add(Slip::Kind::sides, "The board's sides are swapped",
        fmt::format(
            fmt::runtime(
                dialect.asks_width_first
                    ? "has the {0} and the {1} swapped: it asks for the {1} first, and the lab for the {0}."
                    : "has the {0} and the {1} swapped: it makes as many columns as the first number "
                      "says, and as many rows as the second."),
            dialogue.question(reference::Subject::rows)->side,
            dialogue.question(reference::Subject::columns)->side),
        probes.oblong.at(0))
        .swaps_sides = false;
  }
  if (dialect.hides_boards) {
    add(Slip::Kind::no_boards, "No board is printed",
        "prints no board that could be found, so only its endings and error messages were judged. The lab "
        "prints "
        "the board at the start and after every move.",
        probes.opening)
        .hides_boards = false;
  }
  if (dialect.has_own_symbols()) {
    const auto& [empty, first, second] = dialect.symbols;
    add(Slip::Kind::symbols, "The board has other symbols",
        fmt::format(
            "draws an empty cell and the two chips as {}, {} and {}. The lab uses '{}', '{}' and '{}'.",
            quote(empty), quote(first), quote(second), rules.empty, rules.chips[0], rules.chips[1]),
        probes.opening, only(Part::board));
  }
  if (!dialect.questions.empty()) {
    add(Slip::Kind::opening_question, "There is an extra question before the game",
        fmt::format("waits for an answer to {}, which the lab does not ask. A test that types only the lab's "
                    "lines loses one to each question.",
                    quoted_questions(dialect.questions)),
        probes.opening, only(Part::between));
  }
  if (!dialect.closing_question.empty()) {
    add(Slip::Kind::closing_question, "There is an extra question after the game",
        fmt::format("waits for an answer to {} when the game is over. The lab's program ends there.",
                    quoted_questions({dialect.closing_question})),
        probes.endings.at(0), only(Part::between));
  }
  if (dialect.reads_ahead) {
    add(Slip::Kind::reads_ahead, "The program reads ahead",
        "waits for the next line before it acts on the one just typed, so on a terminal it lags a move "
        "behind. "
        "In C, a space or \\n at the end of a scanf format does that. Its text is not affected, so this "
        "costs nothing.",
        probes.opening);
    slips.back().verdict = Verdict::pass;
  }
  return slips;
}

Finding finding_for_slip(Arena& arena, const Slip& slip) {
  const Dialect whole = arena.judge().dialect();
  Finding finding;
  arena.speak(slip.without);
  try {
    Trial trial = arena.play_fresh(slip.game);
    if (slip.verdict == Verdict::wrong_answer)
      trial = arena.play_fresh(lines_until_fault(slip.game, trial.judgement));
    finding = slip.verdict == Verdict::wrong_answer && trial.judgement.is_failure()
                  ? describe_failure(arena.spec(), arena.judge(), trial)
                  : finding_for_game(FindingKind::wording, arena.judge(), trial.game, trial.outcome);
  } catch (const OutOfTime&) {
    // The sentence says it all.
  }
  arena.speak(whole);
  finding.kind = slip.verdict == Verdict::wrong_format ? FindingKind::wording : FindingKind::dialect;
  finding.mistake = slip.heading;
  finding.message = slip.message;
  if (slip.parts.any()) finding.cases = format_cases_for(slip.parts);
  if (slip.verdict == Verdict::pass) {
    finding.severity = Severity::warning;
  } else {
    finding.message += " The games were played and read your program's way, so this is charged once.";
  }
  return finding;
}

}  // namespace fourcheck

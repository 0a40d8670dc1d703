// Puts a mistake's theory into words. A cause is stated only if every game that tested it agreed.
#include <fmt/format.h>

#include <bit>

#include "judge/explain.hpp"
#include "judge/theories.hpp"
#include "judge/traits.hpp"
#include "suite/lookalikes.hpp"

namespace fourcheck {
namespace {

/// What follows "It counts".
std::string describe_lookalikes(unsigned found) {
  using namespace lookalike;
  const auto where = [&](unsigned in_row, unsigned in_column) {
    return (found & in_row) == 0 ? "column" : (found & in_column) == 0 ? "row" : "row or column";
  };
  switch (family_of(found)) {
    case diagonal:
      return found == diagonal ? "diagonals" : found == rising ? "rising diagonals" : "falling diagonals";
    case scattered:
      return fmt::format("chips in a {} that are not next to each other",
                         where(scattered_in_row, scattered_in_column));
    case pairs_in_row | pairs_in_column:
      return fmt::format("separate runs in a {} as one", where(pairs_in_row, pairs_in_column));
    case wrapped_row | wrapped_column:
      return fmt::format("a run that wraps from one end of a {} to the other",
                         where(wrapped_row, wrapped_column));
    case into_row_above | into_row_below:
      return "a run that goes on from the end of one row into the next";
    case into_column_right | into_column_left:
      return "a run that goes on from the end of one column into the next";
    case carried:
      return "on from the column into the row, or the reverse, without starting again at 0";
    case corner:
      return "chips across and chips upwards together";
    case mixed_row | mixed_column:
      return "both players' chips together";
    default:
      return "a run that is one chip short";
  }
}

void diagnose_false_win(const Mistake& mistake, const reference::Session& game, Finding& finding,
                        std::string& cause) {
  const Theory& theory = mistake.theory;
  if (theory.features == 0 || game.moves().empty()) return;
  const reference::Rules& rules = game.rules();
  const unsigned shown = lookalikes_at(game.board(), game.moves().back(), rules, theory.features);
  if (shown != 0)
    finding.marks = cells_of_lookalike(game.board(), game.moves().back(), rules, std::bit_floor(shown));
  if (mistake.kind == FindingKind::diagonal_win) {
    finding.message = fmt::format(
        "After move {}, {} has a diagonal, and your program announced a win. Diagonals do not count in this "
        "lab.",
        game.moves().size(), rules.symbol(game.board().at(game.moves().back())));
    return;
  }
  const std::string what = describe_lookalikes(theory.features);
  cause = fmt::format("It counts {}: it did so in all {} that tested this.", what,
                      count_of(theory.support, "game"));
  finding.mistake = "The win check counts " + what;
}

}  // namespace

void add_diagnosis(const Spec& spec, const Mistake& mistake, const reference::Session& game,
                   Finding& finding) {
  const Theory& theory = mistake.theory;
  finding.kind = mistake.kind;
  finding.mistake = title_of(mistake.kind);
  std::string cause;
  if (!theory.needs_all) {
    diagnose_false_win(mistake, game, finding, cause);
  } else if (theory.support > 0) {
    const bool is_win = (theory.features & trait::is_a_win) != 0;
    const std::string which = describe_traits(theory.features);
    const Lapse lapse = mistake.example().judgement.logic.lapse;
    const char* verb = lapse == Lapse::wrong_winner ? "names the wrong player for"
                       : lapse == Lapse::plays_on   ? "plays on after"
                                                    : "misses";
    cause = fmt::format("It {} every {}{}: it did so in all {} that tested this.", verb,
                        is_win ? "win" : "draw", which, count_of(theory.support, "game"));
    finding.mistake += which;
  }
  if (cause.empty() && mistake.spares_usual_length)
    cause = fmt::format("This happened only when the winning length is not {}.", spec.lab.rules.connect);
  if (cause.empty() && mistake.only_shape != 0) {
    cause = mistake.only_shape == trait::on_a_tall_board
                ? "This happened only on boards that are taller than they are wide."
            : mistake.only_shape == trait::on_a_wide_board
                ? "This happened only on boards that are wider than they are tall."
                : "This happened only on boards that are not square.";
  }
  if (spec.hints) {
    if (!cause.empty()) finding.message += " " + cause;
  } else {
    finding.mistake = title_of(mistake.kind);
    finding.board.clear();
    finding.marks.clear();
  }
}

}  // namespace fourcheck

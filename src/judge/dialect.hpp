#pragma once

#include <array>

#include "model/runner.hpp"
#include "reference/session.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// The slips that run through every game of one program. The default is the lab's own way.
struct Dialect {
  bool prints_bottom_row_first = false;
  int column_shift = 0;        ///< Added to a column to get what the program takes for it.
  bool shifts_labels = false;  ///< The numbers over its columns are shifted to match.
  bool swaps_sides = false;
  bool asks_width_first = false;  ///< Of the two ways to swap them, the one that swaps the prompts too.
  bool hides_boards = false;
  /// For an empty cell and each player's chip; all empty if they are the lab's.
  std::array<std::string, 3> symbols{};
  bool renames_chips = false;  ///< It uses those symbols in its sentences too.

  Strings answers_at_the_start{};
  Strings answers_after_the_sizes{};
  Strings questions{};  ///< What those answer, as printed.
  std::string closing_question{};
  /// It looks at the next line before it acts on one, as `scanf("%d ")` does, so it is given one more.
  bool reads_ahead = false;

  bool operator==(const Dialect&) const = default;
  bool has_own_symbols() const { return !symbols[0].empty(); }
};

/// The game's own lines, the command line among them, as a program with this dialect takes them.
Strings own_lines(const reference::Session& game, const Dialect& dialect);
/// The run in which that program plays `game`.
Job job_to_play(const reference::Session& game, const Dialect& dialect, Limits limits, Deadline deadline);
/// Every line that it must read.
Strings lines_to_type(const reference::Session& game, const Dialect& dialect);
/// Which of those answer extra questions, counted from 0.
std::vector<std::size_t> extra_lines(const reference::Session& game, const Dialect& dialect);

/// The board as the lab draws it, but for the dialect's symbols and order of rows; or none, if it hides them.
std::string draw_board(const reference::Board& board, reference::Rules rules,
                       const reference::BoardStyle& style, const Dialect& dialect);

/// The last line of `text` that has words, and whatever follows it; nothing if no line has.
std::string_view prompt_in(std::string_view text);

/// A game and a run of it, made comparable: the lab's text as the dialect has it, and the program's output
/// without the dialect's extra questions. The arguments must outlive it.
class Sides {
 public:
  Sides(const reference::Session& game, const Outcome& outcome, const Dialect& dialect);

  const reference::Transcript& expected() const { return expected_ ? *expected_ : game.transcript(); }
  const Outcome& actual() const { return actual_ ? *actual_ : outcome_; }
  /// Whether the output may go on past what is expected: the lab asks for more, and the program was not
  /// stopped at its next prompt.
  bool may_go_on() const {
    const bool may_have_ended = game.result() != reference::Result::unfinished && !outcome_.saw_end_of_input;
    return !game.is_over() && !outcome_.wanted_more_input && !may_have_ended;
  }

  const reference::Session& game;
  const Dialect& dialect;

 private:
  const Outcome& outcome_;
  std::optional<reference::Transcript> expected_;
  std::optional<Outcome> actual_;
};

}  // namespace fourcheck

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/board.hpp"
#include "reference/dialogue.hpp"
#include "reference/transcript.hpp"

namespace reference {

/// What the program is waiting for.
enum class Stage { height, width, move, over };

enum class Result { unfinished, player_1, player_2, draw };

/// Why a typed line was refused.
enum class Refusal { not_a_number, too_small, too_large, no_such_column, column_full, game_over };

/// `player 1`, `player 2`, `draw` or `unfinished`.
std::string_view name_of(Result result);

/// Reads an integer as Python's `int()` does. Huge values stay huge: they stop at plus or minus 10^15.
std::optional<long long> parse_integer(std::string_view line);

/// One run of a lab's program: give it each typed line, and read what it printed.
class Session {
 public:
  /// Prints up to the first prompt. `lab` must outlive the session.
  explicit Session(const Lab& lab);
  explicit Session(Lab&&) = delete;

  /// Takes one line. If it is refused, a lab that validates input prints its error and asks again;
  /// any other lab has no words for that, and the session stays as it was.
  std::optional<Refusal> type(std::string_view line);
  /// Why `type` would refuse this line.
  std::optional<Refusal> refusal_of(std::string_view line) const;
  /// A refusal at the current prompt in plain words, for people and not for the transcript.
  std::string explain(Refusal refusal) const;

  const Lab& lab() const { return *lab_; }
  Stage stage() const { return stage_; }
  Result result() const { return result_; }
  /// Has no cells until the size is known.
  const Board& board() const { return board_; }
  /// Where each chip landed, in order.
  const std::vector<Cell>& moves() const { return moves_; }
  /// The column of each of those.
  std::vector<int> columns_played() const;
  const Transcript& transcript() const { return transcript_; }

 private:
  void print(PieceKind kind, std::string_view text);
  void print_prompt();
  std::string error_line(Refusal refusal) const;
  void accept(int number);
  void start_game(Size size);
  void make_move(int column);

  const Lab* lab_;
  Stage stage_ = Stage::height;
  Result result_ = Result::unfinished;
  int rows_ = 0;
  Board board_;
  BoardPicture picture_;
  std::array<std::string, 2> move_prompts_;
  std::vector<Cell> moves_;
  Transcript transcript_;
};

/// The session after typing `lines`. Lines that come after the end are ignored.
Session play(const Lab& lab, const std::vector<std::string>& lines);

/// The lines to type for a game, given its columns counted from 0.
std::vector<std::string> lines_for(const Rules& rules, Size size, const std::vector<int>& columns);

}  // namespace reference

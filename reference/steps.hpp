#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/rules.hpp"

namespace reference {

/// The limit of a `number` that has none of its own.
inline constexpr int k_largest_number = 1'000'000;

/// What a question asks for. A `number`, a `choice` and a `text` do not change the game.
enum class Subject : std::uint8_t { rows, columns, connect, name, chip, number, choice, text, column, again };

/// Why a typed line was refused.
enum class Refusal : std::uint8_t {
  not_a_number,
  too_small,
  too_large,
  no_such_column,  ///< To the right of the board. In a lab without steps, to its left too.
  column_full,
  column_too_low,
  too_long,  ///< A winning length that the board has no room for.
  taken,
  not_a_choice,
  too_few_arguments,
  too_many_arguments,
  unsupported,  ///< The lab may allow it, but the spec does not say how the game then goes.
  game_over,
};

/// What is printed for each bad line. One that is not here is left open by the lab, and never typed.
using Errors = std::map<Refusal, std::string>;

enum class When : std::uint8_t { always, first_game, later_games, game_goes_on, win, draw };

struct Question {
  Subject subject = Subject::column;
  std::string prompt{};
  std::optional<std::string> retry{};  ///< In place of the prompt, after an error.
  Errors errors{};
  int player = 0;      ///< Whose name or chip it is.
  std::string side{};  ///< What {side} stands for.
  Range range{};       ///< A `number`'s. Those of the sides and the winning length are among the rules.
  /// Good answers, the usual one first. For `again`, those that mean yes.
  std::vector<std::string> answers{};
  /// Answers that leave the game: the words to quit, or those that mean no.
  std::vector<std::string> exits{};
  bool restarts_turn = false;  ///< After an error, the steps before it are taken again.

  bool is_an_exit(std::string_view line) const { return std::ranges::find(exits, line) != exits.end(); }
};

struct Step {
  enum class Kind : std::uint8_t { say, board, result, ask };

  Kind kind = Kind::say;
  std::string text{};  ///< What is said, or a board's heading.
  Question question{};
  When when = When::always;
};
using Steps = std::vector<Step>;

/// The questions that the command line answers. A lab that takes no arguments has none.
struct Arguments {
  std::vector<Question> values{};
  Errors errors{};  ///< For too few and too many.
};

/// "the number of rows".
std::string_view name_of(Subject subject);

}  // namespace reference

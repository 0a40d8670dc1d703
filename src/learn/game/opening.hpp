#pragma once

#include "learn/conversation.hpp"
#include "learn/outline.hpp"
#include "reference/rules.hpp"

namespace fourcheck::learn {

/// The answers that bring a program to its first move.
struct Opening {
  Conversation* conversation;
  Strings answers{};
  std::size_t arguments = 0;  ///< So many of the first answers go on the command line.

  Opening with(std::size_t position, const std::string& answer) const;
  const Talk& then(const Strings& lines = {}) const;
  /// What it printed after the last of `lines`; nothing if it did not take them all.
  std::string reply(const Strings& lines = {}) const;
  /// Whether a game ended with the last of `moves`, and not before.
  bool ends_with(const Strings& moves) const;
  /// What it printed for `line` in that place, if it refused the line and was none the worse for it.
  std::optional<std::string> refusal(std::size_t position, const std::string& line) const;
};

/// Where a program draws its cells. Lines count within what it prints after the first move.
struct Grid {
  reference::Rules rules;  ///< The symbols and the first column.
  reference::Size size{};
  Strings lines{};  ///< Without the chip.
  std::size_t bottom = 0;
  std::size_t lines_per_row = 1;
  std::size_t left = 0;
  std::size_t stride = 1;

  bool has_the_cells_of(const Grid& other) const {
    return size == other.size && rules.chips == other.rules.chips;
  }
};

/// Whether a chip then lands in the column that is typed.
bool takes_a_chip(const Opening& opening);
/// Unset unless two players' chips stack up.
std::optional<Grid> measure(const Opening& opening);

/// Searches for the answers that lead to a game of dropping chips.
std::optional<Opening> find_opening(Conversation& conversation, const Outline& outline);

}  // namespace fourcheck::learn

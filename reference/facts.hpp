#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/board.hpp"

namespace reference {

/// How a run stands, as far as a text can speak of it.
struct Facts {
  Rules rules;
  Size size{};
  std::array<std::string, 2> names{};
  std::array<std::string, 2> words{};
  int player = 1;  ///< Who is asked, is moving, or has won.
  int moves = 0;
  int column = 0;  ///< Of the last chip or of a board's cell, as the lab numbers them.
  int row = 0;
  int game = 1;
  std::array<int, 3> tally{};  ///< Draws, and each player's wins.
  std::string typed{};

  // Of the question in hand:
  Range range{};
  int limit = 0;
  std::string side{};
};

/// `{name}`, `{name%10}`, `{name:2}` or `{name:<2}` in a text.
struct Placeholder {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view name{};
  int modulus = 0;
  int width = 0;
  bool pads_right = false;
};

/// The first at or after `from`, whether or not its name is known. Other braces are plain text.
std::optional<Placeholder> next_placeholder(std::string_view text, std::size_t from = 0);
std::vector<std::string> placeholder_names();

/// `text` with each placeholder filled in.
std::string fill(std::string_view text, const Facts& facts);

}  // namespace reference

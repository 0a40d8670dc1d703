#pragma once

#include "util/text.hpp"

namespace fourcheck {

/// The token that stands for a string or a character.
inline constexpr const char* k_literal = "\"";

struct Token {
  std::string text;
  int line = 0;
  int indent = 0;  ///< Of its line.
  /// For a literal, what is between its quotes, as far as that is on this line.
  std::string literal{};
};

/// Names, numbers, operators and literals, without comments.
std::vector<Token> tokens_in(std::string_view text, std::string_view language);

bool is_name(std::string_view token);
/// 1 for an opening bracket of any kind, -1 for a closing one, and else 0.
int nesting_of(std::string_view token);

}  // namespace fourcheck

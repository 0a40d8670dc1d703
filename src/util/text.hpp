#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fourcheck {

using Strings = std::vector<std::string>;

inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
inline bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
inline char lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
template <typename Items, typename Item>
bool has(const Items& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// ASCII letters only; other bytes are kept.
std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
/// Keeps empty fields.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Lines without their LF or CRLF; a final line end starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
/// The non-empty stretches between any of `separators`.
Strings split_words(std::string_view text, std::string_view separators = " \t\r\n");
/// Whether a name in source code can hold it.
bool is_name_byte(char c);
/// The identifier, keyword or number that `code` starts with; empty if there is none.
std::string_view first_word(std::string_view code);
/// Runs of letters, digits and underscores.
Strings identifiers_in(std::string_view text);
/// Runs of letters in lower case, with names such as `printBoard` taken apart.
Strings plain_words(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
/// "a", "a or b", "a, b or c".
std::string join_prose(const Strings& parts, std::string_view conjunction);
/// "1 game", "2,048 games".
std::string count_of(long long count, std::string_view noun);
/// "zero" to "nine".
std::string name_of_digit(int digit);
/// The whole of `text` as a decimal integer.
std::optional<long long> to_integer(std::string_view text);
/// The same for a number that may have a fraction and an exponent.
std::optional<double> to_number(std::string_view text);

std::size_t edit_distance(std::string_view a, std::string_view b);
/// The candidate that `word` most likely misspells, if any is close.
std::optional<std::string> nearest(std::string_view word, const Strings& candidates);
/// "unknown key 'colums'; did you mean 'columns'?", or the list of valid names when none is close.
std::string unknown_name(std::string_view what, std::string_view word, const Strings& valid);

}  // namespace fourcheck

#include "lms/names.hpp"

#include <utf8proc.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>

#include "util/charset.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                   static_cast<utf8proc_ssize_t>(text.size()), &result,
                                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  return length < 0 ? std::string(text) : std::string(result, result + length);
}

/// A stored name has been through `visible_line`, which spells out the joiners and spaces of some scripts.
std::string with_invisibles_restored(std::string_view name) {
  std::string text;
  while (!name.empty()) {
    const std::string_view digits = name.starts_with("\\u") ? name.substr(2, 4) : "";
    std::uint16_t code = 0;
    if (std::from_chars(digits.begin(), digits.end(), code, 16).ptr - digits.begin() == 4) {
      std::array<utf8proc_uint8_t, 4> bytes{};
      text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
      name.remove_prefix(6);
    } else {
      text += name[0];
      name.remove_prefix(1);
    }
  }
  return text;
}

std::string_view take_number(std::string_view& text) {
  std::string_view digits = leading_digits(text);
  text.remove_prefix(digits.size());
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

}  // namespace

std::string clean_name(std::string_view bytes) {
  if (std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; })) return std::string(bytes);
  return mapped(is_valid_utf8(bytes) ? std::string(bytes) : to_utf8(bytes, "IBM437"),
                UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string tidy_name(std::string_view name) {
  const int options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_LUMP | UTF8PROC_IGNORE;
  return join(split_words(mapped(with_invisibles_restored(name), options)), " ");
}

Strings name_words(std::string_view name) {
  const std::string decomposed = mapped(tidy_name(name), UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
  // Only the accents of Latin, Greek and Cyrillic go, U+0300 to U+036F: other scripts' marks are vowels.
  std::string text;
  for (std::size_t at = 0; at < decomposed.size(); ++at) {
    const std::string_view pair = std::string_view(decomposed).substr(at, 2);
    if (pair >= "\u0300" && pair <= "\u036F") {
      ++at;
    } else if (pair[0] != '\'') {
      text += pair[0];
    }
  }
  return split_words(mapped(text, UTF8PROC_COMPOSE), " ,._-");
}

std::string folded_name(std::string_view name) {
  Strings words = name_words(name);
  const auto numbers = std::stable_partition(words.begin(), words.end(), std::not_fn(is_number));
  std::sort(words.begin(), numbers);
  return join(words, " ");
}

bool natural_less(std::string_view a, std::string_view b) {
  const bool if_alike = a < b;
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const std::string_view first = take_number(a);
      const std::string_view second = take_number(b);
      if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
    } else if (a[0] != b[0]) {
      return a < b;
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? if_alike : a.empty();
}

std::string_view leading_digits(std::string_view text) {
  return text.substr(0, text.find_first_not_of("0123456789"));
}

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

}  // namespace fourcheck

#pragma once

#include "lab/console/pattern.hpp"
#include "lab/value.hpp"

namespace fourcheck::console {

/// The values that may be typed at a prompt, or passed as an argument.
struct Domain {
  enum class Kind { one_of, integer, decimal, words, pattern, list };

  Kind kind = Kind::one_of;
  std::vector<Value> choices{};
  /// Of the number; for a decimal in units of its last place; for words and lists, of their count.
  long long low = 0;
  long long high = 0;
  int places = 0;
  Pattern pattern{};
  std::vector<Domain> item{};  ///< A list has one.
  bool repeats = false;        ///< A list has long stretches of one value.
  std::vector<Value> also{};
};

/// A plain number or truth value is one, and anything in quotes is a text. Throws InputError.
Value parse_value(const YamlNode& node);
/// A map describes values, and anything else stands for itself. `other_keys` are the caller's to read.
Domain parse_domain(const YamlNode& node, const Strings& other_keys = {});

/// As it is typed on one line, with spaces between a list's items.
std::string as_typed(const Value& value);
/// A value that can be typed. Throws InputError.
std::string parse_line(const YamlNode& node);

}  // namespace fourcheck::console

#pragma once

#include "lab/yaml.hpp"

namespace fourcheck::console {

/// A regular expression from which texts can be made.
struct Pattern {
  enum class Kind { characters, sequence, choice };

  Kind kind = Kind::sequence;
  std::string characters{};  ///< Any one of these, in the order written.
  std::vector<Pattern> parts{};
  int least = 1;
  int most = 1;

  bool matches(std::string_view text) const;
};

/// Knows literals, `.`, `\d`, `\w`, `[...]`, groups, `|`, `?`, `*`, `+` and `{m,n}`. Throws InputError.
Pattern parse_pattern(const YamlNode& node);

}  // namespace fourcheck::console

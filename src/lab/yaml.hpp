#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "util/sizes.hpp"
#include "util/text.hpp"

namespace fourcheck {

inline constexpr std::size_t k_yaml_size_limit = 4 * k_megabyte;
inline constexpr int k_yaml_depth_limit = 32;
inline constexpr int k_yaml_alias_limit = 10'000;
/// Counted with aliases expanded, which is what stops a small file from growing without bound.
inline constexpr std::size_t k_yaml_value_limit = 1'000'000;
inline constexpr std::size_t k_yaml_text_limit = 16 * k_megabyte;

/// A YAML value that knows where it was written. Every accessor throws an InputError that names the
/// file, the line and the cause.
///
/// Keys match whatever their letter case, and whether words are joined by `_`, `-` or a space.
struct YamlNode {
  enum class Kind { null, scalar, list, map };

  Kind kind = Kind::null;
  std::string key{};  ///< As written, if this is a member of a map.
  std::string value{};
  std::vector<YamlNode> children{};
  std::shared_ptr<const std::string> file{};
  int line = 1;
  bool is_quoted = false;  ///< Then it is a text, even if it looks like a number.

  bool is_null() const { return kind == Kind::null; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }

  /// "file:line".
  std::string place() const;
  [[noreturn]] void fail(const std::string& cause) const;

  /// The member called `name`, or null if it is absent or empty.
  const YamlNode* find(std::string_view name) const;
  /// The member that has one of several names for one thing; two of them is an error.
  const YamlNode* find_any(const Strings& names) const;
  const YamlNode& require(std::string_view name) const;
  /// Refuses any other key, suggesting the nearest.
  void allow_keys(const Strings& names) const;
  const std::vector<YamlNode>& members() const;
  const std::vector<YamlNode>& items() const;

  const std::string& text() const;
  /// A list of texts; a lone text counts as a list of one.
  Strings texts() const;
  bool boolean() const;
  long long integer(long long low, long long high) const;
  double number(double low, double high) const;
  /// The position of this text among `options`, which match as keys do.
  std::size_t choice(const Strings& options) const;

  /// Overwrite `target` only if the member is there.
  void read(std::string_view name, std::string& target) const;
  void read(std::string_view name, bool& target) const;
  void read(std::string_view name, int& target, int low, int high) const;
  void read(std::string_view name, double& target, double low, double high) const;
};

/// A key in the one spelling that all of its spellings share.
std::string canonical_key(std::string_view key);

/// Parses UTF-8 with any line ends. `file` is for messages.
YamlNode parse_yaml(std::string_view written, const std::string& file);

/// `base` with `changes` laid over it: maps merge, `null` removes a key, and all else is replaced.
YamlNode merge_yaml(YamlNode base, const YamlNode& changes);

/// YAML text that parses back to the same values.
std::string to_yaml(const YamlNode& node);
/// `text` as a double-quoted YAML scalar.
std::string yaml_string(std::string_view text);

}  // namespace fourcheck

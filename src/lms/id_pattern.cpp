#include <map>
#include <regex>

#include "lms/lms_names.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// std::regex recurses once a character, so it must not be given long text.
constexpr std::size_t k_longest_text = 512;

}  // namespace

struct IdPattern::Compiled {
  std::regex expression;
  std::map<std::string, std::size_t> groups;

  /// std::regex has no named groups, so this numbers them and returns the pattern without the names.
  std::string number_groups(std::string_view pattern) {
    const Strings names = {"id", "name", "file", "time", "attempt", "late"};
    std::string plain;
    std::size_t count = 0;
    std::size_t first_unnamed = 0;
    bool in_brackets = false;
    while (!pattern.empty()) {
      const char c = pattern[0];
      std::size_t length = c == '\\' ? std::min<std::size_t>(2, pattern.size()) : 1;
      plain += pattern.substr(0, length);
      if (c == '[' || c == ']') in_brackets = c == '[';
      if (c == '(' && !in_brackets) {
        const std::size_t close = pattern.find('>');
        if ((pattern.starts_with("(?<") || pattern.starts_with("(?P<")) && close != std::string_view::npos) {
          const std::size_t open = pattern.find('<') + 1;
          const std::string name(pattern.substr(open, close - open));
          if (!has(names, name)) throw InputError("--id-pattern: " + unknown_name("group", name, names));
          groups[name] = ++count;
          length = close + 1;
        } else if (!pattern.starts_with("(?")) {
          ++count;
          if (first_unnamed == 0) first_unnamed = count;
        }
      }
      pattern.remove_prefix(length);
    }
    groups.emplace("id", first_unnamed);
    return plain;
  }
};

IdPattern::IdPattern(const std::string& pattern) {
  if (pattern.size() > k_longest_text) throw InputError("--id-pattern is over the limit of 512 characters");
  auto compiled = std::make_shared<Compiled>();
  try {
    compiled->expression.assign(compiled->number_groups(pattern));
  } catch (const std::regex_error& error) {
    throw InputError("--id-pattern " + quote(pattern) + " is not a regular expression: " + error.what());
  }
  compiled_ = std::move(compiled);
}

std::optional<EntryName> IdPattern::parse(std::string_view entry) const {
  const std::string text(entry);
  std::smatch match;
  if (text.size() > k_longest_text || !std::regex_search(text, match, compiled_->expression))
    return std::nullopt;
  const auto group = [&](const std::string& name) {
    const auto found = compiled_->groups.find(name);
    return found == compiled_->groups.end() ? std::string() : std::string(trim(match.str(found->second)));
  };
  EntryName found{
      group("id"),           group("name"), group("file"), group("attempt"), parse_timestamp(group("time")),
      !group("late").empty()};
  if (found.attempt.empty()) found.attempt = found.time ? std::to_string(found.time->utc()) : group("time");
  return found.id.empty() ? std::nullopt : std::optional(found);
}

}  // namespace fourcheck

#include "learn/console/domain_guess.hpp"

#include <fmt/format.h>

#include "learn/draft.hpp"
#include "learn/prompt_text.hpp"

namespace fourcheck::learn {

Strings DomainGuess::samples() const {
  Strings found = options;
  if (is_menu) {
    for (long long number = low; number <= high; ++number) found.push_back(std::to_string(number));
  } else if (kind == Kind::whole || kind == Kind::decimal) {
    for (const long long number : {std::clamp(2LL, low, high), high, low, (low + high) / 2})
      add_new(found, {std::to_string(number)});
  } else if (found.empty()) {
    found = {"ada", "Bo"};
  }
  if (last && found.size() > 1) std::erase(found, *last);
  add_new(found, also);
  return found;
}

std::string DomainGuess::yaml() const {
  std::string text;
  if (kind == Kind::one_of) {
    Strings repeated = options;
    if (last && repeated.size() > 1) std::erase(repeated, *last);
    text = "one_of: " + yaml_list(repeated);
  } else if (kind == Kind::pattern) {
    text = "pattern: " + yaml_string(pattern);
  } else {
    // An end of the range that closes the loop is typed only as `last`.
    const auto ends_at = [&](long long end) { return low < high && last == std::to_string(end) ? 1 : 0; };
    text = fmt::format("{}: {}..{}",
                       kind == Kind::whole     ? "int"
                       : kind == Kind::decimal ? "decimal"
                                               : "words",
                       low + ends_at(low), high - ends_at(high));
  }
  if (!also.empty()) text += ", also: " + yaml_list(also);
  if (!bad.empty()) text += ", bad: " + yaml_list(bad);
  if (last) text += ", last: " + yaml_answer(*last);
  return "{" + text + "}";
}

void DomainGuess::merge(const DomainGuess& other) {
  if (other.kind == Kind::unknown || is_menu) return;
  if (kind == Kind::unknown) {
    *this = other;
    return;
  }
  if (kind == Kind::one_of && other.kind == kind) add_new(options, other.options);
  if (!last) last = other.last;
  if (kind == other.kind && pattern == other.pattern) return;
  if (other.kind < kind || (other.kind == kind && other.pattern.size() < pattern.size())) {
    const std::optional<std::string> ending = last;
    *this = other;
    last = ending;
  }
  bad.clear();
  doubt = "It takes other answers at other times, and this is the narrowest kind.";
}

}  // namespace fourcheck::learn

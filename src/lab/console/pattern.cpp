#include "lab/console/pattern.hpp"

#include <fmt/format.h>

#include <set>

#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_longest_pattern = 200;
constexpr long long k_longest_match = 1000;
constexpr int k_most_for_a_star = 8;

std::string from_to(char first, char last) {
  std::string characters;
  for (char c = first; c <= last; ++c) characters += c;
  return characters;
}

long long longest_match(const Pattern& pattern) {
  long long length = pattern.kind == Pattern::Kind::characters ? 1 : 0;
  for (const Pattern& part : pattern.parts) {
    const long long inner = longest_match(part);
    length = pattern.kind == Pattern::Kind::choice ? std::max(length, inner) : length + inner;
  }
  // Repeats of nothing are work too.
  return std::min(std::max(length, 1LL) * std::max(pattern.most, 1), k_longest_match + 1);
}

class PatternParser {
 public:
  explicit PatternParser(const YamlNode& node) : node_(node), rest_(node.text()) {}

  Pattern parse() {
    if (rest_.size() > k_longest_pattern)
      fail(fmt::format("it is over {} characters long", k_longest_pattern));
    if (std::ranges::any_of(rest_, [](char c) { return c < ' ' || c > '~'; }))
      fail("it may hold only printable ASCII; use one_of for other texts");
    take('^');
    Pattern pattern = choice();
    if (!rest_.empty()) fail("a ')' closes nothing");
    if (longest_match(pattern) > k_longest_match)
      fail(fmt::format("it could make a text of over {} characters", k_longest_match));
    return pattern;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    node_.fail(fmt::format("the pattern {} cannot be used: {}", quote(node_.value), cause));
  }

  bool take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  char next() {
    if (rest_.empty()) fail("it ends too soon");
    return std::exchange(rest_, rest_.substr(1))[0];
  }

  Pattern choice() {
    Pattern options{Pattern::Kind::choice};
    do {
      Pattern& sequence = options.parts.emplace_back();
      while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') {
        if (rest_ != "$") sequence.parts.push_back(repeated(atom()));
        if (rest_ == "$") next();
      }
    } while (take('|'));
    return options;
  }

  std::string escaped() {
    const char c = next();
    if (c == 'd') return from_to('0', '9');
    if (c == 'w') return from_to('a', 'z') + from_to('A', 'Z') + from_to('0', '9') + "_";
    if (c == 's') return " ";
    if (is_letter(c) || is_digit(c)) fail(fmt::format("\\{} is not supported", c));
    return {c};
  }

  Pattern atom() {
    const char c = next();
    if (contains("?*+{", {&c, 1})) fail(fmt::format("'{}' has nothing to repeat", c));
    if (c == '[') return {Pattern::Kind::characters, character_class()};
    if (c == '.') return {Pattern::Kind::characters, from_to('a', '~') + from_to('!', '`')};
    if (c != '(') return {Pattern::Kind::characters, c == '\\' ? escaped() : std::string(1, c)};
    if (rest_.starts_with("?:")) rest_.remove_prefix(2);
    Pattern group = choice();
    if (!take(')')) fail("a '(' is not closed");
    return group;
  }

  std::string character_class() {
    if (take('^')) fail("list the characters that may come, not those that may not");
    std::string characters;
    while (!take(']')) {
      const char c = next();
      if (c == '\\') {
        characters += escaped();
      } else if (!rest_.starts_with("-]") && take('-')) {
        const std::string range = from_to(c, next());
        if (range.empty()) fail("a range runs backwards");
        characters += range;
      } else {
        characters += c;
      }
    }
    if (characters.empty()) fail("'[]' holds no character");
    return characters;
  }

  Pattern repeated(Pattern pattern) {
    if (take('?') || take('*')) {
      pattern.least = 0;
      if (rest_.data()[-1] == '*') pattern.most = k_most_for_a_star;
    } else if (take('+')) {
      pattern.most = k_most_for_a_star;
    } else if (take('{')) {
      std::string counts;
      while (!take('}')) counts += next();
      const std::vector<std::string_view> ends = split(counts, ',');
      const long long least = to_integer(trim(ends[0])).value_or(-1);
      const long long most = trim(ends.back()).empty() ? std::min(least, k_longest_match) + k_most_for_a_star
                                                       : to_integer(trim(ends.back())).value_or(-1);
      if (ends.size() > 2 || least < 0 || most < least || most > k_longest_match)
        fail(fmt::format("write a count as {{3}} or {{1,8}}, of at most {}", k_longest_match));
      pattern.least = static_cast<int>(least);
      pattern.most = static_cast<int>(most);
    }
    return pattern;
  }

  const YamlNode& node_;
  std::string_view rest_;
};

using Places = std::set<std::size_t>;

/// Where a match can end, given where it can begin.
Places ends_of(const Pattern& pattern, std::string_view text, Places starts) {
  Places ends;
  for (int count = 0; !starts.empty(); ++count) {
    if (count >= pattern.least) ends.insert(starts.begin(), starts.end());
    if (count == pattern.most) break;
    Places next = pattern.kind == Pattern::Kind::sequence ? starts : Places{};
    for (const Pattern& part : pattern.parts) {
      if (pattern.kind == Pattern::Kind::sequence) next = ends_of(part, text, next);
      if (pattern.kind == Pattern::Kind::choice) next.merge(ends_of(part, text, starts));
    }
    for (const std::size_t at : starts) {
      if (at < text.size() && has(pattern.characters, text[at])) next.insert(at + 1);
    }
    starts = std::move(next);
  }
  return ends;
}

}  // namespace

bool Pattern::matches(std::string_view text) const {
  return ends_of(*this, text, {0}).contains(text.size());
}

Pattern parse_pattern(const YamlNode& node) {
  return PatternParser(node).parse();
}

}  // namespace fourcheck::console

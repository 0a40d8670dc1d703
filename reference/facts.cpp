#include "reference/facts.hpp"

#include <variant>

namespace reference {
namespace {

using Filling = std::variant<int, std::string>;

struct Meaning {
  std::string_view name;
  Filling (*of)(const Facts&);
};

std::string chip_of(const Facts& facts, int player) {
  return {facts.rules.symbol(player)};
}

constexpr auto k_meanings = std::to_array<Meaning>({
    {"player", [](const Facts& f) -> Filling { return f.player; }},
    {"chip", [](const Facts& f) -> Filling { return chip_of(f, f.player); }},
    {"column", [](const Facts& f) -> Filling { return f.column; }},
    {"row", [](const Facts& f) -> Filling { return f.row; }},
    {"word", [](const Facts& f) -> Filling { return f.words.at(f.player - 1); }},
    {"name", [](const Facts& f) -> Filling { return f.names.at(f.player - 1); }},
    {"other_player", [](const Facts& f) -> Filling { return 3 - f.player; }},
    {"other_chip", [](const Facts& f) -> Filling { return chip_of(f, 3 - f.player); }},
    {"other_word", [](const Facts& f) -> Filling { return f.words.at(2 - f.player); }},
    {"other_name", [](const Facts& f) -> Filling { return f.names.at(2 - f.player); }},
    {"name1", [](const Facts& f) -> Filling { return f.names[0]; }},
    {"name2", [](const Facts& f) -> Filling { return f.names[1]; }},
    {"chip1", [](const Facts& f) -> Filling { return chip_of(f, 1); }},
    {"chip2", [](const Facts& f) -> Filling { return chip_of(f, 2); }},
    {"rows", [](const Facts& f) -> Filling { return f.size.rows; }},
    {"columns", [](const Facts& f) -> Filling { return f.size.columns; }},
    {"connect", [](const Facts& f) -> Filling { return f.rules.connect; }},
    {"first_column", [](const Facts& f) -> Filling { return f.rules.first_column; }},
    {"last_column", [](const Facts& f) -> Filling { return f.rules.first_column + f.size.columns - 1; }},
    {"moves", [](const Facts& f) -> Filling { return f.moves; }},
    {"move", [](const Facts& f) -> Filling { return f.moves + 1; }},
    {"player_moves", [](const Facts& f) -> Filling { return (f.moves + 2 - f.player) / 2; }},
    {"game", [](const Facts& f) -> Filling { return f.game; }},
    {"wins1", [](const Facts& f) -> Filling { return f.tally[1]; }},
    {"wins2", [](const Facts& f) -> Filling { return f.tally[2]; }},
    {"draws", [](const Facts& f) -> Filling { return f.tally[0]; }},
    {"typed", [](const Facts& f) -> Filling { return f.typed; }},
    {"min", [](const Facts& f) -> Filling { return f.range.min; }},
    {"max", [](const Facts& f) -> Filling { return f.range.max; }},
    {"limit", [](const Facts& f) -> Filling { return f.limit; }},
    {"side", [](const Facts& f) -> Filling { return f.side; }},
});

/// Reads one or two digits, and moves `at` past them. Gives 0 if there are none.
int small_number(std::string_view text, std::size_t& at) {
  int number = 0;
  for (const std::size_t end = std::min(at + 2, text.size()); at < end && text[at] >= '0' && text[at] <= '9';)
    number = number * 10 + (text[at++] - '0');
  return number;
}

std::optional<Placeholder> placeholder_at(std::string_view text, std::size_t open) {
  const auto is_part = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  };
  std::size_t at = open + 1;
  while (at < text.size() && is_part(text[at])) ++at;
  Placeholder found{.begin = open, .name = text.substr(open + 1, at - open - 1)};
  const auto takes = [&](char c) {
    const bool is_next = at < text.size() && text[at] == c;
    at += is_next ? 1 : 0;
    return is_next;
  };
  if (takes('%')) found.modulus = small_number(text, at);
  if (takes(':')) {
    found.pads_right = !takes('>') && takes('<');
    found.width = small_number(text, at);
  }
  if (found.name.empty() || !takes('}')) return std::nullopt;
  found.end = at;
  return found;
}

std::string spelt(const Filling& filling, const Placeholder& style) {
  const int* number = std::get_if<int>(&filling);
  const std::string text = number == nullptr
                               ? std::get<std::string>(filling)
                               : std::to_string(style.modulus > 0 ? *number % style.modulus : *number);
  const std::string padding(std::max<std::size_t>(style.width, text.size()) - text.size(), ' ');
  return style.pads_right ? text + padding : padding + text;
}

}  // namespace

std::optional<Placeholder> next_placeholder(std::string_view text, std::size_t from) {
  for (auto open = text.find('{', from); open != std::string_view::npos; open = text.find('{', open + 1)) {
    if (const std::optional<Placeholder> found = placeholder_at(text, open)) return found;
  }
  return std::nullopt;
}

std::vector<std::string> placeholder_names() {
  std::vector<std::string> names;
  names.reserve(k_meanings.size());
  for (const Meaning& meaning : k_meanings) names.emplace_back(meaning.name);
  return names;
}

std::string fill(std::string_view text, const Facts& facts) {
  std::string filled;
  std::size_t copied = 0;
  for (auto next = next_placeholder(text); next; next = next_placeholder(text, next->end)) {
    const auto meaning = std::ranges::find(k_meanings, next->name, &Meaning::name);
    if (meaning == k_meanings.end()) continue;
    filled.append(text, copied, next->begin - copied) += spelt(meaning->of(facts), *next);
    copied = next->end;
  }
  return filled += text.substr(copied);
}

}  // namespace reference

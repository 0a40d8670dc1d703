#include "suite/stored_games.hpp"

#include <array>
#include <utility>

#include "util/text.hpp"

namespace fourcheck {
namespace {

constexpr std::array k_set_flags = {&GameSet::is_generated,    &GameSet::hidden,
                                    &GameSet::is_from_handout, &GameSet::aims_at_bad_input,
                                    &GameSet::is_calls,        &GameSet::aims_at_the_dialogue};

void store_number(std::string& bytes, std::size_t number) {
  (bytes += std::to_string(number)) += ' ';
}

void store_text(std::string& bytes, std::string_view text) {
  store_number(bytes, text.size());
  bytes += text;
}

void store_node(std::string& bytes, const YamlNode& node) {
  store_number(bytes, static_cast<std::size_t>(node.kind));
  store_number(bytes, node.is_quoted ? 1 : 0);
  store_text(bytes, node.key);
  store_text(bytes, node.value);
  store_number(bytes, node.children.size());
  for (const YamlNode& child : node.children) store_node(bytes, child);
}

std::size_t load_number(std::string_view& bytes) {
  const std::string_view digits = bytes.substr(0, bytes.find(' '));
  bytes = bytes.substr(digits.size() + 1);
  return static_cast<std::size_t>(to_integer(digits).value());
}

std::string load_text(std::string_view& bytes) {
  const std::size_t size = load_number(bytes);
  return std::string(std::exchange(bytes, bytes.substr(size)).substr(0, size));
}

}  // namespace

std::string key_of_games(const Spec& spec, long long seed) {
  std::string key = "games " + std::to_string(seed) + " ";
  store_node(key, spec.document);
  return key;
}

std::string store_games(const std::vector<GameSet>& sets) {
  std::string bytes;
  for (const GameSet& set : sets) {
    store_text(bytes, set.name);
    store_text(bytes, set.group);
    store_number(bytes, set.count);
    for (std::size_t i = 0; i < set.count; ++i) {
      const Strings lines = set.game(i);
      store_number(bytes, lines.size());
      for (const std::string& line : lines) store_text(bytes, line);
    }
    for (const auto flag : k_set_flags) store_number(bytes, set.*flag ? 1 : 0);
  }
  return bytes;
}

std::vector<GameSet> load_games(std::string_view bytes) {
  std::vector<GameSet> sets;
  while (!bytes.empty()) {
    std::string name = load_text(bytes);
    std::string group = load_text(bytes);
    std::vector<Strings> games(load_number(bytes));
    for (Strings& lines : games) {
      lines.resize(load_number(bytes));
      for (std::string& line : lines) line = load_text(bytes);
    }
    GameSet& set = sets.emplace_back(make_game_set(std::move(name), std::move(group), std::move(games)));
    for (const auto flag : k_set_flags) set.*flag = load_number(bytes) != 0;
  }
  return sets;
}

}  // namespace fourcheck

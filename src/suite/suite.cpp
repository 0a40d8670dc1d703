#include "suite/suite.hpp"

#include <climits>

#include "util/random.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_fewest_games = 2048;
constexpr std::size_t k_fewest_random_games = 200;
constexpr int k_shortest_random_side = 4;
constexpr int k_longest_random_side = 8;
/// Keeps the random games' streams apart from those of the aimed sets.
constexpr std::uint64_t k_first_random_stream = 1ULL << 32;

/// The rubric group that pays for games of no group in particular.
std::string first_game_group(const Spec& spec) {
  if (spec.has_group(group::k_wins)) return group::k_wins;
  for (const RubricGroup& entry : spec.rubric) {
    if (entry.name != group::k_functions && entry.name != group::k_format) return entry.name;
  }
  return "";
}

}  // namespace

GameSet make_game_set(std::string name, std::string group, std::vector<Strings> games) {
  const auto shared = std::make_shared<const std::vector<Strings>>(std::move(games));
  return {std::move(name), std::move(group), shared->size(),
          [shared](std::size_t index) { return shared->at(index); }};
}

Strings random_game(const reference::Lab& lab, long long seed, std::size_t index) {
  const reference::Rules& rules = lab.rules;
  Random random(seed, k_first_random_stream + index);
  const auto side = [&] { return random.between(k_shortest_random_side, k_longest_random_side); };
  reference::Board board(rules.nearest_size({side(), side()}));
  std::vector<int> columns;
  while (!board.is_board_full()) {
    const int column = random.below(board.columns());
    const int row = board.insert_chip(column, board.player_to_move());
    if (row < 0) continue;
    columns.push_back(column);
    if (board.is_win_state({row, column}, rules)) break;
  }
  return lines_for(lab, board.size(), columns);
}

Suite build_suite(const Spec& spec, const std::vector<Case>& written, const std::vector<GameSet>& aimed,
                  long long extra_games, long long seed) {
  Suite suite;
  std::set<std::string> names;
  const auto add = [&](GameSet set) {
    if (set.group == group::k_dialogue && !spec.has_group(set.group)) set.group = first_game_group(spec);
    if (set.count == 0 || !spec.has_group(set.group)) return;
    if (set.aims_at_bad_input && !spec.has_group(group::k_validation)) return;
    while (!names.insert(set.name).second) set.name += " (generated)";
    suite.sets.push_back(std::move(set));
  };
  for (const Case& entry : written) {
    GameSet set = make_game_set(entry.name, entry.group, {entry.inputs});
    set.is_generated = false;
    set.hidden = entry.hidden;
    set.is_from_handout = entry.is_from_handout;
    add(std::move(set));
  }

  std::size_t random_count = extra_games;
  if (!aimed.empty()) {
    for (const GameSet& set : aimed) add(set);
    std::size_t so_far = 0;
    for (const GameSet& set : suite.sets)
      so_far += set.aims_at_bad_input || set.group == group::k_validation ? 0 : set.count;
    random_count += std::max(k_fewest_random_games, k_fewest_games - std::min(so_far, k_fewest_games));
  }
  add({"random games", first_game_group(spec), random_count,
       [lab = spec.lab, seed](std::size_t index) { return random_game(lab, seed, index); }});

  const auto position = [&](const GameSet& set) {
    return std::ranges::find(spec.rubric, set.group, &RubricGroup::name);
  };
  std::ranges::stable_sort(suite.sets, {}, position);
  return suite;
}

Strings finish_game(const reference::Lab& lab, const Strings& inputs) {
  reference::Session game = play(lab, inputs);
  const reference::Rules& rules = game.rules();
  set_up(game, rules.smallest_size());
  while (game.stage() == reference::Stage::move) {
    // A win if there is one, else the column with the most room.
    reference::Board board = game.board();
    int best = 0;
    for (int column = 0; column < board.columns(); ++column) {
      if (board.height(column) < board.height(best)) best = column;
      const int row = board.insert_chip(column, game.board().player_to_move());
      if (row < 0) continue;
      if (board.is_win_state({row, column}, rules)) {
        best = column;
        break;
      }
      board.remove_chip(column);
    }
    game.type(std::to_string(best + rules.first_column));
  }
  return game.transcript().inputs;
}

bool is_fair_game(const reference::Lab& lab, const Strings& inputs, std::string_view language) {
  const auto is_asked_for = [&](const std::string& line) {
    const reference::Session before = play(lab, {inputs.data(), &line});
    return before.stage() == reference::Stage::arguments || !before.refusal_of(line);
  };
  return std::ranges::all_of(inputs, [&](const std::string& line) {
    if (line.size() == 1 && is_digit(line[0])) return true;
    const std::optional<long long> number = reference::parse_integer(line);
    if (!number) return language == "python" || !trim(line).empty() || is_asked_for(line);
    const std::string_view digits = std::string_view(line).substr(line.starts_with('-') ? 1 : 0);
    const bool is_plain = std::ranges::all_of(digits, is_digit) && !digits.starts_with('0');
    return is_plain && (language == "python" || (*number >= INT_MIN && *number <= INT_MAX));
  });
}

}  // namespace fourcheck

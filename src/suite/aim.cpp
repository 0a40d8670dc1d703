#include "suite/aim.hpp"

#include <utility>

#include "suite/lookalikes.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr int k_usual_shortest_side = 4;
constexpr int k_longest_side_tried = 26;

}  // namespace

Sizes Aimer::sizes(const Sizes& wanted) const {
  if (rules.fixed_size) return {*rules.fixed_size};
  const int shift = std::max({rules.rows().min, rules.columns().min, rules.connect, k_usual_shortest_side}) -
                    k_usual_shortest_side;
  Sizes allowed;
  for (const Size size : wanted) {
    const Size fitted{std::min(size.rows + shift, rules.rows().max),
                      std::min(size.columns + shift, rules.columns().max)};
    if (const Size legal = rules.nearest_size(fitted); !has(allowed, legal)) allowed.push_back(legal);
  }
  return allowed;
}

int Aimer::longest_side() const {
  return std::min(std::max(rules.rows().max, rules.columns().max), k_longest_side_tried);
}

Random Aimer::random_for(std::string_view name) const {
  std::uint32_t stream = 0;
  for (const char c : name) stream = stream * 31 + static_cast<unsigned char>(c);
  return Random(seed_, stream);
}

void Aimer::add(const std::string& name, const char* group, Plans plans, std::size_t most) {
  Random random = random_for(name);
  const bool is_about_lookalikes = std::string_view(group) == group::k_non_wins;
  std::vector<Strings> games;
  std::vector<Strings> crowded;
  for (std::size_t next = 0, built = 0; next < plans.size() && built < most; ++next) {
    if (plans.size() > most && built >= most / 4)
      std::swap(plans[next], plans[next + random.below(plans.size() - next)]);
    const Size size = plans[next].size;
    const auto moves = build_game(plans[next], rules, random);
    if (!moves) continue;
    ++built;
    (!is_about_lookalikes && passes_a_lookalike(size, *moves, rules) ? crowded : games)
        .push_back(lines_for(lab, size, *moves));
  }
  // Some things cannot be shown at all without one, such as a draw on a large board.
  if (games.empty()) std::swap(games, crowded);
  crowded_.insert(crowded_.end(), crowded.begin(), crowded.end());
  add_games(name, group, std::move(games));
}

void Aimer::add_crowded(const std::string& name, const char* group) {
  add_games(name, group, std::exchange(crowded_, {}));
}

void Aimer::add_games(const std::string& name, const char* group, std::vector<Strings> games) {
  std::set<Strings> seen;
  std::erase_if(games, [&](const Strings& game) { return game.empty() || !seen.insert(game).second; });
  if (!games.empty()) sets.push_back(make_game_set(name, group, std::move(games)));
}

std::vector<Direction> winning_directions(const Rules& rules) {
  if (rules.diagonals) return {k_across, k_up, k_rising, k_falling};
  return {k_across, k_up};
}

std::vector<Run> lines_on(Size size, Direction direction, int length) {
  const Board board(size);
  std::vector<Run> lines;
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      const Run line{{row, column}, direction, length};
      if (board.contains(line.last())) lines.push_back(line);
    }
  }
  return lines;
}

void add_completions(const Plan& plan, Plans& plans) {
  for (std::size_t last = 0; last < plan.own.size(); ++last) {
    const auto is_above = [&](Cell cell) {
      return cell.column == plan.own[last].column && cell.row > plan.own[last].row;
    };
    if (std::ranges::any_of(plan.own, is_above) || std::ranges::any_of(plan.other, is_above)) continue;
    for (const int player : {1, 2}) {
      Plan& added = plans.emplace_back(plan);
      added.player = player;
      std::swap(added.own[0], added.own[last]);
    }
  }
}

std::vector<GameSet> aimed_games(const Platform& platform, const Lab& lab, long long seed) {
  std::vector generators = {aim_at_wins, aim_at_near_misses, aim_at_draws, aim_at_sizes, aim_at_dialogue};
  if (lab.rules.validates_input) generators.push_back(aim_at_bad_input);
  std::vector<Aimer> aimers(generators.size(), Aimer(lab, seed));
  platform.for_each(generators.size(), [&](std::size_t i, int) { generators[i](aimers[i]); });
  std::vector<GameSet> sets;
  for (const Aimer& aimer : aimers) sets.insert(sets.end(), aimer.sets.begin(), aimer.sets.end());
  return sets;
}

}  // namespace fourcheck

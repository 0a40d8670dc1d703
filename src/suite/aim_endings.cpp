// Games aimed at wins, draws and board sizes. Wins are tried on square boards first, so that a mix-up of
// height and width is charged to the sizes group alone.
#include <fmt/format.h>

#include "suite/aim.hpp"

namespace fourcheck {
namespace {

using namespace reference;

enum class Finish { at_an_end, in_a_gap };

bool any_line(Size /*size*/, const Run& /*line*/) {
  return true;
}

Plans wins(const Sizes& sizes, const std::vector<Direction>& directions, int length, Finish finish,
           bool (*takes)(Size, const Run&) = any_line) {
  Plans plans;
  for (const Size size : sizes) {
    for (const Direction direction : directions) {
      for (const Run& line : lines_on(size, direction, length)) {
        if (!takes(size, line)) continue;
        Plans completions;
        add_completions({.size = size, .own = line.cells(), .wins = true}, completions);
        for (Plan& plan : completions) {
          const bool is_at_an_end = plan.own[0] == line.first || plan.own[0] == line.last();
          if (is_at_an_end == (finish == Finish::at_an_end)) plans.push_back(std::move(plan));
        }
      }
    }
  }
  return plans;
}

Plans by_player(Plans plans, int player) {
  std::erase_if(plans, [&](const Plan& plan) { return plan.player != player; });
  return plans;
}

int edges_touched(Size size, Cell cell) {
  return (cell.row == 0 || cell.row == size.rows - 1 ? 1 : 0) +
         (cell.column == 0 || cell.column == size.columns - 1 ? 1 : 0);
}

bool follows_an_edge(Size size, const Run& line) {
  return edges_touched(size, line.first) > 0 && edges_touched(size, line.last()) > 0;
}

bool touches_a_corner(Size size, const Run& line) {
  return edges_touched(size, line.first) == 2 || edges_touched(size, line.last()) == 2;
}

int last_player(Size size) {
  return 2 - size.cells() % 2;
}

Plans draws(const Sizes& sizes, int rounds) {
  Plans plans;
  for (const Size size : sizes) {
    for (int i = 0; i < rounds * size.columns; ++i) {
      plans.push_back({.size = size,
                       .player = last_player(size),
                       .own = {{size.rows - 1, i % size.columns}},
                       .fills_board = true});
    }
  }
  return plans;
}

Plans last_cell_wins(const Sizes& sizes, const Rules& rules) {
  Plans plans = wins(sizes, winning_directions(rules), rules.connect, Finish::at_an_end);
  std::erase_if(plans, [](const Plan& plan) {
    return plan.player != last_player(plan.size) || plan.own[0].row != plan.size.rows - 1;
  });
  for (Plan& plan : plans) plan.fills_board = true;
  return plans;
}

Sizes square_sizes(const Aimer& aimer) {
  return aimer.sizes({{4, 4}, {5, 5}, {6, 6}, {7, 7}});
}

Sizes squares_of_parity(const Aimer& aimer, int parity) {
  Sizes sizes = square_sizes(aimer);
  std::erase_if(sizes, [&](Size size) { return size.cells() % 2 != parity; });
  return sizes;
}

Sizes oblong_sizes(const Aimer& aimer) {
  return aimer.sizes({{4, 5}, {5, 4}, {4, 7}, {7, 4}, {5, 7}, {7, 5}, {6, 7}});
}

/// A program that never draws still wins these, so they are no part of the draws.
void aim_at_last_cell_wins(Aimer& aimer) {
  const auto add = [&](const char* boards, const Sizes& sizes, std::size_t most) {
    aimer.add(fmt::format("last-cell wins on {} boards", boards), group::k_wins,
              last_cell_wins(sizes, aimer.rules), most);
  };
  add("even", squares_of_parity(aimer, 0), SIZE_MAX);
  add("odd", squares_of_parity(aimer, 1), SIZE_MAX);
  if (aimer.rules.fixed_size) return;
  add("tall and wide", oblong_sizes(aimer), 24);
  add("large", aimer.sizes({{11, 11}, {12, 12}, {13, 13}}), 3);
}

void aim_at_draws_of_other_sizes(Aimer& aimer) {
  aimer.add("draws on tall and wide boards", group::k_draws, draws(oblong_sizes(aimer), 1));

  // A full board prints its size squared, so large ones get a game each.
  Plans large;
  for (const Size size :
       aimer.sizes({{11, 11}, {12, 12}, {13, 13}, {aimer.longest_side(), aimer.longest_side()}})) {
    large.push_back(draws({size}, 1).back());
  }
  aimer.add("draws on large boards", group::k_draws, std::move(large));
}

/// Puts a chip in every column, and fills the first and the last, with no win.
Plans edge_walks(const Sizes& sizes) {
  Plans plans;
  for (const Size size : sizes) {
    for (const int player : {1, 2}) {
      const Cell left{size.rows - 1, 0};
      const Cell right{size.rows - 1, size.columns - 1};
      Plan plan{.size = size,
                .player = player,
                .own = {player == 1 ? left : right},
                .other = {player == 1 ? right : left}};
      for (int column = 1; column < size.columns - 1; ++column)
        (column % 2 == 0 ? plan.own : plan.other).push_back({0, column});
      plans.push_back(std::move(plan));
    }
  }
  return plans;
}

}  // namespace

void aim_at_wins(Aimer& aimer) {
  const int connect = aimer.rules.connect;
  const Sizes squares = square_sizes(aimer);
  for (const int player : {1, 2}) {
    const auto add = [&](const char* where, const std::vector<Direction>& directions) {
      aimer.add(fmt::format("player {} wins {}", player, where), group::k_wins,
                by_player(wins(squares, directions, connect, Finish::at_an_end), player));
    };
    add("anywhere in a row", {k_across});
    add("anywhere in a column", {k_up});
    if (aimer.rules.diagonals) add("on any diagonal", {k_rising, k_falling});
  }
  const std::vector<Direction> directions = winning_directions(aimer.rules);
  aimer.add("wins that fill a gap", group::k_wins, wins(squares, directions, connect, Finish::in_a_gap));
  if (!aimer.rules.fixed_size) {
    aimer.add(
        "wins that fill a gap on tall and wide boards", group::k_wins,
        wins(aimer.sizes({{4, 5}, {5, 4}, {4, 6}, {6, 4}, {6, 7}}), directions, connect, Finish::in_a_gap),
        120);
  }
  Plans long_runs;
  for (int length = connect + 1; length < 2 * connect; ++length) {
    const Sizes sizes = aimer.sizes({{length, length}, {8, 8}});
    for (Plan& plan : wins(sizes, directions, length, Finish::in_a_gap)) {
      // The chips on either side of the last must not have won already.
      const auto before =
          std::ranges::count_if(plan.own, [&](Cell cell) { return cell.column < plan.own[0].column; });
      if (before < connect && length - 1 - before < connect) long_runs.push_back(std::move(plan));
    }
  }
  aimer.add(fmt::format("runs of more than {}", connect), group::k_wins, std::move(long_runs), 80);

  Plans crossings;
  for (const Size size : aimer.sizes({{5, 5}, {6, 6}})) {
    for (Plan& plan : wins({size}, {k_across}, connect, Finish::at_an_end)) {
      for (int below = 1; below < connect; ++below) plan.own.push_back(step(plan.own[0], k_up, -below));
      crossings.push_back(std::move(plan));
    }
  }
  aimer.add("a row and a column won at once", group::k_wins, std::move(crossings), 16);
  aim_at_last_cell_wins(aimer);
  aimer.add_crowded("wins past near misses", group::k_wins);
}

void aim_at_draws(Aimer& aimer) {
  for (const int parity : {0, 1}) {
    aimer.add(fmt::format("draws on {} boards", parity == 0 ? "even" : "odd"), group::k_draws,
              draws(squares_of_parity(aimer, parity), aimer.rules.fixed_size ? 6 : 2));
  }
  if (!aimer.rules.fixed_size) aim_at_draws_of_other_sizes(aimer);
  aimer.add_crowded("draws past near misses", group::k_draws);
}

void aim_at_sizes(Aimer& aimer) {
  const Rules& rules = aimer.rules;
  const std::vector<Direction> directions = winning_directions(rules);
  const auto add = [&](const char* name, const Sizes& sizes, auto takes, std::size_t most) {
    aimer.add(name, group::k_sizes, wins(sizes, directions, rules.connect, Finish::at_an_end, takes), most);
  };
  const int longest = aimer.longest_side();
  Sizes walked = aimer.sizes({{4, 5}, {5, 4}, {4, 9}, {9, 4}, {10, 11}, {4, longest}, {longest, 4}});
  if (rules.fixed_size) {
    add("wins in the corners", {*rules.fixed_size}, touches_a_corner, 48);
  } else {
    add("wins on tall boards", aimer.sizes({{5, 4}, {6, 4}, {6, 5}, {8, 4}, {7, 6}}), any_line, 400);
    add("wins on wide boards", aimer.sizes({{4, 5}, {4, 6}, {5, 6}, {4, 8}, {6, 7}}), any_line, 400);
    add("wins along the edges of large boards", aimer.sizes({{12, 12}}), follows_an_edge, 110);
    add("wins in the corners of the longest boards", aimer.sizes({{4, longest}, {longest, 4}}),
        touches_a_corner, 32);
    add("wins in the corners of the largest board", aimer.sizes({{longest, longest}}), touches_a_corner, 8);
    walked.insert(walked.begin(), rules.smallest_size());
  }
  aimer.add("every column and both top corners", group::k_sizes, edge_walks(walked));
  aimer.add_crowded("edges and corners past near misses", group::k_sizes);
}

}  // namespace fourcheck

// Games that stop just after a pattern that is no win. They stay unfinished, so that a missed win
// cannot fail them.
#include "suite/aim.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::size_t k_games_per_set = 72;

/// A shape along a line: `a` is the mover's chip, `b` the opponent's, and `.` stays empty.
Plans along_lines(const Sizes& sizes, const std::vector<Direction>& directions, const Strings& shapes) {
  Plans plans;
  for (const Size size : sizes) {
    for (const std::string& shape : shapes) {
      for (const Direction direction : directions) {
        for (const Run& line : lines_on(size, direction, static_cast<int>(shape.size()))) {
          Plan plan{.size = size, .is_a_diagonal = direction == k_rising || direction == k_falling};
          for (int i = 0; i < line.length; ++i) {
            (shape[i] == 'a'   ? plan.own
             : shape[i] == 'b' ? plan.other
                               : plan.empty)
                .push_back(step(line.first, direction, i));
          }
          add_completions(plan, plans);
        }
      }
    }
  }
  return plans;
}

/// Two runs that are each too short, and together long enough or one more.
Strings split_runs(int connect, const Strings& separators) {
  Strings shapes;
  for (const int total : {connect, connect + 1}) {
    for (int first = total - connect + 1; first < connect; ++first) {
      for (const std::string& separator : separators)
        shapes.push_back(std::string(first, 'a') + separator + std::string(total - first, 'a'));
    }
  }
  return shapes;
}

/// Lines that run off the board and go on where `comes_back` puts them.
template <typename Wrap>
Plans over_edges(const Sizes& sizes, const std::vector<Direction>& directions, int connect, Wrap comes_back) {
  Plans plans;
  for (const Size size : sizes) {
    const Board board(size);
    for (const Direction direction : directions) {
      for (const Run& start : lines_on(size, direction, 1)) {
        const Run line{start.first, direction, connect};
        if (board.contains(line.last())) continue;
        for (const int shift : {-1, 1}) {
          Plan plan{size};
          for (const Cell cell : line.cells())
            plan.own.push_back(board.contains(cell) ? cell : comes_back(size, cell, shift));
          const bool fits = std::ranges::all_of(plan.own, [&](Cell cell) { return board.contains(cell); });
          if (fits) add_completions(plan, plans);
        }
      }
    }
  }
  return plans;
}

Plans corners(const Sizes& sizes, int connect) {
  Plans plans;
  for (const Size size : sizes) {
    for (int across = 1; across < connect; ++across) {
      for (int up = std::max(2, connect - across); up < connect; ++up) {
        for (const Run& row : lines_on(size, k_across, across)) {
          for (const Cell joint : row.cells()) {
            if (joint.row + 1 < up) continue;
            Plan plan{.size = size, .own = row.cells()};
            for (int below = 1; below < up; ++below) plan.own.push_back(step(joint, k_up, -below));
            add_completions(plan, plans);
          }
        }
      }
    }
  }
  return plans;
}

}  // namespace

void aim_at_near_misses(Aimer& aimer) {
  const int connect = aimer.rules.connect;
  const Sizes small = aimer.sizes({{4, 4}, {5, 5}, {6, 6}});
  const Sizes roomy = aimer.sizes({{5, 5}, {6, 6}, {7, 7}});
  const std::size_t most = aimer.rules.fixed_size ? 2 * k_games_per_set : k_games_per_set;
  const auto add = [&](const char* name, Plans plans) {
    aimer.add(name, group::k_non_wins, std::move(plans), most);
  };

  const std::string run(connect - 1, 'a');
  Strings short_runs = {run, "b" + run, run + "b"};
  for (int blocked = 1; blocked < connect - 1; ++blocked)
    short_runs.push_back(std::string(run).insert(blocked, "b"));
  add("rows that are one chip short", along_lines(small, {k_across}, short_runs));
  add("columns that are one chip short", along_lines(small, {k_up}, short_runs));
  add("rows split by a gap", along_lines(roomy, {k_across}, split_runs(connect, {".", ".."})));
  add("rows split by the opponent", along_lines(roomy, {k_across}, split_runs(connect, {"b", "bb"})));
  add("columns split by the opponent", along_lines(roomy, {k_up}, split_runs(connect, {"b", "bb"})));
  add("L and T shapes", corners(small, connect));

  std::vector<Direction> wrapping = {k_across, k_up};
  if (aimer.rules.diagonals) {
    wrapping.insert(wrapping.end(), {k_rising, k_falling});
    add("diagonals that are one chip short", along_lines(small, {k_rising, k_falling}, short_runs));
    add("split diagonals", along_lines(roomy, {k_rising, k_falling}, split_runs(connect, {".", "b"})));
  } else {
    add("rising diagonals do not win", along_lines(small, {k_rising}, {run + "a"}));
    add("falling diagonals do not win", along_lines(small, {k_falling}, {run + "a"}));
  }
  add("runs that wrap around an edge", over_edges(roomy, wrapping, connect, [](Size size, Cell cell, int) {
        return Cell{(cell.row + size.rows) % size.rows, cell.column % size.columns};
      }));
  add("runs from one row into the next",
      over_edges(small, {k_across}, connect, [](Size size, Cell cell, int shift) {
        return Cell{cell.row + shift, cell.column - size.columns};
      }));
  add("runs from one column into the next",
      over_edges(small, {k_up}, connect, [](Size size, Cell cell, int shift) {
        return Cell{cell.row - size.rows, cell.column + shift};
      }));
}

}  // namespace fourcheck

// Times the computer player's search, beside a textbook alpha-beta on the reference's board:
//   cmake --build build --target solver_benchmark && build/solver_benchmark
#include <fmt/format.h>

#include <ctime>
#include <functional>

#include "solver/solver.hpp"
#include "util/random.hpp"

namespace fourcheck {
namespace {

using reference::Board;
using reference::Rules;
using reference::Size;

constexpr double k_no_time_limit = 3600;
constexpr int k_positions_a_set = 20;

double cpu_seconds_of(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

bool drop_wins(Board& board, int column, const Rules& rules) {
  return board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules);
}

bool can_win_at_once(Board& board, const Rules& rules) {
  for (int column = 0; column < board.columns(); ++column) {
    if (!board.has_room(column)) continue;
    const bool wins = drop_wins(board, column, rules);
    board.remove_chip(column);
    if (wins) return true;
  }
  return false;
}

/// Takes wins first and central columns next, but has no bitboards and no table. Returns 1, 0 or -1.
int textbook_value(Board& board, const Rules& rules, int alpha, int beta) {
  if (board.is_board_full()) return 0;
  if (can_win_at_once(board, rules)) return 1;
  for (int i = 0; i < board.columns() && alpha < beta; ++i) {
    const int column = board.columns() / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
    if (!board.has_room(column)) continue;
    board.insert_chip(column, board.player_to_move());
    alpha = std::max(alpha, -textbook_value(board, rules, -beta, -alpha));
    board.remove_chip(column);
  }
  return alpha;
}

/// A random position in which no player has had a win in one move.
Board quiet_position(const Rules& rules, Size size, int chips, Random& random) {
  Board board(size);
  while (board.chip_count() < chips) {
    const int column = random.below(size.columns);
    if (!board.has_room(column)) continue;
    board.insert_chip(column, board.player_to_move());
    if (can_win_at_once(board, rules)) board.initialize_board();
  }
  return board;
}

/// Returns false if the two searches disagree.
bool solve_set(const Rules& rules, Size size, int chips, bool with_textbook) {
  Random random(1);
  std::uint64_t positions = 0;
  double seconds = 0;
  double textbook_seconds = 0;
  bool agree = true;
  for (int i = 0; i < k_positions_a_set; ++i) {
    Board board = quiet_position(rules, size, chips, random);
    const auto solver = Solver::create(rules, size);
    Outlook outlook = Outlook::unknown;
    seconds += cpu_seconds_of([&] { outlook = solver->advise(board, k_no_time_limit, k_any_depth).outlook; });
    positions += solver->positions_searched();
    if (!with_textbook) continue;
    int value = 0;
    textbook_seconds += cpu_seconds_of([&] { value = textbook_value(board, rules, -1, 1); });
    agree = agree && outlook == (value > 0 ? Outlook::win : value < 0 ? Outlook::loss : Outlook::draw);
  }
  fmt::print("{}x{} {:<15} {:>2} chips {:>9.2f} ms each {:>6.1f} M positions/s", size.rows, size.columns,
             rules.diagonals ? "with diagonals" : "no diagonals", chips, 1000 * seconds / k_positions_a_set,
             static_cast<double>(positions) / seconds / 1e6);
  fmt::print("{}\n",
             with_textbook ? fmt::format(" {:>7.0f} x the textbook search", textbook_seconds / seconds) : "");
  return agree;
}

void look_ahead(const Rules& rules, Size size) {
  const auto solver = Solver::create(rules, size);
  Advice advice;
  const double seconds = cpu_seconds_of([&] { advice = solver->advise(Board(size), 1, k_any_depth); });
  fmt::print("{:>3}x{:<3} {:>2} moves ahead {:>7.3f} M positions/s\n", size.rows, size.columns, advice.depth,
             static_cast<double>(solver->positions_searched()) / seconds / 1e6);
}

int run_benchmark() {
  const Rules classic{.diagonals = true};
  fmt::print("Solving {} random positions exactly, each with an empty table (CPU time)\n", k_positions_a_set);
  const std::array agree = {solve_set(classic, {6, 7}, 20, true), solve_set({}, {5, 5}, 6, true),
                            solve_set(classic, {6, 7}, 12, false), solve_set(classic, {6, 7}, 8, false)};
  fmt::print("\nOne second on an empty board, with diagonals\n");
  for (const Size size : {Size{6, 7}, {10, 10}, {25, 25}, {200, 200}}) look_ahead(classic, size);
  if (agree == std::array{true, true, true, true}) return 0;
  fmt::print(stderr, "The two searches disagree on a position.\n");
  return 1;
}

}  // namespace
}  // namespace fourcheck

int main() {
  return fourcheck::run_benchmark();
}

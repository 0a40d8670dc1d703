// Times the computer player's search, beside a textbook alpha-beta on the reference's board:
//   cmake --build build --target solver_benchmark && build/solver_benchmark
// With arguments, it is the part of tools/benchmark-solver that needs the solver itself.
#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include "replay/crew.hpp"
#include "solver/solver.hpp"
#include "util/random.hpp"

namespace fourcheck {
namespace {

using reference::Board;
using reference::Rules;
using reference::Size;

constexpr auto k_no_deadline = std::chrono::steady_clock::time_point::max();
constexpr Rules k_classic{.diagonals = true};
constexpr Size k_classic_size{6, 7};
constexpr int k_positions_a_set = 20;

double cpu_seconds_of(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Takes wins first and central columns next, but has no bitboards and no table. Returns 1, 0 or -1.
int textbook_value(Board& board, const Rules& rules, int alpha, int beta) {
  if (board.is_board_full()) return 0;
  if (winning_column(board, rules)) return 1;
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
    if (winning_column(board, rules)) board.initialize_board();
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
    const auto prover = Prover::create(rules, size);
    Outlook outlook = Outlook::unknown;
    seconds += cpu_seconds_of([&] { outlook = prover->prove(board, k_no_deadline).outlook; });
    positions += prover->positions_searched();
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
  fmt::print("Solving {} random positions exactly, each with an empty table (CPU time)\n", k_positions_a_set);
  const std::array agree = {solve_set(k_classic, {6, 7}, 20, true), solve_set({}, {5, 5}, 6, true),
                            solve_set(k_classic, {6, 7}, 12, false), solve_set(k_classic, {6, 7}, 8, false)};
  fmt::print("\nOne second on an empty board, with diagonals\n");
  for (const Size size : {Size{6, 7}, {10, 10}, {25, 25}, {200, 200}}) look_ahead(k_classic, size);
  if (agree == std::array{true, true, true, true}) return 0;
  fmt::print(stderr, "The two searches disagree on a position.\n");
  return 1;
}

/// Answers as a peer does: each line of moves, its value, the positions searched and the microseconds.
int solve_lines(int workers) {
  int number = 0;
  for (std::string line; std::getline(std::cin, line);) {
    ++number;
    Board board(k_classic_size);
    for (const char digit : line) {
      const int column = digit - '1';
      if (!board.contains({0, column}) || !board.has_room(column) || wins_at_once(board, column, k_classic) ||
          board.chip_count() + 1 == k_classic_size.cells()) {
        fmt::print(stderr, "Position {}: move {} is illegal or ends the game.\n", number,
                   board.chip_count() + 1);
        return 2;
      }
      board.insert_chip(column, board.player_to_move());
    }
    const auto prover = Prover::create(k_classic, k_classic_size, crew_of(workers));
    const auto start = std::chrono::steady_clock::now();
    const Outlook outlook = prover->prove(board, k_no_deadline).outlook;
    const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
    fmt::print("{} {} {} {:.2f}\n", line, static_cast<int>(outlook) - static_cast<int>(Outlook::draw),
               prover->positions_searched(), taken.count());
  }
  return 0;
}

/// A well-played game opens with three moves in the middle columns, and the top level plays the rest.
int print_games(int count, bool is_well_played) {
  Random random(1);
  for (int game = 0; game < count; ++game) {
    const auto solver = Solver::create(k_classic, k_classic_size);
    Board board(k_classic_size);
    for (bool is_won = false; !is_won && !board.is_board_full();) {
      const int column = !is_well_played ? random.below(board.columns())
                         : board.chip_count() < 3
                             ? random.between(2, 4)
                             : computer_move(*solver, board, k_classic, k_top_level, 0.05);
      if (!board.has_room(column)) continue;
      is_won = wins_at_once(board, column, k_classic);
      board.insert_chip(column, board.player_to_move());
      fmt::print("{}", column + 1);
    }
    fmt::print("\n");
  }
  return 0;
}

int run(const std::vector<std::string>& arguments) {
  if (arguments.empty()) return run_benchmark();
  const int count = arguments.size() == 2 ? std::atoi(arguments[1].c_str()) : 0;
  if (count > 0 && arguments[0] == "solve") return solve_lines(count);
  if (count > 0 && (arguments[0] == "random" || arguments[0] == "well-played"))
    return print_games(count, arguments[0] == "well-played");
  fmt::print(stderr, "Usage: solver_benchmark [solve THREADS | random GAMES | well-played GAMES]\n");
  return 2;
}

}  // namespace
}  // namespace fourcheck

int main(int argc, char** argv) {
  return fourcheck::run({argv + 1, argv + argc});
}

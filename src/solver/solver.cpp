#include "solver/solver.hpp"

#include "solver/search.hpp"

namespace fourcheck {
namespace {

using Clock = std::chrono::steady_clock;

/// A quick look finds the short wins, and a move to fall back on, before any attempt to solve.
constexpr int k_quick_depth = 6;
/// With more free cells than this, an attempt to solve would only waste the time to look ahead.
constexpr int k_most_cells_to_solve = 48;

Outlook outlook_of(int score, bool reached_the_end) {
  if (score > k_proven) return Outlook::win;
  if (score < -k_proven) return Outlook::loss;
  return reached_the_end ? Outlook::draw : Outlook::unknown;
}

template <typename Bits>
class BitboardSolver final : public Solver {
 public:
  BitboardSolver(const reference::Rules& rules, reference::Size size) : search_(rules, size) {}

  Advice advise(const reference::Board& board, double seconds, int most_moves_ahead) override {
    const Clock::time_point start = Clock::now();
    const auto after = [&](double share) {
      return start +
             std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds * share));
    };
    const int free_cells = board.size().cells() - board.chip_count();
    Advice advice;
    deepen(advice, board, 1, Clock::time_point::max());
    deepen(advice, board, std::min(most_moves_ahead, k_quick_depth), after(1));
    if (advice.outlook == Outlook::unknown &&
        free_cells <= std::min(most_moves_ahead, k_most_cells_to_solve)) {
      // The narrowest window tells win from draw from loss, and spends nothing on how soon.
      if (const auto solved = search_.run(board, free_cells, 1, after(0.7))) {
        const Outlook outlook = outlook_of(solved->score, true);
        return {outlook == Outlook::loss ? advice.column : solved->column, outlook, free_cells};
      }
    }
    deepen(advice, board, most_moves_ahead, after(1));
    return advice;
  }

  std::uint64_t positions_searched() const override { return search_.positions(); }

 private:
  void deepen(Advice& advice, const reference::Board& board, int depth, Clock::time_point deadline) {
    const int free_cells = board.size().cells() - board.chip_count();
    while (advice.outlook == Outlook::unknown && advice.depth < depth) {
      const auto found = search_.run(board, advice.depth + 1, k_won, deadline);
      if (!found) return;
      ++advice.depth;
      advice.column = found->column;
      advice.outlook = outlook_of(found->score, advice.depth >= free_cells);
    }
  }

  Search<Bits> search_;
};

std::optional<int> winning_column(reference::Board board, const reference::Rules& rules) {
  for (int column = 0; column < board.columns(); ++column) {
    if (!board.has_room(column)) continue;
    if (board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules)) return column;
    board.remove_chip(column);
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Outlook outlook) {
  constexpr std::array<std::string_view, 4> names = {"unknown", "loss", "draw", "win"};
  return names.at(static_cast<std::size_t>(outlook));
}

std::unique_ptr<Solver> Solver::create(const reference::Rules& rules, reference::Size size) {
  constexpr std::size_t k_most_bits = std::size_t{reference::k_longest_side + 1} * reference::k_longest_side;
  const int bits = (size.rows + 1) * size.columns;
  if (bits <= 64) return std::make_unique<BitboardSolver<std::uint64_t>>(rules, size);
  if (bits <= 128) return std::make_unique<BitboardSolver<Bits128>>(rules, size);
  if (bits <= 704) return std::make_unique<BitboardSolver<std::bitset<704>>>(rules, size);
  if (bits <= 4096) return std::make_unique<BitboardSolver<std::bitset<4096>>>(rules, size);
  return std::make_unique<BitboardSolver<std::bitset<k_most_bits>>>(rules, size);
}

int computer_move(Solver& solver, const reference::Board& board, const reference::Rules& rules, int level,
                  double seconds) {
  constexpr std::array<int, k_top_level - 1> k_depths = {1, 3, 7, k_any_depth};
  if (level > 1) return solver.advise(board, seconds, k_depths.at(level - 2)).column;

  if (const auto column = winning_column(board, rules)) return *column;
  // Seeded by the position, so that the same moves always get the same answers.
  std::vector<int> open;
  std::uint64_t seed = 0;
  for (int column = 0; column < board.columns(); ++column) {
    if (board.has_room(column)) open.push_back(column);
    seed = seed * 31 + board.height(column);
  }
  return Random(seed).pick(open);
}

}  // namespace fourcheck

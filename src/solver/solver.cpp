#include "solver/solver.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <vector>

#include "solver/search.hpp"
#include "util/random.hpp"

namespace fourcheck {
namespace {

using Clock = std::chrono::steady_clock;

/// A quick look finds the short wins, and a move to fall back on, before any attempt to solve.
constexpr int k_quick_depth = 6;
/// With more free cells than this, an attempt to solve would only waste the time to look ahead.
constexpr int k_most_cells_to_solve = 48;

Clock::time_point later(Clock::time_point start, double seconds) {
  return start + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

int free_cells_of(const reference::Board& board) {
  return board.size().cells() - board.chip_count();
}

Outlook outlook_of(int score, bool reached_the_end) {
  if (score > k_proven) return Outlook::win;
  if (score < -k_proven) return Outlook::loss;
  return reached_the_end ? Outlook::draw : Outlook::unknown;
}

template <typename Bits>
class BitboardSolver final : public Solver {
 public:
  BitboardSolver(const reference::Rules& rules, reference::Size size, Crew crew)
      : rules_(rules), size_(size), crew_(std::move(crew)) {}

  Advice advise(const reference::Board& board, double seconds, int most_moves_ahead) override {
    const Clock::time_point start = Clock::now();
    Advice advice;
    deepen(advice, board, std::min(most_moves_ahead, k_quick_depth), later(start, seconds));
    Proof proof;
    if (advice.outlook == Outlook::unknown &&
        free_cells_of(board) <= std::min(most_moves_ahead, k_most_cells_to_solve)) {
      proof = prover().prove(board, later(start, 0.7 * seconds));
      if (proof.outlook > Outlook::loss) return {proof.column, proof.outlook, free_cells_of(board)};
    }
    // A proof of a loss does not say which move holds out longest, but looking ahead does.
    deepen(advice, board, most_moves_ahead, later(start, seconds));
    if (proof.outlook == Outlook::loss) advice.outlook = Outlook::loss;
    if (proof.holds && advice.outlook == Outlook::unknown) advice.column = proof.column;
    return advice;
  }

  Proof prove(const reference::Board& board, double seconds) override {
    const Clock::time_point start = Clock::now();
    if (free_cells_of(board) <= Prover::k_most_free_cells) {
      const Proof proof = prover().prove(board, later(start, 0.9 * seconds));
      if (proof.outlook != Outlook::unknown) return proof;
    }
    // The prover follows each line to its end, and may never have come to a short win.
    Advice advice;
    deepen(advice, board, k_any_depth, later(start, seconds));
    return {advice.outlook, advice.column};
  }

  std::uint64_t positions_searched() const override {
    return (search_ ? search_->positions() : 0) + (prover_ ? prover_->positions_searched() : 0);
  }

 private:
  /// The first move ahead is searched whatever the time.
  void deepen(Advice& advice, const reference::Board& board, int depth, Clock::time_point deadline) {
    if (!search_) search_ = std::make_unique<Search<Bits>>(rules_, size_);
    while (advice.outlook == Outlook::unknown && advice.depth < depth) {
      const auto found =
          search_->run(board, advice.depth + 1, advice.depth == 0 ? Clock::time_point::max() : deadline);
      if (!found) return;
      ++advice.depth;
      advice.column = found->column;
      advice.outlook = outlook_of(found->score, advice.depth >= free_cells_of(board));
    }
  }

  Prover& prover() {
    if (!prover_) prover_ = Prover::create(rules_, size_, crew_);
    return *prover_;
  }

  reference::Rules rules_;
  reference::Size size_;
  Crew crew_;
  // Each has a large table, so it is made only when it is needed.
  std::unique_ptr<Search<Bits>> search_;
  std::unique_ptr<Prover> prover_;
};

}  // namespace

std::unique_ptr<Solver> Solver::create(const reference::Rules& rules, reference::Size size,
                                       const Crew& crew) {
  return make_for_size<Solver, BitboardSolver>(rules, size, crew);
}

bool wins_at_once(reference::Board& board, int column, const reference::Rules& rules) {
  const bool wins = board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules);
  board.remove_chip(column);
  return wins;
}

std::optional<int> winning_column(reference::Board board, const reference::Rules& rules) {
  for (int column = 0; column < board.columns(); ++column) {
    if (board.has_room(column) && wins_at_once(board, column, rules)) return column;
  }
  return std::nullopt;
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

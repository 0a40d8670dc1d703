#include "suite/builder.hpp"

#include <algorithm>
#include <array>

#include "suite/lookalikes.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr int k_stays_empty = 3;
/// On larger boards, random filling soon leaves a cell that neither player can take.
constexpr int k_most_cells_filled_freely = 49;

struct Effort {
  unsigned avoided;
  int attempts;
};

constexpr std::array<Effort, 2> k_efforts = {{{lookalike::avoided, 8}, {lookalike::diagonal, 60}}};

class Builder {
 public:
  Builder(const Plan& plan, const Rules& rules, Random& random)
      : plan_(plan),
        rules_(rules),
        random_(random),
        last_(plan.own.at(0)),
        board_(plan.size),
        owners_(plan.size.cells()),
        heights_(plan.size.columns, plan.fills_board ? plan.size.rows : 0) {}

  /// False if the plan contradicts itself or gravity.
  bool lay_out() {
    const auto assign = [&](const std::vector<Cell>& cells, int player) {
      return std::ranges::all_of(cells, [&](Cell cell) {
        if (!board_.contains(cell) || (owner(cell) != 0 && owner(cell) != player)) return false;
        owner(cell) = player;
        if (player != k_stays_empty) heights_[cell.column] = std::max(heights_[cell.column], cell.row + 1);
        return true;
      });
    };
    if (!assign(plan_.own, plan_.player) || !assign(plan_.other, 3 - plan_.player) ||
        !assign(plan_.empty, k_stays_empty))
      return false;
    const auto is_covered = [&](Cell cell) { return cell.row < heights_[cell.column]; };
    if (std::ranges::any_of(plan_.empty, is_covered) || is_covered(step(last_, k_up))) return false;
    heights_[last_.column] = last_.row;
    return true;
  }

  std::optional<std::vector<int>> attempt(unsigned avoided) {
    board_.initialize_board();
    std::vector<int> moves;
    int left = 0;
    for (const int height : heights_) left += height;
    while (left > 0 || board_.player_to_move() != plan_.player) {
      const int column = choose_column(avoided);
      if (column < 0) return std::nullopt;
      if (board_.insert_chip(column, board_.player_to_move()) < heights_[column]) --left;
      moves.push_back(column);
    }
    board_.insert_chip(last_.column, plan_.player);
    moves.push_back(last_.column);
    const unsigned unwanted = plan_.is_a_diagonal ? 0 : plan_.fills_board ? avoided : lookalike::diagonal;
    if (!plan_.wins && lookalikes_at(board_, last_, rules_, unwanted) != 0) return std::nullopt;
    if (board_.is_win_state(last_, rules_) != plan_.wins || board_.is_board_full() != plan_.fills_board)
      return std::nullopt;
    return moves;
  }

 private:
  int& owner(Cell cell) { return owners_[cell.row * plan_.size.columns + cell.column]; }

  /// Higher is better, and 0 is not allowed.
  int appeal(Cell cell, int player) {
    if (!board_.contains(cell) || cell == last_) return 0;
    if (owner(cell) != 0) return owner(cell) == player ? 8 : 0;
    if (cell.row >= heights_[cell.column]) return 1;
    if (plan_.fills_board && plan_.size.cells() > k_most_cells_filled_freely) {
      // Pairs across and alternating upwards: a pattern with no three in any line.
      return (cell.column / 2 + cell.row) % 2 + 1 == player ? 6 : 2;
    }
    // Best is to uncover a cell that the opponent can take straight away.
    const Cell above = step(cell, k_up);
    return !plan_.fills_board && board_.contains(above) && owner(above) == 3 - player ? 5 : 4;
  }

  int choose_column(unsigned avoided) {
    const int player = board_.player_to_move();
    choices_.clear();
    for (int column = 0; column < plan_.size.columns; ++column) {
      if (const int rank = appeal({board_.height(column), column}, player)) {
        // Ranks that are close overlap, so that attempts differ.
        choices_.emplace_back(rank * 1000 + random_.below(2500), column);
      }
    }
    while (!choices_.empty()) {
      std::iter_swap(std::max_element(choices_.begin(), choices_.end()), choices_.end() - 1);
      const int column = choices_.back().second;
      choices_.pop_back();
      const Cell cell{board_.insert_chip(column, player), column};
      // A near miss's own chips may form a lookalike on purpose, but a diagonal only with the last move.
      const unsigned unwanted = owner(cell) != 0 && !plan_.wins ? lookalike::diagonal : avoided;
      const bool is_clean =
          !board_.is_win_state(cell, rules_) && lookalikes_at(board_, cell, rules_, unwanted) == 0;
      board_.remove_chip(column);
      if (is_clean) return column;
    }
    return -1;
  }

  const Plan& plan_;
  const Rules& rules_;
  Random& random_;
  Cell last_;
  Board board_;
  std::vector<int> owners_;
  std::vector<int> heights_;  ///< How far each column must be filled before the last move.
  std::vector<std::pair<int, int>> choices_;
};

}  // namespace

std::optional<std::vector<int>> build_game(const Plan& plan, const Rules& rules, Random& random) {
  Builder builder(plan, rules, random);
  if (!builder.lay_out()) return std::nullopt;
  const bool is_large_and_full = plan.fills_board && plan.size.cells() > k_most_cells_filled_freely;
  for (const Effort& effort : k_efforts) {
    if (is_large_and_full && (effort.avoided & lookalike::scattered) != 0) continue;
    for (int attempt = 0; attempt < effort.attempts * (plan.fills_board && !is_large_and_full ? 4 : 1);
         ++attempt) {
      if (auto moves = builder.attempt(effort.avoided)) return moves;
    }
  }
  return std::nullopt;
}

}  // namespace fourcheck

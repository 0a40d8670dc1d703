#pragma once

// Looks a number of moves ahead, by negamax with alpha-beta pruning. A score is for the player to move.
// Beyond k_proven it is a forced win, higher the fewer chips it takes; below, it is a guess, unless the
// search reached a full board.

#include <algorithm>
#include <chrono>
#include <numeric>
#include <optional>
#include <vector>

#include "reference/board.hpp"
#include "solver/position.hpp"
#include "solver/position_table.hpp"
#include "solver/prover.hpp"

namespace fourcheck {

inline constexpr int k_proven = 100'000'000;
inline constexpr int k_won = 2 * k_proven;

struct SearchResult {
  int score = 0;
  int column = 0;
};

template <typename Bits>
class Search {
 public:
  using Clock = std::chrono::steady_clock;

  Search(const reference::Rules& rules, reference::Size size)
      : map_(rules, size), size_(size), table_(std::clamp(size.cells(), 8, 21)), order_(size.columns) {
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [&](int column) { return off_centre(column, size.columns); });
  }

  /// Nothing if time ran out first.
  std::optional<SearchResult> run(const reference::Board& board, int depth, Clock::time_point deadline) {
    deadline_ = deadline;
    out_of_time_ = false;
    candidates_.clear();
    const Node root = load(board);
    const Bits wins = root.my_threats & root.playable;
    if (any_bit(wins)) return SearchResult{k_won - root.chips - 1, first_column_in(wins)};
    const SearchResult result = search(root, depth, -k_won, k_won, true);
    return out_of_time_ ? std::nullopt : std::optional(result);
  }

  std::uint64_t positions() const { return positions_; }

 private:
  using Bound = PositionTable::Bound;

  static constexpr int k_threat_worth = 12;

  struct Node : Position<Bits> {
    int placement = 0;  ///< How much more central my chips are than theirs.
  };
  struct Candidate {
    int promise;
    int column;
  };

  Node load(const reference::Board& board) {
    Node node{map_.load(board)};
    heights_.clear();
    for (int column = 0; column < size_.columns; ++column) {
      heights_.push_back(board.height(column));
      for (int row = 0; row < board.height(column); ++row) {
        const int lines = map_.lines_through(map_.index(row, column));
        node.placement += board.at({row, column}) == board.player_to_move() ? lines : -lines;
      }
    }
    return node;
  }

  int top(int column) const { return map_.index(heights_[column], column); }
  int mirrored(int column) const { return size_.columns - 1 - column; }
  int first_column_in(const Bits& cells) const {
    return *std::ranges::find_if(order_, [&](int column) { return has_bit(cells, top(column)); });
  }

  Node after(const Node& node, int column) const {
    Node next{map_.after(node, top(column)), -node.placement - map_.lines_through(top(column))};
    table_.prefetch(next.shared_key());
    return next;
  }

  /// Adds the columns of `moves` to `candidates_`: the table's choice, then those that make most threats.
  void list_candidates(const Node& node, const Bits& moves, int remembered, int depth) {
    const std::size_t first = candidates_.size();
    for (const int column : order_) {
      if (!has_bit(moves, top(column))) continue;
      int promise = column == remembered ? k_won : map_.lines_through(top(column));
      if (depth > 1)
        promise += 64 * count_bits(map_.threats(node.mine | single_bit<Bits>(top(column)), node.theirs));
      candidates_.push_back({promise, column});
      for (std::size_t i = candidates_.size() - 1; i > first && candidates_[i - 1].promise < promise; --i) {
        std::swap(candidates_[i - 1], candidates_[i]);
      }
    }
  }

  /// The player to move must have no win in one move; searching only safe moves keeps that so.
  SearchResult search(const Node& node, int depth, int alpha, int beta, bool is_root = false) {
    if (++positions_ % k_positions_per_clock_reading<Bits> == 0 && Clock::now() > deadline_)
      out_of_time_ = true;
    const int free_cells = size_.cells() - node.chips;
    if (out_of_time_ || free_cells == 0) return {};

    const Bits safe = node.safe_moves();
    if (!any_bit(safe)) return {node.chips + 2 - k_won, is_root ? first_column_in(node.urgent_moves()) : 0};
    if (free_cells <= 2 && !is_root) return {};
    if (depth == 0)
      return {node.placement +
              k_threat_worth * (count_bits(node.my_threats) - count_bits(node.their_threats))};

    depth = std::min(depth, free_cells);
    const std::uint64_t key = node.shared_key();
    const auto as_stored = [&](int column) { return key == node.key ? column : mirrored(column); };
    const PositionTable::Entry* known = table_.find(key);
    if (known != nullptr && !is_root) {
      const bool is_deep = known->depth >= depth;
      if (known->bound != Bound::at_most && known->score >= beta && (is_deep || known->score > k_proven))
        return {known->score};
      if (known->bound != Bound::at_least && known->score <= alpha && (is_deep || known->score < -k_proven))
        return {known->score};
      if (known->bound == Bound::exact && is_deep) return {known->score};
    }

    const std::size_t first = candidates_.size();
    list_candidates(node, safe, known != nullptr ? as_stored(known->column) : -1, depth);
    SearchResult best{-k_won};
    for (std::size_t i = first; i < candidates_.size() && best.score < beta && !out_of_time_; ++i) {
      const int column = candidates_[i].column;
      const Node next = after(node, column);
      ++heights_[column];
      const int score = -search(next, depth - 1, -beta, -std::max(alpha, best.score)).score;
      --heights_[column];
      if (score > best.score) best = {score, column};
    }
    candidates_.resize(first);
    if (out_of_time_) return {};

    const Bound bound = best.score >= beta    ? Bound::at_least
                        : best.score <= alpha ? Bound::at_most
                                              : Bound::exact;
    table_.store({key, best.score, static_cast<std::uint16_t>(depth),
                  static_cast<std::uint8_t>(as_stored(best.column)), bound});
    return best;
  }

  BoardMap<Bits> map_;
  reference::Size size_;
  PositionTable table_;
  std::vector<int> order_;  ///< Columns from the centre outwards.
  std::vector<int> heights_;
  std::vector<Candidate> candidates_;  ///< A stack: each position being searched has its own stretch.
  Clock::time_point deadline_;
  bool out_of_time_ = false;
  std::uint64_t positions_ = 0;
};

}  // namespace fourcheck

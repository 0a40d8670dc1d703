#pragma once

// Negamax with alpha-beta pruning. A score is for the player to move. Beyond k_proven it is a forced win,
// higher the fewer chips it takes; below, it is a guess, unless the search reached a full board.

#include <algorithm>
#include <chrono>
#include <numeric>
#include <optional>

#include "reference/board.hpp"
#include "solver/bitboard.hpp"
#include "solver/position_table.hpp"
#include "util/random.hpp"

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
      : geometry_(rules, size), size_(size), table_(std::clamp(size.cells(), 8, 21)), order_(size.columns) {
    std::iota(order_.begin(), order_.end(), 0);
    const auto off_centre = [&](int column) { return std::abs(2 * column + 1 - size.columns); };
    std::ranges::stable_sort(order_, {}, off_centre);
    describe_cells(rules);
  }

  /// Nothing if time ran out first.
  std::optional<SearchResult> run(const reference::Board& board, int depth, int window,
                                  Clock::time_point deadline) {
    deadline_ = deadline;
    out_of_time_ = false;
    candidates_.clear();
    const Node root = load(board);
    const Bits wins = root.my_threats & root.playable;
    if (Geometry::any(wins)) return SearchResult{k_won - root.chips - 1, first_column_in(wins)};
    const SearchResult result = search(root, depth, -window, window, true);
    return out_of_time_ ? std::nullopt : std::optional(result);
  }

  std::uint64_t positions() const { return positions_; }

 private:
  using Geometry = BitGeometry<Bits>;
  using Bound = PositionTable::Bound;

  static constexpr int k_threat_worth = 12;
  /// Reading the clock costs as much as a position of a small board.
  static constexpr std::uint64_t k_positions_per_clock_reading = sizeof(Bits) <= 16 ? 1024 : 1;

  struct Node {
    Bits mine{0}, theirs{0}, playable{0};
    Bits my_threats{0}, their_threats{0};  ///< Free cells that would finish a line.
    std::uint64_t key = 0, mirror_key = 0;
    int chips = 0;
    int placement = 0;  ///< How much more central my chips are than theirs.
  };
  struct CellFacts {
    std::array<std::uint64_t, 2> keys{};
    int lines = 0;  ///< Winning lines through the cell.
  };
  struct Candidate {
    int promise;
    int column;
  };

  void describe_cells(const reference::Rules& rules) {
    const reference::Board board(size_);
    Random random(0);
    facts_.resize(geometry_.index(0, size_.columns));
    for (int column = 0; column < size_.columns; ++column) {
      for (int row = 0; row < size_.rows; ++row) {
        const int index = geometry_.index(row, column);
        // In 64 bits, all chips plus the first player's is a number that no other position has.
        facts_[index].keys = sizeof(Bits) == 8
                                 ? std::array{std::uint64_t{2} << index, std::uint64_t{1} << index}
                                 : std::array{random.next(), random.next()};
        for (const auto way :
             {reference::k_across, reference::k_up, reference::k_rising, reference::k_falling}) {
          if (way.rows != 0 && way.columns != 0 && !rules.diagonals) continue;
          if (!board.contains(step({row, column}, way, rules.connect - 1))) continue;
          for (const auto cell : reference::Run{{row, column}, way, rules.connect}.cells()) {
            ++facts_[geometry_.index(cell.row, cell.column)].lines;
          }
        }
      }
    }
  }

  Node load(const reference::Board& board) {
    Node node{.chips = board.chip_count()};
    heights_.clear();
    for (int column = 0; column < size_.columns; ++column) {
      heights_.push_back(board.height(column));
      if (board.has_room(column)) node.playable |= Geometry::bit(top(column));
      for (int row = 0; row < board.height(column); ++row) {
        const int index = geometry_.index(row, column);
        const int player = board.at({row, column});
        const bool is_mine = player == board.player_to_move();
        (is_mine ? node.mine : node.theirs) |= Geometry::bit(index);
        node.placement += is_mine ? facts_[index].lines : -facts_[index].lines;
        node.key += facts_[index].keys[player - 1];
        node.mirror_key += facts_[geometry_.index(row, mirrored(column))].keys[player - 1];
      }
    }
    node.my_threats = threats(node.mine, node.theirs);
    node.their_threats = threats(node.theirs, node.mine);
    return node;
  }

  int top(int column) const { return geometry_.index(heights_[column], column); }
  int mirrored(int column) const { return size_.columns - 1 - column; }
  Bits threats(const Bits& own, const Bits& other) const {
    return geometry_.finishing_cells(own) & ~(own | other);
  }
  int first_column_in(const Bits& cells) const {
    return *std::ranges::find_if(order_, [&](int column) { return Geometry::holds(cells, top(column)); });
  }

  Node after(const Node& node, int column) const {
    const int index = top(column);
    const Bits chip = Geometry::bit(index);
    const std::uint64_t key = node.key + facts_[index].keys[node.chips % 2];
    const std::uint64_t mirror_key =
        node.mirror_key + facts_[geometry_.index(heights_[column], mirrored(column))].keys[node.chips % 2];
    table_.prefetch(std::min(key, mirror_key));
    return {.mine = node.theirs,
            .theirs = node.mine | chip,
            .playable = (node.playable ^ chip ^ (chip << 1)) & geometry_.cells(),
            .my_threats = node.their_threats & ~chip,
            .their_threats = threats(node.mine | chip, node.theirs),
            .key = key,
            .mirror_key = mirror_key,
            .chips = node.chips + 1,
            .placement = -node.placement - facts_[index].lines};
  }

  /// Adds the columns of `moves` to `candidates_`: the table's choice, then those that make most threats.
  void list_candidates(const Node& node, const Bits& moves, int remembered, int depth) {
    const std::size_t first = candidates_.size();
    for (const int column : order_) {
      if (!Geometry::holds(moves, top(column))) continue;
      int promise = column == remembered ? k_won : facts_[top(column)].lines;
      if (depth > 1) promise += 64 * count_bits(threats(node.mine | Geometry::bit(top(column)), node.theirs));
      candidates_.push_back({promise, column});
      for (std::size_t i = candidates_.size() - 1; i > first && candidates_[i - 1].promise < promise; --i) {
        std::swap(candidates_[i - 1], candidates_[i]);
      }
    }
  }

  /// The player to move must have no win in one move; searching only safe moves keeps that so.
  SearchResult search(const Node& node, int depth, int alpha, int beta, bool is_root = false) {
    if (++positions_ % k_positions_per_clock_reading == 0 && Clock::now() > deadline_) out_of_time_ = true;
    const int free_cells = size_.cells() - node.chips;
    if (out_of_time_ || free_cells == 0) return {};

    const Bits forced = node.their_threats & node.playable;
    const Bits urgent = Geometry::any(forced) ? forced : node.playable;
    const Bits safe = urgent & ~(node.their_threats >> 1);
    if (!Geometry::any(safe) || (Geometry::any(forced) && count_bits(forced) > 1)) {
      return {node.chips + 2 - k_won, is_root ? first_column_in(urgent) : 0};
    }
    if (free_cells <= 2 && !is_root) return {};
    if (depth == 0)
      return {node.placement +
              k_threat_worth * (count_bits(node.my_threats) - count_bits(node.their_threats))};

    depth = std::min(depth, free_cells);
    const std::uint64_t key = std::min(node.key, node.mirror_key);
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

  Geometry geometry_;
  reference::Size size_;
  PositionTable table_;
  std::vector<int> order_;  ///< Columns from the centre outwards.
  std::vector<CellFacts> facts_;
  std::vector<int> heights_;
  std::vector<Candidate> candidates_;  ///< A stack: each position being searched has its own stretch.
  Clock::time_point deadline_;
  bool out_of_time_ = false;
  std::uint64_t positions_ = 0;
};

}  // namespace fourcheck

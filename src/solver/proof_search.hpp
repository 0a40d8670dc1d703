#pragma once

// Answers one question to the end of the game: can the player to move reach a goal? A move reaches a win if
// the other player then cannot reach a draw, and the other way round.
//
// Several workers take the same question, and share the table. Each searches a position's likeliest move,
// but puts off any other that a worker is busy with, so they part ways wherever all moves must be tried.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <vector>

#include "solver/follow_up.hpp"
#include "solver/position.hpp"
#include "solver/proof_table.hpp"

namespace fourcheck {

struct ProofResult {
  Reached answer = Reached::open;
  int cell = 0;  ///< A move that reaches the goal, if the answer is yes.
};

/// A search gives up at the first of these.
struct ProofLimits {
  std::chrono::steady_clock::time_point deadline;
  std::uint64_t most_positions = UINT64_MAX;
  /// Only when workers share the question: set once one of them has the answer.
  const std::atomic<bool>* is_answered = nullptr;
};

/// One worker. It is aligned so that no two share a line of the cache.
template <typename Bits>
class alignas(64) ProofSearch {
 public:
  ProofSearch(const BoardMap<Bits>& map, ProofTable& table, int most_free_cells)
      : map_(map), table_(table), levels_(most_free_cells) {
    for (Level& level : levels_) {
      level.moves.reserve(k_usual_moves);
      level.ranks.reserve(k_usual_moves);
    }
  }

  /// The board must have from 1 to `most_free_cells` free, and the player to move no win in one move.
  ProofResult run(const Position<Bits>& root, Goal goal, const ProofLimits& limits) {
    limits_ = limits;
    first_position_ = positions_;
    kept_depth_ = k_every_depth;
    return search({root, goal}, 0);
  }

  std::uint64_t positions() const { return positions_; }

 private:
  static constexpr int k_every_depth = INT32_MAX;
  static constexpr int k_usual_moves = 8;
  /// Any deeper, telling other workers of a search costs more than doing it twice.
  static constexpr int k_shared_depths = 10;

  struct Question {
    Position<Bits> position;
    Goal goal = Goal::draw;
  };
  /// A move, and the next position after it in which a player has a choice.
  struct Move : Question {
    Reached good_answer = Reached::no;  ///< The answer there with which the move reaches its own goal.
    int cell = 0;
    Bits threats{0};  ///< The mover's, just after the move.
  };
  struct Rank {
    int promise;
    const Move* move;
  };
  struct Level {
    const Question* question = nullptr;
    std::vector<Move> moves;
    std::vector<Rank> ranks;
  };

  /// For a question that is not in the table. The answer is open only if the search was given up.
  ProofResult search(const Question& question, int depth) {
    const std::uint64_t start = positions_++;
    Level& level = levels_[depth];
    level.question = &question;
    if (positions_ % k_positions_per_clock_reading<Bits> == 0) check_limits(depth);
    ProofResult result = list_moves(level);
    if (result.answer == Reached::open) result = try_moves(level, depth);
    if (result.answer != Reached::open)
      table_.store(question.position.shared_key(), question.goal, result.answer, positions_ - start);
    return result;
  }

  /// Ranks the moves that need a search, unless one is seen to reach the goal without.
  ProofResult list_moves(Level& level) const {
    const auto& [position, goal] = *level.question;
    Bits safe = position.safe_moves();
    std::size_t count = 0;
    while (any_bit(safe)) {
      Move& move = count < level.moves.size() ? level.moves[count] : level.moves.emplace_back();
      move.cell = take_lowest_bit(safe);
      move.position = map_.after(position, move.cell);
      move.goal = opposed(goal);
      move.good_answer = Reached::no;
      move.threats = move.position.their_threats;
      const Reached answer = follow_forced_moves(move);
      if (answer == move.good_answer) return {Reached::yes, move.cell};
      if (answer != Reached::open) continue;
      table_.prefetch(move.position.shared_key());
      ++count;
    }
    // Ranking first gives the table's entries time to arrive.
    level.ranks.clear();
    for (std::size_t i = 0; i < count; ++i) {
      const Rank rank{promise_of(position, level.moves[i]), &level.moves[i]};
      level.ranks.push_back(rank);
      std::size_t place = i;
      for (; place > 0 && level.ranks[place - 1].promise < rank.promise; --place)
        level.ranks[place] = level.ranks[place - 1];
      level.ranks[place] = rank;
    }
    for (const Rank& rank : level.ranks) {
      if (look_up(*rank.move) == rank.move->good_answer) return {Reached::yes, rank.move->cell};
    }
    return {};
  }

  ProofResult try_moves(Level& level, int depth) {
    const bool is_shared = limits_.is_answered != nullptr && depth < k_shared_depths;
    const std::size_t first_put_off = level.ranks.size();
    for (std::size_t i = 0; i < level.ranks.size() && depth < kept_depth_; ++i) {
      const Move& move = *level.ranks[i].move;
      Reached answer = look_up(move);
      if (answer == Reached::open && is_shared) {
        const std::uint64_t key = move.position.shared_key();
        std::atomic<std::uint64_t>& mark = table_.busy_mark(key);
        if (i > 0 && i < first_put_off && mark.load(std::memory_order_relaxed) == key) {
          level.ranks.push_back({0, &move});
          continue;
        }
        mark.store(key, std::memory_order_relaxed);
        answer = search(move, depth + 1).answer;
        mark.store(0, std::memory_order_relaxed);
      } else if (answer == Reached::open) {
        answer = search(move, depth + 1).answer;
      }
      if (kept_depth_ == depth + 1) {
        answer = answer_found_;
        kept_depth_ = k_every_depth;
      }
      if (answer == move.good_answer) return {Reached::yes, move.cell};
    }
    return {depth < kept_depth_ ? Reached::no : Reached::open};
  }

  /// Plays on while there is only one safe move, and answers the question there if that needs no search.
  Reached follow_forced_moves(Move& move) const {
    for (;;) {
      if (!any_bit(move.position.playable)) return move.goal == Goal::draw ? Reached::yes : Reached::no;
      Bits safe = move.position.safe_moves();
      if (!any_bit(safe)) return Reached::no;
      if (several_bits(safe))
        return follow_up_denies(map_, move.position, move.goal) ? Reached::no : Reached::open;
      move.position = map_.after(move.position, take_lowest_bit(safe));
      move.goal = opposed(move.goal);
      move.good_answer = move.good_answer == Reached::no ? Reached::yes : Reached::no;
    }
  }

  /// How likely a move is to settle the question soon. The weights were fitted on 6x7 boards.
  int promise_of(const Position<Bits>& before, const Move& move) const {
    // Whoever will play the last cell gets the reply rows when the board fills up, and the other the rest.
    const Bits my_rows = map_.free_cells(before) % 2 == 1 ? map_.reply_rows() : ~map_.reply_rows();
    const Bits playable = before.playable | single_bit<Bits>(move.cell + 1);
    const Bits lasting = move.threats & ~playable & ~(before.their_threats << 1);
    int promise = 6 * map_.lines_through(move.cell) - 24 * count_bits(move.position.safe_moves());
    promise += 24 * count_bits(lasting) + 40 * count_bits(lasting & my_rows);
    if (any_bit(move.threats & playable)) promise += 80;
    if (has_bit(before.my_threats, move.cell + 1)) promise -= 70;
    if (has_bit(my_rows, move.cell)) promise += 10;
    if (has_bit(map_.reply_rows(), move.cell)) promise += 10;
    return promise;
  }

  /// Gives up everything at a limit, and otherwise the largest search that another worker has finished.
  void check_limits(int depth) {
    const bool is_shared = limits_.is_answered != nullptr;
    if (positions_ - first_position_ > limits_.most_positions || (is_shared && *limits_.is_answered) ||
        std::chrono::steady_clock::now() > limits_.deadline) {
      kept_depth_ = 0;
    }
    for (int above = 1; is_shared && above < std::min(depth, kept_depth_); ++above) {
      answer_found_ = look_up(*levels_[above].question);
      if (answer_found_ != Reached::open) kept_depth_ = above;
    }
  }

  Reached look_up(const Question& question) const {
    return table_.find(question.position.shared_key(), question.goal);
  }
  static Goal opposed(Goal goal) { return goal == Goal::win ? Goal::draw : Goal::win; }

  const BoardMap<Bits>& map_;
  ProofTable& table_;
  std::vector<Level> levels_;  ///< One for each search under way, from the root down.
  ProofLimits limits_;
  int kept_depth_ = k_every_depth;        ///< Searches at this depth and below are being given up.
  Reached answer_found_ = Reached::open;  ///< Another worker's, for the search at `kept_depth_`.
  std::uint64_t positions_ = 0, first_position_ = 0;
};

}  // namespace fourcheck

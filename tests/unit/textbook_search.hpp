#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "solver/prover.hpp"
#include "util/random.hpp"

namespace fourcheck {

/// Long enough that no test depends on the clock.
inline constexpr double k_ample_seconds = 3000;

inline Outlook outlook_of_value(int value) {
  return value > 0 ? Outlook::win : value < 0 ? Outlook::loss : Outlook::draw;
}

/// Plain minimax on the reference's board, which shares no code with the solver. A value is 1, 0 or -1
/// for the player to move. It remembers positions by their chips above `base`, so all must grow from that.
class TextbookSearch {
 public:
  TextbookSearch(const reference::Rules& rules, const reference::Board& base) : rules_(rules), base_(base) {
    for (int column = 0; column < base.columns(); ++column) {
      if (base.has_room(column)) open_columns_.push_back(column);
    }
  }

  /// 0 also stands for all that is not decided within `depth` moves.
  int value(reference::Board& board, int depth = 1000) {
    depth = std::min(depth, board.size().cells() - board.chip_count());
    if (depth == 0) return 0;
    const std::string key = key_of(board, depth);
    if (const auto known = values_.find(key); known != values_.end()) return known->second;
    int best = -1;
    for (const int column : open_columns_) {
      if (best < 1 && board.has_room(column)) best = std::max(best, value_of_move(board, column, depth));
    }
    return values_[key] = best;
  }

  int value_of_move(reference::Board& board, int column, int depth = 1000) {
    const bool wins = board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules_);
    const int result = wins ? 1 : -value(board, depth - 1);
    board.remove_chip(column);
    return result;
  }

 private:
  std::string key_of(const reference::Board& board, int depth) const {
    std::string key(1, static_cast<char>(depth));
    for (const int column : open_columns_) {
      for (int row = base_.height(column); row <= board.height(column); ++row)
        key += static_cast<char>(board.at({row, column}));
    }
    return key;
  }

  reference::Rules rules_;
  reference::Board base_;
  std::vector<int> open_columns_;
  std::unordered_map<std::string, int> values_;
};

/// Random moves that do not end the game, as many as `count` or until there is none.
inline std::vector<int> quiet_moves(reference::Board& board, const reference::Rules& rules, int count,
                                    int first_column, Random& random) {
  std::vector<int> moves;
  for (int tries = 0; std::ssize(moves) < count && tries < 20 * count; ++tries) {
    const int column = random.between(first_column, board.columns() - 1);
    if (!board.has_room(column)) continue;
    if (board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules)) {
      board.remove_chip(column);
    } else {
      moves.push_back(column);
    }
  }
  return moves;
}

}  // namespace fourcheck

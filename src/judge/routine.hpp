#pragma once

#include <set>

#include "judge/due.hpp"

namespace fourcheck {

/// Nobody can have won after this many moves, so what is said until then is routine.
inline constexpr int k_routine_moves = 2;

/// What a program's talk is like while all is in order, learnt as its game goes. Lines are given as their
/// words.
class Routine {
 public:
  /// `game` is kept at the turn in hand, and must outlive this object.
  explicit Routine(const reference::Session& game) : game_(game) {}

  void learn(const Strings& lines, const Due& due);

  bool was_said(const std::string& line) const { return said_.contains(line); }
  bool is_usual(const std::string& line) const;
  bool is_move_prompt(const std::string& line) const;
  /// How many of `lines` are not pieced together from the program's routine or the lab's.
  std::size_t count_new(const Strings& lines, const Due& due) const;

 private:
  const reference::Session& game_;
  std::set<std::string> said_;
  std::set<std::string> usual_;
  std::set<std::string> move_prompts_;
  std::string words_;
};

}  // namespace fourcheck

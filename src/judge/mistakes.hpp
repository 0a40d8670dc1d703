#pragma once

#include <functional>

#include "judge/judge.hpp"

// Sorts failed games into distinct mistakes.
namespace fourcheck {

/// Larger boards are no evidence for a theory: looking for patterns in them takes too long.
inline constexpr int k_largest_board_studied = 150;

/// A game that went wrong.
struct Failure {
  std::size_t set = 0;
  Strings inputs;  ///< The whole game.
  Judgement judgement;
  bool hidden = false;
  /// Seen by the observing pass: an index error that the program caught, or a negative index.
  bool is_observed = false;
  bool is_fresh = false;    ///< Seen in a process of its own.
  bool was_traced = false;  ///< `inputs` are a simpler game that shows why the set's own game failed.

  /// The others are flaws of the whole program, or warnings.
  bool fails_its_case() const { return !is_observed && !judgement.is_right_game(); }
};

/// How a failure looks, for telling whether two are the same.
struct Symptom {
  std::string key;
  /// For a false win, its lookalikes. For a wrong ending, its traits. For bad input, the kinds that were
  /// typed.
  unsigned features = 0;
};

Symptom symptom_of(const reference::Lab& lab, const Strings& inputs, const Judgement& judgement);

/// A claim about which games a program fails.
struct Theory {
  unsigned features = 0;
  bool needs_all = true;  ///< Or any one of them.
  /// The games that tested it. If this is not 0, it held in every one.
  long long support = 0;

  bool covers(unsigned found) const {
    return needs_all ? (found & features) == features : (found & features) != 0;
  }
};

struct Mistake {
  FindingKind kind = FindingKind::crash;
  std::string key;
  Theory theory;
  std::vector<Theory> rivals;              ///< The program's other mistakes with the same key.
  std::vector<const Failure*> failures{};  ///< The best example first.

  const Failure& example() const { return *failures.front(); }
  /// Whether a failure shows this mistake and no other.
  bool is_shown_by(const Symptom& symptom) const;
  /// Whether a position could show it; empty if any could.
  std::function<bool(const reference::Board&, reference::Cell)> filter(const reference::Rules& rules) const;
  /// The traits of the board's shape, if every failure was on a tall board or every one on a wide board.
  unsigned only_shape = 0;
  bool spares_usual_length = false;  ///< Every failure had another winning length than the rules'.
};

/// `passes` are games that the program played rightly; they are what can refute a theory. One that is left
/// must also pass `test`, which gives the number of further games that bear it out, or 0.
std::vector<Mistake> find_mistakes(const reference::Lab& lab, const std::vector<Failure>& failures,
                                   const std::function<std::vector<Strings>()>& passes,
                                   const std::function<long long(const Mistake&)>& test);

/// The game's lines up to the point where the judgement found fault.
Strings lines_until_fault(const Strings& inputs, const Judgement& judgement);

}  // namespace fourcheck

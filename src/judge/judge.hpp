#pragma once

#include "judge/parts.hpp"
#include "judge/read.hpp"
#include "model/verdict.hpp"

namespace fourcheck {

/// What one run shows. When several things went wrong, this is the first.
struct Judgement {
  Verdict verdict = Verdict::pass;
  FindingKind kind = FindingKind::wording;  ///< Only for a verdict graver than `pass`.
  LogicReading logic{};                     ///< Its `lapse` is `none` unless the verdict is `wrong-answer`.
  std::optional<Fault> fault{};
  Breach breach = Breach::none;
  bool is_exact = false;
  bool forgave_spaces = false;
  bool follows_the_ending = false;  ///< The crash or hang came only after a whole, right game.
  // The text counts only where the game is right.
  Parts shown_parts{};
  Parts wrong_parts{};

  /// Whether anything but the format is wrong.
  bool is_failure() const { return verdict > Verdict::wrong_format; }
  /// A game is judged up to its ending.
  bool is_right_game() const { return !is_failure() || follows_the_ending; }
  /// What the game means for its case.
  Verdict for_its_case() const {
    return !is_right_game() ? verdict : wrong_parts.any() ? Verdict::wrong_format : Verdict::pass;
  }
};

class Judge {
 public:
  /// With `strict`, any difference in the text is `wrong-format`.
  explicit Judge(bool strict, Dialect dialect = {}) : strict_(strict), dialect_(std::move(dialect)) {}

  bool is_strict() const { return strict_; }
  const Dialect& dialect() const { return dialect_; }
  void set_dialect(Dialect dialect) { dialect_ = std::move(dialect); }

  Judgement judge(const reference::Session& game, const Outcome& outcome) const;
  /// The play alone, up to its ending. Of `outcome`, only how the run ended is used.
  Judgement judge_play(const reference::Session& game, const Turns& turns, const Outcome& outcome) const;

  Turns turns_of(const reference::Session& game, const Outcome& outcome) const;
  std::vector<ShownStep> steps_in(const reference::Session& game, const Turns& turns) const;

 private:
  bool strict_;
  Dialect dialect_;
};

/// The verdict for a run that ended badly, whatever it printed; else `pass`.
Judgement judge_ending(const Outcome& outcome);

}  // namespace fourcheck

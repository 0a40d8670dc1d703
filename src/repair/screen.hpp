#pragma once

#include <limits>

#include "grading/arena.hpp"
#include "model/workshop.hpp"
#include "suite/suite.hpp"

namespace fourcheck::mend {

/// What a search is to put right.
enum class Aim { logic, text };

/// How a draft did in one game.
struct Progress {
  static constexpr int k_done = std::numeric_limits<int>::max();

  /// Lines taken before the fault. If the aim is the text, bytes that were printed rightly.
  int reached = 0;
  FindingKind fault = FindingKind::wording;

  bool is_done() const { return reached == k_done; }
  bool operator==(const Progress&) const = default;
};

/// The few hundred games that tell quickly whether a draft is worth grading.
class Screen {
 public:
  Screen(const Spec& spec, Judge judge, Aim aim, Deadline deadline)
      : spec_(spec), judge_(std::move(judge)), aim_(aim), deadline_(deadline) {}

  /// Plays it to its end, so that a draft must also go on rightly. Returns false if it was there already.
  bool add(const Strings& inputs);
  /// Up to `count` short games, from each of the suite's sets in turn.
  void add_sample(const Suite& suite, std::string_view language, std::size_t count);

  Aim aim() const { return aim_; }
  const Judge& judge() const { return judge_; }
  std::size_t size() const { return games_.size(); }
  std::size_t length_of(std::size_t game) const { return games_[game].transcript().inputs.size(); }

  /// These play the draft that `workshop` has loaded.
  Outcome outcome_of(Workshop& workshop, std::size_t game) const {
    return outcome_of(workshop, games_[game]);
  }
  Progress play(Workshop& workshop, std::size_t game) const;
  Trial try_game(Workshop& workshop, const Strings& inputs) const;

 private:
  Outcome outcome_of(Workshop& workshop, const reference::Session& game) const;

  const Spec& spec_;
  Judge judge_;
  Aim aim_;
  Deadline deadline_;
  std::vector<reference::Session> games_;
};

}  // namespace fourcheck::mend

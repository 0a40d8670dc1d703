#pragma once

#include "grading/play_suite.hpp"

namespace fourcheck {

/// A suite that was played at a speed that fresh processes agree with.
struct ConfirmedPlay {
  SuiteResult played;
  std::vector<Mistake> mistakes;  ///< They point into `played`.
  bool is_erratic = false;        ///< Two fresh processes played one game differently.

  ConfirmedPlay() = default;
  ConfirmedPlay(ConfirmedPlay&&) = default;
  ConfirmedPlay& operator=(ConfirmedPlay&&) = default;
};

/// Plays the suite, checks it in fresh processes, and plays it again the next slower way until they agree.
/// Whatever failed in any fresh process on the way is among the failures. Ends by `deadline`.
ConfirmedPlay play_until_confirmed(Examiner& examiner, const Suite& suite, Deadline deadline);

}  // namespace fourcheck

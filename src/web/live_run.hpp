#pragma once

#include "lab/spec.hpp"
#include "model/platform.hpp"

namespace fourcheck::web {

/// A program that a student types to. It is run again from its start for each line.
struct LiveRun {
  Strings screen;  ///< What it printed and what was typed, in turns, made `visible`.
  bool is_waiting = false;
  std::string ending{};  ///< In a sentence, if it is not waiting.
  std::string errors{};  ///< Its stderr.
  std::string remark{};  ///< On a line that the reference passed over.
  std::string viewer{};  ///< HTML of its game beside the reference's, once there is something to compare.
};

/// A last line of `k_end_of_input` stands for Ctrl-D.
LiveRun run_live(const Platform& platform, const Built& program, const Spec& spec, const Strings& arguments,
                 Strings lines);

}  // namespace fourcheck::web

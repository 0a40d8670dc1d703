#pragma once

#include <stdexcept>
#include <string>

namespace fourcheck {

enum ExitStatus : int {
  k_exit_done = 0,
  k_exit_fell_short = 1,
  k_exit_bad_input = 2,
  k_exit_grader_fault = 3
};

/// Bad usage, or a bad spec, case or input file. The message names the file, the place and the cause.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// fourcheck could not do its job. Never the student's fault; the message says how to fix it.
struct GraderError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws a GraderError that reads "<what>: <the text of errno>".
[[noreturn]] void throw_system_error(const std::string& what);

}  // namespace fourcheck

#pragma once

#include "run/program.hpp"

namespace fourcheck {

// See `Built`, whose methods these are.
Outcome run_fresh(const Program& program, Task task, const Job& job);
std::unique_ptr<Runner> make_runner(const Program& program, Task task, Pace& pace);

}  // namespace fourcheck

#pragma once

#include "solver/prover.hpp"

namespace fourcheck {

/// Threads for the solver, one for each worker.
Crew crew_of(int workers);
/// The same for the cores that this process may use.
Crew crew_of_this_machine();

}  // namespace fourcheck

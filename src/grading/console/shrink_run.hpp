#pragma once

#include <functional>

#include "grading/console/conversation.hpp"

namespace fourcheck::console {

/// The turn at which a run shows the mistake, if it does.
using ShowsMistake = std::function<std::optional<std::size_t>(const Run&)>;

/// A simpler run that shows the mistake which `run` shows at `turn`. Each candidate goes to the solution
/// first, so the result is a run of the lab. It tries at most `tries`, and stops at `deadline`.
Run shrink_run(const Conversation& conversation, Run run, std::size_t turn, const ShowsMistake& shows,
               int tries, Deadline deadline);

}  // namespace fourcheck::console

#include "replay/crew.hpp"

#include <algorithm>

#include "os/parallel.hpp"
#include "sandbox/process.hpp"

namespace fourcheck {

Crew crew_of(int workers) {
  return {workers, [workers](const std::function<void(int)>& work) {
            parallel_for(workers, workers, [&](std::size_t item, int) { work(static_cast<int>(item)); });
          }};
}

Crew crew_of_this_machine() {
  // A game must not take over a server that a whole class shares.
  constexpr int k_most_workers = 4;
  return crew_of(std::min(available_cores(), k_most_workers));
}

}  // namespace fourcheck

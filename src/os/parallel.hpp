#pragma once

#include <cstddef>
#include <functional>

namespace fourcheck {

/// Calls `work(item, worker)` for each item below `count`, taken in order by up to `workers` threads.
/// After an exception no new item starts, and the first one is thrown again here.
void parallel_for(std::size_t count, int workers, const std::function<void(std::size_t, int)>& work);

}  // namespace fourcheck

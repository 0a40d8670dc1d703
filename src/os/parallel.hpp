#pragma once

#include <cstddef>
#include <functional>

namespace fourcheck {

/// Calls `work(item, worker)` for each item below `count`, taken in order by up to `workers` threads.
/// After an exception no new item starts, and the first one is thrown again here. Workers that are left
/// over are shared out among the threads, and a call inside `work` uses only its thread's share.
void parallel_for(std::size_t count, int workers, const std::function<void(std::size_t, int)>& work);

/// How many of `workers` a `parallel_for` on this thread may use.
int share_of(int workers);

}  // namespace fourcheck

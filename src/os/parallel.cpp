#include "os/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <climits>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace fourcheck {
namespace {

thread_local int own_share = INT_MAX;

}  // namespace

int share_of(int workers) {
  return std::min(workers, own_share);
}

void parallel_for(std::size_t count, int workers, const std::function<void(std::size_t, int)>& work) {
  const int share = share_of(workers);
  const int used = static_cast<int>(std::min<std::size_t>(count, share));
  if (used == 0) return;
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto take_items = [&](int worker) {
    const int outer_share = std::exchange(own_share, (share + worker) / used);
    try {
      for (std::size_t item = next++; item < count; item = next++) work(item, worker);
    } catch (...) {
      next = count;
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
    own_share = outer_share;
  };
  {
    std::vector<std::jthread> threads;
    for (int worker = 1; worker < used; ++worker) threads.emplace_back(take_items, worker);
    take_items(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace fourcheck

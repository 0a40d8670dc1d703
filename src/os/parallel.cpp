#include "os/parallel.hpp"

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace fourcheck {

void parallel_for(std::size_t count, int workers, const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto take_items = [&](int worker) {
    try {
      for (std::size_t item = next++; item < count; item = next++) work(item, worker);
    } catch (...) {
      next = count;
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (int worker = 1; worker < workers && static_cast<std::size_t>(worker) < count; ++worker) {
      threads.emplace_back(take_items, worker);
    }
    take_items(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace fourcheck

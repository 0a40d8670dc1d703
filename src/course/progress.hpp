#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace fourcheck {

/// Progress on stderr: a bar on a terminal, and in a log a line for each tenth, if there is time to read it.
class Progress {
 public:
  Progress(std::string verb, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Safe to call from several threads at once.
  void advance(std::size_t count = 1);

 private:
  using Clock = std::chrono::steady_clock;

  void draw();
  std::string time_left() const;

  std::string verb_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::size_t tenths_logged_ = 0;
  bool redraws_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_ = start_;
  std::mutex mutex_;
};

}  // namespace fourcheck

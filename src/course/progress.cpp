#include "course/progress.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "os/terminal.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_bar_width = 20;
constexpr std::chrono::milliseconds k_between_redraws{100};
constexpr std::chrono::seconds k_between_log_lines{2};
constexpr const char* k_clear_line = "\r\x1b[K";

bool can_redraw() {
  const char* term = std::getenv("TERM");
  return is_terminal(stderr) && (term == nullptr || term != std::string("dumb"));
}

}  // namespace

Progress::Progress(std::string verb, std::size_t total)
    : verb_(std::move(verb)), total_(total), redraws_(total > 0 && can_redraw()) {
  if (redraws_) draw();
}

Progress::~Progress() {
  if (redraws_) tell("{}", k_clear_line);
}

void Progress::advance(std::size_t count) {
  const std::lock_guard lock(mutex_);
  done_ = std::min(done_ + count, total_);
  const Clock::duration quiet_for = Clock::now() - drawn_;
  if (redraws_) {
    if (quiet_for >= k_between_redraws || done_ == total_) draw();
  } else if (done_ < total_ && 10 * done_ / total_ > tenths_logged_ && quiet_for >= k_between_log_lines) {
    tenths_logged_ = 10 * done_ / total_;
    drawn_ = Clock::now();
    tell("{} {}/{}{}\n", verb_, done_, total_, time_left());
  }
}

void Progress::draw() {
  const std::size_t filled = k_bar_width * done_ / total_;
  drawn_ = Clock::now();
  tell("{}{} [{}{}] {}/{}{}", k_clear_line, verb_, std::string(filled, '#'),
       std::string(k_bar_width - filled, '-'), done_, total_, time_left());
}

std::string Progress::time_left() const {
  if (done_ == 0 || done_ == total_) return "";
  const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
  const double left = elapsed * static_cast<double>(total_ - done_) / static_cast<double>(done_);
  return left < 90 ? fmt::format(", {:.0f} s left", left + 0.5) : fmt::format(", {:.0f} min left", left / 60);
}

}  // namespace fourcheck

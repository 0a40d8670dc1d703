#include "run/host.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

#include <chrono>

#include "sandbox/messages.hpp"

namespace fourcheck {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double k_greeting_seconds = 60;
constexpr std::chrono::milliseconds k_tick(20);

/// Leaves out the time that a host is paused or waits for a processor, so that load decides nothing. Most
/// replies come before its first look.
class Stopwatch {
 public:
  explicit Stopwatch(const Process& host) : host_(host) {}

  bool is_past(double seconds) {
    const Clock::time_point now = Clock::now();
    if (now - last_look_ < k_tick) return false;
    last_look_ = now;
    const Census census = host_.census();
    cpu_at_first_ = std::min(cpu_at_first_, census.cpu_seconds);
    if (!census.is_working && !census.is_paused) asleep_ += k_tick;
    return census.cpu_seconds - cpu_at_first_ + asleep_.count() > seconds ||
           std::chrono::duration<double>(now - started_).count() > k_starvation_factor * seconds;
  }

 private:
  const Process& host_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point last_look_ = started_;
  double cpu_at_first_ = std::numeric_limits<double>::max();
  std::chrono::duration<double> asleep_{};
};

Limits host_limits(const Limits& job_limits) {
  return {.memory_bytes = job_limits.memory_bytes, .scratch_bytes = job_limits.scratch_bytes};
}

}  // namespace

Host::Host(const Program& program, Task task, Speed speed, const Job& first_job)
    : prepared_(program, task, speed, host_limits(first_job.limits)) {
  auto [ours, theirs] = socket_pair(SOCK_STREAM);
  socket_ = std::move(ours);
  const Descriptor errors(::open("/dev/null", O_WRONLY | O_CLOEXEC));
  process_.emplace(prepared_.launch(), std::array{theirs.get(), theirs.get(), errors.get()});
  theirs.close();
  const std::optional<Outcome> greeting = await_reply(k_greeting_seconds, first_job.deadline);
  first_job.deadline.throw_if_passed();
  willing_ = greeting && !greeting->unsure;
}

std::size_t Host::run(std::span<const Job> jobs, std::vector<Outcome>& outcomes) {
  const std::span<const Job> batch = first_batch(jobs);
  for (const Job& job : batch) unsent_ += encode_request(job);
  for (const Job& job : batch) {
    std::optional<Outcome> reply = await_reply(seconds_in_host(job), job.deadline);
    if (!reply || !is_sound(*reply, job)) break;
    outcomes.push_back(std::move(*reply));
  }
  return batch.size();
}

std::optional<Outcome> Host::await_reply(double seconds, Deadline deadline) {
  Stopwatch stopwatch(*process_);
  std::array<char, 64 * k_kilobyte> buffer;
  for (;;) {
    if (std::optional<Outcome> reply = replies_.next()) return reply;
    if (replies_.is_broken() || deadline.has_passed() || stopwatch.is_past(seconds)) return std::nullopt;
    pollfd event{socket_.get(), static_cast<short>(unsent_.empty() ? POLLIN : POLLIN | POLLOUT), 0};
    ::poll(&event, 1, k_tick.count());
    if ((event.revents & POLLOUT) != 0) {
      const ssize_t sent = ::send(socket_.get(), unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
      unsent_.erase(0, std::max<ssize_t>(sent, 0));
    }
    if ((event.revents & ~POLLOUT) != 0) {
      const ssize_t received = ::recv(socket_.get(), buffer.data(), buffer.size(), MSG_DONTWAIT);
      died_ = received <= 0;
      if (died_) return std::nullopt;
      replies_.feed({buffer.data(), static_cast<std::size_t>(received)});
    }
  }
}

}  // namespace fourcheck

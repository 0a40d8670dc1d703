#include "run/host.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

#include <chrono>

#include "run/call_sequence.hpp"
#include "sandbox/messages.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t k_header_size = 8;
constexpr std::size_t k_most_jobs_in_batch = 256;
constexpr std::size_t k_most_output_in_batch = 64 * k_megabyte;
constexpr std::size_t k_arguments_limit = 16 * k_kilobyte;  // Also in native/runtime.c.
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

void append_number(std::string& bytes, std::size_t number) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift & 0xFF);
}

std::size_t number_at(std::string_view bytes) {
  std::size_t number = 0;
  for (int i = 3; i >= 0; --i) number = number << 8 | static_cast<unsigned char>(bytes[i]);
  return number;
}

Limits host_limits(const Limits& job_limits) {
  return {.memory_bytes = job_limits.memory_bytes, .scratch_bytes = job_limits.scratch_bytes};
}

}  // namespace

std::string input_of(const Job& job) {
  return job.calls.calls.empty() ? job.input : encode_calls(job.calls);
}

const Strings& arguments_of(const Job& job) {
  std::size_t size = 0;
  for (const std::string& argument : job.arguments) {
    if (has(argument, '\0')) throw InputError("the argument " + quote(argument) + " holds a NUL character");
    size += argument.size() + 1;
  }
  if (size > k_arguments_limit) throw InputError("a program's arguments may have 16 KB in all");
  return job.arguments;
}

std::string encode_request(const Job& job) {
  const std::string input = input_of(job);
  std::string arguments;
  for (const std::string& argument : arguments_of(job)) (arguments += argument) += '\0';
  std::string bytes;
  append_number(bytes, input.size());
  append_number(bytes, std::min(job.limits.output_bytes, k_reply_output_limit - 1));
  append_number(bytes, static_cast<std::size_t>(static_cast<double>(job.limits.memory_bytes) * k_safe_share) /
                           k_kilobyte);
  append_number(bytes, arguments.size());
  return bytes + input + arguments;
}

void ReplyReader::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(consumed_, 0));
  buffer_ += bytes;
}

std::optional<Outcome> ReplyReader::next() {
  const std::string_view bytes = std::string_view(buffer_).substr(consumed_);
  if (bytes.size() < k_header_size) return std::nullopt;
  const std::size_t output_size = number_at(bytes);
  const std::size_t errors_size = number_at(bytes.substr(4));
  broken_ = output_size > k_reply_output_limit || errors_size > k_reply_notes_limit;
  if (broken_ || bytes.size() < k_header_size + output_size + errors_size) return std::nullopt;
  consumed_ += k_header_size + output_size + errors_size;
  return read_outcome(std::string(bytes.substr(k_header_size, output_size)),
                      bytes.substr(k_header_size + output_size, errors_size));
}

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
  std::size_t count = 0;
  for (std::size_t room = 0;
       count < std::min(jobs.size(), k_most_jobs_in_batch) && room < k_most_output_in_batch; ++count) {
    unsent_ += encode_request(jobs[count]);
    room += jobs[count].limits.output_bytes;
  }
  for (const Job& job : jobs.first(count)) {
    const double seconds = k_safe_share * std::min(job.limits.cpu_seconds, job.limits.wall_seconds);
    std::optional<Outcome> reply = await_reply(seconds, job.deadline);
    if (!reply || reply->unsure || reply->output.size() > job.limits.output_bytes) break;
    outcomes.push_back(std::move(*reply));
  }
  return count;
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

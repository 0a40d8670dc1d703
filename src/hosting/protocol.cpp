#include "hosting/protocol.hpp"

#include <utility>

#include "hosting/call_sequence.hpp"
#include "hosting/notes.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_header_size = 2 * k_number_size;
constexpr std::size_t k_most_jobs_in_batch = 256;
constexpr std::size_t k_most_output_in_batch = 64 * k_megabyte;
constexpr std::size_t k_arguments_limit = 16 * k_kilobyte;  // Also in run/native/runtime.c.

}  // namespace

void append_number(std::string& bytes, std::size_t number) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift & 0xFF);
}

std::size_t number_at(std::string_view bytes) {
  std::size_t number = 0;
  for (int i = 3; i >= 0; --i) number = number << 8 | static_cast<unsigned char>(bytes[i]);
  return number;
}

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

std::span<const Job> first_batch(std::span<const Job> jobs) {
  std::size_t count = 0;
  for (std::size_t room = 0;
       count < std::min(jobs.size(), k_most_jobs_in_batch) && room < k_most_output_in_batch; ++count)
    room += jobs[count].limits.output_bytes;
  return jobs.first(count);
}

double seconds_in_host(const Job& job) {
  return k_safe_share * std::min(job.limits.cpu_seconds, job.limits.wall_seconds);
}

bool is_sound(const Outcome& reply, const Job& job) {
  return !reply.unsure && reply.output.size() <= job.limits.output_bytes;
}

void ReplyReader::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(consumed_, 0));
  buffer_ += bytes;
}

std::optional<Outcome> ReplyReader::next() {
  const std::string_view bytes = std::string_view(buffer_).substr(consumed_);
  if (bytes.size() < k_header_size) return std::nullopt;
  const std::size_t output_size = number_at(bytes);
  const std::size_t errors_size = number_at(bytes.substr(k_number_size));
  broken_ = output_size > k_reply_output_limit || errors_size > k_reply_notes_limit;
  if (broken_ || bytes.size() < k_header_size + output_size + errors_size) return std::nullopt;
  consumed_ += k_header_size + output_size + errors_size;
  return read_outcome(std::string(bytes.substr(k_header_size, output_size)),
                      bytes.substr(k_header_size + output_size, errors_size));
}

}  // namespace fourcheck

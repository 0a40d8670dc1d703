#pragma once

#include "model/runner.hpp"
#include "util/text.hpp"

// The host protocol, over the host's stdin and stdout. Numbers are 32 bits, little-endian.
//
//     request:  input size, output limit in bytes, memory limit in KB, arguments size, the input,
//               the program's arguments with a NUL after each
//     reply:    output size, errors size, the output, the errors with the helper's notes among them
//
// A host first sends an empty reply as its greeting, with the note `unsure` if it will not take this
// program. Requests hold only what the student would type, never what is expected.
namespace fourcheck {

/// The most that a reply may hold beside the output.
inline constexpr std::size_t k_reply_notes_limit = 2 * k_megabyte;
inline constexpr std::size_t k_reply_output_limit = 16 * k_megabyte;
/// A host's game may use this share of a limit. Closer than that, only a fresh process can tell.
inline constexpr double k_safe_share = 0.5;

inline constexpr std::size_t k_number_size = 4;
void append_number(std::string& bytes, std::size_t number);
std::size_t number_at(std::string_view bytes);

/// What the program is to read: the typed lines, or the calls for its helper to make.
std::string input_of(const Job& job);
/// Throws InputError if no command line can hold them.
const Strings& arguments_of(const Job& job);
std::string encode_request(const Job& job);
/// The first of `jobs`, as many as a host is sent at once.
std::span<const Job> first_batch(std::span<const Job> jobs);
/// The time that a host has for a job.
double seconds_in_host(const Job& job);
/// Whether a host's reply can stand for a fresh run of its job.
bool is_sound(const Outcome& reply, const Job& job);

/// Cuts replies out of a stream of untrusted bytes.
class ReplyReader {
 public:
  void feed(std::string_view bytes);
  /// The next whole reply, if it has arrived.
  std::optional<Outcome> next();
  /// The stream claims a reply too large to be one.
  bool is_broken() const { return broken_; }

 private:
  std::string buffer_;
  std::size_t consumed_ = 0;
  bool broken_ = false;
};

}  // namespace fourcheck

#pragma once

#include <optional>
#include <span>

#include "run/runner.hpp"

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

/// What the program is to read: the typed lines, or the calls for its helper to make.
std::string input_of(const Job& job);
/// Throws InputError if no command line can hold them.
const Strings& arguments_of(const Job& job);
std::string encode_request(const Job& job);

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

/// A warm, sandboxed process that runs one submission's jobs.
class Host {
 public:
  /// Starts the host and waits for its greeting. Throws OutOfTime.
  Host(const Program& program, Task task, Speed speed, const Job& first_job);

  bool is_willing() const { return willing_; }
  bool has_died() const { return died_; }
  bool scratch_is_changed() const { return prepared_.scratch_is_changed(); }

  /// Sends as many of `jobs` as make a batch, and returns how many. `outcomes` gets one for each, up to
  /// the first that the host is slow on, dies on or is unsure of; such a host is of no further use.
  std::size_t run(std::span<const Job> jobs, std::vector<Outcome>& outcomes);

 private:
  /// Only time that the host spends computing or sleeping counts against `seconds`.
  std::optional<Outcome> await_reply(double seconds, Deadline deadline);

  PreparedLaunch prepared_;
  Descriptor socket_;
  std::optional<Process> process_;
  ReplyReader replies_;
  std::string unsent_;
  bool willing_ = false;
  bool died_ = false;
};

}  // namespace fourcheck

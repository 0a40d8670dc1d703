#include "replay/live_program.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <chrono>
#include <cstring>

#include "os/signals.hpp"
#include "os/terminal.hpp"
#include "sandbox/pseudo_terminal.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using Clock = std::chrono::steady_clock;

/// No event tells that a program has read its input, so that is looked for this often.
constexpr int k_tick_ms = 5;
/// A person's game can be much longer than the short one that a lab's limits are for.
constexpr double k_limit_factor = 5;
constexpr double k_seconds_a_day = 24 * 60 * 60;

/// Shows what a program prints as plain text, and keeps back the notes that its runtime has for fourcheck.
class Relay {
 public:
  void show(std::string_view bytes) {
    pending_ += bytes;
    std::size_t note = pending_.find(k_note_marker);
    for (; note != std::string::npos; note = pending_.find(k_note_marker)) {
      const std::size_t end = pending_.find('\n', note);
      if (end == std::string::npos) break;
      notes_ += pending_.substr(note, end + 1 - note);
      pending_.erase(note, end + 1 - note);
    }
    send(std::min(note, complete_length()));
  }

  /// Makes way for a message of fourcheck's own.
  void end_line() {
    send(pending_.size());
    if (std::exchange(is_mid_line_, false)) tell("\n");
  }

  const std::string& notes() const { return notes_; }

 private:
  /// A read may stop in the middle of a character, or of a note's marker.
  std::size_t complete_length() const {
    const std::size_t marker = pending_.rfind(k_note_marker[0]);
    if (marker != std::string::npos && k_note_marker.starts_with(pending_.substr(marker))) return marker;
    for (std::size_t back = 1; back <= std::min<std::size_t>(3, pending_.size()); ++back) {
      const std::size_t at = pending_.size() - back;
      if ((pending_[at] & 0xC0) == 0xC0) return is_valid_utf8(pending_.substr(at)) ? pending_.size() : at;
    }
    return pending_.size();
  }

  void send(std::size_t length) {
    if (length == 0) return;
    write_output("-", visible(pending_.substr(0, length)));
    is_mid_line_ = pending_[length - 1] != '\n';
    pending_.erase(0, length);
  }

  std::string pending_;
  std::string notes_;
  bool is_mid_line_ = false;
};

Limits limits_for(const Spec& spec) {
  return {.cpu_seconds = k_limit_factor * spec.limits.cpu_seconds,
          .wall_seconds = k_seconds_a_day,
          .memory_bytes = spec.limits.memory_mb * k_megabyte};
}

/// Lines go to the program one at a time, so that it is known which of them it read.
class LiveProgram {
 public:
  LiveProgram(const Program& program, const Spec& spec, Recorder& recorder)
      : spec_(spec),
        recorder_(recorder),
        session_(spec.lab),
        prepared_(program, Task::play, Speed::fresh, limits_for(spec)),
        process_(launch_with_arguments(),
                 {terminal_.program_end(), terminal_.program_end(), terminal_.program_end()}) {}

  Strings play() {
    const std::string remark = converse();
    relay_.end_line();
    if (!remark.empty()) tell("{}\n", remark);
    return session_.transcript().inputs;
  }

 private:
  /// Waits for the first line, in a lab where that is the command line.
  Launch launch_with_arguments() {
    Launch launch = prepared_.launch();
    if (session_.stage() != reference::Stage::arguments) return launch;
    ask_for_arguments(session_);
    std::optional<std::string> line;
    while (!(line = typed_.take()) && !typed_.ended()) typed_.read_some();
    type_checked(session_, recordable_line(line.value_or("")), "stdin");
    recorder_.save(session_.transcript().inputs);
    ++lines_read_;
    for (const std::string& argument : session_.transcript().arguments()) launch.command.push_back(argument);
    return launch;
  }

  /// Returns what a person should be told of how the program ended.
  std::string converse() {
    SignalPipe signals({SIGINT});
    while (signals.take() == 0) {
      if (!is_waiting_) type_next();
      std::array<pollfd, 4> events{{{process_.exit_descriptor(), POLLIN, 0},
                                    {is_waiting_ ? -1 : STDIN_FILENO, POLLIN, 0},
                                    {terminal_.output_descriptor(), POLLIN, 0},
                                    {signals.descriptor(), POLLIN, 0}}};
      ::poll(events.data(), events.size(), is_waiting_ ? k_tick_ms : -1);
      const std::string output = terminal_.read_output();
      // Before the output is shown, so that all that a person has seen is already saved.
      if (is_waiting_ && !terminal_.has_unread_input()) note_line_read();
      relay_.show(output);
      printed_this_turn_ += output.size();

      if (printed_this_turn_ > most_output_a_turn())
        return "The program was stopped: it would not stop printing.";
      if (events[0].revents != 0 && output.empty()) return describe(process_.wait());
      if (ends_of_input_read_ > 1) return "";
      if (is_waiting_ && output.empty() && Clock::now() > patience_ends_)
        return "The program was stopped: it no longer reads its input.";
      if (events[1].revents != 0) typed_.read_some();
    }
    return "";
  }

  void type_next() {
    line_ = typed_.take();
    if (line_) {
      line_ = recordable_line(*line_);
      terminal_.type_line(*line_);
    } else if (typed_.ended()) {
      terminal_.type_end_of_input();
    } else {
      return;
    }
    is_waiting_ = true;
    patience_ends_ = Clock::now() + std::chrono::milliseconds(
                                        static_cast<long>(1000 * k_limit_factor * spec_.limits.wall_seconds));
  }

  void note_line_read() {
    is_waiting_ = false;
    if (!line_) {
      ++ends_of_input_read_;
      return;
    }
    printed_this_turn_ = 0;
    ++lines_read_;
    const bool is_taken = session_.can_take(*line_);
    session_.type(*line_);
    recorder_.save(session_.transcript().inputs);
    if (is_taken) return;
    if (session_.is_over() && std::exchange(told_of_the_end_, true)) return;
    tell("[Input line {} is no part of the lab's game: {}.]\n", lines_read_, session_.explain(*line_));
  }

  std::size_t most_output_a_turn() const {
    constexpr std::size_t k_bytes_a_cell = 20;
    return spec_.limits.output_kb * k_kilobyte + k_bytes_a_cell * session_.board().size().cells();
  }

  std::string describe(Exit exit) const {
    // No lab says what a program should do when its input ends early.
    if (ends_of_input_read_ > 0) return "";
    if (exit.breach == Breach::cpu) return "The program was stopped: it used too much processor time.";
    if (exit.breach == Breach::memory) return "The program was stopped: it used too much memory.";
    if (exit.breach != Breach::none) return "The program was stopped: it passed a limit of the sandbox.";
    if (const auto fault = read_outcome("", relay_.notes()).fault) {
      const std::string place =
          fault->file.empty() ? "" : fmt::format(" at {}:{}", visible_line(fault->file), fault->line);
      return fmt::format("The program crashed{}: {}", place, fault->message);
    }
    return exit.signal == 0 ? "" : fmt::format("The program crashed: {}.", ::strsignal(exit.signal));
  }

  const Spec& spec_;
  Recorder& recorder_;
  reference::Session session_;
  TypedLines typed_;
  int lines_read_ = 0;
  PreparedLaunch prepared_;
  PseudoTerminal terminal_;
  Process process_;
  Relay relay_;

  bool is_waiting_ = false;          ///< For the program to read `line_`.
  std::optional<std::string> line_;  ///< Nothing stands for the end of input.
  Clock::time_point patience_ends_;
  std::size_t printed_this_turn_ = 0;
  int ends_of_input_read_ = 0;
  bool told_of_the_end_ = false;
};

}  // namespace

Strings play_program(const Program& program, const Spec& spec, Recorder& recorder) {
  return LiveProgram(program, spec, recorder).play();
}

}  // namespace fourcheck

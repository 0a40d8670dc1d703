#pragma once

#include <map>

#include "model/platform.hpp"

namespace fourcheck::learn {

/// What a program did after the last line that it took.
enum class Fate { asks, ends, crashes, runs_away };

/// One run, cut where the program read.
struct Talk {
  Strings arguments;
  Strings typed;  ///< The lines that it took.
  Strings said;   ///< What it printed before each of those, and after the last.
  Fate fate = Fate::ends;
  std::string trouble{};  ///< For a crash or a limit: words that follow "it", safe to show.

  bool asks() const { return fate == Fate::asks; }
  bool failed() const { return fate == Fate::crashes || fate == Fate::runs_away; }
  /// All that it printed after taking so many lines.
  std::string since(std::size_t lines) const;
};

/// `lines`, and one more.
Strings followed_by(Strings lines, const std::string& line);
/// "after the input '3', '4'", or "at the start".
std::string after_input(const Strings& lines);

/// Talks to a program by running it again with more lines. Each function throws OutOfTime at the deadline, or
/// once the program has hung too often.
class Conversation {
 public:
  enum class Hears { every_byte, what_a_screen_shows };

  /// `program` must outlive it.
  Conversation(const Built& program, Deadline deadline, Hears hears = Hears::every_byte);

  /// The result lasts as long as this object.
  const Talk& say(const Strings& lines, const Strings& arguments = {});
  /// Whether new processes print the same.
  bool repeats(const Talk& first);
  Job job() const;
  bool has_dropped_codes() const { return has_dropped_codes_; }
  /// Starts the time and the count of hangs afresh.
  void go_on_until(Deadline deadline) {
    deadline_ = deadline;
    hangs_ = 0;
  }

 private:
  Job job_for(const Strings& lines, const Strings& arguments) const;
  const Talk* longer_talk(const Strings& lines, const Strings& arguments) const;
  Talk cut(const Strings& lines, const Strings& arguments, const Outcome& outcome);

  const Built& program_;
  Deadline deadline_;
  Hears hears_;
  Pace pace_;
  std::unique_ptr<Runner> runner_;
  std::map<std::pair<Strings, Strings>, Talk> heard_;
  std::size_t bytes_heard_ = 0;
  int hangs_ = 0;
  bool has_dropped_codes_ = false;
  /// It reads all its input before it prints, and crashes where it needs more.
  bool reads_all_first_ = false;
};

}  // namespace fourcheck::learn

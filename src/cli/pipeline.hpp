#pragma once

#include "cli/command.hpp"
#include "report/test_results.hpp"

namespace fourcheck {

/// The part of `check` that speaks to a CI pipeline.
class Pipeline {
 public:
  void declare(Command& command);
  static bool is_on_github();

  /// Runs `action`, so that no text of a student's in an error message can act as a workflow command.
  static int guarded(const std::function<int()>& action);

  /// `others` are the other outputs' destinations. Throws InputError if two of all want stdout.
  void share_stdout_with(const Strings& others);
  /// Whether stdout carries a format for programs, and so nothing else.
  bool stdout_is_taken() const { return stdout_is_taken_; }

  /// Prints the report for people, which may quote the student's program.
  static void print(const std::string& text);
  /// As `write_output`, for text that may quote the student's program.
  static void write(const std::string& destination, const std::string& text);
  /// The same JSON values, spelt so that a log may show them.
  static std::string safe_json(const std::string& json);

  /// Writes JUnit, TAP and what GitHub reads. `path` is the submission's.
  void publish(const Report& report, const reference::Rules& rules, const std::string& path) const;
  int exit_status(const Report& report) const;

 private:
  std::string junit_;
  bool tap_ = false;
  std::optional<double> min_score_;
  bool stdout_is_taken_ = false;
};

}  // namespace fourcheck

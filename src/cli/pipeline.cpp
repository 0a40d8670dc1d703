#include "cli/pipeline.hpp"

#include <fmt/format.h>

#include <fstream>

#include "os/files.hpp"
#include "os/terminal.hpp"
#include "reference/dialogue.hpp"
#include "report/github.hpp"
#include "report/junit.hpp"
#include "report/tap.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// A summary that cannot be written is no reason to lose the grade.
void append_to_file_named_by(const char* name, const std::string& text) {
  const std::string path = variable(name);
  if (path.empty()) return;
  std::ofstream file(path, std::ios::app | std::ios::binary);
  file << text;
  file.close();
  if (!file) tell("fourcheck: warning: cannot write to {} ({})\n", quote(path), name);
}

/// Empty for a file inside an archive or outside the checkout.
std::string repository_path(const fs::path& submission, const std::string& file) {
  std::error_code error;
  const fs::path path = (fs::is_directory(submission, error) ? submission : submission.parent_path()) / file;
  if (!fs::is_regular_file(path, error)) return "";
  const std::string workspace = variable("GITHUB_WORKSPACE");
  const fs::path relative = fs::relative(path, workspace.empty() ? "." : workspace, error);
  return relative.empty() || *relative.begin() == ".." ? "" : relative.string();
}

/// Each line of an error gets a prefix, which stops "::" and not "##[".
std::string defused(const std::exception& error) {
  return reference::fill_in(error.what(), "#[", "#\\[");
}

}  // namespace

bool Pipeline::is_on_github() {
  return variable("GITHUB_ACTIONS") == "true";
}

void Pipeline::declare(Command& command) {
  command.text("--junit", "FILE|-", junit_, "Write the cases as JUnit XML");
  command.flag("--tap", tap_, "Print the cases as TAP version 13, in place of the report");
  command.number("--min-score", min_score_, 0, k_max_score,
                 "Exit with 0 at this score or above (default: all must pass)");
}

int Pipeline::guarded(const std::function<int()>& action) {
  if (!is_on_github()) return action();
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(defused(error));
  } catch (const std::exception& error) {
    throw GraderError(defused(error));
  }
}

void Pipeline::share_stdout_with(const Strings& others) {
  const auto claims = std::ranges::count(others, "-") + (junit_ == "-" ? 1 : 0) + (tap_ ? 1 : 0);
  if (claims > 1)
    throw InputError("only one format can go to stdout (--tap, or '-'); give the others a file");
  stdout_is_taken_ = claims == 1;
}

void Pipeline::print(const std::string& text) {
  fmt::print("{}", is_on_github() ? with_workflow_commands_stopped(text) : text);
}

void Pipeline::write(const std::string& destination, const std::string& text) {
  destination == "-" ? print(text) : write_output(destination, text);
}

std::string Pipeline::safe_json(const std::string& json) {
  return reference::fill_in(json, "#[", "#\\u005b");
}

void Pipeline::publish(const Report& report, const reference::Rules& rules, const std::string& path) const {
  if (tap_) fmt::print("{}", report_to_tap(report, rules, min_score_));
  if (!junit_.empty()) write_output(junit_, report_to_junit(report, rules));
  if (min_score_ && report.score && !stdout_is_taken_)
    fmt::print("The passing mark of {:g} is {}.\n", *min_score_,
               is_passing(report, min_score_) ? "reached" : "not reached");
  if (!is_on_github()) return;
  std::fflush(stdout);
  // The runner reads commands from both streams.
  tell_on(stdout_is_taken_ ? stderr : stdout, "{}",
          github_annotations(report, rules,
                             [&](const std::string& file) { return repository_path(path, file); }));
  append_to_file_named_by("GITHUB_STEP_SUMMARY", github_summary(report, rules, min_score_));
  append_to_file_named_by("GITHUB_OUTPUT", github_outputs(report));
}

int Pipeline::exit_status(const Report& report) const {
  return is_passing(report, min_score_) ? k_exit_done : k_exit_fell_short;
}

}  // namespace fourcheck

#pragma once

#include "grading/exercise.hpp"
#include "lms/submission.hpp"
#include "report/autograder_results.hpp"

// The core of every course platform's autograder. It is a folder with the lab, the result for work that was
// not graded, and grade.sh, which has fourcheck replace that result. A platform adds its layout around it.
namespace fourcheck {

struct Autograder;

/// Gradescope, or a service like it.
struct CoursePlatform {
  std::string name;  ///< As in commands.
  std::string title;
  const ResultFormat* results = nullptr;
  long long default_minutes = 0;
  long long most_minutes = 0;
  bool students_see_the_log = false;
  bool renames_the_handin = false;
  /// Writes the package, and returns what the instructor should do next. Throws InputError.
  std::string (*write)(const Autograder& autograder) = nullptr;
  /// Ways in which a lab may not suit the platform's defaults.
  Strings (*warnings)(const Autograder& autograder) = nullptr;
};

// Each is in the file NAME_package.cpp.
const CoursePlatform& gradescope_platform();
const CoursePlatform& prairielearn_platform();
const CoursePlatform& autolab_platform();
const CoursePlatform& classroom50_platform();

/// What an instructor asked for.
struct Autograder {
  const CoursePlatform& platform;
  const Exercise& exercise;
  std::string chosen_cases{};  ///< The value of --cases, if any.
  std::string out{};
  Strings flags{};        ///< For `fourcheck package autograde`.
  long long minutes = 0;  ///< The platform's time limit.
  long long jobs = 1;
  ResultOptions results{};
  bool leaves_out_hidden_cases = false;
  std::string image{};  ///< PrairieLearn's, if one was chosen.
};

/// The core, without fourcheck itself. Throws InputError for a bad lab.
Files core_files(const Autograder& autograder);
/// Adds fourcheck where grade.sh looks for it.
void add_fourcheck(Files& core);
/// What stands if fourcheck cannot start, is killed or runs out of time.
std::string results_of_no_run(const Autograder& autograder);

/// The most that one submission's tests may take, so that there is a result within the time limit.
double seconds_for_tests(long long minutes);

/// The platform's own warnings, and those that hold for all.
Strings autograder_warnings(const Autograder& autograder);
/// The most memory that grading one program may need.
int memory_needed_mb(const Spec& spec);
/// The Python packages that the lab's programs may import.
Strings python_packages(const Spec& spec);
/// The Debian packages with the tools for the lab's languages.
Strings tool_packages(const Spec& spec);

}  // namespace fourcheck

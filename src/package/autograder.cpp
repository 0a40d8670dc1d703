#include "package/autograder.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include "lab/languages.hpp"
#include "package/bundle.hpp"
#include "package/lab_copy.hpp"
#include "util/embedded.hpp"

namespace fourcheck {
namespace {

constexpr int k_own_memory_mb = 128;
/// A platform shows nothing at all of a run that reaches its limit, and its container needs time to start.
constexpr long long k_spare_seconds = 20;
constexpr long long k_seconds_to_report = 10;

long long seconds_until_stopped(long long minutes) {
  return minutes * 60 - k_spare_seconds;
}

}  // namespace

Files core_files(const Autograder& autograder) {
  const Exercise& exercise = autograder.exercise;
  Strings flags = autograder.flags;
  flags.insert(flags.end(),
               {"--platform", autograder.platform.name, "--lab", fmt::format("lab/{}", k_copied_spec)});
  if (exercise.options.cases_are_chosen && !exercise.spec.console)
    flags.insert(flags.end(), {"--cases", fmt::format("lab/{}", k_copied_chosen_cases)});

  Files files = {
      {"grade.sh", reference::fill_in(std::string(embedded_file("src/package/grade.sh")), "@SECONDS@",
                                      std::to_string(seconds_until_stopped(autograder.minutes)))},
      {"options", join(flags, "\n") + "\n"},
      {"not-graded", results_of_no_run(autograder)}};
  for (auto& [path, bytes] : autograder.leaves_out_hidden_cases ? copy_without_hidden_cases(exercise)
                                                                : copy_lab(exercise, autograder.chosen_cases))
    files["lab/" + path] = std::move(bytes);
  return files;
}

void add_fourcheck(Files& core) {
  for (auto& [path, bytes] : bundle_files()) core["fourcheck/" + path] = std::move(bytes);
}

std::string results_of_no_run(const Autograder& autograder) {
  return results_without_score("The autograder stopped before it had a result.", *autograder.platform.results,
                               autograder.results);
}

double seconds_for_tests(long long minutes) {
  return static_cast<double>(std::min(minutes * 45, seconds_until_stopped(minutes) - k_seconds_to_report));
}

Strings autograder_warnings(const Autograder& autograder) {
  const std::string& title = autograder.platform.title;
  Strings warnings = autograder.platform.warnings(autograder);
  if (!autograder.exercise.spec.late.due.empty())
    warnings.push_back(
        fmt::format("the spec's 'late' rule is not applied on {}; set the due dates there", title));
  if (utsname system{}; ::uname(&system) == 0 && std::string_view(system.machine) != "x86_64")
    warnings.push_back(
        fmt::format("the package holds a program for {}; make it on x86-64 for {}'s usual machines",
                    &system.machine[0], title));
  return warnings;
}

int memory_needed_mb(const Spec& spec) {
  int extra = 0;
  for (const LanguageSpec& language : spec.languages)
    extra = std::max(extra, language_info(language.language).extra_memory_mb);
  return spec.limits.memory_mb + extra + k_own_memory_mb;
}

Strings python_packages(const Spec& spec) {
  const LanguageSpec* python = spec.language("python");
  return python != nullptr ? python->packages.value_or(Strings{}) : Strings{};
}

Strings tool_packages(const Spec& spec) {
  Strings packages;
  for (const LanguageSpec& language : spec.languages)
    packages.push_back(language_info(language.language).package);
  return packages;
}

}  // namespace fourcheck

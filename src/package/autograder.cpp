#include "package/autograder.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include "lab/languages.hpp"
#include "lms/archive.hpp"
#include "package/bundle.hpp"
#include "package/lab_copy.hpp"
#include "report/gradescope.hpp"
#include "util/embedded.hpp"

namespace fourcheck {
namespace {

using reference::fill_in;

constexpr int k_gradescope_memory_mb = 768;
constexpr int k_own_memory_mb = 128;
/// Gradescope shows nothing at all of a run that reaches its limit.
constexpr long long k_spare_seconds = 20;

std::string setup_script(const Spec& spec) {
  Strings tools;
  for (const LanguageSpec& language : spec.languages) {
    const LanguageInfo& info = language_info(language.language);
    tools.push_back(info.tool + "=" + info.package);
  }
  return fill_in(std::string(embedded_file("src/package/setup.sh")), "@TOOLS@", join(tools, " "));
}

std::string run_script(const Strings& flags, long long minutes) {
  const std::string script(embedded_file("src/package/run_autograder.sh"));
  return fill_in(fill_in(script, "@OPTIONS@", join(flags, " ")), "@SECONDS@",
                 std::to_string(minutes * 60 - k_spare_seconds));
}

}  // namespace

std::string gradescope_zip(const Exercise& exercise, const std::string& chosen_cases, Strings flags,
                           long long minutes) {
  const Spec& spec = exercise.spec;
  const Files lab = copy_lab(exercise, chosen_cases);
  flags.insert(flags.end(), {"--lab", std::string("source/lab/") + k_copied_spec});
  if (!chosen_cases.empty() && !spec.console)
    flags.insert(flags.end(), {"--cases", std::string("source/lab/") + k_copied_chosen_cases});

  const Files bundle = bundle_files();
  ZipWriter zip;
  zip.add("setup.sh", setup_script(spec));
  zip.add("run_autograder", run_script(flags, minutes));
  zip.add("not-graded.json", gradescope_not_graded("The autograder stopped before it had a result."));
  for (const auto& [path, bytes] : lab) zip.add("lab/" + path, bytes);
  for (const auto& [path, bytes] : bundle) zip.add("fourcheck/" + path, bytes);
  return zip.finish();
}

Strings gradescope_warnings(const Spec& spec) {
  Strings warnings;
  int extra = 0;
  for (const LanguageSpec& language : spec.languages)
    extra = std::max(extra, language_info(language.language).extra_memory_mb);
  if (const int needed = spec.limits.memory_mb + extra + k_own_memory_mb; needed > k_gradescope_memory_mb) {
    warnings.push_back(
        fmt::format("with 'memory_mb: {}', grading may need {} MB; raise the container's {} MB in the "
                    "autograder's settings",
                    spec.limits.memory_mb, needed, k_gradescope_memory_mb));
  }
  if (const LanguageSpec* python = spec.language("python");
      python != nullptr && !python->packages.value_or(Strings{}).empty()) {
    warnings.push_back(fmt::format("setup.sh does not install {}; add a line to it that does",
                                   join_prose(python->packages.value(), "and")));
  }
  if (!spec.late.due.empty())
    warnings.emplace_back("the spec's 'late' rule is not applied on Gradescope; set the due dates there");
  if (utsname system{}; ::uname(&system) == 0 && std::string_view(system.machine) != "x86_64")
    warnings.push_back(fmt::format(
        "the zip holds a program for {}; make it on x86-64 for Gradescope's images", &system.machine[0]));
  return warnings;
}

}  // namespace fourcheck

#include <fmt/format.h>

#include "lab/languages.hpp"
#include "package/archives.hpp"
#include "package/autograder.hpp"
#include "report/gradescope.hpp"
#include "util/embedded.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_gradescope_memory_mb = 768;

std::string setup_script(const Spec& spec) {
  Strings tools;
  for (const LanguageSpec& language : spec.languages) {
    const LanguageInfo& info = language_info(language.language);
    tools.push_back(info.tool + "=" + info.package);
  }
  return reference::fill_in(std::string(embedded_file("src/package/setup.sh")), "@TOOLS@", join(tools, " "));
}

std::string write_for_gradescope(const Autograder& autograder) {
  const Spec& spec = autograder.exercise.spec;
  Files files = core_files(autograder);
  add_fourcheck(files);
  files["setup.sh"] = setup_script(spec);
  files["run_autograder"] = embedded_file("src/package/run_autograder.sh");
  const std::string zip = zip_of(files);
  write_output(autograder.out, zip);
  return fmt::format(
      "Wrote {} ({}), which grades {}.\nIn Gradescope, make a programming assignment with {:g} autograder "
      "points, and upload it under Configure Autograder.\n",
      visible_line(autograder.out, 500), size_in_words(zip.size()), spec.name, autograder.results.points);
}

Strings gradescope_warnings(const Autograder& autograder) {
  const Spec& spec = autograder.exercise.spec;
  Strings warnings;
  if (const int needed = memory_needed_mb(spec); needed > k_gradescope_memory_mb) {
    warnings.push_back(
        fmt::format("with 'memory_mb: {}', grading may need {} MB; raise the container's {} MB in the "
                    "autograder's settings",
                    spec.limits.memory_mb, needed, k_gradescope_memory_mb));
  }
  if (const Strings packages = python_packages(spec); !packages.empty()) {
    warnings.push_back(
        fmt::format("setup.sh does not install {}; add a line to it that does", join_prose(packages, "and")));
  }
  return warnings;
}

}  // namespace

const CoursePlatform& gradescope_platform() {
  static const CoursePlatform platform{.name = "gradescope",
                                       .title = "Gradescope",
                                       .results = &k_gradescope_results,
                                       .default_minutes = 10,
                                       .most_minutes = 40,
                                       .write = write_for_gradescope,
                                       .warnings = gradescope_warnings};
  return platform;
}

}  // namespace fourcheck

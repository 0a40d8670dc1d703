#include <fmt/format.h>

#include "package/archives.hpp"
#include "package/autograder.hpp"
#include "package/course_folder.hpp"
#include "report/autolab.hpp"
#include "util/embedded.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// It holds the result for a tar file that cannot be unpacked.
std::string makefile_for(const Autograder& autograder) {
  const std::string results = results_of_no_run(autograder);
  Strings lines;
  for (const std::string_view line : split_lines(results)) lines.push_back(fmt::format("'{}'", line));
  return reference::fill_in(std::string(embedded_file("src/package/autolab.mk")), "@NOT_GRADED@",
                            join(lines, " "));
}

/// Autolab warns students whose file has another ending than this.
std::string handin_name_for(const Spec& spec) {
  const bool has_one_name = spec.languages.size() == 1 && !spec.languages[0].files.empty();
  return has_one_name ? visible_line(spec.languages[0].files[0]) : "handin";
}

std::string write_for_autolab(const Autograder& autograder) {
  const Spec& spec = autograder.exercise.spec;
  const fs::path folder = folder_named(autograder.out);
  Files files = core_files(autograder);
  add_fourcheck(files);
  files["run.sh"] = embedded_file("src/package/autolab_run.sh");
  const std::string tar = tar_of(files, "fourcheck-autograder");
  write_output(folder / "autograde.tar", tar);
  write_output(folder / "autograde-Makefile", makefile_for(autograder));
  return fmt::format(
      "Wrote autograde-Makefile and autograde.tar ({}) in {}, which grade {}. In Autolab's assessment:\n"
      "1. Add a problem named \"{}\", worth {:g} points, and set the handin filename to {}.\n"
      "2. Add an autograder with both files, and a timeout of {} seconds.\n"
      "3. Choose an image with {}, on a host with Landlock (Linux 5.13 or later).\n"
      "   Autolab's sample image is too old. Hand in your own solution to try yours.\n",
      size_in_words(tar.size()), visible_line(autograder.out, 500), spec.name, autograder.results.problem,
      autograder.results.points, handin_name_for(spec), autograder.minutes * 60,
      join_prose(tool_packages(spec), "and"));
}

Strings autolab_warnings(const Autograder& autograder) {
  Strings warnings;
  if (const Strings packages = python_packages(autograder.exercise.spec); !packages.empty())
    warnings.push_back(fmt::format("the image also needs {} for Python", join_prose(packages, "and")));
  if (autograder.jobs > 1)
    warnings.emplace_back(
        "with --jobs, grading may need more than the 100 processes and threads that Autolab allows");
  return warnings;
}

}  // namespace

const CoursePlatform& autolab_platform() {
  static const CoursePlatform platform{.name = "autolab",
                                       .title = "Autolab",
                                       .results = &k_autolab_results,
                                       .default_minutes = 3,
                                       .most_minutes = 15,
                                       .students_see_the_log = true,
                                       .renames_the_handin = true,
                                       .write = write_for_autolab,
                                       .warnings = autolab_warnings};
  return platform;
}

}  // namespace fourcheck

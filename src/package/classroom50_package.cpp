#include <fmt/format.h>

#include "os/digest.hpp"
#include "package/archives.hpp"
#include "package/autograder.hpp"
#include "package/bundle.hpp"
#include "package/course_folder.hpp"
#include "report/classroom50.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// The runner refuses a compressed bundle over 10 MiB, and its compression is not quite ours.
constexpr std::size_t k_largest_classroom50_bundle = 9 * k_megabyte;
constexpr const char* k_program_zip = "fourcheck.zip";

void refuse_hidden_cases(const Exercise& exercise) {
  // A console lab's may be only in its answer key, and a written one may be in no group that is played.
  const auto hidden = std::max(std::ranges::count_if(exercise.suite.sets, &GameSet::hidden),
                               std::ranges::count_if(exercise.options.cases, &Case::hidden));
  if (hidden == 0) return;
  throw InputError(
      fmt::format("the lab '{}' has {}, and Classroom 50 publishes an autograder for anyone to read. Add "
                  "--without-hidden to score only the open cases there, and play all with 'fourcheck grade'",
                  exercise.spec.name, count_of(hidden, "hidden case")));
}

std::string autograder_script(const std::string& bundle, const std::string& digest) {
  using reference::fill_in;
  const std::string script(embedded_file("src/package/classroom50_autograder.py"));
  return fill_in(fill_in(fill_in(script, "@PROGRAM_BUNDLE@", bundle), "@PROGRAM_ZIP@", k_program_zip),
                 "@PROGRAM_SHA256@", digest);
}

std::string write_for_classroom50(const Autograder& autograder) {
  const Spec& spec = autograder.exercise.spec;
  const fs::path folder = folder_named(autograder.out);
  if (!autograder.leaves_out_hidden_cases) refuse_hidden_cases(autograder.exercise);
  Files files = core_files(autograder);
  if (const std::size_t size = zip_of(files).size(); size > k_largest_classroom50_bundle) {
    throw InputError(
        fmt::format("the lab '{}' takes {} compressed, which is too much for Classroom 50's limit of 10 MB; "
                    "provide smaller "
                    "files, or make fewer runs",
                    spec.name, size_in_words(size)));
  }
  // Named by its content, so that assignments share it and packaging one cannot break another.
  const std::string program = zip_of(bundle_files());
  const std::string digest = sha256(program);
  const std::string bundle = "fourcheck-" + digest.substr(0, 12);
  files["autograder.py"] = autograder_script(bundle, digest);
  write_core_folder(folder, std::move(files));
  write_output(folder.parent_path() / bundle / k_program_zip, program);
  write_output(folder.parent_path() / bundle / ".gitignore", "!*\n");
  return fmt::format(
      "Wrote {0}, which grades {1}, and beside it {2} ({3}), which holds fourcheck.\n"
      "1. Put both folders in CLASSROOM/autograders/ in your classroom50 repository. The first must have "
      "the\n"
      "   assignment's slug as its name.\n"
      "2. Commit and push them. Anyone can then read them.\n"
      "3. Wait for the Publish Pages workflow, then accept the assignment and submit your own solution.\n",
      visible_line(autograder.out, 500), spec.name, bundle, size_in_words(program.size()));
}

Strings classroom50_warnings(const Autograder& autograder) {
  const Spec& spec = autograder.exercise.spec;
  Strings warnings;
  if (const Strings packages = python_packages(spec); !packages.empty()) {
    warnings.push_back(
        fmt::format("the assignment's runtime must be a container that has {}", join_prose(packages, "and")));
  }
  if (spec.console) {
    warnings.emplace_back(
        "the public answer key has the right output of every run, which a program could copy; for final "
        "grades, "
        "run 'fourcheck grade' with another --seed");
  }
  return warnings;
}

}  // namespace

const CoursePlatform& classroom50_platform() {
  // The whole job has 15 minutes, in which it also sets up its tools and publishes the result.
  static const CoursePlatform platform{.name = "classroom50",
                                       .title = "Classroom 50",
                                       .results = &k_classroom50_results,
                                       .default_minutes = 10,
                                       .most_minutes = 12,
                                       .students_see_the_log = true,
                                       .write = write_for_classroom50,
                                       .warnings = classroom50_warnings};
  return platform;
}

}  // namespace fourcheck

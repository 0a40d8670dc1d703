#include "package/web_site.hpp"

#include <fmt/format.h>

#include "grading/grader.hpp"
#include "intake/solution_source.hpp"
#include "lab/console/console_spec.hpp"
#include "os/digest.hpp"
#include "package/archives.hpp"
#include "package/autograder.hpp"
#include "package/lab_copy.hpp"
#include "report/html.hpp"
#include "sandbox/process.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"
#include "web/dropped_files.hpp"
#include "web/site_lab.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_web_part_folder = "share/fourcheck/web";
constexpr std::size_t k_largest_web_file = 64 * k_megabyte;
constexpr double k_least_patience_seconds = 15;
constexpr double k_patience_in_limits = 4;

bool has_hidden_cases(const Exercise& exercise) {
  return std::ranges::any_of(exercise.suite.sets, &GameSet::hidden);
}

std::string check_options(const GradingOptions& options, const std::string& built_in_name) {
  return fmt::format(
      "--lab {}{}{}", built_in_name.empty() ? std::string("lab/") + k_copied_spec : built_in_name,
      options.strict ? " --strict" : "", options.seed != 0 ? fmt::format(" --seed {}", options.seed) : "");
}

std::string checker_page(const Exercise& exercise, const std::string& built_in_name) {
  const Spec& spec = exercise.spec;
  const std::string title = visible_line(spec.title.empty() ? spec.name : spec.title);
  const double patience = std::max(k_least_patience_seconds, k_patience_in_limits * spec.limits.cpu_seconds);
  const FieldMap fields = {{"title", title},
                           {"file", web::usual_file_name(spec)},
                           {"patience", fmt::format("{:.0f}", patience)},
                           {"is_console", spec.console != nullptr},
                           {"takes_arguments", spec.console ? !spec.console->arguments.empty()
                                                            : !spec.lab.dialogue.arguments.values.empty()},
                           {"has_runs", !std::ranges::all_of(exercise.suite.sets, &GameSet::is_calls)},
                           {"has_hidden_cases", has_hidden_cases(exercise)},
                           {"is_built_in", !built_in_name.empty()},
                           {"options", check_options(exercise.options, built_in_name)},
                           {"version", std::string(version())}};
  return html_page(
      {.title = "Check your program: " + title,
       .body = render_template("web/page/checker.html", fields),
       .styles = {"report/web/feedback.css", "web/page/checker.css"},
       .scripts = {"report/web/dom.js", "web/page/engine.js", "web/page/editor.js", "web/page/dropping.js",
                   "web/page/results.js", "web/page/live.js", "web/page/main.js"},
       .is_served = true});
}

/// Its Python walks a set of texts in another order, as a browser's does.
class ReorderingPlatform : public LinuxPlatform {
 public:
  explicit ReorderingPlatform(const LinuxPlatform& usual) : LinuxPlatform(usual) {}

  std::unique_ptr<Built> build(const Source& source, const BuildOptions& options) const override {
    BuildOptions reordered = options;
    reordered.hash_seed = 1;
    return LinuxPlatform::build(source, reordered);
  }
};

/// A lab that only fails on the site would be found by students.
void try_site_lab(const web::Message& lab, const Exercise& original, const LinuxPlatform& platform) {
  const web::LoadedLab loaded = web::load_site_lab(lab);
  const Grader usual(platform, loaded.spec, loaded.options);
  const Spec& spec = original.spec;
  if (!spec.console || spec.console->is_recorded) return;
  const Submission solution = solution_submission(spec);
  const ReorderingPlatform reordering(platform);
  const Report report = Grader(reordering, loaded.spec, loaded.options).grade(solution);
  if (report.language == "python" && report.score < k_max_score && report.score < usual.grade(solution).score)
    throw InputError(
        fmt::format("{}: what the solution does depends on the order of a set, which differs in a browser, "
                    "so the site would fail "
                    "right programs. Sort the set, or say in the handout how ties are broken",
                    spec.console->place));
}

std::string zipped_lab(const Files& copy) {
  Files in_folder;
  for (const auto& [path, bytes] : copy) in_folder["lab/" + path] = bytes;
  return zip_of(in_folder);
}

std::string service_worker(const Files& site) {
  Strings files;
  for (const auto& [path, bytes] : site) files.push_back(path == "index.html" ? "./" : path);
  const Json facts = {{"digest", Digest().add(site).hex()}, {"files", files}};
  return "const SITE = " + json_text(facts) + ";\n" + joined_files({"web/page/offline.js"});
}

}  // namespace

Files web_part() {
  // The program is in a build folder, in bin, or in a bundle's lib/fourcheck.
  for (const char* prefix : {".", "..", "../.."}) {
    const fs::path folder = own_executable().parent_path() / prefix / k_web_part_folder;
    std::error_code error;
    if (!fs::exists(folder / "version", error) || read_file(folder / "version", k_kilobyte) != version())
      continue;
    Files part;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      if (entry.is_regular_file() && entry.path().filename() != "version")
        part[entry.path().lexically_relative(folder)] = read_file(entry.path(), k_largest_web_file);
    }
    return part;
  }
  throw GraderError(
      fmt::format("the web part of fourcheck {} is not built. In a clone, run tools/build-web; or install a "
                  "release package",
                  version()));
}

Files web_site(const Exercise& exercise, const LinuxPlatform& platform, Files web_part,
               const std::string& built_in_name) {
  if (exercise.spec.language("python") == nullptr)
    throw InputError(fmt::format("the lab '{}' does not accept Python, which is all that a browser can check",
                                 exercise.spec.name));
  const Files copy = copy_without_hidden_cases(exercise);
  const web::Message lab = web::site_lab(copy, k_copied_spec, exercise.options);
  try_site_lab(lab, exercise, platform);

  Files site = std::move(web_part);
  site["lab.bin"] = web::pack(lab);
  if (built_in_name.empty()) site["lab.zip"] = zipped_lab(copy);
  site["index.html"] = checker_page(exercise, built_in_name);
  site["worker.js"] = joined_files({"web/worker/message.js", "web/worker/core.js", "web/worker/folders.js",
                                    "web/worker/limits.js", "web/worker/python.js", "web/worker/main.js"});
  site["licences.txt"] = fmt::format("{}\n{}\n{}", embedded_file("src/package/web_licences.txt"),
                                     embedded_file("LICENSE"), embedded_file("packaging/NOTICES.txt"));
  site["offline.js"] = service_worker(site);
  return site;
}

Strings web_site_warnings(const Exercise& exercise) {
  Strings warnings;
  if (const Strings packages = python_packages(exercise.spec); !packages.empty())
    warnings.push_back(
        fmt::format("the site has no {}; a student who imports it is told to check another way",
                    join_prose(packages, "or")));
  if (has_hidden_cases(exercise))
    warnings.emplace_back(
        "the site scores without the hidden cases, and tells students that their grade may differ");
  if (exercise.spec.console)
    warnings.push_back(
        fmt::format("the site holds the right output for its runs, so grade with another --seed than {}",
                    exercise.options.seed));
  return warnings;
}

void write_web_site(const Files& site, const fs::path& folder) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename();
    // Such as a clone's .git, or what GitHub Pages asks for.
    if (name.starts_with('.') || name == "CNAME") continue;
    const bool is_from_a_site = site.contains(name) || name == "pyodide" || name == "lab.zip";
    if (!is_from_a_site || !fs::exists(folder / "lab.bin", error))
      throw InputError(
          fmt::format("{}: it holds {}; --out needs a new folder or an earlier site, since all of it "
                      "will be public",
                      visible_line(folder.string(), 500), quote(name)));
  }
  write_output(folder / "lab.bin", site.at("lab.bin"));
  fs::remove(folder / "lab.zip", error);
  for (const auto& [path, bytes] : site) write_output(folder / path, bytes);
}

}  // namespace fourcheck

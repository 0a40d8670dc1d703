#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/grading_arguments.hpp"
#include "disk/labs.hpp"
#include "package/bundle.hpp"
#include "package/lab_copy.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

int package_lab(const GradingArguments& grading, const fs::path& folder) {
  const Spec spec = load_lab(grading.lab);
  std::error_code error;
  // What else lies there would be handed out too.
  if (fs::exists(folder, error) && !fs::is_empty(folder, error))
    throw InputError(visible_line(folder.string(), 500) +
                     ": --out needs a new or empty folder, since all of it goes to students");
  const LinuxPlatform platform = grading.platform();
  const std::unique_ptr<Exercise> exercise = make_exercise(platform, spec, grading.options(spec));
  for (const auto& [path, bytes] : copy_for_students(*exercise)) write_output(folder / path, bytes);
  print_warnings(exercise->warnings);
  fmt::print(
      "Wrote {0}, with no solution and no hidden case. Students run: fourcheck check FILE --lab {0}/{1}\n"
      "It holds the right output for its runs, so grade with another --seed than {2}.\n",
      visible_line(folder.string(), 500), k_copied_spec, grading.seed.value_or(0));
  return k_exit_done;
}

}  // namespace

void add_package_command(Command& root) {
  Command package =
      root.subcommand("package", "Make a site or a lab for students, an autograder, or a portable fourcheck");
  package.on_run([]() -> int {
    throw InputError(
        "say what to package: web, gradescope, prairielearn, autolab, classroom50, lab or bundle (see "
        "--help)");
  });

  add_web_command(package);
  add_autograder_commands(package);
  add_autograde_command(package);

  auto grading = std::make_shared<GradingArguments>();
  auto folder = std::make_shared<std::string>();
  Command lab =
      package.subcommand("lab", "Copy a console lab for students, without its solution or hidden cases");
  lab.text("--lab", "FILE", grading->lab, "The lab's spec", Command::Need::required);
  lab.text("--out,-o", "DIR", *folder, "The folder to write", Command::Need::required);
  lab.integer("--seed", grading->seed, 0, k_largest_seed, "Choose other generated runs (default 0)");
  lab.footer("Example: fourcheck package lab --lab calculator/spec.yaml --seed 1 -o handout");
  lab.on_run([grading, folder] { return package_lab(*grading, *folder); });

  Command bundle =
      package.subcommand("bundle", "Copy fourcheck with its libraries, for a Linux that lacks them");
  bundle.text("--out,-o", "DIR", *folder, "The folder to write; start it with DIR/bin/fourcheck",
              Command::Need::required);
  bundle.on_run([folder] {
    write_bundle(*folder);
    fmt::print("Wrote {}\n", visible_line((fs::path(*folder) / "bin/fourcheck").string(), 500));
    return k_exit_done;
  });
}

}  // namespace fourcheck

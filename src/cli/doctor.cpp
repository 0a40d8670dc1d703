#include <fmt/format.h>

#include "cli/commands.hpp"
#include "lab/languages.hpp"
#include "model/spelling.hpp"
#include "os/terminal.hpp"
#include "run/native/libclang.hpp"
#include "run/runner.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

void print_line(const std::string& name, bool works, const std::string& details) {
  const Palette palette = palette_for(stdout);
  fmt::print("  {:<14}{} {}\n", name, works ? palette.green("ok     ") : palette.red("missing"),
             reference::fill_in(details, "\n", "\n" + std::string(24, ' ')));
}

/// Builds and runs a tiny program as a submission would be, and returns the toolchain's name.
std::string try_language(const LanguageInfo& language, const Sandbox& sandbox) {
  const std::string file = "Trial" + language.extensions[0];
  const Program program = build_program({language.id, file, file, {{file, language.trial}}}, sandbox, {});
  const LimitSpec limits;
  const Outcome outcome =
      run_fresh(program, Task::play,
                {"", {limits.cpu_seconds, limits.wall_seconds, limits.memory_mb * k_megabyte, k_kilobyte}});
  if (trim(outcome.output) != "ok")
    throw GraderError(program.toolchain + " cannot run a program here: " + visible_line(outcome.errors));
  return program.toolchain;
}

int doctor() {
  const Sandbox& sandbox = probe_sandbox();
  const Strings active = protections_of(sandbox);
  fmt::print("fourcheck {}\n\nProtections\n", version());
  const bool guards_files = sandbox.files != FileGuard::none;
  print_line("files", guards_files,
             guards_files ? active[0] : fmt::format("'grade' will refuse to run; {}", k_file_guard_advice));
  print_line("system calls", sandbox.filters_system_calls,
             sandbox.filters_system_calls
                 ? "seccomp"
                 : "programs may use the network; use a kernel or container that allows seccomp filters");
  const bool is_unprivileged = has(active, "unprivileged");
  print_line("user", is_unprivileged,
             is_unprivileged ? "programs do not run as root"
                             : "programs run as root; start fourcheck as an ordinary user");

  fmt::print("\nLanguages\n");
  bool any_works = false;
  for (const LanguageInfo& language : all_languages()) {
    try {
      print_line(language.title, true, try_language(language, sandbox));
      any_works = true;
    } catch (const std::runtime_error& error) {
      print_line(language.title, false, reference::fill_in(error.what(), "Run 'fourcheck doctor'. ", ""));
    }
  }
  fmt::print("\nRepairs and similarity in C and C++\n");
  const std::optional<fs::path> libclang = find_libclang();
  print_line("libclang", libclang.has_value(),
             libclang ? visible_line(libclang->string(), 500) : "both need " + k_cpp_spelling.needs);
  fmt::print("\nCompiled programs are cached in {}\n", visible_line(cache_folder().string(), 500));
  return guards_files && any_works ? k_exit_done : k_exit_grader_fault;
}

}  // namespace

void add_doctor_command(Command& root) {
  root.subcommand("doctor", "Show which languages and protections work here, and how to fix the rest")
      .on_run(doctor);
}

}  // namespace fourcheck

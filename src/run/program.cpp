#include "run/program.hpp"

#include "hosting/environment.hpp"
#include "run/language.hpp"

namespace fourcheck {
namespace {

Toolchain toolchain_to_build(const Source& source, const Sandbox& sandbox, const BuildOptions& options) {
  Toolchain toolchain = toolchain_for(source.language, sandbox);
  toolchain.deadline = options.deadline;
  return toolchain;
}

}  // namespace

Program build_program(const Source& source, const Sandbox& sandbox, const BuildOptions& options) {
  const Source plain = without_byte_order_marks(source);
  const Toolchain toolchain = toolchain_to_build(source, sandbox, options);
  refuse_encoding(plain.files, toolchain.version, Charset::utf16);
  return language_support(source.language).build(plain, toolchain, options);
}

Program build_caller(const Program& program, const Source& source,
                     const std::vector<FunctionContract>& contracts, const BuildOptions& options) {
  const auto build = language_support(source.language).build_caller;
  if (build == nullptr) return program;
  return build(program, without_byte_order_marks(source), contracts,
               toolchain_to_build(source, program.launch.sandbox, options), options);
}

std::optional<Program> build_traced(const Program& program, const Source& source,
                                    const BuildOptions& options) {
  const auto build = language_support(source.language).build_traced;
  if (build == nullptr) return program;
  return build(program, without_byte_order_marks(source),
               toolchain_to_build(source, program.launch.sandbox, options), options);
}

std::unique_ptr<Workshop> open_workshop(const Source& source, const Sandbox& sandbox,
                                        const BuildOptions& options) {
  return language_support(source.language)
      .open_workshop(source, toolchain_to_build(source, sandbox, options), options);
}

PreparedLaunch::PreparedLaunch(const Program& program, Task task, Speed speed, Limits limits)
    : program_(program), launch_(program.launch) {
  launch_.folder = launch_.scratch = workspace_.stage("scratch", program.data);
  launch_.limits = limits;
  if (limits.memory_bytes > 0) launch_.limits.memory_bytes += program.extra_memory;
  for (const auto& [path, bytes] : program.data)
    launch_.limits.scratch_bytes += limits.scratch_bytes > 0 ? bytes.size() : 0;
  if (limits.cpu_seconds > 0) launch_.limits.cpu_seconds += program.start_seconds;
  if (speed == Speed::fresh) {
    launch_.command.insert(launch_.command.begin() + 1, program.fresh_options.begin(),
                           program.fresh_options.end());
  }
  Strings& environment = launch_.environment;
  environment.push_back("HOME=" + launch_.scratch.string());
  environment.push_back("TMPDIR=" + launch_.scratch.string());
  std::ranges::copy(task_environment(task, speed), std::back_inserter(environment));
  for (std::string& variable : environment) {
    // Looking up a line takes a sanitizer 100 ms, and only a fresh run's report is ever shown.
    const bool is_sanitizer = variable.starts_with("ASAN_OPTIONS=") || variable.starts_with("UBSAN_OPTIONS=");
    if (is_sanitizer && speed != Speed::fresh) variable += ":symbolize=0";
  }
}

bool PreparedLaunch::scratch_is_changed() const {
  try {
    return program_.data.empty() ? !fs::is_empty(launch_.scratch)
                                 : collect_files(launch_.scratch) != program_.data;
  } catch (const std::runtime_error&) {
    return true;
  }
}

}  // namespace fourcheck

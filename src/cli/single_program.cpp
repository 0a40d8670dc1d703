#include "cli/single_program.hpp"

#include "lms/submission.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {

LinuxBuilt build_submission(const fs::path& path, const Spec& spec) {
  const std::string name = visible_line(path.string(), 500);
  const SourceChoice choice = choose_source(read_submission(path, Neighbours::offer), spec);
  if (!choice.source) throw InputError(name + ": " + choice.remark);
  BuildOptions options = build_options(spec, *choice.source);
  options.runs_past_undefined = true;
  try {
    return {build_program(*choice.source, probe_sandbox(), options), *choice.source};
  } catch (const CompileError& error) {
    throw InputError(name + ": " + error.what() + (error.log.empty() ? "" : "\n" + error.log));
  }
}

}  // namespace fourcheck

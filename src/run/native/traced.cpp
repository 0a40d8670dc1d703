// The build for `Task::trace`: the checked build's own assembly, with probes that call trace.c.
//
// Nothing is compiled again, and every check is still there. So a game stops where it stops in the checked
// build, and its trace ends at that line. Only x86-64 is traced.
#include "run/native/native.hpp"
#include "run/native/probes.hpp"

namespace fourcheck {
namespace {

#ifdef __x86_64__
constexpr bool k_has_probes = true;
#else
constexpr bool k_has_probes = false;
#endif

/// Empty if it does not link.
Files link_with_probes(const Source& source, const Toolchain& toolchain, const BuildOptions& options) {
  Files files = {{"trace.o", optional_helper(toolchain, "trace.c", {"-c", "-fno-pie"})}};
  for (const auto& [name, assembly] : checked_build(source, toolchain, options)) {
    if (name.ends_with(k_assembly_suffix)) files[name] = add_probes(assembly, source);
  }
  return link_assembly(toolchain, files).files;
}

}  // namespace

std::optional<Program> build_native_traced(const Program& /*played*/, const Source& source,
                                           const Toolchain& toolchain, const BuildOptions& options) {
  if (!k_has_probes) return std::nullopt;
  const Files built =
      cached_files(build_key(source, toolchain, options.runs_past_undefined ? "traced lenient" : "traced"),
                   [&] { return link_with_probes(source, toolchain, options); });
  if (built.empty()) return std::nullopt;
  return assemble_player(source, toolchain, built);
}

}  // namespace fourcheck

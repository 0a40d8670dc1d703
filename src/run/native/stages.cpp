// Parts of the compile command, for builds that need less than all of it at once.
#include <fmt/format.h>

#include "run/native/native.hpp"
#include "util/embedded.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_assembly = 128 * k_megabyte;

}  // namespace

Strings without_linking(Strings command) {
  std::erase_if(command, [](const std::string& argument) {
    return argument.starts_with("-Wl,") || argument.starts_with("-l") || argument.ends_with(".o") ||
           argument == "-no-pie";
  });
  return command;
}

Compiled link_assembly(const Toolchain& toolchain, const Files& files, Strings flags) {
  Strings names;
  for (const auto& [name, bytes] : files) names.push_back(name);
  flags.emplace_back("-w");
  return compile_native(toolchain, files, names, flags);
}

Compiled compile_keeping_assembly(const Source& source, const Toolchain& toolchain, const Strings& flags) {
  Strings to_assembly = without_linking(toolchain.info->compile);
  to_assembly.emplace_back("-S");
  // clang 14 cannot read its own line table back in a newer format.
  if (contains(toolchain.version, "clang")) to_assembly.insert(to_assembly.end(), {"-gdwarf-4", "-g1"});
  Compiled all;
  std::size_t size = 0;
  for (const std::string& unit : translation_units(source)) {
    Compiled one =
        compile_in_sandbox(toolchain, source.files, to_assembly, {{"flags", flags}, {"sources", {unit}}});
    all.run.errors += one.log();
    if (!one.run.exit.succeeded()) all.run.exit = one.run.exit;
    size += one.files["program"].size();
    all.files.emplace(fmt::format("{:04}{}", all.files.size(), k_assembly_suffix),
                      std::move(one.files["program"]));
    if (size > k_most_assembly) all.run.exit.breach = Breach::scratch;
    if (all.run.exit.breach != Breach::none) break;
  }
  if (!all.run.exit.succeeded()) return {std::move(all.run)};
  Compiled linked = link_assembly(toolchain, all.files, {"-save-temps=obj"});
  linked.run.errors.insert(0, all.run.errors);
  if (linked.run.exit.succeeded()) linked.files.merge(all.files);
  return linked;
}

std::string optional_helper(const Toolchain& toolchain, const std::string& file, const Strings& flags) {
  return cached_files(build_key({}, toolchain, file + join(flags, " ")),
                      [&] {
                        Files sources;
                        for (const EmbeddedFile& each : embedded_files_under(k_native_support.helper_folder))
                          sources.emplace(each.path, each.bytes);
                        Compiled compiled = compile_in_sandbox(
                            toolchain, sources,
                            {"{tool}", "-O1", "-x", "c", file, "{flags}", "-o", "{out}/helper"},
                            {{"flags", flags}});
                        if (!compiled.run.exit.succeeded()) throw_broken_toolchain(toolchain, compiled.log());
                        return std::move(compiled.files);
                      })
      .at("helper");
}

}  // namespace fourcheck

#include "run/native/libclang.hpp"

#include "os/terminal.hpp"
#include "run/native/cursors.hpp"
#include "run/native/native.hpp"

namespace fourcheck {
namespace {

std::vector<fs::path> entries_starting_with(const fs::path& folder, std::string_view prefix) {
  std::vector<fs::path> found;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().filename().string().starts_with(prefix)) found.push_back(entry.path());
  }
  return found;
}

/// From a name such as libclang-14.so.1 or libclang.so.17.0.6.
long long version_of_library(const fs::path& library) {
  const Strings parts = split_words(library.filename().string(), "-.");
  const auto number = std::ranges::find_if(parts, [](const std::string& part) { return is_digit(part[0]); });
  return number == parts.end() ? 0 : to_integer(*number).value_or(0);
}

/// The library may come without headers of its own, such as stddef.h. The compiler's will do.
std::string compilers_own_headers(const Toolchain& toolchain) {
  return std::string(
      trim(compile_in_sandbox(toolchain, {}, {"{tool}", "-print-file-name=include"}, {}).run.output));
}

}  // namespace

std::optional<fs::path> find_libclang() {
  std::error_code error;
  if (const fs::path chosen = environment_variable("FOURCHECK_LIBCLANG"); !chosen.empty())
    return fs::is_regular_file(chosen, error) ? std::optional(fs::canonical(chosen)) : std::nullopt;
  std::vector<fs::path> folders = {"/usr/lib", "/usr/lib64", "/usr/local/lib"};
  for (const fs::path& llvm : entries_starting_with("/usr/lib", "llvm")) folders.push_back(llvm / "lib");
  std::optional<fs::path> newest;
  for (const fs::path& folder : folders) {
    for (const fs::path& entry : entries_starting_with(folder, "libclang")) {
      const std::string name = entry.filename();
      const fs::path library = fs::canonical(entry, error);
      if (error || !contains(name, ".so") || contains(name, "cpp")) continue;
      if (!newest || version_of_library(library) > version_of_library(*newest)) newest = library;
    }
  }
  return newest;
}

SyntaxTrees parse_with_libclang(const Source& source, Toolchain toolchain, const Strings& standard) {
  const std::optional<fs::path> library = find_libclang();
  if (!library) return {};
  const Workspace workspace;
  const fs::path folder =
      workspace.stage("parser", {{"cursors", optional_helper(toolchain, "cursors.c", {"-ldl"})}});
  toolchain.readable.insert(toolchain.readable.end(), {folder, library->parent_path()});
  const Strings units = translation_units(source);
  const Compiled listed =
      compile_in_sandbox(toolchain, source.files,
                         {"{parser}", "{units}", "-x", source.language == "c" ? "c" : "c++", "{standard}",
                          "-w", "-ferror-limit=0", "-Wno-error=narrowing", "-idirafter", "{headers}"},
                         {{"parser", {folder / "cursors", *library, std::to_string(units.size())}},
                          {"units", units},
                          {"standard", standard},
                          {"headers", {compilers_own_headers(toolchain)}}});
  SyntaxTrees trees;
  if (!listed.run.exit.succeeded()) return trees;
  for (const auto& [path, root] : read_cursors(listed.run.output, source))
    trees[path] = shape_cursors(root, bare_code(source.files.at(path), source.language));
  return trees;
}

}  // namespace fourcheck

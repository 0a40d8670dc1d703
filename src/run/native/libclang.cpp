#include "run/native/libclang.hpp"

#include "os/terminal.hpp"
#include "run/native/cursors.hpp"
#include "run/native/native.hpp"
#include "util/errors.hpp"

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

std::string time_of_change(const fs::path& path) {
  std::error_code error;
  return std::to_string(fs::last_write_time(path, error).time_since_epoch().count());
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

Libclang::Libclang(fs::path library, Toolchain toolchain)
    : library_(std::move(library)),
      toolchain_(std::move(toolchain)),
      folder_(workspace_.stage("parser", {{"cursors", optional_helper(toolchain_, "cursors.c", {"-ldl"})}})),
      compilers_headers_(compilers_own_headers(toolchain_)) {
  toolchain_.readable.insert(toolchain_.readable.end(), {folder_, library_.parent_path()});
}

Strings Libclang::precompile(const std::string& name, const std::string& text,
                             const Strings& standard) const {
  const Strings header_flags = flags("-header", standard);
  // Upgrading the C library's headers replaces files in their folder.
  const std::string variant = join(
      {library_, time_of_change(library_), time_of_change("/usr/include"), join(header_flags, " "), text},
      "\n");
  Files made;
  try {
    made = cached_files(build_key({}, toolchain_, variant), [&] {
      Compiled compiled = compile_in_sandbox(
          toolchain_, {}, {"{parser}", "{out}/header", "{text}", "{flags}", "-fpch-instantiate-templates"},
          {{"parser", {folder_ / "cursors", library_}}, {"text", {text}}, {"flags", header_flags}});
      // Thrown, so that a passing failure is not cached.
      if (!compiled.files.contains("header")) throw GraderError(compiled.log());
      return std::move(compiled.files);
    });
  } catch (const GraderError&) {
    return {};
  }
  Files named;
  named[name] = std::move(made["header"]);
  workspace_.stage("parser", named);
  Strings use = standard;
  // The cache's key stands in for the checks that every parse would repeat.
  use.insert(use.end(), {"-include-pch", folder_ / name, "-Xclang", "-fno-validate-pch"});
  return use;
}

Strings Libclang::flags(std::string_view language_suffix, const Strings& more) const {
  Strings all = {"-x",
                 std::string(toolchain_.info->id == "c" ? "c" : "c++").append(language_suffix),
                 "-w",
                 "-ferror-limit=0",
                 "-Wno-error=narrowing",
                 "-idirafter",
                 compilers_headers_};
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

Program Libclang::host(const fs::path& sources) const {
  Program program{{}, nullptr, base_launch(toolchain_), {}};
  program.launch.command = {folder_ / "cursors", library_};
  program.launch.readable.push_back(sources);
  // Otherwise each parse starts a thread, and asks the kernel anew for the memory that the last gave back.
  program.launch.environment.insert(
      program.launch.environment.end(),
      {"LIBCLANG_NOTHREADS=1", "MALLOC_TRIM_THRESHOLD_=33554432", "MALLOC_MMAP_THRESHOLD_=8388608"});
  return program;
}

CursorLister::CursorLister(const Libclang& libclang, std::size_t memory_bytes)
    : libclang_(libclang),
      host_(libclang.host(workspace_.path()), memory_bytes, libclang.toolchain().deadline) {}

std::optional<std::string> CursorLister::list(const Source& source, const Strings& flags, double seconds) {
  // The host can read no other program than this one.
  remove_tree(workspace_.path() / "source");
  const Strings units = translation_units(source);
  const Strings place = {workspace_.stage("source", source.files), std::to_string(units.size())};
  std::string request;
  for (const Strings& words : {place, units, libclang_.flags("", flags)}) {
    for (const std::string& word : words) request += word + '\0';
  }
  return host_.ask(std::move(request), seconds);
}

SyntaxTrees shape_listing(std::string_view listing, const Source& source) {
  SyntaxTrees trees;
  for (const auto& [path, root] : read_cursors(listing, source))
    trees[path] = shape_cursors(root, bare_code(source.files.at(path), source.language));
  return trees;
}

SyntaxTrees parse_with_libclang(const Source& source, const Toolchain& toolchain, const Strings& standard) {
  constexpr std::size_t memory = 1536 * k_megabyte;
  constexpr double seconds = 45;
  const std::optional<fs::path> library = find_libclang();
  if (!library) return {};
  const Libclang libclang(*library, toolchain);
  const std::optional<std::string> listing = CursorLister(libclang, memory).list(source, standard, seconds);
  return listing ? shape_listing(*listing, source) : SyntaxTrees{};
}

}  // namespace fourcheck

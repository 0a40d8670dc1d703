#include "run/native/draft_compiler.hpp"

#include <fmt/format.h>

#include <mutex>

#include "run/native/native.hpp"

namespace fourcheck {
namespace {

/// For one line of input. In C++, the library's templates take steps too: on a 25 by 25 board, a move
/// takes about 100,000, or 9 million if the board is copied for each line of cells that is tested.
constexpr int k_most_steps_in_c = 2'000'000;
constexpr int k_most_steps_in_cpp = 24'000'000;

/// The library's containers check their own indices, for much less than AddressSanitizer costs.
bool has_unchecked_memory(const Source& source) {
  const Strings words = words_of(source);
  return source.language == "c" || has(words, "new") || has(words, "malloc") || has(words, "calloc");
}

/// The usual command, without its line table and with only the checks that cost little.
Strings draft_command(const Source& source, const Toolchain& toolchain) {
  Strings command = toolchain.info->compile;
  if (const auto include = std::ranges::find(command, "-include"); include != command.end())
    command.erase(include, include + 2);
  std::erase_if(command,
                [](const std::string& flag) { return flag == "-g1" || flag.starts_with("-fsanitize="); });
  command.insert(
      command.begin() + 1,
      {"-w", "-fsanitize-coverage=trace-pc", "-fsanitize-undefined-trap-on-error",
       has_unchecked_memory(source) ? "-fsanitize=address,bounds,return" : "-fsanitize=bounds,return"});
  return command;
}

/// The `#include <...>` lines that are under no condition but an include guard.
std::string library_includes(const Source& source) {
  Strings includes;
  for (const auto& [path, bytes] : source.files) {
    const std::string code = bare_code(without_byte_order_mark(bytes), source.language);
    std::vector<bool> are_guards;
    for (const std::string_view line : split_lines(code)) {
      const Strings words = identifiers_in(line);
      if (!trim(line).starts_with('#') || words.empty()) continue;
      if (words[0].starts_with("if")) are_guards.push_back(words[0] == "ifndef" && is_header_file(path));
      if (words[0] == "endif" && !are_guards.empty()) are_guards.pop_back();
      const std::string include = fmt::format("{}\n", trim(line));
      if (words[0] == "include" && include.ends_with(">\n") && !has(are_guards, false) &&
          !has(includes, include))
        includes.push_back(include);
    }
  }
  return join(includes, "");
}

}  // namespace

std::shared_ptr<const DraftCompiler> DraftCompiler::shared(const Source& source, const Toolchain& toolchain,
                                                           const BuildOptions& options) {
  struct Place {
    std::mutex mutex;
    std::weak_ptr<const DraftCompiler> compiler;
  };
  static std::mutex mutex;
  static std::map<std::string, Place> places;
  std::unique_lock lock(mutex);
  Place& place = places[build_key(source, toolchain, options.runs_past_undefined ? "lenient" : "")];
  lock.unlock();
  const std::lock_guard own_lock(place.mutex);
  std::shared_ptr<const DraftCompiler> compiler = place.compiler.lock();
  if (!compiler) place.compiler = compiler = std::make_shared<DraftCompiler>(source, toolchain, options);
  return compiler;
}

DraftCompiler::DraftCompiler(const Source& source, Toolchain toolchain, const BuildOptions& options)
    : toolchain_(std::move(toolchain)), command_(draft_command(source, toolchain_)) {
  const bool is_cpp = source.language == "cpp";
  const std::string limit = fmt::format("-DMOST_STEPS={}", is_cpp ? k_most_steps_in_cpp : k_most_steps_in_c);
  folder_ = workspace_.stage("shared", {{"steps.o", optional_helper(toolchain_, "steps.c", {"-c", limit})}});
  toolchain_.readable.push_back(folder_);
  command_.push_back(folder_ / "steps.o");

  const bool is_newer = needs_newer_standard(source, options);
  flags_ = native_flags(toolchain_, options, is_newer);
  standard_ = is_newer ? native_flags(toolchain_, {}, true) : usual_standard(toolchain_);
  if (is_cpp) precompile_headers(source);
  choose_linker();
}

Compiled DraftCompiler::compile(const Source& draft, Deadline deadline) const {
  Toolchain toolchain = toolchain_;
  toolchain.deadline = deadline;
  return compile_in_sandbox(toolchain, draft.files, command_,
                            {{"flags", flags_}, {"sources", translation_units(draft)}});
}

bool DraftCompiler::needs_newer_standard(const Source& source, const BuildOptions& options) const {
  const auto errors = [&](bool is_newer) {
    Strings flags = native_flags(toolchain_, options, is_newer);
    flags.emplace_back("-fsyntax-only");
    return error_count(compile_in_sandbox(toolchain_, source.files, without_linking(command_),
                                          {{"flags", flags}, {"sources", translation_units(source)}}));
  };
  const std::ptrdiff_t usual = errors(false);
  return usual > 0 && errors(true) < usual;
}

/// Headers that do not compile are left for each draft to complain of.
void DraftCompiler::precompile_headers(const Source& source) {
  const fs::path header = workspace_.stage("shared", {{"library.h", library_includes(source)}}) / "library.h";
  Compiled compiled = compile_in_sandbox(toolchain_, {}, without_linking(command_),
                                         {{"flags", flags_}, {"sources", {"-x", "c++-header", header}}});
  if (!compiled.run.exit.succeeded()) return;
  workspace_.stage("shared", {{"library.h.gch", std::move(compiled.files["program"])}});
  flags_.insert(flags_.end(), {"-include", header});
}

/// gold takes a third of the usual linker's time, where binutils has it.
void DraftCompiler::choose_linker() {
  const std::string name = "trial" + toolchain_.info->extensions[0];
  command_.emplace_back("-fuse-ld=gold");
  const Source trial{toolchain_.info->id, name, name, {{name, "int main(void) { return 0; }\n"}}};
  if (!compile(trial, toolchain_.deadline).run.exit.succeeded()) command_.pop_back();
}

}  // namespace fourcheck

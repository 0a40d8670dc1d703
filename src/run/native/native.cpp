// C and C++: compiles with the sanitizers, and links the C files beside this one in.
#include "run/native/native.hpp"

#include "intake/includes.hpp"

namespace fourcheck {
namespace {

/// A small quarantine keeps a program that frees a lot from looking like one that keeps a lot. The defaults
/// at the end are spelt out because they then beat a program's own `__asan_default_options`.
constexpr const char* k_asan_options =
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:detect_odr_violation=0:quarantine_size_mb=16:print_legend=0:color=never:"
    "detect_stack_use_after_return=0:halt_on_error=1:exitcode=1:log_path=stderr:poison_heap=1";
constexpr const char* k_ubsan_options =
    "UBSAN_OPTIONS=print_stacktrace=1:color=never:exitcode=1:log_path=stderr";
constexpr const char* k_flags_file = "flags";
constexpr const char* k_lenient_flags_file = "lenient-flags";
/// Among the built files of a program that needs it.
constexpr const char* k_newer_standard_mark = "newer-standard";
constexpr const char* k_symbols_file = "needed-symbols";

void inspect(Toolchain& toolchain) {
  // ccache's stand-ins need a cache folder, which the sandbox does not have.
  if (fs::canonical(toolchain.tool).filename() == "ccache")
    toolchain.tool = "/usr/bin" / toolchain.tool.filename();
  const Captured answer = ask_tool({toolchain.tool, "--version"});
  if (!answer.exit.succeeded() || answer.output.empty()) throw_broken_toolchain(toolchain, answer.errors);
  toolchain.version = split_lines(answer.output)[0];
  toolchain.readable = runtime_folders(fs::canonical(toolchain.tool).parent_path().parent_path());
}

std::string trial_name(const Toolchain& toolchain) {
  return "trial" + toolchain.info->extensions[0];
}

/// Those of `flags` that this compiler knows.
Strings known_flags(const Toolchain& toolchain, Strings flags) {
  std::erase_if(flags, [&](const std::string& flag) {
    return !compile_in_sandbox(toolchain, {}, {"{tool}", "-x", "c", "-fsyntax-only", flag, "/dev/null"}, {})
                .run.exit.succeeded();
  });
  return flags;
}

Strings stored_flags(const Toolchain& toolchain, const char* file) {
  return split_words(read_file(fs::path(toolchain.placeholders.at("helpers").at(0)) / file, k_kilobyte));
}

/// Also finds the flags that link the runtimes statically, which halves the cost of a fork.
Files build_helpers(const Toolchain& toolchain, const Files& sources) {
  Files helpers = compile_helpers(toolchain, sources, {});
  for (const char* header : {"subscript.h", "c23.h"}) helpers[header] = sources.at(header);
  helpers[k_lenient_flags_file] = join(known_flags(toolchain, flags_to_run_past_undefined()), " ");
  Files trial = helpers;
  trial[trial_name(toolchain)] = "int main(void) { return 0; }\n";
  std::string log;
  for (const char* flags : {"-static-libasan -static-libubsan -static-libstdc++ -static-libgcc",
                            "-static-libstdc++ -static-libgcc", ""}) {
    const Compiled compiled = compile_in_sandbox(
        toolchain, trial, toolchain.info->compile,
        {{"flags", split_words(flags)}, {"sources", {trial_name(toolchain)}}, {"helpers", {"."}}});
    helpers[k_flags_file] = flags;
    if (compiled.run.exit.succeeded()) return helpers;
    log = compiled.log();
  }
  throw_broken_toolchain(toolchain, log);
}

/// The sanitizer's options cannot be overridden, but a function can opt out of its checks.
std::vector<Fault> sanitizer_switches(const Source& source) {
  const auto is_switch = [](std::string_view line) {
    return std::ranges::any_of(std::array{"no_sanitize", "no_address_safety", "disable_sanitizer", "__asan_",
                                          "__ubsan_", "__sanitizer_", "ASAN_UNPOISON", "_GLIBCXX_ASSERTIONS"},
                               [&](const char* word) { return contains(line, word); });
  };
  for (const auto& [path, bytes] : source.own_files()) {
    if (const int line = find_code_line(bytes, source.language, is_switch))
      return {{Fault::Kind::bounds, path, line,
               "This line changes the checks for out-of-bounds access, so some may have been missed."}};
  }
  return {};
}

Files compile(const Source& source, const Toolchain& toolchain, const BuildOptions& options) {
  const auto attempt = [&](bool newer_standard) {
    return compile_keeping_assembly(source, toolchain, native_flags(toolchain, options, newer_standard));
  };
  Compiled compiled = attempt(false);
  if (compiled.run.exit.succeeded()) return std::move(compiled.files);
  if (compiled.run.exit.breach == Breach::none && !first_complaint(compiled.log(), source).text.empty()) {
    Compiled newer = attempt(true);
    if (newer.run.exit.succeeded()) {
      newer.files.emplace(k_newer_standard_mark, "");
      return std::move(newer.files);
    }
    // The standard that finds less fault is the one that the program was written for.
    const bool was_understood =
        !first_complaint(newer.log(), source).text.empty() || contains(newer.log(), "undefined reference");
    if (was_understood && error_count(newer) < error_count(compiled)) compiled = std::move(newer);
  }
  const Compiled trial = compile_native(
      toolchain, {{trial_name(toolchain), "#include <stdio.h>\nint main(void) { return 0; }\n"}},
      {trial_name(toolchain)});
  if (!trial.run.exit.succeeded()) throw_broken_toolchain(toolchain, trial.log());
  throw_compile_error(compiled, source, toolchain);
}

Program build(const Source& source, const Toolchain& toolchain, const BuildOptions& options) {
  Files built = checked_build(source, toolchain, options);
  std::erase_if(built, [](const auto& file) { return file.first.ends_with(k_assembly_suffix); });
  Program program = assemble_player(source, toolchain, built);
  program.needs_newer_standard = built.contains(k_newer_standard_mark);
  program.concerns = sanitizer_switches(source);
  return program;
}

}  // namespace

Strings words_of(const Source& source) {
  Strings words;
  for (const auto& [path, bytes] : source.files) {
    for (std::string& word : identifiers_in(bare_code(bytes, source.language)))
      words.push_back(std::move(word));
  }
  return words;
}

std::ptrdiff_t error_count(const Compiled& compiled) {
  const std::string log = compiled.log();
  return std::ranges::count_if(split_lines(log),
                               [](std::string_view line) { return contains(line, " error: "); });
}

Files checked_build(const Source& source, const Toolchain& toolchain, const BuildOptions& options) {
  return cached_files(build_key(source, toolchain, options.runs_past_undefined ? "lenient" : ""), [&] {
    Files built;
    Files objects;
    for (auto& [name, bytes] : compile(source, toolchain, options))
      (name.ends_with(".o") ? objects : built).emplace(name, std::move(bytes));
    if (const auto symbols = needed_symbols(objects, toolchain)) built[k_symbols_file] = join(*symbols, " ");
    return built;
  });
}

Strings usual_standard(const Toolchain& toolchain) {
  return {*std::ranges::find_if(toolchain.info->compile,
                                [](const std::string& flag) { return flag.starts_with("-std="); })};
}

Strings native_flags(const Toolchain& toolchain, const BuildOptions& options, bool newer_standard) {
  Strings flags =
      newer_standard ? expand_command(toolchain.info->newer_standard, toolchain.placeholders) : Strings{};
  if (options.runs_past_undefined) {
    for (std::string& flag : stored_flags(toolchain, k_lenient_flags_file)) flags.push_back(std::move(flag));
  }
  return flags;
}

Strings translation_units(const Source& source) {
  Strings units;
  for (const auto& [path, bytes] : source.files) {
    if (!is_header_file(path) && (path == source.main_file || !is_included(path, source.files)))
      units.push_back("./" + path);
  }
  return units;
}

Compiled compile_native(const Toolchain& toolchain, const Files& files, const Strings& units,
                        const Strings& extra_flags) {
  Strings flags = stored_flags(toolchain, k_flags_file);
  flags.insert(flags.end(), extra_flags.begin(), extra_flags.end());
  return compile_in_sandbox(toolchain, files, toolchain.info->compile,
                            {{"flags", flags}, {"sources", units}});
}

Program assemble_native(const Source& source, const Toolchain& toolchain, const Files& built) {
  Program program = assemble_program(source, toolchain, built, {});
  program.launch.environment.insert(program.launch.environment.end(), {k_asan_options, k_ubsan_options});
  program.speeds = {Speed::forked};
  program.start_seconds = 0.5;  // A sanitizer's report takes time to put into words.
  Strings own_files;
  for (const auto& [path, bytes] : source.own_files()) own_files.push_back(path);
  const Strings words = words_of(source);
  const bool has_records = has(words, "struct") || has(words, "class") || has(words, "union");
  program.finish = [own_files, has_records](Outcome& outcome) {
    read_sanitizer_report(outcome, own_files, has_records);
  };
  return program;
}

Program assemble_player(const Source& source, const Toolchain& toolchain, const Files& built) {
  Program program = assemble_native(source, toolchain, built);
  const Strings words = words_of(source);
  if (built.contains(k_symbols_file) && can_be_rewound(words, split_words(built.at(k_symbols_file))))
    program.speeds = {Speed::shared, Speed::forked};
  // The stand-ins for stdin and stdout hold neither wide characters nor another file.
  for (const char* word : {"wcin", "wscanf", "fgetws", "getwchar", "freopen"}) {
    if (!has(words, word)) continue;
    program.launch.environment.emplace_back("FOURCHECK_REAL_STDIN=1");
    program.speeds.clear();
  }
  if (has(words, "wcout") || has(words, "wprintf")) program.speeds.clear();
  return program;
}

const LanguageSupport k_native_support{inspect,
                                       "src/run/native/",
                                       build_helpers,
                                       build,
                                       build_native_caller,
                                       diagnose_native,
                                       build_native_traced,
                                       open_native_workshop,
                                       prepare_native_parsers};

}  // namespace fourcheck

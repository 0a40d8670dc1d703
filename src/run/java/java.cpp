// Java: stages sources under the names that javac insists on, and compiles them.
#include "run/java/java.hpp"

#include <fmt/format.h>

#include "os/digest.hpp"
#include "run/workshop.hpp"
#include "util/embedded.hpp"

namespace fourcheck {
namespace {

/// What javac keeps in the heap that it shares with the drafts.
constexpr int k_compiler_heap_mb = 64;
/// Beyond that, for the tree of the largest program.
constexpr int k_parser_heap_mb = 64;

/// Distributions link a JDK's configuration into /etc, and its time zones into /usr/share.
void allow_linked_folders(Toolchain& toolchain) {
  for (const char* parent : {"/etc", "/usr/share"}) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, error)) {
      if (entry.path().filename().string().starts_with("java")) toolchain.readable.push_back(entry.path());
    }
  }
}

/// `javac` may be a version manager's script; its `java` knows where the JDK is.
Files ask_for_properties(const Toolchain& toolchain, const fs::path& java) {
  const Captured answer = ask_tool({java, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                                    "-XshowSettings:properties", "-version"});
  Files properties;
  for (const std::string name : {"java.home", "java.version"}) {
    const auto at = answer.errors.find(" " + name + " = ");
    if (at == std::string::npos) throw_broken_toolchain(toolchain, answer.errors);
    properties[name] = split_lines(std::string_view(answer.errors).substr(at + name.size() + 4)).at(0);
  }
  return properties;
}

/// A JDK's own `java` gives the same answer until the JDK is replaced. A script may not.
Files properties_of(const Toolchain& toolchain) {
  const fs::path java = fs::canonical(toolchain.tool).replace_filename("java");
  const fs::path home = java.parent_path().parent_path();
  const auto ask = [&] { return ask_for_properties(toolchain, java); };
  std::error_code error;
  if (!fs::is_regular_file(home / "release", error)) return ask();
  Digest key;
  key.add("java", java.string()).add("release", read_file(home / "release", k_megabyte));
  for (const fs::path& part : {java, home / "lib" / "modules"}) {
    key.add("installed", std::to_string(fs::last_write_time(part, error).time_since_epoch().count()));
    if (error) return ask();
  }
  return cached_files(key.hex(), ask);
}

void inspect(Toolchain& toolchain) {
  const Files properties = properties_of(toolchain);
  const fs::path home = properties.at("java.home");
  toolchain.version = "Java " + properties.at("java.version");
  toolchain.tool = home / "bin" / "javac";
  if (!fs::exists(toolchain.tool)) throw_broken_toolchain(toolchain, "this Java has no compiler");
  toolchain.placeholders["java"] = {home / "bin" / "java"};
  toolchain.readable.push_back(home);
  // conda keeps the JDK in <prefix>/lib/jvm, and the libraries that it needs beside it.
  if (home.filename() == "jvm") toolchain.readable.push_back(home.parent_path());
  allow_linked_folders(toolchain);
}

Strings paths_of(const Files& files) {
  Strings paths;
  for (const auto& [path, bytes] : files) paths.push_back("./" + path);
  return paths;
}

Files build_helpers(const Toolchain& toolchain, const Files& sources) {
  const Files library = {{"asm.jar", std::string(embedded_file("external/asm.jar"))}};
  Files all = sources;
  all.insert(library.begin(), library.end());
  Files helpers = compile_helpers(toolchain, all, {{"sources", paths_of(sources)}});
  helpers.insert(library.begin(), library.end());
  helpers.merge(make_class_archive(toolchain, helpers));
  return helpers;
}

bool can_catch_index_errors(std::string_view bytes) {
  const Strings words = identifiers_in(bare_code(bytes, "java"));
  return has(words, "catch") && std::ranges::any_of(words, [](const std::string& word) {
           return word == "Exception" || word == "RuntimeException" || word == "Throwable" ||
                  word.ends_with("OutOfBoundsException");
         });
}

/// A public class must be in a file of its own name. The wrong name has its own warning.
struct Staged {
  explicit Staged(const Source& source) {
    for (const auto& [path, bytes] : source.files) {
      const std::string name = read_declarations(bytes).public_class;
      fs::path staged = path;
      if (!name.empty() && !contains(name, "/")) staged.replace_filename(name + ".java");
      if (staged.extension() != ".java") staged.replace_extension(".java");
      if (staged != path && (source.files.contains(staged) || files.contains(staged))) staged = path;
      files[staged] = bytes;
      own_names[staged] = path;
    }
  }

  Files files;
  std::map<std::string, std::string> own_names;
};

std::vector<Fault> misnamed_classes(const Source& source) {
  std::vector<Fault> concerns;
  for (const auto& [path, bytes] : source.own_files()) {
    const std::string name = read_declarations(bytes).public_class;
    if (name.empty() || name == fs::path(path).stem()) continue;
    concerns.push_back(
        {Fault::Kind::crash, path, line_of_class(bytes, name),
         fmt::format(
             "The public class is named {}, but its file is named {}. It was graded all the same, but "
             "javac refuses such a file. Give the class the name of its file.",
             quote(name), quote(fs::path(path).filename().string()))});
  }
  return concerns;
}

Files compile(const Source& source, const Staged& staged, const Toolchain& toolchain) {
  const bool is_legacy =
      std::ranges::any_of(source.files, [](const auto& file) { return !is_valid_utf8(file.second); });
  const auto run = [&](const Files& files) {
    return compile_in_sandbox(
        toolchain, files, toolchain.info->compile,
        {{"sources", paths_of(files)}, {"encoding", {is_legacy ? "ISO-8859-1" : "UTF-8"}}});
  };
  Compiled compiled = run(staged.files);
  if (compiled.run.exit.succeeded()) return std::move(compiled.files);
  if (!contains(compiled.log(), ": error: ")) {
    const Compiled trivial = run({{"Empty.java", "class Empty {}"}});
    if (!trivial.run.exit.succeeded()) throw_broken_toolchain(toolchain, trivial.log());
  }
  for (const auto& [name, own_name] : staged.own_names) {
    compiled.run.errors = reference::fill_in(compiled.run.errors, "./" + name + ":", own_name + ":");
  }
  throw_compile_error(compiled, source, toolchain);
}

Program build(const Source& source, const Toolchain& toolchain, const BuildOptions& options) {
  const Staged staged(source);
  const Files built =
      cached_files(build_key(source, toolchain), [&] { return compile(source, staged, toolchain); });

  const auto class_in = [&](const std::string& path, bool wants_main) {
    const Declarations file = read_declarations(source.files.at(path));
    const std::string stem = fs::path(path).stem().string();
    if (wants_main && !file.class_with_main.empty()) return file.qualified(file.class_with_main);
    if (built.contains(reference::fill_in(file.qualified(stem), ".", "/") + ".class"))
      return file.qualified(stem);
    return file.qualified(!file.public_class.empty()      ? file.public_class
                          : !file.class_with_main.empty() ? file.class_with_main
                                                          : file.first_class);
  };
  const std::string main_class = class_in(source.main_file, true);
  Program program = assemble_java(source, toolchain, built,
                                  {{"main", {main_class}},
                                   {"entry", {class_in(source.entry, false)}},
                                   {"memory_mb", {std::to_string(options.memory_mb)}}});
  program.speeds = {Speed::shared};
  program.start_seconds = 1;
  // Most of what the JVM would compile in one game is never used again.
  program.fresh_options = {"-XX:CompileThresholdScaling=10"};
  program.why_it_stopped = explain_java_start(source, main_class);
  program.concerns = misnamed_classes(source);
  const bool catches =
      std::ranges::any_of(source.files, [](const auto& file) { return can_catch_index_errors(file.second); });
  program.observing = catches ? Observing::all : Observing::none;
  program.finish = [own_names = staged.own_names](Outcome& outcome) {
    const auto restore_name = [&](Fault& fault) {
      for (const auto& [name, own_name] : own_names) {
        if (fs::path(name).filename() == fault.file) return void(fault.file = own_name);
      }
    };
    if (outcome.fault) restore_name(*outcome.fault);
    for (Fault& fault : outcome.observations) restore_name(fault);
    for (Returned& call : outcome.returns) {
      if (call.fault) restore_name(*call.fault);
    }
  };
  return program;
}

/// A class knows only its package and the name that its file was staged under. Tracer.java reads the rest.
std::optional<Program> with_own_names(const Program& program, const Source& source, const Toolchain&,
                                      const BuildOptions&) {
  std::string names = "FOURCHECK_OWN_NAMES=";
  const Staged staged(source);
  for (const auto& [name, own_name] : staged.own_names) {
    // These would end a field of an event.
    if (own_name.find_first_of("\t\x1e\x1f") != std::string::npos) return std::nullopt;
    const Declarations file = read_declarations(source.files.at(own_name));
    names += file.qualified(fs::path(name).filename().string()) + '\t' + own_name + '\t';
  }
  Program traced = program;
  traced.launch.environment.push_back(names);
  return traced;
}

Program workshop_host(const Source& source, const Toolchain& toolchain, const BuildOptions& options) {
  const std::string heap = std::to_string(options.memory_mb + k_compiler_heap_mb);
  Program program =
      assemble_java(source, toolchain, {}, {{"main", {}}, {"entry", {}}, {"memory_mb", {heap}}});
  program.extra_memory += k_compiler_heap_mb * k_megabyte;
  program.launch.command.insert(
      program.launch.command.begin() + 1,
      "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED");  // For Tasks.java.
  // The host takes the real build's options, up to those that it chooses for each draft.
  const Strings& command = toolchain.info->compile;
  std::copy_if(command.begin() + 1, std::ranges::find(command, "-encoding"),
               std::back_inserter(program.launch.command),
               [](const std::string& option) { return !option.starts_with("-J"); });
  return program;
}

std::unique_ptr<Workshop> open_java_workshop(const Source& source, const Toolchain& toolchain,
                                             const BuildOptions& options) {
  return hosted_workshop(workshop_host(source, toolchain, options), k_java_spelling, options);
}

ParserMaker prepare_java_parsers(const Toolchain& toolchain) {
  BuildOptions options;
  options.memory_mb = k_parser_heap_mb;
  return [host = workshop_host({}, toolchain, options), options] { return hosted_parser(host, options); };
}

}  // namespace

const LanguageSupport k_java_support{
    inspect,        "src/run/java/",    build_helpers,       build, nullptr, diagnose_java,
    with_own_names, open_java_workshop, prepare_java_parsers};

}  // namespace fourcheck

// Writes the man page and the bash completion from the definitions that parse the command line.
// Usage: write_manual TEMPLATE_FOLDER OUTPUT_FOLDER
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "lab/catalog.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

using reference::fill_in;

std::vector<const CLI::App*> commands_of(const CLI::App& app) {
  return app.get_subcommands([](const CLI::App* /*command*/) { return true; });
}

std::vector<const CLI::Option*> options_of(const CLI::App& app) {
  return app.get_options([&](const CLI::Option* option) { return option != app.get_help_ptr(); });
}

Strings spellings_of(const CLI::Option& option) {
  Strings names;
  for (const std::string& name : option.get_snames()) names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) names.push_back("--" + name);
  return names;
}

/// Empty for a flag.
std::string value_of(const CLI::Option& option) {
  return option.get_items_expected_max() == 0 ? "" : option.get_type_name();
}

std::string roff(const std::string& text) {
  return "\\&" +
         fill_in(fill_in(fill_in(fill_in(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq"), "\n", "\n.br\n\\&");
}

std::string man_sections(const CLI::App& app, const std::string& path) {
  std::string usage = path;
  std::string options;
  for (const CLI::Option* option : options_of(app)) {
    const std::string names = join(spellings_of(*option), ", ");
    const std::string value =
        value_of(*option) + (option->get_expected_max() > 1 && names.empty() ? "..." : "");
    if (names.empty()) usage += option->get_required() ? " " + value : " [" + value + "]";
    if (!names.empty() && option->get_required()) usage += " " + spellings_of(*option).back() + " " + value;
    options +=
        fmt::format(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}\n", roff(names),
                    names.empty() || value.empty() ? "" : " ", roff(value), roff(option->get_description()));
  }
  std::string text = fmt::format(".SS \"{}\"\n{}.\n{}", roff(usage), roff(app.get_description()), options);
  if (!app.get_footer().empty()) text += ".PP\n" + roff(app.get_footer()) + "\n";
  for (const CLI::App* command : commands_of(app))
    text += man_sections(*command, path + " " + command->get_name());
  return text;
}

/// The arms of a `case` that sets what may follow each command.
std::string completion_arms(const CLI::App& app, const std::string& path) {
  Strings commands;
  for (const CLI::App* command : commands_of(app)) commands.push_back(command->get_name());
  Strings options = {"[--help]=''"};
  std::string positional;
  for (const CLI::Option* option : options_of(app)) {
    if (spellings_of(*option).empty()) positional = value_of(*option);
    for (const std::string& name : spellings_of(*option))
      options.push_back(fmt::format("[{}]='{}'", name, value_of(*option)));
  }
  std::string text =
      fmt::format("    '{}')\n      commands='{}' positional='{}'\n      options=({})\n      ;;\n", path,
                  join(commands, " "), positional, join(options, " "));
  for (const CLI::App* command : commands_of(app))
    text += completion_arms(*command, path + " " + command->get_name());
  return text;
}

void write_manual(const fs::path& templates, const fs::path& out) {
  CLI::App app("", "fourcheck");
  int status = 0;
  Command root(app, status);
  add_commands(root);
  app.set_version_flag("--version", std::string(version()));

  std::string sections;
  for (const CLI::App* command : commands_of(app))
    sections += man_sections(*command, "fourcheck " + command->get_name());
  const std::string page =
      fill_in(read_file(templates / "fourcheck.1.in", k_megabyte), "@VERSION@", version());
  write_file(out / "fourcheck.1", fill_in(page, "@COMMANDS@\n", sections));

  const std::string script = fill_in(read_file(templates / "fourcheck.bash.in", k_megabyte), "@LABS@",
                                     join(built_in_lab_names(), " "));
  write_file(out / "fourcheck.bash", fill_in(script, "@COMMANDS@\n", completion_arms(app, "fourcheck")));
}

}  // namespace
}  // namespace fourcheck

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw std::invalid_argument("give the folder of templates and the folder to write");
    fourcheck::write_manual(argv[1], argv[2]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "write_manual: %s\n", error.what());
    return 1;
  }
}

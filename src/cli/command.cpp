#include "cli/command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "os/terminal.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

int fail(std::string_view message, int status) {
  for (const std::string_view line : split_lines(message)) tell("fourcheck: {}\n", visible(line));
  return status;
}

/// CLI11 would only say that a command is required.
void refuse_unknown_command(CLI::App& app, const std::string& word) {
  Strings names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (!word.starts_with('-') && !has(names, word)) throw InputError(unknown_name("command", word, names));
}

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& help) {
  return {*app_->add_subcommand(name, help), *exit_status_};
}

void Command::flag(const std::string& name, bool& target, const std::string& help) {
  app_->add_flag(name, target, help);
}

void Command::text(const std::string& name, const std::string& value_name, std::string& target,
                   const std::string& help, Need need) {
  app_->add_option(name, target, help)->type_name(value_name)->required(need == Need::required);
}

void Command::texts(const std::string& name, const std::string& value_name, std::vector<std::string>& target,
                    const std::string& help, Need need) {
  CLI::Option* option =
      app_->add_option(name, target, help)->type_name(value_name)->required(need == Need::required);
  // A repeatable option takes one value each time, so that it cannot swallow a positional argument.
  if (name.starts_with('-')) option->allow_extra_args(false);
}

void Command::choice(const std::string& name, const std::vector<std::string>& options, std::string& target,
                     const std::string& help, Need need) {
  const auto store = [name, options, &target](const std::string& value) {
    if (!has(options, lower(value))) throw InputError(unknown_name(name + " value", value, options));
    target = lower(value);
  };
  app_->add_option_function<std::string>(name, store, help)
      ->type_name(join(options, "|"))
      ->required(need == Need::required);
}

void Command::integer(const std::string& name, std::optional<long long>& target, long long low,
                      long long high, const std::string& help) {
  const auto store = [name, low, high, &target](const std::string& value) {
    target = to_integer(value);
    if (!target || *target < low || *target > high) {
      throw InputError(
          fmt::format("{} takes a whole number from {} to {}, not {}", name, low, high, quote(value)));
    }
  };
  app_->add_option_function<std::string>(name, store, help)->type_name("N");
}

void Command::number(const std::string& name, std::optional<double>& target, double low, double high,
                     const std::string& help) {
  const auto store = [name, low, high, &target](const std::string& value) {
    char* end = nullptr;
    target = std::strtod(value.c_str(), &end);
    if (value.empty() || *end != '\0' || !(*target >= low && *target <= high)) {
      throw InputError(fmt::format("{} takes a number from {} to {}, not {}", name, low, high, quote(value)));
    }
  };
  app_->add_option_function<std::string>(name, store, help)->type_name("NUMBER");
}

void Command::footer(const std::string& text) {
  app_->footer(text);
}

void Command::on_run(std::function<int()> action) {
  app_->callback([app = app_, status = exit_status_, action = std::move(action)] {
    if (app->get_subcommands().empty()) *status = action();
  });
}

int run_command_line(int argc, char** argv) {
  reserve_closed_streams();
  CLI::App app("Grades and replays Connect-Four and Find Four labs.", "fourcheck");
  int status = k_exit_done;
  try {
    app.set_version_flag("--version", "fourcheck " + std::string(version()));
    app.require_subcommand(0, 1);
    Command root(app, status);
    add_commands(root);
    root.on_run([&] {
      tell("{}", app.help());
      return k_exit_bad_input;
    });
    if (argc > 1) refuse_unknown_command(app, argv[1]);
    app.parse(argc, argv);
    return status;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return fail(std::string(error.what()) + " (see --help)", k_exit_bad_input);
  } catch (const InputError& error) {
    return fail(error.what(), k_exit_bad_input);
  } catch (const std::exception& error) {
    return fail(error.what(), k_exit_grader_fault);
  }
}

}  // namespace fourcheck

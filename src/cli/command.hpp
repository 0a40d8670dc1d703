#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

#include "lms/submission.hpp"

namespace fourcheck {

/// A command's arguments, declared to CLI11. That header takes ten seconds to compile, so only
/// command.cpp includes it.
///
/// A name with dashes is an option and one without is positional. Targets must outlive parsing.
class Command {
 public:
  enum class Need { optional, required };

  Command(CLI::App& app, int& exit_status) : app_(&app), exit_status_(&exit_status) {}

  Command subcommand(const std::string& name, const std::string& help);
  void flag(const std::string& name, bool& target, const std::string& help);
  void text(const std::string& name, const std::string& value_name, std::string& target,
            const std::string& help, Need need = Need::optional);
  void texts(const std::string& name, const std::string& value_name, std::vector<std::string>& target,
             const std::string& help, Need need = Need::optional);
  void choice(const std::string& name, const std::vector<std::string>& options, std::string& target,
              const std::string& help, Need need = Need::optional);
  void integer(const std::string& name, std::optional<long long>& target, long long low, long long high,
               const std::string& help);
  void number(const std::string& name, std::optional<double>& target, double low, double high,
              const std::string& help);
  /// Text under the options in --help, for examples.
  void footer(const std::string& text);

  /// What to do when this command is chosen and none of its subcommands is. Returns the exit status.
  void on_run(std::function<int()> action);

 private:
  CLI::App* app_;
  int* exit_status_;
};

/// Parses the arguments, runs the command, and turns errors into messages and exit statuses.
int run_command_line(int argc, char** argv);

}  // namespace fourcheck

#include "run/surroundings.hpp"

#include "util/embedded.hpp"

namespace fourcheck {

Files stand_in_commands() {
  Files commands;
  for (const char* name :
       {"clear", "cls", "cmd", "cmd.exe", "pause", "reset", "sleep", "stty", "tput", "whoami"})
    commands.emplace(name, embedded_file("src/run/stand_in.sh"));
  return commands;
}

void add_surroundings(Launch& launch, const fs::path& commands) {
  Strings& environment = launch.environment;
  for (std::string& variable : environment) {
    if (variable.starts_with("PATH=")) variable.insert(variable.find('=') + 1, commands.string() + ":");
  }
  launch.readable.push_back(commands);
}

}  // namespace fourcheck

#include <iostream>
#include <memory>

#include "cli/commands.hpp"
#include "lab/catalog.hpp"
#include "reference/console.hpp"

namespace fourcheck {

void add_play_command(Command& root) {
  auto lab = std::make_shared<std::string>();
  Command command = root.subcommand("play", "Play a lab's game, as its reference program");
  command.text("--lab", "NAME|FILE", *lab, "A built-in lab or a spec file", Command::Need::required);
  command.on_run([lab] {
    const Spec spec = load_lab(*lab);
    reference::Session session(spec.lab);
    return reference::play_on_console(session, std::cin, std::cout, std::cerr);
  });
}

}  // namespace fourcheck

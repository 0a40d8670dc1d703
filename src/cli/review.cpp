#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "course/override_owners.hpp"
#include "course/roster_facts.hpp"
#include "os/terminal.hpp"
#include "review/server.hpp"
#include "sandbox/process.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr long long k_highest_port = 65535;

struct ReviewArguments {
  std::string folder;
  std::optional<long long> port;
  std::string roster;
};

void take_roster(const ReviewArguments& arguments) {
  const Table table = read_roster(arguments.roster);
  const std::vector<StudentResult> students =
      stored_students(OutputFolder(arguments.folder, OutputFolder::Access::watch));
  require_a_match(Roster(table, students), students);
  remember_roster(OutputFolder(arguments.folder, OutputFolder::Access::write), table);
}

int review(const ReviewArguments& arguments) {
  if (!arguments.roster.empty()) take_roster(arguments);
  ReviewDesk desk(arguments.folder, available_cores());
  serve_review(desk, static_cast<int>(arguments.port.value_or(0)), [](const std::string& address) {
    fmt::print("{}\n", address);
    std::fflush(stdout);
    tell(
        "Open this address in a browser. Anyone on this machine who has it can change grades.\n"
        "Every change is saved at once. Ctrl-C stops.\n");
  });
  return k_exit_done;
}

}  // namespace

void add_review_command(Command& root) {
  auto arguments = std::make_shared<ReviewArguments>();
  Command command = root.subcommand("review", "Read, comment on and finish a graded class in the browser");
  command.text("results", "DIR", arguments->folder, "The folder that 'grade' or 'merge' wrote",
               Command::Need::required);
  command.integer("--port", arguments->port, 0, k_highest_port,
                  "The port on 127.0.0.1 (default: any that is free)");
  command.text("--roster", "FILE", arguments->roster, "A gradebook or Moodle worksheet, as for 'grade'");
  command.footer("Example: fourcheck review results");
  command.on_run([arguments] { return review(*arguments); });
}

}  // namespace fourcheck

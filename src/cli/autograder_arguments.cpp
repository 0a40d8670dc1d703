#include "cli/autograder_arguments.hpp"

namespace fourcheck {

void AutograderArguments::declare_points(Command& command) {
  command.number("--points", points, 0.01, 100'000, "What full marks are worth (default 100)");
}

void AutograderArguments::declare_hidden(Command& command) {
  command.choice("--hidden", {"visible", "after_due_date", "after_published", "hidden"}, hidden,
                 "When Gradescope's students see whether hidden cases passed (default visible)");
}

void AutograderArguments::declare_problem(Command& command) {
  command.text("--problem", "NAME", problem,
               "The Autolab problem that gets the score (default " + problem + ")");
}

}  // namespace fourcheck

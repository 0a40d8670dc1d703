#include "cli/grading_arguments.hpp"

#include "disk/labs.hpp"
#include "sandbox/probe.hpp"

namespace fourcheck {

void GradingArguments::declare(Command& command, Command::Need lab_need) {
  command.text("--lab", "NAME|FILE", lab, "A built-in lab (see 'fourcheck labs') or a spec file", lab_need);
  command.text("--cases", "PATH", cases, "Play the cases in this file or folder in place of the lab's games");
  command.flag("--strict", strict, "Require exact bytes and the exact file name, as ZyLabs does");
  command.flag("--quick", quick, "Play the written cases only");
  command.integer("--games", games, 0, k_most_extra_games, "Add this many random games");
  command.integer("--seed", seed, 0, k_largest_seed, "Choose other generated games (default 0)");
  command.integer("--jobs,-j", jobs, 1, k_most_jobs,
                  "Programs to run at once (default: one for each processor, or 1 in an autograder)");
  command.flag("--cold", cold, "Start a new process for every game");
  command.flag("--exhaustive", exhaustive, "Also call the win function on every move of every 4x4 position");
  command.flag("--repair", repair, "Search for up to three small edits that make a failing program right");
  command.flag("--no-sandbox", no_sandbox, "Run programs with your own rights; only for code that you trust");
}

LinuxPlatform GradingArguments::platform() const {
  work_folder();
  return LinuxPlatform(no_sandbox ? Sandbox{} : probe_sandbox(),
                       static_cast<int>(jobs.value_or(available_cores())));
}

GradingOptions GradingArguments::options(const Spec& spec) const {
  return {cases.empty() ? load_lab_cases(spec) : load_cases(cases, spec),
          !cases.empty(),
          strict,
          quick,
          cold,
          exhaustive,
          games.value_or(0),
          seed.value_or(0),
          repair};
}

Strings GradingArguments::switches() const {
  Strings words;
  if (strict) words.emplace_back("--strict");
  if (quick) words.emplace_back("--quick");
  if (cold) words.emplace_back("--cold");
  if (exhaustive) words.emplace_back("--exhaustive");
  if (repair) words.emplace_back("--repair");
  if (no_sandbox) words.emplace_back("--no-sandbox");
  return words;
}

}  // namespace fourcheck

#pragma once

#include "cli/command.hpp"

namespace fourcheck {

// Each of these is in the file named after its command.
void add_play_command(Command& root);
void add_replay_command(Command& root);
void add_leaderboard_command(Command& root);
void add_labs_command(Command& root);

/// In the order that --help lists them.
inline void add_commands(Command& root) {
  add_play_command(root);
  add_replay_command(root);
  add_leaderboard_command(root);
  add_labs_command(root);
}

}  // namespace fourcheck

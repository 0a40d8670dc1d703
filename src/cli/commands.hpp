#pragma once

#include "cli/command.hpp"

namespace fourcheck {

struct Spec;

// Each of these is in the file named after its command.
void add_check_command(Command& root);
void add_grade_command(Command& root);
void add_review_command(Command& root);
void add_similar_command(Command& root);
void add_merge_command(Command& root);
void add_export_command(Command& root);
void add_cases_command(Command& root);
void add_doctor_command(Command& root);
void add_play_command(Command& root);
void add_replay_command(Command& root);
void add_leaderboard_command(Command& root);
void add_labs_command(Command& root);
void add_package_command(Command& root);
/// In labs_new.cpp and labs_authoring.cpp.
void add_new_command(Command& labs);
void add_verify_command(Command& labs);
/// In package_web.cpp.
void add_web_command(Command& package);
/// In autograders.cpp and autograde.cpp.
void add_autograder_commands(Command& package);
void add_autograde_command(Command& package);
/// For `labs show` and `labs verify`.
void print_deductions(const Spec& spec);
/// On stderr, after all that has been printed.
void print_warnings(const Strings& warnings);

/// In the order that --help lists them.
inline void add_commands(Command& root) {
  add_check_command(root);
  add_grade_command(root);
  add_review_command(root);
  add_similar_command(root);
  add_merge_command(root);
  add_export_command(root);
  add_play_command(root);
  add_replay_command(root);
  add_leaderboard_command(root);
  add_labs_command(root);
  add_cases_command(root);
  add_package_command(root);
  add_doctor_command(root);
}

}  // namespace fourcheck

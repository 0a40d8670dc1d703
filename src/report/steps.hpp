#pragma once

#include "model/report.hpp"

// What to give a program to see a finding.
namespace fourcheck {

/// Its arguments as a shell takes them.
std::string command_line_of(const Finding& finding);
/// Its lines with spaces between them, and quotes around one that holds a space.
std::string what_to_type(const Finding& finding);

struct Instruction {
  std::string label;
  Strings lines;
  bool is_exact = true;  ///< Else there is one line, which may be wrapped.
};

/// For plain text. Empty if nothing has to be given.
std::vector<Instruction> instructions_for(const Finding& finding);

}  // namespace fourcheck

#pragma once

#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace fourcheck {

/// A terminal for a program to run on. It hands over input by the line, echoes nothing, and changes no
/// output: the person's own terminal has done the editing and the echo.
class PseudoTerminal {
 public:
  /// Throws GraderError.
  PseudoTerminal();

  /// For the program's stdin, stdout and stderr.
  int program_end() const { return program_end_.get(); }
  /// Becomes readable when the program has printed.
  int output_descriptor() const { return our_end_.get(); }

  /// `line` must be short and hold no control character.
  void type_line(std::string_view line);
  /// Presses Ctrl-D.
  void type_end_of_input();
  /// Whether the program has yet to read something that was typed.
  bool has_unread_input() const;
  /// Some of what the program has printed, or nothing. Never waits.
  std::string read_output();

 private:
  void type(std::string_view keys);

  Descriptor our_end_;
  Descriptor program_end_;
};

}  // namespace fourcheck

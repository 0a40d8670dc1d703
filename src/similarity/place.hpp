#pragma once

namespace fourcheck {

/// Some lines of a program.
struct Place {
  int file = 0;  ///< Its position among the program's files.
  int first = 0;
  int last = 0;

  bool operator==(const Place&) const = default;
};

}  // namespace fourcheck

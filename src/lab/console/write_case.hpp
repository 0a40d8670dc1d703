#pragma once

#include "lab/console/script.hpp"

namespace fourcheck::console {

/// The members of a case that `parse_console_case` reads as this script, each on an indented line.
std::string script_to_yaml(const Script& script);

}  // namespace fourcheck::console

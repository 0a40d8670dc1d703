#include "os/terminal.hpp"

#include <unistd.h>

#include <cstdlib>

namespace fourcheck {

bool is_terminal(std::FILE* stream) {
  return ::isatty(::fileno(stream)) == 1;
}

Palette palette_for(std::FILE* stream) {
  const char* no_color = std::getenv("NO_COLOR");
  const char* term = std::getenv("TERM");
  const bool refused =
      (no_color != nullptr && *no_color != '\0') || (term != nullptr && term == std::string("dumb"));
  return Palette(is_terminal(stream) && !refused);
}

}  // namespace fourcheck

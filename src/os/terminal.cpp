#include "os/terminal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

namespace fourcheck {

void reserve_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

std::string environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

bool is_terminal(std::FILE* stream) {
  return ::isatty(::fileno(stream)) == 1;
}

Palette palette_for(std::FILE* stream) {
  const bool refused = !environment_variable("NO_COLOR").empty() || environment_variable("TERM") == "dumb";
  return Palette(is_terminal(stream) && !refused);
}

}  // namespace fourcheck

#include "reference/console.hpp"

#include <istream>
#include <ostream>

namespace reference {

int play_on_console(Session& session, std::istream& in, std::ostream& out, std::ostream& errors) {
  int status = 0;
  std::size_t printed = 0;
  for (int line_number = 1;; ++line_number) {
    const std::string_view output = session.transcript().output;
    out << output.substr(printed) << std::flush;
    printed = output.size();

    std::string line;
    if (session.stage() == Stage::over || !std::getline(in, line)) return status;
    if (!session.can_take(line)) {
      errors << "Input line " << line_number << " was left out: " << session.explain(line) << ".\n";
      status = 2;
    }
    session.type(line);
  }
}

}  // namespace reference

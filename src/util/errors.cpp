#include "util/errors.hpp"

#include <cerrno>
#include <system_error>

namespace fourcheck {

void throw_system_error(const std::string& what) {
  const int error = errno;
  throw GraderError(what + ": " + std::generic_category().message(error));
}

}  // namespace fourcheck

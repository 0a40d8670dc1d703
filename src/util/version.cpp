#include "util/version.hpp"

namespace fourcheck {

std::string_view version() {
  return FOURCHECK_VERSION;
}

}  // namespace fourcheck

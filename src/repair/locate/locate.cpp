#include "repair/locate/locate.hpp"

namespace fourcheck {

void locate_findings(const Grader& /*grader*/, Graded& /*graded*/) {}

}  // namespace fourcheck

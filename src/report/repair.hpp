#pragma once

#include "model/report.hpp"

// A repair, as people see it.
namespace fourcheck {

/// `student_view` for one who asked for the repair: it is kept unless it is hidden.
Report view_with_repair(Report report);

}  // namespace fourcheck

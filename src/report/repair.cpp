#include "report/repair.hpp"

#include <utility>

namespace fourcheck {

Report view_with_repair(Report report) {
  const bool for_students = report.repair && std::exchange(report.repair->for_students, true);
  report = student_view(std::move(report));
  if (report.repair) report.repair->for_students = for_students;
  return report;
}

}  // namespace fourcheck

#pragma once

#include "course/class_results.hpp"

namespace fourcheck {

/// Each student's score in the dashboard's figures: their grade, or the tests' score while any hand-graded
/// item is empty. Students with no program have none, as they may have dropped the course.
std::vector<std::optional<double>> counted_scores(const ClassResults& results);

/// index.html, for staff. It needs no server, and links to the pages in feedback/.
std::string dashboard_page(const Spec& spec, const ClassResults& results);

/// The students as JSON that is safe inside a <script> element. The page's script builds only the rows
/// that are on show, which keeps it quick with thousands.
std::string dashboard_data(const ClassResults& results);

}  // namespace fourcheck

#pragma once

#include "course/class_results.hpp"

namespace fourcheck {

/// index.html, for staff. It needs no server, and links to the pages in feedback/.
std::string dashboard_page(const Spec& spec, const ClassResults& results);

/// The students as JSON that is safe inside a <script> element. The page's script builds only the rows
/// that are on show, which keeps it quick with thousands.
std::string dashboard_data(const ClassResults& results);

}  // namespace fourcheck

#pragma once

#include "review/name_mask.hpp"
#include "review/open_class.hpp"
#include "util/json.hpp"

// What the review page is sent. While names are hidden, none is in it.
namespace fourcheck {

std::string review_page(const OpenClass& course);
/// A line for each student, the mistakes that they share, and the comments to reuse.
Json class_view(const OpenClass& course);
/// All of one student's work, and what has been decided about it.
Json student_view(const OpenClass& course, const StudentResult& result);

/// The student's line in `class_view`.
Json student_line(const OpenClass& course, const StudentResult& result);
/// By key: the `entries` in force, whether they `conflict`, and the `ids` that a new edit replaces.
Json slots_view(const std::map<std::string, InForce>& slots, const NameMask& mask);
Json entry_view(const Entry& entry, const NameMask& mask);

}  // namespace fourcheck

#pragma once

#include "course/roster.hpp"

namespace fourcheck {

struct ExportOptions {
  bool missing_is_zero = false;
  std::optional<double> points{};  ///< What full marks are worth; by default what the gradebook says, or 100.
  std::string column{};            ///< The label of the column to fill in.
};

struct Export {
  std::string bytes;
  Strings notes{};  ///< For the instructor, a line each.
};

/// A row for each student, with a column for each rubric group. A roster adds those who handed in nothing.
std::string plain_grades(const ClassResults& results, const Roster* roster, const ExportOptions& options);

/// Reads a roster for `--to target`, and refuses one that the LMS would refuse. Throws InputError.
Table parse_roster(const Sheet& sheet, const std::string& target, const ExportOptions& options);

/// The roster with one column filled in. Both throw InputError if they cannot tell which.
Export fill_canvas_gradebook(const ClassResults& results, const Roster& roster, const ExportOptions& options);
Export fill_moodle_worksheet(const ClassResults& results, const Roster& roster, const ExportOptions& options);

/// The least gradebook that Canvas takes, for the students of a Canvas download.
Table bare_canvas_gradebook(const ClassResults& results, const std::string& column);

/// Who got no grade and who could not be matched, on either side.
Strings export_notes(const ClassResults& results, const Roster* roster, const ExportOptions& options);

}  // namespace fourcheck

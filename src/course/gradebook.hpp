#pragma once

#include <functional>

#include "course/roster.hpp"

// What `export` writes. Where it is not sure which cell a grade belongs in, it says so and leaves the cell.
namespace fourcheck {

inline constexpr const char* k_plain_csv = "csv";

struct ExportOptions {
  bool missing_is_zero = false;
  std::optional<double> points{};  ///< What full marks are worth; by default what the gradebook says, or 100.
  std::string column{};            ///< The label of the column to fill in.
  bool all_feedback = false;       ///< Everyone's feedback goes in a cell, not only that with staff's part.
};

struct Export {
  std::string bytes;
  Strings notes{};  ///< For the instructor, a line each.
};

/// Makes one student's feedback.
using FeedbackSource = std::function<std::string(const StudentResult&)>;

/// A row for each student, with a column for each rubric group. A roster adds those who handed in nothing.
std::string plain_grades(const ClassResults& results, const Roster* roster, const ExportOptions& options);
/// The same, with its notes.
Export export_plain(const ClassResults& results, const Roster* roster, const ExportOptions& options);

/// Reads a roster for `--to target`, and refuses one that the LMS would refuse. Throws InputError.
Table parse_roster(const Sheet& sheet, const std::string& target, const ExportOptions& options);

/// The least gradebook that `target` takes, for the students of its own download. Throws InputError if that
/// LMS needs a roster.
Table bare_gradebook(const ClassResults& results, const std::string& target, const ExportOptions& options);

/// The file to upload to `target`. It holds only the rows that change, and no other assignment, so that it
/// undoes nothing that was entered after the roster was downloaded. Throws InputError.
Export export_upload(const ClassResults& results, const Roster& roster, const std::string& target,
                     const ExportOptions& options, const FeedbackSource& text);

/// A file for each student, named as their LMS wants it back. `roster` may be null.
Export export_feedback_zip(const ClassResults& results, const Roster* roster, const FeedbackSource& page,
                           const FeedbackSource& text);

}  // namespace fourcheck

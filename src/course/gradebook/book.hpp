#pragma once

#include "course/gradebook.hpp"

// What differs from one LMS's grade file to the next.
namespace fourcheck {

/// How a roster is to be filled in. Columns are positions in its table.
struct Book {
  std::string lms{};  ///< Its name, for messages.
  std::size_t column = 0;
  double points = k_max_score;  ///< What full marks are worth.
  std::string scale_warning{};
  bool decimal_comma = false;

  std::vector<std::size_t> keys{};  ///< The LMS finds a student by any of these.
  std::vector<std::size_t> kept{};  ///< The columns of the upload, `column` among them.
  std::vector<Row> preamble{};      ///< Rows to keep under the header.
  char separator = ',';
  Quotes quotes = Quotes::where_needed;

  std::string excuse{};  ///< What excuses a student; empty if a file cannot.
  bool stops_at_full_marks = false;
  std::string past_full_marks{};  ///< What the LMS does with such a grade, if it does not just take it.
  std::optional<std::size_t> can_be_changed{};

  /// Where feedback goes. The roster need not have these columns.
  std::string feedback_label{};
  std::string feedback_format_label{};
  std::string no_feedback{};  ///< Why this file can take none, and what to do.
  std::string advice{};       ///< On uploading it.

  std::string number(double score) const;
  bool is_locked(const Table& table, std::size_t row) const {
    return label_key(table.text(row, can_be_changed)) == "no";
  }
};

/// One LMS. All three functions throw InputError.
struct Lms {
  /// Checks that a table is this LMS's, and gives its labels the spelling that the LMS wants.
  void (*prepare)(Table& table, const ExportOptions& options);
  Table (*bare)(const ClassResults& results, const ExportOptions& options);
  Book (*open)(const Table& table, const ClassResults& results, const ExportOptions& options);
};

extern const Lms k_canvas_lms, k_moodle_lms, k_brightspace_lms, k_blackboard_lms;

/// Null for a plain roster.
const Lms* lms_named(const std::string& target);

/// A column that holds one assignment's grades.
struct Assignment {
  std::size_t column = 0;
  std::string title;
  std::string id{};
};

/// The one that `--column` names, or else the one with the lab's title. Throws InputError.
std::size_t choose_column(const Table& table, const std::vector<Assignment>& assignments,
                          const ClassResults& results, const ExportOptions& options);

/// Sets the book's scale from the cell that holds the most points, which may be empty. Throws InputError.
void set_scale(Book& book, const Table& table, const Row& row, const std::string& most,
               const ExportOptions& options);

/// The LMSs match these labels letter for letter.
void restore_labels(Table& table, std::string_view labels);

/// What an entered cell says, where it is not a grade.
bool says_excused(const std::string& cell);
bool says_handed_in(const std::string& cell);
bool is_ungraded(const std::string& cell);

/// A table that was read from no file, so that what the gradebook holds is not known.
inline bool is_bare(const Table& table) {
  return table.file.empty();
}

}  // namespace fourcheck

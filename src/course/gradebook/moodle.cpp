// Moodle's grading worksheet. Its importer reads the grade and the feedback, and an empty feedback erases.
#include "course/gradebook/book.hpp"
#include "course/gradebook/labels.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_moodle_feedback = "Feedback comments";

std::optional<std::size_t> moodle_grade_column(const Table& table, const ExportOptions& options) {
  return table.column({options.column.empty() ? "Grade" : options.column});
}

void prepare_moodle(Table& table, const ExportOptions& options) {
  restore_labels(table, "Identifier|Grade|Last modified (grade)|Feedback comments");
  const auto grade = moodle_grade_column(table, options);
  // A translated worksheet has its grade column given. It starts with the identifier and the name, and has
  // the status before the grade, and then the group if there are teams. The time of submission is the third
  // after the grade.
  if (!options.column.empty() && !table.column({"Identifier"}) && table.header.cells.size() > 2) {
    table.aliases = {{"identifier", 0}, {"fullname", 1}};
    if (grade && *grade > 3) table.aliases["group"] = *grade - 1;
    if (grade && *grade + 4 < table.header.cells.size())
      table.aliases[label_key(label::k_submitted)] = *grade + 3;
  }
  if (!grade || !table.column({"Identifier"}))
    table.fail(table.header,
               "this is not a Moodle grading worksheet, which has the columns Identifier and Grade. For one "
               "in another language, name its grade column with --column");
}

Table bare_moodle(const ClassResults& /*results*/, const ExportOptions& /*options*/) {
  throw InputError(
      "--to moodle fills in the assignment's grading worksheet; download it from Moodle and give it with "
      "--roster");
}

Book open_moodle(const Table& table, const ClassResults& /*results*/, const ExportOptions& options) {
  Book book{.lms = "Moodle",
            .column = moodle_grade_column(table, options).value_or(0),
            .keys = {table.column({"Identifier"}).value_or(0)},
            .separator = table.separator == ';' ? ';' : ',',
            .stops_at_full_marks = true,
            .past_full_marks = "Given full marks, as Moodle takes no more",
            .can_be_changed = table.column({"Grade can be changed"}),
            .advice =
                "Moodle passes over rows whose grade or feedback changed after the worksheet was "
                "downloaded, also by an upload of grades or of feedback files. Use a fresh one each time."};
  const auto feedback = table.column({k_moodle_feedback});
  for (std::size_t at = 0; at < table.header.cells.size(); ++at) {
    if (at != feedback) book.kept.push_back(at);
  }
  if (feedback) {
    book.feedback_label = k_moodle_feedback;
  } else {
    book.no_feedback =
        "This worksheet has no column 'Feedback comments'; they go by 'fourcheck export --feedback'";
  }

  std::optional<std::size_t> maximum = table.column({"Maximum grade", "Scale"});
  if (!maximum && !options.column.empty() && book.column + 1 < table.header.cells.size())
    maximum = book.column + 1;
  std::size_t row = 0;
  while (row + 1 < table.rows.size() && table.text(row, maximum).empty()) ++row;
  const std::string most = table.text(row, maximum);
  set_scale(book, table, table.rows[row], most, options);
  if (const auto limit = parse_decimal(most); limit && book.points > *limit)
    table.fail(table.rows[row], "Moodle passes over any grade above " + quote(most) +
                                    ", so --points cannot be more than that");
  return book;
}

}  // namespace

const Lms k_moodle_lms = {prepare_moodle, bare_moodle, open_moodle};

}  // namespace fourcheck

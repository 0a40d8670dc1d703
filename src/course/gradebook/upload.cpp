// The file that an LMS's gradebook takes back.
#include "course/gradebook/feedback_cell.hpp"
#include "course/gradebook/labels.hpp"
#include "course/gradebook/notes.hpp"
#include "util/charset.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_html_format = "SMART_TEXT";

bool has_staffs_words(const Grade& grade) {
  return !grade.comments.empty() ||
         std::ranges::any_of(grade.by_hand, [](const HandScore& item) { return item.score.has_value(); });
}

class Upload {
 public:
  Upload(const ClassResults& results, const Roster& roster, Book book, const ExportOptions& options)
      : results_(results),
        table_(roster.table()),
        book_(std::move(book)),
        options_(options),
        cells_(decide_cells(results, roster, &book_, options)),
        students_own_(
            label::columns_in(table_, {"Student|Last name|First name|Full name|Online text|Group"})) {
    if (!book_.feedback_label.empty()) feedback_column_ = table_.column({book_.feedback_label});
    if (!book_.feedback_format_label.empty()) format_column_ = table_.column({book_.feedback_format_label});
    note_matches(lists_, results, roster, cells_);
    note_skipped(lists_, results);
    note_concerns(lists_, results, students_graded_by(cells_, results), "grade");
  }

  void add_feedback(const FeedbackSource& text) {
    const std::string obstacle = feedback_obstacle();
    for (const GradeCell& cell : cells_) {
      if (!cell.student) continue;
      const StudentResult& result = results_.students[*cell.student];
      if (result.file_stem.empty() || !(options_.all_feedback || has_staffs_words(result.grade))) continue;
      if (cell.fate == GradeCell::Fate::left_alone || book_.is_locked(table_, cell.row)) {
        if (obstacle.empty()) lists_.add("Given no feedback, as their cell is left alone", cell.who);
      } else if (!obstacle.empty()) {
        ++unsent_;
      } else if (std::string all = with_feedback(entered_feedback(cell.row), text(result));
                 all != entered_feedback(cell.row)) {
        feedback_.emplace(cell.row, std::move(all));
      }
    }
  }

  std::string bytes() const {
    std::string csv = line(table_.header, {book_.feedback_label, book_.feedback_format_label});
    for (const Row& row : book_.preamble) csv += line(row, {"", ""});
    for (const GradeCell& cell : cells_) {
      const auto feedback = feedback_.find(cell.row);
      if (!cell.is_written() && feedback == feedback_.end()) continue;
      Row row = table_.rows[cell.row];
      // Students write these cells themselves, and no LMS reads them back where it has an id.
      for (const std::size_t own : students_own_) row.cells[own] = inert(row.cells[own]);
      row.cells[book_.column] = cell.after;
      csv += line(
          row, {feedback != feedback_.end() ? feedback->second : entered_feedback(cell.row), k_html_format});
    }
    return table_.needs_byte_order_mark ? std::string(k_byte_order_mark) + csv : csv;
  }

  Strings notes() const {
    Strings notes = lists_.lines();
    if (unsent_ > 0)
      notes.push_back("Comments or points for " + count_of(unsent_, "student") + " are not in this file. " +
                      feedback_obstacle() + ".");
    if (!book_.scale_warning.empty()) notes.push_back(book_.scale_warning);
    if (!book_.advice.empty()) notes.push_back(book_.advice);
    for (std::string& one : upload_summary(cells_, table_, book_)) notes.push_back(std::move(one));
    if (!feedback_.empty())
      notes.push_back("Wrote feedback for " + count_of(static_cast<long long>(feedback_.size()), "student") +
                      " in " + quote(book_.feedback_label) +
                      (feedback_column_ ? ", after what staff had entered there."
                                        : ", in place of any that " + book_.lms + " holds."));
    return notes;
  }

 private:
  /// Empty if feedback can go in the file. A column that the roster does not show could hold staff's words
  /// wherever they have begun to grade, so it is then filled only on request.
  std::string feedback_obstacle() const {
    if (book_.feedback_label.empty()) return book_.no_feedback;
    const auto was_graded = [](const GradeCell& cell) {
      return cell.fate != GradeCell::Fate::left_alone && !cell.before.empty() && !says_handed_in(cell.before);
    };
    if (feedback_column_ || options_.all_feedback ||
        (!is_bare(table_) && std::ranges::none_of(cells_, was_graded)))
      return "";
    return "They could erase feedback that is in " + book_.lms +
           "; download the one column with its comments and give it with --roster, or add --feedback";
  }

  /// As HTML.
  std::string entered_feedback(std::size_t row) const {
    const std::string cell = feedback_column_ ? table_.rows[row].cells[*feedback_column_] : "";
    return label_key(table_.text(row, format_column_)) == "plaintext" ? text_as_html(cell) : cell;
  }

  /// The feedback's columns are left out while they would only repeat the roster.
  std::string line(const Row& row, const std::pair<std::string, std::string>& feedback_and_format) const {
    Strings cells;
    for (const std::size_t column : book_.kept) cells.emplace_back(trim(row.cells[column]));
    if (!feedback_.empty()) cells.push_back(feedback_and_format.first);
    if (!feedback_.empty() && !book_.feedback_format_label.empty())
      cells.push_back(feedback_and_format.second);
    return csv_line(cells, book_.separator, book_.quotes);
  }

  const ClassResults& results_;
  const Table& table_;
  Book book_;
  const ExportOptions& options_;
  std::vector<GradeCell> cells_;
  std::vector<std::size_t> students_own_;
  std::optional<std::size_t> feedback_column_, format_column_;
  std::map<std::size_t, std::string> feedback_;  ///< By row, where it changes.
  long long unsent_ = 0;
  NoteLists lists_;
};

}  // namespace

Export export_upload(const ClassResults& results, const Roster& roster, const std::string& target,
                     const ExportOptions& options, const FeedbackSource& text) {
  Upload upload(results, roster, lms_named(target)->open(roster.table(), results, options), options);
  upload.add_feedback(text);
  return {upload.bytes(), upload.notes()};
}

}  // namespace fourcheck

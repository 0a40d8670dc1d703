#include "course/gradebook/cells.hpp"

#include <cmath>

#include "course/gradebook/notes.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using Fate = GradeCell::Fate;

/// A gradebook shows two decimals.
bool is_same_grade(const std::string& a, const std::string& b) {
  const auto first = parse_decimal(a);
  const auto second = parse_decimal(b);
  return first && second ? std::abs(*first - *second) < 0.005 : says_excused(a) && says_excused(b);
}

class CellRule {
 public:
  CellRule(const Roster& roster, const Book* book, const ExportOptions& options)
      : roster_(roster),
        book_(book != nullptr ? *book : plain_),
        is_plain_(book == nullptr),
        options_(options) {}

  GradeCell decide(std::size_t row, const StudentResult* result) const {
    GradeCell cell{row, roster_.student_at(row), person_label(roster_.name_at(row), roster_.id_at(row))};
    if (!is_plain_) cell.before = roster_.table().text(row, book_.column);
    if (result == nullptr || handed_in_no_program(*result)) {
      give_absence(cell, result);
    } else if (result->grade.excused) {
      give_excuse(cell);
    } else if (const auto score = result->exported_score(false)) {
      give_score(cell, *score, result->grade.set_by_hand);
    }
    if (cell.fate != Fate::left_alone && is_same_grade(cell.before, cell.after)) cell.fate = Fate::unchanged;
    if (cell.is_written() && book_.is_locked(roster_.table(), row))
      leave(cell, "Locked in " + book_.lms + ", given no grade", "it would be " + cell.after);
    if (cell.is_written() && label_key(cell.before) == "n/a")
      leave(cell, "Not assigned this work in " + book_.lms + ", given no grade", "it would be " + cell.after);
    const auto has_key = [&](std::size_t key) { return !id_key(roster_.table().text(row, key)).empty(); };
    if (cell.is_written() && !is_plain_ && std::ranges::none_of(book_.keys, has_key))
      leave(cell, "On the roster with no id for " + book_.lms + ", given no grade",
            "it would be " + cell.after);
    return cell;
  }

 private:
  static void leave(GradeCell& cell, const std::string& heading, const std::string& detail) {
    cell.fate = Fate::left_alone;
    cell.heading = heading;
    cell.detail = detail;
  }

  /// A zero for absence must not erase what staff entered, or fall on someone whose work went astray.
  void give_absence(GradeCell& cell, const StudentResult* result) const {
    const bool is_zero_already = is_same_grade(cell.before, "0");
    if (says_handed_in(cell.before) && result == nullptr) {
      leave(cell, k_unclear, "the roster says " + quote(cell.before));
    } else if (options_.missing_is_zero && !is_ungraded(cell.before) && !is_zero_already) {
      leave(cell, "Given no zero over what was entered",
            "keeps the " + quote(cell.before) + " in the gradebook");
    } else if (roster_.is_in_doubt(cell.row)) {
      leave(cell, k_unclear, roster_.doubt_at(cell.row));
    } else {
      cell.heading = absence_heading(result != nullptr, options_);
      if (!options_.missing_is_zero) return;
      cell.fate = Fate::zeroed;
      cell.after = book_.number(result != nullptr ? result->exported_score(true).value_or(0) : 0);
    }
  }

  void give_excuse(GradeCell& cell) const {
    if (book_.excuse.empty() && !says_excused(cell.before))
      return leave(cell, "Excused, which you must enter in " + book_.lms + " by hand", "");
    cell.fate = Fate::excused;
    cell.after = book_.excuse.empty() ? cell.before : book_.excuse;
  }

  void give_score(GradeCell& cell, double score, bool is_set_by_hand) const {
    cell.after = book_.number(book_.stops_at_full_marks ? std::min(score, k_max_score) : score);
    if (says_excused(cell.before) && !is_set_by_hand)
      return leave(cell, "Excused in the gradebook, and kept so unless an override gives a score",
                   "it would be " + cell.after);
    cell.fate = is_ungraded(cell.before) ? Fate::added : Fate::replaced;
    if (score > k_max_score) cell.heading = book_.past_full_marks;
  }

  static constexpr const char* k_unclear = "On the roster with an unclear match, given no grade";

  const Book plain_{.excuse = "EX"};
  const Roster& roster_;
  const Book& book_;
  bool is_plain_;
  const ExportOptions& options_;
};

}  // namespace

std::vector<GradeCell> decide_cells(const ClassResults& results, const Roster& roster, const Book* book,
                                    const ExportOptions& options) {
  const CellRule rule(roster, book, options);
  std::vector<GradeCell> cells;
  for (std::size_t row = 0; row < roster.table().rows.size(); ++row) {
    const auto student = roster.student_at(row);
    if (roster.is_person(row))
      cells.push_back(rule.decide(row, student ? &results.students[*student] : nullptr));
  }
  return cells;
}

bool handed_in_no_program(const StudentResult& result) {
  return !result.exported_score(false) && result.exported_score(true);
}

std::string absence_heading(bool has_entry, const ExportOptions& options) {
  return std::string(has_entry ? "Handed in no program, " : "On the roster with no submission, ") +
         (options.missing_is_zero ? "given zero" : "given no grade without --missing zero");
}

}  // namespace fourcheck

#include "course/gradebook/notes.hpp"

#include <fmt/format.h>

#include "course/gradebook/owners.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_concern = 1000;

std::string empty_items(const Grade& grade) {
  Strings names;
  for (const HandScore& item : grade.by_hand) {
    if (!item.score) names.push_back(visible_line(item.name));
  }
  return join_prose(names, "and");
}

}  // namespace

std::string person_label(const std::string& name, const std::string& id) {
  return visible_line(name.empty() || id.empty() || name == id ? (name.empty() ? id : name)
                                                               : name + " (" + id + ")");
}

std::string person_label(const StudentResult& result) {
  return person_label(result.shown_name(), result.student.id);
}

void NoteLists::add(const std::string& heading, const std::string& who, const std::string& detail) {
  auto list = std::ranges::find(lists_, heading, &std::pair<std::string, Strings>::first);
  if (list == lists_.end()) list = lists_.insert(list, {heading, {}});
  list->second.push_back(detail.empty() ? who : who + ": " + detail);
}

Strings NoteLists::lines() const {
  Strings lines;
  for (const auto& [heading, items] : lists_) {
    lines.push_back(fmt::format("{} ({}):", heading, items.size()));
    for (const std::string& item : items) lines.push_back("  " + item);
  }
  return lines;
}

void note_matches(NoteLists& lists, const ClassResults& results, const Roster& roster,
                  const std::vector<GradeCell>& cells) {
  for (const GradeCell& cell : cells) {
    if (cell.student && has(roster.matched_by_name(), *cell.student))
      lists.add("Matched by name alone", results.students[*cell.student].student.id + " is " + cell.who);
  }
  for (const GradeCell& cell : cells) {
    if (!cell.heading.empty()) lists.add(cell.heading, cell.who, cell.detail);
  }
  for (std::size_t at = 0; at < results.students.size(); ++at) {
    if (!roster.has_row_for(at))
      lists.add("Graded but not matched to the roster", person_label(results.students[at]));
  }
}

void note_skipped(NoteLists& lists, const ClassResults& results) {
  for (const auto& download : results.skipped) {
    for (const SkippedEntry& entry : download.second) {
      if (may_be_work(entry) && !earlier_attempts_owner(entry))
        lists.add("In the download but not graded", visible_line(entry.name), visible_line(entry.reason));
    }
  }
}

void note_concerns(NoteLists& lists, const ClassResults& results, const std::vector<bool>& is_written,
                   const std::string& thing) {
  for (const bool written : {true, false}) {
    const std::string heading =
        "Need a look, and their " + thing + (written ? " was written" : " was left out");
    for (std::size_t at = 0; at < results.students.size(); ++at) {
      const StudentResult& result = results.students[at];
      const Grade& grade = result.grade;
      std::string why = join(result.review(), " ");
      if (why.empty() && !grade.score && !grade.excused && !grade.awaits_hand_points)
        why = "There is no score; give one with an override.";
      if (is_written[at] == written && !why.empty())
        lists.add(heading, person_label(result), visible_line(why, k_longest_concern));
    }
  }
  for (const StudentResult& result : results.students) {
    if (result.grade.awaits_hand_points)
      lists.add("Have no grade until these are graded by hand", person_label(result),
                empty_items(result.grade));
  }
}

std::vector<bool> students_graded_by(const std::vector<GradeCell>& cells, const ClassResults& results) {
  std::vector<bool> is_graded(results.students.size());
  for (const GradeCell& cell : cells) {
    if (cell.student && cell.fate != GradeCell::Fate::left_alone) is_graded[*cell.student] = true;
  }
  return is_graded;
}

Strings upload_summary(const std::vector<GradeCell>& cells, const Table& table, const Book& book) {
  using Fate = GradeCell::Fate;
  Strings lines = {fmt::format(
      "Wrote {} in '{}', out of {}.", count_of(std::ranges::count_if(cells, &GradeCell::is_written), "grade"),
      visible_line(cell_text(table.header.cells[book.column])), format_score(book.points))};
  const char* added = is_bare(table) ? "new or replaced; only --roster can tell which" : "new";
  for (const auto& [fate, words] : {std::pair(Fate::added, added),
                                    {Fate::replaced, "replaced"},
                                    {Fate::excused, "excused"},
                                    {Fate::zeroed, "zeroed"},
                                    {Fate::unchanged, "unchanged"},
                                    {Fate::left_alone, "left alone"}}) {
    if (is_bare(table) && (fate == Fate::replaced || fate == Fate::unchanged)) continue;
    lines.push_back(fmt::format("  {} {}", std::ranges::count(cells, fate, &GradeCell::fate), words));
    for (const GradeCell& cell : cells) {
      if (cell.fate != fate || (fate != Fate::replaced && fate != Fate::excused)) continue;
      const std::string old = cell.before.empty() ? "" : visible_line(cell.before) + " -> ";
      lines.push_back(fmt::format("    {}: {}{}", cell.who, old, cell.after));
    }
  }
  return lines;
}

}  // namespace fourcheck

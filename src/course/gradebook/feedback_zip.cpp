// The zip of feedback files, named as each LMS takes them back.
#include <set>

#include "course/gradebook/notes.hpp"
#include "course/gradebook/owners.hpp"
#include "lms/archive.hpp"
#include "lms/names.hpp"

namespace fourcheck {
namespace {

/// Canvas takes the first two numbers in a name for the user's and the attachment's. Empty if the entry had
/// no attachment, as with typed text, or was a quiz's.
std::string canvas_return_name(const Student& student) {
  Strings parts = split_words(student.return_prefix, "_");
  if (parts.size() < 2 || !is_number(parts.back()) || parts[parts.size() - 2] != student.id) return "";
  if (std::any_of(parts.begin(), parts.end() - 2, is_number))
    return join({"group", student.id, parts.back(), "feedback.txt"}, "_");
  return student.return_prefix + "feedback.txt";
}

/// Where a student's feedback goes in the zip.
struct ReturnName {
  std::string name{};        ///< Empty if their LMS would not know it.
  std::string ignored_by{};  ///< The heading to list them under then.
};

ReturnName return_name(const Student& student) {
  if (student.layout == layout::k_canvas)
    return {canvas_return_name(student),
            "Canvas takes feedback back only for a file handed in to an assignment, so send these pages "
            "yourself"};
  if (student.layout == layout::k_moodle && !is_number(student.id))
    return {"", "Moodle takes no feedback file for the default group, so send these pages yourself"};
  if (student.return_prefix.empty() || student.layout == layout::k_blackboard) return {};
  return {student.return_prefix + "feedback.html"};
}

Strings advice_on(const std::set<std::string>& layouts, const Roster* roster) {
  Strings notes;
  if (layouts.contains(layout::k_canvas))
    notes.emplace_back(
        "Canvas gives each file the name of the student's own, so these are plain text. Students who handed "
        "in "
        "an archive must rename theirs to end in .txt.");
  if (layouts.contains(layout::k_moodle))
    notes.emplace_back(
        "After this upload, Moodle passes over the rows of any worksheet that was downloaded before it.");
  if (layouts.contains(layout::k_moodle) && roster != nullptr && roster->table().column({"Group"}))
    notes.emplace_back(
        "Older versions of Moodle take a team's number for a participant's. Read its list of who gets what "
        "before you confirm.");
  if (layouts.contains(layout::k_blackboard))
    notes.emplace_back(
        "Blackboard takes no zip of feedback. With --to blackboard, the text goes in 'Feedback to Learner'.");
  return notes;
}

}  // namespace

Export export_feedback_zip(const ClassResults& results, const Roster* roster, const FeedbackSource& page,
                           const FeedbackSource& text) {
  ZipWriter zip;
  NoteLists lists;
  std::vector<bool> is_written(results.students.size());
  std::set<std::string> layouts;
  long long count = 0;
  for (std::size_t at = 0; at < results.students.size(); ++at) {
    const StudentResult& result = results.students[at];
    if (result.file_stem.empty()) continue;
    if (result.verdict == Verdict::grader_error) {
      lists.add("No page, as they were not graded", person_label(result));
      continue;
    }
    // Feedback quotes the code, which may be someone else's.
    if (is_of_unclear_origin(result)) continue;
    const ReturnName place = return_name(result.student);
    const std::string name = place.name.empty() ? result.file_stem + ".html" : place.name;
    zip.add(name, name.ends_with(".txt") ? text(result) : page(result));
    is_written[at] = true;
    layouts.insert(result.student.layout);
    if (place.name.empty() && !place.ignored_by.empty()) {
      lists.add(place.ignored_by, person_label(result), name);
    } else {
      ++count;
    }
  }
  note_concerns(lists, results, is_written, "feedback");
  Export written{zip.finish(), lists.lines()};
  for (std::string& note : advice_on(layouts, roster)) written.notes.push_back(std::move(note));
  written.notes.push_back("Wrote " + count_of(count, "feedback page") + ".");
  return written;
}

}  // namespace fourcheck

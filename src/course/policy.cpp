#include "course/policy.hpp"

#include "course/decisions.hpp"
#include "course/ledger_files.hpp"
#include "course/override_owners.hpp"
#include "course/roster.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

StudentResult without_submission(const std::string& id) {
  return {.student = {id, id},
          .remarks = {"An override gives a grade, but there is no submission under this id."}};
}

/// Each student's row, by their position.
std::map<std::size_t, const Override*> rows_by_student(const std::vector<Override>& overrides,
                                                       ClassResults& results, Strings& warnings) {
  std::map<std::size_t, const Override*> rows;
  const StudentIndex index(results.students);
  std::map<std::string, std::size_t> added;
  for (const Override& entry : overrides) {
    std::optional<std::size_t> at = index.find(entry);
    if (!at && !entry.score && !entry.excused) {
      warnings.push_back(entry.place + ": there is no submission from " + quote(entry.who) + " yet");
      continue;
    }
    if (!at) {
      const auto [found, is_new] = added.try_emplace(id_key(entry.who), results.students.size());
      if (is_new) results.students.push_back(without_submission(visible_line(entry.who)));
      at = found->second;
    }
    if (const auto [earlier, is_new] = rows.emplace(*at, &entry); !is_new)
      throw InputError(entry.place + ": " + quote(entry.who) + " already has a row, at " +
                       earlier->second->place + "; keep one");
    if (entry.adjustment != 0 && !results.students[*at].raw_score)
      warnings.push_back(entry.place + ": " + quote(entry.who) + " has no score to adjust; give a score");
  }
  return rows;
}

/// A score or an excuse outlives its student's submission, as a row of overrides.csv does.
void add_students_known_only_to(const Ledger& ledger, ClassResults& results, Strings& warnings) {
  std::set<std::string> present;
  for (const StudentResult& result : results.students) present.insert(result.student.id);
  for (const std::string& id : ledger.students()) {
    if (present.contains(id)) continue;
    if (!ledger.standing(id, slot::k_grade).value("score").empty()) {
      results.students.push_back(without_submission(id));
    } else if (ledger.standing(id, slot::k_lateness).latest() != nullptr ||
               ledger.standing(id, slot::k_grade).latest() != nullptr) {
      warnings.push_back("there is an override from review for " + quote(id) +
                         ", who has no submission here");
    }
  }
}

}  // namespace

Strings Policy::apply(ClassResults& results) const {
  Strings warnings;
  add_students_known_only_to(ledger, results, warnings);
  const std::map<std::size_t, const Override*> rows = rows_by_student(overrides, results, warnings);
  const std::map<std::string, InForce> for_the_class = ledger.all_standing(k_whole_class);
  for (std::size_t at = 0; at < results.students.size(); ++at) {
    StudentResult& result = results.students[at];
    result.row = rows.contains(at) ? entries_of(*rows.at(at), result.files) : std::map<std::string, Entry>{};
    Decisions{*this, results.mistakes, for_the_class}.apply(result);
  }
  for (std::string& warning : late.warnings(results.students)) warnings.push_back(std::move(warning));
  results.late_policy = late.description();
  results.hand_graded = hand_graded;
  results.dismissals = dismissals_in(ledger);
  return warnings;
}

Policy load_policy(const OutputFolder& folder, const Spec& spec, const LateFlags& late,
                   const fs::path& overrides) {
  return {LateRule(spec, late), spec.hand_graded,
          overrides.empty() ? load_overrides(folder) : load_overrides(folder, overrides),
          load_ledger(folder)};
}

}  // namespace fourcheck

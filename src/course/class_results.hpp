#pragma once

#include <map>

#include "course/ledger.hpp"
#include "course/similar/stored.hpp"
#include "lms/download.hpp"
#include "model/grade.hpp"
#include "model/report.hpp"

// A whole class, from which the dashboard, class.json and the gradebooks are written. It keeps a few
// hundred bytes of each report, so that thousands fit in memory.
namespace fourcheck {

/// A reason for a person to look at a student's work.
struct Concern {
  std::string key{};
  std::string text;
  std::string settled_by{};  ///< The reason of the decision that settled it; empty while it is open.
  bool can_stand = false;    ///< Staff may settle it by letting the grade stand.
  std::string conflict{};    ///< The ledger's key, if it is that two decisions conflict.
};

/// One student's part in a `ClassMistake`.
struct OwnMistake {
  std::size_t position = 0;  ///< In `ClassResults::mistakes`.
  std::string place{};       ///< Its line in words; often empty.
  bool hidden = false;
  bool outlasts_repair = false;  ///< The program has it with its small fix too.
};

enum class ReviewProgress { not_reviewed, reviewed, changed_since };
const char* name_of(ReviewProgress progress);

struct StudentResult {
  Student student{};
  std::string listed_name{};  ///< As a roster spells it; empty without one.
  std::string section{};
  std::string file_stem{};  ///< Of their report and page; empty if they have none.
  std::string files{};      ///< See `StudentRecord::graded_files`.
  std::string submission_digest{};
  std::string report_digest{};
  bool is_outdated = false;  ///< Graded under other settings than the last run's.
  bool has_candidates = false;
  Strings passed_over{};

  // From the report.
  Verdict verdict = Verdict::missing;
  std::optional<double> raw_score{};
  std::string file{};
  std::string language{};
  std::string sha256{};
  std::vector<GroupScore> groups{};
  std::vector<Deduction> deductions{};
  std::vector<OwnMistake> mistakes{};
  std::optional<Repair> repair{};  ///< Without its cases.
  Strings remarks{};               ///< What grading could not settle.

  // From `Policy::apply`.
  std::map<std::string, Entry> row{};  ///< Theirs in overrides.csv; see `entries_of`.
  Grade grade{};
  std::vector<Concern> concerns{};
  std::vector<Comment> disputed_comments{};  ///< Kept from the student while staff disagree.
  ReviewProgress progress = ReviewProgress::not_reviewed;
  std::string grader{};

  const std::string& shown_name() const { return listed_name.empty() ? student.name : listed_name; }
  /// Why they need a look: the concerns that are open.
  Strings review() const;
  bool has_conflict() const;
  /// The score to export. Handing in no program earns a zero only if the instructor says so.
  std::optional<double> exported_score(bool missing_is_zero) const;
};

struct ClassMistake {
  std::string title;
  std::size_t students = 0;
  Finding example{};  ///< The one with the shortest game.
  std::string example_id{};

  /// Its name in the ledger. The same heading may cost one student points and be only a warning to another.
  std::string key() const { return example.severity == Severity::error ? title : title + " (warning)"; }
};

struct CaseTally {
  std::string name;
  std::string group;
  bool hidden = false;
  std::size_t judged = 0;
  std::size_t passed = 0;
};

struct ClassResults {
  std::string lab;
  std::string title;
  std::string part{};  ///< "shard 1 of 3", if this is not the whole class.
  std::string late_policy{};
  Strings groups{};
  std::vector<HandItem> hand_graded{};
  std::vector<StudentResult> students{};
  std::vector<ClassMistake> mistakes{};  ///< In the order first seen.
  std::vector<CaseTally> cases{};
  std::map<std::string, std::vector<SkippedEntry>> skipped;  ///< By download.
  std::shared_ptr<const StoredComparison> comparison{};  ///< Null until `similar` has been run on the folder.
  Dismissals dismissals{};

  /// Sets of students, as positions, whose graded files are the same bytes. A team is not such a set.
  std::vector<std::vector<std::size_t>> identical_sets() const;
  std::size_t count_repairs() const;
};

/// Builds ClassResults from one report at a time.
class ClassTally {
 public:
  explicit ClassTally(ClassResults& results) : results_(results) {}
  /// Fills in what the report says of `result`, and appends it.
  void add(StudentResult result, const Report& report);

 private:
  void count_mistakes(StudentResult& result, const Report& report);
  void count_cases(const Report& report);

  ClassResults& results_;
  std::map<std::pair<Severity, std::string>, std::size_t> mistakes_;
  std::map<std::pair<std::string, std::string>, std::size_t> cases_;
};

/// class.json; docs/output-folder.md lists its fields.
std::string class_to_json(const ClassResults& results);

}  // namespace fourcheck

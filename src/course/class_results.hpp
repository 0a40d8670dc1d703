#pragma once

#include <map>

#include "lms/download.hpp"
#include "model/grade.hpp"
#include "model/report.hpp"

// A whole class, from which the dashboard, class.json and the gradebooks are written. It keeps a few
// hundred bytes of each report, so that thousands fit in memory.
namespace fourcheck {

struct StudentResult {
  Student student{};
  std::string file_stem{};  ///< Of their report and page; empty if they have none.
  Verdict verdict = Verdict::missing;
  std::optional<double> raw_score{};
  Grade grade{};
  std::string file{};
  std::string language{};
  std::string sha256{};
  std::string report_digest{};
  std::vector<GroupScore> groups{};
  std::vector<Deduction> deductions{};
  std::vector<std::size_t> mistakes{};  ///< Positions in `ClassResults::mistakes`.
  Strings places{};                     ///< For each of them, its line in words; often empty.
  std::optional<Repair> repair{};       ///< Without its cases.
  Strings review{};
  Strings passed_over{};

  /// The score to export. Handing in no program earns a zero only if the instructor says so.
  std::optional<double> exported_score(bool missing_is_zero) const;
};

struct ClassMistake {
  std::string title;
  std::size_t students = 0;
  Finding example{};  ///< The one with the shortest game.
  std::string example_id{};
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
  std::vector<StudentResult> students{};
  std::vector<ClassMistake> mistakes{};  ///< In the order first seen.
  std::vector<CaseTally> cases{};
  std::map<std::string, std::vector<SkippedEntry>> skipped;  ///< By download.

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

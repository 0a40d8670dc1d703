#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/flaw.hpp"
#include "model/shown.hpp"
#include "model/verdict.hpp"
#include "reference/board.hpp"
#include "util/text.hpp"

// The one record of a graded submission, from which every output is written. Its texts are valid UTF-8
// with control characters spelt out (see `visible`), but may still hold anything else a student typed.
// schemas/report.schema.json describes each field.
namespace fourcheck {

inline constexpr int k_report_schema = 1;
inline constexpr double k_max_score = 100;
/// The note of a format case that no visible game fails.
inline constexpr const char* k_hidden_slip = "Only hidden cases show this slip.";

enum class Severity { error, warning };

/// A line of the submission, fit to be shown.
struct SourceLine {
  std::string file{};
  int line = 0;
  std::string code{};
  long long times = 0;  ///< How often it ran, where that is told.
};

inline constexpr std::size_t k_most_suspects = 3;

/// A line that may be at fault.
struct Suspect {
  std::string file{};
  int line = 0;
  std::string reason{};  ///< A fact about a run: "this `return True` ran on move 7".
  std::string function{};
  std::string code{};
};

/// The line of a console lab's output that a finding is about.
struct FaultyText {
  std::string printed{};   ///< Empty if the program printed nothing for it.
  std::string due{};       ///< Empty if nothing is due in its place.
  bool is_beside = false;  ///< It is right itself, and the fault is in the line breaks next to it.
};

struct Finding {
  FindingKind kind = FindingKind::crash;
  Severity severity = Severity::error;
  std::string message{};
  /// The same for every student who made this mistake, and fit to head a list of them.
  std::string mistake{};
  Strings inputs{};  ///< Every line to type to see it; empty if no game shows it.
  Strings
      typed{};  ///< What the program was given in their place, if it has a dialect that needs other lines.
  std::string file{};
  int line = 0;
  std::string function{};            ///< The required function that it is about, or else the one at fault.
  std::vector<Suspect> suspects{};   ///< Up to three, likeliest first. Without a `line`, they are only hints.
  std::vector<SourceLine> source{};  ///< The lines around `line`.
  std::vector<SourceLine> ran{};     ///< The lines that ran on the faulty move, in the order of the source.
  std::optional<long long> index{};
  std::optional<long long> size{};

  Strings board{};  ///< Top row first, a character a cell.
  std::vector<reference::Cell> marks{};
  /// A few lines around the difference, as a terminal shows them. For a compile error, `actual` is the log.
  std::string expected{};
  std::string actual{};
  std::string output{};              ///< The program's stdout on `inputs`, cut if it is long.
  std::optional<ShownGame> shown{};  ///< What the judge read in it. Its difference has no message of its own.

  Strings arguments{};  ///< For the program's command line.
  Strings calls{};      ///< In place of a run: the calls that show it, as the language writes them.

  Strings cases{};  ///< The named cases that it fails.
  long long games = 0;
  bool hidden = false;  ///< Only hidden cases show it.

  // For tracing and repair; not stored.
  Strings game{};         ///< `inputs`, byte for byte.
  unsigned features = 0;  ///< Those of the mistake's `Theory`, if games have borne it out.
  std::size_t turn = 0;   ///< In a console lab: the lines typed before the fault, or the calls made.
  FaultyText text{};

  std::string doubt{};      ///< Why a person should look; stored in its report's `review`.
  bool is_console = false;  ///< As its report is, which stores it.

  bool is_about_text() const { return kind == FindingKind::wording || kind == FindingKind::spacing; }

  const Strings& lines_to_type() const { return typed.empty() ? inputs : typed; }
  /// All that the program must be given to show it.
  Strings steps() const;
};

struct CaseResult {
  std::string name{};
  std::string group{};
  Verdict verdict = Verdict::skipped;
  bool hidden = false;
  long long games = 0;  ///< Games played, or calls made.
  long long failed = 0;
  double score = 0;
  double max_score = 0;
  std::string note{};     ///< Why it was skipped.
  bool is_scored = true;  ///< False for input that the lab leaves open in this language.

  /// Outside `format`, a case is about logic alone, unless the run is `strict`.
  bool passes(bool strict) const;
};

/// A flaw that the program showed, whatever the spec takes for it.
struct SeenFlaw {
  Flaw kind = Flaw::handout_game;
  bool hidden = false;                      ///< Only hidden cases show it.
  Verdict verdict = Verdict::wrong_answer;  ///< The gravest of the games that show it.
};

struct Deduction {
  std::string reason;
  double points = 0;
  std::optional<Flaw> flaw;  ///< Kept from students if it is hidden.
  bool hidden = false;
};

struct GroupScore {
  std::string name;
  double score = 0;
  double max_score = 0;
};

struct Exhaustive {
  long long positions = 0;
  long long moves = 0;
  long long wrong = 0;
  std::string statement;  ///< What was and was not shown.
};

/// A few edits after which the program's logic is right. It never changes the report's own score.
struct Repair {
  std::string diff{};  ///< Unified, with the source's own bytes: unlike other texts, it is not `visible`.
  double score = 0;
  Verdict verdict = Verdict::pass;
  bool hidden = false;        ///< It would tell of hidden cases.
  bool for_students = false;  ///< The spec lets them see it, and it is not hidden.
  /// What the repaired program still loses points for, so that it can be scored again at other prices.
  std::vector<CaseResult> failed_cases{};
};

struct Report {
  std::string lab{};
  bool lab_is_guess = false;
  bool is_console = false;  ///< A solution defines the lab, so it has runs and no games.
  std::string id{};
  std::string name{};
  std::string file{};  ///< The graded file, inside the submission; empty if none was found.
  std::string language{};
  std::string sha256{};  ///< Of the graded sources' contents alone, so equal for copies under other names.

  Verdict verdict = Verdict::grader_error;
  /// The games' verdict with wording, spacing and function tests left out.
  Verdict logic = Verdict::skipped;
  /// Absent when no grade can be given: a grader error, or a choice that a person must make.
  std::optional<double> score{};
  long long games_played = 0;
  bool strict = false;
  bool strict_would_pass = false;

  std::vector<GroupScore> groups{};
  std::vector<CaseResult> cases{};
  std::vector<SeenFlaw> flaws{};
  std::vector<Deduction> deductions{};
  std::vector<Finding> findings{};  ///< Errors first.
  std::optional<Exhaustive> exhaustive{};
  std::optional<Repair> repair{};
  Strings notes{};      ///< Things to know that are no fault.
  Strings review{};     ///< Reasons for a person to look.
  std::string error{};  ///< For `grader-error`: the cause and the fix.

  long long seed = 0;
  std::string version{};
  std::string toolchain{};
  Strings protections{};
  std::string speed{};  ///< `shared`, `forked` or `fresh`: how games got a clean start in the end.
};

/// What a lab calls one try of a program: "run" or "game".
inline const char* trial_noun(bool is_console) {
  return is_console ? "run" : "game";
}
/// "3 games played", or "3 runs made".
std::string trials_in_words(const Report& report);

/// A finding's heading.
std::string heading_of(const Finding& finding);

/// The report as a student may see it: each hidden case is only a number and pass or fail, and there is a
/// repair only if it is `for_students`.
Report student_view(Report report);

/// "82.5", or "100".
std::string format_score(double score);
/// The same for one case's points, which in a group of very many cases have more decimals.
std::string format_points(double points);

double points_earned(const std::vector<GroupScore>& groups);
double points_deducted(const std::vector<Deduction>& deductions);
/// "76 from the cases - 10 in deductions = 66"; empty if nothing is deducted.
std::string score_arithmetic(const std::vector<GroupScore>& groups, const std::vector<Deduction>& deductions);

}  // namespace fourcheck

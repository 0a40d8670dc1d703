#include "repair/repair.hpp"

#include "grading/dialect_findings.hpp"
#include "model/spelling.hpp"
#include "repair/diff.hpp"
#include "repair/edits/catalogue.hpp"
#include "repair/repaired_lines.hpp"

namespace fourcheck {
namespace {

using namespace mend;

constexpr std::size_t k_games_for_logic = 300;
constexpr std::size_t k_games_for_text = 60;
/// Wording has far fewer edits, and the right one is among the first.
constexpr int k_text_budgets_in_a_whole_one = 8;

bool has_right_logic(const Report& report) {
  return report.score && report.logic == Verdict::pass && report.flaws.empty();
}

bool has_right_text(const Report& report) {
  return std::ranges::none_of(report.cases, [&](const CaseResult& result) {
    return result.group == group::k_format && !result.passes(report.strict);
  });
}

bool is_misnamed_class(const Finding& finding) {
  return finding.kind == FindingKind::file_name && finding.line > 0;
}

/// Without the slips that change the game, which a repair must mend.
Dialect harmless_part_of(const Dialect& dialect, const Spec& spec) {
  const std::vector<Slip> slips = slips_of(dialect, spec);
  return slips.empty() || slips[0].verdict != Verdict::wrong_answer
             ? dialect
             : harmless_part_of(slips[0].without, spec);
}

/// It plays all that the lab can generate, with other games than the first.
Grader second_grader(const Grader& first) {
  Spec spec = first.spec();
  spec.generated_games = true;
  const GradingOptions& options = first.options();
  return {first.platform(),
          std::move(spec),
          {.cases = options.cases, .strict = options.strict, .seed = options.seed + 1}};
}

class Repairer {
 public:
  Repairer(const Grader& grader, const Submission& submission, Graded& graded)
      : grader_(grader),
        second_(second_grader(grader)),
        spec_(grader.spec()),
        submission_(submission),
        graded_(graded),
        report_(graded.report),
        original_{graded.source.value()},
        workshops_(grader.platform(),
                   [this] { return grader_.platform().workshop(original_.source, graded_.build); }) {
    for (auto& [path, text] : original_.source.files) text = plain_text(text);
  }

  void run() {
    if (has_right_logic(report_)) {
      finish(original_);
    } else {
      search(original_, logic_, [&](const Draft& draft) { return finish(draft); });
    }
    repaired_ ? record() : explain_failure();
  }

 private:
  Screen screen_for(Aim aim) const {
    const Dialect dialect = aim == Aim::logic ? harmless_part_of(graded_.dialect, spec_) : Dialect{};
    Screen screen(spec_, Judge(report_.strict, dialect), aim, graded_.build.deadline);
    add_games_of(report_, screen);
    screen.add_sample(second_.exercise().suite, original_.source.language,
                      aim == Aim::logic ? k_games_for_logic : k_games_for_text);
    return screen;
  }

  /// Spends the edits that a draft with right logic has left on its text, if they make all of that right.
  bool finish(Draft draft) {
    for (const Finding& finding : report_.findings) {
      if (is_misnamed_class(finding) && draft.edits.size() < k_most_edits)
        draft = draft.with(rename_class(draft.source, finding.file));
    }
    if (draft.edits.size() < k_most_edits) {
      Screen text = screen_for(Aim::text);
      const std::optional<Draft> worded = search(draft, text, [](const Draft&) { return true; });
      if (worded && holds_up(*worded, Aim::text)) return true;
    }
    return !draft.edits.empty() && holds_up(draft, Aim::logic);
  }

  static void add_games_of(const Report& report, Screen& screen) {
    for (const Finding& finding : report.findings) {
      if (finding.severity == Severity::error && !finding.game.empty()) screen.add(finding.game);
    }
  }

  std::optional<Draft> search(const Draft& start, Screen& screen, std::function<bool(const Draft&)> accepts) {
    const bool is_for_text = screen.aim() == Aim::text;
    std::vector<Finding> findings = report_.findings;
    std::erase_if(findings, [&](const Finding& finding) {
      return finding.severity != Severity::error || finding.kind == FindingKind::function ||
             finding.is_about_text() != is_for_text;
    });
    const int budget = workshops_.of(0).spelling().drafts / (is_for_text ? k_text_budgets_in_a_whole_one : 1);
    return search_from(start, {grader_.platform(), spec_.lab, workshops_, screen,
                               Suspicion(findings, original_.source), budget, std::move(accepts)});
  }

  Files saved(const Draft& draft) const {
    Files files = graded_.source->files;
    for (auto& [path, bytes] : files) bytes = saved_like(bytes, draft.source.files.at(path));
    return files;
  }

  /// An edit that breaks a function to suit its caller has mended nothing.
  bool spoils_a_function(const Report& repaired) const {
    return std::ranges::any_of(repaired.cases, [&](const CaseResult& now) {
      return now.group == group::k_functions && !now.passes(report_.strict) &&
             std::ranges::any_of(report_.cases, [&](const CaseResult& before) {
               return before.name == now.name && before.group == now.group && before.passes(report_.strict);
             });
    });
  }

  /// Grades it afresh, twice. The games that it fails are screened from then on.
  bool holds_up(const Draft& draft, Aim aim) {
    Submission patched = submission_;
    for (auto& [path, bytes] : saved(draft)) {
      if (!draft.source.provided.contains(path)) patched.files.at(path) = std::move(bytes);
    }
    const auto is_right = [&](const Report& report) {
      add_games_of(report, logic_);
      return has_right_logic(report) && (aim == Aim::logic || has_right_text(report));
    };
    const auto grade = [&](const Grader& grader) {
      Graded again = grader.examine(patched, graded_.build.deadline);
      graded_.build.deadline.throw_if_passed();
      if (again.was_cut_short) throw OutOfTime();
      return std::move(again.report);
    };
    Report report = grade(grader_);
    if (!is_right(report) || report.score < report_.score || spoils_a_function(report) ||
        !is_right(grade(second_)))
      return false;
    repaired_ = std::move(report);
    draft_ = draft;
    return true;
  }

  void explain_failure() {
    Workshop& workshop = workshops_.of(0);
    if (graded_.program && !workshop.spelling().needs.empty() && workshop.parse(original_.source).empty())
      report_.notes.push_back("No repair was searched for, because that needs " + workshop.spelling().needs);
  }

  void record() {
    const Draft& draft = draft_;
    Workshop& workshop = workshops_.of(0);
    std::vector<Finding>& findings = report_.findings;
    const std::vector<std::size_t> mended =
        edits_that_mend(findings, original_, draft, *repaired_, logic_, workshop);
    const SyntaxTrees trees = graded_.program ? workshop.parse(original_.source) : SyntaxTrees{};
    std::set<std::size_t> shown;
    for (std::size_t i = 0; i < findings.size(); ++i) {
      if (mended[i] == SIZE_MAX) continue;
      point_at_edit(findings[i], original_, draft, mended[i], trees);
      if (!findings[i].hidden) shown.insert(mended[i]);
    }

    Repair& repair = report_.repair.emplace(Repair{unified_diff(graded_.source->files, saved(draft)),
                                                   repaired_->score.value(), repaired_->verdict});
    // An edit that no visible finding calls for may be one that only a hidden case does.
    repair.hidden =
        std::ranges::any_of(findings, &Finding::hidden) ||
        (shown.size() < draft.edits.size() && std::ranges::any_of(report_.cases, &CaseResult::hidden));
    repair.for_students = spec_.hints && spec_.show_repair && !repair.hidden;
    for (const CaseResult& result : repaired_->cases) {
      if (!result.passes(report_.strict)) repair.failed_cases.push_back(result);
    }
  }

  const Grader& grader_;
  const Grader second_;
  const Spec& spec_;
  const Submission& submission_;
  const Graded& graded_;
  Report& report_;
  Draft original_;
  Screen logic_ = screen_for(Aim::logic);
  Workshops workshops_;
  Draft draft_;
  std::optional<Report> repaired_;  ///< Of `draft_`, once that has held up.
};

}  // namespace

void repair(const Grader& grader, const Submission& submission, Graded& graded) {
  const Report& report = graded.report;
  if (!graded.source || !report.score || report.verdict >= Verdict::missing) return;
  const auto has_nul = [](const auto& file) { return file.second.find('\0') != std::string::npos; };
  const bool is_right = has_right_logic(report) && has_right_text(report) &&
                        std::ranges::none_of(report.findings, is_misnamed_class);
  if (!is_right && std::ranges::none_of(graded.source->files, has_nul))
    Repairer(grader, submission, graded).run();
}

}  // namespace fourcheck

#include "grading/assessment.hpp"

#include <fmt/format.h>

#include "grading/confirmation.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

// Shares of the time that is left. What decides the score comes first, and explaining gets the rest.
constexpr double k_share_for_games = 0.85;
constexpr double k_share_for_functions = 0.7;
/// For a first build whose checks stop the program, after which everything is played again.
constexpr double k_share_for_undefined_behaviour = 0.25;

bool is_undefined_behaviour(const Mistake& mistake) {
  return mistake.kind == FindingKind::undefined_behaviour;
}

class Assessment {
 public:
  Assessment(const Grader& grader, Graded& graded)
      : platform_(grader.platform()),
        spec_(grader.spec()),
        exercise_(grader.exercise()),
        suite_(exercise_.suite),
        source_(graded.source.value()),
        build_(graded.build),
        report_(graded.report),
        graded_(graded) {}

  bool run() {
    build_and_play();
    if (std::any_of(play_.mistakes.begin(), play_.mistakes.end(), is_undefined_behaviour))
      play_past_undefined_behaviour();
    examiner_->test_parts(play_, build_, build_.deadline.part(k_share_for_functions));

    examiner_->bench().stop_at(build_.deadline);
    record_games();
    gravest_slip_ = examiner_->record(play_, graded_);
    note_hidden_slips();
    conclude();
    graded_.was_cut_short = play_.played.ran_out_of_time;
    examiner_.reset();
    graded_.program = std::move(program_);
    return can_be_scored_;
  }

 private:
  const char* noun() const { return trial_noun(report_.is_console); }
  const char* tried() const { return report_.is_console ? "run" : "played"; }
  std::string hangs_at_once() const { return fmt::format("the program hangs at the start of a {}", noun()); }

  void build_and_play() {
    examiner_.reset();
    program_ = platform_.build(source_, build_);
    report_.toolchain = program_->facts().toolchain;
    examiner_ = exercise_.examiner(*program_, source_, report_.strict);
    play_ = play_until_confirmed(*examiner_, suite_, build_.deadline.part(k_share_for_games));
  }

  void play_past_undefined_behaviour() {
    examiner_->bench().stop_at(build_.deadline.part(k_share_for_undefined_behaviour));
    std::erase_if(play_.mistakes, std::not_fn(is_undefined_behaviour));
    for (Finding& finding : investigate_mistakes()) {
      add_flaw(report_, {Flaw::undefined_behaviour, finding.hidden});
      add_finding(std::move(finding));
    }
    build_.runs_past_undefined = true;
    build_and_play();
  }

  std::vector<Finding> investigate_mistakes() {
    const std::vector<Mistake>& mistakes = play_.mistakes;
    std::vector<Finding> findings(mistakes.size());
    const bool may_shrink = !play_.played.hangs_from_the_start;
    if (!mistakes.empty()) examiner_->prepare_to_investigate();
    platform_.for_each(mistakes.size(), [&](std::size_t i, int worker) {
      findings[i] = examiner_->investigate(worker, mistakes[i], may_shrink);
      if (mistakes[i].theory.support > 0) findings[i].features = mistakes[i].theory.features;
      for (const Failure* failure : mistakes[i].failures)
        findings[i].games += failure->hidden == findings[i].hidden ? 1 : 0;
    });
    return findings;
  }

  void record_games() {
    report_.logic = Verdict::skipped;
    for (std::size_t i = 0; i < suite_.sets.size(); ++i) record_set(suite_.sets[i], play_.played.sets[i]);
    const std::optional<Finding> no_prompt = examiner_->why_no_prompt(play_.played);
    if (no_prompt) report_.review.push_back(never_prompts(no_prompt->message));
    std::vector<Finding> findings =
        no_prompt ? std::vector(play_.mistakes.size(), *no_prompt) : investigate_mistakes();
    for (std::size_t i = 0; i < findings.size(); ++i) {
      if (findings[i].severity == Severity::error) charge(play_.mistakes[i], findings[i]);
      if (!no_prompt) add_cause_of_crash(play_.mistakes[i], findings[i]);
      examiner_->fold_in(play_.mistakes[i], add_finding(std::move(findings[i])));
    }
    for (std::size_t i = 0; i < suite_.sets.size(); ++i) {
      const CaseResult& result = report_.cases[i];
      if (suite_.sets[i].is_from_handout && result.verdict > Verdict::wrong_format)
        add_flaw(report_, {Flaw::handout_game, result.hidden, result.verdict});
    }
  }

  /// Calls are left out of `logic`, unless the lab has nothing else.
  bool is_logic(const GameSet& set) const {
    return !set.is_calls || std::ranges::all_of(suite_.sets, &GameSet::is_calls);
  }

  void record_set(const GameSet& set, const SetResult& played) {
    CaseResult& result = report_.cases.emplace_back(exercise_.case_of(set, source_.language));
    result.games = played.played;
    result.failed = played.failed;
    report_.games_played += played.played;
    if (played.played > 0) {
      result.verdict = played.misformatted > 0 ? Verdict::wrong_format : Verdict::pass;
      report_.logic = std::max(report_.logic, Verdict::pass);
    } else if (result.is_scored) {
      result.note =
          played.was_given_up ? fmt::format("Not {}, because {}.", tried(), hangs_at_once()) : k_not_reached;
    }
  }

  void charge(const Mistake& mistake, Finding& finding) {
    std::set<std::size_t> failed;
    for (const Failure* failure : mistake.failures) {
      const Judgement& judgement = failure->judgement;
      if (is_logic(suite_.sets[failure->set])) report_.logic = std::max(report_.logic, judgement.verdict);
      const bool is_out_of_bounds = judgement.kind == FindingKind::out_of_bounds;
      if (is_out_of_bounds) add_flaw(report_, {Flaw::out_of_bounds, failure->hidden, judgement.verdict});
      if (failure->fails_its_case()) {
        Verdict& verdict = report_.cases[failure->set].verdict;
        verdict = std::max(verdict, judgement.verdict);
        failed.insert(failure->set);
      } else {
        add_flaw(report_, {is_out_of_bounds ? Flaw::harmless_out_of_bounds : Flaw::crash_after_ending,
                           failure->hidden, judgement.verdict});
        never_ends_ = never_ends_ || is_limit(judgement.verdict);
      }
    }
    for (const std::size_t set : failed) finding.cases.push_back(report_.cases[set].name);
  }

  /// A crash for want of a library, or of Windows, may be no fault of the student's.
  void add_cause_of_crash(const Mistake& mistake, Finding& finding) {
    const std::optional<Fault>& fault = mistake.example().judgement.fault;
    if (mistake.kind != FindingKind::crash || !program_->facts().why_it_stopped) return;
    const std::optional<Fault> cause = program_->facts().why_it_stopped({.fault = fault});
    if (!cause) return;
    finding.message += " " + cause->message;
    finding.doubt = cause->message;
  }

  Finding& add_finding(Finding finding) {
    if (!finding.doubt.empty() && !finding.hidden && !has(report_.review, finding.doubt))
      report_.review.push_back(finding.doubt);
    // Two mistakes that shrink to the same thing are one, and so is a negative index that is passed on.
    const auto same =
        std::find_if(report_.findings.begin(), report_.findings.end(), [&](const Finding& other) {
          return other.message == finding.message && other.steps() == finding.steps() &&
                 (other.line == finding.line || other.kind == FindingKind::negative_index);
        });
    if (same == report_.findings.end()) return report_.findings.emplace_back(std::move(finding));
    for (const std::string& name : finding.cases) {
      if (!has(same->cases, name)) same->cases.push_back(name);
    }
    return *same;
  }

  /// A student is shown no finding for these, and would not know why the points went.
  void note_hidden_slips() {
    Strings names;
    for (CaseResult& result : report_.cases) {
      const auto explains = [&](const Finding& finding) {
        return !finding.hidden && has(finding.cases, result.name);
      };
      if (result.group != group::k_format || result.verdict != Verdict::wrong_format ||
          std::any_of(report_.findings.begin(), report_.findings.end(), explains))
        continue;
      result.note = k_hidden_slip;
      names.push_back(result.name);
    }
    if (!names.empty())
      report_.notes.push_back("The text differs only in hidden cases for: " + join(names, "; ") + ".");
  }

  void conclude() {
    constexpr std::array speeds = {"shared", "forked", "fresh"};
    report_.speed = speeds.at(static_cast<int>(examiner_->bench().pace().speed()));
    report_.verdict =
        std::max(report_.logic, build_.runs_past_undefined ? Verdict::wrong_answer : gravest_slip_);
    for (const CaseResult& result : report_.cases)
      report_.verdict = std::max(report_.verdict, result.verdict);
    if (play_.played.ran_out_of_time) record_lack_of_time();
    report_.strict_would_pass = report_.verdict == Verdict::pass && play_.played.all_exact;
    add_doubts();
  }

  void record_lack_of_time() {
    const std::string summary =
        fmt::format("The tests did not finish within the limit of {:g} seconds for one submission.",
                    spec_.limits.total_seconds);
    Finding finding{FindingKind::limit, Severity::error, "", "The tests did not finish in time"};
    for (const CaseResult& result : report_.cases) {
      if (result.note == k_not_reached) finding.cases.push_back(result.name);
    }
    if (finding.cases.empty()) {
      return report_.review.push_back(
          fmt::format("{} Every case was tried, and is scored on what was {}: {} in all.", summary, tried(),
                      count_of(report_.games_played, noun())));
    }
    // How far it got depends on the machine as well as on the program.
    can_be_scored_ = false;
    finding.message = fmt::format(
        "{} With {} not reached, there is no score. Either the program or the machine is slow; staff can "
        "raise limits.total_seconds.",
        summary, count_of(std::ssize(finding.cases), "case"));
    report_.review.push_back(finding.message);
    report_.findings.push_back(std::move(finding));
    report_.verdict = std::max(report_.verdict, Verdict::timeout);
  }

  void add_doubts() {
    const std::vector<SetResult>& sets = play_.played.sets;
    if (std::any_of(sets.begin(), sets.end(), [](const SetResult& set) { return set.was_given_up; }))
      report_.review.emplace_back(
          fmt::format("Most cases earned nothing without being {}, because {}.", tried(), hangs_at_once()));
    if (never_ends_)
      report_.review.emplace_back(
          fmt::format("The program {} and then has to be stopped. A case ends at its first such "
                      "{}, so less of its logic was tested.",
                      report_.is_console ? "prints all that is due" : "announces the right ending", noun()));
    const auto is_flaky = [](const Finding& finding) { return finding.kind == FindingKind::flaky; };
    if (play_.is_erratic || std::any_of(report_.findings.begin(), report_.findings.end(), is_flaky))
      report_.review.emplace_back(
          "The program does not always do the same thing. Each failure that was seen is charged, so another "
          "run may score otherwise.");
    for (const Fault& concern : program_->facts().concerns) {
      if (concern.kind == Fault::Kind::crash) {
        add_misnamed_class(concern);
        continue;
      }
      report_.findings.push_back({.kind = FindingKind::compile,
                                  .severity = Severity::warning,
                                  .message = concern.message,
                                  .mistake = "The source changes the sanitizer's checks",
                                  .file = visible_line(concern.file),
                                  .line = concern.line});
      report_.review.push_back(
          fmt::format("{}:{} changes the sanitizer's checks.", visible_line(concern.file), concern.line));
    }
  }

  void add_misnamed_class(const Fault& concern) {
    // Where it is the file that has the wrong name, that has its own warning.
    const Strings& names = spec_.language(source_.language)->files;
    const std::string name = concern.file.substr(concern.file.rfind('/') + 1);
    if (concern.file == source_.entry && !names.empty() && !has(names, name)) return;
    report_.findings.push_back({.kind = FindingKind::file_name,
                                .severity = Severity::warning,
                                .message = concern.message,
                                .mistake = "The public class is not named after its file",
                                .file = visible_line(concern.file),
                                .line = concern.line});
  }

  const Platform& platform_;
  const Spec& spec_;
  const Exercise& exercise_;
  const Suite& suite_;
  const Source& source_;
  BuildOptions& build_;
  Report& report_;
  Graded& graded_;

  std::unique_ptr<Built> program_;
  std::unique_ptr<Examiner> examiner_;
  ConfirmedPlay play_;
  Verdict gravest_slip_ = Verdict::pass;
  bool never_ends_ = false;
  bool can_be_scored_ = true;
};

}  // namespace

bool assess(const Grader& grader, Graded& graded) {
  return Assessment(grader, graded).run();
}

void add_flaw(Report& report, const SeenFlaw& seen) {
  for (SeenFlaw& flaw : report.flaws) {
    if (flaw.kind != seen.kind) continue;
    if (std::pair(!seen.hidden, seen.verdict) > std::pair(!flaw.hidden, flaw.verdict)) flaw = seen;
    return;
  }
  report.flaws.push_back(seen);
}

std::string never_prompts(const std::string& cause) {
  return "It never reaches its first prompt. " + cause;
}

}  // namespace fourcheck

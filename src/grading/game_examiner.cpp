// The game's side of the seam in exercise.hpp.
#include <fmt/format.h>

#include "grading/assessment.hpp"
#include "grading/confirmation.hpp"
#include "grading/dialect_findings.hpp"
#include "grading/dialect_search.hpp"
#include "grading/findings.hpp"
#include "grading/first_causes.hpp"
#include "grading/orientation.hpp"
#include "grading/theory_test.hpp"
#include "lab/languages.hpp"
#include "suite/shrink.hpp"

namespace fourcheck {
namespace {

using namespace reference;

/// A bit for each of the texts that a game holds and another may not.
unsigned texts_in(const Session& game) {
  unsigned texts = 1U << static_cast<int>(game.result());
  if (game.board().columns() > 10) texts |= 1U << 4;
  for (const Piece& piece : game.transcript().pieces) {
    if (piece.kind != PieceKind::error) continue;
    // One error is enough to tell by, since each has games of its own.
    constexpr unsigned buckets = 251;
    unsigned hash = 0;
    for (const char c : contains(piece.wording, "{typed") ? piece.wording : game.transcript().text(piece))
      hash = (hash * 31 + static_cast<unsigned char>(c)) % buckets;
    return (hash + 1) << 8;
  }
  return texts;
}

/// The visible games that were studied and did not fail.
std::vector<Strings> passed_games(const Lab& lab, const Suite& suite, const SuiteResult& result,
                                  std::string_view language) {
  std::set<Strings> failed;
  for (const Failure& failure : result.failures) {
    if (!failure.is_observed) failed.insert(failure.inputs);
  }
  std::vector<Strings> passed;
  for (std::size_t set = 0; set < suite.sets.size(); ++set) {
    // Tracing a failure to its first cause may have put another game in its place.
    const auto was_traced = [&](const Failure& failure) { return failure.set == set && failure.was_traced; };
    if (std::any_of(result.failures.begin(), result.failures.end(), was_traced)) continue;
    for (std::size_t i = 0; !suite.sets[set].hidden && i < std::min(result.sets[set].next, k_games_studied);
         ++i) {
      Strings inputs = suite.sets[set].game(i);
      if (is_fair_game(lab, inputs, language) && !failed.contains(inputs))
        passed.push_back(std::move(inputs));
    }
  }
  return passed;
}

class GameRound : public Round {
 public:
  GameRound(const Arena& arena, std::shared_ptr<const Session> game)
      : arena_(arena), game_(std::move(game)) {}

  Job job(Task task) const override { return arena_.job_for(*game_, task); }
  Judgement judge(const Outcome& outcome) const override { return arena_.judge().judge(*game_, outcome); }
  std::vector<Judgement> observations(const Outcome& outcome, const Judgement& /*played*/) const override {
    return judge_observations(*game_, outcome);
  }
  std::size_t expected_bytes() const override { return game_->transcript().output.size(); }
  unsigned texts() const override { return texts_in(*game_); }

 private:
  const Arena& arena_;
  std::shared_ptr<const Session> game_;
};

class GameExaminer : public Examiner {
 public:
  GameExaminer(const Material& material, const Built& program, std::string language, bool strict)
      : material_(material),
        spec_(material.spec),
        language_(std::move(language)),
        arena_(material.platform, spec_, program, strict, material.options.cold) {}

  Bench& bench() override { return arena_; }

  std::unique_ptr<Round> round(const Strings& inputs) const override {
    if (!is_fair_game(spec_.lab, inputs, language_)) return nullptr;
    return std::make_unique<GameRound>(arena_, std::make_shared<const Session>(play(spec_.lab, inputs)));
  }

  std::unique_ptr<Round> round_of_suite(std::size_t set, std::size_t index,
                                        const Strings& inputs) const override {
    if (!is_fair_game(spec_.lab, inputs, language_)) return nullptr;
    return std::make_unique<GameRound>(arena_, material_.played(set, index, inputs));
  }

  bool is_simpler(const Strings& inputs, const Strings& other) const override {
    return fourcheck::is_simpler(inputs, other, spec_.lab);
  }

  bool adapt(const SuiteResult& first) override { return may_have_a_dialect(first) && adopt_dialect(arena_); }

  void trace_to_first_causes(std::vector<Failure>& failures) override {
    fourcheck::trace_to_first_causes(arena_, failures);
  }

  std::vector<Mistake> find_mistakes(const SuiteResult& played) override {
    return fourcheck::find_mistakes(
        spec_.lab, played.failures,
        [&] { return passed_games(spec_.lab, material_.suite, played, language_); },
        [&](const Mistake& mistake) { return test_theory(arena_, mistake); });
  }

  void test_parts(const ConfirmedPlay& play, const BuildOptions& options, Deadline deadline) override {
    const std::vector<FunctionContract> contracts = contracts_for(spec_, language_);
    if (contracts.empty()) return;
    BuildOptions build = options;
    build.runs_past_undefined = true;
    const std::unique_ptr<Built> caller = arena_.program().caller(contracts, build);
    Callers callers(*caller, material_.options.cold);
    functions_ = test_in_own_orientation(
        {arena_.platform(), spec_, material_, callers, arena_.judge().is_strict(),
         material_.options.exhaustive, deadline, arena_.judge().dialect(), play.mistakes},
        contracts);
  }

  std::optional<Finding> why_no_prompt(const SuiteResult& played) override {
    const auto plays = [](const SetResult& set) { return set.last_pass.has_value(); };
    if (std::ranges::any_of(played.sets, plays) || !played.first_game) return std::nullopt;
    Trial first{play(spec_.lab, material_.suite.sets[0].game(0)), *played.first_game};
    first.judgement = arena_.judge().judge(first.game, first.outcome);
    std::optional<Finding> finding = fourcheck::why_no_prompt(arena_, first);
    never_prompts_ = finding.has_value();
    return finding;
  }

  void prepare_to_investigate() override { material_.seeds(); }

  Finding investigate(int worker, const Mistake& mistake, bool may_shrink) override {
    return fourcheck::investigate(arena_, worker, mistake, material_.seeds(), may_shrink);
  }

  void fold_in(const Mistake& mistake, Finding& finding) const override {
    for (const FunctionResult& function : functions_) {
      const std::string& name = function.result.name;
      if (!function.repeated.contains(&mistake) || has(finding.cases, name)) continue;
      finding.cases.push_back(name);
      if (finding.function.empty()) finding.function = name;
    }
  }

  Verdict record(ConfirmedPlay& play, Graded& graded) override {
    Report& report = graded.report;
    for (Finding& finding : report.findings) {
      if (!finding.function.empty())
        finding.message += " Called on its own, " + finding.function + " makes this mistake too.";
    }
    const Verdict gravest_slip = record_dialect(play.played, report);
    for (Finding& finding : format_findings(arena_, material_.suite, play.played))
      report.findings.push_back(std::move(finding));
    record_functions(play.played, report);
    for (CaseResult& result : format_cases(spec_, material_.suite, language_, play.played.format))
      report.cases.push_back(std::move(result));
    add_notes(report);
    const auto is_unread = [](const Mistake& mistake) {
      return mistake.example().judgement.logic.lapse == Lapse::unreadable;
    };
    if (!never_prompts_ && std::ranges::any_of(play.mistakes, is_unread))
      report.review.emplace_back(
          "No board was found in some games, and no known slip explains it. It may ask or draw in a way of "
          "its own.");
    graded.dialect = arena_.judge().dialect();
    return gravest_slip;
  }

 private:
  /// Looking costs a few games, which a program is spared if its first ones rule every dialect out.
  bool may_have_a_dialect(const SuiteResult& first) const {
    if (arena_.judge().dialect() != Dialect{}) return false;
    const auto rules_them_out = [&](const SetResult& set) {
      if (!set.last_pass || set.last_pass->judgement.verdict != Verdict::pass) return false;
      const Session game = reference::play(arena_.spec().lab, set.last_pass->inputs);
      const Rules& rules = game.lab().rules;
      const bool has_one_size = rules.smallest_size() == rules.nearest_size({k_longest_side, k_longest_side});
      return game.result() != Result::unfinished &&
             (has_one_size || game.board().rows() != game.board().columns());
    };
    return std::none_of(first.sets.begin(), first.sets.end(), rules_them_out);
  }

  Verdict record_dialect(SuiteResult& played, Report& report) {
    Verdict gravest_slip = Verdict::pass;
    std::vector<Finding> findings;
    for (const Slip& slip : slips_of(arena_.judge().dialect(), spec_)) {
      findings.push_back(finding_for_slip(arena_, slip));
      if (slip.parts.any()) played.format.add_slip(slip.parts);
      gravest_slip = std::max(gravest_slip, slip.verdict);
      if (slip.verdict != Verdict::wrong_answer) continue;
      add_flaw(report, {Flaw::dialect});
      report.logic = std::max(report.logic, slip.verdict);
    }
    report.findings.insert(report.findings.begin(), findings.begin(), findings.end());
    if (arena_.judge().dialect().hides_boards)
      report.review.emplace_back(
          "No board was found in its output. If it draws one in some way of its own, the deduction is too "
          "harsh.");
    return gravest_slip;
  }

  void record_functions(SuiteResult& played, Report& report) {
    const Parts wrong_in_games = played.format.wrong_parts();
    for (FunctionResult& function : functions_) {
      if (function.ran_out_of_time && function.result.games == 0) function.result.note = k_not_reached;
      report.cases.push_back(function.result);
      played.all_exact = played.all_exact && function.is_exact;
      played.ran_out_of_time = played.ran_out_of_time || function.ran_out_of_time;
      if (function.exhaustive) report.exhaustive = function.exhaustive;
      if (!function.finding) continue;
      if (function.wrong_parts.any()) {
        played.format.add_slip(function.wrong_parts);
        // The games have already named the differences in how the board is drawn.
        if ((function.wrong_parts & ~wrong_in_games).none()) continue;
        for (const std::string& name : format_cases_for(function.wrong_parts))
          function.finding->cases.push_back(name);
      }
      report.findings.push_back(std::move(*function.finding));
    }
  }

  void add_notes(Report& report) const {
    const std::string& title = language_info(language_).title;
    if (spec_.has_group(group::k_functions) && spec_.language(language_)->functions.empty()) {
      report.notes.push_back(fmt::format(
          "This lab requires no functions in {}, so the program is scored on play alone.", title));
    }
    if (material_.options.exhaustive && !report.exhaustive)
      report.notes.push_back(
          fmt::format("--exhaustive showed nothing: this lab requires no win function in {}.", title));
  }

  const Material& material_;
  const Spec& spec_;
  std::string language_;
  Arena arena_;
  std::vector<FunctionResult> functions_;
  bool never_prompts_ = false;
};

}  // namespace

std::unique_ptr<Examiner> Material::examiner(const Built& program, const Source& source, bool strict) const {
  ++examiners_;
  return std::make_unique<GameExaminer>(*this, program, source.language, strict);
}

}  // namespace fourcheck

#include "grading/function_tests.hpp"

#include <fmt/format.h>

#include "grading/arena.hpp"
#include "judge/explain.hpp"
#include "util/parallel.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_calls_per_stretch = 1024;
constexpr std::size_t k_calls_to_test_a_habit = 48;

struct Sample {
  Call call;
  Outcome outcome;
  CallJudgement judgement;
};

/// What many calls showed.
struct Calls {
  long long made = 0;
  long long failed = 0;
  bool is_exact = true;
  bool was_cut_short = false;
  std::optional<Sample> worst;  ///< The first of the gravest; a warning counts if nothing fails.

  void add(const Calls& later) {
    if (was_cut_short) return;
    made += later.made;
    failed += later.failed;
    is_exact = is_exact && later.is_exact;
    was_cut_short = later.was_cut_short;
    if (later.worst && (!worst || later.worst->judgement.verdict > worst->judgement.verdict))
      worst = later.worst;
  }
};

class Test {
 public:
  Test(const FunctionTester& tester, const FunctionContract& contract)
      : tester_(tester),
        spec_(tester.spec),
        contract_(contract),
        pace_(tester.cold ? std::vector<Speed>{} : tester.program.speeds) {}

  FunctionResult run(const std::vector<Call>& calls, int exhaustive_workers) {
    FunctionResult found{{contract_.name, group::k_functions, Verdict::pass}};
    Calls all;
    for (bool agrees = false; !agrees;) {
      const Speed speed = pace_.speed();
      all = make_calls(*make_runner(tester_.program, Task::call, pace_), calls);
      if (exhaustive_workers > 0) found.exhaustive = try_every_move(all, exhaustive_workers);
      const Call& checked = all.worst ? all.worst->call : calls.back();
      if (all.was_cut_short && all.worst->outcome.exit.breach != Breach::none) break;
      Sample fresh = call_fresh(checked);
      agrees = fresh.judgement.verdict == (all.worst ? all.worst->judgement.verdict : Verdict::pass);
      if (!agrees && speed == Speed::fresh) return flaky(std::move(found), all);
      if (!agrees) pace_.step_down_from(speed);
      if (agrees && all.worst) all.worst = std::move(fresh);
    }
    found.result.games = all.made;
    found.result.failed = all.failed;
    found.is_exact = all.is_exact;
    if (all.worst) describe(*all.worst, calls, found);
    return found;
  }

 private:
  Job job_for(const Call& call, Habit habit = {}) const {
    return {encode_call(contract_, call, spec_.lab.rules, habit), limits_for(spec_.limits, 0)};
  }

  std::optional<Outcome> uncallable() const {
    const auto reason = tester_.program.uncallable.find(contract_.name);
    if (reason == tester_.program.uncallable.end()) return std::nullopt;
    return Outcome{.call = reason->second};
  }

  Sample call_fresh(const Call& call) const {
    Outcome outcome = uncallable().value_or(Outcome{});
    if (outcome.call.type.empty()) outcome = run_fresh(tester_.program, Task::call, job_for(call));
    CallJudgement judgement = judge_call(spec_, contract_, call, outcome, tester_.strict);
    return {call, std::move(outcome), std::move(judgement)};
  }

  Calls make_calls(Runner& runner, std::span<const Call> calls) const {
    if (uncallable()) return {1, 1, true, true, call_fresh(calls.front())};
    std::vector<Job> jobs;
    for (const Call& call : calls) jobs.push_back(job_for(call));
    Calls all;
    runner.run(jobs, [&](std::size_t i, Outcome outcome) {
      CallJudgement judgement = judge_call(spec_, contract_, calls[i], outcome, tester_.strict);
      const bool is_hopeless =
          judgement.fault == CallJudgement::Fault::absent || outcome.exit.breach != Breach::none;
      Calls one{1, judgement.verdict == Verdict::wrong_answer ? 1 : 0, judgement.is_exact, is_hopeless};
      if (!judgement.message.empty()) one.worst = {calls[i], std::move(outcome), std::move(judgement)};
      all.add(one);
      return !is_hopeless;
    });
    return all;
  }

  Exhaustive try_every_move(Calls& all, int workers) {
    if (all.was_cut_short)
      return {.statement = contract_.name + " could not be called, so no position was tried."};
    std::vector<std::unique_ptr<Runner>> runners(workers);
    Calls moves;
    const long long positions = for_every_move(spec_.lab.rules, [&](const std::vector<Call>& batch) {
      std::vector<Calls> stretches((batch.size() + k_calls_per_stretch - 1) / k_calls_per_stretch);
      parallel_for(stretches.size(), workers, [&](std::size_t i, int worker) {
        if (!runners[worker]) runners[worker] = make_runner(tester_.program, Task::call, pace_);
        const std::span rest = std::span(batch).subspan(i * k_calls_per_stretch);
        stretches[i] = make_calls(*runners[worker], rest.first(std::min(rest.size(), k_calls_per_stretch)));
      });
      for (const Calls& stretch : stretches) moves.add(stretch);
      return !moves.was_cut_short;
    });
    all.add(moves);
    const std::string extent =
        moves.was_cut_short ? fmt::format("the first {} on the 4x4 board, until it reached a limit",
                                          count_of(moves.made, "move"))
                            : fmt::format("all {} of all {} that can arise on the 4x4 board",
                                          count_of(moves.made, "move"), count_of(positions, "position"));
    return {positions, moves.made, moves.failed,
            fmt::format("{} was called on {}, and was {}. This shows nothing about larger boards, the other "
                        "functions or the rest of the program.",
                        contract_.name, extent,
                        moves.failed == 0 ? "right every time" : "wrong " + count_of(moves.failed, "time"))};
  }

  /// A habit is named only if the function is right on every probing call once it is allowed for.
  std::optional<Habit> find_habit(const std::vector<Call>& calls, const Call& failed) {
    const std::unique_ptr<Runner> runner = make_runner(tester_.program, Task::call, pace_);
    std::vector<const Call*> probes = {&failed};
    const std::size_t count = std::min(calls.size(), k_calls_to_test_a_habit);
    for (std::size_t i = 0; i < count; ++i) probes.push_back(&calls[i * calls.size() / count]);
    // Transposing the board and swapping the arguments together would only turn a row's bug into a column's.
    for (const Habit habit : {Habit{.swaps_arguments = true},
                              {.upside_down = true},
                              {.transposed = true},
                              {true, false, true},

                              {true, true, false}}) {
      if (habit.swaps_arguments && !(contract_.takes(Argument::row) && contract_.takes(Argument::column)))
        continue;
      std::vector<Job> jobs;
      jobs.reserve(probes.size());
      for (const Call* call : probes) jobs.push_back(job_for(*call, habit));
      bool fits = true;
      runner->run(jobs, [&](std::size_t i, const Outcome& outcome) {
        return fits = judge_call(spec_, contract_, *probes[i], outcome, false, habit).verdict !=
                      Verdict::wrong_answer;
      });
      if (fits) return habit;
    }
    return std::nullopt;
  }

  std::string cause_of(const Sample& sample, const std::vector<Call>& calls, const CaseResult& result) {
    const CallJudgement::Fault fault = sample.judgement.fault;
    if (fault == CallJudgement::Fault::absent || sample.outcome.exit.breach != Breach::none) return "";
    const bool has_wrong_board = !sample.judgement.expected.empty() || fault != CallJudgement::Fault::other;
    if (contract_.role != Role::initialize && has_wrong_board) {
      if (const std::optional<Habit> habit = find_habit(calls, sample.call))
        return describe_habit(*habit, contract_);
    }
    const Strings globals = split_words(sample.outcome.call.globals);
    // A function that is mostly right is not being let down by a variable that was never set.
    const bool fails_widely = fault == CallJudgement::Fault::error || 3 * result.failed >= result.games;
    if (globals.empty() || !fails_widely) return "";
    return fmt::format("It relies on the global variable{} {}; it must work from its arguments alone.",
                       globals.size() > 1 ? "s" : "", join_prose(globals, "and"));
  }

  void describe(const Sample& sample, const std::vector<Call>& calls, FunctionResult& found) {
    const CallJudgement& judgement = sample.judgement;
    const bool is_wrong = judgement.verdict == Verdict::wrong_answer;
    found.result.verdict = judgement.verdict;
    found.fault = judgement.fault;
    Finding& finding = found.finding.emplace(
        Finding{FindingKind::function,
                judgement.verdict == Verdict::pass ? Severity::warning : Severity::error, judgement.message});
    finding.function = contract_.name;
    finding.mistake = contract_.name + (judgement.fault == CallJudgement::Fault::absent ? " cannot be called"
                                        : is_wrong ? " breaks its contract"
                                                   : " bends its contract");
    finding.expected = judgement.expected;
    finding.actual = judgement.actual;
    if (judgement.verdict != Verdict::pass) finding.cases = {contract_.name};
    if (sample.outcome.fault) {
      finding.file = visible_line(sample.outcome.fault->file);
      finding.line = sample.outcome.fault->line;
    }
    if (!is_wrong) return;
    const std::string cause = cause_of(sample, calls, found.result);
    found.has_own_cause = !cause.empty();
    if (!spec_.hints) return;
    if (!cause.empty()) finding.message += " " + cause;
    if (judgement.fault != CallJudgement::Fault::absent && judgement.expected.empty() &&
        contract_.role != Role::initialize) {
      finding.board = rows_of(sample.call.board, spec_.lab.rules);
      if (contract_.role == Role::is_win) finding.marks = {sample.call.cell};
    }
  }

  FunctionResult flaky(FunctionResult found, const Calls& all) const {
    found.result.games = all.made;
    found.finding = {FindingKind::flaky, Severity::warning,
                     contract_.name + " gave two different results for the same call. It costs nothing.",
                     std::string(title_of(FindingKind::flaky))};
    found.finding->function = contract_.name;
    return found;
  }

  const FunctionTester& tester_;
  const Spec& spec_;
  const FunctionContract& contract_;
  Pace pace_;
};

}  // namespace

FunctionResult FunctionTester::test(const FunctionContract& contract, const std::vector<Call>& calls,
                                    int exhaustive_workers) const {
  return Test(*this, contract).run(calls, contract.role == Role::is_win ? exhaustive_workers : 0);
}

}  // namespace fourcheck

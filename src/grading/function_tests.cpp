#include "grading/function_tests.hpp"

#include <fmt/format.h>

#include "grading/arena.hpp"
#include "grading/findings.hpp"
#include "judge/boards.hpp"
#include "judge/method_call.hpp"
#include "suite/method_calls.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_calls_per_stretch = 1024;
constexpr std::size_t k_calls_to_test_a_habit = 48;

struct Sample {
  Call call;
  Outcome outcome;
  CallJudgement judgement;
  const Mistake* repeated = nullptr;

  auto gravity() const {
    return std::tuple(judgement.verdict, outcome.exit.breach != Breach::none, repeated == nullptr);
  }
};

/// What many calls showed.
struct Calls {
  long long made = 0;
  long long failed = 0;
  bool is_exact = true;
  bool was_cut_short = false;
  bool ran_out_of_time = false;
  std::optional<Sample> worst{};  ///< The first of the gravest; a warning counts if nothing fails.
  bool mishandles_the_board = false;
  std::set<const Mistake*> repeated{};
  std::string obstacle{};  ///< The first.

  void add(const Calls& later) {
    if (was_cut_short) return;
    made += later.made;
    if (obstacle.empty()) obstacle = later.obstacle;
    failed += later.failed;
    is_exact = is_exact && later.is_exact;
    mishandles_the_board = mishandles_the_board || later.mishandles_the_board;
    if (later.worst && later.worst->repeated != nullptr) repeated.insert(later.worst->repeated);
    repeated.insert(later.repeated.begin(), later.repeated.end());
    was_cut_short = later.was_cut_short;
    ran_out_of_time = later.ran_out_of_time;
    if (later.worst && (!worst || later.worst->gravity() > worst->gravity())) worst = later.worst;
  }
};

/// A test that could not be made is the worst.
auto shortfall(const CaseResult& result) {
  return std::tuple(result.verdict == Verdict::skipped, result.verdict, result.failed);
}

class Test {
 public:
  Test(const FunctionTester& tester, const FunctionContract& contract, Habit stored, Dialect dialect)
      : tester_(tester),
        spec_(tester.spec),
        contract_(contract),
        stored_(stored),
        dialect_(std::move(dialect)),
        program_(tester.callers.program()),
        caller_(tester.callers.take()),
        pace_(caller_->pace) {}

  FunctionResult run(const std::vector<Call>& calls) && {
    FunctionResult found{{contract_.title(), group::k_functions, Verdict::pass}};
    Calls all;
    bool is_flaky = false;
    for (bool agrees = false; !agrees && !is_flaky;) {
      const Speed speed = pace_.speed();
      all = make_calls(*caller_->runner, calls);
      if (tester_.exhaustive && contract_.role == Role::is_win) found.exhaustive = try_every_move(all);
      agrees = confirm(all, calls.back());
      is_flaky = !agrees && speed == Speed::fresh;
      if (!agrees) pace_.step_down_from(speed);
    }
    if (fresh_failure_ && all.failed == 0) {
      is_flaky = true;
      all.failed = 1;
      all.worst = fresh_failure_;
    }
    found.result.games = all.made;
    found.result.failed = all.failed;
    if (all.made == 0) found.result.verdict = Verdict::skipped;
    found.handles_the_board = all.made > 0 && !all.mishandles_the_board;
    found.reached_a_limit = all.worst && all.worst->outcome.exit.breach != Breach::none;
    found.is_exact = all.is_exact;
    found.ran_out_of_time = all.ran_out_of_time;
    if (all.worst) describe(*all.worst, calls, found);
    if (all.failed == 0 && !all.obstacle.empty()) {
      found.result.verdict = Verdict::skipped;
      found.result.note = "It could not be tested, because " + all.obstacle + ".";
      found.finding.reset();
    }
    if (is_flaky && found.finding) mark_as_flaky(*found.finding);
    if (!is_flaky && all.worst && all.worst->repeated != nullptr && !has_a_habit_) {
      found.repeated = std::move(all.repeated);
      found.repeated.insert(all.worst->repeated);
      found.finding.reset();
    }
    tester_.callers.give_back(std::move(caller_));
    return found;
  }

 private:
  /// Whether a fresh process agrees on the worst call, or on `last` if none was wrong.
  bool confirm(Calls& all, const Call& last) {
    if (all.worst && all.worst->outcome.exit.breach != Breach::none) return true;
    try {
      Sample fresh = call_fresh(all.worst ? all.worst->call : last);
      if (fresh.judgement.verdict == Verdict::wrong_answer) fresh_failure_ = fresh;
      if (fresh.judgement.verdict != (all.worst ? all.worst->judgement.verdict : Verdict::pass)) return false;
      if (all.worst) all.worst = std::move(fresh);
    } catch (const OutOfTime&) {
      all.ran_out_of_time = true;
    }
    return true;
  }

  std::optional<Outcome> uncallable() const {
    const auto reason = program_.facts().uncallable.find(contract_.name);
    if (reason == program_.facts().uncallable.end()) return std::nullopt;
    return Outcome{.call = reason->second};
  }

  Sample judged(const Call& call, Outcome outcome) const {
    CallJudgement judgement = judge_call(spec_, contract_, call, outcome, tester_.strict, stored_, dialect_);
    if (contract_.owner) outcome = see_call(spec_.lab, contract_, call, outcome, stored_, dialect_).outcome;
    const auto& mistakes = tester_.mistakes;
    const auto repeated = std::find_if(mistakes.begin(), mistakes.end(), [&](const Mistake& mistake) {
      return repeats(mistake, spec_.lab, contract_.role, call, outcome, judgement);
    });
    return {call, std::move(outcome), std::move(judgement),
            repeated == mistakes.end() ? nullptr : &*repeated};
  }

  Sample call_fresh(const Call& call) const {
    Outcome outcome = uncallable().value_or(Outcome{});
    if (outcome.call.type.empty())
      outcome = program_.run_fresh(Task::call, tester_.job_for(contract_, call, stored_));
    return judged(call, std::move(outcome));
  }

  Calls make_calls(Runner& runner, std::span<const Call> calls) const {
    if (uncallable()) return {1, 1, true, true, false, call_fresh(calls.front()), true};
    std::vector<Job> jobs;
    for (const Call& call : calls) jobs.push_back(tester_.job_for(contract_, call, stored_));
    Calls all;
    const auto take = [&](std::size_t i, Outcome outcome) {
      Sample sample = judged(calls[i], std::move(outcome));
      const CallJudgement& judgement = sample.judgement;
      const bool is_hopeless =
          judgement.fault == CallJudgement::Fault::absent || sample.outcome.exit.breach != Breach::none;
      Calls one{1, judgement.verdict == Verdict::wrong_answer ? 1 : 0, judgement.is_exact, is_hopeless};
      one.mishandles_the_board = !judgement.handles_the_board();
      one.obstacle = judgement.obstacle;
      if (!judgement.message.empty()) one.worst = std::move(sample);
      all.add(one);
      return !is_hopeless;
    };
    try {
      runner.run(jobs, take);
    } catch (const OutOfTime&) {
      all.was_cut_short = all.ran_out_of_time = true;
    }
    return all;
  }

  Exhaustive try_every_move(Calls& all) {
    if (all.was_cut_short)
      return {.statement = contract_.name + (all.ran_out_of_time ? " is too slow" : " could not be called") +
                           ", so no position was tried."};
    std::vector<std::unique_ptr<Runner>> runners(tester_.platform.workers());
    Calls moves;
    const long long positions = for_every_move(spec_.lab.rules, [&](const std::vector<Call>& batch) {
      std::vector<Calls> stretches((batch.size() + k_calls_per_stretch - 1) / k_calls_per_stretch);
      tester_.platform.for_each(stretches.size(), [&](std::size_t i, int worker) {
        if (!runners[worker]) runners[worker] = program_.runner(Task::call, pace_);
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

  /// Beyond the way that the whole program stores its board.
  std::vector<Habit> habits_to_try() const {
    const bool can_swap = contract_.takes(Argument::row) && contract_.takes(Argument::column);
    Habit swapped = stored_;
    swapped.swaps_arguments = true;
    std::vector<Habit> habits(can_swap ? 1 : 0, swapped);
    if (stored_ != Habit{} || contract_.role == Role::initialize || contract_.owner) return habits;
    habits.insert(habits.end(), k_other_orientations.begin(), k_other_orientations.end());
    // Transposing the board and swapping the arguments together would only turn a row's bug into a column's.
    if (can_swap) habits.push_back({.upside_down = true, .swaps_arguments = true});
    return habits;
  }

  /// A habit is named only if the function is right on every probing call once it is allowed for.
  std::optional<Habit> find_habit(const std::vector<Call>& calls, const Call& failed) {
    std::vector<const Call*> probes = {&failed};
    const std::size_t count = std::min(calls.size(), k_calls_to_test_a_habit);
    for (std::size_t i = 0; i < count; ++i) probes.push_back(&calls[i * calls.size() / count]);
    for (const Habit habit : habits_to_try()) {
      std::vector<Job> jobs;
      jobs.reserve(probes.size());
      for (const Call* call : probes) jobs.push_back(tester_.job_for(contract_, *call, habit));
      bool fits = true;
      caller_->runner->run(jobs, [&](std::size_t i, const Outcome& outcome) {
        const CallJudgement judgement =
            judge_call(spec_, contract_, *probes[i], outcome, false, habit, dialect_);
        return fits = judgement.verdict != Verdict::wrong_answer && judgement.obstacle.empty();
      });
      if (fits) return stored_ == Habit{} ? habit : Habit{.swaps_arguments = true};
    }
    return std::nullopt;
  }

  std::string cause_of(const Sample& sample, const std::vector<Call>& calls, const CaseResult& result) {
    const CallJudgement::Fault fault = sample.judgement.fault;
    if (fault == CallJudgement::Fault::absent || sample.outcome.exit.breach != Breach::none) return "";
    try {
      const std::optional<Habit> habit = find_habit(calls, sample.call);
      has_a_habit_ = habit.has_value();
      if (habit) return describe_habit(*habit, contract_);
    } catch (const OutOfTime&) {
      return "";
    }
    const Strings globals = split_words(sample.outcome.call.globals);
    // A function that is mostly right is not being let down by a variable that was never set.
    const bool fails_widely = fault == CallJudgement::Fault::error || 3 * result.failed >= result.games;
    if (globals.empty() || !fails_widely) return "";
    return fmt::format("It reads the global variable{} {}, and must work from its arguments alone.",
                       globals.size() > 1 ? "s" : "", join_prose(globals, "and"));
  }

  void describe(const Sample& sample, const std::vector<Call>& calls, FunctionResult& found) {
    const CallJudgement& judgement = sample.judgement;
    const bool is_wrong = judgement.verdict == Verdict::wrong_answer;
    found.result.verdict = judgement.verdict;
    found.wrong_parts = judgement.wrong_parts;
    Finding& finding = found.finding.emplace(
        Finding{FindingKind::function,
                judgement.verdict == Verdict::pass ? Severity::warning : Severity::error, judgement.message});
    finding.function = contract_.name;
    finding.mistake =
        contract_.title() + (judgement.fault == CallJudgement::Fault::absent ? " cannot be called"
                             : is_wrong                                      ? " breaks its contract"
                                                                             : " bends its contract");
    finding.expected = judgement.expected;
    finding.actual = judgement.actual;
    if (judgement.verdict != Verdict::pass) finding.cases = {contract_.title()};
    if (sample.outcome.fault) {
      finding.file = visible_line(sample.outcome.fault->file);
      finding.line = sample.outcome.fault->line;
    }
    if (!is_wrong) return;
    if (stored_ != Habit{} && !contract_.owner && judgement.fault != CallJudgement::Fault::absent)
      finding.message += " It was given the board the way that your program stores it.";
    if (!spec_.hints) return;
    if (const std::string cause = cause_of(sample, calls, found.result); !cause.empty())
      finding.message += " " + cause;
    if (judgement.fault != CallJudgement::Fault::absent && judgement.expected.empty() &&
        contract_.role != Role::initialize) {
      finding.board = rows_of(sample.call.board, spec_.lab.rules);
      if (contract_.role == Role::is_win) finding.marks = {sample.call.cell};
    }
  }

  const FunctionTester& tester_;
  const Spec& spec_;
  const FunctionContract& contract_;
  Habit stored_;
  Dialect dialect_;
  const Built& program_;
  std::unique_ptr<Callers::Caller> caller_;
  Pace& pace_;
  std::optional<Sample> fresh_failure_;
  bool has_a_habit_ = false;
};

}  // namespace

Job job_to_call(const Spec& spec, const FunctionContract& contract, const Call& call, Habit habit,
                Deadline deadline) {
  Job job{"", limits_for(spec.limits, 0), deadline};
  if (contract.owner) {
    job.calls = MethodTest(contract, call, spec.lab.rules, habit).sequence;
  } else {
    job.input = encode_call(contract, call, spec.lab.rules, habit);
  }
  return job;
}

FunctionResult FunctionTester::test(const FunctionContract& contract, Habit stored) const {
  const std::vector<Call>& calls = material.calls(contract);
  FunctionResult best = Test(*this, contract, stored, {}).run(calls);
  const auto try_in_the_dialect = [&] {
    if (best.result.verdict == Verdict::pass || best.ran_out_of_time || best.reached_a_limit ||
        dialect == Dialect{})
      return;
    FunctionResult own = Test(*this, contract, stored, dialect).run(calls);
    if (shortfall(own.result) < shortfall(best.result)) best = std::move(own);
  };
  stored.column_shift = dialect.column_shift;
  stored.swaps_sizes = dialect.swaps_sides;
  try_in_the_dialect();
  // The symbols that it prints may be the ones that it stores.
  std::ranges::copy(dialect.symbols, stored.symbols.begin());
  if (dialect.has_own_symbols()) try_in_the_dialect();
  return best;
}

}  // namespace fourcheck

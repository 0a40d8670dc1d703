#pragma once

#include "judge/mistakes.hpp"
#include "model/report.hpp"
#include "suite/suite.hpp"

// All that grading knows of a kind of lab: the game, or a console lab. A run's `inputs` are texts that only
// its exercise interprets.
namespace fourcheck {

class Bench;
struct ConfirmedPlay;
struct Graded;
struct SuiteResult;

struct GradingOptions {
  std::vector<Case> cases;        ///< The written ones.
  bool cases_are_chosen = false;  ///< By the instructor, in place of the lab's written and generated games.
  bool strict = false;            ///< Also when the spec says so.
  bool quick = false;
  bool cold = false;
  bool exhaustive = false;
  long long extra_games = 0;
  long long seed = 0;
  bool repair = false;
};

/// One run's inputs, with what is due for them.
class Round {
 public:
  virtual ~Round() = default;

  /// `play` or `call`. The same for a whole set.
  virtual Task task() const { return Task::play; }
  /// For that task, or for `observe`.
  virtual Job job(Task task) const = 0;
  virtual Judgement judge(const Outcome& outcome) const = 0;
  /// What the observing pass saw, given how the run itself went.
  virtual std::vector<Judgement> observations(const Outcome& outcome, const Judgement& played) const = 0;
  virtual std::size_t expected_bytes() const = 0;
  /// The same for rounds that hold the same texts.
  virtual unsigned texts() const = 0;
};

/// An exercise's work on one built program, in the order in which grading asks for it.
class Examiner {
 public:
  virtual ~Examiner() = default;

  virtual Bench& bench() = 0;
  /// Null for inputs that the lab leaves open in the program's language.
  virtual std::unique_ptr<Round> round(const Strings& inputs) const = 0;
  /// The same for `inputs` that are that game of the suite, which every submission plays.
  virtual std::unique_ptr<Round> round_of_suite(std::size_t /*set*/, std::size_t /*index*/,
                                                const Strings& inputs) const {
    return round(inputs);
  }
  virtual bool is_simpler(const Strings& inputs, const Strings& other) const = 0;
  /// Given the first few results, looks for ways of the program's own that run through all of them. If it
  /// adopts any, it returns true and the suite starts again. Uses worker 0.
  virtual bool adapt(const SuiteResult& first) = 0;
  /// May replace failures by simpler ones that show their cause. Throws OutOfTime.
  virtual void trace_to_first_causes(std::vector<Failure>& /*failures*/) {}
  virtual std::vector<Mistake> find_mistakes(const SuiteResult& played) = 0;

  /// Any tests beside the suite.
  virtual void test_parts(const ConfirmedPlay& /*play*/, const BuildOptions& /*build*/,
                          Deadline /*deadline*/) {}
  /// The cause, if the program ended or hung before it asked for anything.
  virtual std::optional<Finding> why_no_prompt(const SuiteResult& played) = 0;
  /// Makes what the workers of `investigate` share.
  virtual void prepare_to_investigate() {}
  /// Shrunk, and confirmed in fresh processes. It is of the kind `flaky` if the mistake does not repeat.
  virtual Finding investigate(int worker, const Mistake& mistake, bool may_shrink) = 0;
  /// Adds what `test_parts` showed of the same mistake.
  virtual void fold_in(const Mistake& /*mistake*/, Finding& /*finding*/) const {}
  /// Adds the cases and findings for the text and the parts to a report that has those of the suite. Returns
  /// the gravest verdict that no case shows.
  virtual Verdict record(ConfirmedPlay& play, Graded& graded) = 0;
};

/// What every submission for a lab gets. Safe to share between threads.
class Exercise {
 public:
  Exercise(const Platform& platform, Spec spec, GradingOptions options)
      : platform(platform), spec(std::move(spec)), options(std::move(options)) {}
  virtual ~Exercise() = default;

  /// A set's case, which is skipped until results are filled in.
  virtual CaseResult case_of(const GameSet& set, std::string_view language) const = 0;
  /// The cases that a program is scored on. They depend on the language, and never on the program.
  virtual std::vector<CaseResult> all_cases(std::string_view language) const = 0;
  /// The arguments must outlive it.
  virtual std::unique_ptr<Examiner> examiner(const Built& program, const Source& source,
                                             bool strict) const = 0;

  const Platform& platform;
  const Spec spec;
  const GradingOptions options;
  Suite suite;
  Strings warnings;  ///< For the lab's author.
};

/// Throws InputError for a bad option, or a solution that cannot define its lab.
std::unique_ptr<Exercise> make_exercise(const Platform& platform, Spec spec, GradingOptions options);

}  // namespace fourcheck

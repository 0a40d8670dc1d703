#include "similarity/normal/program.hpp"
#include "similarity/normal/vocabulary.hpp"

namespace fourcheck::normal {
namespace {

/// Keeps a chain of temporaries from growing into one term of any depth.
constexpr int k_largest_inlined = 60;

class Inliner {
 public:
  explicit Inliner(NormalProgram& program)
      : program_(program),
        reads_(program.variables.size()),
        definitions_(reads_),
        is_changed_(reads_.size()) {
    for (const Routine& routine : program.routines) {
      each_step(routine.steps, [&](const Step& step) {
        each_read(step, [&](const Term& variable) { ++reads_[variable.number]; });
        each_defined(step, [&](const Term& variable) { ++definitions_[variable.number]; });
        if (step.is(Step::Kind::store)) note_change(step.target);
        step.value.visit([&](const Term& term) { note_changes_by(term); });
      });
    }
  }

  void run() {
    for (Routine& routine : program_.routines) take_out(routine.steps);
    // A constant may stand below the function that uses it.
    for (Routine& routine : program_.routines) each_step(routine.steps, [&](Step& step) { fill_in(step); });
  }

 private:
  void note_change(const Term& term) {
    if (const Term* variable = term.root()) is_changed_[variable->number] = true;
  }

  void note_changes_by(const Term& term) {
    if (term.parts.empty()) return;
    if (is_assignment(term) || (term.is_operation("&") && term.parts.size() == 1) ||
        (term.is(Term::Kind::method) && mutates(term.label)))
      note_change(term.parts[0]);
    const bool may_fill_any = term.is_operation(">>") || term.is(Term::Kind::call, "getline") ||
                              (term.is(Term::Kind::routine) && program_.takes_references[term.number]);
    for (const Term& part : term.parts) {
      if (may_fill_any && part.is(Term::Kind::variable)) note_change(part);
    }
  }

  void take_out(Steps& steps) {
    Steps kept;
    for (Step& step : steps) {
      fill_in(step);
      take_out(step.body);
      take_out(step.otherwise);
      if (is_temporary(step)) {
        values_.emplace(step.target.number, std::move(step.value));
      } else {
        kept.push_back(std::move(step));
      }
    }
    steps = std::move(kept);
  }

  void fill_in(Step& step) const {
    const auto fill = [&](Term& term) {
      if (term.is(Term::Kind::variable) && values_.contains(term.number)) term = values_.at(term.number);
    };
    step.value.change(fill);
    step.target.change(fill);
  }

  bool is_temporary(const Step& step) const {
    if (!step.is(Step::Kind::assign) || !step.target.is(Term::Kind::variable)) return false;
    const long long at = step.target.number;
    const Variable& variable = program_.variables[at];
    if (definitions_[at] != 1 || variable.is_parameter || step.value.holds(step.target)) return false;
    if (step.value.is_literal()) return !is_changed_[at];
    if (variable.is_shared) return false;
    if (step.value.is(Term::Kind::variable)) return true;
    int size = 0;
    step.value.visit([&](const Term& /*term*/) { ++size; });
    return reads_[at] == 1 && !is_changed_[at] && size <= k_largest_inlined && !has_effect(step.value);
  }

  NormalProgram& program_;
  // By variable.
  std::vector<int> reads_;
  std::vector<int> definitions_;
  std::vector<bool> is_changed_;  ///< In some other way than by an assignment of its own.
  std::map<long long, Term> values_;
};

}  // namespace

void inline_temporaries(NormalProgram& program) {
  Inliner(program).run();
}

}  // namespace fourcheck::normal

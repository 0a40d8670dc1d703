// Starts from what prints or reads, and marks all that it depends on. The rest is dropped.
#include "similarity/normal/program.hpp"
#include "similarity/normal/vocabulary.hpp"

namespace fourcheck::normal {
namespace {

/// A program whose start leads to fewer steps than this is unfinished, and is compared by all its functions.
constexpr int k_fewest_steps_reached = 12;

/// Whether a variable with this value may be another name for something that exists already.
bool may_alias(const Term& value) {
  return value.root() != nullptr || value.is(Term::Kind::routine) || value.is_operation("&") ||
         value.is_operation("?");
}

class Marker {
 public:
  explicit Marker(const NormalProgram& program)
      : program_(program),
        is_needed_(program.variables.size()),
        is_called_(program.takes_references.size()),
        acts_(program.takes_references.size()) {
    for (const Variable& variable : program.variables) is_alias_.push_back(variable.is_parameter);
    for (const Routine& routine : program.routines) {
      each_step(routine.steps, [&](const Step& step) {
        if (step.is(Step::Kind::each) || may_alias(step.value))
          each_defined(step, [&](const Term& variable) { is_alias_[variable.number] = true; });
      });
    }
    mark();
    if (steps_reached() >= k_fewest_steps_reached) return;
    is_called_.assign(is_called_.size(), true);
    mark();
  }

  bool runs(const Routine& routine) const { return routine.is_start || is_called_[routine.function]; }

  void sweep(Steps& steps) const {
    each_block(steps, [&](Steps& block) {
      std::erase_if(block, [&](const Step& step) {
        return step.body.empty() && step.otherwise.empty() && !matters(step) && !step.is_jump();
      });
      for (Step& step : block) {
        // It is there only for what working out its value does.
        if (step.is(Step::Kind::assign) && !defines_what_is_needed(step))
          step = {Step::Kind::effect, step.place, std::move(step.value)};
      }
    });
  }

 private:
  void mark() {
    do {
      has_changed_ = false;
      for (const Routine& routine : program_.routines) mark(routine.steps, routine);
    } while (has_changed_);
  }

  /// Backwards, as values flow forwards. Returns whether any step is kept.
  bool mark(const Steps& steps, const Routine& routine) {
    bool keeps_any = false;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
      const bool keeps_body = mark(step->body, routine);
      if (!mark(step->otherwise, routine) && !keeps_body && !matters(*step) && !step->is_jump()) continue;
      keeps_any = true;
      if (routine.function >= 0 && reaches_outside(*step)) set(acts_, routine.function);
      if (!runs(routine)) continue;
      each_read(*step, [&](const Term& variable) { set(is_needed_, variable.number); });
      for (const Term* term : {&step->value, &step->target}) {
        term->visit([&](const Term& one) {
          if (one.is(Term::Kind::routine)) set(is_called_, one.number);
        });
      }
    }
    return keeps_any;
  }

  void set(std::vector<bool>& flags, long long at) {
    has_changed_ |= !flags[at];
    flags[at] = true;
  }

  /// The variable whose content the step changes, if that is all that it does.
  static const Term* changed_by(const Step& step) {
    if (step.is(Step::Kind::store)) return step.target.root();
    const bool calls_a_method = step.is(Step::Kind::effect) && step.value.is(Term::Kind::method);
    return calls_a_method && mutates(step.value.label) ? step.value.root() : nullptr;
  }

  bool acts(const Term& term) const {
    return has_effect(term) ||
           term.any([&](const Term& one) { return one.is(Term::Kind::routine) && acts_[one.number]; });
  }

  bool acts(const Step& step) const {
    const Term& value = step.value;
    if (const Term* changed = changed_by(step)) {
      const auto part_acts = [&](const Term& part) { return acts(part); };
      return is_alias_[changed->number] || acts(step.target) ||
             (step.is(Step::Kind::store) ? acts(value) : std::ranges::any_of(value.parts, part_acts));
    }
    const bool calls_library = value.is(Term::Kind::call) || value.is(Term::Kind::method);
    return acts(value) || step.is(Step::Kind::store) || value.is_operation("raise") ||
           value.is_operation("throw") ||
           (step.is(Step::Kind::effect) && calls_library && !only_computes(value.label));
  }

  bool defines_what_is_needed(const Step& step) const {
    bool is_needed = false;
    each_defined(step, [&](const Term& variable) {
      is_needed |= is_needed_[variable.number] || program_.variables[variable.number].is_reference;
    });
    return is_needed;
  }

  bool matters(const Step& step) const {
    const Term* changed = changed_by(step);
    return (changed != nullptr && is_needed_[changed->number]) ||
           (step.is(Step::Kind::assign) && defines_what_is_needed(step)) || acts(step);
  }

  /// Whether a step that is kept does more for its function's caller than help to return a value.
  bool reaches_outside(const Step& step) const {
    return acts(step) || step.target.any([&](const Term& one) { return outlives_call(one); }) ||
           (changed_by(step) != nullptr && outlives_call(*changed_by(step)));
  }

  bool outlives_call(const Term& term) const {
    if (!term.is(Term::Kind::variable)) return false;
    return program_.variables[term.number].is_shared || program_.variables[term.number].is_reference;
  }

  int steps_reached() const {
    int count = 0;
    for (const Routine& routine : program_.routines) {
      if (runs(routine)) each_step(routine.steps, [&](const Step& step) { count += matters(step) ? 1 : 0; });
    }
    return count;
  }

  const NormalProgram& program_;
  std::vector<bool> is_needed_;
  std::vector<bool> is_alias_;
  std::vector<bool> is_called_;
  std::vector<bool> acts_;
  bool has_changed_ = false;
};

}  // namespace

void drop_dead_code(NormalProgram& program) {
  const Marker marker(program);
  std::erase_if(program.routines, [&](const Routine& routine) { return !marker.runs(routine); });
  for (Routine& routine : program.routines) marker.sweep(routine.steps);
}

}  // namespace fourcheck::normal

// Follows each value from where a local variable gets it to where it is read. Values that can reach one read
// belong to one variable, and values that cannot are told apart, whatever their names.
#include <numeric>

#include "similarity/normal/program.hpp"

namespace fourcheck::normal {
namespace {

class Splitter {
 public:
  explicit Splitter(const std::vector<Variable>& variables) : old_(variables), slots_(variables.size(), -1) {}

  void split(Steps& steps) {
    // Until a local variable is defined, it has the value that it came in with.
    Held held;
    each_step(steps, [&](const Step& step) {
      const auto add = [&](const Term& term) {
        if (!is_local(term) || slots_[term.number] >= 0) return;
        slots_[term.number] = static_cast<int>(held.size());
        held.push_back(new_value(term.number));
        values_.back().is_first = true;
      };
      step.target.visit(add);
      step.value.visit(add);
    });
    follow(steps, held);
  }

  /// Gives every term its new variable.
  std::vector<Variable> finish(NormalProgram& program) {
    while (!read_.empty()) {
      const int value = read_.back();
      read_.pop_back();
      for (const int source : std::exchange(values_[value].sources, {})) {
        values_[leader(source)].leader = leader(value);
        read_.push_back(source);
      }
    }
    std::vector<Variable> variables;
    std::vector<int> numbers(old_.size() + values_.size(), -1);
    const auto renumber = [&](Term& term) {
      if (!term.is(Term::Kind::variable)) return;
      const bool is_shared = term.number < std::ssize(old_);
      int& number = numbers[is_shared ? term.number : old_.size() + leader(value_of(term))];
      if (number < 0) {
        number = static_cast<int>(variables.size());
        variables.push_back(is_shared ? old_[term.number] : Variable{});
      }
      term.number = number;
    };
    for (Routine& routine : program.routines) {
      each_step(routine.steps, [&](Step& step) {
        step.target.change(renumber);
        step.value.change(renumber);
      });
    }
    for (int value = 0; value < std::ssize(values_); ++value) {
      const int number = numbers[old_.size() + leader(value)];
      if (values_[value].is_first && number >= 0) variables[number] = old_[values_[value].variable];
    }
    return variables;
  }

 private:
  struct Value {
    long long variable;
    int leader;
    std::vector<int> sources{};  ///< Where paths meet, it is any of these.
    bool is_first = false;
  };
  /// The value of each local variable at some point; empty where no path leads.
  using Held = std::vector<int>;
  struct Exits {
    Held broken;
    Held continued;
  };

  bool is_local(const Term& term) const {
    return term.is(Term::Kind::variable) && !old_[term.number].is_shared && !old_[term.number].is_reference;
  }

  int new_value(long long variable) {
    Budget::spend(Budget::k_to_keep);
    values_.push_back({variable, static_cast<int>(values_.size())});
    return values_.back().leader;
  }

  // Until `finish`, a local variable's term holds its value, numbered after the old variables.
  int value_of(const Term& term) const { return static_cast<int>(term.number - std::ssize(old_)); }

  int leader(int value) {
    while (values_[value].leader != value)
      value = values_[value].leader = values_[values_[value].leader].leader;
    return value;
  }

  void read(Term& term, const Held& held) {
    term.change([&](Term& one) {
      if (!is_local(one)) return;
      read_.push_back(held.empty() ? new_value(one.number) : held[slots_[one.number]]);
      one.number = std::ssize(old_) + read_.back();
    });
  }

  void define(Term& target, Held& held) {
    target.change([&](Term& one) {
      if (!is_local(one)) return;
      const int value = new_value(one.number);
      if (!held.empty()) held[slots_[one.number]] = value;
      one.number = std::ssize(old_) + value;
    });
  }

  void meet(Held& held, const Held& other) {
    Budget::spend(std::ssize(other) / 8);
    if (held.empty()) held = other;
    for (std::size_t slot = 0; slot < other.size(); ++slot) {
      if (held[slot] == other[slot]) continue;
      const int either = new_value(values_[held[slot]].variable);
      values_[either].sources = {held[slot], other[slot]};
      held[slot] = either;
    }
  }

  void follow(Steps& steps, Held& held) {
    for (Step& step : steps) {
      if (step.is_loop()) {
        follow_loop(step, held);
        continue;
      }
      read(step.value, held);
      step.defines() ? define(step.target, held) : read(step.target, held);
      if (!step.body.empty() || !step.otherwise.empty()) {
        Held other = held;
        follow(step.body, held);
        follow(step.otherwise, other);
        meet(held, other);
      }
      if (!step.is_jump()) continue;
      if (!step.is(Step::Kind::returns) && !loops_.empty())
        meet(step.is(Step::Kind::breaks) ? loops_.back().broken : loops_.back().continued, held);
      held.clear();
    }
  }

  void follow_loop(Step& loop, Held& held) {
    if (loop.is(Step::Kind::each)) read(loop.value, held);
    // What the loop defines may, at its top, still have the value of the turn before.
    std::vector<int> changed;
    const auto reopen = [&](const Term& variable) {
      if (held.empty() || !is_local(variable) || has(changed, slots_[variable.number])) return;
      changed.push_back(slots_[variable.number]);
      const int at_top = new_value(variable.number);
      values_[at_top].sources = {std::exchange(held[changed.back()], at_top)};
    };
    each_defined(loop, reopen);
    each_step(loop.body, [&](const Step& step) { each_defined(step, reopen); });
    const Held top = held;
    loop.is(Step::Kind::each) ? define(loop.target, held) : read(loop.value, held);

    loops_.emplace_back();
    follow(loop.body, held);
    meet(held, loops_.back().continued);
    for (const int slot : held.empty() ? std::vector<int>{} : changed)
      values_[top[slot]].sources.push_back(held[slot]);
    held = std::move(loops_.back().broken);
    loops_.pop_back();
    if (loop.value.fixed_truth() != true || held.empty()) meet(held, top);
  }

  const std::vector<Variable>& old_;
  std::vector<int> slots_;  ///< Each local variable's position in a `Held`.
  std::vector<Value> values_;
  std::vector<int> read_;
  std::vector<Exits> loops_;
};

}  // namespace

void split_variables(NormalProgram& program) {
  Splitter splitter(program.variables);
  for (Routine& routine : program.routines) splitter.split(routine.steps);
  program.variables = splitter.finish(program);
}

}  // namespace fourcheck::normal

#pragma once

#include <map>

#include "model/source.hpp"
#include "model/syntax.hpp"
#include "similarity/normal/term.hpp"
#include "similarity/place.hpp"

// A program as the comparison sees it, and the passes that bring it to its normal form. That form is only
// compared, and never run or shown, so a pass need not keep every meaning. It must treat a program and its
// disguised twin alike.
namespace fourcheck::normal {

struct Step;
using Steps = std::vector<Step>;

struct Step {
  enum class Kind : std::uint8_t {
    assign,  ///< The `target` is a variable, or a list of them.
    store,   ///< Into a part of something.
    effect,  ///< A `value` alone.
    branch,
    loop,  ///< While its `value` holds.
    each,  ///< A `target` goes through the `value`.
    returns,
    breaks,
    continues,
    other,  ///< Its `value` is an operation named after its keyword. Its body may or may not run.
  };

  Kind kind = Kind::effect;
  Place place{};  ///< Without its body.
  Term value{};
  Term target{};
  Steps body{};
  Steps otherwise{};

  bool is(Kind wanted) const { return kind == wanted; }
  bool is_loop() const { return is(Kind::loop) || is(Kind::each); }
  bool is_jump() const { return kind >= Kind::returns && kind <= Kind::continues; }
  bool defines() const { return is(Kind::assign) || is(Kind::each); }
  bool assigns(const Term& variable) const { return is(Kind::assign) && target == variable; }
};

inline void append(Steps& steps, Steps more) {
  std::ranges::move(more, std::back_inserter(steps));
}

/// Of each step, and then of those inside it.
template <typename AnySteps, typename Visit>
void each_step(AnySteps& steps, const Visit& visit) {
  for (auto& step : steps) {
    Budget::spend();
    visit(step);
    each_step(step.body, visit);
    each_step(step.otherwise, visit);
  }
}

/// Innermost first.
template <typename Change>
void each_block(Steps& steps, const Change& change) {
  for (Step& step : steps) {
    each_block(step.body, change);
    each_block(step.otherwise, change);
  }
  if (!steps.empty()) change(steps);
}

/// Visits each variable that a step reads, not counting those inside it.
template <typename Visit>
void each_read(const Step& step, const Visit& visit) {
  const auto read = [&](const Term& term) {
    if (term.is(Term::Kind::variable)) visit(term);
  };
  step.value.visit(read);
  if (!step.defines()) step.target.visit(read);
}

/// Visits each variable to which it gives a value.
template <typename Visit>
void each_defined(const Step& step, const Visit& visit) {
  if (!step.defines()) return;
  step.target.visit([&](const Term& term) {
    if (term.is(Term::Kind::variable)) visit(term);
  });
}

struct Variable {
  bool is_shared = false;  ///< Among functions.
  bool is_parameter = false;
  bool is_reference = false;  ///< Assigning to it changes the caller's variable.
};

struct Routine {
  int function = -1;      ///< What calls know it by; overloads share one. -1 for code outside any function.
  bool is_start = false;  ///< It runs without a call in the program.
  Place place{};
  Steps steps{};
};

struct NormalProgram {
  std::vector<Routine> routines;
  std::vector<Variable> variables;
  std::vector<bool> takes_references;  ///< By function.
};

/// lower.cpp. The functions named in `required` count even if nothing calls them.
NormalProgram lower_trees(const Source& source, const SyntaxTrees& trees, const Strings& required);
/// flat.cpp. One step for each statement, as far as tokens alone tell where those end.
NormalProgram read_flat(const Source& source);

/// Runs the passes below until they find no more to do.
void normalise(NormalProgram& program);

/// variables.cpp. Makes a local name that is used for two unrelated things two variables.
void split_variables(NormalProgram& program);
/// dead_code.cpp. Drops statements and functions that feed no output.
void drop_dead_code(NormalProgram& program);
/// branches.cpp. Gives tests, branches and jumps one form.
void tidy_branches(Steps& steps);
/// loops.cpp. Makes each loop that counts, or goes through a sequence, an `each`.
void recognise_loops(NormalProgram& program);
/// temporaries.cpp. Puts constants, copies and values that are used once where they are used.
void inline_temporaries(NormalProgram& program);

/// Whether working it out does more than give a value, leaving aside the student's own functions.
bool has_effect(const Term& term);

}  // namespace fourcheck::normal

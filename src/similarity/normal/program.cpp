#include "similarity/normal/program.hpp"

#include "similarity/normal/vocabulary.hpp"

namespace fourcheck::normal {
namespace {

/// Each round can undo one more layer of disguise. Programs as students write them settle in two or three.
constexpr int k_most_rounds = 8;

Hash outline_of(const NormalProgram& program) {
  Hash hash = 0;
  for (const Routine& routine : program.routines) {
    each_step(routine.steps, [&](const Step& step) {
      hash = mix(hash + static_cast<Hash>(step.kind), step.value.shape() + step.body.size());
    });
  }
  return hash;
}

void tidy_all(NormalProgram& program) {
  for (Routine& routine : program.routines) {
    Steps& steps = routine.steps;
    tidy_branches(steps);
    if (!steps.empty() && steps.back().is(Step::Kind::returns) && steps.back().value.is(Term::Kind::none))
      steps.pop_back();
  }
}

}  // namespace

void normalise(NormalProgram& program) {
  tidy_all(program);
  Hash before = 0;
  // What is dead must go first: it would make a value that is used once seem used twice.
  for (const bool rewrites : {false, true}) {
    for (int round = 0; round < k_most_rounds; ++round) {
      split_variables(program);
      drop_dead_code(program);
      if (rewrites) {
        recognise_loops(program);
        inline_temporaries(program);
      }
      tidy_all(program);
      const Hash after = outline_of(program);
      if (std::exchange(before, after) == after) break;
    }
  }
}

bool has_effect(const Term& term) {
  using Kind = Term::Kind;
  return term.any([](const Term& one) {
    if (one.is(Kind::operation)) return is_assignment(one) || one.label == "yield";
    if (one.is(Kind::call, "")) return true;  // Nothing is known of what it calls.
    if (one.is(Kind::method) || one.is(Kind::call))
      return talks(one.label) || (mutates(one.label) && !one.parts.empty() && one.parts[0].root() != nullptr);
    return one.is(Kind::word) && talks(one.label);
  });
}

}  // namespace fourcheck::normal

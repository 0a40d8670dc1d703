#include "similarity/sketch.hpp"

#include "similarity/normal/program.hpp"

namespace fourcheck {
namespace {

using namespace normal;

enum class Relation : Hash { inside = 1, follows, reads, calls };

/// Variables are numbered in the order that they stand in it, so `a = a + 1` is not `a = b + 1`.
Hash label_of(const Step& step) {
  Hash label = mix(step.target.shape() + static_cast<Hash>(step.kind), step.value.shape());
  std::map<long long, Hash> numbers;
  const auto note = [&](const Term& term) {
    if (term.is(Term::Kind::variable))
      label = mix(label, numbers.emplace(term.number, numbers.size()).first->second);
  };
  step.target.visit(note);
  step.value.visit(note);
  return label;
}

/// It only prints a message or asks a question, as the handout tells everyone to.
bool is_dialogue(const Step& step) {
  const auto holds = [&](Term::Kind kind) {
    return step.value.any([&](const Term& term) { return term.is(kind); });
  };
  if (!step.body.empty() || holds(Term::Kind::routine)) return false;
  return holds(Term::Kind::message) || (step.is(Step::Kind::effect) && !holds(Term::Kind::variable));
}

/// All dialogue is alike.
constexpr Hash k_dialogue = 1;

Hash compared_label(const Step& step) {
  return is_dialogue(step) ? k_dialogue : label_of(step);
}

class Sketcher {
 public:
  Sketcher(const NormalProgram& program, bool is_flat)
      : is_flat_(is_flat), origins_(program.variables.size()), contents_(program.takes_references.size()) {
    // Sums do not depend on the order of functions or statements.
    for (const Routine& routine : program.routines) {
      each_step(routine.steps, [&](const Step& step) {
        const Hash label = compared_label(step);
        each_defined(step, [&](const Term& variable) { origins_[variable.number] += label; });
        if (routine.function >= 0 && label != k_dialogue) contents_[routine.function] += label;
      });
    }
    for (const Routine& routine : program.routines) {
      if (routine.steps.empty()) continue;
      sketch_.statements.push_back({0, routine.place, true});
      add(routine.steps, 0, 0);
    }
  }

  Sketch finish() {
    std::vector<Sketch::Feature>& features = sketch_.features;
    std::ranges::stable_sort(features, {}, &Sketch::Feature::hash);
    features.erase(std::unique(features.begin(), features.end(),
                               [](const auto& a, const auto& b) { return a.hash == b.hash; }),
                   features.end());
    features.shrink_to_fit();
    sketch_.statements.shrink_to_fit();
    return std::move(sketch_);
  }

 private:
  void add(const Steps& steps, Hash parent, Hash grandparent) {
    Hash before = mix(parent, grandparent);
    Hash before_that = 0;
    for (const Step& step : steps) {
      const Hash label = compared_label(step);
      sketch_.statements.push_back({label, step.place});
      if (label == k_dialogue) continue;
      // In a flat row, two statements before it stand in for what it is inside.
      relate(label, Relation::inside, is_flat_ ? mix(before, before_that) : parent);
      relate(label, Relation::follows, before);
      relate_to_sources(step, label);
      add(step.body, label, parent);
      add(step.otherwise, mix(label, 0), parent);
      before_that = std::exchange(before, label);
    }
  }

  void relate_to_sources(const Step& step, Hash label) {
    Hash sources = 0;
    each_read(step, [&](const Term& variable) { sources += mix(origins_[variable.number], 0); });
    if (sources != 0) relate(label, Relation::reads, sources);
    step.value.visit([&](const Term& term) {
      if (term.is(Term::Kind::routine)) relate(label, Relation::calls, contents_[term.number]);
    });
  }

  void relate(Hash label, Relation relation, Hash other) {
    sketch_.features.push_back(
        {mix(label + static_cast<Hash>(relation), other), static_cast<int>(sketch_.statements.size()) - 1});
  }

  bool is_flat_;
  std::vector<Hash> origins_;   ///< By variable: the statements that define it.
  std::vector<Hash> contents_;  ///< By function: its statements.
  Sketch sketch_;
};

}  // namespace

std::optional<Sketch> sketch_of_trees(const Source& source, const SyntaxTrees& trees,
                                      const Strings& required) {
  try {
    const Budget budget;
    NormalProgram program = lower_trees(source, trees, required);
    normalise(program);
    return Sketcher(program, false).finish();
  } catch (const TooTangled&) {
    return std::nullopt;
  }
}

Sketch sketch_of_tokens(const Source& source) {
  try {
    const Budget budget;
    NormalProgram program = read_flat(source);
    drop_dead_code(program);
    return Sketcher(program, true).finish();
  } catch (const TooTangled&) {
    return Sketcher(read_flat(source), true).finish();
  }
}

std::vector<Sketch::Statement> statements_as_written(const Source& source) {
  const NormalProgram program = read_flat(source);
  std::vector<Sketch::Statement> statements;
  for (const Step& step : program.routines.at(0).steps) statements.push_back({label_of(step), step.place});
  return statements;
}

}  // namespace fourcheck

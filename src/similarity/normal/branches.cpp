#include "similarity/normal/program.hpp"

namespace fourcheck::normal {
namespace {

using StepKind = Step::Kind;

bool ends_in_jump(const Steps& steps) {
  return !steps.empty() && steps.back().is_jump();
}

bool only_jumps(const Step& step, StepKind jump) {
  return step.is(StepKind::branch) && step.otherwise.empty() && step.body.size() == 1 &&
         step.body[0].is(jump);
}

bool only_gives_a_value(const Term& term) {
  return !has_effect(term) && !term.any([](const Term& part) { return part.is(Term::Kind::routine); });
}

void swap_arms(Step& branch) {
  branch.value = negated(std::move(branch.value));
  std::swap(branch.body, branch.otherwise);
}

void add_branch(Steps& steps, Step branch) {
  if (const std::optional<bool> fixed = branch.value.fixed_truth())
    return append(steps, std::move(*fixed ? branch.body : branch.otherwise));
  if (!branch.otherwise.empty() && (branch.body.empty() || is_negative(branch.value))) swap_arms(branch);
  if (ends_in_jump(branch.otherwise) && !ends_in_jump(branch.body)) swap_arms(branch);
  // After an arm that jumps away, `else` says nothing.
  Steps rest = ends_in_jump(branch.body) ? std::exchange(branch.otherwise, {}) : Steps{};
  if (branch.otherwise.empty() && branch.body.size() == 1) {
    Step& inner = branch.body[0];
    if (inner.is(StepKind::loop) && inner.value == branch.value) {
      branch = Step(std::move(inner));
    } else if (inner.is(StepKind::branch) && inner.otherwise.empty()) {
      branch.value = simplified(operation("and", std::move(branch.value), std::move(inner.value)));
      branch.place.last = std::max(branch.place.last, inner.place.last);
      branch.body = Steps(std::move(inner.body));
    }
  }
  steps.push_back(std::move(branch));
  append(steps, std::move(rest));
}

/// `if c: continue` at the top of a loop's body says what `if not c:` around the rest of it does.
void nest_after_continues(Steps& body) {
  if (!body.empty() && body.back().is(StepKind::continues)) body.pop_back();
  const auto guard =
      std::ranges::find_if(body, [](const Step& step) { return only_jumps(step, StepKind::continues); });
  if (guard == body.end()) return;
  Step branch{StepKind::branch, guard->place, negated(std::move(guard->value))};
  std::move(guard + 1, body.end(), std::back_inserter(branch.body));
  body.erase(guard, body.end());
  add_branch(body, std::move(branch));
}

/// Whether these do no more than decide when the loop around them ends.
bool only_steer(const Steps& steps) {
  return std::ranges::all_of(steps, [](const Step& step) {
    return step.is(StepKind::breaks) || step.is(StepKind::continues) ||
           (step.is(StepKind::branch) && only_gives_a_value(step.value) && only_steer(step.body) &&
            only_steer(step.otherwise));
  });
}

void add_loop(Steps& steps, Step loop) {
  Steps& body = loop.body;
  const auto only_breaks = [](const Step& step) { return only_jumps(step, StepKind::breaks); };
  // What an `each` leaves in its variable may be read after it.
  if (loop.value.fixed_truth() == false ||
      (loop.is(StepKind::loop) && only_gives_a_value(loop.value) && only_steer(body)))
    return;
  if (loop.value.fixed_truth() == true) {
    loop.value = {.kind = Term::Kind::truth, .number = 1};
    if (body.size() > 1 && only_breaks(body[1]) && body[0].is(StepKind::assign) &&
        body[0].value.holds(body[0].target)) {
      // It counts first, so its test is of the counter's next value.
      body[1].value.change([&](Term& term) {
        if (term == body[0].target) term = body[0].value;
      });
      simplify(body[1].value);
      std::swap(body[0], body[1]);
    }
    if (!body.empty() && (only_breaks(body.front()) || only_breaks(body.back()))) {
      const auto exit = only_breaks(body.front()) ? body.begin() : body.end() - 1;
      loop.value = negated(std::move(exit->value));
      body.erase(exit);
    }
  }
  nest_after_continues(body);
  steps.push_back(std::move(loop));
}

/// Takes `i++` and other assignments out of a term, as the steps that then follow it.
Steps take_updates(Term& term, const Place& place) {
  Steps updates;
  term.change([&](Term& one) {
    if (!is_assignment(one) || one.parts.size() != 2 || !one.parts[0].is(Term::Kind::variable)) return;
    updates.push_back({StepKind::assign, place, simplified(one.parts[1]), one.parts[0]});
    const bool counts_first = one.label != k_late_update && one.parts[1].holds(one.parts[0]);
    one = Term(std::move(one.parts[counts_first ? 1 : 0]));
  });
  return updates;
}

void add_step(Steps& steps, Step step) {
  const bool is_simple = step.kind <= StepKind::effect;
  Steps updates = is_simple || step.is(StepKind::loop) ? take_updates(step.value, step.place) : Steps{};
  if (is_simple) append(updates, take_updates(step.target, step.place));
  if (!is_simple) step.body.insert(step.body.begin(), updates.begin(), updates.end());
  simplify(step.value);
  simplify(step.target);
  const bool gives_value = step.is(StepKind::assign) || step.is(StepKind::returns);
  if (gives_value && step.value.is_operation("?") && step.value.parts.size() == 3) {
    Step branch{StepKind::branch, step.place, std::move(step.value.parts[0])};
    add_step(branch.body, {step.kind, step.place, std::move(step.value.parts[1]), step.target});
    add_step(branch.otherwise, {step.kind, step.place, std::move(step.value.parts[2]), step.target});
    add_branch(steps, std::move(branch));
  } else if (step.is(StepKind::branch)) {
    add_branch(steps, std::move(step));
  } else if (step.is_loop()) {
    add_loop(steps, std::move(step));
  } else if (!step.assigns(step.value)) {
    steps.push_back(std::move(step));
  }
  if (is_simple) append(steps, std::move(updates));
}

}  // namespace

void tidy_branches(Steps& steps) {
  each_block(steps, [](Steps& block) {
    Steps tidy;
    tidy.reserve(block.size());
    for (Step& step : block) {
      if (!ends_in_jump(tidy)) add_step(tidy, std::move(step));
    }
    block = std::move(tidy);
  });
}

}  // namespace fourcheck::normal

#include "similarity/normal/program.hpp"

namespace fourcheck::normal {
namespace {

/// Of a variable, in `steps` and all inside them.
int count_reads(const Steps& steps, const Term& variable) {
  int count = 0;
  each_step(steps, [&](const Step& step) {
    each_read(step, [&](const Term& read) { count += read == variable ? 1 : 0; });
  });
  return count;
}

bool reads(const Step& step, const Term& variable) {
  return step.value.holds(variable) || step.target.holds(variable) || count_reads(step.body, variable) > 0 ||
         count_reads(step.otherwise, variable) > 0;
}

int count_steps_before_continues(const Steps& steps, const Term& counter) {
  int count = 0;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    if (at > 0 && steps[at].is(Step::Kind::continues) && steps[at - 1].assigns(counter)) ++count;
    if (!steps[at].is_loop())
      count += count_steps_before_continues(steps[at].body, counter) +
               count_steps_before_continues(steps[at].otherwise, counter);
  }
  return count;
}

Term plus(Term a, Term b) {
  return simplified(operation("+", std::move(a), std::move(b)));
}

Term less(Term a, Term b) {
  return simplified(operation("-", std::move(a), std::move(b)));
}

/// What `sum` adds to `variable`, if it is that and something else.
std::optional<Term> added_to(const Term& variable, Term sum) {
  if (sum == variable) return number_term(0);
  const auto at = std::ranges::find(sum.parts, variable);
  if (!sum.is_operation("+") || at == sum.parts.end()) return std::nullopt;
  *at = number_term(0);
  return sum.holds(variable) ? std::nullopt : std::optional(simplified(std::move(sum)));
}

/// Where a count by `stride` stops, as `range` has it, if `test` says so plainly.
std::optional<Term> stop_of(const Term& test, const Term& counter, const Term& stride) {
  if (test.parts.size() != 2) return std::nullopt;
  const Term& range = test.parts[1];
  if (test.is_operation("in") && test.parts[0] == counter && is_range(range)) return range.parts[1];
  if (!test.is_operation("<") && !test.is_operation("<=") && !test.is_operation("!=")) return std::nullopt;
  const std::size_t side = test.parts[0].holds(counter) ? 0 : 1;
  const std::optional<Term> offset = added_to(counter, test.parts[side]);
  const bool counts_down = stride.is(Term::Kind::number) && stride.number < 0;
  if (!offset || test.parts[1 - side].holds(counter) || (test.label != "!=" && counts_down != (side == 1)))
    return std::nullopt;
  const Term stop = less(test.parts[1 - side], *offset);
  return test.label == "<=" ? plus(stop, number_term(counts_down ? -1 : 1)) : stop;
}

void become_each(Step& loop, const Term& target, Term sequence) {
  loop.kind = Step::Kind::each;
  loop.target = target;
  loop.value = std::move(sequence);
}

/// `i = 0; while i < n: ...; i += 1`.
bool read_counter(const Step& start, Step& loop) {
  const Term& counter = start.target;
  const auto step = std::ranges::find_if(loop.body, [&](const Step& one) { return one.assigns(counter); });
  std::vector<Term> next_values;
  each_step(loop.body, [&](const Step& one) {
    if (one.defines() && one.target.holds(counter))
      next_values.push_back(one.assigns(counter) ? one.value : Term{});
  });
  // Each way to the next turn takes the same step, and no other way does.
  const bool can_reach_end = loop.body.empty() || !loop.body.back().is_jump();
  if (std::ssize(next_values) !=
          count_steps_before_continues(loop.body, counter) + (step != loop.body.end()) ||
      (can_reach_end && step == loop.body.end()) ||
      std::ranges::adjacent_find(next_values, std::not_equal_to()) != next_values.end())
    return false;
  if (next_values.empty() && count_reads(loop.body, counter) == 0) return false;
  const bool counts_up = !loop.value.parts.empty() && loop.value.parts[0].holds(counter);
  const std::optional<Term> stride =
      next_values.empty() ? number_term(counts_up ? 1 : -1) : added_to(counter, next_values[0]);
  const std::optional<Term> stop = stride ? stop_of(loop.value, counter, *stride) : std::nullopt;
  if (!stride || !stop) return false;

  const auto reads_counter = [&](const Step& one) { return reads(one, counter); };
  const bool steps_first = step != loop.body.end() && std::none_of(loop.body.begin(), step, reads_counter) &&
                           std::any_of(step + 1, loop.body.end(), reads_counter);
  const Term shift = steps_first ? *stride : number_term(0);
  each_block(loop.body, [&](Steps& block) {
    std::erase_if(block, [&](const Step& one) { return one.assigns(counter); });
  });
  become_each(loop, counter,
              term_of(Term::Kind::call, "range", plus(start.value, shift), plus(*stop, shift), *stride));
  return true;
}

/// `item = next(rest); while ...: ...; item = next(rest)` takes each item at the top of a turn.
bool read_ahead(const Step& start, Step& loop) {
  Steps& body = loop.body;
  if (body.empty() || !body.back().assigns(start.target) || body.back().value != start.value ||
      !has_effect(start.value))
    return false;
  std::rotate(body.begin(), body.end() - 1, body.end());
  return true;
}

/// `rest = iter(items); while ...: item = next(rest); ...`, or the same with a list that is used up.
bool read_cursor(const Step& start, Step& loop) {
  const Term& cursor = start.target;
  if (loop.body.empty() || !loop.body[0].is(Step::Kind::assign)) return false;
  const Term item = loop.body[0].target;
  const Term& taken = loop.body[0].value;
  if (taken.parts.empty() || taken.parts[0] != cursor) return false;
  const bool takes_first = taken.is(Term::Kind::subscript)
                               ? taken.parts.back().is_number(0)
                               : has(Strings{"next", "pop", "popleft", "poll", "remove"}, taken.label);
  if (!takes_first) return false;
  const bool is_endless = loop.value.fixed_truth() == true;
  if (!is_endless && !loop.value.holds(cursor) && !loop.value.holds(item)) return false;

  Steps rest(loop.body.begin() + 1, loop.body.end());
  const auto moves_on = [&](const Step& step) {
    return step.kind <= Step::Kind::effect && step.value.root() != nullptr && *step.value.root() == cursor &&
           (step.is(Step::Kind::effect) || step.assigns(cursor));
  };
  if (std::erase_if(rest, moves_on) != (taken.is(Term::Kind::subscript) ? 1 : 0) ||
      count_reads(rest, cursor) > 0)
    return false;
  if (is_endless && !rest.empty() && rest[0].body.size() == 1 && rest[0].body[0].is(Step::Kind::breaks))
    rest.erase(rest.begin());
  loop.body = std::move(rest);
  become_each(loop, item, start.value);
  return true;
}

/// `items = []; for x in ...: items.append(...)`, maybe under a test, is what Python's brackets say.
bool read_comprehension(Step& start, const Step& loop) {
  if (!start.is(Step::Kind::assign) || start.value != Term{Term::Kind::list} || !loop.is(Step::Kind::each) ||
      loop.body.size() != 1)
    return false;
  const Step& inner = loop.body[0];
  const bool has_test = inner.is(Step::Kind::branch) && inner.body.size() == 1 && inner.otherwise.empty();
  const Step& adding = has_test ? inner.body[0] : inner;
  const std::vector<Term>& parts = adding.value.parts;
  if (!adding.value.is(Term::Kind::method, "append") || parts.size() != 2 || parts[0] != start.target)
    return false;
  start.value = operation(has_test ? "[ for in if ]" : "[ for in ]", parts[1], loop.target, loop.value);
  if (has_test) start.value.parts.push_back(inner.value);
  start.place.last = std::max(start.place.last, adding.place.last);
  return true;
}

/// `for k in items: item = k; ...`.
bool take_name(Step& loop) {
  if (loop.body.empty() || !loop.body[0].is(Step::Kind::assign) || loop.body[0].value != loop.target ||
      !loop.target.is(Term::Kind::variable) || count_reads(loop.body, loop.target) != 1)
    return false;
  loop.target = std::move(loop.body[0].target);
  loop.body.erase(loop.body.begin());
  return true;
}

/// Lets the loop's variable stand for `item`, if it is read nowhere but there.
bool name_items(Step& loop, const Term& item) {
  int items = 0;
  const auto count = [&](const Term& term) { items += term == item ? 1 : 0; };
  each_step(loop.body, [&](const Step& step) {
    step.value.visit(count);
    if (step.target != item) step.target.visit(count);
  });
  if (items != count_reads(loop.body, loop.target)) return false;
  const auto replace = [&](Term& term) {
    if (term == item) term = loop.target;
  };
  each_step(loop.body, [&](Step& step) {
    step.value.change(replace);
    step.target.change(replace);
  });
  return true;
}

/// A count through the positions of a sequence that serves only to get its items, and the reverse: a loop
/// over `enumerate` is one over positions.
bool drop_index(Step& loop) {
  const Term range = loop.value;
  if (range.is(Term::Kind::call, "enumerate") && range.parts.size() == 1 && loop.target.parts.size() == 2) {
    const Term pair = loop.target;
    loop.body.insert(loop.body.begin(),
                     {Step::Kind::assign, loop.place,
                      term_of(Term::Kind::subscript, "", range.parts[0], pair.parts[0]), pair.parts[1]});
    const Term length = term_of(Term::Kind::call, "len", range.parts[0]);
    become_each(loop, pair.parts[0], simplified(term_of(Term::Kind::call, "range", length)));
    return true;
  }
  if (!is_range(range) || !loop.target.is(Term::Kind::variable)) return false;
  const Term& first = range.parts[0];
  if (first.label.ends_with("begin") && first.parts.size() == 1) {
    loop.value = first.parts[0];
    return true;
  }
  const bool is_backwards = range.parts[1].is_number(-1) && range.parts[2].is_number(-1);
  const Term length = is_backwards ? plus(first, number_term(1)) : range.parts[1];
  if (!length.is(Term::Kind::call, "len") || length.parts.size() != 1 ||
      (!is_backwards && !(first.is_number(0) && range.parts[2].is_number(1))))
    return false;
  if (!name_items(loop, term_of(Term::Kind::subscript, "", length.parts[0], loop.target))) return false;
  loop.value =
      is_backwards ? simplified(term_of(Term::Kind::call, "reversed", length.parts[0])) : length.parts[0];
  return true;
}

void read_loops(Steps& block) {
  for (std::size_t at = 0; at < block.size(); ++at) {
    // The nearest statements before a loop are those that set it up.
    for (std::size_t start = at; start-- > 0 && block[at].is(Step::Kind::loop);) {
      Budget::spend();
      if (block[start].kind > Step::Kind::effect) break;
      if (!block[start].is(Step::Kind::assign) || !block[start].target.is(Term::Kind::variable)) continue;
      if (!read_counter(block[start], block[at]) && !read_ahead(block[start], block[at]) &&
          !read_cursor(block[start], block[at]))
        continue;
      block.erase(block.begin() + static_cast<long>(start));
      --at;
    }
    while (block[at].is(Step::Kind::each) && (take_name(block[at]) || drop_index(block[at]))) {
    }
    if (at > 0 && read_comprehension(block[at - 1], block[at]))
      block.erase(block.begin() + static_cast<long>(at--));
  }
}

}  // namespace

void recognise_loops(NormalProgram& program) {
  for (Routine& routine : program.routines) each_block(routine.steps, read_loops);
}

}  // namespace fourcheck::normal

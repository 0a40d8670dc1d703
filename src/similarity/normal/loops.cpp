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
  if (!test.is_operation("<") && !test.is_operation("<=") && !test.is_operation("!=")) return std::nullopt;
  const std::size_t side = test.parts[0].holds(counter) ? 0 : 1;
  const std::optional<Term> offset = added_to(counter, test.parts[side]);
  const bool counts_down = stride.is(Term::Kind::number) && stride.number < 0;
  if (!offset || test.parts[1 - side].holds(counter) || (test.label != "!=" && counts_down != (side == 1)))
    return std::nullopt;
  const Term stop = less(test.parts[1 - side], *offset);
  return test.label == "<=" ? plus(stop, number_term(counts_down ? -1 : 1)) : stop;
}

class LoopReader {
 public:
  explicit LoopReader(NormalProgram& program) : uses_(program) {}

  void read(Steps& block) {
    for (std::size_t at = 0; at < block.size(); ++at) {
      // The nearest statements before a loop are those that set it up.
      for (std::size_t start = at; start-- > 0 && block[at].is(Step::Kind::loop);) {
        if (!block[start].is(Step::Kind::assign)) break;
        if (!block[start].target.is(Term::Kind::variable)) continue;
        if (!read_counter(block[start], block[at]) && !read_cursor(block[start], block[at])) continue;
        block.erase(block.begin() + static_cast<long>(start));
        --at;
      }
      while (block[at].is(Step::Kind::each) && (take_name(block[at]) || drop_index(block[at]))) {
      }
    }
  }

 private:
  /// `i = 0; while i < n: ...; i += 1`.
  static bool read_counter(const Step& start, Step& loop) {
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
    const bool counts_up = !loop.value.parts.empty() && loop.value.parts[0].holds(counter);
    const std::optional<Term> stride =
        next_values.empty() ? number_term(counts_up ? 1 : -1) : added_to(counter, next_values[0]);
    const std::optional<Term> stop = stride ? stop_of(loop.value, counter, *stride) : std::nullopt;
    if (!stride || !stop) return false;

    const auto reads_counter = [&](const Step& one) { return reads(one, counter); };
    const bool steps_first = step != loop.body.end() &&
                             std::none_of(loop.body.begin(), step, reads_counter) &&
                             std::any_of(step + 1, loop.body.end(), reads_counter);
    const Term shift = steps_first ? *stride : number_term(0);
    each_block(loop.body, [&](Steps& block) {
      std::erase_if(block, [&](const Step& one) { return one.assigns(counter); });
    });
    become_each(loop, counter,
                term_of(Term::Kind::call, "range", plus(start.value, shift), plus(*stop, shift), *stride));
    return true;
  }

  /// `rest = iter(items); while ...: item = next(rest); ...`, or the same with a list that is used up.
  bool read_cursor(const Step& start, Step& loop) const {
    const Term& cursor = start.target;
    if (loop.body.empty() || !loop.body[0].is(Step::Kind::assign)) return false;
    const Step taking = loop.body[0];
    const Term& value = taking.value;
    const bool takes_next = has(Strings{"next", "pop", "popleft", "poll", "remove"}, value.label) &&
                            !value.parts.empty() && value.parts[0] == cursor;
    const bool tests_nothing_else = loop.value.holds(cursor) || loop.value.fixed_truth() == true;
    if (!takes_next || !tests_nothing_else || count_reads(loop.body, cursor) != 1 ||
        uses_.definitions[cursor.number] != 1)
      return false;
    const bool stops_itself = loop.value.fixed_truth() == true && loop.body.size() > 1 &&
                              loop.body[1].body.size() == 1 && loop.body[1].body[0].is(Step::Kind::breaks);
    loop.body.erase(loop.body.begin(), loop.body.begin() + (stops_itself ? 2 : 1));
    become_each(loop, taking.target, start.value);
    return true;
  }

  static void become_each(Step& loop, const Term& target, Term sequence) {
    loop.kind = Step::Kind::each;
    loop.target = target;
    loop.value = std::move(sequence);
  }

  /// `for k in items: item = k; ...`.
  static bool take_name(Step& loop) {
    if (loop.body.empty() || !loop.body[0].is(Step::Kind::assign) || loop.body[0].value != loop.target ||
        !loop.target.is(Term::Kind::variable) || count_reads(loop.body, loop.target) != 1)
      return false;
    loop.target = std::move(loop.body[0].target);
    loop.body.erase(loop.body.begin());
    return true;
  }

  /// A count through the positions of a sequence that serves only to get its items, and the reverse: a loop
  /// over `enumerate` is one over positions.
  static bool drop_index(Step& loop) {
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
    if (!range.is(Term::Kind::call, "range") || range.parts.size() != 3 ||
        !loop.target.is(Term::Kind::variable))
      return false;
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

  /// Lets the loop's variable stand for `item`, if it is read nowhere but there.
  static bool name_items(Step& loop, const Term& item) {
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

  Uses uses_;
};

}  // namespace

void recognise_loops(NormalProgram& program) {
  LoopReader reader(program);
  for (Routine& routine : program.routines)
    each_block(routine.steps, [&](Steps& block) { reader.read(block); });
}

}  // namespace fourcheck::normal

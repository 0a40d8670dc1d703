#include "repair/locate/trace.hpp"

#include <set>

#include "repair/locate/idioms.hpp"

namespace fourcheck::locate {
namespace {

/// Its test comes first, and has a line to itself.
bool shows_its_rounds(const Statement& loop) {
  return !loop.shares_a_line && !loop.body.empty() && !loop.body[0]->shares_a_line &&
         loop.body[0]->line > loop.line && !names_in(loop).empty();
}

}  // namespace

std::optional<bool> Call::answer() const {
  if (!value.empty()) return truth_of(value);
  return exit != nullptr ? truth_returned(*exit) : std::nullopt;
}

const Statement* Trace::function_of(const Call& call) const {
  return call.last == k_none ? nullptr : statement(call.last)->function();
}

std::vector<const Call*> Trace::calls_by(int number) const {
  std::vector<const Call*> made;
  for (const Call& call : calls_) {
    if (call.caller == number && call.last != k_none) made.push_back(&call);
  }
  return made;
}

int Trace::printer_of(std::size_t offset) const {
  const auto after = std::upper_bound(prints_.begin(), prints_.end(), offset,
                                      [](std::size_t at, const Print& print) { return at < print.offset; });
  return after == prints_.begin() ? k_none : after[-1].step;
}

std::vector<Trace::Print> Trace::prints_in(Span span) const {
  std::vector<Print> found;
  for (std::size_t i = 0; i < prints_.size(); ++i) {
    const int before = steps_before_print_[i];
    if (before <= span.begin || before > span.end || prints_[i].step == k_none) continue;
    if (!found.empty() && found.back().step == prints_[i].step) {
      found.back().text += prints_[i].text;
    } else {
      found.push_back(prints_[i]);
    }
  }
  return found;
}

Span Trace::turn(std::size_t lines) const {
  lines = std::min(lines, reads_.size());
  return {lines == 0 ? 0 : reads_[lines - 1].steps_before,
          lines == reads_.size() ? size() : reads_[lines].steps_before};
}

int Trace::times(const Statement* statement, Span span) const {
  return static_cast<int>(std::count_if(steps_.begin() + span.begin, steps_.begin() + span.end,
                                        [&](const Step& step) { return step.statement == statement; }));
}

int Trace::times_as_counted(const Statement* statement, Span span) const {
  const auto begins_a_round = [&](const Step& step) {
    return this->statement(step.previous) == statement && statement->holds(step.statement);
  };
  const bool is_a_loop = statement->kind == Statement::Kind::loop && shows_its_rounds(*statement);
  const auto made =
      is_a_loop ? std::count_if(steps_.begin() + span.begin, steps_.begin() + span.end, begins_a_round) : 0;
  return made > 0 ? static_cast<int>(made) : times(statement, span);
}

int Trace::last_run(const Statement* statement, Span span) const {
  for (int number = span.end - 1; number >= span.begin; --number) {
    if (steps_[number].statement == statement) return number;
  }
  return k_none;
}

Statements Trace::statements_in(Span span) const {
  Statements found;
  std::set<const Statement*> seen;
  for (int number = span.begin; number < span.end; ++number) {
    if (seen.insert(steps_[number].statement).second) found.push_back(steps_[number].statement);
  }
  return found;
}

int Trace::round_at(const Statement* loop, int number) const {
  int round = 0;
  for (; shows_its_rounds(*loop) && loop->holds(statement(number)); number = step(number).previous) {
    if (statement(step(number).previous) != loop) continue;
    ++round;
    while (statement(step(number).previous) == loop) number = step(number).previous;
  }
  return round;
}

std::optional<int> Trace::rounds(const Statement* loop, Span span) const {
  if (!shows_its_rounds(*loop)) return std::nullopt;
  std::optional<int> most;
  std::map<int, int> made;  // By call.
  for (int number = span.begin; number < span.end; ++number) {
    const Step& now = steps_[number];
    const bool was_tested = statement(now.previous) == loop;
    if (now.statement != loop && !loop->holds(now.statement)) {
      if (was_tested) most = std::max(most.value_or(0), made[now.call]);
      made.erase(now.call);
    } else if (now.statement != loop) {
      made[now.call] += was_tested ? 1 : 0;
    } else if (call_of(number).last == number && call_of(number).steps.end < size()) {
      most = std::max(most.value_or(0), made[now.call]);
    }
  }
  return most;
}

}  // namespace fourcheck::locate

// Crashes and hangs. The line that raises an error is seldom the one to change.
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"
#include "repair/locate/scan.hpp"

namespace fourcheck::locate {
namespace {

/// The names that a statement uses as an index, or all of its names if it has no subscript.
Strings index_names(const Statement& statement) {
  Strings names = names_in(statement);
  const std::vector<Subscripts> cells = subscripts_in(statement);
  std::erase_if(names, [&](const std::string& name) {
    const auto uses = [&](const Strings& index) { return has(index, name); };
    return !cells.empty() && std::ranges::none_of(cells, [&](const Subscripts& cell) {
      return std::ranges::any_of(cell.indices, uses);
    });
  });
  return names;
}

/// The loops, tests and assignments before a step that had a say in its indices. A loop that went too far is
/// first.
Statements sources_of_index(const Scene& scene, int step) {
  const Trace& trace = scene.trace;
  const Statement* raised = trace.statement(step);
  const Strings names = index_names(*raised);
  Statements loops;
  Statements others;
  for (int earlier = trace.step(step).previous; earlier >= scene.turn.begin;
       earlier = trace.step(earlier).previous) {
    const Statement* statement = trace.statement(earlier);
    if (statement == raised || has(loops, statement) || has(others, statement)) continue;
    if (statement->kind == Statement::Kind::loop) {
      const Strings variables = variables_of(*statement);
      if (scene.finding.kind == FindingKind::crash || !statement->holds(raised) ||
          std::ranges::find_first_of(names, variables) == names.end())
        continue;
      const std::optional<int> due =
          rounds_due(scene.outline, *statement, scene.game.board().size(), scene.game.rules().connect);
      loops.insert(due && trace.round_at(statement, step) > *due ? loops.begin() : loops.end(), statement);
    } else if (std::ranges::any_of(names, [&](const std::string& name) {
                 const bool bounds_it = statement->mentions("<") || statement->mentions(">") ||
                                        statement->mentions("<=") || statement->mentions(">=");
                 return changes(*statement, name) ||
                        (statement->is_test() && bounds_it && statement->mentions(name));
               })) {
      others.push_back(statement);
    }
  }
  loops.insert(loops.end(), others.begin(), others.end());
  return loops;
}

/// The caller's last assignment to what it passed for a parameter that the step uses as an index.
std::optional<Lead> source_of_argument(const Scene& scene, int step) {
  const Trace& trace = scene.trace;
  const Call& call = trace.call_of(step);
  const Statement* function = trace.function_of(call);
  if (function == nullptr) return std::nullopt;
  const std::vector<Strings> taken = arguments_of(*function, function->name());
  const std::vector<Strings> given = arguments_of(*trace.statement(call.caller), function->name());
  const Strings indices = index_names(*trace.statement(step));
  // The line that read the input began before the turn.
  for (int earlier = trace.step(call.caller).previous; earlier != k_none && taken.size() == given.size();
       earlier = earlier < scene.turn.begin ? k_none : trace.step(earlier).previous) {
    for (std::size_t i = 0; i < taken.size(); ++i) {
      if (given[i].size() == 1 && !taken[i].empty() && has(indices, taken[i].back()) &&
          changes(*trace.statement(earlier), given[i][0]))
        return Lead{trace.statement(earlier),
                    "this line set `" + given[i][0] + "`, which was passed to " + call.name};
    }
  }
  return std::nullopt;
}

}  // namespace

Leads locate_fault(const Scene& scene, const Statement& raised) {
  const Trace& trace = scene.trace;
  const std::optional<Fault>& fault = scene.played.trial.outcome.fault;
  const int step = trace.last_run(&raised, trace.whole());
  // A traced build may run past what the checked one stops at, and a caught error leaves no mark.
  const bool is_repeated = fault && fault->line == scene.finding.line;
  if (step == k_none || (fault && fault->line > 0 && !is_repeated && step < scene.turn.begin)) return {};
  const char* what = scene.finding.kind == FindingKind::negative_index  ? "the negative index was used"
                     : scene.finding.kind == FindingKind::crash         ? "the error was raised"
                     : scene.finding.kind == FindingKind::out_of_bounds ? "the program went out of bounds"
                                                                        : "the undefined behaviour happened";
  Statements others = checks_for_bad_line(scene);
  others.resize(std::min<std::size_t>(others.size(), 1));
  if (step >= scene.turn.begin) {
    for (const Statement* source : sources_of_index(scene, step)) others.push_back(source);
  }
  Leads leads = scene.blame(&raised, what + std::string(" here"), others);
  leads.all[0].line = scene.finding.line;
  const int caller = trace.call_of(step).caller;
  if (caller == k_none || trace.call_of(step).steps.begin < scene.turn.begin) return leads;
  leads.all.push_back(
      {trace.statement(caller), "this line called " + trace.call_of(step).name + " " + scene.when});
  if (std::optional<Lead> source = source_of_argument(scene, step)) leads.all.push_back(std::move(*source));
  return leads;
}

Leads locate_hang(const TracedTurn& scene) {
  const Trace& trace = scene.trace;
  const Span last = trace.turn(trace.lines_taken());
  // A game that is merely long fills the trace too, but not in one turn.
  if (scene.outcome.exit.breach != Breach::output || last.begin > last.end / 2) return {};
  const int from = (last.begin + last.end) / 2;
  int outermost = trace.step(from).call;
  for (int step = from; step < last.end; ++step) outermost = std::min(outermost, trace.step(step).call);
  Statements spinning;
  for (int step = from; step < last.end; ++step) {
    if (trace.step(step).call == outermost && !has(spinning, trace.statement(step)))
      spinning.push_back(trace.statement(step));
  }
  for (const Statement* loop = spinning[0]; loop != nullptr; loop = loop->enclosing(Statement::Kind::loop)) {
    const auto is_inside = [&](const Statement* statement) {
      return statement == loop || loop->holds(statement);
    };
    if (loop->kind != Statement::Kind::loop || !std::ranges::all_of(spinning, is_inside)) continue;
    Leads leads{{{loop, "this loop went round and round, and took no more input"}}, true};
    for (const Statement* inner : loop->contents()) {
      const auto moves_on = [&](const std::string& name) { return changes(*inner, name); };
      if (!inner->shares_a_line && !has(spinning, inner) &&
          (inner->is("break") || std::ranges::any_of(names_in(*loop), moves_on)))
        leads.all.push_back({inner, "this " + quoted(*inner) + " was not reached while the loop went round"});
    }
    return leads;
  }
  return {.function = spinning[0]->function()};
}

}  // namespace fourcheck::locate

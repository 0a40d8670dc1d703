// The winner's name, and games that stop too soon or not at all.
#include <fmt/format.h>

#include "judge/words.hpp"
#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"

namespace fourcheck::locate {
namespace {

/// Whether an assignment to the variable of `while going` or `while not over` leaves the loop going.
bool keeps_going(const Statement& loop, const Statement& statement) {
  const Strings names = names_in(loop);
  const std::optional<Strings> value = names.size() == 1 ? value_assigned(statement, names[0]) : std::nullopt;
  const bool is_negated = loop.mentions("not") || loop.mentions("!");
  return value && value->size() == 1 && !loop.mentions("==") && !loop.mentions("!=") &&
         truth_of(value->front()) == !is_negated;
}

}  // namespace

Leads locate_wrong_winner(const Scene& scene) {
  const Trace& trace = scene.trace;
  const int step = scene.played.announcement(false);
  if (step == k_none) {
    const std::vector<Trace::Print> prints = trace.prints_in(scene.turn);
    const auto last =
        std::find_if(prints.rbegin(), prints.rend(), [](auto& print) { return has_words(print.text); });
    return last == prints.rend()
               ? Leads{}
               : blame_printer(scene.traced(), last->offset + trim_end(last->text).size() - 1, "");
  }
  const Statement* message = trace.statement(step);
  const Statement* chooser = trace.statement(guard_of(trace, step));
  if (chooser == trace.statement(turning_point(trace, scene.turn, step))) chooser = nullptr;
  Statements switches;
  for (int earlier = scene.turn.begin; earlier < step; ++earlier) {
    const Statement* statement = trace.statement(earlier);
    const auto sets = [&](const std::string& name) { return changes(*statement, name); };
    if (statement->function() == message->function() &&
        (std::ranges::any_of(names_in(*message), sets) ||
         (chooser != nullptr && std::ranges::any_of(names_in(*chooser), sets))))
      switches.push_back(statement);
  }
  if (trace.call_of(step).steps.begin > scene.turn.begin)
    switches.push_back(trace.statement(trace.call_of(step).caller));
  const bool is_alone = switches.empty() && chooser == nullptr;
  switches.insert(switches.begin(), chooser);
  Leads leads = scene.blame(message, "this line announced the winner " + scene.when, switches);
  leads.is_strong =
      is_alone ||
      (chooser == nullptr && (message->mentions("-") || message->mentions("+") || message->mentions("?")));
  return leads;
}

Leads locate_playing_on(const Scene& scene) {
  const int step = scene.played.announcement(scene.game.result() == reference::Result::draw);
  if (step == k_none) return {};
  const Statement* message = scene.trace.statement(step);
  Statements after;
  for (int later = step + 1; later < scene.turn.end; ++later) {
    const Statement* statement = scene.trace.statement(later);
    if (statement->parent == message->parent) after.push_back(statement);
  }
  const Statement* loop = message->enclosing(Statement::Kind::loop);
  for (const Statement* statement : after) {
    if (statement->is("continue") || statement->is("pass") ||
        (loop != nullptr && keeps_going(*loop, *statement)))
      return scene.blame(statement,
                         fmt::format("this line ran after the ending {}, and the game went on", scene.when),
                         {message, loop});
  }
  after.push_back(loop);
  return scene.blame(
      message, fmt::format("this line announced the ending {}, and the game went on", scene.when), after);
}

Leads locate_early_stop(const Scene& scene) {
  const Trace& trace = scene.trace;
  if (scene.turn.begin == scene.turn.end || scene.game.moves().empty()) return {};
  int last = scene.turn.end - 1;
  while (last > scene.turn.begin && trace.last_run(trace.statement(last), {0, scene.turn.begin}) == k_none)
    --last;
  const int test =
      turning_point(trace, scene.turn, trace.statement(last)->is_test() ? last : scene.turn.end - 1);
  const Cause cause = cause_behind(scene.outline, trace, scene.turn, test);
  if (cause.tests.empty()) return scene.hints({trace.statement(scene.turn.end - 1)});
  if (Leads leads = miscount(scene, *trace.statement(cause.deciding()))) return leads;
  const Statement* exit = only_one(trace.statements_in({last + 1, scene.turn.end}), [](const Statement* one) {
    return one->is("break") && one->parent != nullptr && one->parent->kind == Statement::Kind::loop;
  });
  if (exit != nullptr) return scene.blame(exit, fmt::format("this `break` ended the game {}", scene.when));
  Leads leads =
      scene.blame(trace.statement(cause.deciding()), "this test led to the end of the game " + scene.when,
                  {trace.statement(cause.first()), trace.statement(scene.turn.end - 1)});
  leads.is_strong = cause.calls.empty() && scene.game.moves().size() > 2;
  return leads;
}

}  // namespace fourcheck::locate

// A missed win: was the check asked, was it asked rightly, and was its answer heeded? scan_rules.cpp looks
// inside it.
#include <fmt/format.h>

#include "judge/traits.hpp"
#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"

namespace fourcheck::locate {
namespace {

/// How the program announces a win when it does.
struct WinningWay {
  const Statement* function = nullptr;  ///< The check; null if the game's loop does the work itself.
  const Statement* call = nullptr;
  std::optional<bool> answer{};
};

WinningWay winning_way(const Scene& scene, int player) {
  for (const reference::Direction direction : {reference::k_across, reference::k_up}) {
    const Played* control = scene.tracer.control(direction, player);
    if (control == nullptr) continue;
    const Trace& trace = control->trace;
    const int test = turning_point(trace, control->last_turn(), control->announcement(false));
    const Cause cause = cause_behind(scene.outline, trace, control->last_turn(), test);
    if (cause.calls.empty()) return {};
    const auto required = std::ranges::find(cause.calls, scene.function_for(Role::is_win),
                                            [&](const Call* call) { return trace.function_of(*call); });
    const Call& call = required != cause.calls.end() ? **required : *cause.calls[0];
    return {trace.function_of(call), trace.statement(call.caller), call.answer()};
  }
  return {scene.function_for(Role::is_win), nullptr, true};
}

std::vector<const Call*> calls_of(const Scene& scene, const Statement* function) {
  std::vector<const Call*> found;
  for (const Call& call : scene.trace.calls()) {
    const bool is_in_turn = call.steps.begin >= scene.turn.begin && call.steps.begin < scene.turn.end;
    if (is_in_turn && call.caller != k_none && scene.trace.function_of(call) == function)
      found.push_back(&call);
  }
  return found;
}

Leads not_asked(const Scene& scene, const WinningWay& way) {
  const std::string name = way.function->name();
  const int draw = scene.played.announcement(true);
  if (draw != k_none) {
    return scene.blame(scene.trace.statement(turning_point(scene.trace, scene.turn, draw)),
                       fmt::format("this test led to a draw {}, before {} was called", scene.when, name),
                       {way.call});
  }
  const Statement* call =
      way.call != nullptr ? way.call : only_one(scene.outline.all(), [&](const Statement* one) {
        return one->function() != way.function && has_sequence(one->tokens, {name, "("}) &&
               one->parent != nullptr;
      });
  for (const Statement* test = call; test != nullptr;
       test = test->follows != nullptr ? test->follows : test->guard()) {
    if (!scene.ran(test)) continue;
    Leads leads =
        scene.blame(test, fmt::format("this line ran {}, but {} was not called", scene.when, name), {call});
    leads.is_strong = test->kind != Statement::Kind::loop;
    return leads;
  }
  return scene.hints({call});
}

/// The check said yes.
Leads not_heeded(const Scene& scene, const Call& call) {
  const Trace& trace = scene.trace;
  const std::string said = fmt::format("{} found the win {}", call.name, scene.when);
  if (const int draw = scene.played.announcement(true); draw != k_none) {
    return scene.blame(trace.statement(turning_point(trace, scene.turn, draw)),
                       said + ", and this test led to a draw",
                       {trace.statement(draw), trace.statement(call.caller)});
  }
  const Statement* site = trace.statement(call.caller);
  const Statement* test = site->is_test() ? site : nullptr;
  for (int step = call.steps.end; test == nullptr && step < scene.turn.end; ++step) {
    const Statement* next = trace.statement(step);
    const auto holds_the_answer = [&](const std::string& name) { return changes(*site, name); };
    if (next->is_test() && std::ranges::any_of(names_in(*next), holds_the_answer)) test = next;
  }
  if (test == nullptr) return scene.blame(site, said + " in this call, and no test used the answer");
  const Statements followed = those(test->body, [&](const Statement* inner) { return scene.ran(inner); });
  if (!followed.empty() && !followed[0]->shares_a_line) return scene.hints({followed.back(), test});
  return scene.blame(test, said + ", but this test did not lead to it", {site});
}

/// Whether an argument named for a row is given for a column, or the reverse.
bool swaps_row_and_column(const Statement& site, const Statement& function) {
  const std::vector<Strings> given = arguments_of(site, function.name());
  std::vector<Strings> taken = arguments_of(function, function.name());
  if (taken.size() == given.size() + 1) taken.erase(taken.begin());
  const auto is_for = [](const Strings& tokens, const char* word) {
    return contains(lower(join(tokens, " ")), word);
  };
  for (std::size_t i = 0; given.size() == taken.size() && i < given.size(); ++i) {
    if (given[i].size() == 1 && is_for(given[i], "row") && is_for(taken[i], "col") &&
        !is_for(taken[i], "row"))
      return true;
  }
  return false;
}

Leads asked_wrongly(const Scene& scene, const Call& call, int player) {
  const Statement* site = scene.trace.statement(call.caller);
  const Statement* function = scene.trace.function_of(call);
  const std::string missed = fmt::format("this call of {} did not find the win {}", call.name, scene.when);
  if (swaps_row_and_column(*site, *function) && scene.keeps_contract(Role::is_win) != false)
    return scene.blame(site, missed);
  if ((scene.finding.features & (trait::by_player_1 | trait::by_player_2)) != 0) {
    const std::string other(1, scene.game.rules().symbol(3 - player));
    const Statement* fixed_chip =
        only_one(scene.trace.statements_in(call.steps),
                 [&](const Statement* inner) { return has_literal(*inner, other); });
    if (fixed_chip != nullptr) return scene.blame(fixed_chip, "", {site});
    if (scene.keeps_contract(Role::is_win) != false) return scene.blame(site, missed);
  }
  return {};
}

/// The check is right when it is tested alone, so it was given something wrong.
Leads given_the_wrong_cell(const Scene& scene, const Call& call) {
  const Statement* site = scene.trace.statement(call.caller);
  const std::vector<const Call*> drops = calls_of(scene, scene.function_for(Role::insert));
  if (scene.keeps_contract(Role::insert) == false && !drops.empty() && drops[0]->exit != nullptr)
    return scene.blame(drops[0]->exit, "", {site});
  return scene.blame(site, fmt::format("this call of {} did not find the win {}", call.name, scene.when));
}

/// No win is ever found, and the answer needs two things at once.
bool wants_two_directions(const WinningWay& way, const Call& call) {
  return way.call == nullptr && call.exit != nullptr && call.exit->guard() == nullptr &&
         !call.exit->mentions("[") && (call.exit->mentions("and") || call.exit->mentions("&&"));
}

}  // namespace

Leads locate_missed_win(const Scene& scene) {
  const int player = scene.game.board().at(scene.game.moves().back());
  WinningWay way = winning_way(scene, player);
  if (way.function == nullptr && way.answer) way.function = winning_way(scene, 3 - player).function;
  if (way.function == nullptr) {
    // The win may be printed by the very code that scans, which a draw has then kept from running.
    const int draw = scene.played.announcement(true);
    return draw == k_none
               ? locate_in_scan(scene, scene.turn)
               : scene.blame(scene.trace.statement(guard_of(scene.trace, draw)),
                             "this test led to a draw " + scene.when, {scene.trace.statement(draw)});
  }
  const std::vector<const Call*> calls = calls_of(scene, way.function);
  if (calls.empty()) return not_asked(scene, way);
  for (const Call* call : calls) {
    if (call->answer() == true && way.answer == true) return not_heeded(scene, *call);
  }
  Leads leads = asked_wrongly(scene, *calls.back(), player);
  if (!leads && wants_two_directions(way, *calls.back())) leads = scene.blame(calls.back()->exit);
  if (!leads) leads = locate_in_scan(scene, {calls.front()->steps.begin, calls.back()->steps.end});
  if (!leads && scene.keeps_contract(Role::is_win) == true)
    leads = given_the_wrong_cell(scene, *calls.back());
  leads.function = way.function;
  return leads;
}

}  // namespace fourcheck::locate

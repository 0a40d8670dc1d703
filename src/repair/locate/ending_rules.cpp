// Draws, the winner's name, and games that stop too soon or not at all.
#include <fmt/format.h>

#include "judge/words.hpp"
#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"
#include "repair/locate/scan.hpp"

namespace fourcheck::locate {
namespace {

Statements draw_messages(const Scene& scene) {
  if (Statements exact = scene.printers_of(scene.spec.lab.dialogue.draw); !exact.empty()) return exact;
  const Phrasebook phrases(scene.spec.lab);
  return those(scene.outline.all(), [&](const Statement* statement) {
    Announcement said;
    for (const Literal& literal : statement->literals)
      phrases.read_ending(words_in(reference::fill_in(literal.text, "\\n", " ")), false, 1, said);
    return said.draw && statement->kind == Statement::Kind::simple;
  });
}

/// For a test such as `moves == rows * columns`: the counter, or the size, if the run or its text shows it
/// wrong.
Leads miscount(const Scene& scene, const Statement& test) {
  const Trace& trace = scene.trace;
  const auto moves = std::ssize(scene.game.moves());
  for (const std::string& name : names_in(test)) {
    const Statements changers = those(scene.outline.all(), [&](const Statement* other) {
      return changes(*other, name) && (other->function() == test.function() || other->function() == nullptr ||
                                       test.function() == nullptr || test.function()->parent != nullptr);
    });
    const Statements counts =
        those(changers, [&](const Statement* other) { return increases(*other, name); });
    if (counts.empty() && changers.size() == 1) {
      const Strings value = value_assigned(*changers[0], name).value_or(Strings{});
      const bool is_odd =
          (has(value, "+") || has(value, "-") || (value.size() == 3 && value[0] == value[2])) &&
          !has(value, "(");
      if (is_odd)
        return scene.blame(changers[0],
                           fmt::format("this line set `{}`, which the test for a draw uses", name), {&test});
    }
    if (counts.empty() ||
        !those(counts, [&](auto* one) { return one->shares_a_line || !adds_one(*one, name); }).empty())
      continue;
    // A counter that starts again on each move counts cells.
    if (!those(changers, [&](auto* one) {
           return !has(counts, one) && trace.times(one, trace.whole()) > 1;
         }).empty())
      continue;
    long long total = 0;
    for (const Statement* count : counts)
      total += trace.times(count, {0, trace.last_run(&test, trace.whole()) + 1});
    const Statement* start = only_one(changers, [&](const Statement* one) { return !has(counts, one); });
    const long long first = start != nullptr ? number_assigned(*start, name).value_or(0) : 0;
    if (total == moves && first != 0 && !test.mentions(">"))
      return scene.blame(
          start, fmt::format("`{}` started from {} here, and went up on every move", name, first), {&test});
    if (total == moves || total + first == moves) continue;
    const Statement* rarest = *std::ranges::min_element(
        counts, std::less(), [&](auto* one) { return trace.times(one, trace.whole()); });
    Leads leads = scene.blame(rarest,
                              fmt::format("`{}` had gone up {} in {} when the draw was tested", name,
                                          count_of(total, "time"), count_of(moves, "move")),
                              {&test});
    leads.is_strong = total + 1 != moves;
    return leads;
  }
  return {};
}

/// The full-board test gave the wrong answer.
Leads wrong_fullness(const Scene& scene, const Cause& cause, const std::string& reason) {
  const Statement* test = scene.trace.statement(cause.deciding());
  if (Leads leads = miscount(scene, *test)) return leads;
  Statements loops = test->kind == Statement::Kind::loop ? Statements{test} : Statements{};
  for (const Statement* other : test->contents()) {
    if (other->kind == Statement::Kind::loop) loops.push_back(other);
  }
  for (const Statement* loop : loops) {
    if (falls_short(scene.outline, scene.trace, scene.turn, *loop, scene.game.board().size(), 1))
      return scene.blame(loop);
  }
  if (cause.verdict != nullptr && cause.verdict->guard() == nullptr &&
      truth_returned(*cause.verdict) == false)
    return scene.blame(cause.verdict, "", {test});
  if (test->kind == Statement::Kind::loop && !cause.calls.empty()) {
    const Statement* cell =
        only_one(test->contents(), [](auto* inner) { return inner->kind == Statement::Kind::branch; });
    return test->mentions("[") && !test->mentions("range") && !test->mentions(";")
               ? scene.blame(test, "", {cell})
               : scene.blame(cell, "", {test});
  }
  Leads leads = scene.blame(
      test, reason,
      {cause.verdict, test->enclosing(Statement::Kind::loop), scene.trace.statement(cause.first())});
  leads.is_strong =
      cause.is_certain && (test->mentions("[") || test->mentions("in") ||
                           scans_for(scene.outline, *test)[0].loops.size() < 2 || cause.calls.empty());
  return leads;
}

/// Whether an assignment to the variable of `while going` or `while not over` leaves the loop going.
bool keeps_going(const Statement& loop, const Statement& statement) {
  const Strings names = names_in(loop);
  const std::optional<Strings> value = names.size() == 1 ? value_assigned(statement, names[0]) : std::nullopt;
  const bool is_negated = loop.mentions("not") || loop.mentions("!");
  return value && value->size() == 1 && !loop.mentions("==") && !loop.mentions("!=") &&
         truth_of(value->front()) == !is_negated;
}

}  // namespace

Leads locate_false_draw(const Scene& scene) {
  const int draw = scene.played.announcement(true);
  if (draw == k_none) return {};
  const Cause cause =
      cause_behind(scene.outline, scene.trace, scene.turn, turning_point(scene.trace, scene.turn, draw));
  if (cause.tests.empty()) return scene.hints({scene.trace.statement(draw)});
  if (scene.game.result() != reference::Result::unfinished &&
      (scene.played.announcement(false) != k_none ||
       (!cause.calls.empty() &&
        scene.trace.function_of(*cause.calls[0]) == scene.function_for(Role::is_win))))
    return scene.hints({scene.trace.statement(guard_of(scene.trace, draw)), scene.trace.statement(draw)});
  const std::string reason = "this test led to the draw " + scene.when;
  if (!cause.calls.empty() && cause.calls[0]->answer() == false &&
      scene.trace.function_of(*cause.calls[0]) == scene.function_for(Role::is_full))
    return scene.blame(scene.trace.statement(cause.first()), reason);
  return wrong_fullness(scene, cause, reason);
}

Leads locate_missed_draw(const Scene& scene) {
  const Trace& trace = scene.trace;
  const Statement* reader =
      trace.lines_taken() == 0 ? nullptr : trace.statement(trace.reader_of(trace.lines_taken() - 1));
  const Statement* game_loop = reader != nullptr ? reader->enclosing(Statement::Kind::loop) : nullptr;
  const Statements messages = draw_messages(scene);
  Statements unreached;
  for (const Statement* message : messages) {
    const Statement* test = message->guard();
    // After the game's loop, it is that loop's test that should have led there.
    if (game_loop != nullptr && !game_loop->holds(message) && message->function() == game_loop->function() &&
        scene.logic.lapse == Lapse::misses_ending) {
      test = scene.ran(game_loop) && !names_in(*game_loop).empty() ? game_loop : nullptr;
      if (test == nullptr) return scene.hints({game_loop, message->guard()});
    }
    if (!scene.ran(test)) {
      unreached.push_back(test);
      continue;
    }
    const Cause cause = cause_behind(scene.outline, trace, scene.turn, trace.last_run(test, scene.turn));
    const std::string reason =
        fmt::format("this test ran {}, on the full board, and did not lead to the draw", scene.when);
    if (cause.tests.empty() || (!cause.calls.empty() && (cause.calls[0]->answer() == true ||
                                                         scene.keeps_contract(Role::is_full) == true)))
      return scene.blame(test, reason);
    return wrong_fullness(scene, cause, reason);
  }
  Leads leads = scene.hints(unreached);
  // A test that ran on other moves is in the wrong place.
  leads.is_strong = leads.all.size() == 1 && trace.times(leads.all[0].statement, trace.whole()) > 0;
  if (leads && !leads.is_strong)
    leads = scene.hints({unreached[0], unreached[0] != nullptr ? unreached[0]->guard() : nullptr, game_loop});
  if (!leads) leads = scene.hints({game_loop});
  return leads;
}

Leads locate_wrong_winner(const Scene& scene) {
  const Trace& trace = scene.trace;
  const int step = scene.played.announcement(false);
  if (step == k_none) {
    const std::vector<Trace::Print> prints = trace.prints_in(scene.turn);
    const auto last =
        std::find_if(prints.rbegin(), prints.rend(), [](auto& print) { return has_words(print.text); });
    return last == prints.rend() ? Leads{}
                                 : blame_printer(scene, last->offset + trim_end(last->text).size() - 1, "");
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

// Draws that come too soon, too late, or as well as a win.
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
  const Phrasebook phrases(scene.spec.lab, scene.game.facts());
  return those(scene.outline.all(), [&](const Statement* statement) {
    Announcement said;
    for (const Literal& literal : statement->literals)
      phrases.read_ending(words_in(reference::fill_in(literal.text, "\\n", " ")), false, 1, said);
    return said.draw && statement->kind == Statement::Kind::simple;
  });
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
  // An answer that hangs on no test: a yes in the first round of a loop, or a no after the last.
  if (cause.verdict != nullptr && cause.verdict->is("return") &&
      (cause.verdict->guard() == nullptr ? truth_returned(*cause.verdict) == false
                                         : cause.verdict->parent->kind == Statement::Kind::loop))
    return scene.blame(cause.verdict, "", {test});
  // It rightly saw a free cell, so the fault is in what was made of that.
  const bool sees_a_free_cell = test->mentions("==") &&
                                has_literal(*test, std::string(1, scene.game.rules().empty)) &&
                                test->holds(cause.verdict);
  if (sees_a_free_cell && !scene.game.board().is_board_full()) {
    Leads leads = scene.blame(cause.verdict, "", {scene.trace.statement(cause.first()), test});
    leads.is_strong =
        truth_returned(*cause.verdict) == true && test->function() == scene.function_for(Role::is_full);
    return leads;
  }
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

/// The outermost loop around the line that took the last move.
const Statement* game_loop_of(const Trace& trace) {
  const Statement* found = nullptr;
  for (int step = trace.lines_taken() == 0 ? k_none : trace.reader_of(trace.lines_taken() - 1);
       step != k_none; step = trace.call_of(step).caller) {
    for (const Statement* outer = trace.statement(step);
         (outer = outer->enclosing(Statement::Kind::loop)) != nullptr;)
      found = outer;
  }
  return found;
}

/// No test for a draw ran, so one belongs before the line that asked for the next move.
Leads untested_draw(const Scene& scene, const Statement* loop, const Statement* elsewhere) {
  const Statements ran = those(scene.trace.statements_in(scene.turn),
                               [&](const Statement* one) { return loop != nullptr && loop->holds(one); });
  if (ran.empty() || scene.logic.lapse != Lapse::misses_ending) return scene.hints({elsewhere, loop});
  const Statements tests =
      those(ran, [](const Statement* one) { return one->kind == Statement::Kind::branch; });
  const bool prompts_apart = ran.size() > 1 && ran.back()->literals.empty() &&
                             !ran.end()[-2]->literals.empty() && !ran.end()[-2]->is_test();
  Leads leads = scene.blame(ran.end()[prompts_apart ? -2 : -1],
                            "this line went on to another move, although the board was full",
                            {tests.empty() ? nullptr : tests.back(), elsewhere, loop});
  leads.is_strong = elsewhere != nullptr && !scene.ran(loop) &&
                    scene.trace.times(ran.back(), scene.trace.whole()) < std::ssize(scene.game.moves());
  return leads;
}

}  // namespace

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

Leads locate_two_endings(const Scene& scene) {
  const Trace& trace = scene.trace;
  const int win = scene.played.announcement(false);
  const int draw = scene.played.announcement(true);
  const Statement* test = trace.statement(draw)->guard();
  const bool asks_the_board = test != nullptr && test->kind == Statement::Kind::branch &&
                              (names_in(*test).size() > 1 || !trace.calls_by(guard_of(trace, draw)).empty());
  if (asks_the_board || draw < win)
    return scene.blame(test, fmt::format("this test led to a draw {}, as well as the win", scene.when),
                       {trace.statement(win), trace.statement(draw)});
  const Statement* next = trace.statement(win + 1);
  const std::string reason =
      fmt::format("this line announced the win {}, and the draw came after it", scene.when);
  if (test != nullptr || !next->is("break"))
    return scene.blame(trace.statement(win), reason, {test, trace.statement(draw)});
  return scene.blame(next, fmt::format("this `break` ran after the win {}, and led to the draw", scene.when),
                     {trace.statement(draw)});
}

Leads locate_false_draw(const Scene& scene) {
  const int draw = scene.played.announcement(true);
  if (draw == k_none) return {};
  const Cause cause = cause_behind(scene.outline, scene.trace, scene.turn, scene.test_behind(draw));
  if (cause.tests.empty()) return scene.hints({scene.trace.statement(draw)});
  const bool follows_the_win_check =
      !cause.calls.empty() && scene.trace.function_of(*cause.calls[0]) == scene.function_for(Role::is_win);
  if (follows_the_win_check && scene.game.result() != reference::Result::unfinished)
    return scene.hints({scene.trace.statement(guard_of(scene.trace, draw)), scene.trace.statement(draw)});
  const std::string reason = "this test led to the draw " + scene.when;
  if (!cause.calls.empty() && cause.calls[0]->answer() == false &&
      scene.trace.function_of(*cause.calls[0]) == scene.function_for(Role::is_full))
    return scene.blame(scene.trace.statement(cause.first()), reason);
  return wrong_fullness(scene, cause, reason);
}

Leads locate_missed_draw(const Scene& scene) {
  const Trace& trace = scene.trace;
  const Statement* game_loop = game_loop_of(trace);
  const Statements messages = draw_messages(scene);
  Statements unreached;
  for (const Statement* message : messages) {
    const Statement* test = message->guard();
    // After the game's loop, it is that loop's test that should have led there.
    if (game_loop != nullptr && !game_loop->holds(message) && message->function() == game_loop->function() &&
        scene.logic.lapse == Lapse::misses_ending) {
      test = scene.ran(game_loop) && !names_in(*game_loop).empty() ? game_loop : nullptr;
      if (test == nullptr) return untested_draw(scene, game_loop, game_loop);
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
  const Statement* test = unreached.empty() ? nullptr : unreached[0];
  const Statement* gate = test != nullptr ? test->guard() : nullptr;
  // A test that ran on other moves, inside a branch that this one did not take, is in the wrong place.
  if (unreached.size() == 1 && gate != nullptr && gate->kind == Statement::Kind::branch) {
    Leads leads = scene.blame(test, "", {gate});
    leads.is_strong = trace.times(test, trace.whole()) > 0 || scene.ran(gate);
    return leads;
  }
  return untested_draw(scene, game_loop, test);
}

}  // namespace fourcheck::locate

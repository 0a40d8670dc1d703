// Good input that is refused, and bad input that is not.
#include <fmt/format.h>

#include "judge/words.hpp"
#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"
#include "repair/locate/scan.hpp"

namespace fourcheck::locate {
namespace {

/// The step that printed a complaint in the turn, or the caller that gave a helper the words.
int complaint_in(const Scene& scene) {
  const Trace& trace = scene.trace;
  for (const Trace::Print& print : trace.prints_in(scene.turn)) {
    if (!sounds_like_an_error(words_in(print.text))) continue;
    // The words may have been raised or returned, and printed elsewhere.
    for (int step = print.step; step >= scene.turn.begin; --step) {
      if (2 * likeness(*trace.statement(step), print.text) >= trim(print.text).size()) return step;
    }
    return print.step;
  }
  return k_none;
}

/// A refused size may show only when the first board fails to come.
Scene turn_of_the_complaint(const Scene& scene) {
  const std::size_t typed = scene.game.transcript().inputs.size();
  for (std::size_t lines = typed; lines > 0 && scene.game.moves().size() <= 1; --lines) {
    if (complaint_in(scene.after(lines)) != k_none) return scene.after(lines);
  }
  return scene;
}

/// A column looks full to a loop that does not get to its top.
const Statement* short_search_for_room(const Scene& scene) {
  return only_one(scene.trace.statements_in(scene.turn), [&](const Statement* loop) {
    return loop->kind == Statement::Kind::loop &&
           !those(loop->contents(), [](auto* inner) { return stores_a_cell(*inner); }).empty() &&
           falls_short(scene.outline, scene.trace, scene.turn, *loop, scene.game.board().size(), 1);
  });
}

/// Where a test only asks a function, the test in there that gave the answer.
const Statement* deciding_test(const Scene& scene, int test) {
  const Cause cause = cause_behind(scene.outline, scene.trace, scene.turn, test);
  if (cause.calls.empty() || cause.calls[0]->exit == nullptr || !cause.is_certain)
    return scene.trace.statement(test);
  // A function that found room for the chip did not refuse it, whatever was made of its answer.
  const bool found_room = std::ranges::any_of(scene.trace.statements_in(cause.calls[0]->steps),
                                              [](const Statement* one) { return stores_a_cell(*one); });
  return scene.trace.statement(found_room && complaint_in(scene) != k_none ? test : cause.deciding());
}

/// The lab's message for the last line that it refuses, and how many lines are typed by then.
std::pair<std::string, std::size_t> last_error_due(const Scene& scene) {
  const reference::Transcript& transcript = scene.game.transcript();
  std::pair<std::string, std::size_t> found;
  for (const reference::Piece& piece : transcript.pieces) {
    const auto lines = static_cast<std::size_t>(piece.lines_typed);
    if (piece.kind == reference::PieceKind::error && lines <= scene.logic.bad_line.value_or(lines) + 1)
      found = {std::string(trim(transcript.text(piece))), lines};
  }
  return found;
}

Statements checks_in(const Scene& turn, const std::string& message, bool is_negative) {
  Statements checks;
  for (const Statement* printer : turn.printers_of(message)) {
    const Statement* test = printer->is_test() ? printer : printer->guard();
    const Statement* handler = printer->enclosing(Statement::Kind::handler);
    if (handler != nullptr && (test == nullptr || test->holds(handler))) continue;
    if (turn.ran(test) && !has(checks, test)) checks.push_back(test);
  }
  const auto is_for_its_side = [&](const Statement* test) {
    return (test->mentions("0") || test->mentions("-")) == is_negative &&
           (is_negative || test->literals.empty());
  };
  const Statement* own = checks.size() > 1 ? only_one(checks, is_for_its_side) : nullptr;
  return own != nullptr ? Statements{own} : checks;
}

}  // namespace

Statements checks_for_bad_line(const Scene& scene) {
  const auto [message, lines] = last_error_due(scene);
  const Strings& inputs = scene.game.transcript().inputs;
  if (lines == 0 || (!scene.logic.bad_line && lines != inputs.size())) return {};
  return checks_in(scene.after(lines), message, trim(inputs.at(lines - 1)).starts_with('-'));
}

Leads locate_refusal(const Scene& whole) {
  const Scene scene = turn_of_the_complaint(whole);
  const Trace& trace = scene.trace;
  const int complaint = complaint_in(scene);
  if (complaint == k_none) return {};
  if (const Statement* loop = short_search_for_room(scene))
    return scene.blame(loop, "", {trace.statement(guard_of(trace, complaint))});
  const Statement* message = trace.statement(complaint);
  const int test = message->is_test() ? complaint : guard_of(trace, complaint);
  const Statement* handler = message->enclosing(Statement::Kind::handler);
  if (handler != nullptr && (test == k_none || !handler->holds(trace.statement(test)))) {
    int raised = complaint;
    while (raised > 0 && (trace.statement(raised) == handler || handler->holds(trace.statement(raised))))
      --raised;
    return {
        {{trace.statement(raised), "this was the last line to run before an error was caught " + scene.when},
         {message, "this line printed the complaint"}}};
  }
  if (test == k_none) return scene.hints({message});
  return scene.blame(deciding_test(scene, test), "this test led to the complaint " + scene.when,
                     {trace.statement(test), message});
}

Leads locate_bad_input(const Scene& whole) {
  const std::size_t lines = last_error_due(whole).second;
  if (lines == 0) return {};
  const Scene scene = whole.after(lines);
  const Trace& trace = scene.trace;
  const Statements checks = checks_for_bad_line(whole);
  const int complaint = complaint_in(scene);
  const Statement* message = trace.statement(complaint);
  if (message != nullptr && whole.logic.lapse != Lapse::wrong_error &&
      whole.logic.lapse != Lapse::silent_on_bad_input) {
    const Statement* next = complaint + 1 < scene.turn.end ? trace.statement(complaint + 1) : nullptr;
    const bool leaves =
        next != nullptr && next->parent == message->parent && (next->is("break") || next->is("pass"));
    return leaves ? scene.blame(next, "", {message})
                  : scene.blame(
                        message,
                        fmt::format("this line complained {}, but the program did not carry on as before",
                                    scene.when),
                        {next});
  }
  if (checks.size() == 1 && (message == nullptr || !checks[0]->holds(message))) {
    const int test = trace.last_run(checks[0], scene.turn);
    return scene.blame(
        test == k_none ? checks[0] : deciding_test(scene, test),
        fmt::format("this test ran {}, and did not lead to the lab's message for that", scene.when),
        {checks[0], trace.statement(guard_of(trace, complaint))});
  }
  if (!checks.empty()) return scene.hints(checks);
  if (message != nullptr) {
    const Statement* test = trace.statement(guard_of(trace, complaint));
    const bool is_never_printed = scene.printers_of(last_error_due(whole).first).empty();
    return is_never_printed ? scene.hints({message, test}) : scene.hints({test, message});
  }
  const int reader = scene.turn.begin > 0 ? scene.turn.begin - 1 : k_none;
  if (reader == k_none) return {};
  return {{{trace.statement(reader), "this line took the input, and no message for it was printed"}}};
}

}  // namespace fourcheck::locate

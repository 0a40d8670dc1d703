#include "web/live_run.hpp"

#include <fmt/format.h>

#include "grading/bench.hpp"
#include "grading/single_game.hpp"
#include "judge/terminal.hpp"
#include "util/unicode.hpp"
#include "viewer/viewer.hpp"

namespace fourcheck::web {
namespace {

constexpr std::size_t k_most_shown_of_a_turn = 8 * k_kilobyte;

std::string shown_turn(std::string_view printed) {
  const std::string text = as_left_on_screen(printed.substr(0, k_most_shown_of_a_turn));
  return visible(reference::fill_in(text, "\t", "    ")) +
         (printed.size() > k_most_shown_of_a_turn ? "\n..." : "");
}

Strings screen_of(const Outcome& outcome, const Strings& lines, bool is_still_reading) {
  const std::string_view output = outcome.output;
  Strings screen;
  std::size_t shown = 0;
  for (std::size_t line = 0; line < outcome.reads.size(); ++line) {
    screen.push_back(shown_turn(output.substr(shown, outcome.reads[line] - shown)));
    screen.push_back(visible_line(lines.at(line), std::string::npos));
    shown = outcome.reads[line];
  }
  // What it made of being told that input had ended is not what it would do at a keyboard.
  screen.push_back(is_still_reading ? "" : shown_turn(output.substr(shown)));
  return screen;
}

std::string ending_of(const Outcome& outcome) {
  switch (outcome.exit.breach) {
    case Breach::none:
      break;
    case Breach::cpu:
    case Breach::wall:
      return "The program was stopped, since it ran for too long without asking for input.";
    case Breach::memory:
      return "The program was stopped, since it used too much memory.";
    default:
      return "The program was stopped, since it wrote too much.";
  }
  if (outcome.exit.succeeded()) return "The program has ended.";
  if (!outcome.fault) return fmt::format("The program has ended, with exit status {}.", outcome.exit.status);
  const Fault& fault = *outcome.fault;
  const std::string place =
      fault.line > 0 ? fmt::format(" at {}:{}", visible_line(fault.file), fault.line) : "";
  return fmt::format("The program crashed{}. {}", place, fault.message);
}

void compare_with_reference(const Platform& platform, const Built& program, const Spec& spec,
                            const Strings& typed, LiveRun& run) {
  reference::Session game(spec.lab);
  for (const std::string& line : typed) {
    if (!game.can_take(line))
      run.remark = game.is_over() ? "By the lab's rules the game is over, so what follows is not compared."
                                  : fmt::format(
                                        "The lab leaves open what happens on {}, so the boards are "
                                        "compared as if it had not been typed.",
                                        quote(line));
    game.type(line);
  }
  const Strings& inputs = game.transcript().inputs;
  const Timeline timeline(spec.lab, inputs);
  if (timeline.size.cells() == 0) return;
  const PlayedGame played = play_single_game(platform, program, spec, inputs);
  run.viewer = viewer_html(spec, inputs,
                           {.title = "Your game beside the reference's",
                            .printed = played.shown,
                            .printed_label = "Your program",
                            .expected_text = played.texts.expected,
                            .printed_text = played.texts.printed,
                            .start = timeline.last_step()});
}

}  // namespace

LiveRun run_live(const Platform& platform, const Built& program, const Spec& spec, const Strings& arguments,
                 Strings lines) {
  const bool ends_input = std::erase(lines, std::string{k_end_of_input}) > 0;
  Job job{.limits = limits_for(spec.limits, lines.size() * k_kilobyte), .arguments = arguments};
  for (const std::string& line : lines) (job.input += line) += '\n';
  if (ends_input) job.input += k_end_of_input;
  const Outcome outcome = program.run_fresh(Task::play, job);
  const bool is_still_reading = outcome.saw_end_of_input && !ends_input;
  LiveRun run{screen_of(outcome, lines, is_still_reading), outcome.wanted_more_input || is_still_reading};
  if (!run.is_waiting) run.ending = ending_of(outcome);
  if (!is_still_reading) run.errors = shown_turn(outcome.errors);
  if (!spec.console)
    compare_with_reference(platform, program, spec, reference::run_lines(spec.lab, arguments, lines), run);
  return run;
}

}  // namespace fourcheck::web

#include "grading/console/describe_run.hpp"

#include <fmt/format.h>

#include "judge/excerpt.hpp"
#include "judge/explain.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_most_output_shown = 32 * k_kilobyte;
constexpr std::size_t k_most_lines_of_a_turn = 16;
constexpr std::size_t k_lines_before_a_difference = 4;
constexpr std::size_t k_most_turns_shown = 4;

/// The screen from the prompts that led to a turn, with each typed line after its prompt.
Strings screen_at(const Strings& turns, const Script& script, std::size_t turn) {
  std::string screen;
  std::size_t first = turn;
  const auto is_only_a_prompt = [&](std::size_t one) {
    return one < turns.size() && !contains(trim(turns[one]), "\n");
  };
  while (!script.is_calls() && first > 0 && turn - first < k_most_turns_shown &&
         (first == turn || is_only_a_prompt(first)))
    --first;
  for (std::size_t i = first; i < std::min(turn, turns.size()); ++i) {
    const std::size_t line = turns[i].rfind('\n', trim_end(turns[i]).size() - 1) + 1;
    screen += turns[i].substr(i == first ? line : 0) + (i + 1 < turns.size() ? script.lines[i] + "\n" : "");
  }
  if (turn < turns.size()) screen += turns[turn];
  Strings lines;
  for (const std::string_view line : split_lines(screen))
    lines.emplace_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
  return lines;
}

void add_screens(Strings due, Strings printed, bool shows_spaces, Finding& finding) {
  for (Strings* lines : {&due, &printed}) {
    for (std::string& line : *lines) line.resize(shows_spaces ? line.size() : trim_end(line).size());
  }
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(due, printed).in1 - due.begin());
  const bool is_long = std::max(due.size(), printed.size()) > k_most_lines_of_a_turn;
  const auto skipped = static_cast<long>(
      is_long && same > k_lines_before_a_difference ? same - k_lines_before_a_difference : 0);
  finding.expected =
      excerpt_of(join({due.begin() + skipped, due.end()}, "\n"), k_most_lines_of_a_turn, shows_spaces);
  finding.actual = excerpt_of(join({printed.begin() + skipped, printed.end()}, "\n"), k_most_lines_of_a_turn,
                              shows_spaces);
}

std::string moment_of(const Script& script, std::size_t turn) {
  if (script.ends_input && turn >= script.lines.size()) return "By the end of the input";
  if (turn == 0 || script.lines.empty())
    return !script.lines.empty()      ? "Before any input"
           : script.arguments.empty() ? "When it is run"
                                      : "With these arguments";
  const std::size_t line = std::min(turn, script.lines.size());
  const std::string& typed = script.lines[line - 1];
  return fmt::format("After {} was typed{}", typed.empty() ? "an empty line" : quote(typed),
                     std::ranges::count(script.lines, typed) > 1 ? fmt::format(" as line {}", line) : "");
}

}  // namespace

Finding RunDescriber::finding_for(FindingKind kind, const Tried& tried, std::size_t turn) const {
  const Script& script = tried.run.script;
  Finding finding{.kind = kind, .mistake = std::string(title_of(kind))};
  finding.game = encode(script);
  finding.turn = turn;
  for (const std::string& line : script.lines) finding.inputs.push_back(visible(line));
  for (const std::string& word : script.command_line()) finding.arguments.push_back(visible(word));
  if (script.is_calls()) {
    CallSequence calls = in_language(script.calls, solutions_language, language);
    calls.calls.resize(std::min(turn + 1, calls.calls.size()));
    finding.calls = spell(calls, language);
    finding.function = calls.calls.back().name;
  }
  finding.output =
      visible(reference::fill_in(tried.outcome.output.substr(0, k_most_output_shown), "\r\n", "\n"));
  Strings turns = turns_in(tried.outcome);
  // Where it is not known when it read, all of both is shown.
  const bool has_turns =
      script.is_calls() || script.lines.empty() || turn == 0 || has_turns_like(tried.run, tried.outcome);
  add_screens(
      has_turns ? screen_at(tried.run.turns, script, turn) : screen_at({tried.run.output()}, script, 0),
      has_turns ? screen_at(turns, script, turn) : screen_at({tried.outcome.output}, script, 0),
      kind == FindingKind::spacing, finding);
  return finding;
}

Finding RunDescriber::describe_failure(const Tried& tried, bool is_observed) const {
  const Judgement& judgement = tried.ruling.judgement;
  const Script& script = tried.run.script;
  Finding finding = finding_for(judgement.kind, tried, judgement.logic.lines);
  const std::string when = script.is_calls()              ? "In " + finding.function
                           : is_observed                  ? "In this run"
                           : judgement.follows_the_ending ? "After printing all that is due"
                                                          : moment_of(script, judgement.logic.lines);
  const Fault fault = judgement.fault.value_or(Fault{});
  if (!tried.ruling.message.empty()) {
    finding.message = (script.is_calls() ? "" : when + ", ") + tried.ruling.message;
    finding.mistake = tried.ruling.heading;
    if (judgement.kind == FindingKind::wrong_output && !tried.outcome.fault &&
        !trim(tried.outcome.errors).empty())
      finding.message += " What it writes to standard error is not graded, so use standard output.";
  } else if (judgement.kind == FindingKind::limit) {
    finding.message =
        fmt::format("{}, your program {}.", when, describe_breach(judgement.breach, spec.limits));
  } else if (judgement.fault) {
    finding.message = describe_fault(when, judgement.kind, fault, is_observed, spec);
  } else {
    finding.message = when + ", your program did not do what the lab asks.";
  }
  finding.file = visible_line(fault.file);
  finding.line = fault.line;
  finding.index = fault.index;
  finding.size = fault.size;
  finding.text = tried.ruling.text;
  finding.doubt = tried.ruling.doubt;
  if (is_observed || finding.expected == finding.actual) finding.expected = finding.actual = "";
  return finding;
}

Finding RunDescriber::describe_slip(const Tried& tried, const TextSlip& slip) const {
  Finding finding = finding_for(slip.part == TextPart::spacing ? FindingKind::spacing : FindingKind::wording,
                                tried, slip.turn);
  finding.message = slip.message;
  finding.text = slip.text;
  finding.mistake = fmt::format("The text differs in its {}", name_of(slip.part));
  if (slip.is_forgiven) {
    finding.severity = Severity::warning;
    finding.message += " That is forgiven here, but not by --strict.";
  } else {
    finding.cases = {std::string(name_of(slip.part))};
  }
  return finding;
}

}  // namespace fourcheck::console

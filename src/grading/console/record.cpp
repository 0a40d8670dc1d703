#include "grading/console/record.hpp"

#include <fmt/format.h>

#include "grading/console/generate.hpp"
#include "intake/tokens.hpp"
#include "judge/console/atoms.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_runs_confirmed = 6;
constexpr long long k_most_extra_runs = 20'000;

RunSet written_set(const Case& written, const Solution& solution) {
  const Script script = decode_script(written.inputs);
  const Attempt attempt = solution.attempt(script);
  if (!attempt.failure.empty()) {
    solution.fail(fmt::format("in the case {}, the solution {}{}", quote(written.name),
                              attempt.asks ? "asked for more lines than the case has, and " : "",
                              attempt.failure));
  }
  return {written.name, written.group, {attempt.run}, false, written.hidden, written.is_from_handout};
}

/// The longest run of several sets, spread over all, since those have the most that could vary.
void confirm_sample(const Platform& platform, const Solution& solution, const std::vector<RunSet>& sets) {
  const std::size_t count = std::min(sets.size(), k_runs_confirmed);
  platform.for_each(count, [&](std::size_t i, int) {
    solution.confirm(sets[(sets.size() - 1) * i / std::max<std::size_t>(count - 1, 1)].runs.back());
  });
}

/// A second warm run costs little, and finds randomness that only some choices have.
void run_each_again(const Platform& platform, const Solution& solution, const std::vector<RunSet>& sets) {
  platform.for_each(sets.size(), [&](std::size_t i, int) {
    for (const std::size_t run : std::set<std::size_t>{0, sets[i].runs.size() / 2, sets[i].runs.size() - 1})
      solution.repeat(sets[i].runs[run]);
  });
}

void report_dropped(const Generator& made, Strings& warnings) {
  const Solution& solution = made.conversation.solution;
  const Dropped& dropped = made.dropped;
  if (const std::optional<Attempt>& crash = dropped.shortest_crash) {
    const std::string example = fmt::format(
        "With {}, it {}", describe_script(crash->run.script, solution.source().language), crash->failure);
    if (dropped.crashed > made.finished) solution.fail("the solution crashes in most runs. " + example);
    warnings.push_back(fmt::format(
        "{} dropped, because the solution crashes. {}.",
        count_of(dropped.crashed, "generated run") + (dropped.crashed == 1 ? " was" : " were"), example));
  }
  if (dropped.too_long > made.finished)
    solution.fail(
        "in most runs, the solution is still asking after hundreds of lines; give the answer that ends it as "
        "'last', or narrow the ranges");
  if (dropped.left_open > 0)
    warnings.push_back(fmt::format("'leave_open' dropped {}.", count_of(dropped.left_open, "generated run")));
  if (dropped.too_long > 0)
    warnings.push_back(fmt::format("{} did not end within hundreds of lines, and are not used.",
                                   count_of(dropped.too_long, "generated run")));
}

void report_untested(const Generator& made, Strings& warnings) {
  std::set<int> asked;
  std::set<std::string> called;
  for (const RunSet& set : made.sets) {
    for (const Run& run : set.runs) {
      asked.insert(run.asked.begin(), run.asked.end());
      for (const Invocation& call : run.script.calls.calls) called.insert(call.name);
    }
  }
  for (int i = 0; i < std::ssize(made.lab.answers); ++i) {
    const Answer& answer = made.lab.answers[i];
    if (!asked.contains(i))
      warnings.push_back(
          fmt::format("{}: no run came to a prompt with {} in it.", answer.place, quote(answer.prompt)));
  }
  std::vector<Function> required = made.lab.functions;
  for (const Class& tested : made.lab.classes)
    required.insert(required.end(), tested.methods.begin(), tested.methods.end());
  for (const Function& function : required) {
    const std::optional<Attempt>& crash = made.dropped.shortest_crash;
    if (!called.contains(function.name))
      made.conversation.solution.fail(fmt::format("no call of {} could be used, so check its arguments{}",
                                                  function.name,
                                                  crash ? "; the solution " + crash->failure : ""));
  }
}

/// Two runs a moment apart would not show that it prints the date.
void report_clock(const Solution& solution, Strings& warnings) {
  const Strings clocks = {"now",    "today", "utcnow",  "strftime",          "localtime",
                          "gmtime", "ctime", "asctime", "currentTimeMillis", "Date"};
  for (const auto& [path, text] : solution.source().files) {
    const std::vector<Token> tokens = tokens_in(text, solution.source().language);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
      if (!has(clocks, tokens[i].text) || tokens[i + 1].text != "(") continue;
      warnings.push_back(
          fmt::format("The solution seems to read the clock, at line {} of {}. If its output depends on "
                      "that, right programs will fail.",
                      tokens[i].line, visible_line(path)));
      return;
    }
  }
}

Vocabulary words_printed(const std::vector<RunSet>& sets, const Vocabulary& spelt) {
  std::set<std::string_view> lines;
  for (const RunSet& set : sets) {
    for (const Run& run : set.runs) {
      for (const std::string& turn : run.turns)
        std::ranges::copy(split_lines(turn), std::inserter(lines, lines.end()));
    }
  }
  Vocabulary words;
  for (const std::string_view line : lines) {
    for (const Atom& atom : read_line(line).atoms) {
      if (spelt.contains(atom.folded)) words.insert(atom.folded);
    }
  }
  return words;
}

}  // namespace

AnswerKey record_answer_key(const Platform& platform, const Spec& spec, const GradingOptions& options,
                            const Conversation& conversation, Strings& warnings) {
  const Solution& solution = conversation.solution;
  const ConsoleSpec& lab = conversation.lab;
  const Vocabulary spelt = words_spelt_in(solution.source());
  if (options.extra_games > k_most_extra_runs)
    throw InputError(fmt::format("a console lab takes at most {} more", count_of(k_most_extra_runs, "run")));
  Generator made(platform, spec, conversation);
  const bool has_input = !lab.answers.empty() || !lab.arguments.empty();
  if (has_input || (!lab.has_calls() && options.cases.empty()))
    generate_runs(made, spelt, options.extra_games);
  generate_calls(made);
  report_dropped(made, warnings);
  report_untested(made, warnings);
  report_clock(solution, warnings);

  AnswerKey key{solution.source().language};
  for (const Case& written : options.cases) key.sets.push_back(written_set(written, solution));
  std::ranges::move(made.sets, std::back_inserter(key.sets));
  run_each_again(platform, solution, key.sets);
  confirm_sample(platform, solution, key.sets);
  key.words = words_printed(key.sets, spelt);
  const auto shows_something = [](const RunSet& set) {
    return set.runs.back().script.is_calls() || !trim(set.runs.back().output()).empty();
  };
  if (std::ranges::none_of(key.sets, shows_something))
    solution.fail("the solution prints nothing; list its 'functions' or 'classes', or give it 'arguments'");
  return key;
}

}  // namespace fourcheck::console

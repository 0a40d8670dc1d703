#include "grading/console/console_exercise.hpp"

#include <fmt/format.h>

#include "grading/console/record.hpp"
#include "judge/console/slips.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_quick_runs_a_case = 5;
constexpr int k_samples_of_a_message = 5;
constexpr std::size_t k_most_samples = 240;
constexpr std::size_t k_varied_samples = 48;

}  // namespace

bool can_be_called(std::string_view language) {
  return language != "c" && language != "cpp";
}

ConsoleExercise::ConsoleExercise(const Platform& platform, Spec lab, GradingOptions chosen)
    : Exercise(platform, std::move(lab), std::move(chosen)) {
  const ConsoleSpec& console = *spec.console;
  if (options.exhaustive)
    throw InputError(fmt::format(
        "--exhaustive tries positions of the game, and the lab '{}' is a console lab", spec.name));
  if (console.is_recorded && (!options.cases.empty() || options.extra_games > 0))
    throw InputError(fmt::format(
        "{}: this lab has an answer key and no solution, so it can run no other cases than its own",
        console.place));
  if (console.is_recorded) {
    key_ = parse_answer_key(console.solution.begin()->second, console.solution_path.string());
  } else {
    record();
  }
  repertoire_ = std::make_unique<Repertoire>(key_);
  for (const RunSet& set : key_.sets) {
    for (const Run& run : set.runs) runs_.try_emplace(encode(run.script), &run);
  }
  build_suite();
  if (suite.sets.empty())
    throw InputError(
        fmt::format("no cases are selected: the lab '{}' has none for any group of its rubric", spec.name));
  choose_samples();
}

void ConsoleExercise::record() {
  solution_ = std::make_unique<Solution>(platform, spec, options.cold);
  for (;;) {
    try {
      warnings.clear();
      conversation_ = std::make_unique<Conversation>(*solution_, *spec.console, options.seed);
      key_ = record_answer_key(platform, spec, options, *conversation_, warnings);
      return;
    } catch (const WarmRunsDiffer&) {
      // The solution now runs the next slower way.
      continue;
    }
  }
}

void ConsoleExercise::choose_samples() {
  std::vector<const Run*> runs;
  for (const auto& [inputs, run] : runs_) runs.push_back(run);
  std::ranges::stable_sort(runs, {}, [](const Run* run) { return run->script.size().first; });
  std::map<std::pair<std::string, int>, int> seen;
  for (const Run* run : runs) {
    std::set<std::pair<std::string, int>> shown;
    for (const std::vector<DueLine>& turn : repertoire_->due_in(*run)) {
      for (const DueLine& due : turn) {
        if (!due.is_stale && (*repertoire_)[due.message].has_words())
          shown.emplace(run->situations[due.turn], (*repertoire_)[due.message].group);
      }
    }
    if (!run->script.is_calls()) shown.emplace(run->situations.back(), -1);
    const auto is_wanted = [&](const auto& message) { return seen[message] < k_samples_of_a_message; };
    if (samples_.size() == k_most_samples || std::ranges::none_of(shown, is_wanted)) continue;
    samples_.push_back(run);
    for (const auto& message : shown) ++seen[message];
  }
  // Short runs have much the same values.
  const std::size_t each = std::max<std::size_t>(k_varied_samples / key_.sets.size(), 1);
  for (const RunSet& set : key_.sets) {
    for (std::size_t i = 1;
         i <= each && !set.runs.empty() && samples_.size() < k_most_samples + k_varied_samples; ++i) {
      const Run* run = &run_of(encode(set.runs[(set.runs.size() - 1) * i / each].script));
      if (!has(samples_, run) && !trim(run->output()).empty()) samples_.push_back(run);
    }
  }
}

void ConsoleExercise::build_suite() {
  const bool generates = spec.generated_games && !options.cases_are_chosen;
  std::set<std::string> names;
  for (const RunSet& set : key_.sets) {
    if (!spec.has_group(set.group) || (set.is_generated && !generates) || set.runs.empty()) continue;
    const std::size_t count =
        options.quick ? std::min(set.runs.size(), k_quick_runs_a_case) : set.runs.size();
    GameSet played{
        set.name,
        set.group,
        count,
        [&set, count](std::size_t i) { return encode(set.runs[i * set.runs.size() / count].script); },
        set.is_generated,
        set.hidden,
        set.is_from_handout};
    played.is_calls = set.runs[0].script.is_calls();
    while (!names.insert(played.name).second) played.name += " (generated)";
    suite.sets.push_back(std::move(played));
  }
  std::ranges::stable_sort(suite.sets, {}, [&](const GameSet& set) {
    return std::ranges::find(spec.rubric, set.group, &RubricGroup::name);
  });
}

CaseResult ConsoleExercise::case_of(const GameSet& set, std::string_view language) const {
  CaseResult result{visible_line(set.name), set.group, Verdict::skipped, set.hidden};
  result.is_scored = !set.is_calls || can_be_called(language);
  if (!result.is_scored) result.note = "Not scored: functions are called only in Python and Java.";
  return result;
}

std::vector<CaseResult> ConsoleExercise::format_cases(const FormatTally& tally) const {
  bool prints = false;
  bool prompts = false;
  for (const GameSet& set : suite.sets) {
    const Run& longest = run_of(set.game(set.count - 1));
    prints = prints || !trim(longest.output()).empty();
    prompts = prompts || !join(longest.prompts, "").empty();
  }
  std::vector<CaseResult> cases;
  for (const TextPart part : k_text_parts) {
    const auto bit = static_cast<std::size_t>(part);
    if (spec.has_group(group::k_format) && (part == TextPart::prompts ? prompts : prints))
      cases.push_back(format_case(name_of(part), tally.right.at(bit), tally.wrong.at(bit), true));
  }
  return cases;
}

std::vector<CaseResult> ConsoleExercise::all_cases(std::string_view language) const {
  std::vector<CaseResult> cases;
  for (const GameSet& set : suite.sets) cases.push_back(case_of(set, language));
  for (CaseResult& result : format_cases({})) {
    result.note.clear();
    cases.push_back(std::move(result));
  }
  return cases;
}

}  // namespace fourcheck::console

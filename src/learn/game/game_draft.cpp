#include "learn/game/game_draft.hpp"

#include <fmt/format.h>

#include "lab/languages.hpp"
#include "learn/game/board_style.hpp"
#include "learn/game/functions.hpp"
#include "learn/game/game_yaml.hpp"
#include "learn/game/steps.hpp"
#include "util/errors.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_most_starts = 12;
constexpr double k_share_for_the_search = 0.25;

/// Calls that might start a Python program which has no main part.
Strings starts_for(const Source& source, const Outline& outline) {
  Strings pairs = {"'X', 'O'", "6, 7"};
  for (const Routine& routine : outline.routines) {
    if (routine.is_constructor() && routine.parameters.size() == 1)
      pairs.push_back(fmt::format("{0}('X'), {0}('O')", routine.owner));
  }
  Strings starts;
  for (const Routine& routine : outline.routines) {
    if (routine.file != source.entry || !routine.owner.empty()) continue;
    const auto needed = std::ranges::count(routine.parameters, false, &Parameter::is_optional);
    for (const std::string& arguments : needed == 0 ? Strings{""} : needed == 2 ? pairs : Strings{})
      starts.push_back(routine.name + "(" + arguments + ")");
  }
  std::stable_partition(starts.begin(), starts.end(), [](const std::string& call) {
    return mentions(first_word(call), {"main", "play", "game", "connect", "four", "run", "start"});
  });
  starts.resize(std::min(starts.size(), k_most_starts));
  return starts;
}

std::string functions_yaml(const FunctionGuesses& functions, Draft& draft) {
  constexpr std::size_t indent = 4;
  std::string text;
  for (const std::string& doubt : functions.doubts) text += draft.mark(doubt, indent);
  if (functions.are_a_whole_set) {
    text +=
        yaml_comment("Every student must have these, so delete any that your handout does not name.", indent);
  } else if (!functions.lines.empty()) {
    text = yaml_comment("If your handout names these, uncomment them and add 'functions' to the rubric.",
                        indent);
  }
  for (const std::string& line : functions.lines)
    text += (functions.are_a_whole_set ? "    " : "    # ") + line + "\n";
  return text;
}

std::string languages_yaml(const Source& source, const std::string& start, const std::string& functions) {
  std::string text =
      "\n" + yaml_comment("The languages that you accept, and the main file's name.") + "languages:\n";
  text += fmt::format("  {}:\n    files: {}\n", source.language,
                      yaml_list({fs::path(source.entry).filename().string()}));
  if (!start.empty()) text += "    start: " + yaml_string(start) + "\n";
  text += functions;
  for (const LanguageInfo& other : all_languages()) {
    if (other.id != source.language) text += "  " + other.id + ": {}\n";
  }
  return text;
}

std::string rubric_yaml(const reference::Lab& lab, bool has_functions) {
  const std::vector<const reference::Question*> questions = lab.dialogue.questions();
  const bool has_other_answers = std::ranges::any_of(questions, [](const reference::Question* question) {
    return question->player != 0 || question->answers.size() > 1 || !question->exits.empty();
  });
  return "\n" + yaml_comment("Weights, scaled to 100. A group's cases share its points.") +
         "rubric:\n  wins: 30\n  non-wins: 15\n  draws: 15\n  sizes: 10\n" +
         (lab.rules.validates_input ? "  validation: 20\n" : "") +
         (has_other_answers ? "  dialogue: 10\n" : "") + (has_functions ? "  functions: 20\n" : "") +
         "  format: 10\n";
}

std::string summary_of(const reference::Lab& lab) {
  const reference::Rules& rules = lab.rules;
  return fmt::format(
      "a game of {} in a row{}, {} diagonals",
      lab.dialogue.question(reference::Subject::connect) != nullptr ? "N" : std::to_string(rules.connect),
      rules.fixed_size ? fmt::format(" on {} by {}", rules.fixed_size->rows, rules.fixed_size->columns) : "",
      rules.diagonals ? "with" : "without");
}

std::optional<Spec> spec_for(const reference::Lab& lab, const Source& source, const std::string& start) {
  const std::string yaml =
      "name: learnt\n" + game_yaml(lab) + languages_yaml(source, start, "") + rubric_yaml(lab, true);
  try {
    return parse_spec(parse_yaml(yaml, ""));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Unset if no spec can say it.
std::optional<Draft> draft_from(const Platform& platform, const Built& program, const Source& source,
                                const std::string& start, const Opening& opening, Deadline deadline) {
  const Outline outline = outline_of(source);
  Setup setup = learn_setup(opening);
  const std::optional<reference::BoardStyle> style = learn_board_style(setup);
  if (!style) return std::nullopt;
  const Recording heard = record(setup, *style, outline, source.language);
  if (!heard.after_move.was_heard) return std::nullopt;
  reference::Lab lab{setup.rules, dialogue_for(heard, opening.arguments, setup.doubts)};
  if (!opening.conversation->repeats(setup.openings[0].then({"1", "2"})))
    setup.doubts.emplace_back("Its output varies between runs, which a spec cannot say.");
  if (opening.conversation->has_dropped_codes())
    setup.doubts.emplace_back("It prints colours or other terminal codes. The spec has only the plain text.");

  std::optional<Spec> spec;
  std::string game;
  FunctionGuesses functions;
  for (const reference::BoardStyle& reading : readings_of(*style, lab.rules)) {
    lab.dialogue.board = reading;
    std::optional<Spec> other = spec_for(lab, source, start);
    if (!other) return std::nullopt;
    FunctionGuesses more = find_functions(platform, program, source, outline, *other, deadline);
    if (!spec || more.lines.size() > functions.lines.size())
      std::tie(spec, game, functions) = std::tuple(other, game_yaml(lab), more);
    if (!functions.misses_print) break;
  }
  Draft draft{.is_the_game = true, .summary = summary_of(lab)};
  for (const std::string& doubt : setup.doubts) draft.yaml += draft.mark(doubt) + "\n";
  draft.yaml += game;
  draft.yaml += languages_yaml(source, start, functions_yaml(functions, draft));
  draft.yaml += rubric_yaml(spec->lab, functions.are_a_whole_set);
  return draft;
}

}  // namespace

std::optional<Draft> draft_game(const Platform& platform, const Source& source, Deadline deadline) {
  const Outline outline = outline_of(source);
  Strings starts = {""};
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const std::string start = starts[i];
    const std::unique_ptr<Built> program =
        platform.build(source, {.runs_past_undefined = true, .start = start});
    Conversation conversation(*program, deadline.part(k_share_for_the_search),
                              Conversation::Hears::what_a_screen_shows);
    std::optional<Opening> opening;
    try {
      if (start.empty() && source.language == "python" && conversation.say({}).fate == Fate::ends)
        add_new(starts, starts_for(source, outline));
      opening = find_opening(conversation, outline);
    } catch (const OutOfTime&) {
      continue;  // Another kind of program may well hang on a game's answers.
    }
    if (!opening) continue;
    conversation.go_on_until(deadline);
    return draft_from(platform, *program, source, start, *opening, deadline);
  }
  return std::nullopt;
}

}  // namespace fourcheck::learn

#include "learn/learn.hpp"

#include "intake/source.hpp"
#include "lab/languages.hpp"
#include "learn/console/console_draft.hpp"
#include "learn/game/game_draft.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_most_programs = 8;
constexpr double k_seconds_to_learn = 120;

/// Unset if none of `paths` is a game, or several are.
std::optional<Draft> only_game_among(const Platform& platform, Submission solution, const Spec& any_lab,
                                     const Strings& paths) {
  std::optional<Draft> found;
  for (const std::string& path : paths.size() <= k_most_programs ? paths : Strings{}) {
    solution.chosen_file = path;
    const std::optional<Source> source = choose_source(solution, any_lab).source;
    std::optional<Draft> game;
    try {
      if (source) game = draft_game(platform, *source, Deadline(platform, k_seconds_to_learn));
    } catch (const CompileError&) {
      continue;
    }
    if (game && found) return std::nullopt;
    if (game) (found = game)->program = path;
  }
  return found;
}

Draft draft_lab(const Platform& platform, const Submission& solution, const Files& beside) {
  Spec any_lab;
  for (const LanguageInfo& language : all_languages()) any_lab.languages.push_back({language.id});
  const SourceChoice choice = choose_source(solution, any_lab);
  Strings others;
  if (!choice.source) {
    others = programs_in(solution, any_lab);
  } else if (auto game = draft_game(platform, *choice.source, Deadline(platform, k_seconds_to_learn))) {
    return *game;
  } else if (choice.source->language == "python" && solution.named_file.empty()) {
    // Where no file starts itself, the game may be in one that the last of them imports.
    for (const auto& [path, bytes] : choice.source->files) {
      if (path != choice.source->entry) others.push_back(path);
    }
  }
  if (auto game = only_game_among(platform, solution, any_lab, others)) return *game;
  if (choice.source)
    return draft_console_lab(platform, *choice.source, beside, Deadline(platform, k_seconds_to_learn));
  if (others.size() < 2) throw InputError(choice.remark);
  others.resize(std::min(others.size(), k_most_programs));
  for (std::string& path : others) path = visible_line(path);
  throw InputError("more than one file could be the program, such as " + join_prose(others, "and") +
                   "; give its own path");
}

}  // namespace

Draft learn_lab(const Platform& platform, const Submission& solution, const Files& beside) {
  try {
    return draft_lab(platform, solution, beside);
  } catch (const CompileError& error) {
    throw InputError(std::string(error.what()) + (error.log.empty() ? "" : "\n" + error.log));
  } catch (const OutOfTime&) {
    throw InputError("it hangs or is too slow, so nothing could be learnt from it");
  }
}

}  // namespace fourcheck::learn

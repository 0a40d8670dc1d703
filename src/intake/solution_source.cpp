#include "intake/solution_source.hpp"

#include "lab/console/console_spec.hpp"
#include "lab/languages.hpp"

namespace fourcheck {

Spec with_every_language(Spec spec) {
  for (const LanguageInfo& language : all_languages()) {
    if (spec.language(language.id) == nullptr) spec.languages.push_back({language.id});
  }
  return spec;
}

Submission solution_submission(const Spec& spec) {
  return {.files = spec.console->solution, .named_file = spec.console->solution_file};
}

Files defining_files(const Spec& spec) {
  if (!spec.console) return {};
  const ConsoleSpec& lab = *spec.console;
  if (lab.is_recorded || lab.solution_file.empty()) return lab.solution;
  const SourceChoice choice = choose_source(solution_submission(spec), with_every_language(spec));
  Files files = choice.source ? choice.source->own_files() : Files{};
  // Its name may not be that of the source that it holds, as with a notebook.
  if (const auto named = lab.solution.find(lab.solution_file); named != lab.solution.end())
    files.insert(*named);
  return files;
}

}  // namespace fourcheck

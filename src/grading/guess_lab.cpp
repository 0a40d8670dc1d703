#include "grading/guess_lab.hpp"

#include <set>

#include "grading/arena.hpp"
#include "util/charset.hpp"

namespace fourcheck {
namespace {

/// A program that hangs is about to be timed out again, so this first look is brief.
constexpr double k_seconds_per_look = 1;

/// The share of the lab's words and the program's that the two have in common.
double shared_words(const std::string& expected, std::string_view actual) {
  const auto set_of = [](std::string_view text) {
    const Strings words = split_words(words_in(text.substr(0, 16 * k_kilobyte)));
    return std::set<std::string>(words.begin(), words.end());
  };
  std::set<std::string> all = set_of(expected);
  std::set<std::string> printed = set_of(actual);
  all.merge(printed);
  return all.empty() ? 0 : static_cast<double>(printed.size()) / static_cast<double>(all.size());
}

double fit_of_play(Spec spec, const Source& source, const Platform& platform) {
  spec.limits.cpu_seconds = spec.limits.wall_seconds = k_seconds_per_look;
  const std::unique_ptr<Built> program = platform.build(source, build_options(spec, source));
  const int side = spec.lab.rules.min_side;
  const Trial trial = Arena(platform, spec, *program, false, true)
                          .play_fresh(lines_for(spec.lab.rules, {side + 1, side + 1}, {1, 2, 1}));
  return (trial.judgement.verdict == Verdict::pass ? 4
          : trial.judgement.is_failure()           ? 0
                                                   : 2) +
         8 * shared_words(trial.game.transcript().output, trial.outcome.output);
}

double fit_of_source(const Spec& spec, const Source& source) {
  const std::string code = bare_code(decode(source.files.at(source.entry)).text, source.language);
  const Strings& names = spec.language(source.language)->files;
  double fit = names.empty() || has(names, source.entry.substr(source.entry.rfind('/') + 1)) ? 1 : 0;
  for (const FunctionContract& contract : spec.language(source.language)->functions) {
    const auto at = code.find(" " + contract.name + "(");
    if (at == std::string::npos) continue;
    int depth = 0;
    std::size_t arguments = 1;
    for (auto i = code.find('(', at); i < code.size() && (code[i] != ')' || depth > 1); ++i) {
      depth += code[i] == '(' || code[i] == '[' ? 1 : code[i] == ')' || code[i] == ']' ? -1 : 0;
      arguments += depth == 1 && code[i] == ',' ? 1 : 0;
    }
    fit += arguments == contract.arguments.size() ? 0.5 : 0.25;
  }
  return fit;
}

}  // namespace

Spec guess_lab(const Platform& platform, const std::vector<Spec>& labs, const Submission& submission) {
  std::vector<SourceChoice> choices;
  choices.reserve(labs.size());
  for (const Spec& lab : labs) choices.push_back(choose_source(submission, lab));
  // Compiling once first lets every look take the program from the cache.
  bool runs = true;
  try {
    if (choices[0].source) platform.build(*choices[0].source, build_options(labs[0], *choices[0].source));
  } catch (const std::runtime_error&) {
    runs = false;
  }
  std::vector<double> fits(labs.size(), -1);
  platform.for_each(labs.size(), [&](std::size_t i, int) {
    if (!choices[i].source) return;
    fits[i] = fit_of_source(labs[i], *choices[i].source);
    try {
      if (runs) fits[i] += fit_of_play(labs[i], *choices[i].source, platform);
    } catch (const std::runtime_error&) {
      // Grading meets the same error, and reports it.
    }
  });
  return labs[std::max_element(fits.begin(), fits.end()) - fits.begin()];
}

}  // namespace fourcheck

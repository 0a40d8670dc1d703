#include "grading/guess_lab.hpp"

#include <fmt/format.h>

#include <set>

#include "grading/arena.hpp"
#include "util/charset.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// A program that hangs is about to be timed out again, so this first look is brief.
constexpr double k_seconds_per_look = 1;
/// Less than one required function is no reason to doubt an instructor's choice.
constexpr double k_clear_lead = 0.2;
constexpr std::size_t k_class_sample = 7;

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

/// Some lines in a row that are alike and are mostly one symbol, as an empty board's are.
bool shows_a_grid(std::string_view output) {
  std::map<std::string_view, int> counts;
  for (const std::string_view line : split_lines(output.substr(0, 16 * k_kilobyte))) {
    const std::set<char> symbols(line.begin(), line.end());
    const bool is_a_row = trim(line).size() >= 4 && symbols.size() <= 5;
    if (!is_a_row && !trim(line).empty()) counts.clear();
    if (is_a_row && ++counts[line] == 4) return true;
  }
  return false;
}

/// By its words alone, comments too, since an unfinished game may show nothing else.
bool reads_like_a_board_game(const std::string& path, std::string_view bytes) {
  const std::string name = lower(fs::path(path).filename().string());
  if (contains(name, "connect") || contains(name, "four")) return true;
  const Strings in_order = plain_words(decode(bytes).text);
  const std::set<std::string> words(in_order.begin(), in_order.end());
  const auto any = [&](const Strings& wanted) {
    return std::ranges::any_of(
        wanted, [&](const std::string& word) { return words.contains(word) || words.contains(word + "s"); });
  };
  const std::string text = join(in_order, "");
  const bool has_columns = any({"column", "col"});
  const bool has_players = any({"player", "winner"});
  return contains(text, "connectfour") || contains(text, "findfour") ||
         (any({"board"}) && (has_columns || has_players || any({"row", "height", "chip", "print"}))) ||
         (has_players && (has_columns || any({"grid"})));
}

/// How well one submission fits each of some labs.
class Fitting {
 public:
  Fitting(const Platform& platform, const std::vector<Spec>& labs, const Submission& submission)
      : fits(labs.size(), -1), submission_(submission) {
    // Most labs start alike, and then one run serves for all of them.
    std::map<std::string, std::unique_ptr<Built>> programs;
    for (std::size_t i = 0; i < labs.size(); ++i) {
      const std::optional<Source> source = choose_source(submission, labs[i]).source;
      if (!source) continue;
      files_.insert(source->files.begin(), source->files.end());
      fits[i] = fit_of_source(labs[i], *source);
      try {
        const auto [program, is_new] = programs.try_emplace(source->entry);
        if (is_new) program->second = platform.build(*source, build_options(labs[i], *source));
        if (program->second) fits[i] += fit_of_play(platform, labs[i], *program->second);
      } catch (const std::runtime_error&) {
        // Grading meets the same error, and reports it.
      }
    }
  }

  std::size_t best() const { return std::ranges::max_element(fits) - fits.begin(); }

  /// With no code at all, there is nothing to be wrong about.
  bool may_be_a_board_game() const {
    bool has_code = false;
    for (const auto& [path, bytes] : files_.empty() ? submission_.files : files_) {
      const bool is_another =
          files_.empty() && !submission_.named_file.empty() && path != submission_.named_file;
      if (is_another || !could_be_source(path)) continue;
      if (reads_like_a_board_game(path, bytes)) return true;
      has_code = true;
    }
    return !has_code || plays_a_board_game_;
  }

  std::vector<double> fits;

 private:
  double fit_of_play(const Platform& platform, Spec spec, const Built& program) {
    spec.limits.cpu_seconds = spec.limits.wall_seconds = k_seconds_per_look;
    const reference::Size least = spec.lab.rules.smallest_size();
    const reference::Size size = spec.lab.rules.nearest_size({least.rows + 1, least.columns + 1});
    const reference::Session game = reference::play(spec.lab, lines_for(spec.lab, size, {1, 2, 1}));
    const Arena arena(platform, spec, program, false, true);
    const Job job = arena.job_for(game);
    const auto key = std::tuple(&program, job.input, job.arguments);
    if (!runs_.contains(key)) runs_.emplace(key, program.run_fresh(Task::play, job));
    const Outcome& outcome = runs_.at(key);
    const Judgement judgement = arena.judge().judge(game, outcome);
    plays_a_board_game_ = plays_a_board_game_ || !judgement.is_failure() || shows_a_grid(outcome.output);
    return (judgement.verdict == Verdict::pass ? 4
            : judgement.is_failure()           ? 0
                                               : 2) +
           8 * shared_words(game.transcript().output, outcome.output);
  }

  const Submission& submission_;
  Files files_;
  std::map<std::tuple<const Built*, std::string, Strings>, Outcome> runs_;
  bool plays_a_board_game_ = false;
};

}  // namespace

Spec guess_lab(const Platform& platform, const std::vector<Spec>& labs, const Submission& submission) {
  const Fitting fitting(platform, labs, submission);
  if (!fitting.may_be_a_board_game()) {
    throw InputError(fmt::format(
        "{} does not look like a board game, so no built-in lab fits it. Name its lab with --lab NAME|FILE.\n"
        "To make a lab from an instructor's program: fourcheck labs new NAME --solution PATH",
        quote(submission.named_file.empty() ? submission.name : submission.named_file)));
  }
  return labs[fitting.best()];
}

std::optional<BetterLab> better_lab(const Platform& platform, const Spec& chosen, std::vector<Spec> labs,
                                    std::size_t students,
                                    const std::function<Submission(std::size_t)>& read) {
  labs.insert(labs.begin(), chosen);
  const std::size_t sample = std::min(students, k_class_sample);
  std::vector<std::size_t> votes(labs.size());
  std::size_t leader = 1;
  std::size_t tried = 0;
  for (; tried < sample && 2 * (votes[leader] + sample - tried) > sample; ++tried) {
    const Fitting fitting(platform, labs, read(tried * students / sample));
    const double best = fitting.fits[fitting.best()];
    // Labs that differ only in their functions tie for a program that has none.
    for (std::size_t i = 1; i < labs.size() && fitting.may_be_a_board_game(); ++i)
      votes[i] += fitting.fits[i] == best && best > fitting.fits[0] + k_clear_lead ? 1 : 0;
    leader = std::max_element(votes.begin() + 1, votes.end()) - votes.begin();
  }
  if (2 * votes[leader] <= sample) return std::nullopt;
  return BetterLab{labs[leader].name, votes[leader], tried};
}

}  // namespace fourcheck

#include "learn/game/functions.hpp"

#include <fmt/format.h>

#include "grading/callers.hpp"
#include "grading/function_tests.hpp"
#include "learn/draft.hpp"
#include "learn/game/signatures.hpp"
#include "util/errors.hpp"

namespace fourcheck::learn {
namespace {

/// A function that is right this often, and has the name for it, was probably meant to be right always.
constexpr double k_nearly_right = 0.75;
/// The check of the finished spec makes all the others.
constexpr std::size_t k_most_calls = 80;

/// The keys of a language that say what is required.
struct Required {
  Strings classes{};
  std::string cells{};
  bool row_zero_is_top = false;
  std::vector<std::pair<std::string, std::string>> functions{};
  std::map<std::string, std::string> nearly_right{};

  Required with(const std::string& key, const std::string& signature) const {
    Required more = *this;
    more.functions.emplace_back(key, signature);
    return more;
  }

  bool has(std::string_view key) const {
    return std::ranges::any_of(functions, [&](const auto& function) { return function.first == key; });
  }

  Strings lines() const {
    if (functions.empty()) return {};
    Strings lines;
    if (!classes.empty())
      lines.push_back("class: " + (classes.size() == 1 ? classes[0] : yaml_list(classes)));
    if (!cells.empty()) lines.push_back("cells: " + cells);
    if (row_zero_is_top) lines.emplace_back("row_zero: top");
    lines.emplace_back("functions:");
    for (const auto& [key, signature] : functions) lines.push_back(fmt::format("  {}: {}", key, signature));
    return lines;
  }
};

struct Caller {
  explicit Caller(std::unique_ptr<Built> built) : program(std::move(built)) {}

  std::unique_ptr<Built> program;
  Callers::Caller warm{*program, false};
};

class FunctionSearch {
 public:
  FunctionSearch(const Platform& platform, const Built& program, const Source& source, const Outline& outline,
                 const Spec& spec, Deadline deadline)
      : material_(platform, spec, {}),
        program_(program),
        source_(source),
        outline_(outline),
        deadline_(deadline) {}

  FunctionGuesses run() {
    Required best;
    const auto consider = [&](const Required& start) {
      const Required found = completed(start);
      if (found.functions.size() > best.functions.size()) best = found;
    };
    FunctionGuesses guesses;
    try {
      consider({});
      consider({.row_zero_is_top = true});
      if (const std::optional<Required> owner = board_class()) consider(*owner);
    } catch (const OutOfTime&) {
      guesses.doubts.emplace_back("Time ran out before all of its functions were tried.");
    }
    guesses.lines = best.lines();
    guesses.are_a_whole_set =
        best.has("insert") && (best.has("is_win") || best.nearly_right.contains("is_win"));
    guesses.misses_print = !best.classes.empty() && best.nearly_right.contains("print");
    for (const auto& [key, signature] : best.nearly_right) {
      if (!guesses.are_a_whole_set) break;
      guesses.doubts.push_back(fmt::format(
          "{} is not always right as '{}', so it is not required. To see why, add it.", signature, key));
    }
    return guesses;
  }

 private:
  bool is_native() const { return source_.language != "python" && source_.language != "java"; }

  /// The share of calls on which the last of the functions is right. Only one that `may_err` is tried further
  /// after a wrong call.
  double share_right(const Required& required, bool may_err = false) {
    const std::string yaml = source_.language + ":\n  " + join(required.lines(), "\n  ");
    std::vector<FunctionContract> contracts;
    try {
      contracts = parse_languages(parse_yaml(yaml, ""), !material_.spec.lab.rules.fixed_size)[0].functions;
    } catch (const InputError&) {
      return 0;
    }
    const std::string& signature = required.functions.back().second;
    const FunctionContract contract =
        *std::ranges::find(contracts, first_word(signature), &FunctionContract::name);
    // Only C and C++ need a build for each signature.
    std::unique_ptr<Caller>& caller = callers_[is_native() ? contract.signature() : ""];
    if (!caller) caller = std::make_unique<Caller>(program_.caller({contract}, {.deadline = deadline_}));
    if (caller->program->facts().uncallable.contains(contract.name)) return 0;
    const std::vector<Call>& all = material_.calls(contract);
    std::vector<Call> calls;
    for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / k_most_calls) calls.push_back(all[i]);
    std::vector<Job> jobs;
    jobs.reserve(calls.size());
    for (const Call& call : calls) jobs.push_back(job_to_call(material_.spec, contract, call, {}, deadline_));
    std::size_t right = 0;
    caller->warm.runner->run(jobs, [&](std::size_t i, const Outcome& outcome) {
      const CallJudgement judgement = judge_call(material_.spec, contract, calls[i], outcome, false);
      const bool is_right = judgement.verdict == Verdict::pass && judgement.obstacle.empty();
      right += is_right ? 1 : 0;
      return is_right || (may_err && outcome.exit.breach == Breach::none);
    });
    return static_cast<double>(right) / static_cast<double>(calls.size());
  }

  /// Those whose names fit come first. A class may inherit a method from any other.
  std::vector<std::pair<std::string, bool>> candidates(const Duty& duty, bool are_methods) const {
    std::vector<std::pair<std::string, bool>> found;
    for (const Routine& routine : outline_.routines) {
      const bool is_hinted = duty.is_hinted_by(routine.name);
      const bool is_public = !routine.is_private || (is_hinted && routine.name.ends_with("__"));
      if (routine.needs_an_object != are_methods || routine.is_constructor() || routine.name == "main" ||
          !is_public || (is_native() && !is_hinted))
        continue;
      for (const std::string& signature : signatures_for(routine, duty)) {
        if (!has(found, std::pair(signature, is_hinted))) found.emplace_back(signature, is_hinted);
      }
    }
    std::stable_partition(found.begin(), found.end(), [](const auto& candidate) { return candidate.second; });
    return found;
  }

  Required completed(Required required) {
    const bool are_methods = !required.classes.empty();
    for (const Duty& duty : duties()) {
      const auto clashes = [&](const std::string& signature) {
        return std::ranges::any_of(required.functions, [&](const auto& function) {
          return function.first == duty.key || first_word(function.second) == first_word(signature);
        });
      };
      std::pair<double, std::string> nearest(k_nearly_right, "");
      for (const auto& [signature, is_hinted] : candidates(duty, are_methods)) {
        if (clashes(signature)) continue;
        const Required trial = required.with(duty.key, signature);
        const double share = share_right(trial, is_hinted && has(Strings{"is_win", "print"}, duty.key));
        if (share == 1) required = trial;
        if (share > nearest.first && is_hinted) nearest = {share, signature};
      }
      if (!nearest.second.empty() && !clashes(nearest.second))
        required.nearly_right[duty.key] = nearest.second;
    }
    return required;
  }

  /// A class is tested through its `insert`, and seen through its `print` or its cells.
  std::optional<Required> board_class() {
    if (is_native()) return std::nullopt;
    const std::vector<Duty> all = duties();
    std::optional<Required> found;
    for (const Routine& routine : outline_.routines) {
      for (const std::string& constructor :
           routine.is_constructor() ? signatures_for(routine, all[0]) : Strings{}) {
        Required other = found.value_or(Required{});
        other.classes = {constructor};
        if (!found) {
          found = with_insert(other, all[1], all[2]);
        } else if (first_word(found->classes.back()) != routine.owner && share_right(other) == 1) {
          found->classes.push_back(constructor);
        }
      }
    }
    return found;
  }

  std::optional<Required> with_insert(const Required& owner, const Duty& print, const Duty& insert) {
    std::vector<Required> views;
    for (const std::string& cells : outline_.attributes) {
      for (const bool is_top : {false, true}) views.push_back({owner.classes, cells, is_top});
    }
    for (const auto& [signature, is_hinted] : candidates(print, true)) {
      if (is_hinted) views.push_back(owner.with(print.key, signature));
    }
    for (const auto& [signature, is_hinted] : candidates(insert, true)) {
      for (const Required& view : views) {
        if (Required trial = view.with(insert.key, signature); share_right(trial) == 1) return trial;
      }
    }
    return std::nullopt;
  }

  const Material material_;
  const Built& program_;
  const Source& source_;
  const Outline& outline_;
  Deadline deadline_;
  std::map<std::string, std::unique_ptr<Caller>> callers_;
};

}  // namespace

FunctionGuesses find_functions(const Platform& platform, const Built& program, const Source& source,
                               const Outline& outline, const Spec& spec, Deadline deadline) {
  return FunctionSearch(platform, program, source, outline, spec, deadline).run();
}

}  // namespace fourcheck::learn

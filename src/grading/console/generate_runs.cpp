#include <fmt/format.h>

#include "grading/console/generate.hpp"
#include "judge/console/repertoire.hpp"
#include "judge/console/slips.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_runs_for_a_choice = 45;
constexpr std::size_t k_probes_for_a_pair = 4;
constexpr std::size_t k_runs_for_a_pair = 8;
constexpr std::size_t k_mixed_runs = 60;
constexpr std::size_t k_long_runs = 16;
constexpr int k_rounds_of_a_long_run = 30;
constexpr std::size_t k_free_runs = 360;
constexpr std::size_t k_free_runs_at_once = 60;
/// Each line costs a run of the solution.
constexpr std::size_t k_most_free_lines = 5000;
constexpr std::size_t k_most_kinds_of_run = 16;
constexpr std::size_t k_most_choices_of_a_kind = 7;
constexpr std::size_t k_most_kinds_to_split = 6;
constexpr std::size_t k_runs_for_a_bad_line = 3;
constexpr std::size_t k_runs_for_an_extra = 24;

class RunGenerator {
 public:
  RunGenerator(Generator& generator, const Vocabulary& words)
      : made_(generator), lab_(generator.lab), words_(words), group_(group_for_runs(generator.spec)) {}

  void generate(long long extra_runs) {
    Strings choices;
    for (const Run& run : made_.finish_all({made_.plan(0), made_.plan(5)})) {
      menu_ = made_.conversation.menu_in(run.asked);
      if (menu_ >= 0) break;
    }
    for (const Value& value : menu_ < 0 ? std::vector<Value>{} : few_values(lab_.answers[menu_].domain)) {
      if (as_typed(value) != lab_.answers[menu_].last) choices.push_back(as_typed(value));
    }
    if (choices.size() > 1) {
      add_menu_cases(choices);
    } else {
      add_free_cases();
    }
    const std::vector<RunSet> plain = made_.sets;
    for (int answer = 0; answer < std::ssize(lab_.answers); ++answer) add_special_lines(answer, plain);
    made_.add("more runs", group_,
              made_.finish_all(plans(extra_runs, [](std::size_t i) { return 1 + i % 12; })));
  }

 private:
  std::vector<Plan> plans(std::size_t count, const std::function<std::size_t(std::size_t)>& rounds,
                          const Strings& choices = {}, std::size_t first = 0) {
    std::vector<Plan> made;
    for (std::size_t i = first; i < first + count; ++i)
      made.push_back(made_.plan(i, static_cast<int>(rounds(i)), choices));
    return made;
  }

  std::vector<Plan> choosing(std::size_t count, const Strings& choices, std::size_t first = 0) {
    return plans(
        count, [](std::size_t) { return 0; }, choices, first);
  }

  void add_menu_cases(const Strings& choices) {
    made_.add("ending at once", group_, made_.finish_all(choosing(k_probes_for_a_pair, {})));
    for (const std::string& choice : choices) {
      const std::vector<Plan> once = choosing(k_runs_for_a_choice, {choice});
      made_.add_by_flavour("choosing " + quote(choice), group_, once, made_.try_all(once));
    }
    for (const std::string& choice : choices) {
      std::vector<Run> runs;
      for (const std::string& earlier : choices) add_pairs(earlier, choice, runs);
      made_.add(fmt::format("choosing {} after a choice that it depends on", quote(choice)), group_,
                std::move(runs));
    }
    // Most mistakes fail some of these, so they are one case.
    std::vector<Plan> mixed = plans(k_mixed_runs, [](std::size_t i) { return 3 + i % 5; });
    std::ranges::move(plans(
                          k_long_runs, [](std::size_t i) { return k_rounds_of_a_long_run - i; }, {}, 3),
                      std::back_inserter(mixed));
    made_.add("many choices", group_, made_.finish_all(mixed));
  }

  /// Adds runs of one choice after another, if the first changes what the second prints.
  void add_pairs(const std::string& earlier, const std::string& choice, std::vector<Run>& runs) {
    std::vector<Run> probes = made_.finish_all(choosing(k_probes_for_a_pair, {earlier, choice}, 2));
    const auto shows_state = [&](const Run& run) {
      const auto first = std::ranges::find(run.asked, menu_);
      const auto second = first == run.asked.end() ? first : std::find(first + 1, run.asked.end(), menu_);
      if (second == run.asked.end()) return false;
      Script alone = run.script;
      alone.lines.erase(alone.lines.begin() + (first - run.asked.begin()),
                        alone.lines.begin() + (second - run.asked.begin()));
      const Strings turns = made_.conversation.solution.attempt(alone).run.turns;
      return !std::equal(run.turns.begin() + (second - run.asked.begin()) + 1, run.turns.end(),
                         turns.begin() + std::min((first - run.asked.begin()) + 1, std::ssize(turns)),
                         turns.end());
    };
    if (std::ranges::none_of(probes, shows_state)) return;
    std::ranges::move(probes, std::back_inserter(runs));
    // Made twice, a choice shows whether it changes what it should only look at.
    for (const Strings& choices : {Strings{earlier, choice}, Strings{earlier, choice, choice}})
      std::ranges::move(made_.finish_all(choosing(k_runs_for_a_pair, choices)), std::back_inserter(runs));
  }

  /// What was typed where there are only a few things to type, and the form of the command line.
  std::string choices_in(const Run& run) const {
    Strings parts;
    for (std::size_t line = 0; line < run.asked.size(); ++line) {
      const Answer& answer = lab_.answers[run.asked[line]];
      const std::size_t choices = few_values(answer.domain).size();
      if (choices > 1 && choices <= k_most_choices_of_a_kind && !answer.last)
        parts.push_back(quote(run.script.lines[line]));
    }
    return parts.empty() ? "" : "typing " + join_prose(parts, "and");
  }

  std::string form_of(const Run& run) const {
    if (lab_.arguments.size() < 2) return "";
    Strings parts;
    for (const Domain& domain : lab_.arguments[run.script.form])
      parts.push_back(domain.choices.size() == 1 ? visible_line(as_typed(domain.choices[0])) : "...");
    return parts.empty() ? "no arguments" : "arguments " + join(parts, " ");
  }

  /// For each run, the rarest of the messages that only some runs have.
  Strings outcomes_of(const std::vector<Run>& runs) const {
    const AnswerKey key{.words = words_, .sets = {{"", "", runs}}};
    const Repertoire repertoire(key);
    std::vector<std::set<int>> messages(runs.size());
    std::map<int, std::size_t> counts;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      for (const std::vector<DueLine>& turn : repertoire.due_in(runs[i])) {
        for (const DueLine& due : turn) {
          const Message& message = repertoire[due.message];
          if (message.has_words() && message.group == due.message && messages[i].insert(due.message).second)
            ++counts[due.message];
        }
      }
    }
    Strings outcomes;
    for (const std::set<int>& found : messages) {
      const auto rarest = std::ranges::min_element(found, {}, [&](int message) { return counts[message]; });
      const bool tells = rarest != found.end() && counts[*rarest] < runs.size();
      outcomes.push_back(tells ? "printing " + quoted_line(repertoire[*rarest].outline()) : "");
    }
    return outcomes;
  }

  /// Without a menu, runs are sorted into cases by what was chosen, or else by what came of it.
  void add_free_cases() {
    std::vector<Plan> kept;
    std::vector<Run> runs;
    for (std::size_t first = 0, lines = 0; first < k_free_runs && lines < k_most_free_lines;
         first += k_free_runs_at_once) {
      const std::vector<Plan> batch = plans(
          k_free_runs_at_once, [](std::size_t i) { return i % 7 + i % 5; }, {}, first);
      std::vector<std::optional<Run>> tried = made_.try_all(batch);
      for (std::size_t i = 0; i < batch.size(); ++i) {
        if (std::optional<Run>& run = tried[i]) {
          lines += run->asked.size();
          kept.push_back(batch[i]);
          runs.push_back(std::move(*run));
        }
      }
    }
    Strings names;
    Strings choices;
    for (const Run& run : runs) {
      names.push_back(form_of(run));
      choices.push_back(choices_in(run));
    }

    for (const Strings& traits : {choices, outcomes_of(runs)}) tell_apart(names, traits);

    std::map<std::string, std::pair<std::vector<Plan>, std::vector<std::optional<Run>>>> kinds;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      kinds[names[i]].first.push_back(kept[i]);
      kinds[names[i]].second.emplace_back(std::move(runs[i]));
    }
    for (auto& [name, kind] : kinds) {
      for (Plan& plan : kind.first)
        plan.flavour = kinds.size() > k_most_kinds_to_split ? Flavour::any : plan.flavour;
      made_.add_by_flavour(!name.empty()      ? name
                           : kinds.size() > 1 ? "other runs"
                                              : "runs",
                           group_, kind.first, std::move(kind.second));
    }
  }

  /// Adds each run's trait to its name, where that tells runs apart and makes not too many cases.
  static void tell_apart(Strings& names, const Strings& traits) {
    std::map<std::string, std::set<std::string>> traits_of;
    for (std::size_t i = 0; i < names.size(); ++i) traits_of[names[i]].insert(traits[i]);
    Strings longer = names;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (traits_of[names[i]].size() > 1)
        longer[i] += (names[i].empty() || traits[i].empty() ? "" : ", ") + traits[i];
    }
    const std::size_t kinds = std::set(longer.begin(), longer.end()).size();
    if (kinds <= k_most_kinds_of_run) names = std::move(longer);
  }

  /// The shortest distinct beginnings of `plain` runs after which that answer is asked for.
  static std::vector<Script> ways_to(int answer, const std::vector<RunSet>& plain, bool first_time_only) {
    std::map<std::pair<std::size_t, Strings>, Script> ways;
    for (const RunSet& set : plain) {
      for (const Run& run : set.runs) {
        for (std::size_t line = 0; line < run.asked.size(); ++line) {
          if (run.asked[line] != answer) continue;
          Script way = run.script;
          way.lines.resize(line);
          ways.try_emplace({line, encode(way)}, way);
          if (first_time_only) break;
        }
      }
    }
    std::vector<Script> shortest;
    shortest.reserve(ways.size());
    for (auto& [order, way] : ways) shortest.push_back(std::move(way));
    return shortest;
  }

  std::vector<Run> typing(const std::string& line, const std::vector<Script>& ways, std::size_t count,
                          std::size_t step) {
    std::vector<Plan> made;
    for (std::size_t i = 0; i < count && !ways.empty(); ++i) {
      Plan& plan = made.emplace_back(made_.plan(i == 0 ? 0 : 3 + i));
      plan.start = ways[std::min(i * step, ways.size() - 1)];
      plan.start.lines.push_back(line);
    }
    return made_.finish_all(made);
  }

  /// `bad` and `also` lines come only in cases of their own.
  void add_special_lines(int index, const std::vector<RunSet>& plain) {
    const Answer& answer = lab_.answers[index];
    const auto name_for = [&](const std::string& line) {
      return fmt::format("typing {}{}", line.empty() ? "an empty line" : quote(line),
                         answer.prompt.empty() ? "" : " at " + quote(answer.prompt));
    };
    for (const std::string& line : answer.bad)
      made_.add(name_for(line), group_for_runs(made_.spec, group::k_validation),
                typing(line, ways_to(index, plain, true), k_runs_for_a_bad_line, 1));
    for (const Value& value : answer.domain.also) {
      const std::vector<Script> ways = ways_to(index, plain, false);
      made_.add(
          name_for(as_typed(value)), answer.also_group.empty() ? group_ : answer.also_group,
          typing(as_typed(value), ways, k_runs_for_an_extra, 1 + ways.size() / 2 / k_runs_for_an_extra));
    }
  }

  Generator& made_;
  const ConsoleSpec& lab_;
  const Vocabulary& words_;
  std::string group_;
  int menu_ = -1;
};

}  // namespace

void generate_runs(Generator& generator, const Vocabulary& words, long long extra_runs) {
  RunGenerator(generator, words).generate(extra_runs);
}

}  // namespace fourcheck::console

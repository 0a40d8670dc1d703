#include "grading/console/conversation.hpp"

#include <fmt/format.h>

#include "judge/console/slips.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_most_generated_lines = 300;
/// A program that still asks after so many lines, with any values, is taken never to end.
constexpr std::size_t k_lines_of_an_endless_run = 120;
constexpr int k_most_new_rounds = 8;
constexpr int k_draws_for_another_value = 20;
/// A prompt that comes so often in a row may be refusing the one value that a flavour gives.
constexpr long k_most_equal_answers = 4;
constexpr long k_most_rounds_of_an_inner_loop = 6;

long times_in_a_row(const std::vector<int>& asked, int answer) {
  return std::find_if(asked.rbegin(), asked.rend(), [&](int other) { return other != answer; }) -
         asked.rbegin();
}

/// Whether `longer` printed what `shorter` did, as far as that went.
bool continues(const Attempt& longer, const Attempt& shorter) {
  const std::size_t turns = shorter.run.turns.size() - (shorter.run.goes_on ? 0 : 1);
  return longer.is_at_a_limit ||
         (longer.run.turns.size() >= turns &&
          std::equal(shorter.run.turns.begin(), shorter.run.turns.begin() + static_cast<long>(turns),
                     longer.run.turns.begin()));
}

}  // namespace

void Dropped::add(const Dropped& more) {
  crashed += more.crashed;
  left_open += more.left_open;
  too_long += more.too_long;
  if (more.shortest_crash &&
      (!shortest_crash || more.shortest_crash->run.script.size() < shortest_crash->run.script.size()))
    shortest_crash = more.shortest_crash;
}

Conversation::Conversation(const Solution& solution, const ConsoleSpec& lab, long long seed)
    : solution(solution), lab(lab), seed_(seed) {
  const auto has_an_end = [](const Answer& answer) { return answer.last.has_value(); };
  is_endless_ = !lab.answers.empty() && std::ranges::none_of(lab.answers, has_an_end) && never_ends();
  if (!is_endless_) return;
  Dropped dropped;
  if (std::optional<Run> run =
          finish({opening(0, dice_for(Flavour::small, 0)), {}, 2, Flavour::small}, dropped)) {
    run->script.ends_input = true;
    const Attempt ended = solution.attempt(run->script);
    reads_to_the_end_ = !ended.asks && ended.failure.empty();
  }
}

bool Conversation::never_ends() const {
  for (const Flavour flavour : {Flavour::simplest, Flavour::small}) {
    Plan plan;
    Dice dice = dice_for(flavour, 0);
    Attempt so_far = solution.attempt(opening(0, dice));
    while (so_far.asks && so_far.next >= 0 && !so_far.is_at_a_limit &&
           so_far.run.asked.size() < k_lines_of_an_endless_run) {
      Script longer = so_far.run.script;
      longer.lines.push_back(next_line(so_far, plan, dice));
      const std::size_t lines = longer.lines.size();
      so_far = solution.attempt(longer);
      if (so_far.run.asked.size() < lines) return false;
    }
    if (so_far.run.asked.size() < k_lines_of_an_endless_run) return false;
  }
  return true;
}

Script Conversation::opening(std::size_t form, Dice dice) const {
  if (lab.arguments.empty()) return {};
  Script script{.form = static_cast<int>(form % lab.arguments.size())};
  for (const Domain& domain : lab.arguments[script.form]) {
    Value& value = script.arguments.emplace_back(dice.draw_with_also(domain));
    if (domain.kind != Domain::Kind::words) continue;
    for (std::string& word : split_words(std::exchange(value, {Value::Kind::list}).text))
      value.items.push_back({Value::Kind::text, std::move(word)});
  }
  return script;
}

int Conversation::menu_in(const std::vector<int>& asked) const {
  const auto menu =
      std::ranges::find_if(asked, [&](int answer) { return answer >= 0 && lab.answers[answer].last; });
  return menu == asked.end() ? -1 : *menu;
}

std::string Conversation::next_line(const Attempt& so_far, Plan& plan, Dice& dice) const {
  const Answer& answer = lab.answers[so_far.next];
  const std::vector<int>& asked = so_far.run.asked;
  const long repeats = times_in_a_row(asked, so_far.next);
  if (dice.flavour <= Flavour::highest &&
      (repeats >= k_most_equal_answers || asked.size() > k_lines_of_an_endless_run / 4))
    dice.flavour = Flavour::small;
  if (!answer.last) return as_typed(dice.draw(answer.domain));

  const int menu = menu_in(asked);
  if (menu >= 0 && menu != so_far.next) {
    if (dice.flavour == Flavour::simplest || repeats >= k_most_rounds_of_an_inner_loop ||
        dice.random.below(3) == 0)
      return *answer.last;
  } else if (!plan.choices.empty()) {
    return *std::exchange(plan.choices, {plan.choices.begin() + 1, plan.choices.end()}).begin();
  } else if (plan.rounds-- <= 0) {
    return *answer.last;
  }
  // A menu's choices are no numbers for the run's other values to repeat.
  const std::vector<Value> few = few_values(answer.domain);
  std::string line = as_typed(few.empty() ? dice.draw(answer.domain) : dice.random.pick(few));
  for (int draws = 0; line == answer.last && draws < k_draws_for_another_value; ++draws)
    line = as_typed(dice_for(Flavour::small, dice.random.next()).draw(answer.domain));
  return line;
}

void Conversation::fail_unanswered(const Attempt& so_far) const {
  const std::string_view prompt = trim(so_far.run.prompts.back());
  const std::string when = so_far.run.script.size().first == 0
                               ? "at its start"
                               : "after " + describe_script(so_far.run.script, solution.source().language);
  solution.fail(prompt.empty()
                    ? fmt::format("the solution reads a line with no prompt {}, and 'answers' has nothing "
                                  "for it; add a key \"\"",
                                  when)
                    : fmt::format("the solution asks {} {}, and no key of 'answers' is part of that prompt",
                                  quoted_line(prompt), when));
}

std::optional<Run> Conversation::finish(const Plan& plan, Dropped& dropped) const {
  Plan rest = plan;
  Dice dice = dice_for(plan.flavour, plan.stream);
  const std::size_t planned_lines = plan.start.lines.size() + static_cast<std::size_t>(plan.rounds);
  Attempt so_far = solution.attempt(plan.start);
  for (int new_rounds = 0;;) {
    Script script = so_far.run.script;
    const bool is_over = !so_far.asks || (is_endless_ && script.lines.size() >= planned_lines);
    if (is_over && so_far.asks && reads_to_the_end_ && !script.ends_input) {
      script.ends_input = true;
      so_far = solution.attempt(script);
    }
    if (so_far.is_at_a_limit && is_over)
      solution.fail(fmt::format("with {}, the solution {}",
                                describe_script(script, solution.source().language), so_far.failure));
    if (so_far.is_open || (is_over && !so_far.failure.empty())) {
      dropped.add(so_far.is_open ? Dropped{.left_open = 1} : Dropped{.crashed = 1, .shortest_crash = so_far});
      // A long run would otherwise seldom get to its end.
      const std::vector<int>& asked = so_far.run.asked;
      const auto round = std::find(asked.rbegin(), asked.rend(), menu_in(asked));
      const auto kept = static_cast<std::size_t>(asked.rend() - round - 1);
      if (plan.rounds < 2 || round == asked.rend() || *round < 0 || kept < plan.start.lines.size() ||
          ++new_rounds > k_most_new_rounds)
        return std::nullopt;
      script.lines.resize(kept);
      dice.flavour = std::max(dice.flavour, Flavour::edges);
      so_far = solution.attempt(script);
      continue;
    }
    if (is_over) return std::move(so_far.run);
    if (so_far.next < 0) fail_unanswered(so_far);
    if (script.lines.size() >= k_most_generated_lines) {
      ++dropped.too_long;
      return std::nullopt;
    }
    script.lines.push_back(next_line(so_far, rest, dice));
    Attempt longer = solution.attempt(script);
    if (!continues(longer, so_far)) {
      solution.confirm(so_far.run);
      solution.confirm(longer.run);
    }
    if (longer.run.script.lines.size() < script.lines.size() && longer.asks)
      solution.fail(
          "the solution reads its input in a way that cannot be followed line by line; use the language's "
          "usual functions for it");
    so_far = std::move(longer);
  }
}

}  // namespace fourcheck::console

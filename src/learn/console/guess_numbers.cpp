#include "learn/console/guess_numbers.hpp"

#include <cmath>
#include <set>

#include "judge/console/atoms.hpp"

namespace fourcheck::learn {
namespace {

constexpr long long k_longest_menu = 20;
constexpr long long k_usual_limit = 100;
constexpr long long k_far = 1000;
/// For a number that says how many questions follow, or how many lines are printed.
constexpr long long k_most_questions = 5;
constexpr long long k_most_lines = 12;
/// A rate that changes by a cent shows, as at the edge of a tax bracket.
constexpr double k_least_bend = 0.005;

Reaction try_number(Waiting& program, long long number) {
  return program.try_answer(std::to_string(number));
}

/// The last number that it printed, or 0.
double result_in(const Reaction& reaction) {
  const std::vector<console::Atom> atoms = console::read_line(reaction.text).atoms;
  const auto last = std::find_if(atoms.rbegin(), atoms.rend(), [](const console::Atom& atom) {
    return atom.kind == console::Atom::Kind::number;
  });
  return last == atoms.rend() ? 0 : last->number;
}

/// Small numbers that each do something of their own, while all far ones do one thing.
std::set<long long> unlisted_choices(Waiting& program, const Reaction& far) {
  if (far.ran_away) return {};
  for (const long long number : {-97, 24, 50, 100, 2000}) {
    if (!far.has_the_shape_of(try_number(program, number))) return {};
  }
  std::set<long long> choices;
  std::vector<Reaction> kinds;
  for (long long number = 0; number <= k_longest_menu; ++number) {
    const Reaction reaction = try_number(program, number);
    if (far.has_the_shape_of(reaction)) continue;
    choices.insert(number);
    if (std::ranges::none_of(kinds, [&](const Reaction& kind) { return kind.has_the_shape_of(reaction); }))
      kinds.push_back(reaction);
  }
  const bool is_a_menu = kinds.size() > 1 && 2 * kinds.size() > choices.size() && *choices.begin() <= 1;
  return is_a_menu ? choices : std::set<long long>{};
}

class NumberSearch {
 public:
  NumberSearch(Waiting& program, const Outline& outline) : program_(program), outline_(outline) {}

  std::optional<DomainGuess> run() {
    try_usual_numbers();
    const auto leaves = [](const auto& entry) {
      return !entry.second.is_refused() && !entry.second.asks_again();
    };
    find_last();
    // Asking again is a refusal only if other numbers get further.
    asking_again_refuses_ = !guess_.last && std::ranges::any_of(tried_, leaves);
    std::vector<long long> good;
    for (const auto& [number, reaction] : tried_) {
      if (takes(number)) good.push_back(number);
    }
    if (good.empty()) return std::nullopt;
    ordinary_ = std::ranges::min(good, {}, [](long long number) { return std::abs(number - 2); });
    const std::optional<long long> low = edge(good.front(), -1);
    const std::optional<long long> high = edge(good.back(), 1);
    const long long span = open_span(low.value_or(0));
    guess_.high = high ? *high : std::max(low.value_or(0), 0LL) + span;
    guess_.low = low ? *low : span < k_usual_limit ? 1 : std::min(guess_.high, 0LL) - k_usual_limit;
    guess_.high = std::min(guess_.high, span < k_usual_limit ? guess_.low + span - 1 : guess_.high);
    if (low) note_if_bad(*low - 1);
    if (high) note_if_bad(*high + 1);
    return guess_;
  }

  /// C's scanf takes "2.5" for 2, where Python and Java refuse it.
  bool takes_decimals(bool reads_strictly) {
    const long long whole = std::max(guess_.low, std::min(ordinary_, guess_.high - 1));
    const Reaction half = program_.try_answer(std::to_string(whole) + ".5");
    return !half.is_refused() && half.prompts == at(whole).prompts &&
           (reads_strictly || half.text != at(whole).text);
  }

 private:
  const Reaction& at(long long number) {
    if (!tried_.contains(number)) tried_.emplace(number, try_number(program_, number));
    return tried_.at(number);
  }

  bool takes(long long number) {
    const Reaction& reaction = at(number);
    const bool ends_the_loop = guess_.last && !reaction.failed && reaction.exit == exit_of_last_;
    return !reaction.is_refused() && !ends_the_loop && !(asking_again_refuses_ && reaction.asks_again());
  }

  /// From small to large, since a large one may take for ever.
  void try_usual_numbers() {
    std::vector<long long> numbers = {0,     1,     -1, 2, 3, 5, 10, 20, 50, k_usual_limit, -k_usual_limit,
                                      k_far, -k_far};
    for (const long long limit : outline_.limits)
      numbers.insert(numbers.end(), {limit - 1, limit, limit + 1});
    for (const std::string& word : identifiers_in(program_.wording())) {
      if (const auto number = to_integer(word); number && *number < k_far * k_far) numbers.push_back(*number);
    }
    std::ranges::stable_sort(numbers, {}, [](long long number) { return std::abs(number); });
    for (const long long number : numbers) {
      if (at(number).ran_away && std::abs(number) > 1) break;
    }
  }

  /// Most numbers keep a loop going. What ends it is one number, or all from zero down.
  void find_last() {
    std::vector<Reaction> calm;
    for (const auto& [number, reaction] : tried_) {
      if (!reaction.is_refused()) calm.push_back(reaction);
    }
    std::ranges::stable_sort(calm, {}, [](const Reaction& one) { return std::abs(std::stoll(one.answer)); });
    const std::optional<std::string> last = way_out(calm);
    if (!last) return;
    exit_of_last_ = at(std::stoll(*last)).exit;
    const auto leaving = std::ranges::count(calm, exit_of_last_, &Reaction::exit);
    const bool only_from_zero_down = std::ranges::all_of(
        calm, [&](const Reaction& one) { return one.exit != exit_of_last_ || std::stoll(one.answer) <= 0; });
    if (leaving == 1 || only_from_zero_down) guess_.last = last;
  }

  /// The furthest number that it takes in one direction, if it refuses any.
  std::optional<long long> edge(long long good, int direction) {
    auto next = tried_.find(good);
    if (direction < 0 ? next == tried_.begin() : std::next(next) == tried_.end()) return std::nullopt;
    std::advance(next, direction);
    if (next->second.ran_away) return direction > 0 ? std::min(good, k_most_lines) : good;
    for (long long bad = next->first; std::abs(bad - good) > 1;) {
      const long long middle = (good + bad) / 2;
      (takes(middle) ? good : bad) = middle;
    }
    return good;
  }

  /// How far to go where the program sets no limit.
  long long open_span(long long low) {
    const Reaction& small = at(std::max(low, 2LL));
    const Reaction& large = at(std::max(low, 2LL) + 8);
    if (!small.is_refused() && !large.is_refused()) {
      if (large.prompts.size() > small.prompts.size() + 3) return k_most_questions;
      if (split_lines(large.text).size() > split_lines(small.text).size() + 4) return k_most_lines;
    }
    long long span = k_usual_limit;
    for (const long long limit : outline_.limits) {
      // Only a limit that makes a difference here is worth reaching.
      if (limit < k_usual_limit || !tried_.contains(limit - 1) || !tried_.contains(limit + 1)) continue;
      const Reaction& here = at(limit);
      const double bend = result_in(at(limit + 1)) - 2 * result_in(here) + result_in(at(limit - 1));
      if (!here.has_the_shape_of(at(limit + 1)) || !here.has_the_shape_of(at(limit - 1)) ||
          std::abs(bend) > k_least_bend)
        span = std::max(span, 2 * limit);
    }
    return span;
  }

  void note_if_bad(long long number) {
    const Reaction& reaction = at(number);
    if (!reaction.failed && (reaction.complains || reaction.asks_again()))
      guess_.bad.push_back(reaction.answer);
  }

  Waiting& program_;
  const Outline& outline_;
  std::map<long long, Reaction> tried_;
  DomainGuess guess_{DomainGuess::Kind::whole};
  Reaction::Exit exit_of_last_ = Reaction::Exit::end;
  bool asking_again_refuses_ = false;
  long long ordinary_ = 0;
};

}  // namespace

std::optional<std::string> way_out(const std::vector<Reaction>& reactions) {
  const Reaction* best = nullptr;
  Reaction::Exit nearest_exit = Reaction::Exit::end;
  for (const Reaction& reaction : reactions) {
    if (reaction.failed) continue;
    nearest_exit = std::min(nearest_exit, reaction.exit);
    if (best == nullptr || reaction.exit > best->exit ||
        (reaction.exit == best->exit && reaction.prompts.size() < best->prompts.size()))
      best = &reaction;
  }
  if (best == nullptr || best->exit == nearest_exit) return std::nullopt;
  return best->answer;
}

std::optional<DomainGuess> guess_menu(Waiting& program) {
  std::set<long long> choices;
  for (const MenuItem& item : menu_in(program.talk().said.back())) {
    if (const auto number = to_integer(item.choice)) choices.insert(*number);
  }
  const Reaction far = try_number(program, 97);
  // A numbered list may also be data, or instructions before another kind of question.
  const auto is_special = [&](long long number) {
    return !far.has_the_shape_of(try_number(program, number));
  };
  if (choices.size() < 2 || std::ranges::none_of(choices, is_special))
    choices = unlisted_choices(program, far);
  if (choices.empty()) return std::nullopt;

  std::vector<Reaction> reactions;
  reactions.reserve(choices.size());
  for (const long long number : choices) reactions.push_back(try_number(program, number));
  DomainGuess menu{.last = way_out(reactions)};
  const bool far_leaves = !far.failed && way_out({reactions[0], far}) == far.answer;
  if (!menu.last && far_leaves) menu.last = std::to_string(*choices.rbegin() + 1);
  // "9. Quit" under three items leaves a gap.
  if (menu.last) choices.erase(std::stoll(*menu.last));
  menu.kind = DomainGuess::Kind::whole;
  menu.is_menu = true;
  menu.low = *choices.begin();
  menu.high = *choices.rbegin();
  if (menu.last) choices.insert(std::stoll(*menu.last));
  if (far.failed || far_leaves) return menu;
  for (const long long number : {*choices.begin() - 1, *choices.rbegin() + 1}) {
    if (!is_special(number)) menu.bad.push_back(std::to_string(number));
  }
  return menu;
}

std::optional<DomainGuess> guess_numbers(Waiting& program, const Outline& outline, bool reads_strictly) {
  NumberSearch search(program, outline);
  std::optional<DomainGuess> guess = search.run();
  if (guess && search.takes_decimals(reads_strictly)) guess->kind = DomainGuess::Kind::decimal;
  return guess;
}

}  // namespace fourcheck::learn

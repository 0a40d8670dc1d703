// The numbers that a program's first questions take.
#include <fmt/format.h>

#include <functional>

#include "learn/game/setup.hpp"

namespace fourcheck::learn {
namespace {

using reference::k_longest_side;
using reference::Range;

constexpr int k_largest_other_number = 1000;
constexpr int k_roomy_side = 40;

/// The last number up to `most` that is good. `good` is, and those that are come first.
int last_good(int good, int most, const std::function<bool(int)>& is_good) {
  if (most <= good || is_good(most)) return std::max(good, most);
  for (int bad = most; bad - good > 1;) {
    const int middle = (good + bad) / 2;
    (is_good(middle) ? good : bad) = middle;
  }
  return good;
}

struct NumberQuestion {
  Opening opening;
  std::size_t position;

  int usual() const { return std::stoi(opening.answers[position]); }
  bool refuses(int number) const { return opening.refusal(position, std::to_string(number)).has_value(); }
  bool plays(int number) const { return takes_a_chip(opening.with(position, std::to_string(number))); }

  /// Unset if there is none below which it refuses all.
  std::optional<int> least() const {
    for (int number = usual(); number > 0; --number) {
      if (refuses(number - 1)) return refuses(-1) ? std::optional(number) : std::nullopt;
    }
    return std::nullopt;
  }
  int most(int limit) const {
    return last_good(usual(), limit, [&](int number) { return !refuses(number); });
  }
};

/// Where the program sets no limit, `range` keeps its own, as far as a game can begin.
void learn_side(const NumberQuestion& side, std::string_view name, Range& range, Strings& doubts) {
  int smallest_played = side.usual();
  while (smallest_played > range.min && side.plays(smallest_played - 1)) --smallest_played;
  range.min = side.least().value_or(smallest_played);
  const int taken = side.most(k_longest_side);
  range.max = last_good(side.usual(), taken, [&](int number) { return side.plays(number); });
  if (range.max < taken) {
    doubts.push_back(
        fmt::format("It does not refuse {0} as {1}, but no game begins. So the limit here is {2}.",
                    range.max + 1, name, range.max));
  }
}

void learn_length(const NumberQuestion& length, Setup& setup) {
  reference::Rules& rules = setup.rules;
  rules.lengths.min = length.least().value_or(rules.lengths.min);
  const auto limit_on = [&](reference::Size wanted) {
    NumberQuestion resized = length;
    const reference::Size size = rules.nearest_size(wanted);
    for (std::size_t i = 0; i < length.position; ++i) {
      const reference::Subject subject = setup.questions[i].subject;
      if (subject == reference::Subject::rows) resized.opening.answers[i] = std::to_string(size.rows);
      if (subject == reference::Subject::columns) resized.opening.answers[i] = std::to_string(size.columns);
    }
    return std::tuple(resized.most(k_longest_side), std::min(size.rows, size.columns),
                      std::max(size.rows, size.columns));
  };
  const auto [limit, shorter, longer] = limit_on({6, 9});
  const auto [roomy_limit, roomy_shorter, roomy_longer] = limit_on({k_roomy_side, k_roomy_side});
  if (limit == roomy_limit) {
    rules.lengths.max = limit;
  } else if (limit == shorter || limit == longer) {
    rules.length_limit =
        limit == shorter ? reference::LengthLimit::shorter_side : reference::LengthLimit::longer_side;
    if (roomy_limit < roomy_shorter) rules.lengths.max = roomy_limit;
  } else {
    setup.doubts.emplace_back(
        "The longest winning length that it takes depends on the size, and is neither side.");
  }
}

}  // namespace

void learn_limits(const Opening& opening, Setup& setup) {
  std::optional<NumberQuestion> length;
  for (std::size_t i = 0; i < setup.questions.size(); ++i) {
    reference::Question& question = setup.questions[i];
    const NumberQuestion number{opening, i};
    if (question.subject <= reference::Subject::columns) {
      Range& range = setup.rules.own_range(question.subject == reference::Subject::rows);
      learn_side(number, name_of(question.subject), range, setup.doubts);
    } else if (question.subject == reference::Subject::connect) {
      length = number;
    } else if (question.subject == reference::Subject::number) {
      question.range = {number.least().value_or(std::min(number.usual(), 0)),
                        number.most(k_largest_other_number)};
    }
  }
  if (length) learn_length(*length, setup);
}

}  // namespace fourcheck::learn

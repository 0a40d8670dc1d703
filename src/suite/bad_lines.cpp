#include "suite/bad_lines.hpp"

namespace fourcheck {
namespace {

using namespace reference;

Strings numbers(std::initializer_list<int> values) {
  Strings lines;
  for (const int value : values) lines.push_back(std::to_string(value));
  return lines;
}

Strings with_a_huge_one(Strings lines) {
  lines.emplace_back(k_huge_number);
  return lines;
}

Strings too_large(const Question& question, const Facts& facts, int max) {
  if (question.subject == Subject::number)
    return max < k_largest_number ? numbers({max + 1, max + 75}) : Strings{};
  const Rules& rules = facts.rules;
  if (question.subject == Subject::connect) max = rules.lengths.max;
  // That is fourcheck's limit, and not the lab's.
  if (max == k_longest_side) return {};
  if (question.subject != Subject::connect || rules.length_limit == LengthLimit::none)
    return with_a_huge_one(numbers({max + 1, max + 75, 1000}));
  // If the board is too small as well, either error would be right.
  return std::min(facts.size.rows, facts.size.columns) > max ? numbers({max + 1}) : Strings{};
}

Strings candidates(const Question& question, const Facts& facts, Refusal refusal) {
  const auto [min, max] = range_of(question, facts);
  switch (refusal) {
    case Refusal::not_a_number:
      return {"abc", "4.5", "four", "x", "2x", "-", "1,2", ""};
    case Refusal::too_small:
      return numbers({min - 1, 0, -1, -min, -100});
    case Refusal::too_large:
      return too_large(question, facts, max);
    case Refusal::column_too_low:
      return numbers({min - 1, min - 2, -facts.size.columns, -100});
    case Refusal::no_such_column:
      return with_a_huge_one(numbers({max + 1, max + 2, 1000}));
    case Refusal::too_long:
      return numbers({max + 1, max + 2});
    case Refusal::taken:
      return {std::string(1, facts.rules.chips[0])};
    default:
      return question.subject == Subject::chip ? Strings{"ab", "chip"} : Strings{"z", "what", "7"};
  }
}

/// Programs may look at the first letter alone, in either case.
bool resembles(const std::string& line, const Strings& words) {
  return std::ranges::any_of(words, [&](const std::string& word) {
    return !line.empty() && !word.empty() && !parse_integer(line) && lower(line[0]) == lower(word[0]);
  });
}

}  // namespace

Strings bad_lines(const Question& question, const Facts& facts, Refusal refusal) {
  if (!question.errors.contains(refusal)) return {};
  Strings lines = candidates(question, facts, refusal);
  std::erase_if(lines, [&](const std::string& line) {
    return check_answer(question, facts, line) != refusal || resembles(line, question.exits) ||
           (refusal == Refusal::not_a_choice && resembles(line, question.answers));
  });
  return lines;
}

Strings bad_lines(const Session& game, Refusal refusal) {
  return game.question() == nullptr ? Strings{} : bad_lines(*game.question(), game.facts(), refusal);
}

}  // namespace fourcheck

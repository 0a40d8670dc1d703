#include "reference/answers.hpp"

namespace reference {
namespace {

bool is_among(const std::vector<std::string>& words, std::string_view line) {
  return std::ranges::find(words, line) != words.end();
}

std::string listed(const Question& question) {
  std::string text;
  for (const auto* words : {&question.answers, &question.exits}) {
    for (const std::string& word : *words) (text += text.empty() ? "" : ", ") += word;
  }
  return text;
}

std::optional<Refusal> check_number(const Question& question, const Facts& facts, std::string_view line) {
  const std::optional<long long> number = parse_integer(line);
  if (!number) return Refusal::not_a_number;
  const Range range = range_of(question, facts);
  const bool is_a_column = question.subject == Subject::column;
  if (*number < range.min) return is_a_column ? Refusal::column_too_low : Refusal::too_small;
  if (*number > range.max) {
    if (question.subject == Subject::connect && facts.rules.lengths.holds(*number)) return Refusal::too_long;
    return is_a_column ? Refusal::no_such_column : Refusal::too_large;
  }
  if (question.subject == Subject::number && !is_among(question.answers, std::to_string(*number)))
    return Refusal::unsupported;
  return std::nullopt;
}

std::optional<Refusal> check_chip(const Question& question, const Facts& facts, std::string_view line) {
  if (line.size() != 1) return Refusal::not_a_choice;
  const char chip = line[0];
  // A digit could not be told from the numbers around a board.
  if (chip <= ' ' || chip > '~' || chip == facts.rules.empty || parse_integer(line))
    return Refusal::unsupported;
  if (question.player == 2 && chip == facts.rules.chips[0]) return Refusal::taken;
  return std::nullopt;
}

}  // namespace

std::optional<long long> parse_integer(std::string_view line) {
  constexpr std::string_view spaces = " \t\n\r\f\v";
  constexpr long long huge = 1'000'000'000'000'000;
  const auto first = line.find_first_not_of(spaces);
  if (first == std::string_view::npos) return std::nullopt;
  line = line.substr(first, line.find_last_not_of(spaces) - first + 1);

  const bool negative = line.front() == '-';
  if (negative || line.front() == '+') line.remove_prefix(1);

  long long value = 0;
  bool after_digit = false;
  for (const char c : line) {
    const bool is_digit = c >= '0' && c <= '9';
    if (!is_digit && !(c == '_' && after_digit)) return std::nullopt;
    if (is_digit) value = std::min(huge, value * 10 + (c - '0'));
    after_digit = is_digit;
  }
  if (!after_digit) return std::nullopt;
  return negative ? -value : value;
}

Range range_of(const Question& question, const Facts& facts) {
  const Rules& rules = facts.rules;
  const auto [shorter, longer] = std::minmax(facts.size.rows, facts.size.columns);
  switch (question.subject) {
    case Subject::rows:
      return rules.rows();
    case Subject::columns:
      return rules.columns();
    case Subject::column:
      return {rules.first_column, rules.first_column + facts.size.columns - 1};
    case Subject::connect:
      if (rules.length_limit == LengthLimit::none) return rules.lengths;
      return {
          rules.lengths.min,
          std::min(rules.lengths.max, rules.length_limit == LengthLimit::shorter_side ? shorter : longer)};
    default:
      return question.range;
  }
}

Facts facts_for(const Question& question, Facts facts, std::optional<Refusal> refusal) {
  facts.range = range_of(question, facts);
  facts.limit =
      refusal == Refusal::too_small || refusal == Refusal::column_too_low ? facts.range.min : facts.range.max;
  if (question.subject == Subject::connect && refusal == Refusal::too_large)
    facts.limit = facts.rules.lengths.max;
  facts.side = question.side;
  if (question.player != 0) facts.player = question.player;
  return facts;
}

std::optional<Refusal> check_answer(const Question& question, const Facts& facts, std::string_view line) {
  if (question.is_an_exit(line)) return std::nullopt;
  switch (question.subject) {
    case Subject::text:
      return std::nullopt;
    case Subject::name:
      if (parse_integer(line) || line.find_first_not_of(" \t") == std::string_view::npos)
        return Refusal::unsupported;
      return std::nullopt;
    case Subject::chip:
      return check_chip(question, facts, line);
    case Subject::choice:
    case Subject::again:
      return is_among(question.answers, line) ? std::nullopt : std::optional(Refusal::not_a_choice);
    default:
      return check_number(question, facts, line);
  }
}

void take_answer(const Question& question, std::string_view line, Facts& facts) {
  const auto number = [&] { return static_cast<int>(parse_integer(line).value()); };
  if (question.subject == Subject::rows) facts.size.rows = number();
  if (question.subject == Subject::columns) facts.size.columns = number();
  if (question.subject == Subject::connect) facts.rules.connect = number();
  if (question.subject == Subject::name) facts.names.at(question.player - 1) = line;
  if (question.subject == Subject::chip) facts.rules.chips.at(question.player - 1) = line[0];
}

std::string usual_answer(const Question& question, const Rules& rules, Size size) {
  switch (question.subject) {
    case Subject::rows:
      return std::to_string(size.rows);
    case Subject::columns:
      return std::to_string(size.columns);
    case Subject::connect:
      return std::to_string(rules.connect);
    case Subject::chip:
      return {rules.symbol(question.player)};
    default:
      return question.answers.at(0);
  }
}

std::string explain_refusal(const Question& question, const Facts& facts, Refusal refusal) {
  const Facts own = facts_for(question, facts, refusal);
  const std::string what = question.subject <= Subject::columns ? "a side" : "it";
  switch (refusal) {
    case Refusal::not_a_number:
      return "it is not a whole number";
    case Refusal::too_small:
      return what + fill(" must be at least {limit}", own);
    case Refusal::too_large:
      return what + fill(" can be at most {limit}", own);
    case Refusal::too_long:
      return fill("on this board it can be at most {limit}", own);
    case Refusal::column_too_low:
    case Refusal::no_such_column:
      return fill("there is no such column (they run from {min} to {max})", own);
    case Refusal::column_full:
      return "that column is full";
    case Refusal::taken:
      return "the other player has that chip";
    default:
      break;
  }
  if (question.subject == Subject::chip) return "a chip is one character, and no digit or empty cell";
  if (question.subject == Subject::name) return "a name is not blank, and not a number";
  return "the lab's answers are " + listed(question);
}

}  // namespace reference

// One `ask` of a dialogue.
#include <fmt/format.h>

#include "lab/spec_text.hpp"
#include "reference/answers.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::k_largest_number;
using reference::Question;
using reference::Refusal;
using reference::Subject;

constexpr std::size_t k_most_answers = 16;
constexpr std::size_t k_longest_answer = 100;

/// A kind of bad line, and the keys that may give its error. The first that is there counts.
struct ErrorKeys {
  Refusal refusal;
  Strings keys;
};

std::vector<ErrorKeys> errors_of(Subject subject) {
  const ErrorKeys not_a_number{Refusal::not_a_number, {"not_a_number"}};
  const ErrorKeys not_a_choice{Refusal::not_a_choice, {"not_a_choice"}};
  std::vector<ErrorKeys> numbers = {
      not_a_number, {Refusal::too_small, {"too_small"}}, {Refusal::too_large, {"too_large"}}};
  switch (subject) {
    case Subject::name:
    case Subject::text:
      return {};
    case Subject::chip:
      return {{Refusal::taken, {"taken"}}, not_a_choice};
    case Subject::choice:
    case Subject::again:
      return {not_a_choice};
    case Subject::column:
      return {not_a_number,
              {Refusal::column_too_low, {"too_small", "no_such_column"}},
              {Refusal::no_such_column, {"too_large", "no_such_column"}},
              {Refusal::column_full, {"column_full"}}};
    case Subject::connect:
      numbers.push_back({Refusal::too_long, {"too_long"}});
      return numbers;
    default:
      return numbers;
  }
}

Strings keys_of(Subject subject) {
  switch (subject) {
    case Subject::rows:
    case Subject::columns:
      return {"min", "max", "side"};
    case Subject::connect:
      return {"min", "max", "at_most"};
    case Subject::name:
      return {"player", "answers"};
    case Subject::chip:
      return {"player"};
    case Subject::number:
      return {"answers", "min", "max"};
    case Subject::column:
      return {"quit", "restarts_turn"};
    case Subject::again:
      return {"yes", "no"};
    default:
      return {"answers"};
  }
}

void parse_errors(const YamlNode* own, const YamlNode* inherited, const Strings& known, Question& question) {
  Strings allowed;
  for (const auto& [refusal, keys] : errors_of(question.subject)) {
    const YamlNode* text = nullptr;
    for (const std::string& key : keys) {
      if (!has(allowed, key)) allowed.push_back(key);
      if (text == nullptr && own != nullptr) text = own->find(key);
    }
    if (text == nullptr && own != nullptr) text = own->find("invalid");
    if (text == nullptr && inherited != nullptr) text = inherited->find(keys.back());
    if (text == nullptr && inherited != nullptr) text = inherited->find("invalid");
    if (text != nullptr) question.errors[refusal] = dialogue_text(*text, known);
  }
  if (own == nullptr) return;
  if (allowed.empty()) own->fail("this question takes any line, so it has no errors");
  allowed.emplace_back("invalid");
  own->allow_keys(allowed);
}

Strings parse_answers(const YamlNode& node, bool is_an_argument) {
  Strings answers = node.texts();
  if (answers.empty() || answers.size() > k_most_answers)
    node.fail(fmt::format("'{}' must list from 1 to {} answers", node.key, k_most_answers));
  for (const std::string& answer : answers) {
    if (visible_line(answer, k_longest_answer) != answer)
      node.fail(fmt::format("an answer must be one plain line of at most {} characters", k_longest_answer));
    if (is_an_argument && (answer.empty() || has(answer, ' '))) node.fail("an argument must be one word");
  }
  return answers;
}

void parse_range(const YamlNode& node, reference::Range& range, int lowest, int highest) {
  node.read("min", range.min, lowest, highest);
  node.read("max", range.max, range.min, highest);
  if (range.min > range.max) node.fail(fmt::format("'min' is over the largest value, {}", range.max));
}

Strings usual_names(int player, bool is_an_argument) {
  Strings names = player == 1 ? Strings{"Ada", "Mary Ann"} : Strings{"Linus", "Jean Luc"};
  if (is_an_argument) names.pop_back();
  return names;
}

void parse_own_keys(const YamlNode& node, reference::Rules& rules, bool is_an_argument, Question& question) {
  const Subject subject = question.subject;
  if (subject <= Subject::columns) {
    parse_range(node, rules.own_range(subject == Subject::rows), 1, reference::k_longest_side);
    node.read("side", question.side);
  } else if (subject == Subject::connect) {
    parse_range(node, rules.lengths, 1, reference::k_longest_side);
    if (const YamlNode* side = node.find("at_most"))
      rules.length_limit =
          static_cast<reference::LengthLimit>(1 + side->choice({"shorter_side", "longer_side"}));
  } else if (subject == Subject::name || subject == Subject::chip) {
    question.player = static_cast<int>(node.require("player").integer(1, 2));
    if (subject == Subject::name) question.answers = usual_names(question.player, is_an_argument);
  } else if (subject == Subject::number) {
    question.range = {-k_largest_number, k_largest_number};
    parse_range(node, question.range, -k_largest_number, k_largest_number);
  } else if (subject == Subject::text) {
    question.answers = {is_an_argument ? "word" : ""};
  } else if (subject == Subject::column) {
    if (const YamlNode* quit = node.find("quit")) question.exits = parse_answers(*quit, false);
    node.read("restarts_turn", question.restarts_turn);
    if (question.restarts_turn && question.retry) node.fail("a turn that restarts has no use for 'retry'");
  } else if (subject == Subject::again) {
    question.answers = parse_answers(node.require("yes"), false);
    question.exits = parse_answers(node.require("no"), false);
  }
  if (subject == Subject::number || subject == Subject::choice || node.find("answers") != nullptr)
    question.answers = parse_answers(node.require("answers"), is_an_argument);
}

void check_answers(const YamlNode& node, const Question& question, const reference::Rules& rules) {
  const reference::Facts facts{.rules = rules};
  for (const std::string& answer : question.answers) {
    if (question.is_an_exit(answer)) node.fail(quote(answer) + " cannot mean both yes and no");
    if (const std::optional<Refusal> refusal = check_answer(question, facts, answer))
      node.fail(quote(answer) + " cannot be an answer: " + explain_refusal(question, facts, *refusal));
  }
  for (const std::string& word : question.subject == Subject::column ? question.exits : Strings{}) {
    const std::optional<long long> number = reference::parse_integer(word);
    if (number >= rules.first_column &&
        number < rules.first_column + (rules.fixed_size ? rules.fixed_size->columns : rules.columns().max))
      node.fail(quote(word) + " is a column, so it cannot quit");
  }
}

}  // namespace

Question parse_question(const YamlNode& node, reference::Rules& rules, const Strings& known,
                        const YamlNode* inherited, bool is_an_argument) {
  const auto subject = static_cast<Subject>(node.require("ask").choice(
      {"rows", "columns", "connect", "name", "chip", "number", "choice", "text", "column", "again"}));
  Strings keys = keys_of(subject);
  keys.insert(keys.end(), {"ask", "errors"});
  if (!is_an_argument) keys.insert(keys.end(), {"prompt", "retry", "when"});
  node.allow_keys(keys);

  Question question{.subject = subject};
  Strings own = known;
  if (has(keys, "min") || subject == Subject::column) own.insert(own.end(), {"min", "max"});
  if (subject <= Subject::columns) {
    own.emplace_back("side");
    question.side = subject == Subject::rows ? "height" : "width";
    if (inherited != nullptr) inherited->read(question.side + "_name", question.side);
  }
  if (!is_an_argument) question.prompt = dialogue_text(node.require("prompt"), own);
  if (const YamlNode* retry = node.find("retry")) question.retry = dialogue_text(*retry, own);
  parse_own_keys(node, rules, is_an_argument, question);
  check_answers(node, question, rules);
  own.insert(own.end(), {"limit", "side"});
  parse_errors(node.find("errors"), inherited, own, question);
  return question;
}

}  // namespace fourcheck

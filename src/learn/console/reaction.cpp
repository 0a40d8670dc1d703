#include "learn/console/reaction.hpp"

#include "reference/dialogue.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_longest_round = 12;

std::string without_numbers(std::string_view text) {
  std::string shape;
  for (const char c : text) {
    if (!is_digit(c) && c != '-' && c != '.' && c != ' ') shape += c;
  }
  return shape;
}

}  // namespace

bool has_a_complaint(std::string_view text) {
  return mentions(text, {"invalid", "error", "not valid", "a valid", "must ", "try again", "unrecognized",
                         "unknown", "out of range", "cannot", "can't", "sorry", "illegal", "not a number",
                         "usage", "not allowed", "no such", "bad "});
}

bool Reaction::is_like(const Reaction& other) const {
  if (failed || other.failed) return failed == other.failed;
  return prompts == other.prompts &&
         reference::fill_in(lower(text), lower(answer), lower(other.answer)) == lower(other.text);
}

bool Reaction::has_the_shape_of(const Reaction& other) const {
  if (failed || other.failed) return failed == other.failed;
  return prompts == other.prompts && without_numbers(text) == without_numbers(other.text);
}

Waiting::Waiting(Conversation& conversation, Prompts& prompts, Strings arguments, const Strings& lines)
    : conversation_(conversation),
      prompts_(prompts),
      arguments_(std::move(arguments)),
      talk_(conversation.say(lines, arguments_)) {
  for (std::size_t i = 0; i < talk_.said.size(); ++i) path_.push_back(prompts.identify(talk_, i));
}

std::string Waiting::wording() const {
  std::string words(last_line_of(talk_.said.back()));
  if (talk_.typed.empty()) return words;
  for (const MenuItem& item : menu_in(talk_.said[talk_.typed.size() - 1])) {
    if (item.choice == talk_.typed.back()) words += "\n" + item.label;
  }
  return words;
}

const Talk& Waiting::go_on(const Talk& talk, std::size_t prompt, const std::string& filler) {
  const std::optional<DomainGuess>& domain = prompts_[prompt].domain;
  const Strings answers = domain ? domain->samples() : Strings{filler, "2", "1", "10", "y", "2 3"};
  for (const std::string& answer : answers) {
    const Talk& next = conversation_.say(followed_by(talk.typed, answer), arguments_);
    const bool is_refused = next.asks() && has_a_complaint(next.said.back()) &&
                            prompts_.identify(next, next.typed.size()) == prompt;
    if (next.fate == Fate::runs_away || (!next.failed() && !is_refused)) return next;
  }
  return conversation_.say(followed_by(talk.typed, answers[0]), arguments_);
}

Reaction Waiting::try_answer(const std::string& answer, const std::string& filler) {
  Reaction reaction{answer};
  const Talk* talk = &conversation_.say(followed_by(talk_.typed, answer), arguments_);
  // A line that was there before the answer is not about it, and nor is "must" in the next prompt.
  for (const std::string_view line : split_lines(talk->said.back())) {
    const bool is_prompt = talk->asks() && trim(line) == last_line_of(talk->said.back());
    const bool is_fixed = contains(talk_.said.back(), line) && !menu_in(line).empty();
    if (!is_fixed && has_a_complaint(line) && !(is_prompt && mentions(line, {"must ", "a valid", "cannot"})))
      reaction.complains = true;
  }
  while (talk->asks()) {
    const std::size_t prompt = prompts_.identify(*talk, talk->typed.size());
    reaction.prompts.push_back(prompt);
    if (has(path_, prompt) || reaction.prompts.size() == k_longest_round) {
      reaction.exit = prompt == path_.back() ? Reaction::Exit::same_prompt : Reaction::Exit::earlier_prompt;
      break;
    }
    reaction.met_a_new_prompt = reaction.met_a_new_prompt || !prompts_[prompt].domain;
    talk = &go_on(*talk, prompt, filler);
  }
  reaction.failed = talk->failed();
  reaction.ran_away = talk->fate == Fate::runs_away;
  reaction.text = talk->since(talk_.said.size());
  return reaction;
}

}  // namespace fourcheck::learn

#include "reference/dialogue.hpp"

namespace reference {
namespace {

template <typename Asked, typename Whole>
std::vector<Asked*> questions_in(Whole& dialogue) {
  std::vector<Asked*> all;
  all.reserve(dialogue.arguments.values.size());
  for (Asked& value : dialogue.arguments.values) all.push_back(&value);
  for (auto* steps : {&dialogue.setup, &dialogue.turn, &dialogue.ending}) {
    for (auto& step : *steps) {
      if (step.kind == Step::Kind::ask) all.push_back(&step.question);
    }
  }
  return all;
}

template <typename Asked>
Asked* first_about(Subject subject, const std::vector<Asked*>& questions) {
  const auto found = std::ranges::find(questions, subject, &Question::subject);
  return found == questions.end() ? nullptr : *found;
}

}  // namespace

std::string_view name_of(Subject subject) {
  constexpr std::array<std::string_view, 10> names = {"the number of rows",
                                                      "the number of columns",
                                                      "the winning length",
                                                      "a name",
                                                      "a chip",
                                                      "a number",
                                                      "a choice",
                                                      "a line",
                                                      "a column",
                                                      "the answer whether to play again"};
  return names.at(static_cast<std::size_t>(subject));
}

std::vector<const Question*> Dialogue::questions() const {
  return questions_in<const Question>(*this);
}

std::vector<Question*> Dialogue::questions() {
  return questions_in<Question>(*this);
}

const Question* Dialogue::question(Subject subject) const {
  return first_about(subject, questions());
}

Question* Dialogue::question(Subject subject) {
  return first_about(subject, questions());
}

bool Dialogue::ends_with_the_board() const {
  return std::any_of(std::ranges::find(ending, Step::Kind::result, &Step::kind), ending.end(),
                     [](const Step& step) { return step.kind == Step::Kind::board; });
}

std::vector<std::string> Dialogue::texts() const {
  std::vector<std::string> all = {welcome, win, draw, quit};
  for (const Steps* steps : {&setup, &turn, &ending}) {
    for (const Step& step : *steps) all.push_back(step.text);
  }
  for (const auto& [refusal, text] : arguments.errors) all.push_back(text);
  for (const Question* asked : questions()) {
    all.insert(all.end(), {asked->prompt, asked->retry.value_or("")});
    for (const auto& [refusal, text] : asked->errors) all.push_back(text);
  }
  std::erase(all, "");
  return all;
}

std::string fill_in(std::string text, std::string_view placeholder, std::string_view value) {
  std::string filled;
  std::size_t start = 0;
  for (std::size_t at = 0; (at = text.find(placeholder, start)) != std::string::npos;
       start = at + placeholder.size())
    filled.append(text, start, at - start).append(value);
  if (start == 0) return text;
  filled.append(text, start);
  return filled;
}

Facts first_facts(const Lab& lab) {
  Facts facts{
      .rules = lab.rules, .size = lab.rules.fixed_size.value_or(Size{}), .words = lab.dialogue.player_words};
  for (const Question* asked : lab.dialogue.questions()) {
    if (asked->subject == Subject::name) facts.names.at(asked->player - 1) = asked->answers.at(0);
  }
  return facts;
}

Dialogue with_steps(const Lab& lab) {
  Dialogue dialogue = lab.dialogue;
  const auto ask = [&](Subject subject, const std::string& prompt, const std::string& side, Errors errors) {
    errors[Refusal::not_a_number] = dialogue.not_a_number;
    return Step{.kind = Step::Kind::ask,
                .question = {.subject = subject,
                             .prompt = prompt,
                             .errors = lab.rules.validates_input ? errors : Errors{},
                             .side = side}};
  };
  const Errors of_a_side = {{Refusal::too_small, dialogue.too_small},
                            {Refusal::too_large, dialogue.too_large}};
  const Errors of_a_column = {{Refusal::column_too_low, dialogue.no_such_column},
                              {Refusal::no_such_column, dialogue.no_such_column},
                              {Refusal::column_full, dialogue.column_full}};
  if (!lab.rules.fixed_size) {
    dialogue.setup = {ask(Subject::rows, dialogue.height_prompt, dialogue.height_name, of_a_side),
                      ask(Subject::columns, dialogue.width_prompt, dialogue.width_name, of_a_side)};
  }
  dialogue.setup.insert(dialogue.setup.end(), {{Step::Kind::board}, {Step::Kind::say, dialogue.players}});
  dialogue.turn = {ask(Subject::column, dialogue.move_prompt, "", of_a_column), {Step::Kind::board}};
  dialogue.ending = {{Step::Kind::result}};
  return dialogue;
}

std::string for_player(const std::string& text, int player, const Rules& rules) {
  return fill(text, {.rules = rules, .player = player});
}

std::string for_player(std::string_view text, int player, const Lab& lab) {
  Facts facts = first_facts(lab);
  facts.player = player;
  return fill(text, facts);
}

}  // namespace reference

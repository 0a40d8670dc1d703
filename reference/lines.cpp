// From games to the lines that play them, and back.
#include "reference/session.hpp"

namespace reference {
namespace {

std::string command_line(const std::vector<std::string>& arguments) {
  std::string line;
  for (const std::string& argument : arguments) (line += line.empty() ? "" : " ") += argument;
  return line;
}

std::string usual_command_line(const Lab& lab, Size size) {
  std::vector<std::string> arguments;
  arguments.reserve(lab.dialogue.arguments.values.size());
  for (const Question& value : lab.dialogue.arguments.values)
    arguments.push_back(usual_answer(value, lab.rules, size));
  return command_line(arguments);
}

}  // namespace

Session play(const Lab& lab, const std::vector<std::string>& lines) {
  Session session(lab);
  for (const std::string& line : lines) session.type(line);
  return session;
}

Opening opening_of(const Lab& lab, const std::vector<std::string>& lines) {
  Opening opening{first_facts(lab)};
  const auto takes = [&](const Question& question, const std::string& text) {
    if (check_answer(question, opening.facts, text)) return false;
    take_answer(question, text, opening.facts);
    opening.answers.push_back({&question, opening.lines - 1, text});
    return true;
  };
  if (const std::vector<Question>& values = lab.dialogue.arguments.values; !values.empty()) {
    if (lines.empty()) return opening;
    const std::vector<std::string> given = split_command_line(lines[opening.lines++]);
    if (!std::equal(values.begin(), values.end(), given.begin(), given.end(), takes)) return opening;
  }
  for (const Step& step : lab.dialogue.setup) {
    for (bool is_open = step.kind == Step::Kind::ask && step.when != When::later_games; is_open;) {
      if (opening.lines == lines.size()) return opening;
      is_open = !takes(step.question, lines[opening.lines++]);
    }
  }
  opening.is_whole = true;
  return opening;
}

std::vector<std::string> with_size(const Lab& lab, std::vector<std::string> lines, Size size) {
  const auto resize = [&](const Question& question, std::string& answer) {
    if (question.subject <= Subject::columns) answer = usual_answer(question, lab.rules, size);
  };
  Session game(lab);
  for (std::string& line : lines) {
    const Question* asked = game.question();
    if (game.type(line)) continue;
    if (asked != nullptr) {
      resize(*asked, line);
      continue;
    }
    std::vector<std::string> given = split_command_line(line);
    for (std::size_t i = 0; i < given.size(); ++i) resize(lab.dialogue.arguments.values.at(i), given[i]);
    line = command_line(given);
  }
  return lines;
}

std::string usual_line(const Session& game, Size size) {
  const Question* asked = game.question();
  if (asked == nullptr) return usual_command_line(game.lab(), size);
  Rules rules = game.lab().rules;
  // Earlier answers may have ruled the usual one out.
  if (asked->subject == Subject::connect)
    rules.connect = std::min(rules.connect, range_of(*asked, game.facts()).max);
  if (game.rules().chips[0] == rules.chips[1] && asked->player == 2) rules.chips[1] = rules.chips[0];
  return usual_answer(*asked, rules, size);
}

void set_up(Session& game, Size size) {
  while (game.stage() < Stage::move) {
    if (game.type(usual_line(game, size))) return;
  }
}

std::vector<std::string> lines_for(const Lab& lab, Size size, const std::vector<int>& columns) {
  std::vector<std::string> lines;
  lines.reserve(columns.size() + lab.dialogue.setup.size() + 1);
  if (lab.dialogue.takes_arguments()) lines.push_back(usual_command_line(lab, size));
  for (const Step& step : lab.dialogue.setup) {
    if (step.kind == Step::Kind::ask && step.when != When::later_games)
      lines.push_back(usual_answer(step.question, lab.rules, size));
  }
  for (const int column : columns) lines.push_back(std::to_string(column + lab.rules.first_column));
  return lines;
}

std::vector<std::string> lines_for(const Rules& rules, Size size, const std::vector<int>& columns) {
  return lines_for(Lab{rules, with_steps({rules})}, size, columns);
}

Lab with_answers_of(const Lab& lab, const std::vector<std::string>& lines) {
  Lab own = lab;
  const std::vector<const Question*> asked = lab.dialogue.questions();
  const std::vector<Question*> own_questions = own.dialogue.questions();
  const Opening opening = opening_of(lab, lines);
  for (const Opening::Answer& answer : opening.answers) {
    std::vector<std::string>& answers =
        own_questions.at(std::ranges::find(asked, answer.question) - asked.begin())->answers;
    answers.insert(answers.begin(), answer.text);
  }
  if (opening.is_whole) own.rules = opening.facts.rules;
  return own;
}

std::vector<std::string> split_command_line(std::string_view line) {
  std::vector<std::string> words;
  for (std::size_t at = 0, end = 0; (at = line.find_first_not_of(' ', end)) != std::string_view::npos;) {
    end = std::min(line.find(' ', at), line.size());
    words.emplace_back(line.substr(at, end - at));
  }
  return words;
}

std::vector<std::string> run_lines(const Lab& lab, const std::vector<std::string>& arguments,
                                   std::vector<std::string> typed) {
  if (lab.dialogue.takes_arguments()) typed.insert(typed.begin(), command_line(arguments));
  return typed;
}

std::vector<std::string> Transcript::arguments() const {
  return split_command_line(has_command_line && !inputs.empty() ? inputs[0] : "");
}

}  // namespace reference

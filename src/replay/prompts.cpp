#include "replay/prompts.hpp"

#include "replay/wording.hpp"

namespace fourcheck {

using reference::Subject;

namespace {

struct Prompt {
  Subject subject;
  Wording wording;
  bool ends_its_line;
};

std::vector<Prompt> prompts_of(const reference::Lab& lab) {
  std::vector<Prompt> prompts;
  // Of two that fit as well, the first is taken: a move's.
  std::vector<const reference::Question*> questions = lab.dialogue.questions();
  std::stable_partition(questions.begin(), questions.end(),
                        [](const auto* one) { return one->subject == Subject::column; });
  for (const reference::Question* question : questions) {
    for (const std::string& text : {question->prompt, question->retry.value_or("")}) {
      reference::Facts facts = first_facts(lab);
      for (facts.player = 1; facts.player <= 2; ++facts.player)
        prompts.push_back({question->subject, Wording(fill(text, facts_for(*question, facts)), text),
                           text.ends_with('\n')});
    }
  }
  return prompts;
}

/// `text` is trimmed, and in lower case.
bool is_shell_prompt(std::string_view text) {
  const std::string_view first = text.substr(0, text.find(' '));
  const bool names_a_place =
      text.find_first_of("@:~/") != std::string_view::npos || text.starts_with("bash-");
  const bool is_unix = (names_a_place && text.find('$') == text.size() - 1) ||
                       (contains(text, "@") && (text.ends_with('$') || text.ends_with('%')));
  const bool has_a_command = contains(first, "@") && contains(first, ":") && first.ends_with('$');
  const bool is_windows = contains(text, ":\\") && text.ends_with('>');
  const bool is_python = text == ">>>" || (text.starts_with("in [") && text.ends_with("]:"));
  return is_unix || has_a_command || is_windows || is_python || text == "$";
}

}  // namespace

std::vector<Exchange> cut_at_prompts(const reference::Lab& lab, std::string_view text, bool echoes) {
  const std::vector<Prompt> prompts = prompts_of(lab);
  bool awaits_a_line = false;
  std::vector<Exchange> all(1);
  int number = 0;
  const auto take_prompt = [&](std::string_view& line) {
    std::optional<std::pair<const Prompt*, Wording::Match>> best;
    for (const Prompt& prompt : prompts) {
      const auto match = prompt.wording.starts(line);
      if (match && (!best || match->slips < best->second.slips)) best = {&prompt, *match};
    }
    if (!best) return false;
    (all.back().printed += line.substr(0, best->second.length)) += ' ';
    all.push_back({best->first->subject, number});
    awaits_a_line = echoes && best->first->ends_its_line;
    line = trim(line.substr(best->second.length));
    return true;
  };
  for (std::string_view line : split_lines(text)) {
    ++number;
    line = trim(line);
    bool is_answer = false;
    while (!(is_answer && echoes) && take_prompt(line)) is_answer = true;
    // Some programs put a line end after the prompt, so the answer has a line to itself.
    Exchange& last = all.back();
    is_answer |= all.size() > 1 && last.line == number - 1 && last.answer.empty() &&
                 (awaits_a_line || reference::parse_integer(line));
    if (is_answer) last.answer = line;
    (last.printed += is_answer && echoes ? "" : line) += '\n';
  }
  return all;
}

bool is_noise(std::string_view line) {
  static const Strings k_signs = {"exit",   "exited",    "process", "terminated",        "traceback",
                                  "press",  "exception", "fault",   "keyboardinterrupt", "build",
                                  "script", "finished"};
  const Strings words = identifiers_in(lower(line));
  return tells_of_exit(line) || line.find_first_of("/\\$%\"=@^~") != std::string_view::npos ||
         line.starts_with(">>>") || line.find("Error", 1) != std::string_view::npos ||
         std::find_first_of(words.begin(), words.end(), k_signs.begin(), k_signs.end()) != words.end();
}

bool tells_of_exit(std::string_view line) {
  constexpr std::array k_last_words = {"finished with exit code",
                                       "ended with exit code",
                                       "exited with code",
                                       "process exited",
                                       "process returned",
                                       "[process completed]",
                                       "build success",
                                       "[finished in ",
                                       "jgrasp: operation complete",
                                       "code execution successful",
                                       "disconnected from the target vm"};
  const std::string text = lower(trim(line));
  return is_shell_prompt(text) ||
         std::ranges::any_of(k_last_words, [&](const char* words) { return contains(text, words); });
}

bool tells_of_crash(std::string_view line) {
  if (contains(line, "EOFError") || contains(line, "NoSuchElementException")) return false;
  const std::string_view name = line.substr(0, line.find_first_of(": "));
  return (name.ends_with("Error") && name != "Error") || line.starts_with("Exception in thread") ||
         contains(line, "Segmentation fault");
}

}  // namespace fourcheck

#include "replay/prompts.hpp"

#include "replay/wording.hpp"

namespace fourcheck {

using reference::Stage;

std::vector<Exchange> cut_at_prompts(const reference::Lab& lab, std::string_view text, bool echoes) {
  std::vector<std::pair<Stage, Wording>> prompts;
  for (const int player : {1, 2})
    prompts.emplace_back(Stage::move, for_player(lab.dialogue.move_prompt, player, lab.rules));
  if (!lab.rules.fixed_size) {
    prompts.emplace_back(Stage::height, lab.dialogue.height_prompt);
    prompts.emplace_back(Stage::width, lab.dialogue.width_prompt);
  }
  std::vector<Exchange> all(1);
  int number = 0;
  const auto take_prompt = [&](std::string_view& line) {
    std::optional<std::pair<Stage, Wording::Match>> best;
    for (const auto& [stage, wording] : prompts) {
      const auto match = wording.starts(line);
      if (match && (!best || match->slips < best->second.slips)) best = {stage, *match};
    }
    if (!best) return false;
    (all.back().printed += line.substr(0, best->second.length)) += ' ';
    all.push_back({best->first, number});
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
    is_answer |=
        all.size() > 1 && last.line == number - 1 && last.answer.empty() && reference::parse_integer(line);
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
  return line.find_first_of("/\\$%\"=@^~") != std::string_view::npos || line.starts_with(">>>") ||
         line.find("Error", 1) != std::string_view::npos ||
         std::find_first_of(words.begin(), words.end(), k_signs.begin(), k_signs.end()) != words.end();
}

bool tells_of_exit(std::string_view line) {
  const std::string text = lower(trim(line));
  const auto says = [&](const char* words) { return contains(text, words); };
  const bool is_windows_prompt = says(":\\") && text.ends_with('>');
  const bool is_unix_prompt = says("@") && (text.ends_with('$') || text.ends_with('%'));
  return is_windows_prompt || is_unix_prompt || text == "$" || text == ">>>" ||
         std::ranges::any_of(std::array{"finished with exit code", "exited with code", "process exited",
                                        "process returned", "build successful"},
                             says);
}

bool tells_of_crash(std::string_view line) {
  if (contains(line, "EOFError") || contains(line, "NoSuchElementException")) return false;
  const std::string_view name = line.substr(0, line.find_first_of(": "));
  return (name.ends_with("Error") && name != "Error") || line.starts_with("Exception in thread") ||
         contains(line, "Segmentation fault");
}

}  // namespace fourcheck

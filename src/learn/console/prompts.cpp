#include "learn/console/prompts.hpp"

#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_longest_prompt = 300;
constexpr std::size_t k_shortest_key = 4;

/// A finished line before a read may as well be the result of the read before.
bool is_a_question(std::string_view line) {
  return contains(":?>", line.substr(line.size() - 1)) || !menu_in(line).empty() ||
         mentions(line, {"?", "enter", "type", "choose", "choice", "select", "pick", "input", "please",
                         "what", "how ", "which", "give", "guess"});
}

std::string prompt_line(const Talk& talk, std::size_t lines) {
  const std::string& text = talk.said[lines];
  std::string_view line = last_line_of(text);
  if (line.empty()) return "";
  const bool is_finished = contains(std::string_view(text).substr(trim_end(text).size()), "\n");
  if (is_finished && lines > 0 && !is_a_question(line)) return "";
  return std::string(line.substr(line.size() - std::min(line.size(), k_longest_prompt)));
}

void blank_out(std::string& line, const std::string& answer) {
  const std::string lowered = lower(line);
  const std::string wanted = lower(answer);
  for (auto at = lowered.find(wanted); !wanted.empty() && at != std::string::npos;
       at = lowered.find(wanted, at + 1)) {
    const std::size_t end = at + wanted.size();
    if ((at == 0 || !is_letter(lowered[at - 1])) && (end == line.size() || !is_letter(lowered[end])))
      line.replace(at, wanted.size(), wanted.size(), '\n');
  }
}

}  // namespace

Strings Prompts::fixed_parts(const std::string& line, const Strings& typed) const {
  if (line.empty()) return {};
  std::string masked = line;
  if (!has(outline_.texts, line)) {
    std::string ending;
    for (const std::string& text : outline_.texts) {
      if (text.size() > ending.size() && line.ends_with(text) && split_words(text).size() > 2) ending = text;
    }
    if (!ending.empty()) return {ending};
    for (const std::string& answer : typed) blank_out(masked, answer);
    for (std::size_t i = 0; i < line.size(); ++i) {
      const bool starts_a_number = contains("-.", line.substr(i, 1)) && is_digit(line[i + 1]);
      if (is_digit(line[i]) || starts_a_number) masked[i] = '\n';
    }
  }
  for (auto at = line.find('\x1b'); at != std::string::npos; at = line.find('\x1b', at + 1)) {
    for (std::size_t i = at; i < line.size() && (i == at || !is_letter(line[i - 1])); ++i) masked[i] = '\n';
  }
  if (!is_valid_utf8(masked))
    std::ranges::replace_if(
        masked, [](char c) { return static_cast<unsigned char>(c) > '~'; }, '\n');
  Strings parts;
  for (const std::string& part : split_words(masked, "\n")) {
    if (!trim(part).empty()) parts.emplace_back(trim(part));
  }
  return parts;
}

std::size_t Prompts::identify(const Talk& talk, std::size_t lines) {
  const std::string line = prompt_line(talk, lines);
  auto found = std::ranges::find(all_, line, &Prompt::line);
  if (found != all_.end()) return found - all_.begin();
  Strings fixed = fixed_parts(line, {talk.typed.begin(), talk.typed.begin() + static_cast<long>(lines)});
  found = std::ranges::find(all_, fixed, &Prompt::fixed);
  if (found != all_.end()) return found - all_.begin();
  all_.push_back({line, std::move(fixed)});
  return all_.size() - 1;
}

std::string Prompts::key_of(const Prompt& prompt) const {
  const auto merit = [&](const std::string& part) {
    const bool is_shared = std::ranges::any_of(all_, [&](const Prompt& other) {
      return &other != &prompt && other.domain && contains(lower(other.line), lower(part));
    });
    return std::pair(!is_shared && part.size() >= k_shortest_key, part.size());
  };
  return prompt.fixed.empty() ? "" : std::ranges::max(prompt.fixed, {}, merit);
}

}  // namespace fourcheck::learn

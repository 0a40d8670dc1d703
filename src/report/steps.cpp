#include "report/steps.hpp"

#include "reference/dialogue.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_lines_listed = 40;

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || contains("+,-./:=@_", {&c, 1}); };
  return !word.empty() && std::ranges::all_of(word, is_plain)
             ? word
             : "'" + reference::fill_in(word, "'", "'\\''") + "'";
}

/// A console lab takes any text, so quotes could pass for part of it.
bool needs_a_line_each(const Finding& finding) {
  const auto is_not_a_word = [](const std::string& line) { return line.empty() || contains(line, " "); };
  return finding.is_console && finding.inputs.size() <= k_most_lines_listed &&
         std::ranges::any_of(finding.inputs, is_not_a_word);
}

}  // namespace

std::string command_line_of(const Finding& finding) {
  Strings words;
  for (const std::string& argument : finding.arguments) words.push_back(shell_word(argument));
  return join(words, " ");
}

std::string what_to_type(const Finding& finding) {
  Strings shown;
  for (const std::string& line : finding.lines_to_type())
    shown.push_back(line.empty() ? "(nothing)" : contains(line, " ") ? "'" + line + "'" : line);
  return join(shown, " ");
}

std::vector<Instruction> instructions_for(const Finding& finding) {
  std::vector<Instruction> all;
  if (!finding.calls.empty())
    all.push_back({finding.calls.size() == 1 ? "To see it, make this call:" : "To see it, make these calls:",
                   finding.calls});
  if (!finding.arguments.empty())
    all.push_back({"To see it, run the program with these arguments:", {command_line_of(finding)}});
  if (finding.inputs.empty()) return all;
  const std::string start = all.empty() ? "To see it, type these" : "Then type these";
  if (!needs_a_line_each(finding)) {
    all.push_back({start + ", each on its own line:", {what_to_type(finding)}, false});
    return all;
  }
  Strings lines = finding.inputs;
  std::ranges::replace(lines, std::string(), std::string("(empty line)"));
  all.push_back({start + " lines:", std::move(lines)});
  return all;
}

}  // namespace fourcheck

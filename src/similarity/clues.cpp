#include <set>

#include "similarity/work.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// Players, columns and what was typed vary with the game that shows a line.
std::string without_numbers(std::string_view line) {
  std::string words(trim(line));
  std::erase_if(words, is_digit);
  return words;
}

bool has_a_word(std::string_view line) {
  return std::ranges::any_of(identifiers_in(line), [](const std::string& word) {
    return std::set(word.begin(), word.end()).size() > 2;
  });
}

/// The first line of words that the program printed and the lab does not.
std::optional<Clue> odd_wording(const Finding& finding) {
  std::set<std::string> expected;
  for (const std::string_view line : split_lines(finding.expected)) expected.insert(without_numbers(line));
  for (const std::string_view line : split_lines(finding.actual)) {
    if (has_a_word(line) && !expected.contains(without_numbers(line)))
      return Clue{"prints " + without_numbers(line), "Both print “" + visible_line(trim(line)) + "”"};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Clue> clues_in(const Report& report) {
  std::vector<Clue> clues;
  for (const Finding& finding : report.findings) {
    std::optional<Clue> clue;
    if (finding.kind == FindingKind::wording) {
      clue = odd_wording(finding);
    } else if (!finding.is_about_text() && finding.severity == Severity::error && !finding.steps().empty()) {
      // One heading covers many bugs. The shortest game tells them apart.
      clue = Clue{heading_of(finding) + "\n" + join(finding.steps(), "\n"),
                  std::string("Both have this finding, with the same shortest ") +
                      trial_noun(report.is_console) + ": " + heading_of(finding)};
    }
    if (clue && std::ranges::count(clues, clue->key, &Clue::key) == 0) clues.push_back(std::move(*clue));
  }
  return clues;
}

}  // namespace fourcheck

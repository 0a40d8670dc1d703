#include "replay/wording.hpp"

#include <numeric>

#include "judge/words.hpp"

namespace fourcheck {
namespace {

/// Where the prompt that has reached `at` ends: after its last word and the marks that close it.
std::size_t end_of_prompt(std::string_view line, std::size_t at) {
  while (at < line.size() && is_letter(line[at])) ++at;
  const std::size_t answer = std::min(line.find_first_not_of(" ?:)>!", at), line.size());
  const std::size_t mark = line.substr(0, answer).find_last_not_of(' ');
  return mark == std::string_view::npos ? at : std::max(at, mark + 1);
}

}  // namespace

Wording::Wording(std::string_view text) {
  text = trim(text);
  text_ = trim(text.substr(text.rfind('\n') + 1));
  for (const char c : text_) {
    if (is_word_byte(c)) letters_ += lower(c);
  }
}

std::optional<Wording::Match> Wording::starts(std::string_view line) const {
  if (text_.empty()) return std::nullopt;
  if (line.starts_with(text_)) return Match{text_.size(), 0};
  if (letters_.empty()) return std::nullopt;

  // The edit distance from each start of the text to the letters read so far.
  const int allowed = static_cast<int>(letters_.size() / 5);
  std::vector<int> distances(letters_.size() + 1);
  std::iota(distances.begin(), distances.end(), 0);
  std::optional<Match> best;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!is_word_byte(line[at])) continue;
    int diagonal = distances[0]++;
    int nearest = distances[0];
    for (std::size_t i = 0; i < letters_.size(); ++i) {
      const int replaced = diagonal + (letters_[i] == lower(line[at]) ? 0 : 1);
      diagonal = distances[i + 1];
      distances[i + 1] = std::min({replaced, distances[i] + 1, diagonal + 1});
      nearest = std::min(nearest, distances[i + 1]);
    }
    if (nearest > allowed) break;
    if (distances.back() <= (best ? best->slips - 1 : allowed)) best = Match{at + 1, distances.back()};
  }
  if (best) best->length = end_of_prompt(line, best->length);
  return best;
}

}  // namespace fourcheck

#include "replay/wording.hpp"

#include <numeric>

#include "judge/words.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_value = 30;

/// Where the prompt that has reached `at` ends: after its last word and the marks that close it.
std::size_t end_of_prompt(std::string_view line, std::size_t at) {
  while (at < line.size() && is_letter(line[at])) ++at;
  const std::size_t answer = std::min(line.find_first_not_of(" ?:)>!", at), line.size());
  const std::size_t mark = line.substr(0, answer).find_last_not_of(' ');
  return mark == std::string_view::npos ? at : std::max(at, mark + 1);
}

}  // namespace

Wording::Wording(std::string_view text, std::string_view pattern) {
  pattern = trim(trim(pattern).substr(trim(pattern).rfind('\n') + 1));
  std::size_t from = 0;
  for (auto next = reference::next_placeholder(pattern); next;
       next = reference::next_placeholder(pattern, from)) {
    stretches_.emplace_back(pattern.substr(from, next->begin - from));
    from = next->end;
  }
  stretches_.emplace_back(pattern.substr(from));
  if (!has_own_words(pattern) || stretches_.back().empty()) stretches_.clear();
  text = trim(text);
  text_ = trim(text.substr(text.rfind('\n') + 1));
  for (const char c : text_) {
    if (is_word_byte(c)) letters_ += lower(c);
  }
}

std::optional<Wording::Match> Wording::starts(std::string_view line) const {
  const std::optional<Match> usual = starts_as_usual(line);
  if ((usual && usual->slips == 0) || stretches_.size() < 2 || !line.starts_with(stretches_[0])) return usual;
  std::size_t end = stretches_[0].size();
  for (std::size_t i = 1; i < stretches_.size(); ++i) {
    const std::size_t at = line.find(stretches_[i], end);
    if (at == std::string_view::npos || at > end + k_longest_value) return usual;
    end = at + stretches_[i].size();
  }
  return Match{end, 0};
}

std::optional<Wording::Match> Wording::starts_as_usual(std::string_view line) const {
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

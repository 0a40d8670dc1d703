#include "learn/game/passage.hpp"

#include <fmt/format.h>

#include <set>

#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_longest_varying_line = 500;

/// Where several would do, the one that says most plainly what is meant comes first.
Strings placeholders_by_preference() {
  Strings names = {"name1", "name2", "chip1",       "chip2", "player", "chip",
                   "name",  "word",  "last_column", "rows",  "columns"};
  add_new(names, reference::placeholder_names());
  return names;
}

/// Walks through all samples at once, and goes back when neither a placeholder nor a letter fits them all.
class TextSearch {
 public:
  struct Candidate {
    std::string written;
    Strings values;
  };

  TextSearch(const std::vector<Sample>& samples, std::vector<Candidate> candidates)
      : samples_(samples), candidates_(std::move(candidates)) {}

  std::optional<std::string> from(const std::vector<std::size_t>& offsets) {
    bool is_done = true;
    for (std::size_t i = 0; i < samples_.size(); ++i)
      is_done = is_done && offsets[i] == samples_[i].text.size();
    if (is_done) return "";
    if (!visited_.insert(offsets).second) return std::nullopt;
    for (const Candidate& candidate : candidates_) {
      if (auto text = after(candidate, offsets)) return text;
    }
    const std::string letter = samples_[0].text.substr(offsets[0], 1);
    return letter.empty() ? std::nullopt : after({letter, Strings(samples_.size(), letter)}, offsets);
  }

 private:
  std::optional<std::string> after(const Candidate& candidate, std::vector<std::size_t> offsets) {
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      const std::string& value = candidate.values[i];
      if (samples_[i].text.compare(offsets[i], value.size(), value) != 0) return std::nullopt;
      offsets[i] += value.size();
    }
    const std::optional<std::string> rest = from(offsets);
    return rest ? std::optional(candidate.written + *rest) : std::nullopt;
  }

  const std::vector<Sample>& samples_;
  std::vector<Candidate> candidates_;
  std::set<std::vector<std::size_t>> visited_;
};

/// What differs between the two players' lines: each word, and then the whole stretch.
std::vector<std::array<std::string, 2>> differences_in(const Line& line) {
  std::array<std::string, 2> texts;
  for (const Sample& sample : line.samples) {
    if (texts.at(sample.facts.player - 1).empty()) texts.at(sample.facts.player - 1) = sample.text;
  }
  std::vector<std::array<std::string, 2>> found;
  const Strings one = identifiers_in(texts[0]);
  const Strings other = identifiers_in(texts[1]);
  for (std::size_t i = 0; i < std::min(one.size(), other.size()); ++i) found.push_back({one[i], other[i]});
  std::size_t start = std::ranges::mismatch(texts[0], texts[1]).in1 - texts[0].begin();
  while (start > 0 && is_name_byte(texts[0][start - 1])) --start;
  for (std::string& text : texts) text.erase(0, start);
  while (!texts[0].empty() && !texts[1].empty() && texts[0].back() == texts[1].back()) {
    for (std::string& text : texts) text.pop_back();
  }
  found.push_back(texts);
  std::erase_if(found, [](const auto& pair) { return pair[0] == pair[1] || has(pair, ""); });
  return found;
}

}  // namespace

bool shows_a_board(Lines lines) {
  return std::ranges::any_of(lines, &Line::is_a_board);
}

void Passage::add(std::string_view text, const reference::Facts& facts) {
  Strings parts;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    length = std::min(text.find('\n'), text.size() - 1) + 1;
    parts.emplace_back(text.substr(0, length));
  }
  if (!std::exchange(was_heard, true)) lines.resize(parts.size());
  if (parts.size() != lines.size()) {
    varies_in_length = true;
    return;
  }
  for (std::size_t i = 0; i < parts.size(); ++i) lines[i].samples.push_back({parts[i], facts});
}

std::optional<std::string> Phrasing::explain(const std::vector<Sample>& samples,
                                             bool is_in_a_question) const {
  const std::string& first = samples[0].text;
  if (std::ranges::count(samples, first, &Sample::text) == std::ssize(samples)) return first;
  if (first.size() > k_longest_varying_line) return std::nullopt;
  std::vector<TextSearch::Candidate> candidates;
  for (const std::string& name : placeholders_by_preference()) {
    if (is_in_a_question || (name != "min" && name != "max" && name != "limit"))
      candidates.push_back({"{" + name + "}", {}});
  }
  for (const Sample& sample : samples) {
    reference::Facts facts = sample.facts;
    facts.words = words_;
    for (auto& [written, values] : candidates) values.push_back(fill(written, facts));
    std::erase_if(candidates,
                  [&](const auto& candidate) { return !contains(sample.text, candidate.values.back()); });
  }
  std::erase_if(candidates, [](const TextSearch::Candidate& candidate) {
    return std::ranges::count(candidate.values, candidate.values[0]) == std::ssize(candidate.values);
  });
  return TextSearch(samples, std::move(candidates)).from(std::vector<std::size_t>(samples.size()));
}

void Phrasing::choose_words(Lines lines) {
  std::vector<Line> unexplained;
  for (const Line& line : lines) {
    if (!explain(line.samples)) unexplained.push_back(line);
  }
  long most = 0;
  for (const Line& line : unexplained) {
    for (const auto& words : differences_in(line)) {
      Phrasing trial;
      trial.words_ = words;
      const long explained = std::ranges::count_if(unexplained, [&](const Line& one) {
        return trial.can_say({&one, 1});
      });
      if (explained > most) words_ = words;
      most = std::max(most, explained);
    }
  }
}

bool Phrasing::can_say(Lines lines) const {
  return std::ranges::all_of(lines, [&](const Line& line) { return explain(line.samples).has_value(); });
}

bool Phrasing::agree(const Line& one, const Line& other) const {
  std::vector<Sample> both = one.samples;
  both.insert(both.end(), other.samples.begin(), other.samples.end());
  if (explain(both)) return true;
  // A line that no text explains is still known by its looks.
  return (!explain(one.samples) || !explain(other.samples)) &&
         std::ranges::any_of(one.samples, [&](const Sample& sample) {
           return plain_words(sample.text) == plain_words(other.samples[0].text);
         });
}

std::size_t Phrasing::common_start(Lines one, Lines other) const {
  std::size_t count = 0;
  while (count < std::min(one.size(), other.size()) && agree(one[count], other[count])) ++count;
  return count;
}

std::size_t Phrasing::common_end(Lines one, Lines other) const {
  std::size_t count = 0;
  while (count < std::min(one.size(), other.size()) &&
         agree(one.last(count + 1)[0], other.last(count + 1)[0]))
    ++count;
  return count;
}

std::string Phrasing::text_of(Lines lines, Strings& doubts, bool is_in_a_question) const {
  std::string text;
  for (const Line& line : lines) {
    std::optional<std::string> found = explain(line.samples, is_in_a_question);
    if (!found) {
      std::vector<Sample> explained = {line.samples[0]};
      while (const auto so_far = explain(explained, is_in_a_question)) {
        found = so_far;
        explained.push_back(line.samples.at(explained.size()));
      }
      add_new(doubts, {fmt::format("The line {} also read {}, and no placeholder gives that.",
                                   quote(trim(found.value_or(""))), quote(trim(explained.back().text)))});
    }
    text += found.value_or("");
  }
  return text;
}

}  // namespace fourcheck::learn

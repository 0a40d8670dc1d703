#include "judge/console/idiom.hpp"

namespace fourcheck::console {
namespace {

constexpr double k_least_likeness = 0.66;
constexpr std::size_t k_shortest_misspelt_word = 3;

bool has_negation(const Line& line) {
  return std::ranges::any_of(line.atoms, [](const Atom& atom) { return is_negation(atom.folded); });
}

bool was_typed(const Atom& key, const std::vector<Atom>& typed) {
  return std::ranges::find(typed, key.folded, &Atom::folded) != typed.end();
}

/// What the turns of one situation hold.
struct Counts {
  int turns = 0;
  std::map<int, int> due;
  std::map<std::string, int> said;
  std::map<std::string, std::map<int, int>> both;
};

}  // namespace

void Idiom::find_habits(const std::vector<Sample>& samples) {
  std::map<std::string, std::size_t> runs_with;
  std::map<std::string, std::set<std::string>> texts_of;
  std::size_t runs = 0;
  for (const Sample& sample : samples) {
    if (sample.run->script.is_calls() || sample.turns.size() < sample.run->turns.size()) continue;
    ++runs;
    std::set<std::string> shapes;
    for (const Line& line : lines_in(join(sample.turns, "\n"), repertoire_.words(), own_words_)) {
      shapes.insert(line.shape());
      texts_of[line.shape()].insert(line.text);
    }
    for (const std::string& shape : shapes) ++runs_with[shape];
  }
  for (const auto& [shape, texts] : texts_of) {
    if (runs > 1 && runs_with[shape] == runs && texts.size() == 1) habits_.insert(*texts.begin());
  }
}

void Idiom::learn(const std::vector<Sample>& samples) {
  find_habits(samples);
  std::map<std::string, Counts> by_situation;
  std::set<std::string> outputs;
  for (const auto& [run, turns] : samples) {
    outputs.insert(run->output());
    const std::vector<std::vector<DueLine>> due = repertoire_.due_in(*run);
    for (std::size_t turn = 0; turn < std::min(turns.size(), due.size()); ++turn) {
      std::set<int> groups;
      std::set<std::string> shapes;
      for (const DueLine& line : due[turn]) {
        if (!line.is_stale) groups.insert(repertoire_[line.message].group);
      }
      for (const SaidLine& said : read(turns[turn], turn, turn < run->script.lines.size())) {
        if (!said.is_prompt) shapes.insert(said.line.shape());
      }
      Counts& counts = by_situation[run->situations[turn]];
      ++counts.turns;
      for (const int group : groups) ++counts.due[group];
      for (const std::string& shape : shapes) {
        ++counts.said[shape];
        for (const int group : groups) ++counts.both[shape][group];
      }
    }
  }
  // Where the solution always prints the same, any line at all would come when it is due.
  if (outputs.size() < 2) return;
  for (auto& [situation, counts] : by_situation) {
    for (const auto& [shape, groups] : counts.both) {
      for (const auto& [group, both] : groups) {
        const int undue = counts.said[shape] - both;
        const int others = counts.turns - counts.due[group];
        if (undue < both && (others == 0 || 2 * undue < others)) glossary_[shape][situation].insert(group);
      }
    }
  }
}

std::vector<SaidLine> Idiom::read(std::string_view text, std::size_t turn, bool asks) const {
  std::vector<Line> lines = lines_in(text, repertoire_.words(), own_words_);
  const bool ends_in_prompt = asks && !trim(text.substr(text.rfind('\n') + 1)).empty();
  std::vector<SaidLine> said;
  for (Line& line : lines) {
    const int message = repertoire_.recognise(line);
    const bool is_habit = message < 0 && habits_.contains(line.text);
    if ((message >= 0 && repertoire_[message].role == Message::Role::fixed) || (is_habit && asks)) continue;
    said.push_back({std::move(line), message, turn, ends_in_prompt && &line == &lines.back(), is_habit});
  }
  return said;
}

bool Idiom::has_word(const Line& line, const std::string& word) const {
  return std::ranges::any_of(line.atoms, [&](const Atom& atom) {
    // Another of the solution's words is no misspelling, or "invalid" would be one of "valid".
    const std::size_t slips =
        word.size() < k_shortest_misspelt_word || repertoire_.words().contains(atom.folded)
            ? 0
            : std::max<std::size_t>(word.size() / 4, 1);
    const auto [shorter, longer] = std::minmax({word.size(), atom.folded.size()});
    return atom.folded == word || (is_negation(word) && is_negation(atom.folded)) ||
           (slips > 0 && longer - shorter <= slips && atom.folded[0] == word[0] &&
            edit_distance(word, atom.folded) <= slips);
  });
}

bool Idiom::has_key(const Line& line, const Atom& key, const Message& message) const {
  // A grade of "A" is not the article.
  if (key.text.size() == 1 && is_filler(key.folded))
    return std::ranges::find(line.atoms, key.text, &Atom::text) != line.atoms.end();
  const auto found = std::ranges::find(line.atoms, key.folded, &Atom::folded);
  auto before = std::find_if(std::reverse_iterator(found), line.atoms.rend(),
                             [](const Atom& atom) { return !is_filler(atom.folded); });
  const bool is_denied = found != line.atoms.end() && before != line.atoms.rend() &&
                         before->folded == "not" && !has_negation(message.example);
  return !is_denied && has_word(line, key.folded);
}

std::pair<double, int> Idiom::likeness(const Line& line, const Message& message) const {
  if (message.words.empty() || has_negation(line) != has_negation(message.example)) return {};
  const auto found =
      std::ranges::count_if(message.words, [&](const std::string& word) { return has_word(line, word); });
  const double share = static_cast<double>(found) / static_cast<double>(message.words.size());
  return share < k_least_likeness ? std::pair(0.0, 0) : std::pair(share, static_cast<int>(found));
}

bool Idiom::has_key_of(const Line& line, int rival, int message, const std::vector<Atom>& typed) const {
  return std::ranges::any_of(repertoire_[rival].keys, [&](const Atom& key) {
    return key.text.size() > 2 && !is_filler(key.folded) && !has(repertoire_[message].words, key.folded) &&
           !was_typed(key, typed) &&
           std::ranges::find(line.atoms, key.folded, &Atom::folded) != line.atoms.end() &&
           has_key(line, key, repertoire_[rival]);
  });
}

bool Idiom::says(const SaidLine& said, int index, const std::string& situation,
                 const std::vector<Atom>& typed) const {
  const Message& message = repertoire_[index];
  if (said.message == index) return true;
  const auto is_needed = [&](const Atom& key) { return !was_typed(key, typed); };
  if (std::ranges::any_of(message.keys, is_needed))
    return std::ranges::all_of(
        message.keys, [&](const Atom& key) { return !is_needed(key) || has_key(said.line, key, message); });

  const std::pair<double, int> own = likeness(said.line, message);
  const auto is_likelier = [&](int rival) { return likeness(said.line, repertoire_[rival]) > own; };
  if (std::ranges::any_of(message.rivals, is_likelier)) return false;
  if (own.second > 0) return true;
  const auto meanings = glossary_.find(said.line.shape());
  if (said.is_prompt || meanings == glossary_.end()) return false;
  // The sample may not have got as far as this situation.
  return std::ranges::any_of(meanings->second, [&](const auto& meaning) {
    return (meaning.first == situation || !meanings->second.contains(situation)) &&
           meaning.second.contains(message.group);
  });
}

}  // namespace fourcheck::console

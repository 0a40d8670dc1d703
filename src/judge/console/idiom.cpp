#include "judge/console/idiom.hpp"

#include <bitset>

namespace fourcheck::console {
namespace {

constexpr double k_least_likeness = 0.66;
constexpr std::size_t k_inputs_echoed = 16;
constexpr int k_times_to_be_idle = 6;
constexpr std::size_t k_shortest_misspelt_word = 3;

bool has_negation(const Line& line) {
  return std::ranges::any_of(line.atoms, [](const Atom& atom) { return is_negation(atom.folded); });
}

bool was_typed(const Atom& key, const std::vector<Atom>& typed) {
  return std::ranges::find(typed, key.folded, &Atom::folded) != typed.end();
}

/// As "passed" is of "pass".
bool is_a_form_of(const std::string& word, const std::string& stem) {
  return stem.size() >= k_shortest_misspelt_word && word.starts_with(stem) &&
         has(Strings{"ed", "es", "ing"}, word.substr(stem.size()));
}

/// Whether the line has the word with a "not" before it.
bool denies(const Line& line, const Atom& key) {
  const auto found = std::ranges::find(line.atoms, key.folded, &Atom::folded);
  const auto before = std::find_if(std::reverse_iterator(found), line.atoms.rend(),
                                   [](const Atom& atom) { return !is_filler(atom.folded); });
  return found != line.atoms.end() && before != line.atoms.rend() &&
         (before->folded == "not" || before->folded == "non");
}

/// Whether the line is a bare yes to a message that denies its rival, or a bare no to that rival.
bool answers_otherwise(const Line& line, const Message& message, const Repertoire& repertoire) {
  const auto affirmed = [](Strings words) {
    std::erase_if(words, is_negation);
    return words;
  };
  const auto is_its_opposite = [&](int index) {
    const Message& rival = repertoire[index];
    return has_negation(rival.example) != has_negation(message.example) &&
           affirmed(rival.words) == affirmed(message.words);
  };
  const auto is_an_answer = [](const Atom& atom) {
    return atom.is_value || contains(" yes no true false ", " " + atom.folded + " ");
  };
  return !std::ranges::all_of(line.atoms, &Atom::is_value) && std::ranges::all_of(line.atoms, is_an_answer) &&
         has_negation(line) != has_negation(message.example) &&
         std::ranges::any_of(message.rivals, is_its_opposite);
}

/// What has stood in one place of a program's line.
struct Place {
  std::set<std::string> texts{};
  std::bitset<k_inputs_echoed> echoes = ~0ULL;
  int times = 0;
  bool was_undue = false;
};

}  // namespace

/// In how many turns each group of messages was due, each shape was said, and both.
struct Idiom::Counts {
  int turns = 0;
  std::map<int, int> due;
  std::map<std::string, int> said;
  std::map<std::string, std::map<int, int>> both;

  void add_turn(const std::set<int>& groups, const std::set<std::string>& shapes) {
    ++turns;
    for (const int group : groups) ++due[group];
    for (const std::string& shape : shapes) {
      ++said[shape];
      for (const int group : groups) ++both[shape][group];
    }
  }
};

std::vector<Line> Idiom::own_lines(std::string_view text) const {
  std::vector<Line> lines = lines_in(text, repertoire_.words(), own_words_);
  for (Line& line : lines) {
    const std::string plain = line.is_drawing() ? line.text : repertoire_.with_plain_numbers(line.text);
    if (plain != line.text) line.atoms = read_line(plain, repertoire_.words(), own_words_).atoms;
  }
  return lines;
}

void Idiom::find_idle_values(const std::vector<Sample>& samples) {
  std::map<std::tuple<std::string, std::size_t, std::size_t>, Place> places;
  for (const auto& [run, turns] : samples) {
    const std::vector<std::vector<DueLine>> due = repertoire_.due_in(*run);
    for (std::size_t turn = 0; turn < std::min(turns.size(), due.size()); ++turn) {
      std::vector<const Atom*> wanted;
      for (const DueLine& line : due[turn])
        std::ranges::copy(line.is_stale ? std::vector<const Atom*>{} : line.line.values(),
                          std::back_inserter(wanted));
      const std::vector<Atom> typed = typed_before(run->script, turn);
      for (const SaidLine& said : wanted.empty() ? std::vector<SaidLine>{}
                                                 : read(turns[turn], turn, turn < run->script.lines.size())) {
        for (std::size_t at = 0; at < std::min(said.line.atoms.size(), k_inputs_echoed * 4); ++at) {
          const Atom& atom = said.line.atoms[at];
          if (atom.kind != Atom::Kind::number) continue;
          Place& place = places[{said.shape, said.line.atoms.size(), at}];
          ++place.times;
          place.texts.insert(atom.text);
          place.was_undue |=
              std::ranges::none_of(wanted, [&](const Atom* one) { return is_same_value(*one, atom, {}); });
          for (std::size_t back = 0; back < place.echoes.size(); ++back)
            place.echoes[back] = place.echoes[back] && back < typed.size() &&
                                 is_same_value(atom, typed[typed.size() - 1 - back], {});
        }
      }
    }
  }
  for (const auto& [where, place] : places) {
    if (place.times >= k_times_to_be_idle && place.was_undue &&
        (place.texts.size() == 1 || place.echoes.any()))
      idle_.insert(where);
  }
}

void Idiom::find_habits(const std::vector<Sample>& samples) {
  std::map<std::string, std::size_t> runs_with;
  std::map<std::string, std::set<std::string>> texts_of;
  std::size_t runs = 0;
  for (const Sample& sample : samples) {
    if (sample.run->script.is_calls() || sample.turns.size() < sample.run->turns.size()) continue;
    ++runs;
    std::set<std::string> shapes;
    for (const Line& line : own_lines(join(sample.turns, "\n"))) {
      shapes.insert(line.shape());
      texts_of[line.shape()].insert(line.text);
    }
    for (const std::string& shape : shapes) ++runs_with[shape];
  }
  for (const auto& [shape, texts] : texts_of) {
    if (runs > 1 && runs_with[shape] == runs && texts.size() == 1) habits_.insert(*texts.begin());
  }
}

void Idiom::find_what_it_renames(const Line& line, Counts& counts) {
  const std::string shape = line.shape();
  for (int index = 0; index < std::ssize(repertoire_.messages()); ++index) {
    const Message& message = repertoire_[index];
    const int both = counts.both[shape][message.group];
    if (message.keys.empty() || both < 2 || both != counts.said[shape] || both != counts.due[message.group])
      continue;
    const auto is_in_it = [&](const Atom& key) { return has_key(line, key, message); };
    const auto is_named = [&](int rival) { return has_key_of(line, rival, index, {}); };
    if (!std::ranges::all_of(message.keys, is_in_it) && std::ranges::none_of(message.rivals, is_named))
      renamings_.try_emplace(index, line.text);
  }
}

std::string Idiom::renaming_of(int message) const {
  const auto found = renamings_.find(message);
  return found == renamings_.end() ? "" : found->second;
}

void Idiom::learn(const std::vector<Sample>& samples) {
  find_habits(samples);
  find_idle_values(samples);
  std::map<std::string, Counts> by_situation;
  Counts overall;
  std::map<std::string, Line> examples;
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
        if (said.is_prompt) continue;
        shapes.insert(said.shape);
        if (said.message < 0) examples.try_emplace(said.shape, said.line);
      }
      by_situation[run->situations[turn]].add_turn(groups, shapes);
      overall.add_turn(groups, shapes);
    }
  }
  // Where the solution always prints the same, any line at all would come when it is due.
  if (outputs.size() < 2) return;
  for (const auto& [shape, line] : examples) find_what_it_renames(line, overall);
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
  std::vector<Line> lines = own_lines(text);
  const bool ends_in_prompt = asks && !trim(text.substr(text.rfind('\n') + 1)).empty();
  std::vector<SaidLine> said;
  for (Line& line : lines) {
    const int message = repertoire_.recognise(line);
    const bool is_habit = message < 0 && habits_.contains(line.text);
    if ((message >= 0 && repertoire_[message].role == Message::Role::fixed) || (is_habit && asks)) continue;
    const bool is_prompt = ends_in_prompt && &line == &lines.back();
    std::string shape = line.shape();
    for (std::size_t at = 0; at < std::min(line.atoms.size(), k_inputs_echoed * 4); ++at)
      line.atoms[at].is_idle = idle_.contains({shape, line.atoms.size(), at});
    said.push_back({std::move(line), std::move(shape), message, turn, is_prompt, is_habit});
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
    if (slips > 0 && (is_a_form_of(word, atom.folded) || is_a_form_of(atom.folded, word))) return true;
    const auto [shorter, longer] = std::minmax({word.size(), atom.folded.size()});
    return atom.folded == word || is_name_of(word, atom) || (is_negation(word) && is_negation(atom.folded)) ||
           (slips > 0 && longer - shorter <= slips && atom.folded[0] == word[0] &&
            edit_distance(word, atom.folded) <= slips);
  });
}

bool Idiom::has_key(const Line& line, const Atom& key, const Message& message) const {
  // A grade of "A" is not the article.
  if (key.text.size() == 1 && is_filler(key.folded)) {
    const bool opens_a_sentence = line.atoms.size() > 2 && !line.atoms[1].is_value &&
                                  line.atoms[1].marks.empty() && message.example.atoms[0].text != key.text;
    return std::ranges::find(line.atoms.begin() + (opens_a_sentence ? 1 : 0), line.atoms.end(), key.text,
                             &Atom::text) != line.atoms.end();
  }
  return (!denies(line, key) || has_negation(message.example)) && has_word(line, key.folded);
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
    return !is_negation(key.folded) && !is_filler(key.folded) &&
           !has(repertoire_[message].words, key.folded) && !was_typed(key, typed) &&
           std::ranges::find(line.atoms, key.folded, &Atom::folded) != line.atoms.end() &&
           has_key(line, key, repertoire_[rival]);
  });
}

bool Idiom::says(const SaidLine& said, int index, const std::string& situation,
                 const std::vector<Atom>& typed) const {
  const Message& message = repertoire_[index];
  if (said.message == index) return true;
  const auto is_needed = [&](const Atom& key) { return !was_typed(key, typed); };
  // "Not prime" is "composite" where those are all that there is.
  const auto has_keys = [&](int rival) { return !repertoire_[rival].keys.empty(); };
  if (std::ranges::count_if(message.rivals, has_keys) == 1 && !has_negation(message.example) &&
      denies(said.line, repertoire_[*std::ranges::find_if(message.rivals, has_keys)].keys[0]))
    return true;
  if (std::ranges::any_of(message.keys, is_needed))
    return std::ranges::all_of(
        message.keys, [&](const Atom& key) { return !is_needed(key) || has_key(said.line, key, message); });

  const std::pair<double, int> own = likeness(said.line, message);
  const auto is_likelier = [&](int rival) {
    const bool lacks_values = repertoire_[rival].needs_values() && !contains(said.shape, "#");
    return !lacks_values && likeness(said.line, repertoire_[rival]) > own;
  };
  if (std::ranges::any_of(message.rivals, is_likelier)) return false;
  if (own.second > 0) return true;
  const auto meanings = glossary_.find(said.shape);
  if (said.is_prompt || meanings == glossary_.end() || answers_otherwise(said.line, message, repertoire_))
    return false;
  // The sample may not have got as far as this situation.
  return std::ranges::any_of(meanings->second, [&](const auto& meaning) {
    return (meaning.first == situation || !meanings->second.contains(situation)) &&
           meaning.second.contains(message.group);
  });
}

}  // namespace fourcheck::console

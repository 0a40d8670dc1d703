#include "judge/console/repertoire.hpp"

#include <bitset>

#include "lab/console/domain.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_furthest_echo = 16;
/// Fewer lines than this show no habit.
constexpr std::size_t k_enough_lines = 3;
constexpr int k_most_rounded_places = 6;

}  // namespace

/// One printing of a message.
struct Sighting {
  Line line;
  std::size_t turn = 0;  ///< Among all runs' turns.
};

struct CorpusTurn {
  const Run* run = nullptr;
  std::size_t index = 0;

  const std::string& situation() const { return run->situations[index]; }
  bool is_last() const { return index + 1 == run->turns.size() && !run->goes_on; }
};

namespace {

/// A turn's lines without its prompt.
std::vector<Line> statements_in(const Run& run, std::size_t turn, const Vocabulary& words) {
  std::vector<Line> lines = lines_in(run.turns[turn], words);
  if (!run.prompts[turn].empty() && !lines.empty()) lines.pop_back();
  return lines;
}

/// Without an article before a word, which depends on that word.
std::vector<Atom> frame_of(const Line& line) {
  std::vector<Atom> frame;
  for (const Atom& atom : line.atoms) {
    const bool follows_an_article = !frame.empty() && (frame.back().text == "a" || frame.back().text == "an");
    if (follows_an_article && !atom.is_value) frame.pop_back();
    if (!atom.is_value || frame.empty() || !frame.back().is_value) frame.push_back(atom);
  }
  return frame;
}

/// The one word of `line` that `other` has another for, if they differ in nothing else.
std::optional<Atom> key_against(const Line& line, const Line& other) {
  const std::vector<Atom> own = frame_of(line);
  const std::vector<Atom> others = frame_of(other);
  std::optional<Atom> key;
  for (std::size_t i = 0; own.size() == others.size() && i < own.size(); ++i) {
    if (own[i].is_value != others[i].is_value) return std::nullopt;
    if (own[i].is_value || own[i].folded == others[i].folded) continue;
    if (key) return std::nullopt;
    key = own[i];
  }
  return key;
}

void add_varying_marks(const Line& one, const Line& other, std::string& marks) {
  for (std::size_t i = 0; i <= one.atoms.size(); ++i) {
    const std::string& these = i < one.atoms.size() ? one.atoms[i].marks : one.last_marks;
    const std::string& those = i < other.atoms.size() ? other.atoms[i].marks : other.last_marks;
    for (const char mark : these == those ? "" : these + those) {
      if (std::ranges::count(these, mark) != std::ranges::count(those, mark) && !has(marks, mark))
        marks += mark;
    }
  }
}

}  // namespace

class RepertoireLearner {
 public:
  RepertoireLearner(const AnswerKey& key, Repertoire& learnt) : learnt_(learnt), messages_(learnt.messages_) {
    std::set<Strings> scripts;
    for (const RunSet& set : key.sets) {
      for (const Run& run : set.runs) {
        if (scripts.insert(encode(run.script)).second) read(run);
      }
    }
  }

  void learn() {
    take_words_for_values();
    for (auto& [shape, seen] : by_shape_) {
      learnt_.by_shape_[shape] = static_cast<int>(messages_.size());
      std::ranges::stable_sort(seen, {}, &Sighting::turn);
      messages_.push_back({seen[0].line});
      describe_values(sightings_.emplace_back(std::move(seen)), messages_.back());
    }
    for (std::size_t i = 0; i < messages_.size(); ++i) find_company(i);
    if (outputs_.size() > 1) find_routine();
    for (std::size_t i = 0; i < messages_.size(); ++i) {
      if (messages_[i].example.is_drawing() && is_decoration(i)) messages_[i].role = Message::Role::fixed;
    }
    for (std::size_t i = 0; i < messages_.size(); ++i) {
      if (messages_[i].role != Message::Role::fixed) find_rivals(i);
    }
    for (const auto& [shape, line] : prompts_) {
      if (shape != "# " && learnt_.by_shape_.try_emplace(shape, messages_.size()).second)
        messages_.push_back({.example = line, .role = Message::Role::fixed, .slots = {{}}, .is_list = true});
    }
  }

 private:
  void read(const Run& run) {
    if (!run.script.is_calls()) outputs_.insert(run.output());
    for (std::size_t turn = 0; turn < run.turns.size(); ++turn) {
      for (Line& line : statements_in(run, turn, learnt_.words_)) {
        const auto is_a_code = [](const Atom& atom) {
          return atom.kind == Atom::Kind::text && std::ranges::any_of(atom.text, is_digit);
        };
        learnt_.prints_codes_ = learnt_.prints_codes_ || std::ranges::any_of(line.atoms, is_a_code);
        std::vector<Sighting>& seen = by_shape_[line.shape()];
        seen.push_back({std::move(line), turns_.size()});
      }
      for (Line& line : lines_in(run.prompts[turn], learnt_.words_)) {
        prompts_.try_emplace(line.shape(), line);
        learnt_.is_menu_[line.shape()] |= run.is_ended && turn + 2 == run.turns.size();
      }
      turns_.push_back({&run, turn});
    }
  }

  /// "Your card is a KING" is "Your card is a 7" with another value.
  void take_words_for_values() {
    for (auto entry = by_shape_.begin(); entry != by_shape_.end();) {
      const std::string word = word_for_a_value(entry->second[0].line);
      if (word.empty()) {
        ++entry;
        continue;
      }
      learnt_.word_values_[entry->first] = word;
      for (Sighting& sighting : entry->second) {
        learnt_.recognise(sighting.line);
        by_shape_[sighting.line.shape()].push_back(std::move(sighting));
      }
      entry = by_shape_.erase(entry);
    }
  }

  std::string word_for_a_value(const Line& line) const {
    for (std::size_t i = 0; i < line.atoms.size(); ++i) {
      Line masked = line;
      masked.atoms[i].is_value = true;
      const auto other = by_shape_.find(masked.shape());
      if (line.atoms[i].is_value || other == by_shape_.end() || other->first == "# ") continue;
      const auto is_as_long = [&](const Sighting& seen) {
        return seen.line.atoms.size() == line.atoms.size();
      };
      if (std::ranges::any_of(other->second, is_as_long)) return line.atoms[i].folded;
    }
    return "";
  }

  void describe_values(const std::vector<Sighting>& seen, Message& message) const {
    const std::size_t count = message.example.values().size();
    message.is_list =
        std::ranges::any_of(seen, [&](const Sighting& one) { return one.line.values().size() != count; });
    for (std::size_t position = 0; position < (message.is_list ? 1 : count); ++position)
      message.slots.push_back(describe_slot(seen, position, message.is_list));
    std::map<std::size_t, const Line*> by_length;
    for (const Sighting& one : seen)
      add_varying_marks(one.line, *by_length.try_emplace(one.line.atoms.size(), &one.line).first->second,
                        message.varying_marks);
    for (const Atom& atom : message.example.atoms) {
      if (!atom.is_value && !is_filler(atom.folded) && !has(message.words, atom.folded))
        message.words.push_back(atom.folded);
    }
  }

  Slot describe_slot(const std::vector<Sighting>& seen, std::size_t position, bool is_list) const {
    const Atom& first = *seen[0].line.values()[position];
    const bool is_habit = !is_list && first.kind != Atom::Kind::drawing;
    const bool may_be_text = first.kind == Atom::Kind::number
                                 ? learnt_.words_.contains(first.is_padded ? first.text : first.folded)
                                 : seen.size() >= k_enough_lines;
    Slot slot{.is_text = is_habit && may_be_text};
    std::bitset<k_furthest_echo> echoes(
        first.kind != Atom::Kind::drawing && seen.size() >= k_enough_lines ? ~0ULL : 0);
    int most_places = 0;
    for (const Sighting& one : seen) {
      const std::vector<const Atom*> values =
          is_list ? one.line.values() : std::vector{one.line.values()[position]};
      for (const Atom* value : values) {
        slot.is_text = slot.is_text && value->text == first.text;
        slot.is_decimal = slot.is_decimal || value->is_decimal;
        most_places = std::max(most_places, value->places);
      }
      const std::vector<Atom> typed = echoes.any()
                                          ? typed_before(turns_[one.turn].run->script, turns_[one.turn].index)
                                          : std::vector<Atom>{};
      const auto is_same = [](const Atom* value, const Atom& input) {
        return is_same_value(*value, input, {});
      };
      for (std::size_t back = 0; back < echoes.size(); ++back)
        echoes[back] =
            echoes[back] && back + values.size() <= typed.size() &&
            std::equal(values.rbegin(), values.rend(), typed.rbegin() + static_cast<long>(back), is_same);
    }
    slot.is_echo = echoes.any();
    if (most_places <= k_most_rounded_places) slot.rounded_to = most_places;
    return slot;
  }

  void find_company(std::size_t message) {
    std::map<std::size_t, int> counts;
    for (const Sighting& seen : sightings_[message]) ++counts[seen.turn];
    std::vector<std::size_t>& turns = turns_of_.emplace_back();
    std::set<std::string>& situations = situations_of_.emplace_back();
    std::set<int> different;
    for (const auto& [turn, count] : counts) {
      turns.push_back(turn);
      situations.insert(turns_[turn].situation());
      different.insert(count);
    }
    is_steady_.push_back(different.size() == 1);
    messages_[message].repeats = *different.rbegin() > 1;
    // Where nothing varies, nothing shows that two lines are one message.
    const bool can_tell = outputs_.size() > 1 || turns_[turns[0]].run->script.is_calls();
    messages_[message].group =
        can_tell ? groups_.try_emplace(turns, message).first->second : static_cast<int>(message);
  }

  /// A message is routine if every run prints it on first coming to some prompt, or to its end.
  void find_routine() {
    std::map<std::string, std::vector<std::size_t>> first_turns;
    std::set<std::string> in_this_run;
    for (std::size_t i = 0; i < turns_.size(); ++i) {
      const CorpusTurn& turn = turns_[i];
      if (turn.index == 0) in_this_run.clear();
      const std::string next =
          turn.is_last() ? "\n" : read_line(turn.run->prompts[turn.index], learnt_.words_).shape();
      if (!turn.run->script.is_calls() && in_this_run.insert(next).second) first_turns[next].push_back(i);
    }
    for (const auto& [next, turns] : first_turns) {
      for (std::size_t i = 0; turns.size() > 1 && i < messages_.size(); ++i) {
        if (is_steady_[i] && std::ranges::includes(turns_of_[i], turns)) make_routine(i, next == "\n");
      }
    }
  }

  void make_routine(std::size_t index, bool is_at_the_end) {
    Message& message = messages_[index];
    if (message.example.is_drawing() ||
        (std::ranges::all_of(message.slots, &Slot::is_text) && message.varying_marks.empty())) {
      message.role = Message::Role::fixed;
    } else if (!is_at_the_end && !message.repeats) {
      message.role = Message::Role::status;
      const Run* run = nullptr;
      message.starts_the_same = std::ranges::all_of(sightings_[index], [&](const Sighting& seen) {
        return std::exchange(run, turns_[seen.turn].run) == turns_[seen.turn].run ||
               seen.line.text == message.example.text;
      });
    }
  }

  /// Whether a drawn line only ever comes as a part of messages in words, as an underline does.
  bool is_decoration(std::size_t drawing) const {
    std::set<std::size_t> explained;
    for (std::size_t i = 0; is_steady_[drawing] && i < messages_.size(); ++i) {
      if (messages_[i].has_words() && std::ranges::includes(turns_of_[drawing], turns_of_[i]))
        explained.insert(turns_of_[i].begin(), turns_of_[i].end());
    }
    return explained.size() == turns_of_[drawing].size();
  }

  bool are_rivals(std::size_t one, std::size_t other) const {
    const auto is_shared = [&](const std::string& situation) {
      return situations_of_[other].contains(situation);
    };
    return messages_[other].role == Message::Role::news && messages_[other].has_words() &&
           !std::ranges::includes(turns_of_[one], turns_of_[other]) &&
           !std::ranges::includes(turns_of_[other], turns_of_[one]) &&
           std::ranges::any_of(situations_of_[one], is_shared);
  }

  void find_rivals(std::size_t index) {
    Message& message = messages_[index];
    const bool repeats_values = message.repeats && message.needs_values();
    message.may_drop_echoes =
        std::ranges::any_of(message.slots, [](const Slot& slot) { return !slot.is_text && !slot.is_echo; });
    for (std::size_t i = 0; message.has_words() && i < messages_.size(); ++i) {
      if (!are_rivals(index, i)) continue;
      message.rivals.push_back(static_cast<int>(i));
      const std::optional<Atom> key = key_against(message.example, messages_[i].example);
      if (key && !has(keys_of_[index], key->folded)) {
        keys_of_[index].push_back(key->folded);
        message.keys.push_back(*key);
      }
      message.may_drop_echoes =
          message.may_drop_echoes || std::ranges::any_of(messages_[i].slots, &Slot::is_echo);
    }
    const bool is_drawing = message.example.is_drawing();
    if (is_drawing || repeats_values || (message.is_list && message.needs_values())) {
      for (const std::string& situation : situations_of_[index])
        learnt_.listing_.emplace(situation, is_drawing);
    }
  }

  Repertoire& learnt_;
  std::vector<Message>& messages_;
  std::vector<CorpusTurn> turns_;
  std::set<std::string> outputs_;
  std::map<std::string, std::vector<Sighting>> by_shape_;
  std::map<std::string, Line> prompts_;
  std::map<std::vector<std::size_t>, int> groups_;
  // For each message:
  std::vector<std::vector<Sighting>> sightings_;
  std::vector<std::vector<std::size_t>> turns_of_;
  std::vector<std::set<std::string>> situations_of_;
  std::vector<bool> is_steady_;  ///< Each turn that has it has as many.
  std::map<std::size_t, Strings> keys_of_;
};

std::string Message::outline() const {
  std::string text;
  std::size_t copied = 0;
  std::size_t position = 0;
  for (const Atom* value : example.values()) {
    if (slot(position++).is_text) continue;
    const std::string between = example.text.substr(copied, value->offset - copied);
    if (copied == 0 || std::ranges::any_of(between, is_letter)) text += between + "...";
    copied = value->offset + value->text.size();
  }
  return std::string(trim(text + example.text.substr(copied)));
}

Repertoire::Repertoire(const AnswerKey& key) : words_(key.words) {
  RepertoireLearner(key, *this).learn();
}

int Repertoire::recognise(Line& line) const {
  std::string shape = line.shape();
  for (auto word = word_values_.find(shape); word != word_values_.end(); word = word_values_.find(shape)) {
    const auto is_it = [&](const Atom& atom) { return !atom.is_value && atom.folded == word->second; };
    std::find_if(line.atoms.rbegin(), line.atoms.rend(), is_it)->is_value = true;
    shape = line.shape();
  }
  const auto found = by_shape_.find(shape);
  if (found == by_shape_.end()) return -1;
  const Message& message = messages_[found->second];
  return message.is_list || message.slots.size() == line.values().size() ? found->second : -1;
}

std::vector<std::vector<DueLine>> Repertoire::due_in(const Run& run) const {
  std::vector<std::vector<DueLine>> due(run.turns.size());
  std::map<int, DueLine> standing;
  for (std::size_t turn = 0; turn < run.turns.size(); ++turn) {
    for (const auto& [message, line] : standing) due[turn].push_back({line.line, message, turn, true});
    for (Line& line : statements_in(run, turn, words_)) {
      const int found = recognise(line);
      if (found < 0 || messages_[found].role == Message::Role::fixed) continue;
      const Message& message = messages_[found];
      std::size_t position = 0;
      for (Atom& atom : line.atoms) {
        if (!atom.is_value) continue;
        atom.is_decimal = atom.is_decimal || message.slot(position).is_decimal;
        atom.rounded_to = message.slot(position++).rounded_to;
      }
      const auto before = standing.find(found);
      const bool is_stale =
          before == standing.end() ? message.starts_the_same : before->second.line.text == line.text;
      due[turn].push_back({std::move(line), found, turn, is_stale});
      if (message.role == Message::Role::status) standing.insert_or_assign(found, due[turn].back());
    }
  }
  return due;
}

std::string Repertoire::with_plain_numbers(std::string_view line) const {
  const auto digits_at = [&](std::size_t at) {
    const std::string_view next = line.substr(at, 4);
    return std::ranges::find_if_not(next, is_digit) - next.begin();
  };
  std::string plain;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char before = plain.empty() ? ' ' : plain.back();
    const bool is_exponent = lower(line[at]) == 'e' || lower(before) == 'e';
    if (line[at] == ',' && listing_.empty() && is_digit(before) && digits_at(at + 1) == 3) continue;
    if (!prints_codes_ && line[at] == '0' && !is_digit(before) && before != '.' && before != ',' &&
        digits_at(at) > 1)
      continue;
    if (!prints_codes_ && !is_exponent &&
        (is_digit(before) ? is_letter(line[at]) : is_letter(before) && is_digit(line[at])))
      plain += ' ';
    plain += line[at];
  }
  return plain;
}

bool Repertoire::is_out_of_step(std::string_view due, std::string_view asked) const {
  const auto one = is_menu_.find(read_line(due, words_).shape());
  const auto other = is_menu_.find(read_line(asked, words_).shape());
  return one != is_menu_.end() && other != is_menu_.end() && one->second != other->second;
}

std::vector<Atom> typed_before(const Script& script, std::size_t turn) {
  Strings typed = script.command_line();
  typed.insert(typed.end(), script.lines.begin(),
               script.lines.begin() + static_cast<long>(std::min(turn, script.lines.size())));
  for (std::size_t call = 0; call <= turn && call < script.calls.calls.size(); ++call)
    typed.push_back(as_typed({Value::Kind::list, "", script.calls.calls[call].arguments}));
  return read_line(join(typed, " ")).atoms;
}

bool is_filler(std::string_view word) {
  return contains(" a an the is are was it its s that this of to in for you your please ",
                  " " + std::string(word) + " ");
}

bool is_negation(std::string_view word) {
  return word == "not" || word == "no" || word == "non" || word == "cannot" || word == "never" ||
         word == "false";
}

}  // namespace fourcheck::console

// Lines in the solution's own words are paired and compared closely. What is left of what is due is then
// looked for in the program's other lines: its messages, and its values in order.
#include "judge/console/match.hpp"

#include "judge/console/match_values.hpp"
#include "judge/words.hpp"

namespace fourcheck::console {
namespace {

bool is_complaint(const Line& line) {
  const std::string words = words_in(line.text);
  return sounds_like_an_error(words) || contains(words, " unrecognized ") || contains(words, " unknown ");
}

/// How often the line has the word that best marks the message, beyond the message's own repeats of it.
long times_in(const Line& line, const Message& message) {
  if (message.words.empty()) return 0;
  const std::string& word = message.keys.empty() ? message.words[0] : message.keys[0].folded;
  return std::ranges::count(line.atoms, word, &Atom::folded) /
         std::ranges::count(message.example.atoms, word, &Atom::folded);
}

std::string marks_among(const Line& line, const std::string& wanted) {
  std::string marks;
  for (const Atom& atom : line.atoms) (marks += atom.marks) += ' ';
  marks += line.last_marks;
  std::erase_if(marks, [&](char mark) { return mark != ' ' && !has(wanted, mark); });
  return marks;
}

class Match {
 public:
  Match(const Matcher& matcher, std::vector<DueLine> due, std::vector<SaidLine> said)
      : matcher_(matcher),
        messages_(matcher.repertoire),
        idiom_(matcher.idiom),
        run_(matcher.run),
        due_(std::move(due)),
        said_(std::move(said)) {
    for (const DueLine& line : due_) turns_.insert(line.turn);
    for (const SaidLine& line : said_) turns_.insert(line.turn);
    if (!turns_.empty()) typed_ = typed_before(run_.script, *turns_.rbegin());
  }

  std::optional<Mismatch> run() {
    drop_stale_lines();
    const std::vector<DueLine> all_due = due_;
    std::optional<Mismatch> found = pair_own_words();
    if (!found) found = find_messages(all_due);
    if (!found) found = find_rival_words(all_due);
    return found ? found : find_values();
  }

 private:
  const std::string& situation(std::size_t turn) const {
    return run_.situations[std::min(turn, run_.situations.size() - 1)];
  }
  static Mismatch unwanted(const SaidLine& said) { return {said.turn, said.message, "", said.line.text}; }
  static Mismatch wrong(const DueLine& due, const std::string& said) {
    return {due.turn, due.message, due.line.text, said};
  }

  bool agree(const DueLine& due, const SaidLine& said) const {
    const Message& message = messages_[due.message];
    const std::vector<const Atom*> wanted = due.line.values();
    const std::vector<const Atom*> given = said.line.values();
    for (std::size_t i = 0; wanted.size() == given.size() && i < wanted.size(); ++i) {
      if (!message.slot(i).is_text && !matcher_.agree(*wanted[i], *given[i])) return false;
    }
    return wanted.size() == given.size() &&
           marks_among(due.line, message.varying_marks) == marks_among(said.line, message.varying_marks);
  }

  void drop_stale_lines() {
    std::vector<DueLine> stale;
    std::ranges::copy_if(due_, std::back_inserter(stale), &DueLine::is_stale);
    std::erase_if(due_, [](const DueLine& line) { return line.is_stale; });
    if (stale.empty()) return;
    const std::vector<SaidLine> all_said = said_;
    std::vector<bool> is_met(due_.size());
    std::erase_if(said_, [&](const SaidLine& said) {
      const auto is_it = [&](const DueLine& due) { return due.message == said.message && agree(due, said); };
      for (std::size_t i = 0; i < due_.size(); ++i) {
        if (is_met[i] || !is_it(due_[i])) continue;
        is_met[i] = true;
        return false;
      }
      const auto awaits_it = [&](const DueLine& due) {
        return due.message == said.message && std::ranges::none_of(all_said, [&](const SaidLine& one) {
                 return one.message == due.message && agree(due, one);
               });
      };
      if (std::ranges::any_of(due_, awaits_it) &&
          std::ranges::count(all_said, said.message, &SaidLine::message) == 1)
        return false;
      return std::ranges::any_of(stale, is_it) ||
             (said.message >= 0 && messages_[said.message].role == Message::Role::status &&
              std::ranges::any_of(due_, is_it));
    });
    for (DueLine& line : stale) standing_.insert_or_assign(line.message, std::move(line));
  }

  /// A line that is in the solution's words by chance: a heading whose values follow, or another complaint.
  bool may_stand_for_another(const SaidLine& said,
                             const std::map<int, std::vector<const SaidLine*>>& printed) const {
    const Message& message = messages_[said.message];
    return std::ranges::any_of(due_, [&](const DueLine& due) {
      const Message& other = messages_[due.message];
      const bool is_heading = message.slots.empty() && message.words == other.words && !other.slots.empty();
      const bool is_alike =
          !has(other.rivals, said.message) && is_complaint(said.line) && is_complaint(due.line);
      return !printed.contains(due.message) && (is_heading || is_alike);
    });
  }

  std::optional<Mismatch> surplus(const SaidLine& said,
                                  const std::map<int, std::vector<const SaidLine*>>& printed) const {
    for (const DueLine& due : due_) {
      if (!printed.contains(due.message) && messages_[due.message].has_words())
        return wrong(due, said.line.text);
    }
    const auto standing = standing_.find(said.message);
    return standing == standing_.end() ? unwanted(said) : wrong(standing->second, said.line.text);
  }

  std::optional<Mismatch> pair_own_words() {
    std::map<int, std::vector<const DueLine*>> wanted;
    std::map<int, std::vector<const SaidLine*>> printed;
    for (const DueLine& due : due_) wanted[due.message].push_back(&due);
    for (const SaidLine& said : said_) {
      if (said.message >= 0) printed[said.message].push_back(&said);
    }
    const auto is_paired = [&](int message) {
      if (!printed.contains(message) || wanted[message].size() != printed[message].size()) return false;
      // Bare values may be laid out otherwise.
      const auto count = [](const auto* one) { return one->line.atoms.size(); };
      return messages_[message].has_words() ||
             std::ranges::equal(wanted[message], printed[message], {}, count, count);
    };
    std::map<int, std::size_t> seen;
    std::set<int> paired;
    for (const SaidLine& said : said_) {
      if (said.message < 0) continue;
      const std::vector<const DueLine*>& due = wanted[said.message];
      const std::size_t position = seen[said.message]++;
      if (is_paired(said.message)) {
        paired.insert(said.message);
        if (!agree(*due[position], said)) return wrong(*due[position], said.line.text);
      } else if (position >= due.size() && messages_[said.message].has_words() && !said.is_prompt &&
                 !may_stand_for_another(said, printed)) {
        return surplus(said, printed);
      }
    }
    if (std::optional<Mismatch> found = check_order(paired)) return found;
    for (const int message : paired)
      has_paired_a_list_ =
          has_paired_a_list_ || (messages_[message].is_list && messages_[message].has_words());
    std::erase_if(due_, [&](const DueLine& due) { return paired.contains(due.message); });
    std::erase_if(said_, [&](const SaidLine& said) { return paired.contains(said.message); });
    paired_ = std::move(paired);
    return std::nullopt;
  }

  /// Lines that a turn has one of may come in any order, which is a matter of format.
  std::optional<Mismatch> check_order(const std::set<int>& paired) const {
    const auto is_ordered = [&](const auto& one) {
      return paired.contains(one.message) &&
             (turns_.size() > 1 || messages_[one.message].repeats || !messages_[one.message].has_words());
    };
    auto said = said_.begin();
    for (const DueLine& due : due_) {
      if (!is_ordered(due)) continue;
      said = std::find_if(said, said_.end(), is_ordered);
      if (said->message != due.message) return wrong(due, said->line.text);
      ++said;
    }
    return std::nullopt;
  }

  bool says(const SaidLine& said, int message, std::size_t turn) const {
    return idiom_.says(said, message, situation(turn), typed_);
  }

  /// The line that most likely stands where something is due.
  std::string stand_in_for(const DueLine& due) const {
    const auto says_it = [&](const SaidLine& said) { return says(said, due.message, due.turn); };
    const auto is_statement = [&](const SaidLine& said) {
      return !said.is_prompt && !said.is_habit && said.turn >= due.turn;
    };
    const bool is_one_of_many = std::ranges::count(due_, due.message, &DueLine::message) > 1;
    auto found = is_one_of_many ? said_.end() : std::ranges::find_if(said_, says_it);
    if (found == said_.end() && std::ranges::count_if(said_, is_statement) == 1 && due_.size() == 1)
      found = std::ranges::find_if(said_, is_statement);
    return found == said_.end() ? "" : found->line.text;
  }

  /// Whether the message matters beyond its values.
  bool must_be_said(int index) const {
    const Message& message = messages_[index];
    return message.has_words() && (!message.needs_values() || !message.keys.empty());
  }

  bool is_said_somehow(const DueLine& due, const std::vector<DueLine>& all_due) const {
    const Message& message = messages_[due.message];
    return std::ranges::any_of(all_due, [&](const DueLine& other) {
      // Of lines that always come together, any one will do, and so will their values.
      const bool is_company = message.keys.empty() && messages_[other.message].group == message.group;
      if (is_company && (paired_.contains(other.message) || !must_be_said(other.message))) return true;
      return (is_company || other.message == due.message) &&
             std::ranges::any_of(said_,
                                 [&](const SaidLine& said) { return says(said, other.message, due.turn); });
    });
  }

  std::optional<Mismatch> find_messages(const std::vector<DueLine>& all_due) const {
    auto next = said_.begin();
    std::set<int> repeated;
    std::map<const SaidLine*, std::map<int, long>> used;
    for (const DueLine& due : due_) {
      const Message& message = messages_[due.message];
      const auto says_it = [&](const SaidLine& said) { return says(said, due.message, due.turn); };
      if (!must_be_said(due.message)) {
        const auto says_a_rival = [&](const SaidLine& said) {
          return !said.is_prompt && std::ranges::any_of(message.rivals, [&](int rival) {
            return std::ranges::count(all_due, rival, &DueLine::message) == 0 && says(said, rival, due.turn);
          });
        };
        const auto rival = std::ranges::find_if(said_, says_a_rival);
        if (rival != said_.end() && std::ranges::none_of(said_, says_it)) return wrong(due, rival->line.text);
      } else if (message.repeats ||
                 (turns_.size() > 1 && (!message.keys.empty() || message.group == due.message))) {
        // One line may hold several, as "1, 2, Fizz, 4, Buzz, Fizz" does.
        const auto has_it_again = [&](const SaidLine& said) {
          return used[&said][due.message] < times_in(said.line, message);
        };
        if (next != said_.begin() && message.repeats && says_it(*(next - 1)) && has_it_again(*(next - 1)))
          --next;
        const auto found = std::find_if(next, said_.end(), says_it);
        if (found == said_.end())
          return wrong(due, next == said_.end() || next->is_prompt ? "" : next->line.text);
        ++used[&*found][due.message];
        next = found + 1;
        repeated.insert(due.message);
      } else if (!is_said_somehow(due, all_due)) {
        return wrong(due, stand_in_for(due));
      }
    }
    for (const SaidLine& said : said_) {
      for (const auto& [message, times] : used[&said]) {
        if (messages_[message].repeats && times < times_in(said.line, messages_[message]))
          return unwanted(said);
      }
    }
    for (; next != said_.end(); ++next) {
      const auto is_said_again = [&](int message) {
        return messages_[message].repeats && says(*next, message, next->turn);
      };
      if (!next->is_prompt && std::ranges::any_of(repeated, is_said_again)) return unwanted(*next);
    }
    return std::nullopt;
  }

  /// "Isosceles" beside "scalene".
  std::optional<Mismatch> find_rival_words(const std::vector<DueLine>& all_due) const {
    for (const SaidLine& said : said_) {
      for (const DueLine& due : all_due) {
        if (said.is_prompt || messages_[due.message].keys.empty()) continue;
        int letters = 0;
        for (const int rival : messages_[due.message].rivals) {
          const auto lacks_it = [&](const DueLine& other) {
            return idiom_.has_key_of(said.line, rival, other.message, typed_);
          };
          if (!lacks_it(due) || !std::ranges::all_of(all_due, lacks_it)) continue;
          // One stray letter may be a unit.
          if (messages_[rival].keys[0].text.size() > 2 || ++letters > 1) return unwanted(said);
        }
      }
    }
    return std::nullopt;
  }

  /// The `<` in "3 < 5" is logic in any sentence, unless it was typed.
  std::optional<Mismatch> find_marks() const {
    std::string printed;
    for (const SaidLine& said : said_) printed += said.line.text;
    Strings typed = run_.script.command_line();
    typed.insert(typed.end(), run_.script.lines.begin(), run_.script.lines.end());
    std::size_t at = 0;
    for (const DueLine& due : due_) {
      const Message& message = messages_[due.message];
      // Bare values and lists vary in their layout.
      if (!message.has_words() && message.is_list) continue;
      for (const std::string& marks : split_words(marks_among(due.line, message.varying_marks))) {
        for (const char mark : has(typed, marks) ? "" : marks) {
          at = printed.find(mark, at);
          if (at++ == std::string::npos) return wrong(due, stand_in_for(due));
        }
      }
    }
    return std::nullopt;
  }

  std::optional<Mismatch> find_values() const {
    const auto lists = [&](bool drawings) {
      return !has_paired_a_list_ && std::ranges::any_of(turns_, [&](std::size_t turn) {
        return messages_.lists_in(situation(turn), drawings);
      });
    };
    const std::optional<ValueSearch::Fault> fault =
        ValueSearch{matcher_, due_, said_, typed_, lists(false), lists(true)}.run();
    if (!fault) return find_marks();
    const auto [due, said] = *fault;
    if (due != nullptr) return wrong(*due, said != nullptr ? said->line.text : stand_in_for(*due));
    return due_.size() == 1 && said_.size() == 1 ? wrong(due_[0], said->line.text) : unwanted(*said);
  }

  const Matcher& matcher_;
  const Repertoire& messages_;
  const Idiom& idiom_;
  const Run& run_;
  std::vector<DueLine> due_;
  std::vector<SaidLine> said_;
  std::set<std::size_t> turns_;
  std::vector<Atom> typed_;
  std::map<int, DueLine> standing_;
  std::set<int> paired_;
  bool has_paired_a_list_ = false;
};

}  // namespace

std::optional<Mismatch> Matcher::match(std::vector<DueLine> due, std::vector<SaidLine> said) const {
  return Match(*this, std::move(due), std::move(said)).run();
}

}  // namespace fourcheck::console

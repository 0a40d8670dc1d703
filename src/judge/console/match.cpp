// Lines in the solution's own words are paired and compared closely. What is left of what is due is then
// looked for in the program's other lines: its messages, and its values in order.
#include "judge/console/match.hpp"

#include "judge/words.hpp"

namespace fourcheck::console {
namespace {

/// A program may print so many numbers of its own beside those that are due. More would be guessing.
constexpr int k_most_spare_numbers = 6;
constexpr std::size_t k_most_offers_a_value = 64;
constexpr int k_cannot = 1'000'000;

bool is_complaint(const Line& line) {
  const std::string words = words_in(line.text);
  return sounds_like_an_error(words) || contains(words, " unrecognized ") || contains(words, " unknown ");
}

std::string marks_among(const Line& line, const std::string& wanted) {
  std::string marks;
  for (const Atom& atom : line.atoms) (marks += atom.marks) += ' ';
  marks += line.last_marks;
  std::erase_if(marks, [&](char mark) { return mark != ' ' && !has(wanted, mark); });
  return marks;
}

struct Wanted {
  const Atom* atom;
  const DueLine* line;
  bool is_needed;
};

struct Offered {
  const Atom* atom;
  const SaidLine* line;
  int cost_to_skip;
};

class Match {
 public:
  Match(const Matcher& matcher, std::vector<DueLine> due, std::vector<SaidLine> said)
      : messages_(matcher.repertoire),
        idiom_(matcher.idiom),
        closeness_(matcher.closeness),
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

  bool agree(const Atom& due, const Atom& given) const {
    return is_same_value(due, given, closeness_) || is_unrounded(due, given);
  }

  bool agree(const DueLine& due, const SaidLine& said) const {
    const Message& message = messages_[due.message];
    const std::vector<const Atom*> wanted = due.line.values();
    const std::vector<const Atom*> given = said.line.values();
    for (std::size_t i = 0; wanted.size() == given.size() && i < wanted.size(); ++i) {
      if (!message.slot(i).is_text && !agree(*wanted[i], *given[i])) return false;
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
        const auto found = std::find_if(next, said_.end(), says_it);
        if (found == said_.end())
          return wrong(due, next == said_.end() || next->is_prompt ? "" : next->line.text);
        next = found + 1;
        repeated.insert(due.message);
      } else if (!is_said_somehow(due, all_due)) {
        return wrong(due, stand_in_for(due));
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
        for (const int rival : messages_[due.message].keys.empty() || said.is_prompt
                                   ? std::vector<int>{}
                                   : messages_[due.message].rivals) {
          const auto lacks_it = [&](const DueLine& other) {
            return idiom_.has_key_of(said.line, rival, other.message, typed_);
          };
          if (lacks_it(due) && std::ranges::all_of(all_due, lacks_it)) return unwanted(said);
        }
      }
    }
    return std::nullopt;
  }

  bool is_in_a_list(const SaidLine& said, std::size_t at) const {
    const std::vector<Atom>& atoms = said.line.atoms;
    const auto lists = [&](std::size_t turn) {
      return messages_.lists_in(situation(turn), said.line.is_drawing());
    };
    if (said.is_prompt || said.is_habit || !atoms[at].is_value || has_paired_a_list_ ||
        std::ranges::none_of(turns_, lists))
      return false;
    const bool follows_a_value = at > 0 && atoms[at - 1].is_value;
    if (follows_a_value || said.line.is_drawing() || said.line.shape() == "# ") return true;
    if (is_given(atoms[at])) return false;
    const std::string shape = said.line.shape();
    return (at + 1 < atoms.size() && atoms[at + 1].is_value) ||
           std::ranges::count_if(said_, [&](const SaidLine& other) { return other.line.shape() == shape; }) >
               1;
  }

  /// Whether the program did not have to work it out.
  bool is_given(const Atom& atom) const {
    return atom.kind != Atom::Kind::number || idiom_.spells_out(atom) ||
           std::ranges::any_of(typed_, [&](const Atom& typed) { return is_same_value(typed, atom, {}); });
  }

  std::optional<Mismatch> find_values() const {
    std::vector<Wanted> wanted;
    for (const DueLine& due : due_) {
      std::size_t position = 0;
      for (const Atom* atom : due.line.values())
        wanted.push_back({atom, &due, messages_[due.message].needs(messages_[due.message].slot(position++))});
    }
    const bool needs_any = std::ranges::any_of(wanted, &Wanted::is_needed);
    std::vector<Offered> offered;
    for (const SaidLine& said : said_) {
      for (std::size_t at = 0; at < said.line.atoms.size(); ++at) {
        const Atom& atom = said.line.atoms[at];
        const int cost = is_in_a_list(said, at) ? k_cannot : needs_any && !is_given(atom) ? 1 : 0;
        const auto fits = [&](const Wanted& one) { return agree(*one.atom, atom); };
        if (cost > 0 || std::ranges::any_of(wanted, fits)) offered.push_back({&atom, &said, cost});
        if (offered.size() > wanted.size() * 4 + k_most_offers_a_value) return unwanted(said);
      }
    }
    return align(wanted, offered);
  }

  /// Each row holds the least cost of skipping, for the wanted values so far and each number of offered ones.
  std::optional<Mismatch> align(const std::vector<Wanted>& wanted,
                                const std::vector<Offered>& offered) const {
    const int budget = k_most_spare_numbers + static_cast<int>(wanted.size());
    const auto is_possible = [&](int cost) { return cost <= budget; };
    std::vector<int> row(offered.size() + 1);
    for (std::size_t j = 0; j < offered.size(); ++j)
      row[j + 1] = std::min(row[j] + offered[j].cost_to_skip, k_cannot);
    const auto furthest = [&] {
      return static_cast<std::size_t>(row.rend() - std::find_if(row.rbegin(), row.rend(), is_possible)) - 1;
    };
    for (const Wanted& value : wanted) {
      std::vector<int> next(row.size(), k_cannot);
      for (std::size_t j = 0; j < row.size(); ++j) {
        if (!value.is_needed) next[j] = row[j];
        if (j > 0 && is_possible(row[j - 1]) && agree(*value.atom, *offered[j - 1].atom))
          next[j] = std::min(next[j], row[j - 1]);
        if (j > 0) next[j] = std::min(next[j], next[j - 1] + offered[j - 1].cost_to_skip);
      }
      if (std::ranges::none_of(next, is_possible))
        return wrong(*value.line, furthest() < offered.size() ? offered[furthest()].line->line.text
                                                              : stand_in_for(*value.line));
      row = std::move(next);
    }
    if (is_possible(row.back())) return std::nullopt;
    const SaidLine& spare = *offered[furthest()].line;
    return due_.size() == 1 && said_.size() == 1 ? wrong(due_[0], spare.line.text) : unwanted(spare);
  }

  const Repertoire& messages_;
  const Idiom& idiom_;
  Closeness closeness_;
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

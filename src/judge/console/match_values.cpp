#include "judge/console/match_values.hpp"

namespace fourcheck::console {
namespace {

/// A program may print so many numbers of its own beside those that are due. More would be guessing.
constexpr int k_most_spare_numbers = 6;
constexpr std::size_t k_most_offers_a_value = 64;
constexpr int k_cannot = 1'000'000;
constexpr std::size_t k_letters_of_a_stem = 3;

using Label = std::set<std::string>;

bool starts_a_clause(const Atom& atom) {
  return atom.marks.find_first_of(",;|(.") != std::string::npos || atom.folded == "and" ||
         atom.folded == "with";
}

/// The words that say what a value is: "sum" in "the sum is 5", and "dime" in "2 quarters, 1 dime".
Label label_of(const Line& line, std::size_t at) {
  const std::vector<Atom>& atoms = line.atoms;
  std::size_t begin = at;
  std::size_t end = at + 1;
  while (begin > 0 && !starts_a_clause(atoms[begin]) && !atoms[begin - 1].is_value) --begin;
  while (end < atoms.size() && !starts_a_clause(atoms[end]) && !atoms[end].is_value) ++end;
  const bool is_alone =
      (begin == 0 || starts_a_clause(atoms[begin])) && (end == atoms.size() || starts_a_clause(atoms[end]));
  // Words between two values may belong to either.
  if (!is_alone)
    (atoms[0].is_value || atoms[at].marks.find_first_of(":=") == std::string::npos ? begin : end) = at;
  if (!is_alone && !atoms[0].is_value && begin == at && atoms.back().is_value) return {};
  Label label;
  for (std::size_t i = begin; i < end; ++i) {
    const std::string& word = atoms[i].folded;
    if (!atoms[i].is_value && !is_filler(word) && !starts_a_clause({.folded = word}))
      label.insert(word.substr(0, k_letters_of_a_stem));
  }
  return label;
}

bool is_among_words(const Line& line, std::size_t at) {
  const auto is_word = [&](std::size_t i) { return i < line.atoms.size() && !line.atoms[i].is_value; };
  return (at > 0 && is_word(at - 1)) || is_word(at + 1);
}

bool is_left_of_an_equals_sign(const Line& line, std::size_t at) {
  return std::any_of(line.atoms.begin() + static_cast<long>(at) + 1, line.atoms.end(),
                     [](const Atom& atom) { return atom.marks == "="; });
}

struct Wanted {
  const Atom* atom;
  const DueLine* line;
  bool is_needed;
  bool is_echo;
  Label label;  ///< Empty for one of a list.
};

struct Offered {
  const Atom* atom;
  const SaidLine* line;
  int cost_to_skip;
  Label label;
  bool is_idle;
  bool is_among_words;
};

class Alignment {
 public:
  explicit Alignment(const ValueSearch& search) : search_(search), matcher_(search.matcher) {
    for (const DueLine& due : search.due) {
      const Message& message = matcher_.repertoire[due.message];
      const bool is_one_of_many =
          message.is_list || std::ranges::count(search.due, due.message, &DueLine::message) > 1;
      for (std::size_t at = 0, position = 0; at < due.line.atoms.size(); ++at) {
        if (!due.line.atoms[at].is_value) continue;
        const Slot& slot = message.slot(position++);
        const bool is_the_question = is_left_of_an_equals_sign(due.line, at) && was_typed(due.line.atoms[at]);
        wanted_.push_back({&due.line.atoms[at], &due, message.needs(slot) && !is_the_question, slot.is_echo,
                           is_one_of_many ? Label{} : label_of(due.line, at)});
      }
    }
    budget_ = k_most_spare_numbers + static_cast<int>(wanted_.size());
  }

  std::optional<ValueSearch::Fault> run() {
    const auto needed = std::ranges::count_if(wanted_, &Wanted::is_needed);
    for (const SaidLine& said : search_.said) {
      for (std::size_t at = 0; at < said.line.atoms.size(); ++at) {
        const Atom& atom = said.line.atoms[at];
        const int cost = is_in_a_list(said, at) ? k_cannot : needed > 0 && !is_given(atom) ? 1 : 0;
        const auto has_its_value = [&](const Wanted& one) { return gives(said, atom, one); };
        if (cost > 0 || atom.is_idle || std::ranges::any_of(wanted_, has_its_value))
          offered_.push_back({&atom, &said, cost, atom.is_value ? label_of(said.line, at) : Label{},
                              atom.is_idle, is_among_words(said.line, at)});
        works_something_out_ = works_something_out_ || (atom.is_value && !atom.is_idle);
        if (offered_.size() > wanted_.size() * 4 + k_most_offers_a_value)
          return ValueSearch::Fault{nullptr, &said};
      }
    }
    // A result that never changes, or is always one of the inputs, is still the program's result.
    long results = works_something_out_ ? 0 : needed;
    for (auto offer = offered_.rbegin(); offer != offered_.rend() && results > 0; ++offer)
      results -= std::exchange(offer->is_idle, false) ? 1 : 0;
    const std::optional<ValueSearch::Fault> fault = align();
    return fault && are_all_labelled() ? std::nullopt : fault;
  }

 private:
  bool is_in_a_list(const SaidLine& said, std::size_t at) const {
    const std::vector<Atom>& atoms = said.line.atoms;
    const bool lists = said.line.is_drawing() ? search_.lists_drawings : search_.lists_values;
    if (!lists || said.is_prompt || said.is_habit || !atoms[at].is_value) return false;
    if ((at > 0 && atoms[at - 1].is_value) || said.line.is_drawing() || said.shape == "# ") return true;
    return !is_given(atoms[at]) && ((at + 1 < atoms.size() && atoms[at + 1].is_value) ||
                                    std::ranges::count(search_.said, said.shape, &SaidLine::shape) > 1);
  }

  /// Whether the program did not have to work it out.
  bool is_given(const Atom& atom) const {
    return atom.kind != Atom::Kind::number || matcher_.idiom.spells_out(atom) || was_typed(atom);
  }

  bool was_typed(const Atom& atom) const {
    return std::ranges::any_of(search_.typed,
                               [&](const Atom& typed) { return is_same_value(typed, atom, {}); });
  }

  /// "Player two wins" gives a 2, and "First sum: 7" no 1.
  bool gives(const SaidLine& said, const Atom& atom, const Wanted& value) const {
    return matcher_.agree(*value.atom, atom) || (is_name_of(atom.folded, *value.atom) && !said.is_prompt &&
                                                 !said.is_habit && !contains(said.shape, "#"));
  }

  bool fits(const Wanted& value, const Offered& offer) const {
    if (!gives(*offer.line, *offer.atom, value) || (offer.is_idle && !value.is_echo)) return false;
    const bool may_be_mislabelled =
        !value.label.empty() && !offer.label.empty() && offer.label != value.label;
    const auto owner =
        may_be_mislabelled ? std::ranges::find(wanted_, offer.label, &Wanted::label) : wanted_.end();
    return owner == wanted_.end() || matcher_.agree(*owner->atom, *offer.atom);
  }

  /// Values that each have words of their own may come in any order.
  bool are_all_labelled() const {
    std::vector<bool> is_taken(offered_.size());
    for (const Wanted& value : wanted_) {
      std::size_t at = 0;
      while (at < offered_.size() &&
             (is_taken[at] || !offered_[at].is_among_words || !fits(value, offered_[at])))
        ++at;
      if (value.is_needed && (value.label.empty() || at == offered_.size())) return false;
      if (value.is_needed) is_taken[at] = true;
    }
    int cost = 0;
    for (std::size_t at = 0; at < offered_.size(); ++at) cost += is_taken[at] ? 0 : offered_[at].cost_to_skip;
    return cost <= budget_;
  }

  /// Each row holds the least cost of skipping, for the wanted values so far and each number of offered ones.
  std::optional<ValueSearch::Fault> align() const {
    const auto is_possible = [&](int cost) { return cost <= budget_; };
    std::vector<int> row(offered_.size() + 1);
    for (std::size_t j = 0; j < offered_.size(); ++j)
      row[j + 1] = std::min(row[j] + offered_[j].cost_to_skip, k_cannot);
    const auto stuck_at = [&] {
      const auto at =
          static_cast<std::size_t>(row.rend() - std::find_if(row.rbegin(), row.rend(), is_possible)) - 1;
      return at < offered_.size() ? offered_[at].line : nullptr;
    };
    for (const Wanted& value : wanted_) {
      std::vector<int> next(row.size(), k_cannot);
      for (std::size_t j = 0; j < row.size(); ++j) {
        if (!value.is_needed) next[j] = row[j];
        if (j > 0 && is_possible(row[j - 1]) && fits(value, offered_[j - 1]))
          next[j] = std::min(next[j], row[j - 1]);
        if (j > 0) next[j] = std::min(next[j], next[j - 1] + offered_[j - 1].cost_to_skip);
      }
      if (std::ranges::none_of(next, is_possible)) return ValueSearch::Fault{value.line, stuck_at()};
      row = std::move(next);
    }
    if (is_possible(row.back())) return std::nullopt;
    return ValueSearch::Fault{nullptr, stuck_at()};
  }

  const ValueSearch& search_;
  const Matcher& matcher_;
  std::vector<Wanted> wanted_;
  std::vector<Offered> offered_;
  int budget_ = 0;
  bool works_something_out_ = false;
};

/// Takes out the longest stretch of several values that was typed just so. Returns whether there is one.
bool drop_repeated_input(std::vector<SaidLine>& lines, const std::vector<Atom>& typed) {
  const auto is_same = [](const Atom& one, const Atom& other) { return is_same_value(one, other, {}); };
  std::vector<Atom>* holder = nullptr;
  std::ptrdiff_t from = 0;
  std::ptrdiff_t longest = 1;
  for (SaidLine& said : lines) {
    std::vector<Atom>& atoms = said.line.atoms;
    for (auto end = atoms.begin(); end != atoms.end();) {
      const auto begin = std::ranges::find_if(end, atoms.end(), &Atom::is_value);
      end = std::ranges::find_if_not(begin, atoms.end(), &Atom::is_value);
      if (end - begin > longest &&
          std::search(typed.begin(), typed.end(), begin, end, is_same) != typed.end()) {
        holder = &atoms;
        from = begin - atoms.begin();
        longest = end - begin;
      }
    }
  }
  if (holder != nullptr) holder->erase(holder->begin() + from, holder->begin() + from + longest);
  return holder != nullptr;
}

}  // namespace

std::optional<ValueSearch::Fault> ValueSearch::run() const {
  const std::optional<Fault> fault = Alignment(*this).run();
  if (!fault) return fault;
  // "3 1 2 in order is 1 2 3". What is due must be there besides.
  std::vector<SaidLine> rest = said;
  return drop_repeated_input(rest, typed) &&
                 !Alignment({matcher, due, rest, typed, lists_values, lists_drawings}).run()
             ? std::nullopt
             : fault;
}

}  // namespace fourcheck::console

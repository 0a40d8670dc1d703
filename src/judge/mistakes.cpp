#include "judge/mistakes.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>

#include "judge/theories.hpp"
#include "judge/traits.hpp"
#include "suite/lookalikes.hpp"
#include "suite/shrink.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::size_t k_most_mistakes_of_a_kind = 5;
constexpr std::size_t k_least_games_for_a_shape = 8;

bool is_about_an_ending(FindingKind kind) {
  return kind == FindingKind::missed_win || kind == FindingKind::missed_draw ||
         kind == FindingKind::wrong_winner || kind == FindingKind::last_cell_win;
}

/// A bit for each kind of bad line since the last board.
unsigned bad_lines_in_last_turn(const Lab& lab, const Strings& lines) {
  Session session(lab);
  unsigned found = 0;
  bool is_new_turn = false;
  for (const std::string& line : lines) {
    if (std::exchange(is_new_turn, false)) found = 0;
    const bool is_move = session.stage() == Stage::move;
    if (const std::optional<Refusal> refusal = session.type(line)) {
      found |= 1U << (static_cast<int>(*refusal) + (is_move ? 16 : 0));
    } else {
      is_new_turn = session.stage() == Stage::move;
    }
  }
  return found;
}

std::string place_of(const Judgement& judgement) {
  if (!judgement.fault || judgement.kind == FindingKind::limit)
    return std::to_string(static_cast<int>(judgement.verdict));
  const Fault& fault = *judgement.fault;
  std::string type = lower(fault.message.substr(0, fault.message.find(':')));
  // Endless recursion gives out at any of its lines.
  if (contains(type, "recursion") || contains(type, "overflowerror") || type == "stack overflow") return type;
  return fmt::format("{}:{} {}", fault.file, fault.line, judgement.kind == FindingKind::crash ? type : "");
}

struct Sighting {
  const Failure* failure;
  unsigned features;
};

/// The smallest sets of bad lines that go wrong; a longer sequence that holds one is the same mistake.
std::vector<Theory> smallest_sets(std::vector<unsigned> failed) {
  std::sort(failed.begin(), failed.end(), [](unsigned a, unsigned b) {
    return std::pair(std::popcount(a), a) < std::pair(std::popcount(b), b);
  });
  std::vector<Theory> sets;
  for (const unsigned features : failed) {
    const auto covers = [&](const Theory& set) { return set.covers(features); };
    if (features != 0 && std::none_of(sets.begin(), sets.end(), covers)) sets.push_back({features});
  }
  return sets;
}

class Sorter {
 public:
  Sorter(const Lab& lab, const std::vector<Failure>& failures,
         const std::function<std::vector<Strings>()>& passes,
         const std::function<long long(const Mistake&)>& test)
      : lab_(lab), failures_(failures), passes_(passes), test_(test) {}

  std::vector<Mistake> run() {
    std::map<std::pair<FindingKind, std::string>, std::vector<Sighting>> by_key;
    for (const Failure& failure : failures_) {
      Symptom symptom = symptom_of(lab_, failure.inputs, failure.judgement);
      by_key[{failure.judgement.kind, std::move(symptom.key)}].push_back({&failure, symptom.features});
    }
    for (auto& [key, sightings] : by_key) {
      if (key.first == FindingKind::last_cell_win)
        std::erase_if(sightings, [&](const Sighting& sighting) { return joins_missed_wins(sighting); });
      if (!sightings.empty()) split(key.first, key.second, sightings);
    }
    for (Mistake& mistake : mistakes_) note_shapes(mistake);
    return std::move(mistakes_);
  }

 private:
  const Evidence& evidence() {
    if (!evidence_) evidence_.emplace(lab_, failures_, passes_());
    return *evidence_;
  }

  /// A win that would be missed or played past anywhere leads to a draw on the last cell; that is no second
  /// mistake.
  bool joins_missed_wins(const Sighting& sighting) {
    const bool names_the_winner = sighting.failure->judgement.logic.named_player != 0;
    for (Mistake& mistake : mistakes_) {
      if (mistake.kind != FindingKind::missed_win || !mistake.theory.covers(sighting.features)) continue;
      if (names_the_winner != (mistake.example().judgement.logic.lapse == Lapse::plays_on)) continue;
      if (mistake.theory.support == 0 && !evidence().passes_some(trait::on_the_last_cell)) continue;
      mistake.failures.push_back(sighting.failure);
      return true;
    }
    return false;
  }

  std::vector<Theory> theories_for(FindingKind kind, const std::vector<Sighting>& sightings) {
    std::vector<unsigned> failed;
    for (const Sighting& sighting : sightings) {
      if (!sighting.failure->hidden) failed.push_back(sighting.features);
    }
    if (kind == FindingKind::false_win) return evidence().explain_false_wins(failed);
    if (kind == FindingKind::input_validation) return smallest_sets(failed);
    return is_about_an_ending(kind) && kind != FindingKind::last_cell_win ? evidence().explain_endings(failed)
                                                                          : std::vector<Theory>{};
  }

  /// The one past the last theory is for the failures that none explains.
  static Mistake with_theory(FindingKind kind, const std::string& key, std::vector<Theory> theories,
                             std::size_t i) {
    if (i == theories.size()) return {kind, key, {}, theories};
    const Theory own = theories[i];
    theories.erase(theories.begin() + static_cast<long>(i));
    return {kind, key, own, theories};
  }

  std::vector<Theory> confirmed_theories(FindingKind kind, const std::string& key,
                                         const std::vector<Sighting>& sightings) {
    std::vector<Theory> theories = theories_for(kind, sightings);
    // These only sort the failures, and are never stated.
    if (kind == FindingKind::input_validation) return theories;
    std::vector<Theory> confirmed;
    for (std::size_t i = 0; i < theories.size(); ++i) {
      Mistake mistake = with_theory(kind, key, theories, i);
      for (const auto& [failure, features] : sightings) {
        if (!failure->hidden && mistake.theory.covers(features)) mistake.failures.push_back(failure);
      }
      const long long games = test_(mistake);
      if (mistake.theory.support > 0) mistake.theory.support += games;
      if (games > 0) confirmed.push_back(mistake.theory);
    }
    return confirmed;
  }

  void split(FindingKind kind, const std::string& key, std::vector<Sighting> sightings) {
    const std::vector<Theory> theories = confirmed_theories(kind, key, sightings);
    for (std::size_t i = 0; i <= theories.size(); ++i) {
      Mistake mistake = with_theory(kind, key, theories, i);
      if (kind == FindingKind::false_win && (mistake.theory.features & lookalike::diagonal) != 0)
        mistake.kind = FindingKind::diagonal_win;
      const auto belongs = [&](const Sighting& sighting) {
        return mistake.theory.covers(sighting.features) ||
               (is_about_an_ending(kind) && (sighting.features & trait::wins_twice) != 0);
      };
      const auto others = std::stable_partition(sightings.begin(), sightings.end(), belongs);
      if (others != sightings.begin()) keep(std::move(mistake), {sightings.begin(), others});
      sightings.erase(sightings.begin(), others);
    }
  }

  void keep(Mistake mistake, std::vector<Sighting> sightings) {
    const auto rank = [&](const Sighting& sighting) {
      return std::tuple(sighting.failure->hidden, sighting.failure->is_observed,
                        !mistake.is_shown_by({mistake.key, sighting.features}));
    };
    const auto lines = [](const Sighting& sighting) {
      return lines_until_fault(sighting.failure->inputs, sighting.failure->judgement);
    };
    std::iter_swap(
        sightings.begin(),
        std::min_element(sightings.begin(), sightings.end(), [&](const Sighting& a, const Sighting& b) {
          return rank(a) != rank(b) ? rank(a) < rank(b) : is_simpler(lines(a), lines(b), lab_);
        }));
    if (!mistake.is_shown_by({mistake.key, sightings[0].features})) mistake.rivals.clear();
    const auto is_of_its_kind = [&](const Mistake& other) { return other.kind == mistake.kind; };
    const bool is_one_too_many =
        static_cast<std::size_t>(std::count_if(mistakes_.begin(), mistakes_.end(), is_of_its_kind)) >=
        k_most_mistakes_of_a_kind;
    Mistake& kept = is_one_too_many ? *std::find_if(mistakes_.rbegin(), mistakes_.rend(), is_of_its_kind)
                                    : mistakes_.emplace_back(std::move(mistake));
    for (const Sighting& sighting : sightings) kept.failures.push_back(sighting.failure);
  }

  void note_shapes(Mistake& mistake) const {
    unsigned shapes = 0;
    bool has_usual_length = false;
    for (const Failure* failure : mistake.failures) {
      const Opening opening = opening_of(lab_, failure->inputs);
      shapes |= shape_of(opening.is_whole ? opening.facts.size : Size{});
      has_usual_length |= opening.facts.rules.connect == lab_.rules.connect;
    }
    mistake.spares_usual_length = !has_usual_length;
    const bool spares_square_boards = !lab_.rules.fixed_size && (shapes & trait::on_a_square_board) == 0;
    if (spares_square_boards && mistake.failures.size() >= k_least_games_for_a_shape)
      mistake.only_shape = shapes;
  }

  const Lab& lab_;
  const std::vector<Failure>& failures_;
  const std::function<std::vector<Strings>()>& passes_;
  const std::function<long long(const Mistake&)>& test_;
  std::optional<Evidence> evidence_;
  std::vector<Mistake> mistakes_;
};

}  // namespace

Strings lines_until_fault(const Strings& inputs, const Judgement& judgement) {
  return {inputs.begin(), inputs.begin() + static_cast<long>(std::min(judgement.logic.lines, inputs.size()))};
}

Symptom symptom_of(const Lab& lab, const Strings& inputs, const Judgement& judgement) {
  const Lapse lapse = judgement.logic.lapse;
  Symptom symptom{std::string(name_of(judgement.kind)) + " " + place_of(judgement)};
  if (judgement.follows_the_ending) {
    symptom.key += " after the ending";
  } else if (judgement.kind == FindingKind::input_validation) {
    if (lapse == Lapse::refuses_good_input) return {"refuses good input"};
    symptom.features = bad_lines_in_last_turn(lab, lines_until_fault(inputs, judgement));
  } else if (judgement.kind == FindingKind::false_win || is_about_an_ending(judgement.kind)) {
    const Session game = play(lab, lines_until_fault(inputs, judgement));
    if (game.moves().empty()) return symptom;
    symptom.features = judgement.kind == FindingKind::false_win
                           ? lookalikes_at(game.board(), game.moves().back(), game.rules())
                           : traits_of(game.board(), game.moves().back(), game.rules());
    if (lapse == Lapse::plays_on) symptom.key += " plays on";
  } else if (lapse == Lapse::ignores_exit) {
    symptom.key += " at the end";
  } else if (lapse == Lapse::wrong_size) {
    symptom.key += " of the wrong size";
  }
  return symptom;
}

bool Mistake::is_shown_by(const Symptom& symptom) const {
  return symptom.key == key && theory.covers(symptom.features) &&
         std::none_of(rivals.begin(), rivals.end(),
                      [&](const Theory& rival) { return rival.covers(symptom.features); });
}

std::function<bool(const Board&, Cell)> Mistake::filter(const Rules& rules) const {
  if (is_about_an_ending(kind)) {
    const unsigned needed = kind == FindingKind::missed_draw     ? trait::is_a_draw
                            : kind == FindingKind::last_cell_win ? trait::on_the_last_cell
                                                                 : trait::is_a_win;
    return [this, needed, rules](const Board& board, Cell cell) {
      const unsigned traits = traits_of(board, cell, rules);
      return (traits & needed) != 0 && is_shown_by({key, traits});
    };
  }
  if (theory.needs_all) return {};
  return [this, rules](const Board& board, Cell cell) {
    return lookalikes_at(board, cell, rules, theory.features) != 0 && !board.is_win_state(cell, rules) &&
           is_shown_by({key, lookalikes_at(board, cell, rules)});
  };
}

std::vector<Mistake> find_mistakes(const Lab& lab, const std::vector<Failure>& failures,
                                   const std::function<std::vector<Strings>()>& passes,
                                   const std::function<long long(const Mistake&)>& test) {
  return Sorter(lab, failures, passes, test).run();
}

}  // namespace fourcheck

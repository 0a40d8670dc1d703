// Edits are tried in batches of a fixed size. What one batch shows is used only by later ones, in order, so
// no result depends on which worker was first.
#include "repair/search.hpp"

#include <deque>
#include <numeric>
#include <unordered_set>

namespace fourcheck::mend {
namespace {

constexpr std::size_t k_batch_size = 8;
constexpr std::size_t k_most_probes = 6;
constexpr int k_most_refusals = 4;
/// Each may cost a limit and a new host.
constexpr int k_most_runaways = 8;
/// A game may have been right only by the luck of a second bug, so an edit may lose a few that it does not
/// spoil.
constexpr int k_losses_allowed = 2;
constexpr int k_gains_for_a_loss = 3;
// Added to the cost of a draft's edits: for each edit that it has, and for each such draft that does better.
constexpr int k_cost_of_an_edit = 1;
constexpr int k_cost_of_a_better_rival = 3;
/// Nearly any edit makes some game go wrong later than it did.
constexpr int k_cost_of_mending_no_game = 4;

struct Standing {
  std::optional<Fault> complaint{};  ///< If it does not compile.
  std::vector<Progress> games{};

  bool is_done() const { return !complaint && std::ranges::all_of(games, &Progress::is_done); }
  bool is_alike(const Standing& other) const {
    return !complaint && !other.complaint && games == other.games;
  }
  std::pair<long, long> merit() const {
    if (complaint) return {-1, complaint->line};
    long reached = 0;
    for (const Progress& game : games) reached += game.is_done() ? 0 : game.reached;
    return {std::ranges::count_if(games, &Progress::is_done), reached};
  }
};

/// A draft to go on from.
struct Lead {
  Draft draft;
  Standing standing;
  int cost = 0;
  std::optional<std::deque<Edit>> edits{};  ///< Those still to try; listed when its turn first comes.
};

struct Attempt {
  Draft draft;
  std::optional<Standing> standing{};  ///< Only if it does better.
  std::optional<std::size_t> refuted_by{};
};

/// The shortest failed game of each kind, and then others from all over the screen.
std::vector<std::size_t> probes_for(const Standing& standing, const Screen& screen) {
  std::vector<std::size_t> failed;
  for (std::size_t game = 0; game < standing.games.size(); ++game) {
    if (!standing.games[game].is_done()) failed.push_back(game);
  }
  std::ranges::stable_sort(failed, {}, [&](std::size_t game) { return screen.length_of(game); });
  std::vector<std::size_t> probes;
  std::set<FindingKind> kinds;
  for (const std::size_t game : failed) {
    if (kinds.insert(standing.games[game].fault).second && probes.size() < k_most_probes)
      probes.push_back(game);
  }
  for (std::size_t i = 1; i < k_most_probes && probes.size() < k_most_probes && !failed.empty(); ++i) {
    if (const std::size_t game = failed[failed.size() * i / (k_most_probes + 1)]; !has(probes, game))
      probes.push_back(game);
  }
  return probes;
}

class Searcher {
 public:
  explicit Searcher(const Search& search) : search_(search), screen_(search.screen), left_(search.budget) {}

  std::optional<Draft> run(const Draft& start) {
    leads_.push_back({start, {}});
    play_new_games();
    if (leads_[0].standing.is_done()) return std::nullopt;
    while (left_ > 0 && refusals_ < k_most_refusals) {
      Lead* lead = cheapest_lead();
      if (lead == nullptr) break;
      if (!lead->edits) {
        list_edits(*lead);
      } else if (std::optional<Draft> found = try_batch(*lead)) {
        return found;
      }
    }
    return std::nullopt;
  }

 private:
  void play_the_rest(Workshop& workshop, Standing& standing) const {
    for (int runaways = 0; !standing.complaint && standing.games.size() < screen_.size();) {
      standing.games.push_back(runaways < k_most_runaways ? screen_.play(workshop, standing.games.size())
                                                          : Progress{0, FindingKind::limit});
      runaways += standing.games.back().fault == FindingKind::limit ? 1 : 0;
    }
  }

  void play_new_games() {
    while (order_.size() < screen_.size()) order_.push_back(order_.size());
    search_.platform.for_each(leads_.size(), [&](std::size_t i, int worker) {
      Workshop& workshop = search_.workshops.of(worker);
      leads_[i].standing.complaint = workshop.load(leads_[i].draft.source);
      play_the_rest(workshop, leads_[i].standing);
    });
  }

  Lead* cheapest_lead() {
    Lead* cheapest = nullptr;
    long least = 0;
    for (Lead& lead : leads_) {
      if (lead.edits && lead.edits->empty()) continue;
      const auto does_better = [&](const Lead& other) {
        return other.draft.edits.size() <= lead.draft.edits.size() &&
               other.standing.merit() > lead.standing.merit();
      };
      const long cost = (lead.edits ? lead.edits->front().cost : 0) + lead.cost +
                        k_cost_of_a_better_rival * std::ranges::count_if(leads_, does_better);
      if (cheapest != nullptr && cost >= least) continue;
      cheapest = &lead;
      least = cost;
    }
    return cheapest;
  }

  Obstacle obstacle_of(const Lead& lead, Workshop& workshop) const {
    if (lead.standing.complaint) return {Obstacle::Kind::does_not_compile, *lead.standing.complaint};
    if (screen_.aim() == Aim::text) return {};
    workshop.load(lead.draft.source);
    const Outcome outcome = screen_.outcome_of(workshop, probes_for(lead.standing, screen_).at(0));
    if (outcome.fault && outcome.fault->kind == Fault::Kind::crash)
      return {Obstacle::Kind::crashes, *outcome.fault};
    if (!outcome.reads.empty() || outcome.fault) return {};
    // What should have started it is at the end of the file.
    return {Obstacle::Kind::ends, {.line = std::numeric_limits<int>::max(), .message = ""}};
  }

  void list_edits(Lead& lead) const {
    Workshop& workshop = search_.workshops.of(0);
    const Source& source = lead.draft.source;
    const Obstacle obstacle = obstacle_of(lead, workshop);
    std::vector<Edit> edits =
        candidate_edits(source, lead.standing.complaint ? SyntaxTrees{} : workshop.parse(source), obstacle,
                        screen_.aim(), search_.suspicion, workshop.spelling(), search_.lab);
    edits.resize(std::min<std::size_t>(edits.size(), left_));
    lead.edits.emplace(std::make_move_iterator(edits.begin()), std::make_move_iterator(edits.end()));
  }

  void attempt(Workshop& workshop, const Standing& before, const std::vector<std::size_t>& probes,
               Attempt& attempt) const {
    Standing after{workshop.load(attempt.draft.source)};
    if (before.complaint) {
      play_the_rest(workshop, after);
      const Edit& edit = attempt.draft.edits.back();
      const int edited = line_at(attempt.draft.source.files.at(edit.file), edit.splices.back().begin);
      if (!after.complaint || after.complaint->line > std::max(before.complaint->line, edited) + 1)
        attempt.standing = std::move(after);
      return;
    }
    if (after.complaint) return;
    after.games.resize(screen_.size());
    int gains = 0;
    int losses = 0;
    int runaways = 0;
    const auto survives = [&](std::size_t game) {
      const Progress& now = after.games[game] = screen_.play(workshop, game);
      gains += now.reached > before.games[game].reached ? 1 : 0;
      losses += now.reached < before.games[game].reached ? 1 : 0;
      runaways += now.fault == FindingKind::limit ? 1 : 0;
      const bool is_spoilt = now.reached < before.games[game].reached && now.fault == FindingKind::limit;
      return !is_spoilt && runaways <= k_most_runaways &&
             losses <= k_losses_allowed + gains / k_gains_for_a_loss;
    };
    if (!std::ranges::all_of(probes, survives) || gains == 0) return;
    for (const std::size_t game : order_) {
      if (has(probes, game) || survives(game)) continue;
      attempt.refuted_by = game;
      return;
    }
    if (gains > k_gains_for_a_loss * losses) attempt.standing = std::move(after);
  }

  std::optional<Draft> try_batch(Lead& lead) {
    std::vector<Attempt> attempts;
    for (; attempts.size() < k_batch_size && !lead.edits->empty(); lead.edits->pop_front()) {
      Draft draft = lead.draft.with(lead.edits->front());
      std::string all_text;
      for (const auto& [path, text] : draft.source.files) all_text += text;
      if (tried_.insert(search_.platform.sha256(all_text)).second) attempts.push_back({std::move(draft)});
    }
    left_ -= static_cast<int>(attempts.size());
    const std::vector<std::size_t> probes = probes_for(lead.standing, screen_);
    search_.platform.for_each(attempts.size(), [&](std::size_t i, int worker) {
      attempt(search_.workshops.of(worker), lead.standing, probes, attempts[i]);
    });
    for (Attempt& attempt : attempts) {
      if (attempt.refuted_by) {
        const auto game = std::ranges::find(order_, *attempt.refuted_by);
        std::rotate(order_.begin(), game, game + 1);
      }
      if (!attempt.standing) continue;
      if (attempt.standing->is_done() && refusals_ < k_most_refusals) {
        if (search_.accepts(attempt.draft)) return std::move(attempt.draft);
        ++refusals_;
      }
      keep_as_a_lead(attempt, lead);
    }
    if (order_.size() < screen_.size()) play_new_games();
    std::erase_if(leads_, [](const Lead& other) { return other.standing.is_done(); });
    return std::nullopt;
  }

  void keep_as_a_lead(Attempt& attempt, const Lead& from) {
    const bool mends_a_game = from.standing.complaint || screen_.aim() == Aim::text ||
                              attempt.standing->merit().first > from.standing.merit().first;
    const int cost = from.cost + k_cost_of_an_edit + (mends_a_game ? 0 : k_cost_of_mending_no_game);
    const std::size_t edits = attempt.draft.edits.size();
    const auto is_as_good = [&](const Lead& other) {
      return other.draft.edits.size() <= edits && other.standing.is_alike(*attempt.standing);
    };
    if (edits < k_most_edits && std::ranges::none_of(leads_, is_as_good))
      leads_.push_back({std::move(attempt.draft), std::move(*attempt.standing), cost});
  }

  const Search& search_;
  Screen& screen_;
  int left_;
  int refusals_ = 0;
  std::deque<Lead> leads_;
  std::vector<std::size_t> order_;  ///< Of the games: the one that last refuted an edit is first.
  std::unordered_set<std::string> tried_;
};

}  // namespace

Draft Draft::with(const Edit& edit) const {
  Draft next = *this;
  next.source.files.at(edit.file) = spliced(source.files.at(edit.file), edit.splices);
  next.edits.push_back(edit);
  return next;
}

std::optional<Draft> search_from(const Draft& start, const Search& search) {
  return Searcher(search).run(start);
}

}  // namespace fourcheck::mend

#include "solver/game_values.hpp"

#include <algorithm>
#include <chrono>

namespace fourcheck {
namespace {

// Shares of the whole time for a first look at every position and column, so that no hard one starves the
// easy.
constexpr double k_first_look_share = 0.2;
constexpr double k_columns_first_look_share = 0.05;
/// After that, a position that can be solved may take this much of all the time that is left.
constexpr double k_greedy_share = 0.7;
/// Any other is only looked ahead from, where no position helps another. Its first look is most of its time.
constexpr double k_look_ahead_share = 0.8;

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// A *step* is the position after that many moves.
class GameJudge {
 public:
  GameJudge(Solver& solver, const reference::Rules& rules, reference::Size size,
            const std::vector<int>& moves, ThinkingTime time)
      : solver_(solver),
        moves_(moves),
        board_(size),
        positions_(moves.size() + 1),
        allowances_(moves.size() + 1, time.seconds_a_position),
        end_(seconds_now() + time.seconds_in_all) {
    for (int step = 0; step <= last_step(); ++step) note_endings(step, rules);
    for (int step = last_step(); step >= 0; --step) draw_conclusions(step);
  }

  std::vector<JudgedPosition> judge() && {
    const double even_slice = seconds_left() / (last_step() + 1);
    const auto greedy = [&](int step) {
      return seconds_left() * (can_be_solved(step) ? k_greedy_share : 1.0 / (step + 1));
    };
    sweep(&GameJudge::prove_position, [&](int step) {
      return even_slice * (can_be_solved(step) ? k_first_look_share : k_look_ahead_share);
    });
    sweep(&GameJudge::prove_columns, [&](int) { return k_columns_first_look_share * even_slice; });
    // Twice each, so that a hard one also gets the time that the others turned out not to need.
    for (const auto prove : {&GameJudge::prove_position, &GameJudge::prove_columns}) {
      sweep(prove, greedy);
      sweep(prove, greedy);
    }
    return std::move(positions_);
  }

 private:
  int last_step() const { return static_cast<int>(moves_.size()); }
  double seconds_left() const { return end_ - seconds_now(); }
  bool can_be_solved(int step) const { return board_.size().cells() - step <= Prover::k_most_free_cells; }
  void play(int column) { board_.insert_chip(column, board_.player_to_move()); }

  void go_to(int step) {
    while (board_.chip_count() > step) board_.remove_chip(moves_[board_.chip_count() - 1]);
    while (board_.chip_count() < step) play(moves_[board_.chip_count()]);
  }

  /// Fills in the columns that end the game, so that the solver is only asked about games that go on.
  void note_endings(int step, const reference::Rules& rules) {
    go_to(step);
    JudgedPosition& position = positions_[step];
    position.columns.resize(board_.columns());
    if (step > 0)
      position.outlook = reversed(positions_[step - 1].columns[moves_[step - 1]].value_or(Outlook::unknown));
    if (position.outlook != Outlook::unknown) return;
    const bool is_last_cell = step + 1 == board_.size().cells();
    for (int column = 0; column < board_.columns(); ++column) {
      if (!board_.has_room(column)) continue;
      position.columns[column] = is_last_cell ? Outlook::draw : Outlook::unknown;
      if (wins_at_once(board_, column, rules)) position.columns[column] = Outlook::win;
    }
  }

  /// Backwards, because the proofs of late positions are parts of the earlier ones'.
  template <typename Slice>
  void sweep(void (GameJudge::*prove)(int step, double until), const Slice& slice) {
    for (int step = last_step(); step >= 0; --step) {
      const double seconds = std::min({slice(step), allowances_[step], seconds_left()});
      if (seconds <= 0) continue;
      go_to(step);
      const double start = seconds_now();
      (this->*prove)(step, start + seconds);
      allowances_[step] -= seconds_now() - start;
      draw_conclusions(step);
      if (step < last_step()) draw_conclusions(step + 1);
    }
  }

  /// A win that follows from the position before still needs its column.
  void prove_position(int step, double until) {
    JudgedPosition& position = positions_[step];
    const bool is_over =
        std::ranges::none_of(position.columns, [](auto column) { return column.has_value(); });
    if (is_over || position.best_column()) return;
    record(position, solver_.prove(board_, until - seconds_now()));
  }

  static void record(JudgedPosition& position, const Proof& proof) {
    if (proof.outlook == Outlook::unknown) return;
    position.outlook = proof.outlook;
    if (proof.outlook != Outlook::loss) position.columns[proof.column] = proof.outlook;
  }

  void prove_columns(int step, double until) {
    auto& columns = positions_[step].columns;
    auto open = static_cast<double>(std::ranges::count(columns, Outlook::unknown));
    for (int column = 0; column < board_.columns() && seconds_now() < until; ++column) {
      if (columns[column] != Outlook::unknown) continue;
      play(column);
      const Proof proof = solver_.prove(board_, (until - seconds_now()) / open--);
      columns[column] = reversed(proof.outlook);
      if (step < last_step() && column == moves_[step]) record(positions_[step + 1], proof);
      board_.remove_chip(column);
    }
  }

  /// Carries what is known of one step as far through the game as it follows, in both directions.
  void draw_conclusions(int first) {
    for (std::vector<int> steps = {first}; !steps.empty();) {
      const int step = steps.back();
      steps.pop_back();
      reconcile(positions_[step]);
      if (step > 0 && link(step - 1)) steps.insert(steps.end(), {step - 1, step});
      if (step < last_step() && link(step)) steps.insert(steps.end(), {step, step + 1});
    }
  }

  /// A position is worth as much as its best column.
  static void reconcile(JudgedPosition& position) {
    const Outlook best = std::ranges::max(position.columns).value_or(position.outlook);
    if (best == Outlook::win || std::ranges::count(position.columns, Outlook::unknown) == 0)
      position.outlook = best;
    if (position.outlook == Outlook::loss)
      std::ranges::replace(position.columns, Outlook::unknown, Outlook::loss);
  }

  /// The column that was played is worth the reverse of the next position. Returns whether that was news.
  bool link(int step) {
    std::optional<Outlook>& played = positions_[step].columns[moves_[step]];
    Outlook& next = positions_[step + 1].outlook;
    if ((played == Outlook::unknown) == (next == Outlook::unknown)) return false;
    if (next == Outlook::unknown) next = reversed(played.value_or(next));
    played = reversed(next);
    return true;
  }

  Solver& solver_;
  const std::vector<int>& moves_;
  reference::Board board_;
  std::vector<JudgedPosition> positions_;
  std::vector<double> allowances_;  ///< The seconds that each step may still take.
  double end_;
};

}  // namespace

std::optional<int> JudgedPosition::best_column() const {
  const int width = static_cast<int>(columns.size());
  std::optional<int> best;
  for (int column = 0; column < width && outlook != Outlook::unknown; ++column) {
    if (columns[column] == outlook && (!best || off_centre(column, width) < off_centre(*best, width)))
      best = column;
  }
  return best;
}

std::vector<JudgedPosition> judge_positions(Solver& solver, const reference::Rules& rules,
                                            reference::Size size, const std::vector<int>& moves,
                                            ThinkingTime time) {
  return GameJudge(solver, rules, size, moves, time).judge();
}

}  // namespace fourcheck

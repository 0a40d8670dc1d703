#include "grading/theory_test.hpp"

#include <map>
#include <set>

#include "judge/traits.hpp"
#include "suite/lookalikes.hpp"
#include "util/random.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr int k_variations = 500;
constexpr std::size_t k_most_aimed_games = 32;
constexpr std::size_t k_least_agreeing_games = 3;
constexpr int k_tries_for_a_twin = 30;
constexpr double k_share_for_a_theory = 0.1;

struct AimedGame {
  Size size;
  std::vector<int> columns{};
  unsigned features = 0;  ///< Of its last position.
};

class TheoryTester {
 public:
  TheoryTester(Arena& arena, const Mistake& mistake)
      : arena_(arena),
        lab_(arena.spec().lab),
        mistake_(mistake),
        is_covered_(mistake.filter(lab_.rules)),
        enough_(arena.deadline().part(k_share_for_a_theory)) {}

  long long run() {
    std::vector<AimedGame> agreeing;
    for (const AimedGame& game : most_varied(candidates())) {
      const std::optional<Trial> trial = try_out(game);
      if (!trial) return 0;
      // A theory without support claims only that some such games go wrong.
      if (trial->judgement.is_right_game() && mistake_.theory.support > 0) return 0;
      if (mistake_.is_shown_by(symptom_of(lab_, trial->game.transcript().inputs, trial->judgement)))
        agreeing.push_back(game);
    }
    const bool holds =
        agreeing.size() >= k_least_agreeing_games && (!is_a_false_win() || spares_twins(agreeing));
    return holds ? std::ssize(agreeing) : 0;
  }

 private:
  bool is_a_false_win() const { return !mistake_.theory.needs_all; }

  /// Nothing once time is short, or if the game reached a limit, which each further one might too.
  std::optional<Trial> try_out(const AimedGame& game) {
    if (enough_.has_passed()) return std::nullopt;
    Trial trial = arena_.play_warm(lines_for(lab_, game.size, game.columns), 0);
    return trial.judgement.verdict == Verdict::timeout ? std::nullopt : std::optional(std::move(trial));
  }

  void change_a_move(AimedGame& game, std::size_t moves) {
    int& move = game.columns[random_.below(moves)];
    if (random_.below(2) == 0) return std::swap(move, game.columns[random_.below(moves)]);
    move = random_.below(game.size.columns);
  }

  void vary(AimedGame& game) {
    const Rules& rules = lab_.rules;
    const auto resize = [&](int& side) {
      if (rules.fixed_size) return;
      side = std::max(side + random_.between(-2, 2), std::min(side, rules.connect));
    };
    const int way = random_.below(7);
    if (way == 0) resize(game.size.rows);
    if (way == 1) resize(game.size.columns);
    game.size = rules.nearest_size(game.size);
    if (way == 2) game.columns.insert(game.columns.begin(), random_.below(game.size.columns));
    for (int& column : game.columns)
      column = way == 3 ? game.size.columns - 1 - column : way == 4 ? column + 1 : column;
    if (way > 4) change_a_move(game, game.columns.size());
  }

  /// Plays the moves that fit, then random ones, up to the first position that the theory covers. Its
  /// `features` are 0 if there is none.
  AimedGame until_covered(const AimedGame& plan) {
    AimedGame game{plan.size};
    Board board(plan.size);
    for (std::size_t i = 0; !board.is_board_full(); ++i) {
      const int column = i < plan.columns.size() ? plan.columns[i] : random_.below(board.columns());
      if (column < 0 || column >= board.columns() || !board.has_room(column)) continue;
      const Cell cell{board.insert_chip(column, board.player_to_move()), column};
      game.columns.push_back(column);
      if (is_covered_(board, cell))
        game.features =
            is_a_false_win() ? lookalikes_at(board, cell, lab_.rules) : traits_of(board, cell, lab_.rules);
      if (game.features != 0 || board.is_win_state(cell, lab_.rules)) break;
    }
    return game;
  }

  std::vector<AimedGame> candidates() {
    std::vector<AimedGame> found;
    for (int i = 0; i < k_variations; ++i) {
      const Failure& failure = *random_.pick(mistake_.failures);
      const Session failed = play(lab_, lines_until_fault(failure.inputs, failure.judgement));
      AimedGame game{failed.board().size()};
      game.columns = failed.columns_played();
      if (game.columns.empty() || game.size.cells() > k_largest_board_studied) continue;
      for (int changes = random_.between(1, 4); changes > 0; --changes) vary(game);
      game = until_covered(game);
      if (game.features != 0 && (game.features & trait::wins_twice) == 0) found.push_back(std::move(game));
    }
    return found;
  }

  /// First a game with and a game without each feature, since any of them may be the real cause.
  static std::vector<AimedGame> most_varied(std::vector<AimedGame> games) {
    unsigned seen_with = 0;
    unsigned seen_without = 0;
    std::set<std::tuple<unsigned, int, int>> kinds;
    std::multimap<int, AimedGame> by_rank;
    for (AimedGame& game : games) {
      const bool is_news = (game.features & ~seen_with) != 0 || (~game.features & ~seen_without) != 0;
      const bool is_new_kind = kinds.emplace(game.features, game.size.rows, game.size.columns).second;
      seen_with |= game.features;
      seen_without |= ~game.features;
      by_rank.emplace(is_news ? 0 : is_new_kind ? 1 : 2, std::move(game));
    }
    games.clear();
    for (auto& [rank, game] : by_rank) {
      const auto is_the_same = [&game = game](const AimedGame& other) {
        return other.size == game.size && other.columns == game.columns;
      };
      if (games.size() < k_most_aimed_games && std::none_of(games.begin(), games.end(), is_the_same))
        games.push_back(std::move(game));
    }
    return games;
  }

  /// The game with one earlier move changed, so that no position in it is covered by any theory.
  std::optional<AimedGame> twin_of(const AimedGame& game) {
    unsigned patterns = mistake_.theory.features;
    for (const Theory& rival : mistake_.rivals) patterns |= rival.features;
    for (int i = 0; i < k_tries_for_a_twin && game.columns.size() > 1; ++i) {
      AimedGame twin = game;
      change_a_move(twin, twin.columns.size() - 1);
      Board board(twin.size);
      const auto is_plain = [&](int column) {
        const Cell cell{board.insert_chip(column, board.player_to_move()), column};
        return cell.row >= 0 && !board.is_win_state(cell, lab_.rules) &&
               lookalikes_at(board, cell, lab_.rules, patterns) == 0;
      };
      if (std::all_of(twin.columns.begin(), twin.columns.end(), is_plain)) return twin;
    }
    return std::nullopt;
  }

  /// A pattern is the cause only if the false win goes with it. A few may stay, for another mistake's sake.
  bool spares_twins(const std::vector<AimedGame>& games) {
    std::size_t spared = 0;
    std::size_t fooled = 0;
    for (const AimedGame& game : games) {
      const std::optional<AimedGame> twin = twin_of(game);
      if (!twin) continue;
      const std::optional<Trial> trial = try_out(*twin);
      if (!trial) return false;
      spared += trial->judgement.is_right_game() ? 1 : 0;
      fooled += trial->judgement.logic.lapse == Lapse::false_win ? 1 : 0;
    }
    return spared >= std::max(k_least_agreeing_games, 4 * fooled);
  }

  Arena& arena_;
  const Lab& lab_;
  const Mistake& mistake_;
  std::function<bool(const Board&, Cell)> is_covered_;
  Deadline enough_;
  Random random_{0};
};

}  // namespace

long long test_theory(Arena& arena, const Mistake& mistake) {
  try {
    return TheoryTester(arena, mistake).run();
  } catch (const OutOfTime&) {
    return 0;
  }
}

}  // namespace fourcheck

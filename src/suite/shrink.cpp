// Local edits get close, but can stick: dropping one move swaps the players of all that follow. So the
// shrinker also tries the generator's small games, and lists short positions breadth first.
#include "suite/shrink.hpp"

#include <bit>
#include <set>

#include "util/random.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr int k_deepest_search = 10;
constexpr std::size_t k_most_positions_per_level = 5000;
constexpr int k_runs_per_level = 6;
constexpr int k_runs_on_seeds = 24;
constexpr std::size_t k_most_lines_for_pairs = 24;

/// A game's lines, with where its setup is among them.
struct Layout {
  Layout(const Strings& lines, const Lab& lab)
      : opening(opening_of(lab, lines)), size(opening.facts.size), first_move(opening.lines) {}

  Opening opening;
  Size size;
  std::size_t first_move;
};

class Shrinker {
 public:
  Shrinker(const Lab& lab, Strings game, const ShrinkTarget& target)
      : lab_(with_answers_of(lab, game)),
        rules_(lab_.rules),
        target_(target),
        best_(std::move(game)),
        runs_left_(target.budget) {}

  Strings run(const std::vector<Strings>& seeds) {
    const bool is_about_moves = !has_bad_lines(best_);
    if (is_about_moves) try_seeds(seeds);
    edit();
    if (is_about_moves && search_short_games()) edit();
    while (lower_columns()) {
    }
    return best_;
  }

 private:
  bool has_bad_lines(const Strings& lines) const {
    Session session(lab_);
    return std::ranges::any_of(lines,
                               [&](const std::string& line) { return session.type(line).has_value(); });
  }

  /// Keeps `lines` if they are a legal game, are simpler, and fail the same way.
  bool consider(Strings lines) {
    if (runs_left_ <= 0) return false;
    Session session(lab_);
    bool could_show = !target_.could_show;
    for (const std::string& line : lines) {
      if (session.is_over()) break;
      // Moves that are left over from a game that now ends sooner.
      if (session.stage() == Stage::again && session.refusal_of(line) && parse_integer(line)) break;
      if (!session.can_take(line)) return false;
      session.type(line);
      could_show = could_show ||
                   (!session.moves().empty() && target_.could_show(session.board(), session.moves().back()));
    }
    lines = session.transcript().inputs;
    if (!could_show || lines.empty() || !is_simpler(lines, best_, lab_) || !tried_.insert(lines).second)
      return false;
    --runs_left_;
    std::optional<Strings> failing = target_.run(lines);
    if (failing) best_ = std::move(*failing);
    return failing.has_value();
  }

  void try_seeds(const std::vector<Strings>& seeds) {
    const int stop_at = runs_left_ - std::min(k_runs_on_seeds, runs_left_ / 2);
    for (const Strings& seed : seeds) {
      if (runs_left_ <= stop_at || seed.size() > best_.size() || consider(seed)) return;
    }
  }

  /// Leaves a share of the budget for the search.
  void edit() {
    const int stop_at = runs_left_ / 3;
    while (runs_left_ > stop_at && (drop_stretches() || shrink_board() || drop_pairs(stop_at))) {
    }
  }

  Strings without(std::size_t from, std::size_t count) const {
    Strings lines = best_;
    lines.erase(lines.begin() + static_cast<long>(from), lines.begin() + static_cast<long>(from + count));
    return lines;
  }

  bool drop_stretches() {
    bool improved = false;
    for (std::size_t length = std::bit_floor(best_.size()); length > 0; length /= 2) {
      for (std::size_t end = best_.size(); end >= length; end -= length > 2 ? length : 1) {
        // Without its answers, a game's first moves would be read as answers.
        const Layout layout(best_, lab_);
        const auto drops = [&](const Opening::Answer& answer) {
          return answer.line >= end - length && answer.line < end;
        };
        const bool drops_answers =
            layout.first_move < best_.size() && std::ranges::any_of(layout.opening.answers, drops);
        if (end <= best_.size() && !drops_answers && consider(without(end - length, length))) improved = true;
      }
    }
    return improved;
  }

  bool drop_pairs(int stop_at) {
    if (best_.size() > k_most_lines_for_pairs) return false;
    for (std::size_t first = Layout(best_, lab_).first_move; first < best_.size(); ++first) {
      for (std::size_t second = first + 3; second < best_.size() && runs_left_ > stop_at; second += 2) {
        // Each player loses one move, and the others keep their order.
        Strings lines = best_;
        for (const std::size_t dropped : {first, second}) {
          for (std::size_t i = dropped; i + 2 < lines.size(); i += 2) lines[i] = lines[i + 2];
        }
        lines.resize(lines.size() - 2);
        if (consider(std::move(lines))) return true;
      }
    }
    return false;
  }

  /// The game on a smaller board, where the columns from `from` on move left.
  Strings narrowed(const Layout& layout, int from, Size size) const {
    Strings lines = with_size(lab_, best_, size);
    const int count = layout.size.columns - size.columns;
    Session game = play(lab_, {best_.begin(), best_.begin() + static_cast<long>(layout.first_move)});
    for (std::size_t i = layout.first_move; i < lines.size(); ++i) {
      const bool is_a_move = game.stage() == Stage::move;
      game.type(best_[i]);
      const long long typed = to_integer(lines[i]).value_or(-1);
      const long long column = typed - rules_.first_column;
      if (is_a_move && column >= from && column <= layout.size.columns + 1)
        lines[i] = std::to_string(std::max<long long>(typed - count, rules_.first_column));
    }
    return lines;
  }

  bool shrink_board() {
    const Layout layout(best_, lab_);
    if (rules_.fixed_size || layout.size.cells() == 0) return false;
    const int spare_rows = layout.size.rows - rules_.smallest_size().rows;
    const int spare_columns = layout.size.columns - rules_.smallest_size().columns;
    const int spare_both = std::min(spare_rows, spare_columns);
    for (const auto& [rows, columns] : {std::pair{spare_rows, spare_columns},
                                        {spare_both, spare_both},
                                        {spare_rows, 0},
                                        {0, spare_columns},
                                        {spare_rows / 2, 0},
                                        {0, spare_columns / 2},
                                        {1, 1},
                                        {1, 0},
                                        {0, 1}}) {
      if (rows > spare_rows || columns > spare_columns) continue;
      for (int from = layout.size.columns; from > 0; from = columns == 1 && from <= 8 ? from - 1
                                                            : from > 1                ? 1
                                                                                      : 0) {
        if (consider(narrowed(layout, from, {layout.size.rows - rows, layout.size.columns - columns})))
          return true;
      }
    }
    return false;
  }

  /// Only for a tidier game, so it takes few steps.
  bool lower_columns() {
    const std::size_t first_move = Layout(best_, lab_).first_move;
    if (best_.size() > first_move + 4) return false;
    for (std::size_t i = first_move; i < best_.size(); ++i) {
      Strings lines = best_;
      lines[i] = std::to_string(rules_.first_column);
      if (consider(std::move(lines))) return true;
    }
    return false;
  }

  bool search_short_games() {
    const Size found_on = Layout(best_, lab_).size;
    const Size least = rules_.smallest_size();
    std::vector<Size> sizes = {least, {least.rows, least.columns + 1}, {least.rows + 1, least.columns}};
    std::erase_if(sizes, [&](Size size) {
      return rules_.fixed_size || size.cells() > found_on.cells() || size == found_on;
    });
    sizes.push_back(found_on);
    bool improved = false;
    for (const Size size : sizes) improved = (size.cells() > 0 && search(size)) || improved;
    return improved;
  }

  /// Goes through the positions of one size, fewest moves first. Each is reached by its lowest columns.
  bool search(Size size) {
    std::vector<std::vector<int>> level = {{}};
    Board board(size);
    const auto moves_in_best = static_cast<int>(best_.size() - Layout(best_, lab_).first_move);
    for (int depth = 1; depth <= std::min(moves_in_best, k_deepest_search) && runs_left_ > 0; ++depth) {
      const int stop_at = runs_left_ - (target_.could_show ? 4 : 1) * k_runs_per_level;
      std::vector<std::vector<int>> next;
      std::set<std::uint64_t> seen;
      for (std::vector<int>& moves : level) {
        board.initialize_board();
        std::uint64_t position = 0;
        const auto drop = [&](int column) {
          const int player = board.player_to_move();
          return Random((board.insert_chip(column, player) * size.columns + column) * 2 + player).next();
        };
        for (const int column : moves) position ^= drop(column);
        for (int column = 0; column < size.columns; ++column) {
          if (!board.has_room(column)) continue;
          const Cell cell{board.height(column), column};
          const std::uint64_t reached = position ^ drop(column);
          moves.push_back(column);
          const bool is_worth_a_run =
              runs_left_ > stop_at && (!target_.could_show || target_.could_show(board, cell));
          if (is_worth_a_run && consider(lines_for(lab_, size, moves))) return true;
          if (next.size() < k_most_positions_per_level && !board.is_win_state(cell, rules_) &&
              seen.insert(reached).second)
            next.push_back(moves);
          moves.pop_back();
          board.remove_chip(column);
        }
      }
      level = std::move(next);
    }
    return false;
  }

  const Lab lab_;  ///< With the failed game's answers as its usual ones.
  const Rules& rules_;
  const ShrinkTarget& target_;
  Strings best_;
  std::set<Strings> tried_;
  int runs_left_;
};

}  // namespace

bool is_simpler(const Strings& game, const Strings& other, const Lab& lab) {
  if (game.size() != other.size()) return game.size() < other.size();
  const Size size = Layout(game, lab).size;
  const Size other_size = Layout(other, lab).size;
  if (size != other_size)
    return std::pair(size.cells(), size.rows) < std::pair(other_size.cells(), other_size.rows);
  return std::lexicographical_compare(
      game.begin(), game.end(), other.begin(), other.end(), [](const std::string& a, const std::string& b) {
        // An empty line or a lone sign is short, but hard to show.
        const auto is_obscure = [](const std::string& line) { return identifiers_in(line).empty(); };
        return a != b && std::tuple(is_obscure(a), a.size(), a) < std::tuple(is_obscure(b), b.size(), b);
      });
}

Strings shrink(const Lab& lab, Strings game, const ShrinkTarget& target, const std::vector<Strings>& seeds) {
  return Shrinker(lab, std::move(game), target).run(seeds);
}

}  // namespace fourcheck

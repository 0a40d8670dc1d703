// Each kind of bad input at each prompt, alone and in sequences. A game goes on for two moves after
// its bad lines, which shows whether the turn was kept, and then stops. Boards are square and nobody wins, so
// that only the checks of input can fail these games.
#include <fmt/format.h>

#include "suite/aim.hpp"
#include "suite/lookalikes.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr int k_mixed_games = 48;
constexpr const char* k_huge = "123456789012345678901234567890";

Strings not_numbers() {
  return {"abc", "4.5", "four", "x", "2x", "-", "1,2", ""};
}

Strings numbers(std::initializer_list<int> values) {
  Strings lines;
  for (const int value : values) lines.push_back(std::to_string(value));
  return lines;
}

Strings too_small(const Rules& rules) {
  return numbers({rules.min_side - 1, 0, -1, -rules.min_side, -100});
}

Strings too_large(const Rules& rules) {
  if (rules.max_side == k_longest_side) return {};
  Strings lines = numbers({rules.max_side + 1, rules.max_side + 75, 1000});
  lines.emplace_back(k_huge);
  return lines;
}

Strings left_of_board(const Rules& rules, Size size) {
  return numbers({rules.first_column - 1, rules.first_column - 2, -size.columns, -100});
}

Strings right_of_board(const Rules& rules, Size size) {
  Strings lines = numbers({rules.first_column + size.columns, rules.first_column + size.columns + 1, 1000});
  lines.emplace_back(k_huge);
  return lines;
}

class Typist {
 public:
  explicit Typist(const Rules& rules) : lab_{rules, {}} {}

  /// A game of `before` and two more moves, with `bad` typed after its first `position` lines.
  Strings game(Size size, std::vector<int> before, std::size_t position, const Strings& bad) const {
    const int first_free = !before.empty() && before.back() == 0 ? 1 : 0;
    before.insert(before.end(), {first_free, first_free});
    Strings lines = lines_for(lab_.rules, size, before);
    lines.insert(lines.begin() + static_cast<long>(position), bad.begin(), bad.end());
    // Small boards and short runs may end the game early.
    return play(lab_, lines).transcript().inputs;
  }

  std::size_t size_lines() const { return lab_.rules.fixed_size ? 0 : 2; }

  Strings mixed_game(Size size, Random& random) const {
    const Rules& rules = lab_.rules;
    Session session(lab_);
    while (session.stage() != Stage::over && session.moves().size() < 2 + size.rows * 1U) {
      const bool wants_side = session.stage() != Stage::move;
      std::vector<Strings> kinds = {not_numbers(), wants_side ? too_small(rules) : left_of_board(rules, size),
                                    wants_side ? too_large(rules) : right_of_board(rules, size)};
      std::erase(kinds, Strings{});
      const int bad_lines = wants_side ? random.below(4) : random.below(6) - 3;
      for (int i = 0; i < bad_lines; ++i) {
        const std::string line = random.pick(random.pick(kinds));
        if (!line.empty() && line != k_huge) session.type(line);
      }
      const int column = random.below(4) > 0 ? 0 : random.below(size.columns);
      if (!wants_side && may_look_won(session.board(), column)) break;
      session.type(std::to_string(!wants_side                        ? column + rules.first_column
                                  : session.stage() == Stage::height ? size.rows
                                                                     : size.columns));
    }
    return session.transcript().inputs;
  }

 private:
  bool may_look_won(Board board, int column) const {
    const Cell cell{board.insert_chip(column, board.player_to_move()), column};
    return cell.row >= 0 && (board.is_win_state(cell, lab_.rules) ||
                             lookalikes_at(board, cell, lab_.rules, lookalike::avoided) != 0);
  }

  Lab lab_;
};

void aim_at_sides(Aimer& aimer, const Typist& typist, Size size) {
  const std::vector<std::pair<const char*, Strings>> kinds = {{"is not a number", not_numbers()},
                                                              {"is too small", too_small(aimer.rules)},
                                                              {"is too large", too_large(aimer.rules)}};
  std::vector<Strings> pairs;
  for (const auto& [what, lines] : kinds) {
    std::vector<Strings> games;
    for (const std::size_t prompt : {0, 1}) {
      for (const std::string& line : lines) games.push_back(typist.game(size, {}, prompt, {line}));
      for (const auto& [next, others] : kinds) {
        if (!lines.empty() && !others.empty())
          pairs.push_back(typist.game(size, {}, prompt, {lines[0], others[0]}));
      }
    }
    aimer.add_games(fmt::format("a side that {}", what), group::k_validation, std::move(games));
  }
  aimer.add_games("two bad sides in a row", group::k_validation, std::move(pairs));
}

/// A check that takes the height for the width is a mistake about sizes, and shows only on these boards.
void aim_at_oblong_edges(Aimer& aimer, const Typist& typist) {
  std::vector<Strings> games;
  const int first = aimer.rules.first_column;
  for (const Size size : aimer.sizes({{4, 5}, {5, 4}, {4, 6}, {6, 4}, {5, 6}, {6, 5}})) {
    if (size.rows == size.columns) continue;
    const std::vector<int> filling(size.rows, 0);
    games.push_back(typist.game(size, filling, typist.size_lines() + filling.size(), numbers({first})));
    for (const std::size_t moves_before : {0, 1, 2})
      games.push_back(
          typist.game(size, {1, 2}, typist.size_lines() + moves_before, numbers({first + size.columns})));
  }
  aimer.add_games("the edges of tall and wide boards hold", group::k_sizes, std::move(games));
}

}  // namespace

void aim_at_bad_input(Aimer& aimer) {
  const Rules& rules = aimer.rules;
  const Typist typist(rules);
  const Sizes sizes = aimer.sizes({{4, 4}, {5, 5}, {6, 6}});
  if (!rules.fixed_size) aim_at_sides(aimer, typist, sizes[0]);

  const auto add_columns = [&](const char* name, auto lines_for_size) {
    std::vector<Strings> games;
    for (const Size size : sizes) {
      for (const std::string& line : lines_for_size(size)) {
        games.push_back(typist.game(size, {}, typist.size_lines(), {line}));
        games.push_back(typist.game(size, {size.columns - 1}, typist.size_lines() + 1, {line}));
      }
    }
    aimer.add_games(name, group::k_validation, std::move(games));
  };
  add_columns("a column that is not a number", [](Size) { return not_numbers(); });
  add_columns("a column left of the board", [&](Size size) { return left_of_board(rules, size); });
  add_columns("a column right of the board", [&](Size size) { return right_of_board(rules, size); });

  std::vector<Strings> full_columns;
  std::vector<Strings> pairs;
  for (const Size size : sizes) {
    for (int column = 0; column < size.columns; ++column) {
      const std::vector<int> filling(size.rows, column);
      const std::size_t position = typist.size_lines() + filling.size();
      const Strings kinds = {std::to_string(column + rules.first_column), "abc",
                             left_of_board(rules, size)[0], right_of_board(rules, size)[0]};
      full_columns.push_back(typist.game(size, filling, position, {kinds[0]}));
      for (std::size_t i = 0; column == 0 && i < kinds.size() * kinds.size(); ++i) {
        pairs.push_back(
            typist.game(size, filling, position, {kinds[i / kinds.size()], kinds[i % kinds.size()]}));
      }
    }
  }
  aimer.add_games("a full column", group::k_validation, std::move(full_columns));
  aimer.add_games("two bad columns in a row", group::k_validation, std::move(pairs));

  const char* name = "mixed bad input at every prompt";
  Random random = aimer.random_for(name);
  std::vector<Strings> mixed(k_mixed_games);
  for (Strings& game : mixed) game = typist.mixed_game(random.pick(sizes), random);
  aimer.add_games(name, group::k_validation, std::move(mixed));
  if (!rules.fixed_size) aim_at_oblong_edges(aimer, typist);
  for (GameSet& set : aimer.sets) set.aims_at_bad_input = true;
}

}  // namespace fourcheck

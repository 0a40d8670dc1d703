// Each kind of bad input at each prompt, alone and in sequences. A game goes on for two moves after
// its bad lines, which shows whether the turn was kept, and then stops. Boards are square and nobody wins, so
// that only the checks of input can fail these games.
#include <fmt/format.h>

#include <array>
#include <utility>

#include "suite/aim.hpp"
#include "suite/bad_lines.hpp"
#include "suite/lookalikes.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr int k_mixed_games = 48;

/// A game of `before` and two more moves, with `bad` typed after its first `position` lines. It is empty
/// unless the lab has an error for each of those.
Strings game_with(const Lab& lab, Size size, std::vector<int> before, std::size_t position,
                  const Strings& bad) {
  const int first_free = !before.empty() && before.back() == 0 ? 1 : 0;
  before.insert(before.end(), {first_free, first_free});
  const Strings good = lines_for(lab, size, before);
  Session game(lab);
  // Small boards and short runs may end the game early.
  for (std::size_t i = 0; i < good.size() && game.stage() <= Stage::move; ++i) {
    for (const std::string& line : i == position ? bad : Strings{}) {
      if (!game.can_take(line) || !game.type(line)) return {};
    }
    game.type(good[i]);
  }
  return game.transcript().inputs;
}

/// The same, with `bad` after some moves.
Strings after_moves(const Lab& lab, Size size, const std::vector<int>& before, std::size_t moves,
                    const Strings& bad) {
  return game_with(lab, size, before, lines_for(lab, size, {}).size() + moves, bad);
}

bool may_look_won(const Session& game, int column) {
  Board board = game.board();
  const Cell cell{board.insert_chip(column, board.player_to_move()), column};
  return cell.row >= 0 && (board.is_win_state(cell, game.rules()) ||
                           lookalikes_at(board, cell, game.rules(), lookalike::avoided) != 0);
}

Strings mixed_game(const Lab& lab, Size size, Random& random) {
  Session game(lab);
  if (game.stage() == Stage::arguments) game.type(usual_line(game, size));
  while (game.stage() <= Stage::move && game.moves().size() < 2 + size.rows * 1U) {
    const bool is_setup = game.stage() != Stage::move;
    std::vector<Strings> kinds;
    kinds.reserve(k_kinds_of_bad_line.size());
    for (const Refusal refusal : k_kinds_of_bad_line) kinds.push_back(bad_lines(game, refusal));
    std::erase(kinds, Strings{});
    const int count = is_setup ? random.below(4) : random.below(6) - 3;
    for (int i = 0; i < count && !kinds.empty(); ++i) {
      const std::string line = random.pick(random.pick(kinds));
      if (!line.empty() && line != k_huge_number) game.type(line);
    }
    const int column = random.below(4) > 0 ? 0 : random.below(size.columns);
    if (!is_setup && may_look_won(game, column)) break;
    game.type(is_setup ? usual_line(game, size) : std::to_string(column + lab.rules.first_column));
  }
  const auto is_an_error = [](const Piece& piece) { return piece.kind == PieceKind::error; };
  return std::ranges::any_of(game.transcript().pieces, is_an_error) ? game.transcript().inputs : Strings{};
}

const char* fault_of(Refusal refusal) {
  switch (refusal) {
    case Refusal::not_a_number:
      return "is not a number";
    case Refusal::too_small:
      return "is too small";
    case Refusal::too_large:
      return "is too large";
    case Refusal::too_long:
      return "does not fit the board";
    case Refusal::taken:
      return "is taken";
    default:
      return "is not offered";
  }
}

std::string_view noun_for(Subject subject) {
  return subject <= Subject::columns   ? "a side"
         : subject == Subject::connect ? "a winning length"
                                       : name_of(subject);
}

void aim_at_setup(Aimer& aimer, std::string_view noun, Size usual, std::vector<Strings>& pairs) {
  const Lab& lab = aimer.lab;
  for (const Refusal refusal : k_kinds_of_bad_line) {
    const bool needs_room = noun == noun_for(Subject::connect) && refusal == Refusal::too_large;
    const int side = lab.rules.lengths.max + 1;
    const Size size = needs_room && lab.rules.length_limit != LengthLimit::none
                          ? lab.rules.nearest_size({side, side})
                          : usual;
    std::vector<Strings> games;
    for (Session game(lab); game.stage() < Stage::move; game.type(usual_line(game, size))) {
      if (game.question() == nullptr || noun_for(game.question()->subject) != noun) continue;
      const std::size_t position = game.transcript().inputs.size();
      const Strings lines = bad_lines(game, refusal);
      for (const std::string& line : lines) games.push_back(game_with(lab, size, {}, position, {line}));
      for (const Refusal next : k_kinds_of_bad_line) {
        if (const Strings others = bad_lines(game, next); !lines.empty() && !others.empty())
          pairs.push_back(game_with(lab, size, {}, position, {lines[0], others[0]}));
      }
    }
    aimer.add_games(fmt::format("{} that {}", noun, fault_of(refusal)), group::k_validation,
                    std::move(games));
  }
}

void aim_at_columns(Aimer& aimer, const Sizes& sizes) {
  const Lab& lab = aimer.lab;
  const auto lines_on = [&](Size size, Refusal refusal) {
    return bad_lines(play(lab, lines_for(lab, size, {})), refusal);
  };
  const std::array<std::pair<Refusal, const char*>, 3> kinds = {
      {{Refusal::not_a_number, "a column that is not a number"},
       {Refusal::column_too_low, "a column left of the board"},
       {Refusal::no_such_column, "a column right of the board"}}};
  for (const auto& [refusal, name] : kinds) {
    std::vector<Strings> games;
    for (const Size size : sizes) {
      for (const std::string& line : lines_on(size, refusal)) {
        games.push_back(after_moves(lab, size, {}, 0, {line}));
        games.push_back(after_moves(lab, size, {size.columns - 1}, 1, {line}));
      }
    }
    aimer.add_games(name, group::k_validation, std::move(games));
  }

  std::vector<Strings> full_columns;
  std::vector<Strings> pairs;
  for (const Size size : sizes) {
    for (int column = 0; column < size.columns; ++column) {
      const std::vector<int> filling(size.rows, column);
      Strings lines = {std::to_string(column + lab.rules.first_column)};
      full_columns.push_back(after_moves(lab, size, filling, filling.size(), lines));
      if (column > 0) continue;
      for (const auto& [refusal, name] : kinds) {
        if (const Strings bad = lines_on(size, refusal); !bad.empty()) lines.push_back(bad[0]);
      }
      for (const std::string& first : lines) {
        for (const std::string& second : lines)
          pairs.push_back(after_moves(lab, size, filling, filling.size(), {first, second}));
      }
    }
  }
  aimer.add_games("a full column", group::k_validation, std::move(full_columns));
  aimer.add_games("two bad columns in a row", group::k_validation, std::move(pairs));
}

void aim_at_command_lines(Aimer& aimer, Size size) {
  const Session start(aimer.lab);
  const Strings usual = split_command_line(usual_line(start, size));
  const auto add = [&](const char* name, const std::vector<Strings>& lines) {
    std::vector<Strings> games;
    for (const Strings& words : lines) {
      if (const std::string line = join(words, " "); start.refusal_of(line) && start.can_take(line))
        games.push_back({line});
    }
    aimer.add_games(name, group::k_validation, std::move(games));
  };
  std::vector<Strings> too_few;
  std::vector<Strings> too_many = {usual, usual};
  std::vector<Strings> bad;
  too_many[0].emplace_back("4");
  too_many[1].insert(too_many[1].end(), {"4", "5"});
  Facts facts = start.facts();
  for (std::size_t i = 0; i < usual.size(); ++i) {
    too_few.emplace_back(usual.begin(), usual.begin() + static_cast<long>(i));
    const Question& question = aimer.lab.dialogue.arguments.values[i];
    for (const Refusal refusal : k_kinds_of_bad_line) {
      for (const std::string& word : bad_lines(question, facts, refusal)) {
        if (!word.empty() && word != k_huge_number) bad.emplace_back(usual)[i] = word;
      }
    }
    take_answer(question, usual[i], facts);
  }
  add("too few arguments", too_few);
  add("too many arguments", too_many);
  add("a bad argument", bad);
}

void aim_at_playing_again(Aimer& aimer) {
  const Question& again = *aimer.lab.dialogue.question(Subject::again);
  const Session won = play(aimer.lab, plain_win(aimer, 1));
  std::vector<Strings> games;
  for (const std::string& line :
       won.stage() == Stage::again ? bad_lines(won, Refusal::not_a_choice) : Strings{}) {
    for (const std::string& answer : {again.exits[0], again.answers[0]}) {
      Session game = won;
      game.type(line);
      game.type(answer);
      games.push_back(game.transcript().inputs);
    }
  }
  aimer.add_games("neither yes nor no to another game", group::k_validation, std::move(games));
}

/// A check that takes the height for the width is a mistake about sizes, and shows only on these boards.
void aim_at_oblong_edges(Aimer& aimer) {
  std::vector<Strings> games;
  const int first = aimer.rules.first_column;
  for (const Size size : aimer.sizes({{4, 5}, {5, 4}, {4, 6}, {6, 4}, {5, 6}, {6, 5}})) {
    if (size.rows == size.columns) continue;
    const std::vector<int> filling(size.rows, 0);
    games.push_back(after_moves(aimer.lab, size, filling, filling.size(), {std::to_string(first)}));
    for (const std::size_t moves_before : {0, 1, 2})
      games.push_back(
          after_moves(aimer.lab, size, {1, 2}, moves_before, {std::to_string(first + size.columns)}));
  }
  aimer.add_games("the edges of tall and wide boards hold", group::k_sizes, std::move(games));
}

}  // namespace

void aim_at_bad_input(Aimer& aimer) {
  const Lab& lab = aimer.lab;
  const Sizes sizes = aimer.sizes({{4, 4}, {5, 5}, {6, 6}});
  if (lab.dialogue.takes_arguments()) aim_at_command_lines(aimer, sizes[0]);
  std::vector<Strings> pairs;
  aim_at_setup(aimer, noun_for(Subject::rows), sizes[0], pairs);
  aimer.add_games("two bad sides in a row", group::k_validation, std::exchange(pairs, {}));
  for (const Subject subject : {Subject::connect, Subject::chip, Subject::number, Subject::choice})
    aim_at_setup(aimer, noun_for(subject), sizes[0], pairs);
  aimer.add_games("two bad answers in a row", group::k_validation, std::move(pairs));
  aim_at_columns(aimer, sizes);
  if (lab.dialogue.question(Subject::again) != nullptr) aim_at_playing_again(aimer);

  const char* name = "mixed bad input at every prompt";
  Random random = aimer.random_for(name);
  std::vector<Strings> mixed(k_mixed_games);
  for (Strings& game : mixed) game = mixed_game(lab, random.pick(sizes), random);
  aimer.add_games(name, group::k_validation, std::move(mixed));
  if (!lab.rules.fixed_size) aim_at_oblong_edges(aimer);
  for (GameSet& set : aimer.sets) set.aims_at_bad_input = true;
}

}  // namespace fourcheck

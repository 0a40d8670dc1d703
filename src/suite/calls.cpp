#include "suite/calls.hpp"

#include <random>
#include <unordered_set>

#include "model/outcome.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::size_t k_exhaustive_batch = 8192;

/// Large boards only make calls slow, unless the lab has no others.
int most_cells(const Rules& rules) {
  const int side = std::max({rules.rows().min, rules.columns().min, rules.connect}) + 3;
  return rules.fixed_size ? rules.fixed_size->cells() : std::max(150, side * side);
}

Call first_move(Size size) {
  Call call{Board(size), {0, 1 % size.columns}};
  call.board.insert_chip(call.cell.column, call.player);
  return call;
}

/// Last positions of up to `per_set` games of each set, evenly spread. Never empty.
std::vector<Call> last_positions(const Lab& lab, const std::vector<GameSet>& games, std::size_t per_set) {
  std::vector<Call> positions;
  for (const GameSet& set : games) {
    if (!set.has_plain_games()) continue;
    const std::size_t count = std::min(per_set, set.count);
    for (std::size_t i = 0; i < count; ++i) {
      // An odd stride reaches both players, whose games alternate.
      const Session session = play(lab, set.game(i * ((set.count / count - 1) | 1) % set.count));
      const Board& board = session.board();
      if (board.size().cells() <= most_cells(lab.rules))
        positions.push_back({board, session.moves().back(), board.at(session.moves().back())});
    }
  }
  if (positions.empty()) positions.push_back(first_move(lab.rules.smallest_size()));
  return positions;
}

Call before_last_move(Call call) {
  call.board.remove_chip(call.cell.column);
  return call;
}

/// The ends of random games on a square, a wide and a tall board.
std::vector<Call> positions_of_other_sizes(const Rules& rules, std::size_t per_size) {
  const int side = rules.connect;
  std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): every student gets the same.
  std::vector<Call> positions;
  for (const Size size : {Size{side, side}, Size{side + 1, side + 8}, Size{side + 5, side + 1}}) {
    for (std::size_t i = 0; i < per_size; ++i) {
      Call& call = positions.emplace_back(first_move(size));
      while (!call.board.is_board_full() && !call.board.is_win_state(call.cell, rules)) {
        const auto column = static_cast<int>(random() % size.columns);
        if (!call.board.has_room(column)) continue;
        call.player = call.board.player_to_move();
        call.cell = {call.board.insert_chip(column, call.player), column};
      }
    }
  }
  return positions;
}

std::vector<Call> blank_boards(const std::vector<Call>& positions) {
  std::vector<Call> calls;
  for (const Call& position : positions) {
    const auto has_its_size = [&](const Call& call) { return call.board.size() == position.board.size(); };
    if (std::ranges::none_of(calls, has_its_size)) calls.push_back({Board(position.board.size())});
  }
  return calls;
}

std::vector<Call> insertions(const std::vector<Call>& positions, bool tries_full_columns) {
  std::vector<Call> calls;
  for (Call call : blank_boards(positions)) {
    call.cell = {0, call.board.columns() - 1};
    calls.push_back(std::move(call));
  }
  for (const Call& position : positions) {
    calls.push_back(before_last_move(position));
    for (int column = 0; tries_full_columns && column < position.board.columns(); ++column) {
      if (position.board.has_room(column)) continue;
      calls.push_back({position.board, {-1, column}, position.board.player_to_move()});
      break;
    }
  }
  return calls;
}

/// The outer columns, and those that are full or nearly so.
std::vector<Call> questions_of_room(const std::vector<Call>& positions, bool goes_off_the_board) {
  std::vector<Call> calls;
  for (const Call& blank : blank_boards(positions)) {
    for (const int column : {0, blank.board.columns() - 1, -1, blank.board.columns()}) {
      if (goes_off_the_board || blank.board.contains({0, column}))
        calls.push_back({blank.board, {-1, column}});
    }
  }
  for (const Call& position : positions) {
    const Board board = before_last_move(position).board;
    calls.push_back({board, {-1, position.cell.column}});
    for (int column = 0; column < board.columns(); ++column) {
      if (column != position.cell.column && board.height(column) >= board.rows() - 1)
        calls.push_back({board, {-1, column}});
    }
  }
  return calls;
}

void append_board(std::string& text, const Board& board, const Rules& rules, Habit habit, char fill = '\0') {
  for (int outer = 0; outer < (habit.transposed ? board.columns() : board.rows()); ++outer) {
    if (outer > 0) text += k_row_separator;
    for (int inner = 0; inner < (habit.transposed ? board.rows() : board.columns()); ++inner) {
      Cell cell = habit.transposed ? Cell{inner, outer} : Cell{outer, inner};
      if (habit.upside_down) cell.row = board.rows() - 1 - cell.row;
      text += fill != '\0' ? std::string(1, fill) : habit.symbol(board.at(cell), rules);
    }
  }
}

}  // namespace

std::vector<Call> calls_for(Role role, const Spec& spec, const std::vector<GameSet>& games, bool quick,
                            bool on_any_size) {
  const std::size_t per_set = role == Role::is_win              ? (quick ? 2 : 16)
                              : role == Role::is_full && !quick ? 4
                                                                : 1;
  std::vector<Call> calls = last_positions(spec.lab, games, per_set);
  if (on_any_size && spec.lab.rules.fixed_size)
    std::ranges::copy(positions_of_other_sizes(spec.lab.rules, 2 * per_set), std::back_inserter(calls));
  if (role == Role::has_room || role == Role::can_insert)
    calls = questions_of_room(calls, role == Role::can_insert);
  if (role == Role::initialize) calls = blank_boards(calls);
  if (role == Role::insert) calls = insertions(calls, spec.insert_into_full_column);
  if (role == Role::is_win || role == Role::is_full) {
    for (std::size_t i = 0, count = calls.size(); i < count; ++i) {
      if (role == Role::is_full && calls[i].board.is_board_full())
        calls.push_back(before_last_move(calls[i]));
    }
    calls.push_back(first_move(calls[0].board.size()));
  }
  std::ranges::stable_sort(calls, {}, [](const Call& call) {
    return std::pair(call.board.chip_count(), call.board.size().cells());
  });
  constexpr std::size_t most_quick_calls = 12;
  if (quick && role != Role::is_win && role != Role::can_insert && calls.size() > most_quick_calls) {
    std::vector<Call> spread;
    for (std::size_t i = 0; i < most_quick_calls; ++i)
      spread.push_back(calls[i * (calls.size() - 1) / (most_quick_calls - 1)]);
    return spread;
  }
  return calls;
}

std::string encode_board(const Board& board, const Rules& rules, Habit habit) {
  std::string text;
  append_board(text, board, rules, habit);
  return text;
}

Board board_after(Role role, const Call& call) {
  Board board = call.board;
  if (role == Role::insert) board.insert_chip(call.cell.column, call.player);
  if (role == Role::remove) board.remove_chip(call.cell.column);
  if (role == Role::reset) board.initialize_board();
  return board;
}

Habit as_stored(Habit habit, const FunctionContract& contract) {
  habit.upside_down = habit.upside_down != contract.row_zero_is_top;
  return habit;
}

std::string argument_as_passed(Argument argument, const Call& call, const Rules& rules, Habit habit) {
  if (argument == Argument::chip) return habit.symbol(call.player, rules);
  if (argument == Argument::connect) return std::to_string(rules.connect);
  if (argument == Argument::rows || argument == Argument::columns)
    return std::to_string((argument == Argument::rows) != habit.swaps_sizes ? call.board.rows()
                                                                            : call.board.columns());
  Cell cell = call.cell;
  if (habit.upside_down && !habit.counts_rows_upward) cell.row = call.board.rows() - 1 - cell.row;
  cell.column += habit.column_shift;
  return std::to_string((argument == Argument::row) != habit.swaps_arguments ? cell.row : cell.column);
}

std::string encode_call(const FunctionContract& contract, const Call& call, const Rules& rules, Habit habit) {
  habit = as_stored(habit, contract);
  std::string request = contract.name + "\n";
  for (const Argument argument : contract.arguments) {
    if (argument == Argument::board) {
      request += "board\t";
      // A board to be emptied must not be empty already.
      append_board(request, call.board, rules, habit,
                   contract.role != Role::initialize ? '\0'
                   : rules.empty == '0'              ? '?'
                                                     : '0');
    } else {
      (request += argument == Argument::chip ? "char\t" : "int\t") +=
          argument_as_passed(argument, call, rules, habit);
    }
    request += '\n';
  }
  return request;
}

long long for_every_move(const Rules& rules, const std::function<bool(const std::vector<Call>&)>& take) {
  // Two bits a cell, column by column.
  const auto shift_of = [](Cell cell) { return 2 * (cell.column * k_exhaustive_size.rows + cell.row); };
  long long positions = 1;
  std::vector<Call> batch;
  Board board(k_exhaustive_size);
  for (std::vector<std::uint32_t> level = {0}; !level.empty();) {
    std::unordered_set<std::uint32_t> reached;
    std::vector<std::uint32_t> next;
    for (const std::uint32_t position : level) {
      board.initialize_board();
      for (int index = 0; index < k_exhaustive_size.cells(); ++index) {
        if (const auto player = static_cast<int>(position >> 2 * index & 3))
          board.insert_chip(index / k_exhaustive_size.rows, player);
      }
      const int player = board.player_to_move();
      for (int column = 0; column < board.columns(); ++column) {
        const Cell cell{board.insert_chip(column, player), column};
        if (cell.row < 0) continue;
        batch.push_back({board, cell, player});
        const std::uint32_t after = position | static_cast<std::uint32_t>(player) << shift_of(cell);
        if (reached.insert(after).second && !board.is_win_state(cell, rules)) next.push_back(after);
        board.remove_chip(column);
      }
      if (batch.size() >= k_exhaustive_batch && !take(std::exchange(batch, {}))) return positions;
    }
    positions += static_cast<long long>(reached.size());
    level = std::move(next);
  }
  take(batch);
  return positions;
}

}  // namespace fourcheck

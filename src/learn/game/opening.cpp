#include "learn/game/opening.hpp"

namespace fourcheck::learn {
namespace {

Strings lines_in(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  return {lines.begin(), lines.end()};
}

char symbol_at(const Strings& lines, std::size_t line, std::size_t offset) {
  return line < lines.size() && offset < lines[line].size() ? lines[line][offset] : '\n';
}

/// Columns 1 and 2 exist however they are numbered. A line in which these moves differ only by two swapped
/// symbols is the bottom row.
std::optional<Grid> bottom_row_of(const Opening& opening) {
  Grid grid{.rules = {}, .lines = lines_in(opening.reply({"1"}))};
  const Strings other = lines_in(opening.reply({"2"}));
  for (; grid.bottom < std::min(grid.lines.size(), other.size()); ++grid.bottom) {
    std::string& row = grid.lines[grid.bottom];
    const std::string& swapped = other[grid.bottom];
    if (row.size() != swapped.size() || row == swapped) continue;
    const auto [first, its_twin] = std::ranges::mismatch(row, swapped);
    const auto second = std::mismatch(first + 1, row.end(), its_twin + 1).first;
    if (second == row.end()) continue;
    std::iter_swap(first, second);
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
    if (row != swapped || !is_plain(*first) || !is_plain(*second)) {
      std::iter_swap(first, second);
      continue;
    }
    grid.left = first - row.begin();
    grid.stride = second - first;
    grid.rules.empty = *first;
    grid.rules.chips[0] = std::exchange(*second, *first);
    return grid;
  }
  return std::nullopt;
}

/// Only what looks like an empty cell is tried, as a move off the board may hang the program.
void count_columns(const Opening& opening, Grid& grid) {
  const auto looks_empty = [&](std::size_t offset) {
    return symbol_at(grid.lines, grid.bottom, offset) == grid.rules.empty;
  };
  const auto lands = [&](int typed, std::size_t offset) {
    return looks_empty(offset) && symbol_at(lines_in(opening.reply({std::to_string(typed)})), grid.bottom,
                                            offset) == grid.rules.chips[0];
  };
  grid.rules.first_column = grid.left >= grid.stride && lands(0, grid.left - grid.stride) ? 0 : 1;
  if (grid.rules.first_column == 0) grid.left -= grid.stride;
  int& columns = grid.size.columns;
  while (looks_empty(grid.left + columns * grid.stride)) ++columns;
  while (columns > 2 &&
         !lands(grid.rules.first_column + columns - 1, grid.left + (columns - 1) * grid.stride))
    --columns;
}

void count_rows(const Opening& opening, std::size_t offset, Grid& grid) {
  const auto symbol = [&](const Strings& lines, std::size_t row) {
    return symbol_at(lines, grid.bottom - row * grid.lines_per_row, offset);
  };
  std::size_t rows = 0;
  while (rows * grid.lines_per_row <= grid.bottom && symbol(grid.lines, rows) == grid.rules.empty) ++rows;
  while (rows > 2 &&
         symbol(lines_in(opening.reply(Strings(rows, "1"))), rows - 1) != grid.rules.chips.at((rows - 1) % 2))
    --rows;
  grid.size.rows = static_cast<int>(rows);
}

/// Whether two turns of one player differ in more than numbers, and the two chips of a row that is printed
/// last.
bool are_unlike(std::string_view turn, std::string_view other) {
  const std::string_view last = last_line_of(turn);
  return std::ranges::count(turn, '\n') != std::ranges::count(other, '\n') ||
         (plain_words(last) != plain_words(last_line_of(other)) &&
          edit_distance(last, last_line_of(other)) > 2);
}

}  // namespace

Opening Opening::with(std::size_t position, const std::string& answer) const {
  Opening changed = *this;
  changed.answers.at(position) = answer;
  return changed;
}

const Talk& Opening::then(const Strings& lines) const {
  const auto first_typed = answers.begin() + static_cast<long>(arguments);
  Strings typed(first_typed, answers.end());
  typed.insert(typed.end(), lines.begin(), lines.end());
  return conversation->say(typed, {answers.begin(), first_typed});
}

std::string Opening::reply(const Strings& lines) const {
  const Talk& talk = then(lines);
  return arguments + talk.typed.size() == answers.size() + lines.size() ? talk.said.back() : "";
}

bool Opening::ends_with(const Strings& moves) const {
  const Talk& talk = then(moves);
  if (moves.size() < 3 || reply(moves).empty() || talk.failed()) return false;
  const auto is_unusual = [&](std::size_t back) {
    const std::size_t last = talk.said.size() - 1 - back;
    return moves.size() >= back + 3 && are_unlike(talk.said[last], talk.said[last - 2]);
  };
  return (!talk.asks() || is_unusual(0)) && !is_unusual(1);
}

std::optional<std::string> Opening::refusal(std::size_t position, const std::string& line) const {
  if (position < arguments) {
    const Talk& talk = with(position, line).then();
    // An absurd board may be full or won at once, and that is no refusal.
    const Grid grid = measure(*this).value_or(Grid{.rules = {}, .lines = {""}});
    const Strings words = plain_words(talk.said[0]);
    const bool has_played =
        has(words, "tie") || has(words, "draw") || has(split_lines(talk.said[0]), grid.lines[grid.bottom]);
    return talk.fate == Fate::ends && talk.typed.empty() && !has_played ? std::optional(talk.said[0])
                                                                        : std::nullopt;
  }
  Opening longer = *this;
  longer.answers.insert(longer.answers.begin() + static_cast<long>(position), line);
  if (longer.reply({"1"}) != reply({"1"}) || longer.reply() != reply()) return std::nullopt;
  // Or the line was taken, and the next question refused the usual answer.
  if (takes_a_chip(with(position, line))) return std::nullopt;
  return longer.then().said.at(position - arguments + 1);
}

bool takes_a_chip(const Opening& opening) {
  return bottom_row_of(opening).has_value();
}

std::optional<Grid> measure(const Opening& opening) {
  std::optional<Grid> found = bottom_row_of(opening);
  if (!found) return found;
  Grid& grid = *found;
  const std::size_t offset = grid.left;
  const Strings stacked = lines_in(opening.reply({"1", "1"}));
  const Strings apart = lines_in(opening.reply({"1", "2"}));
  for (; grid.lines_per_row <= grid.bottom; ++grid.lines_per_row) {
    const std::size_t line = grid.bottom - grid.lines_per_row;
    const char chip = symbol_at(stacked, line, offset);
    if (symbol_at(apart, line, offset) != grid.rules.empty || chip == grid.rules.empty) continue;
    if (chip == grid.rules.chips[0] || chip < ' ' || chip > '~') break;
    grid.rules.chips[1] = chip;
    count_rows(opening, offset, grid);
    count_columns(opening, grid);
    return found;
  }
  return std::nullopt;
}

}  // namespace fourcheck::learn

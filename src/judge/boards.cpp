#include "judge/boards.hpp"

#include <map>
#include <span>

#include "judge/terminal.hpp"

namespace fourcheck {
namespace {

enum class Class : char { other, separator, cell };

/// Fewer cells than this are a hyphen or a letter in a sentence.
constexpr std::size_t k_fewest_cells = 3;
/// What may stand on either side of a cell that is left blank.
constexpr std::string_view k_left_walls = "|[(";
constexpr std::string_view k_right_walls = "|])";

/// What students draw in place of the lab's empty cell. A space means a blank between bars or brackets.
constexpr std::string_view k_other_empty_cells = "-._*0#~ ";

/// A stretch of text that looks like a row of a board.
struct PrintedRow {
  std::string cells{};
  std::string separator{};  ///< What stands between its first two cells; it tells rows from frames.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t first_cell = 0;
  std::size_t last_cell = 0;
};
using Rows = std::vector<PrintedRow>;

class RowReader {
 public:
  RowReader(std::string_view output, const reference::Rules& rules, const Dialect& dialect, char empty,
            std::size_t fewest_cells, std::string_view strays)
      : text_(output), rules_(rules), reads_blanks_(empty == ' '), fewest_cells_(fewest_cells) {
    for (const char c : std::string_view(" \t|[]()'\",+")) set(c, Class::separator, c);
    // The bytes of box-drawing characters.
    for (int byte = 0x80; byte <= 0xFF; ++byte) set(static_cast<char>(byte), Class::separator, ' ');
    for (const char stray : strays) set(stray, Class::cell, stray);
    for (const char chip : rules.chips) {
      if (is_letter(chip)) set(static_cast<char>(chip ^ ('a' ^ 'A')), Class::cell, chip);
    }
    for (const char chip : rules.chips) set(chip, Class::cell, chip);
    for (const int player : {1, 2}) {
      if (const std::string& own = dialect.symbols.at(player); own.size() == 1)
        set(own[0], Class::cell, rules.symbol(player));
    }
    if (!reads_blanks_) set(empty, Class::cell, rules.empty);
  }

  /// The rows of `width` cells, with the lines that are laid out like one of them but hold odd symbols.
  Rows read_with_odd_cells(std::size_t width) {
    Rows plain = read();
    std::erase_if(plain, [&](const PrintedRow& row) { return row.cells.size() != width; });
    if (plain.empty()) return {};
    Rows rows;
    auto next = plain.begin();
    for (const std::string_view line : split(text_, '\n')) {
      const std::size_t begin = line.data() - text_.data();
      const std::size_t end = begin + line.size();
      if (next != plain.end() && next->begin < end) {
        while (next != plain.end() && next->begin < end) rows.push_back(*next++);
      } else if (std::string cells = cells_laid_out_like(plain.back(), line); cells.size() == width) {
        rows.push_back({.cells = std::move(cells), .begin = begin, .end = end});
      }
    }
    return rows;
  }

  Rows read() {
    for (std::size_t at = 0; at < text_.size(); ++at) {
      const std::size_t begin = at;
      while (at < text_.size() && class_at(at) != Class::other) ++at;
      if (at - begin >= fewest_cells_) read_stretch(begin, at);
    }
    return std::move(rows_);
  }

 private:
  void set(char c, Class kind, char symbol) {
    classes_[static_cast<unsigned char>(c)] = kind;
    symbols_[static_cast<unsigned char>(c)] = symbol;
  }
  Class class_at(std::size_t at) const { return classes_[static_cast<unsigned char>(text_[at])]; }

  /// Whatever stands where `model` has cells. Nothing unless at least half of that is cells.
  std::string cells_laid_out_like(const PrintedRow& model, std::string_view line) const {
    const std::size_t left = model.first_cell - (text_.rfind('\n', model.first_cell) + 1);
    const std::size_t right = std::min(text_.find('\n', model.last_cell), text_.size()) - model.last_cell - 1;
    if (line.size() <= left + right) return "";
    line = line.substr(left, line.size() - left - right);
    std::string cells;
    std::size_t known = 0;
    for (std::size_t at = 0; at < line.size();) {
      std::size_t end = at + 1;
      while (end < line.size() && (line[end] & 0xC0) == 0x80) ++end;
      end = std::min(line.find(model.separator, end), line.size());
      const char first = line[at];
      const bool is_cell = end == at + 1 && classes_[static_cast<unsigned char>(first)] == Class::cell;
      const bool is_printable = end == at + 1 && first >= ' ' && first <= '~';
      cells += is_cell ? symbols_[static_cast<unsigned char>(first)] : is_printable ? first : k_unknown_cell;
      known += is_cell ? 1 : 0;
      at = end + model.separator.size();
    }
    return 2 * known >= cells.size() ? cells : "";
  }

  void read_stretch(std::size_t begin, std::size_t end) {
    // The o of "to" or "of" is no chip, and nor is the full stop of a sentence.
    if (begin > 0 && is_letter(text_[begin - 1])) {
      while (begin < end && is_letter(text_[begin])) ++begin;
    }
    if (end < text_.size() && is_letter(text_[end]) && text_[end] == lower(text_[end])) {
      while (end > begin && is_letter(text_[end - 1])) --end;
    }
    // Whatever precedes a row's left bar belongs to the prompt.
    const std::string_view stretch = text_.substr(begin, end - begin);
    if (trim_end(stretch).ends_with('|') && stretch.find('|') != stretch.rfind('|') && begin > 0 &&
        text_[begin - 1] != '\n')
      begin += stretch.find('|');

    PrintedRow row{.begin = begin, .end = end};
    for (std::size_t at = begin; at < end; ++at) {
      const std::size_t wall = reads_blanks_ ? k_left_walls.find(text_[at]) : std::string_view::npos;
      const std::size_t next = wall != std::string_view::npos ? text_.find_first_not_of(' ', at + 1) : at;
      const bool is_blank_cell = next > at + 1 && next < end && text_[next] == k_right_walls[wall];
      if (class_at(at) != Class::cell && !is_blank_cell) continue;
      if (row.cells.empty()) row.first_cell = at;
      row.last_cell = at;
      if (row.cells.size() == 1 && !reads_blanks_)
        row.separator = text_.substr(row.first_cell + 1, at - row.first_cell - 1);
      row.cells += is_blank_cell ? rules_.empty : symbols_[static_cast<unsigned char>(text_[at])];
    }
    if (row.cells.size() >= fewest_cells_) rows_.push_back(std::move(row));
  }

  std::string_view text_;
  const reference::Rules& rules_;
  bool reads_blanks_;
  std::size_t fewest_cells_;
  std::array<Class, 256> classes_{};
  std::array<char, 256> symbols_{};
  Rows rows_;
};

/// The rows of each width, and of each width and spacing. Frames and debugging output can look like rows, but
/// seldom have both.
std::vector<Rows> alike_rows(Rows rows) {
  const auto differ = [](const PrintedRow& a, const PrintedRow& b) {
    return a.cells.size() != b.cells.size() || a.separator != b.separator;
  };
  if (rows.empty()) return {};
  if (std::adjacent_find(rows.begin(), rows.end(), differ) == rows.end()) return {std::move(rows)};
  std::map<std::pair<std::size_t, std::optional<std::string>>, Rows> by_look;
  for (const PrintedRow& row : rows) {
    by_look[{row.cells.size(), std::nullopt}].push_back(row);
    by_look[{row.cells.size(), row.separator}].push_back(row);
  }
  std::vector<Rows> groups;
  groups.reserve(by_look.size());
  for (auto& [look, group] : by_look) groups.push_back(std::move(group));
  return groups;
}

SeenBoard board_from(std::span<const PrintedRow> rows, const Dialect& dialect) {
  SeenBoard board{{}, rows.front().begin, rows.back().end};
  for (const PrintedRow& row : rows) board.rows.push_back(row.cells);
  if (dialect.prints_bottom_row_first) std::reverse(board.rows.begin(), board.rows.end());
  return board;
}

bool has_a_chip(const PrintedRow& row, const reference::Rules& rules) {
  return row.cells.find_first_not_of(rules.empty) != std::string::npos;
}

bool has_letters(std::string_view text, const PrintedRow& after, const PrintedRow& before) {
  return std::any_of(text.begin() + after.end, text.begin() + before.begin, is_letter);
}

/// The last copy of `due` among rows that are some number of whole boards.
std::optional<Sight> find_board(const Rows& rows, const Strings& due, const reference::Rules& rules,
                                const Dialect& dialect) {
  if (due.empty() || rows[0].cells.size() != due[0].size()) return std::nullopt;
  // A line under each board, or around it, may be drawn just like an empty row. One that is only above it
  // cannot be told from a board that is a row too tall.
  for (const auto& [above, below] : {std::pair(0U, 0U), {0, 1}, {1, 1}}) {
    const std::size_t lines = above + due.size() + below;
    for (std::size_t end = rows.size(); end > 0 && rows.size() % lines == 0; end -= lines) {
      if ((above > 0 && has_a_chip(rows[end - lines], rules)) ||
          (below > 0 && has_a_chip(rows[end - 1], rules)))
        continue;
      SeenBoard board = board_from(std::span(rows).subspan(end - lines + above, due.size()), dialect);
      if (board.rows == due) return Sight{std::move(board), true, end < rows.size()};
    }
  }
  return std::nullopt;
}

/// How much some rows look like a board; 0 for what may be no more than rules under a heading.
std::size_t likeness(std::string_view text, const Rows& rows, const reference::Rules& rules) {
  const std::size_t with_chips =
      std::count_if(rows.begin(), rows.end(), [&](const PrintedRow& row) { return has_a_chip(row, rules); });
  const bool is_a_block = rows.size() >= k_fewest_cells && !has_letters(text, rows[0], rows[2]);
  if (!is_a_block && (with_chips == 0 || rows.size() < 2)) return 0;
  // Cells are counted, since with a wrong guess at the empty cell each row falls into several.
  return with_chips * rows[0].cells.size() * text.size() + rows.size();
}

}  // namespace

BoardFinder::BoardFinder(const reference::Session& game, const Dialect& dialect)
    : BoardFinder(game.rules(), dialect, game.facts().size.columns) {
  for (const char chip : game.lab().rules.chips) {
    if (!has(rules_.chips, chip)) strays_ += chip;
  }
}

BoardFinder::BoardFinder(const reference::Rules& rules, const Dialect& dialect, int columns)
    : rules_(rules),
      fewest_cells_(
          std::min<std::size_t>(k_fewest_cells, columns > 0 ? columns : rules.smallest_size().columns)),
      dialect_(dialect),
      empties_(1, rules.empty) {
  if (dialect.symbols[0].size() == 1) empties_ = dialect.symbols[0];
  for (const char empty : k_other_empty_cells) {
    if (!dialect.has_own_symbols() && empty != rules.empty && !has(rules.chips, empty)) empties_ += empty;
  }
}

std::string BoardFinder::legible(std::string_view printed) const {
  std::string text = as_left_on_screen(printed);
  for (const int player : {0, 1, 2}) {
    if (const std::string& own = dialect_.symbols.at(player); own.size() > 1)
      text = reference::fill_in(std::move(text), own, std::string{rules_.symbol(player), ' '});
  }
  return text;
}

Sight BoardFinder::look(std::string_view text, const Strings& due) {
  Sight likeliest;
  std::size_t most = 0;
  for (char& empty : empties_) {
    for (const Rows& rows :
         alike_rows(RowReader(text, rules_, dialect_, empty, fewest_cells_, strays_).read())) {
      if (std::optional<Sight> sight = find_board(rows, due, rules_, dialect_)) {
        std::swap(empty, empties_[0]);
        return std::move(*sight);
      }
      if (const std::size_t like = likeness(text, rows, rules_); like > most) {
        most = like;
        likeliest.board = board_from(rows, dialect_);
      }
    }
  }
  // A row with a symbol that is no cell was passed over. This only says better what is wrong.
  if (!likeliest.board.rows.empty() && likeliest.board.rows.size() < due.size()) {
    const Rows rows = RowReader(text, rules_, dialect_, empties_[0], fewest_cells_, strays_)
                          .read_with_odd_cells(due[0].size());
    if (rows.size() == due.size()) {
      if (SeenBoard board = board_from(rows, dialect_); board.rows != due) likeliest.board = std::move(board);
    }
  }
  return likeliest;
}

std::vector<SeenBoard> BoardFinder::all_in(std::string_view text, std::size_t height) const {
  Rows best;
  std::size_t most = 0;
  for (const char empty : empties_) {
    for (Rows& rows : alike_rows(RowReader(text, rules_, dialect_, empty, fewest_cells_, strays_).read())) {
      if (const std::size_t like = likeness(text, rows, rules_); like > most)
        most = like, best = std::move(rows);
    }
  }
  // Words part one board from the next, unless they may be the label of a row. With no words, size does.
  const bool has_prompts = !best.empty() && has_letters(text, best.front(), best.back());
  std::vector<SeenBoard> boards;
  for (std::size_t first = 0, next = 1; next <= best.size(); ++next) {
    const bool is_whole = next - first >= height;
    const auto is_parted = [&] {
      if (!has_prompts) return height > 0 && is_whole && best.size() % height == 0;
      const std::string_view gap = text.substr(best[next - 1].end, best[next].begin - best[next - 1].end);
      return has_letters(text, best[next - 1], best[next]) && (is_whole || gap.find('\n') != gap.rfind('\n'));
    };
    if (next < best.size() && !is_parted()) continue;
    boards.push_back(board_from(std::span(best).subspan(first, next - first), dialect_));
    first = next;
  }
  return boards;
}

std::optional<std::pair<std::size_t, std::size_t>> find_lines(std::string_view text,
                                                              std::string_view picture) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const std::vector<std::string_view> wanted = split(trim_end(picture), '\n');
  const auto is_alike = [&](const std::string_view& line, const std::string_view& due) {
    // A prompt may stand before the first.
    return &due == wanted.data() ? trim_end(line).ends_with(trim_end(due)) : trim_end(line) == trim_end(due);
  };
  const auto first = std::search(lines.begin(), lines.end(), wanted.begin(), wanted.end(), is_alike);
  if (first == lines.end() || trim(picture).empty()) return std::nullopt;
  const std::string_view last = first[std::ssize(wanted) - 1];
  const std::size_t prompt = trim_end(*first).size() - trim_end(wanted[0]).size();
  return std::pair<std::size_t, std::size_t>(first->data() + prompt - text.data(),
                                             last.data() + last.size() - text.data());
}

Strings rows_of(const reference::Board& board, const reference::Rules& rules) {
  Strings rows;
  for (int row = board.rows() - 1; row >= 0; --row) {
    rows.emplace_back();
    for (int column = 0; column < board.columns(); ++column)
      rows.back() += rules.symbol(board.at({row, column}));
  }
  return rows;
}

}  // namespace fourcheck

#include "replay/screen.hpp"

#include <fmt/format.h>

#include <map>

#include "judge/terminal.hpp"
#include "report/code_text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::Cell;

constexpr int k_axis_width = 4;
constexpr int k_gap = 2;
constexpr int k_least_side_width = 30;
constexpr int k_note_lines = 2;
constexpr int k_least_source_lines = 4;
constexpr int k_analysis_lines = 2;
constexpr int k_least_rows_beside_analysis = 6;

enum class Mark { none, last, win, wrong };

/// Plain text, cut to `width` columns.
std::string clip(std::string text, int width) {
  while (!text.empty() && display_width(text) > width) {
    while (text.size() > 1 && (text.back() & 0xC0) == 0x80) text.pop_back();
    text.pop_back();
  }
  return text;
}

/// Entries of a legend, as many to a line as fit. They may be painted.
Strings pack(const Strings& entries, int width) {
  const auto fits = [&](const std::string& line) { return display_width(as_left_on_screen(line)) <= width; };
  Strings lines;
  for (const std::string& entry : entries) {
    if (!lines.empty() && fits(lines.back() + "   " + entry)) {
      lines.back() += "   " + entry;
    } else if (fits(entry)) {
      lines.push_back(entry);
    }
  }
  return lines;
}

Strings wrap(std::string_view text, int width) {
  Strings lines;
  for (const std::string& word : split_words(text)) {
    if (lines.empty() || display_width(lines.back()) + 1 + display_width(word) > width) {
      lines.push_back(clip(word, width));
    } else {
      lines.back() += " " + word;
    }
  }
  return lines;
}

/// The first of `shown` items out of `total` that puts `focus` in the middle.
int window_start(int focus, int shown, int total) {
  return std::clamp(focus - shown / 2, 0, total - shown);
}

/// Draws one board into the room it is given.
class BoardDrawing {
 public:
  BoardDrawing(const Timeline& game, const ScreenState& state, const Strings& rows, int width, int height)
      : game_(game),
        state_(state),
        rows_(rows),
        expected_(game.rows_at(state.step)),
        row_count_(static_cast<int>(rows.size())) {
    int columns = 0;
    for (const std::string& row : rows) columns = std::max(columns, static_cast<int>(row.size()));
    in_blocks_ = row_count_ > height && row_count_ <= 2 * height && state.palette.enabled() && !state.zoomed;
    const int room = std::max(1, width - k_axis_width - 1);
    cell_width_ = in_blocks_ ? 1 : std::clamp(room / std::max(1, columns), 1, 3);

    const Cell focus = state.step > 0 ? game.moves[state.step - 1] : Cell{};
    shown_rows_ = in_blocks_ ? row_count_ : std::min(row_count_, height);
    shown_columns_ = std::min(columns, room / cell_width_);
    first_row_ = window_start(focus.row + state.scroll, shown_rows_, row_count_);
    first_column_ = window_start(focus.column, shown_columns_, columns);
  }

  Strings lines() const {
    Strings lines;
    const int rows_a_line = in_blocks_ ? 2 : 1;
    for (int row = first_row_; row < first_row_ + shown_rows_; row += rows_a_line) {
      std::string line = state_.palette.dim(fmt::format("{:>3}|", row));
      for (int column = first_column_; column < first_column_ + shown_columns_; ++column) {
        line += in_blocks_ ? block({row, column}) : letter({row, column});
      }
      lines.insert(lines.begin(), line + state_.palette.dim("|"));
    }
    std::string axis(k_axis_width, ' ');
    for (int column = first_column_; column < first_column_ + shown_columns_; ++column) {
      const int number = column + game_.rules.first_column;
      axis += cell_width_ == 3 ? fmt::format("{:>2} ", number % 100)
                               : fmt::format("{:>{}}", number % 10, cell_width_);
    }
    lines.push_back(state_.palette.dim(axis));
    return lines;
  }

  /// Each column's value for the player to move, whose chip heads the line.
  std::string values(const std::vector<StepProspects>& prospects) const {
    if (prospects.empty()) return "";
    const std::string letters = column_letters(prospects.at(state_.step), state_.step);
    if (trim(letters).empty()) return "";
    std::string line = fmt::format("{:>3}:", game_.rules.symbol(Timeline::player_of(state_.step + 1)));
    for (const char letter : letters.substr(first_column_, shown_columns_))
      line += cell_width_ == 3 ? fmt::format(" {} ", letter) : fmt::format("{:>{}}", letter, cell_width_);
    return line;
  }

  /// Adds a sample of each kind of mark that is in sight, with its meaning.
  void explain_marks(std::map<Mark, std::string>& legend) const {
    constexpr std::array k_meanings = {"", "the last move", "the winning line", "a cell that differs"};
    for (int row = first_row_; row < first_row_ + shown_rows_; ++row) {
      for (int column = first_column_; column < first_column_ + shown_columns_; ++column) {
        const Cell cell{row, column};
        const Mark mark = mark_of(cell);
        if (mark == Mark::none) continue;
        const std::string sample =
            in_blocks_ ? state_.palette.paint(std::to_string(colour_of(cell)), "█") : letter(cell);
        legend.emplace(mark,
                       sample + " " + state_.palette.dim(k_meanings.at(static_cast<std::size_t>(mark))));
      }
    }
  }

 private:
  static char symbol_in(const Strings& rows, Cell cell) {
    const int from_top = static_cast<int>(rows.size()) - 1 - cell.row;
    return from_top >= 0 && cell.column < std::ssize(rows[from_top]) ? rows[from_top][cell.column] : ' ';
  }

  Mark mark_of(Cell cell) const {
    if (symbol_in(rows_, cell) != symbol_in(expected_, cell)) return Mark::wrong;
    if (state_.step == 0) return Mark::none;
    if (cell == game_.moves[state_.step - 1]) return Mark::last;
    return is_winning(cell) ? Mark::win : Mark::none;
  }

  bool is_winning(Cell cell) const {
    return state_.step == game_.last_step() &&
           std::ranges::any_of(game_.winning_runs, [&](const auto& run) { return has(run.cells(), cell); });
  }

  std::string letter(Cell cell) const {
    constexpr std::array<std::string_view, 4> k_brackets = {"  ", "[]", "**", "!!"};
    const Mark mark = mark_of(cell);
    const char symbol = symbol_in(rows_, cell);
    const std::string_view brackets = k_brackets.at(static_cast<std::size_t>(mark));
    std::string text{brackets[0], symbol, brackets[1]};
    if (cell_width_ == 2) text = {mark == Mark::last ? '>' : brackets[0], symbol};
    if (cell_width_ == 1) text = {mark == Mark::none ? symbol : static_cast<char>(std::toupper(symbol))};
    if (mark == Mark::wrong) return state_.palette.paint("1;7;35", text);
    if (!has(game_.rules.chips, symbol)) return state_.palette.dim(text);
    const std::string colour = symbol == game_.rules.chips[0] ? "1;31" : "1;33";
    return state_.palette.paint(
        is_winning(cell) || (mark == Mark::last && cell_width_ == 1) ? colour + ";7" : colour, text);
  }

  /// A colour's number for the foreground; the background's is 10 more.
  int colour_of(Cell cell) const {
    constexpr std::array<int, 4> k_marked = {0, 97, 92, 95};
    if (cell.row >= row_count_) return 39;
    if (const Mark mark = mark_of(cell); mark != Mark::none)
      return k_marked.at(static_cast<std::size_t>(mark));
    const char symbol = symbol_in(rows_, cell);
    return symbol == game_.rules.chips[0] ? 31 : symbol == game_.rules.chips[1] ? 33 : 34;
  }

  /// A cell and the one above it in one character.
  std::string block(Cell cell) const {
    return state_.palette.paint(
        fmt::format("{};{}", colour_of(cell), colour_of(step(cell, reference::k_up)) + 10), "▄");
  }

  const Timeline& game_;
  const ScreenState& state_;
  const Strings& rows_;
  Strings expected_;
  int row_count_;
  bool in_blocks_;
  int cell_width_, shown_rows_, shown_columns_, first_row_, first_column_;
};

std::string note_at(const Timeline& game, const ViewerOptions& options, int step) {
  Strings sentences;
  if (options.printed && options.printed->difference && options.printed->difference->step == step) {
    sentences.push_back(options.printed->difference->message);
  }
  if (const auto note = options.notes.find(step); note != options.notes.end())
    sentences.push_back(note->second.text);
  sentences.push_back(join(game.refusals[step], " "));
  return visible_line(join(sentences, " "), 1000);
}

/// As many of the lines that ran as fit in `room`, around the likeliest.
Strings source_that_ran(const std::vector<Excerpt>& ran, const ScreenState& state, int room) {
  Strings lines;
  std::size_t focus = 0;
  LineMark strongest = LineMark::none;
  for (Excerpt excerpt : ran) {
    for (CodeLine& line : excerpt.lines) line.reason.clear();
    if (ran.size() > 1) lines.push_back(state.palette.dim(clip(excerpt.file, state.width)));
    const Strings drawn = split_words(draw_code(excerpt, Palette(), ""), "\n");
    for (std::size_t at = 0; at < std::min(drawn.size(), excerpt.lines.size()); ++at) {
      const LineMark mark = excerpt.lines[at].mark;
      if (mark > strongest) std::tie(strongest, focus) = std::pair(mark, lines.size());
      const std::string text = clip(drawn[at], state.width);
      lines.push_back(mark == LineMark::none ? text : state.palette.paint("1;33", text));
    }
  }
  const int total = static_cast<int>(lines.size());
  const int shown = std::min(total, room - 1);
  const auto first = lines.begin() + window_start(static_cast<int>(focus), shown, total);
  Strings window = {state.palette.dim(clip(k_ran_heading, state.width))};
  window.insert(window.end(), first, first + shown);
  return window;
}

/// A sign for who wins at each step, around the one in hand. A mistake stands before what it led to.
std::string prospects_line(const Timeline& game, const ViewerOptions& options, const ScreenState& state) {
  const std::array signs = {'?', game.rules.chips[0], '=', game.rules.chips[1]};
  std::string strip;
  int focus = 0;
  for (int step = 0; step <= game.last_step(); ++step) {
    const char sign = signs.at(static_cast<std::size_t>(options.prospects.at(step).position));
    if (is_mistake(options, step)) strip += '!';
    if (step == state.step) focus = static_cast<int>(strip.size()) + 1;
    strip += step == state.step ? std::string{'[', sign, ']'} : std::string{sign};
  }
  const std::string heading = "Who wins: ";
  const int total = static_cast<int>(strip.size());
  const int shown = std::min(total, state.width - static_cast<int>(heading.size()) - 2);
  const int first = window_start(focus, shown, total);
  return heading + (first > 0 ? "…" : "") + strip.substr(first, shown) + (first + shown < total ? "…" : "");
}

Strings prospects_legend(const Timeline& game, const Palette& palette) {
  const auto entry = [&](const std::string& sign, const char* meaning) {
    return sign + " " + palette.dim(meaning);
  };
  const auto& [first, second] = game.rules.chips;
  return {entry("W/D/L", "the column wins/draws/loses"), entry("?", "not proven"),
          entry({first, '/', second}, "can force a win"), entry("=", "a draw"), entry("!", "a mistake")};
}

DrawnBoards with_legend(DrawnBoards boards, std::initializer_list<const BoardDrawing*> drawings) {
  std::map<Mark, std::string> legend;
  for (const BoardDrawing* drawing : drawings) drawing->explain_marks(legend);
  for (const auto& [mark, entry] : legend) boards.legend.push_back(entry);
  return boards;
}

}  // namespace

DrawnBoards draw_boards(const Timeline& game, const ViewerOptions& options, const ScreenState& state,
                        int board_rows) {
  const Strings expected = game.rows_at(state.step);
  if (!options.printed) {
    const BoardDrawing only(game, state, expected, state.width, board_rows);
    return with_legend({only.lines(), {}, only.values(options.prospects)}, {&only});
  }

  const int width =
      std::max(1, std::min((state.width - k_gap) / 2,
                           std::max(k_least_side_width, k_axis_width + 3 * game.size.columns + 1)));
  const Strings printed = shown_board(game, *options.printed, state.step);
  const int right_width = std::max(1, state.width - k_gap - width);
  const BoardDrawing due(game, state, expected, width, board_rows);
  const BoardDrawing shown(game, state, printed, width, board_rows);
  Strings left = due.lines();
  Strings right = shown.lines();
  const std::size_t height = std::max(left.size(), right.size());
  const auto frame = [&](Strings& side, const std::string& label, const std::string& outcome, int room) {
    side.insert(side.begin(), height - side.size(), "");
    side.insert(side.begin(), state.palette.bold(clip(visible_line(label), room)));
    side.push_back(clip(visible_line(outcome), room));
  };
  frame(left, "Expected", game.outcome(state.step), width);
  frame(right, options.printed_label, shown_outcome(game, *options.printed, state.step), right_width);
  for (std::size_t i = 0; i < left.size(); ++i) {
    left[i] +=
        std::string(std::max(0, width + k_gap - display_width(as_left_on_screen(left[i]))), ' ') + right[i];
  }
  return with_legend({left, {}, due.values(options.prospects)}, {&due, &shown});
}

Strings draw_screen(const Timeline& game, const ViewerOptions& options, const ScreenState& state) {
  const bool has_notes =
      options.printed || !options.notes.empty() || !std::ranges::all_of(game.refusals, std::ranges::empty);
  // The title, the column numbers, the caption and the keys are always there.
  const int text_lines = 4 + (options.printed ? 2 : 0) + (has_notes ? k_note_lines : 0);
  const bool shows_analysis =
      !options.prospects.empty() &&
      state.height - text_lines - k_analysis_lines >= std::min(game.size.rows, k_least_rows_beside_analysis);
  const int board_rows = state.height - text_lines - (shows_analysis ? k_analysis_lines : 0);
  if (board_rows < 1 || state.width < 20) return {clip("The window is too small; q quits.", state.width)};
  const bool is_roomy = board_rows >= game.size.rows + 3;

  const std::string count = fmt::format("  {} / {}", state.step, game.last_step());
  Strings lines = {
      state.palette.bold(clip(visible_line(options.title), state.width - static_cast<int>(count.size()))) +
      count};
  if (is_roomy) lines.emplace_back();
  DrawnBoards boards = draw_boards(game, options, state, board_rows);
  lines.insert(lines.end(), boards.lines.begin(), boards.lines.end());
  if (shows_analysis) lines.insert(lines.end() - (options.printed ? 1 : 0), boards.values);
  if (is_roomy) lines.emplace_back();
  if (shows_analysis) {
    lines.push_back(prospects_line(game, options, state));
    const Strings entries = prospects_legend(game, state.palette);
    boards.legend.insert(boards.legend.begin(), entries.begin(), entries.end());
  }
  lines.push_back(
      clip(game.caption(state.step) + " " + (options.printed ? "" : game.outcome(state.step)), state.width));

  Strings note = wrap(note_at(game, options, state.step), state.width);
  const int note_room = state.height - static_cast<int>(lines.size()) - 1;
  note.resize(std::min(note_room, std::max(static_cast<int>(note.size()), has_notes ? k_note_lines : 1)));
  lines.insert(lines.end(), note.begin(), note.end());
  const int source_room = state.height - static_cast<int>(lines.size()) - 1;
  if (!options.ran.empty() && state.step == faulty_step(game, options) &&
      source_room >= k_least_source_lines) {
    for (std::string& line : source_that_ran(options.ran, state, source_room))
      lines.push_back(std::move(line));
  }
  for (std::string& line : pack(boards.legend, state.width)) {
    if (std::ssize(lines) + 1 < state.height) lines.push_back(std::move(line));
  }

  std::string keys = fmt::format("q quit  ←/→ step  space {}  Home/End", state.playing ? "pause" : "play");
  if (options.printed && options.printed->difference) keys += "  d difference";
  if (next_mistake(options, state.step)) keys += "  m mistake";
  if (game.size.rows > board_rows) keys += state.palette.enabled() ? "  z zoom  ↑/↓ scroll" : "  ↑/↓ scroll";
  lines.push_back(state.palette.dim(clip(keys, state.width)));
  return lines;
}

}  // namespace fourcheck

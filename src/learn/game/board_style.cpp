#include "learn/game/board_style.hpp"

#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

using reference::BoardStyle;
using reference::LineStyle;

constexpr std::size_t k_longest_part = 32;
constexpr std::size_t k_widest_cell = 24;
constexpr std::size_t k_deepest_frame = 4;

/// `text` as it is, and with the number that `name` stands for replaced by each placeholder that gives it.
Strings with_placeholder(const std::string& text, const std::string& name, const reference::Facts& facts) {
  Strings found = {text};
  if (std::ranges::none_of(text, is_digit)) return found;
  for (const char* style : {"", ":2", "%10", ":3", ":<2", ":<3", ":4", ":<4"}) {
    const std::string written = "{" + name + style + "}";
    const std::string spelt = fill(written, facts);
    if (const std::size_t at = text.find(spelt); at != std::string::npos)
      found.push_back(std::string(text).replace(at, spelt.size(), written));
  }
  return found;
}

std::string drawn(const LineStyle& style, reference::Facts facts) {
  std::string line = style.left;
  for (int column = 0; column < facts.size.columns; ++column) {
    facts.column = column + facts.rules.first_column;
    line += (column > 0 ? style.between : "") + fill(style.cell, facts);
  }
  return line;
}

/// Each way to read `line` as something for every column, those with the least left over first.
std::vector<LineStyle> frame_styles_for(const std::string& line, reference::Facts facts) {
  facts.column = facts.rules.first_column;
  std::vector<LineStyle> found;
  for (std::size_t left = 0; left <= k_longest_part; ++left) {
    for (std::size_t stride = 1;
         stride <= k_widest_cell && left + stride * (facts.size.columns - 1) < line.size(); ++stride) {
      for (std::size_t width = stride; width > 0; --width) {
        const std::string cell = line.substr(left, width);
        if (trim(cell).empty() || !is_valid_utf8(cell) || std::ranges::any_of(cell, is_letter)) continue;
        for (const std::string& written : with_placeholder(cell, "column", facts)) {
          LineStyle style{line.substr(0, left), written, line.substr(left + width, stride - width), ""};
          const std::string start = drawn(style, facts);
          if (!line.starts_with(start)) continue;
          style.right = line.substr(start.size());
          if (style.right.size() <= k_longest_part && is_valid_utf8(style.between)) found.push_back(style);
        }
      }
    }
  }
  std::ranges::stable_sort(found, {},
                           [](const LineStyle& style) { return style.left.size() + style.right.size(); });
  return found;
}

class StyleSearch {
 public:
  explicit StyleSearch(const Setup& setup)
      : grid_(measure(setup.openings[0]).value()), facts_(setup.facts(setup.openings[0])) {
    for (const Opening& opening : setup.openings) {
      const reference::Facts facts = setup.facts(opening);
      const std::vector<int> game = winning_game(facts, 1, {0, 1}, reference::k_up);
      for (std::size_t moves : {std::size_t{1}, std::size_t{0}, std::size_t{2}, game.size()}) {
        std::vector<int> columns = game.empty() ? std::vector{1, 0} : game;
        columns.resize(moves);
        Shown shown{facts.rules, reference::Board(facts.size),
                    "\n" + opening.reply(typed_moves(columns, facts.rules)), moves == 1};
        for (const int column : columns) shown.board.insert_chip(column, shown.board.player_to_move());
        shown_.push_back(std::move(shown));
      }
    }
  }

  /// Settles for the style that fits most sizes, and says whether that is all of them.
  bool find_rows() {
    std::size_t best = 0;
    std::size_t sizes = 0;
    for (const BoardStyle& style : row_styles()) {
      std::size_t fitting = sizes = 0;
      for (const Shown& shown : shown_) {
        sizes += shown.must_have_a_board ? 1 : 0;
        fitting += shown.must_have_a_board && times_in(shown, style) > 0 ? 1 : 0;
      }
      if (fitting > best && times_in(shown_[0], style) > 0) {
        best = fitting;
        style_ = style;
      }
    }
    return best == sizes;
  }

  /// A line that does not follow the columns is part of the frame only inside one that does.
  void find_frame(bool is_above) {
    if (!style_) return;
    BoardStyle grown = *style_;
    std::size_t at = is_above ? grid_.bottom - (grid_.size.rows - 1) * grid_.lines_per_row : grid_.bottom;
    for (std::size_t depth = 0;
         depth < k_deepest_frame && (is_above ? at-- > 0 : ++at + 1 < grid_.lines.size()); ++depth) {
      std::vector<LineStyle>& frame = is_above ? grown.above : grown.below;
      LineStyle& added = *frame.emplace(is_above ? frame.begin() : frame.end());
      const std::vector<LineStyle> options = frame_styles_for(grid_.lines[at], facts_);
      const auto fits = [&](const LineStyle& option) {
        added = option;
        return fits_as_often(grown);
      };
      if (std::ranges::any_of(options, fits)) {
        style_ = grown;
      } else if (!plain_words(grid_.lines[at]).empty() || grid_.lines[at].size() > k_longest_part ||
                 !fits({grid_.lines[at], "", "", ""})) {
        return;
      }
    }
  }

  void find_blank_lines() {
    for (std::size_t depth = 0; style_ && depth < k_deepest_frame; ++depth) {
      BoardStyle grown = *style_;
      grown.after += '\n';
      if (fits_as_often(grown)) style_ = grown;
    }
  }

  const std::optional<BoardStyle>& style() const { return style_; }

 private:
  struct Shown {
    reference::Rules rules;
    reference::Board board;
    std::string text;
    bool must_have_a_board;
  };

  static std::size_t times_in(const Shown& shown, const BoardStyle& style) {
    const std::string picture = "\n" + reference::BoardPicture(shown.board, style, shown.rules).text();
    std::size_t times = 0;
    for (auto at = shown.text.find(picture); at != std::string::npos; at = shown.text.find(picture, at + 1))
      ++times;
    return times;
  }

  bool fits_as_often(const BoardStyle& grown) const {
    return std::ranges::all_of(shown_, [&](const Shown& shown) {
      return times_in(shown, grown) == times_in(shown, style_.value());
    });
  }

  LineStyle rule_between_rows(const std::string& line) const {
    for (const LineStyle& option : frame_styles_for(line, facts_)) {
      const auto has_it = [&](const Shown& shown) {
        const std::string rule =
            drawn(option, {.rules = shown.rules, .size = shown.board.size()}) + option.right;
        return !shown.must_have_a_board || contains(shown.text, "\n" + rule + "\n");
      };
      if (std::ranges::all_of(shown_, has_it)) return option;
    }
    return {line, "", "", ""};
  }

  std::vector<BoardStyle> row_styles() const {
    const std::string& row = grid_.lines[grid_.bottom];
    BoardStyle style;
    style.row.between = row.substr(grid_.left + 1, grid_.stride - 1);
    for (std::size_t above = grid_.lines_per_row - 1; above > 0; --above)
      style.between_rows.push_back(rule_between_rows(grid_.lines[grid_.bottom - above]));
    const std::string right = row.substr(grid_.left + (grid_.size.columns - 1) * grid_.stride + 1);
    std::vector<BoardStyle> found;
    for (int numbering = 0; numbering < 4; ++numbering) {
      style.first_row = numbering % 2;
      style.counts_rows_down = numbering >= 2;
      const reference::Facts facts{.rules = {}, .row = style.label_of(0, grid_.size.rows)};
      for (const std::string& start : with_placeholder(row.substr(0, grid_.left), "row", facts)) {
        for (const std::string& end : with_placeholder(right, "row", facts)) {
          style.row.left = start;
          style.row.right = end;
          found.push_back(style);
        }
      }
    }
    return found;
  }

  Grid grid_;
  reference::Facts facts_;
  std::vector<Shown> shown_;
  std::optional<BoardStyle> style_;
};

}  // namespace

std::optional<BoardStyle> learn_board_style(Setup& setup) {
  StyleSearch search(setup);
  if (!search.find_rows())
    setup.doubts.emplace_back("Its rows look otherwise on some larger or smaller boards than 'board' says.");
  search.find_frame(true);
  search.find_frame(false);
  search.find_blank_lines();
  return search.style();
}

std::vector<BoardStyle> readings_of(const BoardStyle& style, const reference::Rules& rules) {
  std::vector<BoardStyle> readings = {style};
  if (!rules.fixed_size || rules.fixed_size->columns + rules.first_column > 10) return readings;
  for (const auto& [plain, other] :
       {std::pair("{column}", "{column%10}"), {" {column}", "{column:2}"}, {"{column} ", "{column:<2}"}}) {
    BoardStyle reading = style;
    bool differs = false;
    for (std::vector<LineStyle>* frame : {&reading.above, &reading.below}) {
      for (LineStyle& line : *frame) {
        differs = differs || contains(line.cell, plain);
        line.cell = reference::fill_in(line.cell, plain, other);
      }
    }
    if (differs) readings.push_back(reading);
  }
  return readings;
}

}  // namespace fourcheck::learn

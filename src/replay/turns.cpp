#include "replay/turns.hpp"

#include "replay/wording.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::Result;
using reference::Stage;

bool has_any(const Strings& words, const Strings& wanted) {
  return std::find_first_of(words.begin(), words.end(), wanted.begin(), wanted.end()) != words.end();
}

/// Whether a line is the shell's, the IDE's or the runtime's, and not the program's words to its player.
bool is_noise(std::string_view line) {
  static const Strings k_signs = {"exit",   "exited",    "process", "terminated",        "traceback",
                                  "press",  "exception", "fault",   "keyboardinterrupt", "build",
                                  "script", "finished"};
  return line.find_first_of("/\\$%\"=@^~") != std::string_view::npos || line.starts_with(">>>") ||
         contains(line.substr(1), "Error") || has_any(identifiers_in(lower(line)), k_signs);
}

/// The last line of a Python traceback or the first of Java's, unless input merely ran out.
bool tells_of_crash(std::string_view line) {
  if (contains(line, "EOFError") || contains(line, "NoSuchElementException")) return false;
  const std::string_view name = line.substr(0, line.find_first_of(": "));
  return (name.ends_with("Error") && name != "Error") || line.starts_with("Exception in thread") ||
         contains(line, "Segmentation fault");
}

/// Some programs, and some ways of pasting, put a blank line after every row.
void join_spaced_rows(std::vector<SeenBoard>& boards) {
  const auto is_one_row = [](const SeenBoard& board) { return board.rows.size() == 1; };
  if (boards.empty() || !std::all_of(boards.begin(), boards.end(), is_one_row)) return;
  for (std::size_t i = 1; i < boards.size(); ++i) boards[0].rows.push_back(std::move(boards[i].rows[0]));
  boards.resize(1);
}

class TurnReader {
 public:
  TurnReader(const reference::Lab& lab, bool echoes) : lab_(lab), echoes_(echoes), turns_(1) {
    const reference::Dialogue& dialogue = lab.dialogue;
    for (const int player : {1, 2}) {
      prompts_.emplace_back(Stage::move, for_player(dialogue.move_prompt, player, lab.rules));
      endings_.emplace_back(player == 1 ? Result::player_1 : Result::player_2,
                            for_player(dialogue.win, player, lab.rules));
    }
    endings_.emplace_back(Result::draw, dialogue.draw);
    if (!lab.rules.fixed_size) {
      prompts_.emplace_back(Stage::height, dialogue.height_prompt);
      prompts_.emplace_back(Stage::width, dialogue.width_prompt);
    }
    const reference::LineStyle& row = dialogue.board.row;
    padding_ = " \t|" + row.left + row.between + row.right;
  }

  void read_line(std::string_view line) {
    ++line_number_;
    line = trim(line);
    bool follows_prompt = false;
    while (!(follows_prompt && echoes_) && cells_of(line).empty() && read_prompt(line)) follows_prompt = true;
    // Some programs put a line end after the prompt, so the answer has a line to itself.
    Turn& turn = turns_.back();
    const bool is_answer = follows_prompt || (turn.line == line_number_ - 1 && turn.rest_of_line.empty() &&
                                              reference::parse_integer(line));
    if (is_answer && !line.empty()) {
      turn.rest_of_line = line;
      turn.rest_is_noise = is_noise(line);
    }
    if ((follows_prompt && echoes_) || read_row(line)) return;
    in_board_ = false;
    if (std::none_of(line.begin(), line.end(), is_letter) || read_ending(line) || is_answer) return;
    if (turn.crash.empty() && tells_of_crash(line)) turn.crash = visible_line(line);
    (is_noise(line) ? turn.has_noise : turn.has_sentence) = true;
  }

  std::vector<Turn> finish() {
    for (Turn& turn : turns_) join_spaced_rows(turn.boards);
    return std::move(turns_);
  }

 private:
  template <typename Meaning>
  using Wordings = std::vector<std::pair<Meaning, Wording>>;

  template <typename Meaning>
  static std::optional<std::pair<Meaning, Wording::Match>> closest(const Wordings<Meaning>& wordings,
                                                                   std::string_view line) {
    std::optional<std::pair<Meaning, Wording::Match>> best;
    for (const auto& [meaning, wording] : wordings) {
      const auto match = wording.starts(line);
      if (match && (!best || match->slips < best->second.slips)) best = {meaning, *match};
    }
    return best;
  }

  bool read_prompt(std::string_view& line) {
    const auto prompt = closest(prompts_, line);
    if (!prompt) return false;
    turns_.push_back({.asks_for = prompt->first, .line = line_number_});
    line = trim(line.substr(prompt->second.length));
    in_board_ = false;
    return true;
  }

  /// The symbols of a board's row, or nothing if the line is not one.
  std::string cells_of(std::string_view line) const {
    const reference::Rules& rules = lab_.rules;
    const reference::LineStyle& style = lab_.dialogue.board.row;
    std::string cells;
    // A blank can only be told from padding by its place.
    const bool by_place = padding_.find(rules.empty) != std::string::npos && !trim(style.left).empty();
    if (by_place) {
      const std::string_view left = trim(style.left);
      const std::size_t start = style.left.size() - style.left.find(left);
      if (!line.starts_with(left)) return "";
      for (auto at = start; at + trim_end(style.right).size() < line.size(); at += 1 + style.between.size())
        cells += line[at];
      line = cells;
    }
    std::string symbols;
    for (const char c : line) {
      if (c == rules.empty || has(rules.chips, c)) {
        symbols += c;
      } else if (has(rules.chips, lower(c))) {
        symbols += lower(c);
      } else if (padding_.find(c) == std::string::npos) {
        return "";
      }
    }
    return symbols.size() < 2 || is_frame(line) ? "" : symbols;
  }

  /// A frame may be drawn with the symbol of an empty cell.
  bool is_frame(std::string_view line) const {
    const reference::BoardStyle& style = lab_.dialogue.board;
    if (line.empty() || line.find_first_not_of(lab_.rules.empty) != std::string_view::npos) return false;
    const auto uses_it = [&](const reference::LineStyle& frame) { return has(frame.cell, line[0]); };
    return std::any_of(style.above.begin(), style.above.end(), uses_it) ||
           std::any_of(style.below.begin(), style.below.end(), uses_it);
  }

  bool read_row(std::string_view line) {
    std::string cells = cells_of(line);
    if (cells.empty()) {
      // Piped, a board starts on the line of its prompt, which may be worded past recognition.
      const auto mark = line.find_last_of("?:");
      if (mark != std::string_view::npos) cells = cells_of(trim(line.substr(mark + 1)));
      if (cells.empty()) return false;
      in_board_ = false;
    }
    const bool is_empty = cells.find_first_not_of(lab_.rules.empty) == std::string::npos;
    if (!in_board_ && is_empty && !turns_.back().endings.empty() && !turns_.back().boards.empty()) {
      turns_.push_back({.line = line_number_});  // The program was run again.
    }
    std::vector<SeenBoard>& boards = turns_.back().boards;
    if (!in_board_) boards.push_back({.line = line_number_});
    boards.back().rows.push_back(std::move(cells));
    in_board_ = true;
    return true;
  }

  bool read_ending(std::string_view line) {
    const Result result = ending_in(line);
    if (result != Result::unfinished)
      turns_.back().endings.push_back({result, visible_line(line), line_number_});
    return result != Result::unfinished;
  }

  Result ending_in(std::string_view line) const {
    const auto known = closest(endings_, line);
    if (known && known->second.slips == 0) return known->first;
    if (is_noise(line)) return Result::unfinished;
    const Strings words = identifiers_in(lower(line));
    if (has_any(words, {"draw", "tie", "tied", "nobody"})) return Result::draw;
    if (known && known->first == Result::draw) return Result::draw;
    if (!known && !has_any(words, {"won", "wins", "winner"})) return Result::unfinished;
    const auto names = [&](int player) {
      const std::string number = std::to_string(player);
      return has_any(words, {number, "player" + number, std::string(1, lower(lab_.rules.symbol(player)))});
    };
    if (names(1) == names(2)) return Result::unfinished;
    return names(1) ? Result::player_1 : Result::player_2;
  }

  const reference::Lab& lab_;
  bool echoes_;
  Wordings<Stage> prompts_;
  Wordings<Result> endings_;
  std::string padding_;
  std::vector<Turn> turns_;
  int line_number_ = 0;
  bool in_board_ = false;
};

}  // namespace

std::vector<Turn> read_turns(const reference::Lab& lab, std::string_view text, bool echoes) {
  TurnReader reader(lab, echoes);
  for (const std::string_view line : split_lines(text)) reader.read_line(line);
  return reader.finish();
}

}  // namespace fourcheck

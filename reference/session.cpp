#include "reference/session.hpp"

#include <algorithm>

namespace reference {

std::string_view name_of(Result result) {
  constexpr std::array<std::string_view, 4> names = {"unfinished", "player 1", "player 2", "draw"};
  return names.at(static_cast<std::size_t>(result));
}

std::optional<long long> parse_integer(std::string_view line) {
  constexpr std::string_view spaces = " \t\n\r\f\v";
  constexpr long long huge = 1'000'000'000'000'000;
  const auto first = line.find_first_not_of(spaces);
  if (first == std::string_view::npos) return std::nullopt;
  line = line.substr(first, line.find_last_not_of(spaces) - first + 1);

  const bool negative = line.front() == '-';
  if (negative || line.front() == '+') line.remove_prefix(1);

  long long value = 0;
  bool after_digit = false;
  for (const char c : line) {
    const bool is_digit = c >= '0' && c <= '9';
    if (!is_digit && !(c == '_' && after_digit)) return std::nullopt;
    if (is_digit) value = std::min(huge, value * 10 + (c - '0'));
    after_digit = is_digit;
  }
  if (!after_digit) return std::nullopt;
  return negative ? -value : value;
}

Session::Session(const Lab& lab)
    : lab_(&lab),
      move_prompts_{for_player(lab.dialogue.move_prompt, 1, lab.rules),
                    for_player(lab.dialogue.move_prompt, 2, lab.rules)} {
  print(PieceKind::banner, lab.dialogue.welcome);
  if (lab.rules.fixed_size) start_game(*lab.rules.fixed_size);
  print_prompt();
}

std::vector<int> Session::columns_played() const {
  std::vector<int> columns;
  columns.reserve(moves_.size());
  for (const Cell cell : moves_) columns.push_back(cell.column);
  return columns;
}

std::optional<Refusal> Session::refusal_of(std::string_view line) const {
  if (stage_ == Stage::over) return Refusal::game_over;
  const std::optional<long long> number = parse_integer(line);
  if (!number) return Refusal::not_a_number;

  const Rules& rules = lab_->rules;
  if (stage_ == Stage::move) {
    const long long column = *number - rules.first_column;
    if (column < 0 || column >= board_.columns()) return Refusal::no_such_column;
    if (!board_.has_room(static_cast<int>(column))) return Refusal::column_full;
  } else {
    if (*number < rules.min_side) return Refusal::too_small;
    if (*number > rules.max_side) return Refusal::too_large;
  }
  return std::nullopt;
}

std::optional<Refusal> Session::type(std::string_view line) {
  const std::optional<Refusal> refusal = refusal_of(line);
  if (refusal && (refusal == Refusal::game_over || !lab_->rules.validates_input)) return refusal;

  transcript_.inputs.emplace_back(line);
  print(PieceKind::input, "");
  if (refusal) {
    print(PieceKind::error, error_line(*refusal));
  } else {
    accept(static_cast<int>(parse_integer(line).value()));
  }
  print_prompt();
  return refusal;
}

void Session::accept(int number) {
  if (stage_ == Stage::height) {
    rows_ = number;
    stage_ = Stage::width;
  } else if (stage_ == Stage::width) {
    start_game({rows_, number});
  } else {
    make_move(number - lab_->rules.first_column);
  }
}

void Session::start_game(Size size) {
  board_ = Board(size);
  picture_ = BoardPicture(board_, *lab_);
  stage_ = Stage::move;
  print(PieceKind::board, picture_.text());
  print(PieceKind::banner, lab_->dialogue.players);
}

void Session::make_move(int column) {
  const Rules& rules = lab_->rules;
  const int player = board_.player_to_move();
  const Cell cell{board_.insert_chip(column, player), column};
  moves_.push_back(cell);
  picture_.set(cell, rules.symbol(player));
  print(PieceKind::board, picture_.text());

  // The win is looked for first: a chip that fills the board can still win.
  if (board_.is_win_state(cell, rules)) {
    result_ = player == 1 ? Result::player_1 : Result::player_2;
    print(PieceKind::ending, for_player(lab_->dialogue.win, player, rules));
  } else if (board_.is_board_full()) {
    result_ = Result::draw;
    print(PieceKind::ending, lab_->dialogue.draw);
  }
  if (result_ != Result::unfinished) stage_ = Stage::over;
}

void Session::print(PieceKind kind, std::string_view text) {
  if (kind == PieceKind::banner && text.empty()) return;
  transcript_.pieces.push_back({kind, transcript_.output.size(), text.size(),
                                static_cast<int>(transcript_.inputs.size()), board_.chip_count()});
  transcript_.output += text;
}

void Session::print_prompt() {
  if (stage_ == Stage::height) print(PieceKind::prompt, lab_->dialogue.height_prompt);
  if (stage_ == Stage::width) print(PieceKind::prompt, lab_->dialogue.width_prompt);
  if (stage_ == Stage::move) print(PieceKind::prompt, move_prompts_.at(board_.player_to_move() - 1));
}

std::string Session::error_line(Refusal refusal) const {
  const Dialogue& dialogue = lab_->dialogue;
  const auto about_side = [&](const std::string& text, int limit) {
    const std::string& side = stage_ == Stage::height ? dialogue.height_name : dialogue.width_name;
    return fill_in(fill_in(text, "{side}", side), "{limit}", std::to_string(limit));
  };
  switch (refusal) {
    case Refusal::too_small:
      return about_side(dialogue.too_small, lab_->rules.min_side);
    case Refusal::too_large:
      return about_side(dialogue.too_large, lab_->rules.max_side);
    case Refusal::no_such_column:
      return dialogue.no_such_column;
    case Refusal::column_full:
      return dialogue.column_full;
    default:
      return dialogue.not_a_number;
  }
}

std::string Session::explain(Refusal refusal) const {
  const Rules& rules = lab_->rules;
  switch (refusal) {
    case Refusal::not_a_number:
      return "it is not a whole number";
    case Refusal::too_small:
      return "a side must be at least " + std::to_string(rules.min_side);
    case Refusal::too_large:
      return "a side can be at most " + std::to_string(rules.max_side);
    case Refusal::no_such_column:
      return "there is no such column (they run from " + std::to_string(rules.first_column) + " to " +
             std::to_string(rules.first_column + board_.columns() - 1) + ")";
    case Refusal::column_full:
      return "that column is full";
    case Refusal::game_over:
      break;
  }
  return "the game ended with move " + std::to_string(moves_.size()) + " (" + std::string(name_of(result_)) +
         (result_ == Result::draw ? ")" : " won)");
}

Session play(const Lab& lab, const std::vector<std::string>& lines) {
  Session session(lab);
  for (const std::string& line : lines) session.type(line);
  return session;
}

std::vector<std::string> lines_for(const Rules& rules, Size size, const std::vector<int>& columns) {
  std::vector<std::string> lines;
  lines.reserve(columns.size() + 2);
  if (!rules.fixed_size) lines = {std::to_string(size.rows), std::to_string(size.columns)};
  for (const int column : columns) lines.push_back(std::to_string(column + rules.first_column));
  return lines;
}

}  // namespace reference

#include "reference/session.hpp"

namespace reference {
namespace {

Stage stage_for(Subject subject) {
  switch (subject) {
    case Subject::rows:
      return Stage::height;
    case Subject::columns:
      return Stage::width;
    case Subject::column:
      return Stage::move;
    case Subject::again:
      return Stage::again;
    default:
      return Stage::setup;
  }
}

}  // namespace

std::string_view name_of(Result result) {
  constexpr std::array<std::string_view, 4> names = {"unfinished", "player 1", "player 2", "draw"};
  return names.at(static_cast<std::size_t>(result));
}

Session::Session(const Lab& lab) : lab_(&lab), facts_(first_facts(lab)) {
  if (lab.dialogue.turn.empty()) from_short_form_ = std::make_shared<const Dialogue>(with_steps(lab));
  transcript_.has_command_line = lab.dialogue.takes_arguments();
  if (!transcript_.has_command_line) accept("");
}

std::vector<int> Session::columns_played() const {
  std::vector<int> columns;
  columns.reserve(moves_.size());
  for (const Cell cell : moves_) columns.push_back(cell.column);
  return columns;
}

const Question* Session::question() const {
  return stage_ == Stage::arguments || is_over() ? nullptr : &steps_->at(next_).question;
}

Session::Objection Session::object(const Question& asked, const Facts& facts, std::string_view line,
                                   Refusal refusal) {
  Objection objection{.refusal = refusal, .reason = explain_refusal(asked, facts, refusal)};
  if (const auto error = asked.errors.find(refusal); error != asked.errors.end()) {
    Facts own = facts_for(asked, facts, refusal);
    own.typed = line;
    objection.wording = &error->second;
    objection.error = fill(error->second, own);
  }
  return objection;
}

std::optional<Session::Objection> Session::read_arguments(std::string_view line, Facts& facts) const {
  const auto& [values, errors] = dialogue().arguments;
  const std::vector<std::string> given = split_command_line(line);
  if (given.size() != values.size()) {
    Objection objection{
        .refusal = given.size() < values.size() ? Refusal::too_few_arguments : Refusal::too_many_arguments,
        .reason = "the number of arguments must be " + std::to_string(values.size())};
    if (const auto error = errors.find(objection.refusal); error != errors.end()) {
      objection.wording = &error->second;
      objection.error = fill(error->second, facts);
    }
    return objection;
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (const std::optional<Refusal> refusal = check_answer(values[i], facts, given[i])) {
      Objection objection = object(values[i], facts, given[i], *refusal);
      objection.reason = "argument " + std::to_string(i + 1) + " is " +
                         std::string(name_of(values[i].subject)) + ", and " + objection.reason;
      return objection;
    }
    take_answer(values[i], given[i], facts);
  }
  return std::nullopt;
}

std::optional<Session::Objection> Session::objection_to(std::string_view line) const {
  if (is_over()) {
    if (result_ == Result::unfinished) return Objection{.reason = "the program has ended"};
    return Objection{.reason = "the game ended with move " + std::to_string(moves_.size()) + " (" +
                               std::string(name_of(result_)) + (result_ == Result::draw ? ")" : " won)")};
  }
  if (stage_ == Stage::arguments) {
    Facts facts = facts_;
    return read_arguments(line, facts);
  }
  std::optional<Refusal> refusal = check_answer(*question(), facts_, line);
  if (!refusal && stage_ == Stage::move && !question()->is_an_exit(line) &&
      !board_.has_room(static_cast<int>(parse_integer(line).value()) - rules().first_column))
    refusal = Refusal::column_full;
  if (refusal == Refusal::column_too_low && from_short_form_) refusal = Refusal::no_such_column;
  return refusal ? std::optional(object(*question(), facts_, line, *refusal)) : std::nullopt;
}

std::optional<Refusal> Session::refusal_of(std::string_view line) const {
  const std::optional<Objection> objection = objection_to(line);
  return objection ? std::optional(objection->refusal) : std::nullopt;
}

bool Session::can_take(std::string_view line) const {
  const std::optional<Objection> objection = objection_to(line);
  return !objection || objection->wording != nullptr;
}

std::string Session::explain(std::string_view line) const {
  return objection_to(line).value_or(Objection{}).reason;
}

std::string Session::explain(Refusal refusal) const {
  return question() == nullptr ? explain("") : explain_refusal(*question(), facts_, refusal);
}

std::optional<Refusal> Session::type(std::string_view line) {
  const std::optional<Objection> objection = objection_to(line);
  if (objection && objection->wording == nullptr) return objection->refusal;

  transcript_.inputs.emplace_back(line);
  facts_.typed = line;
  if (stage_ != Stage::arguments) print(PieceKind::input, Topic::between, "");
  if (objection) {
    refuse(*objection);
    return objection->refusal;
  }
  accept(line);
  return std::nullopt;
}

void Session::refuse(const Objection& objection) {
  print(PieceKind::error, Topic::errors, objection.error, *objection.wording);
  if (stage_ == Stage::arguments) {
    stage_ = Stage::over;
  } else if (question()->restarts_turn) {
    begin(*steps_);
    go_on();
  } else {
    const Question& asked = *question();
    ask(asked.retry ? *asked.retry : asked.prompt);
  }
}

void Session::accept(std::string_view line) {
  const Dialogue& dialogue = this->dialogue();
  if (stage_ == Stage::arguments) {
    read_arguments(line, facts_);
    say(PieceKind::banner, Topic::welcome, dialogue.welcome);
    begin(dialogue.setup);
  } else if (stage_ == Stage::move && question()->is_an_exit(line)) {
    say(PieceKind::banner, Topic::goodbye, dialogue.quit);
    stage_ = Stage::over;
    return;
  } else if (stage_ == Stage::again && !question()->is_an_exit(line)) {
    ++facts_.game;
    result_ = Result::unfinished;
    board_ = {};
    moves_.clear();
    facts_.moves = 0;
    facts_.player = 1;
    facts_.row = facts_.column = 0;
    begin(dialogue.setup);
  } else {
    if (is_in_setup()) take_answer(*question(), line, facts_);
    if (stage_ == Stage::move)
      make_move(static_cast<int>(parse_integer(line).value()) - rules().first_column);
    ++next_;
  }
  go_on();
}

void Session::make_move(int column) {
  const int player = facts_.player;
  const Cell cell{board_.insert_chip(column, player), column};
  moves_.push_back(cell);
  picture_.set(cell, rules().symbol(player));
  facts_.moves = board_.chip_count();
  facts_.column = column + rules().first_column;
  facts_.row = dialogue().board.label_of(cell.row, board_.rows());

  // The win is looked for first: a chip that fills the board can still win.
  if (board_.is_win_state(cell, rules())) {
    result_ = player == 1 ? Result::player_1 : Result::player_2;
    ++facts_.tally.at(player);
  } else if (board_.is_board_full()) {
    result_ = Result::draw;
    ++facts_.tally[0];
  }
}

void Session::begin(const Steps& steps) {
  steps_ = &steps;
  next_ = 0;
  if (&steps == &dialogue().turn) facts_.player = board_.player_to_move();
}

void Session::go_on() {
  const Dialogue& dialogue = this->dialogue();
  for (;;) {
    for (; next_ < steps_->size(); ++next_) {
      const Step& step = (*steps_)[next_];
      if (!applies(step.when)) continue;
      take(step);
      if (step.kind == Step::Kind::ask) return;
    }
    if (steps_ == &dialogue.ending) break;
    begin(result_ == Result::unfinished ? dialogue.turn : dialogue.ending);
  }
  stage_ = Stage::over;
}

bool Session::applies(When when) const {
  switch (when) {
    case When::first_game:
      return facts_.game == 1;
    case When::later_games:
      return facts_.game > 1;
    case When::game_goes_on:
      return result_ == Result::unfinished;
    case When::win:
      return result_ == Result::player_1 || result_ == Result::player_2;
    case When::draw:
      return result_ == Result::draw;
    default:
      return true;
  }
}

void Session::take(const Step& step) {
  const Dialogue& dialogue = this->dialogue();
  const bool is_draw = result_ == Result::draw;
  switch (step.kind) {
    case Step::Kind::say:
      return say(PieceKind::banner, topic_of_talk(), step.text);
    case Step::Kind::board:
      if (board_.rows() == 0) {
        board_ = Board(facts_.size);
        picture_ = BoardPicture(board_, dialogue.board, rules());
      }
      say(PieceKind::banner, Topic::board, step.text);
      return print(PieceKind::board, Topic::board, picture_.text());
    case Step::Kind::result:
      return say(PieceKind::ending, is_draw ? Topic::draw : Topic::win,
                 is_draw ? dialogue.draw : dialogue.win);
    case Step::Kind::ask:
      stage_ = stage_for(step.question.subject);
      return ask(step.question.prompt);
  }
}

void Session::ask(const std::string& prompt) {
  const Topic topic = stage_ == Stage::move                     ? Topic::move_prompt
                      : stage_ == Stage::again                  ? Topic::again
                      : question()->subject <= Subject::columns ? Topic::size_prompts
                                                                : Topic::questions;
  print(PieceKind::prompt, topic, fill(prompt, facts_for(*question(), facts_)), prompt);
}

Topic Session::topic_of_talk() const {
  if (steps_ == &dialogue().turn) return Topic::turn;
  if (steps_ == &dialogue().ending) return Topic::goodbye;
  return board_.rows() > 0 ? Topic::players : stage_ == Stage::arguments ? Topic::welcome : Topic::questions;
}

void Session::say(PieceKind kind, Topic topic, const std::string& wording) {
  print(kind, topic, fill(wording, facts_), wording);
}

void Session::print(PieceKind kind, Topic topic, std::string_view text, std::string_view wording) {
  if (kind == PieceKind::banner && text.empty()) return;
  transcript_.pieces.push_back({kind, transcript_.output.size(), text.size(),
                                static_cast<int>(transcript_.inputs.size()), board_.chip_count(), topic,
                                wording});
  transcript_.output += text;
}

}  // namespace reference

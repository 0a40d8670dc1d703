#include "fake_program.hpp"

#include <csignal>

#include "suite/calls.hpp"

namespace fourcheck {
namespace {

using namespace reference;

using Check = std::function<std::optional<Refusal>(long long)>;

/// Asks until `check` has nothing to say. A program without the error takes any number.
long long ask_number(Console& console, const Question& question, const Facts& facts, const Check& check) {
  for (;;) {
    const std::optional<long long> number = parse_integer(console.ask(fill(question.prompt, facts)));
    const std::optional<Refusal> refusal = number ? check(*number) : Refusal::not_a_number;
    const bool complains = refusal && facts.rules.validates_input && question.errors.contains(*refusal);
    if (!number && !complains) console.crash({.message = "ValueError"});
    if (!complains) return *number;
    console.print(fill(question.errors.at(*refusal), facts_for(question, facts, refusal)));
  }
}

int ask_side(Console& console, const Lab& lab, Subject subject) {
  const Range range = subject == Subject::rows ? lab.rules.rows() : lab.rules.columns();
  const long long side =
      ask_number(console, *lab.dialogue.question(subject), first_facts(lab), [&](long long number) {
        return range.holds(number)
                   ? std::nullopt
                   : std::optional(number < range.min ? Refusal::too_small : Refusal::too_large);
      });
  if (side < 1 || side > k_longest_side) console.crash({.message = "ValueError"});
  return static_cast<int>(side);
}

int ask_column(Console& console, const Lab& lab, const Board& board, int player) {
  const int first = lab.rules.first_column;
  const auto exists = [&](long long number) { return number >= first && number < first + board.columns(); };
  const long long typed = ask_number(
      console, *lab.dialogue.question(Subject::column), {.rules = lab.rules, .player = player},
      [&](long long number) -> std::optional<Refusal> {
        if (!exists(number)) return Refusal::no_such_column;
        return board.has_room(static_cast<int>(number - first)) ? std::nullopt
                                                                : std::optional(Refusal::column_full);
      });
  if (!exists(typed)) console.crash({.kind = Fault::Kind::bounds, .message = "IndexError"});
  return static_cast<int>(typed - first);
}

bool wins(const FakeProgram& program, Console& console, const Board& board, Cell cell) {
  return program.is_win ? program.is_win(console, board, cell) : board.is_win_state(cell, program.lab.rules);
}

void show(const FakeProgram& program, Console& console, const Board& board) {
  console.print(program.picture ? program.picture(board) : print_board(board, program.lab));
}

/// Whatever is no chip of the program's counts as empty.
Board decoded_board(std::string_view encoded, const Rules& rules) {
  const auto rows = split(encoded, k_row_separator);
  Board board({static_cast<int>(rows.size()), static_cast<int>(rows[0].size())});
  for (const std::string_view row : rows) {
    for (int column = 0; column < board.columns(); ++column) {
      for (const int player : {1, 2}) {
        if (row[column] == rules.symbol(player)) board.insert_chip(column, player);
      }
    }
  }
  return board;
}

}  // namespace

Console::Console(const Job& job, Task task, Speed speed, double& clock)
    : job(job),
      task(task),
      speed(speed),
      outcome{.is_fresh = speed == Speed::fresh, .started = true},
      clock_(clock),
      unread_(task == Task::call ? std::string_view() : job.input) {}

std::string Console::ask(std::string_view prompt) {
  print(prompt);
  if (unread_.empty()) {
    outcome.wanted_more_input = outcome.reads.empty() || outcome.output.size() > outcome.reads.back();
    outcome.saw_end_of_input = !outcome.wanted_more_input;
    throw Ended();
  }
  outcome.reads.push_back(outcome.output.size());
  std::string line(unread_.substr(0, unread_.find('\n')));
  unread_.remove_prefix(line.size() + 1);
  return line;
}

void Console::spend(double seconds) {
  const double allowed = std::min(seconds, job.limits.wall_seconds - spent_);
  const bool is_late = allowed >= job.deadline.seconds_left();
  // A little over, so that no rounding leaves the deadline still to come.
  clock_ += is_late ? job.deadline.seconds_left() + 1e-9 : allowed;
  spent_ += allowed;
  if (is_late) throw OutOfTime();
  if (allowed == seconds) return;
  outcome.exit = {.breach = Breach::wall, .signal = SIGKILL};
  throw Ended();
}

void Console::hang() {
  for (;;) spend(job.limits.wall_seconds);
}

void Console::crash(Fault fault) {
  outcome.fault = std::move(fault);
  outcome.exit.status = 1;
  throw Ended();
}

void FakeProgram::play(Console& console) const {
  if (on_start) on_start(console);
  if (main) return main(console);
  const Dialogue& words = lab.dialogue;
  console.print(words.welcome);
  Size size = lab.rules.fixed_size
                  ? *lab.rules.fixed_size
                  : Size{ask_side(console, lab, Subject::rows), ask_side(console, lab, Subject::columns)};
  if (on_size) on_size(console, size);
  Board board(size);
  show(*this, console, board);
  console.print(words.setup.back().text);
  for (int player = 1;; player = 3 - player) {
    const int column = ask_column(console, lab, board, player);
    const Cell cell{board.insert_chip(column, player), column};
    show(*this, console, board);
    if (on_move) on_move(console, board);
    const bool has_won = cell.row >= 0 && wins(*this, console, board, cell);
    if (!has_won && !board.is_board_full()) continue;
    console.print(has_won ? for_player(words.win, player, lab) : words.draw);
    break;
  }
  if (on_game_over) on_game_over(console);
}

void FakeProgram::call(Console& console, const std::vector<FunctionContract>& contracts) const {
  if (on_start) on_start(console);
  const auto lines = split(console.job.input, '\n');
  const FunctionContract& contract = *std::find_if(
      contracts.begin(), contracts.end(), [&](const FunctionContract& one) { return one.name == lines[0]; });
  std::map<Argument, std::string> given;
  for (std::size_t i = 0; i < contract.arguments.size(); ++i)
    given[contract.arguments[i]] = split(lines[i + 1], '\t').at(1);
  const auto number = [&](Argument argument) { return std::stoi(given.at(argument)); };
  Board board = contract.takes(Argument::board) ? decoded_board(given[Argument::board], lab.rules)
                                                : Board({number(Argument::rows), number(Argument::columns)});
  const int player = given[Argument::chip] == std::string(1, lab.rules.symbol(2)) ? 2 : 1;

  CallResult& result = console.outcome.call;
  if (contract.role == Role::initialize) {
    board.initialize_board();
    result = {"board", encode_board(board, lab.rules)};
  } else if (contract.role == Role::print) {
    show(*this, console, board);
    result = {"none"};
  } else if (contract.role == Role::insert) {
    result = {"int", std::to_string(board.insert_chip(number(Argument::column), player))};
  } else {
    const bool answer = contract.role == Role::is_full
                            ? board.is_board_full()
                            : wins(*this, console, board, {number(Argument::row), number(Argument::column)});
    result = {"bool", answer ? "True" : "False", answer};
  }
  result.board_after = encode_board(board, lab.rules);
}

}  // namespace fourcheck

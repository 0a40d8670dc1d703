#include "judge/explain.hpp"

#include <fmt/format.h>

#include "judge/boards.hpp"
#include "judge/excerpt.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::size_t k_most_output_kept = 32 * k_kilobyte;
constexpr std::size_t k_lines_of_a_turn = 32;
constexpr std::size_t k_lines_before_a_stop = 6;

std::string in_words(int number) {
  return number >= 2 && number <= 9 ? name_of_digit(number) : std::to_string(number);
}

class Describer {
 public:
  Describer(const Spec& spec, const Session& game, const Judgement& judgement, Finding& finding)
      : spec_(spec),
        rules_(game.rules()),
        game_(game),
        judgement_(judgement),
        finding_(finding),
        moves_(game.moves().size()) {}

  std::string wrong_answer() const {
    const LogicReading& logic = judgement_.logic;
    switch (logic.lapse) {
      case Lapse::unreadable:
        return "No board could be found in your program's output.";
      case Lapse::wrong_size:
        return fmt::format(
            "{}, the board should have {} of {}, but {} of {} could be read in your program's output.",
            when(), count_of(game_.board().rows(), "row"), count_of(game_.board().columns(), "cell"),
            count_of(std::ssize(logic.board), "row"), logic.board.at(0).size());
      case Lapse::upside_down:
        return fmt::format("{}, the board is upside down: chips belong at the bottom.", when());
      case Lapse::wrong_board:
        return wrong_board();
      case Lapse::wrong_player:
        return wrong_player();
      case Lapse::skips_question:
        return fmt::format("{}, the lab asks for {}, but your program asked for a move.", when(),
                           name_of(game_.question()->subject));
      case Lapse::ignores_exit:
        return fmt::format("{} must end the program, but yours asked for more input.",
                           quote(game_.transcript().inputs.back()));
      case Lapse::stops_early:
        if (moves_ == 0 && game_.facts().game > 1)
          return "Another game was asked for, but your program stopped.";
        return fmt::format("{}, the game is not over, but your program stopped.", when());
      case Lapse::refuses_good_input:
        if (moves_ == 0 || parse_integer(game_.facts().typed) != typed_column()) return refused_answer();
        return fmt::format(
            "Move {} is in column {}, which exists and has room, but your program did not take it.", moves_,
            typed_column());
      case Lapse::takes_bad_input:
        if (game_.is_over() && game_.transcript().pieces.back().kind == PieceKind::error)
          return bad_line() + ", but your program did not end there.";
        return bad_line() + ", but your program did not ask again and carry on as before.";
      case Lapse::silent_on_bad_input:
        return bad_line() + ", but your program printed no error message.";
      case Lapse::wrong_error:
        return bad_line() + ", but your program printed the message for another error.";
      case Lapse::false_win:
        return fmt::format("{}, nobody has {} in a {}, but your program announced a win.", when(),
                           in_words(rules_.connect), rules_.diagonals ? "line" : "row or column");
      case Lapse::false_draw:
        return fmt::format("{}, the board still has {}, but your program announced a draw.", when(),
                           count_of(game_.board().size().cells() - game_.board().chip_count(), "free cell"));
      case Lapse::wrong_winner:
        return ending() +
               (logic.named_player > 0
                    ? fmt::format(", but your program announced a win for player {}.", logic.named_player)
                    : ", but your program did not name that player as the one winner.");
      case Lapse::draw_for_win:
        return ending() + (game_.board().is_board_full() ? ". A win on the last free cell is a win" : "") +
               (logic.named_player != 0 ? ", but your program also announced a draw."
                                        : ", but your program announced a draw.");
      case Lapse::misses_ending:
        return ending() + ", but your program asked for another move.";
      case Lapse::plays_on:
        return ending() + ". Your program said so, but then went on with the game.";
      case Lapse::silent_ending:
        return ending() + ", but your program ended without saying so.";
      default:
        return ending() + ", but your program's last words could not be read as saying so.";
    }
  }

  std::string fault(bool is_caught) const {
    if (judgement_.kind == FindingKind::limit)
      return fmt::format("{}, your program {}.", during(), describe_breach(judgement_.breach, spec_.limits));
    return describe_fault(during(), judgement_.kind, judgement_.fault.value(), is_caught, spec_);
  }

 private:
  int typed_column() const { return game_.moves().back().column + rules_.first_column; }
  std::string when() const {
    return (moves_ == 0 ? "Before the first move" : fmt::format("After move {}", moves_)) + of_game();
  }
  std::string of_game() const {
    return game_.facts().game > 1 ? fmt::format(" of game {}", game_.facts().game) : "";
  }

  std::string during() const {
    if (judgement_.follows_the_ending) return "After announcing the right ending";
    const Transcript& transcript = game_.transcript();
    if (transcript.has_command_line && transcript.inputs.size() == 1) return "With " + arguments();
    const auto is_an_error = [&](const Piece& piece) {
      return piece.kind == PieceKind::error && piece.lines_typed == std::ssize(transcript.inputs);
    };
    const bool has_quit = game_.is_over() && game_.result() == Result::unfinished;
    if (has_quit || std::ranges::any_of(transcript.pieces, is_an_error))
      return "When " + quote(transcript.inputs.back()) + " was typed";
    return (moves_ == 0 ? "Before the first move" : fmt::format("By move {}", moves_)) + of_game();
  }

  std::string arguments() const {
    const std::string& line = game_.transcript().inputs.at(0);
    return line.empty() ? "no arguments" : "the arguments " + quote(line);
  }

  std::string ending() const {
    if (game_.result() == Result::unfinished) return when() + ", the game goes on";
    const Cell last = game_.moves().back();
    const std::optional<Run> run = game_.board().winning_run(last, rules_);
    if (!run) return when() + ", the board is full and it is a draw";
    finding_.marks = run->cells();
    const std::string where = run->direction == k_across ? fmt::format("in row {}", last.row)
                              : run->direction == k_up   ? fmt::format("in column {}", typed_column())
                                                         : "on a diagonal";
    return fmt::format("{}, {} has {} {}", when(), rules_.symbol(game_.board().at(last)),
                       in_words(run->length), where);
  }

  std::string refused_answer() const {
    const Strings& inputs = game_.transcript().inputs;
    if (inputs.empty()) return "Your program complains before anything is typed.";
    const Question* asked = play(game_.lab(), {inputs.begin(), inputs.end() - 1}).question();
    const Opening opening = opening_of(game_.lab(), inputs);
    const auto is_a_side = [](const Opening::Answer& answer) {
      return answer.question->subject <= Subject::columns;
    };
    if (asked == nullptr) return "The lab allows " + arguments() + ", but your program did not take them.";
    if (asked->subject == Subject::rows && opening.answers.size() == 1)
      return "This height is allowed, but your program did not take it.";
    if (asked->subject <= Subject::columns && std::ranges::all_of(opening.answers, is_a_side))
      return "These sizes are allowed, but your program did not take them.";
    return "These answers are allowed, but your program did not take them all.";
  }

  std::string wrong_board() const {
    const Strings& printed = judgement_.logic.board;
    const Strings due = rows_of(game_.board(), rules_);
    if (printed.empty() || printed == due) {
      if (moves_ == 0) return "Your program printed a board when it should have asked for a move.";
      return fmt::format("{}, your program should print the board with that move on it, but it printed {}.",
                         when(), printed.empty() ? "none" : "a different one last");
    }
    const auto [right, wrong] = std::mismatch(due.rbegin(), due.rend(), printed.rbegin());
    const auto [wanted, shown] = std::mismatch(right->begin(), right->end(), wrong->begin());
    const bool is_unknown = *shown == k_unknown_cell && *shown != rules_.empty && !has(rules_.chips, *shown);
    const std::string symbol = is_unknown ? "an unknown symbol" : fmt::format("'{}'", *shown);
    return fmt::format("{}, your program's board has {} in row {} of column {}, where '{}' belongs.", when(),
                       symbol, right - due.rbegin(), wanted - right->begin() + rules_.first_column, *wanted);
  }

  std::string wrong_player() const {
    const int player = game_.board().at(game_.moves().back());
    const std::string turn = fmt::format("player {0}'s, but your program asked player {1} and dropped {2}.",
                                         player, 3 - player, rules_.symbol(3 - player));
    return judgement_.logic.bad_line ? bad_line() + ". The turn is then still " + turn
                                     : fmt::format("Move {} is {}", moves_, turn);
  }

  std::string bad_line() const {
    const Strings& inputs = game_.transcript().inputs;
    const auto at =
        static_cast<long>(std::min(judgement_.logic.bad_line.value_or(SIZE_MAX), inputs.size() - 1));
    const Session before = play(game_.lab(), {inputs.begin(), inputs.begin() + at});
    const std::string reason =
        before.refusal_of(inputs[at]) ? before.explain(inputs[at]) : "it is not allowed";
    if (before.question() == nullptr)
      return fmt::format("A run with {} must be refused, because {}", arguments(), reason);
    const Subject subject = before.question()->subject;
    const std::string_view what = subject == Subject::rows      ? "a height"
                                  : subject == Subject::columns ? "a width"
                                                                : name_of(subject);
    return fmt::format("{} must be refused as {}, because {}",
                       inputs[at].empty() ? "An empty line" : quote(inputs[at]), what, reason);
  }

  const Spec& spec_;
  const Rules& rules_;
  const Session& game_;
  const Judgement& judgement_;
  Finding& finding_;
  std::size_t moves_;
};

std::string picture_of(Strings rows, const Dialect& dialect) {
  if (dialect.prints_bottom_row_first) std::reverse(rows.begin(), rows.end());
  std::string text;
  for (const std::string& row : rows) text += fmt::format("{}\n", fmt::join(row, " "));
  return text;
}

/// Each side's account of the one turn that went wrong, so that slips of format elsewhere stay out of it.
void add_excerpts(const Sides& sides, const LogicReading& logic, Finding& finding) {
  if (logic.lapse == Lapse::none) return void(finding.actual = last_lines(sides, k_lines_before_a_stop));
  const Transcript& transcript = sides.expected();
  std::size_t begin = 0;
  const bool follows_the_board =
      logic.lapse >= Lapse::false_win && !sides.game.lab().dialogue.ends_with_the_board();
  for (const Piece& piece : transcript.pieces) {
    if (piece.kind == PieceKind::input || (piece.kind == PieceKind::board && follows_the_board))
      begin = piece.offset + piece.length;
  }
  const bool is_in_the_board =
      logic.lapse <= Lapse::wrong_player && !logic.board.empty() && !has_unknown_cell(logic.board);
  const auto excerpt = [](std::string_view text) {
    return excerpt_of(comparable(trim(text), false), k_lines_of_a_turn);
  };
  finding.expected =
      excerpt(is_in_the_board ? picture_of(rows_of(sides.game.board(), sides.game.rules()), sides.dialect)
                              : transcript.output.substr(begin));
  finding.actual = excerpt(is_in_the_board ? picture_of(logic.board, sides.dialect) : logic.said);
}

void drop_turns_after(std::size_t lines, Turns& turns) {
  std::size_t typed = 0;
  if (std::erase_if(turns.all, [&](const Turn& turn) { return (typed += turn.typed.size()) > lines; }) > 0)
    turns.stop = Stop::asks;
}

int step_at(const Transcript& transcript, std::size_t offset) {
  int step = 0;
  for (const Piece& piece : transcript.pieces) {
    if (piece.offset <= offset) step = piece.moves_made;
  }
  return step;
}

}  // namespace

std::string describe_fault(const Fault& fault) {
  if (!fault.index || !fault.size || contains(fault.message, " out of bounds for ")) return fault.message;
  return fmt::format("{} (index {}, size {})", fault.message, *fault.index, *fault.size);
}

std::string describe_fault(const std::string& when, FindingKind kind, const Fault& fault, bool is_caught,
                           const Spec& spec) {
  if (kind == FindingKind::crash) return fmt::format("{}, your program crashed: {}.", when, fault.message);
  if (kind == FindingKind::undefined_behaviour) {
    return fmt::format(
        "{}, your program did something that the language leaves undefined: {}. Another compiler may crash "
        "there. The {} them.",
        when, fault.message,
        spec.console ? "runs were judged as an ordinary build makes"
                     : "games were judged as an ordinary build plays");
  }
  if (kind == FindingKind::negative_index) {
    return fmt::format(
        "{}, a list of {} was given the index {}. Python counts a negative index from the far end, with no "
        "error.",
        when, fault.size.value_or(0), fault.index.value_or(-1));
  }
  return fmt::format("{}, your program went out of bounds: {}.{}", when, describe_fault(fault),
                     !is_caught ? ""
                     : spec.caught_index_errors_cost
                         ? " It catches the error, but this lab allows none at all."
                         : " It catches the error, which can hide a mistake.");
}

std::string describe_breach(Breach breach, const LimitSpec& limits) {
  switch (breach) {
    case Breach::cpu:
      return fmt::format(
          "was stopped after more than {:g} seconds of computing; look for a loop that never ends",
          limits.cpu_seconds);
    case Breach::wall:
      return fmt::format("was stopped after sleeping or waiting for more than {:g} seconds",
                         limits.wall_seconds);
    case Breach::output:
      return "was stopped for printing far too much; look for a loop that never ends";
    case Breach::processes:
      return "was stopped for starting too many processes or threads";
    case Breach::scratch:
      return "was stopped for writing too much to files";
    default:
      return fmt::format("needed more than the limit of {} MB of memory", limits.memory_mb);
  }
}

Finding finding_for_game(FindingKind kind, const Judge& judge, const Session& game, const Outcome& outcome) {
  Finding finding{.kind = kind, .mistake = std::string(title_of(kind))};
  finding.game = game.transcript().inputs;
  for (const std::string& line : game.transcript().typed()) finding.inputs.push_back(visible(line));
  for (const std::string& word : game.transcript().arguments()) finding.arguments.push_back(visible(word));
  for (const std::string& line : lines_to_type(game, judge.dialect())) finding.typed.push_back(visible(line));
  if (finding.typed == finding.inputs) finding.typed.clear();
  finding.output = visible(fill_in(outcome.output.substr(0, k_most_output_kept), "\r\n", "\n"));
  if (!outcome.output.empty()) finding.shown = {judge.steps_in(game, judge.turns_of(game, outcome))};
  return finding;
}

Finding describe_failure(const Spec& spec, const Judge& judge, const Trial& trial) {
  const auto& [whole, outcome, judgement] = trial;
  const Session game = play(spec.lab, lines_until_fault(whole.transcript().inputs, judgement));
  Finding finding = finding_for_game(judgement.kind, judge, game, outcome);
  if (finding.shown) {
    // The output is that of the whole game, which may go on past the fault.
    Turns turns = judge.turns_of(whole, outcome);
    if (whole.facts().game > game.facts().game) drop_turns_after(game.transcript().inputs.size(), turns);
    std::vector<ShownStep>& steps = finding.shown->steps = judge.steps_in(whole, turns);
    steps.resize(std::min(steps.size(), game.moves().size() + 1));
  }
  if (!game.moves().empty()) {
    finding.board = rows_of(game.board(), game.rules());
    finding.marks = {game.moves().back()};
  }
  const Describer describer(spec, game, judgement, finding);
  finding.message =
      judgement.verdict == Verdict::wrong_answer ? describer.wrong_answer() : describer.fault(!outcome.fault);
  if (judgement.logic.lapse == Lapse::silent_on_bad_input && !trim(outcome.errors).empty())
    finding.message += " What it writes to standard error is not graded, so use standard output.";
  if (judgement.fault) {
    finding.file = visible_line(judgement.fault->file);
    finding.line = judgement.fault->line;
    finding.index = judgement.fault->index;
    finding.size = judgement.fault->size;
  }
  const bool is_only_observed =
      judgement.fault && judgement.fault->kind != Fault::Kind::crash && !outcome.fault;
  if (const int shift = judge.dialect().column_shift; shift != 0 && game.stage() >= Stage::move)
    finding.message +=
        fmt::format(" (These are the lab's column numbers; yours are 1 {}.)", shift > 0 ? "higher" : "lower");
  if (is_only_observed) return finding;
  add_excerpts(Sides(game, outcome, judge.dialect()), judgement.logic, finding);
  if (finding.shown) finding.shown->difference = {static_cast<int>(game.moves().size())};
  return finding;
}

Finding describe_difference(const Judge& judge, const Trial& trial, const FormatDifference& difference) {
  const Sides sides(trial.game, trial.outcome, judge.dialect());
  Finding finding = finding_for_game(difference.kind, judge, trial.game, trial.outcome);
  finding.mistake = finding.message = difference.message;
  if (finding.mistake.ends_with('.')) finding.mistake.pop_back();
  std::tie(finding.expected, finding.actual) = excerpts_from(sides, difference);
  if (finding.shown) finding.shown->difference = {step_at(sides.expected(), difference.expected_offset)};
  return finding;
}

ShownRun show_run(const Spec& spec, const Judge& judge, const Trial& trial, const Turns& turns) {
  ShownRun shown{{judge.steps_in(trial.game, turns)}};
  const Judgement& judgement = trial.judgement;
  if (judgement.is_failure()) {
    const Finding finding = describe_failure(spec, judge, trial);
    shown.game.difference = {judgement.logic.move, finding.message, judgement.logic.line};
    shown.texts = {finding.expected, finding.actual};
  } else if (judgement.verdict == Verdict::wrong_format) {
    const Sides sides(trial.game, trial.outcome, judge.dialect());
    std::vector<FormatDifference> found = format_differences(sides, judgement, judge.is_strict());
    if (!found.empty()) std::tie(shown.texts.expected, shown.texts.printed) = excerpts_from(sides, found[0]);
    found.push_back({.message = "The spacing differs from the lab's."});
    shown.game.difference = {step_at(sides.expected(), found[0].expected_offset), found[0].message};
  }
  return shown;
}

std::optional<ShownGame> show_finding(const Spec& spec, const Finding& finding) {
  std::optional<ShownGame> shown = finding.shown;
  // Output that the report had to cut would look like a program that stops early.
  if (!shown && !finding.output.empty() && finding.output.size() < k_most_output_kept * 3 / 4) {
    Trial trial{play(spec.lab, run_lines(spec.lab, finding.arguments, finding.inputs)),
                {.output = finding.output}};
    for (const auto& [spelt, byte] : {std::pair("\\r", "\r"), {"\\t", "\t"}, {"\\x1b", "\x1b"}})
      trial.outcome.output = fill_in(std::move(trial.outcome.output), spelt, byte);
    const Judge judge(finding.kind == FindingKind::spacing);
    trial.judgement = judge.judge(trial.game, trial.outcome);
    shown = show_run(spec, judge, trial, judge.turns_of(trial.game, trial.outcome)).game;
  }
  if (shown && shown->difference) shown->difference->message = finding.message;
  return shown;
}

}  // namespace fourcheck

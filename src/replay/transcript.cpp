#include "replay/transcript.hpp"

#include <fmt/format.h>

#include <set>

#include "judge/boards.hpp"
#include "judge/explain.hpp"
#include "judge/terminal.hpp"
#include "replay/prompts.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::Stage;
using reference::Subject;
using Run = std::vector<Exchange>;

/// The lab shows in how a transcript starts, and trying every lab on all of a long one would be slow.
constexpr std::size_t k_bytes_to_tell_the_lab = 256 * k_kilobyte;

bool is_prompt(const Exchange& exchange) {
  return exchange.asks_for.has_value();
}

std::vector<SeenBoard> boards_in(const reference::Rules& rules, std::string_view text,
                                 std::size_t height = 0) {
  const Dialect none;
  return BoardFinder(rules, none).all_in(text, height);
}

bool has_a_chip(const SeenBoard& board, const reference::Rules& rules) {
  return join(board.rows, "").find_first_not_of(rules.empty) != std::string::npos;
}

int line_of(const Exchange& exchange, std::size_t offset) {
  return exchange.line +
         static_cast<int>(std::count(exchange.printed.data(), exchange.printed.data() + offset, '\n'));
}

/// Where a new run starts in what was printed: at the line of its first prompt, or without a
/// setup, at an empty board that follows a played one.
std::optional<std::size_t> start_of_next_run(const reference::Lab& lab, const Exchange& last,
                                             std::optional<Subject> next) {
  const reference::Rules& rules = lab.rules;
  const Subject first = lab.dialogue.questions().at(lab.dialogue.arguments.values.size())->subject;
  if (!is_prompt(last) || last.asks_for == Subject::again || (next != first && next != Subject::column))
    return std::nullopt;
  const std::vector<SeenBoard> boards = boards_in(rules, last.printed);
  if (next != Subject::column && (last.asks_for == Subject::column || !boards.empty()))
    return last.printed.rfind('\n') + 1;
  if (boards.size() < 2 || has_a_chip(boards.back(), rules) || !has_a_chip(boards[0], rules))
    return std::nullopt;
  return boards.back().begin;
}

std::vector<Run> split_into_runs(const reference::Lab& lab, Run all) {
  std::vector<Run> runs(1);
  for (Exchange& exchange : all) {
    if (Run& run = runs.back(); !run.empty()) {
      if (const std::optional<std::size_t> at = start_of_next_run(lab, run.back(), exchange.asks_for)) {
        Exchange opening{.line = line_of(run.back(), *at), .printed = run.back().printed.substr(*at)};
        run.back().printed.resize(*at);
        runs.push_back({std::move(opening)});
      }
    }
    runs.back().push_back(std::move(exchange));
  }
  return runs;
}

bool shows_typed_lines(const reference::Lab& lab, const Run& run) {
  const reference::Rules& rules = lab.rules;
  const std::vector<const reference::Question*> questions = lab.dialogue.questions();
  const auto place_of = [&](const Exchange& one) {
    return std::ranges::find(questions, one.asks_for, &reference::Question::subject);
  };
  // In the order of the setup, since what is typed at a prompt may look like another.
  const auto share_a_line = [&](const Exchange& a, const Exchange& b) {
    return is_prompt(a) && is_prompt(b) && b.asks_for < Subject::column && place_of(a) < place_of(b) &&
           a.line == b.line;
  };
  const auto has_number = [](const Exchange& one) {
    return reference::parse_integer(one.answer).has_value();
  };
  const auto has_board = [&](const Exchange& one) {
    return is_prompt(one) && !boards_in(rules, one.printed).empty();
  };
  return std::ranges::adjacent_find(run, share_a_line) == run.end() &&
         (std::ranges::any_of(run, has_number) || std::ranges::none_of(run, has_board));
}

/// Whether input was echoed shows only in the whole text, and changes how each line is to be read.
Run read_session(const reference::Lab& lab, std::string_view text) {
  Run all = cut_at_prompts(lab, text, false);
  return shows_typed_lines(lab, all) ? cut_at_prompts(lab, text, true) : std::move(all);
}

/// Finds what was typed in one run of a program, and its turns for the judge.
class Recovery {
 public:
  Recovery(const Spec& spec, Run run, std::string file)
      : spec_(spec), lab_(spec.lab), run_(std::move(run)), file_(std::move(file)) {
    const bool echoes = shows_typed_lines(lab_, run_);
    // Error messages cannot be held against lines that are not shown.
    lab_.rules.validates_input &= echoes;
    drop_noise();
    echoes ? follow_typed_lines() : follow_boards();
  }

  Strings inputs() const { return session_.transcript().inputs; }

  ShownRun shown() const {
    const Judge judge(false);
    ShownRun shown =
        show_run(spec_, judge, {session_, end_, judge.judge_play(session_, turns_, end_)}, turns_);
    if (!shown.game.difference) shown.game.difference = lost_track_;
    return shown;
  }

 private:
  std::string place(int line) const { return fmt::format("{}:{}", file_, line); }

  /// What follows a program's last words is not its own, but may tell how it ended.
  void drop_noise() {
    std::string kept;
    for (const std::string_view line : split_lines(run_.back().printed)) {
      if (!end_.fault && tells_of_crash(line)) end_.fault = {.message = visible_line(line)};
      // After other noise it proves nothing, since that may have been an ending in words of its own.
      has_exited_ |= !has_ended_ && tells_of_exit(line);
      has_ended_ |= is_noise(line);
      (kept += is_noise(line) ? "" : line) += '\n';
    }
    run_.back().printed = std::move(kept);
  }

  /// For a text that lacks the size prompts or their answers.
  Strings take_size_from(const SeenBoard& board, int line) {
    if (session_.stage() == Stage::move) return {};
    type_setup(session_, {static_cast<int>(board.rows.size()), static_cast<int>(board.rows[0].size())},
               place(line));
    return inputs();
  }

  void follow_typed_lines() {
    Turn& first = turns_.all.emplace_back(Turn{{}, run_[0].printed, run_[0].line});
    if (run_[1].asks_for == Subject::column) {
      const std::vector<SeenBoard> boards = boards_in(lab_.rules, first.printed);
      const int line = line_of(run_[0], boards.empty() ? 0 : boards.back().begin);
      if (boards.empty() || has_a_chip(boards.back(), lab_.rules))
        throw InputError(place(line) +
                         ": the transcript starts in the middle of a game; paste it from the start");
      first.typed = take_size_from(boards.back(), line);
    } else if (session_.stage() == Stage::arguments) {
      throw InputError(place(first.line) + ": the transcript does not show the command line");
    }
    turns_.stop = Stop::asks;
    for (auto next = run_.begin() + 1; next != run_.end() && session_.stage() != Stage::over; ++next) {
      const bool is_last = next + 1 == run_.end();
      if (is_last && (next->answer.empty() ? !crashed_on_empty_line() : is_noise(next->answer))) return;
      const bool is_refused = session_.refusal_of(next->answer).has_value();
      if (!session_.can_take(next->answer)) return stop_at_illegal_line(*next);
      // Once a program has gone wrong, its player may well type what the rules would not allow.
      if (next->asks_for != session_.question()->subject && shown().game.difference) return;
      type_checked(session_, next->answer, place(next->line));
      turns_.all.push_back({{next->answer}, next->printed, next->line});
      if (is_last)
        turns_.stop = end_.fault || (is_refused && has_ended_) || is_whole() ? Stop::ends : Stop::unknown;
    }
  }

  /// The lab lets a program do anything from here on, so a crash is not held against it.
  void stop_at_illegal_line(const Exchange& exchange) {
    end_.fault.reset();
    lost_track_ = {static_cast<int>(session_.moves().size()),
                   fmt::format("The replay stops here, since {}. This lab's programs need not handle that.",
                               why_illegal(session_, exchange.answer)),
                   exchange.line};
  }

  /// A paste shows no empty line that was typed, but Python's and Java's errors quote it.
  bool crashed_on_empty_line() const {
    return end_.fault && (end_.fault->message.ends_with("base 10: ''") ||
                          end_.fault->message.ends_with("For input string: \"\""));
  }

  /// Whether the paste is known to hold all that the program printed of a finished game.
  bool is_whole() const { return has_exited_ && session_.is_over(); }

  /// The one column that has one more chip, if there is such a column.
  std::optional<int> column_played(const Strings& rows) const {
    std::optional<int> played;
    for (int column = 0; column < session_.board().columns(); ++column) {
      const auto chips = std::ranges::count_if(rows, [&](const std::string& row) {
        return column < static_cast<int>(row.size()) && row[column] != lab_.rules.empty;
      });
      if (chips == session_.board().height(column)) continue;
      if (played || chips != session_.board().height(column) + 1 || !session_.board().has_room(column))
        return std::nullopt;
      played = column;
    }
    return played;
  }

  void follow_boards() {
    Exchange whole{.line = run_[0].line};
    for (const Exchange& exchange : run_) whole.printed += exchange.printed;
    std::vector<SeenBoard> boards = boards_in(lab_.rules, whole.printed);
    if (boards.empty()) return;
    take_size_from(boards[0], line_of(whole, boards[0].begin));
    for (const SeenBoard& board : boards) {
      if (session_.stage() != Stage::move) break;
      if (board.rows == rows_of(session_.board(), lab_.rules)) continue;
      const int step = static_cast<int>(session_.moves().size());
      const int line = line_of(whole, board.begin);
      if (const std::optional<int> column = column_played(board.rows)) {
        type_checked(session_, std::to_string(*column + lab_.rules.first_column), place(line));
        continue;
      }
      const bool may_be_cut = &board == &boards.back() && std::ssize(board.rows) < session_.board().rows();
      if (!may_be_cut)
        lost_track_ = {step, fmt::format("No move leads from step {} to the board printed next.", step),
                       line};
      whole.printed.resize(board.begin);
      break;
    }
    turns_ = Judge(false).turns_of(session_, {.output = whole.printed});
    if (turns_.stop == Stop::ends && !is_whole()) turns_.stop = Stop::unknown;
    for (Turn& turn : turns_.all) {
      turn.line = whole.line;
      whole.line += static_cast<int>(std::ranges::count(turn.printed, '\n'));
    }
  }

  const Spec& spec_;
  reference::Lab lab_;
  reference::Session session_{lab_};
  Run run_;
  std::string file_;
  Turns turns_;
  Outcome end_;
  bool has_ended_ = false;
  bool has_exited_ = false;
  std::optional<Difference> lost_track_;  ///< Where the game can no longer be followed.
};

/// Compared in order, and more is better: prompts recognised, whether the first move agrees, minus the
/// lines of the lab's opening that the text lacks, and the lines that it has.
using Fit = std::array<long, 4>;

Fit fit_of(const Spec& spec, std::string_view text) {
  const reference::Lab& lab = spec.lab;
  const Run all = read_session(lab, text);
  Fit fit{std::ssize(all) - 1};
  if (fit[0] == 0) return fit;
  try {
    Run opening = split_into_runs(lab, all).front();
    const auto first_move = std::ranges::find_if(opening, [&](const Exchange& one) {
      return one.asks_for == Subject::column && !boards_in(lab.rules, one.printed).empty();
    });
    if (first_move != opening.end()) opening.erase(first_move + 1, opening.end());
    const Recovery recovery(spec, opening, "");
    fit[1] = recovery.shown().game.difference ? 0 : 1;
    const std::string expected = reference::play(lab, recovery.inputs()).transcript().terminal_view();
    const std::vector<std::string_view> lines = split_lines(expected);
    for (const std::string_view line : std::set(lines.begin(), lines.end())) {
      if (contains(text, trim(line))) {
        ++fit[3];
      } else {
        --fit[2];
      }
    }
  } catch (const InputError&) {
    fit[1] = -1;
  }
  return fit;
}

}  // namespace

std::vector<GameEntry> read_transcript(std::string_view text, const Labs& labs, const std::string& file) {
  const std::string screen = as_left_on_screen(text);
  std::shared_ptr<const Spec> spec;
  Fit best_fit{};
  for (const auto& candidate : labs) {
    const auto fit = fit_of(*candidate, std::string_view(screen).substr(0, k_bytes_to_tell_the_lab));
    if (fit[0] == 0 || (spec && fit <= best_fit)) continue;
    spec = candidate;
    best_fit = fit;
  }
  if (!spec) return {};

  std::vector<GameEntry> entries;
  for (Run& run : split_into_runs(spec->lab, read_session(spec->lab, screen))) {
    const std::string name = fmt::format("the run at line {}", run.at(1).line);
    entries.push_back(
        {name, [spec, file, run = std::move(run)] {
           const Recovery recovery(*spec, run, file);
           const ShownRun shown = recovery.shown();
           return Game{
               .spec = spec, .inputs = recovery.inputs(), .printed = shown.game, .texts = shown.texts};
         }});
  }
  return entries;
}

}  // namespace fourcheck

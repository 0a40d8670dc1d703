#include "replay/transcript.hpp"

#include <fmt/format.h>

#include <set>

#include "replay/wording.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::Stage;
using Run = std::vector<Turn>;

/// The lab shows in how a transcript starts, and trying every lab on all of a long one would be slow.
constexpr std::size_t k_bytes_to_tell_the_lab = 256 * k_kilobyte;

bool is_prompt(const Turn& turn) {
  return turn.asks_for != Stage::over;
}

std::vector<Run> split_into_runs(std::vector<Turn> turns) {
  std::vector<Run> runs;
  bool seen_board = false;
  for (Turn& turn : turns) {
    if (!is_prompt(turn) || (turn.asks_for == Stage::height && seen_board)) {
      runs.emplace_back();
      seen_board = false;
    }
    seen_board = seen_board || !turn.boards.empty();
    runs.back().push_back(std::move(turn));
  }
  std::erase_if(runs, [](const Run& run) { return std::none_of(run.begin(), run.end(), is_prompt); });
  return runs;
}

bool shows_typed_lines(const Run& run) {
  const auto share_a_line = [](const Turn& a, const Turn& b) {
    return a.asks_for == Stage::height && b.asks_for == Stage::width && a.line == b.line;
  };
  const auto has_number = [](const Turn& turn) {
    return reference::parse_integer(turn.rest_of_line).has_value();
  };
  const auto has_board = [](const Turn& turn) { return is_prompt(turn) && !turn.boards.empty(); };
  return std::adjacent_find(run.begin(), run.end(), share_a_line) == run.end() &&
         (std::any_of(run.begin(), run.end(), has_number) || std::none_of(run.begin(), run.end(), has_board));
}

/// Whether input was echoed shows only in the whole text, and changes how each line is to be read.
std::vector<Turn> read_session(const reference::Lab& lab, std::string_view text) {
  std::vector<Turn> turns = read_turns(lab, text);
  return shows_typed_lines(turns) ? read_turns(lab, text, true) : std::move(turns);
}

/// Follows one run of a program with the reference.
class Recovery {
 public:
  Recovery(const reference::Lab& lab, const Run& run, std::string file)
      : session_(lab), run_(run), file_(std::move(file)) {
    if (shows_typed_lines(run)) {
      follow_typed_lines();
    } else {
      follow_boards();
    }
  }

  const Strings& inputs() const { return session_.transcript().inputs; }

  PrintedGame printed() const {
    const auto seen = first_difference(Timeline(session_.lab(), inputs()), steps_, true);
    return {steps_, seen && (!stop_ || seen->line < stop_->line) ? seen : stop_};
  }

 private:
  std::string place(int line) const { return fmt::format("{}:{}", file_, line); }
  int step() const { return static_cast<int>(session_.moves().size()); }

  void take_size_from(const PrintedStep& first) {
    if (session_.stage() == Stage::move) return;
    type_checked(session_, std::to_string(first.rows.size()), place(first.line), true);
    type_checked(session_, std::to_string(first.rows[0].size()), place(first.line), true);
  }

  /// The board that was printed before any move, for a paste that lacks the size prompts.
  PrintedStep opening_board(const Turn& turn) const {
    PrintedStep opening = step_of(turn, true);
    if (opening.rows.empty() || has(join(opening.rows, ""), session_.lab().rules.chips[0])) {
      throw InputError(place(opening.line) +
                       ": the transcript starts in the middle of a game; paste it from the start");
    }
    return opening;
  }

  void follow_typed_lines() {
    for (std::size_t i = 0; i < run_.size() && session_.stage() != Stage::over && !stop_; ++i) {
      const Turn& turn = run_[i];
      const Turn* next = i + 1 < run_.size() ? &run_[i + 1] : nullptr;
      if (is_prompt(turn)) {
        const bool unanswered = turn.rest_of_line.empty() || turn.rest_is_noise;
        if (next != nullptr || !unanswered) type(turn, next);
      } else if (next->asks_for == Stage::move) {
        steps_.push_back(opening_board(turn));
        take_size_from(steps_.back());
      }
    }
  }

  void type(const Turn& turn, const Turn* next) {
    const std::string& line = turn.rest_of_line;
    const auto refusal = session_.refusal_of(line);
    if (refusal && !session_.lab().rules.validates_input) {
      // Once a program has gone wrong, its player may well type what the rules would not allow.
      stop_ = printed().difference;
      if (stop_) return;
    }
    const std::string reason = refusal ? session_.explain(*refusal) : "";
    type_checked(session_, line, place(turn.line));

    const bool asks_the_same = next != nullptr && next->asks_for == turn.asks_for;
    const bool shows_new_board =
        !turn.boards.empty() && (steps_.empty() || turn.boards.back().rows != steps_.back().rows);
    if (refusal) {
      const bool went_on = shows_new_board || (next != nullptr && !asks_the_same);
      if (!went_on && (next != nullptr || !turn.has_noise)) return;
      stop_ = {step(),
               fmt::format("{} should be refused, as {}, but the program {}.", quote(line), reason,
                           went_on ? "took it" : "stopped"),
               turn.line};
      return;
    }
    if (asks_the_same && turn.boards.empty() && turn.endings.empty() && turn.has_sentence) {
      stop_ = {step(), quote(line) + " is legal, but the program refused it.", turn.line};
    }
    if (next == nullptr && turn.endings.empty() && !turn.crash.empty()) {
      stop_ = {step(), fmt::format("{} is legal, but the program crashed: {}", quote(line), turn.crash),
               turn.line};
    }
    if (session_.stage() == Stage::move || session_.stage() == Stage::over)
      steps_.push_back(step_of(turn, next != nullptr));
  }

  /// The one column that has one more chip, if there is such a column.
  std::optional<int> column_played(const Strings& rows) const {
    std::optional<int> played;
    for (int column = 0; column < session_.board().columns(); ++column) {
      const auto chips = std::count_if(rows.begin(), rows.end(), [&](const std::string& row) {
        return column < static_cast<int>(row.size()) && row[column] != session_.lab().rules.empty;
      });
      if (chips == session_.board().height(column)) continue;
      if (played || chips != session_.board().height(column) + 1 || !session_.board().has_room(column))
        return std::nullopt;
      played = column;
    }
    return played;
  }

  void follow_boards() {
    steps_ = steps_of(run_, session_.lab().rules);
    if (steps_.empty()) return;
    take_size_from(steps_[steps_[0].rows.empty() ? 1 : 0]);
    for (std::size_t i = 1; i < steps_.size() && session_.stage() != Stage::over; ++i) {
      const auto column = column_played(steps_[i].rows);
      if (!column) {
        const bool may_be_cut = !steps_[i].asks_again && steps_[i].endings.empty();
        if (!may_be_cut)
          stop_ = {step(), fmt::format("No move leads from step {} to the board printed next.", step()),
                   steps_[i].line};
        return;
      }
      type_checked(session_, std::to_string(*column + session_.lab().rules.first_column),
                   place(steps_[i].line));
    }
  }

  reference::Session session_;
  const Run& run_;
  std::string file_;
  std::vector<PrintedStep> steps_;
  std::optional<Difference> stop_;  ///< Where the program and the reference can no longer be kept in step.
};

/// Compared in order, and more is better: prompts recognised, whether the first move agrees, minus the
/// lines of the lab's opening that the text lacks, and the lines that it has.
using Fit = std::array<long, 4>;

Fit fit_of(const reference::Lab& lab, std::string_view text) {
  const std::vector<Turn> turns = read_session(lab, text);
  Fit fit{std::count_if(turns.begin(), turns.end(), is_prompt)};
  if (fit[0] == 0) return fit;
  try {
    Run opening = split_into_runs(turns).front();
    const auto first_move = std::find_if(opening.begin(), opening.end(), [](const Turn& turn) {
      return turn.asks_for == Stage::move && !turn.boards.empty();
    });
    if (first_move != opening.end()) opening.erase(first_move + 1, opening.end());
    const Recovery recovery(lab, opening, "");
    fit[1] = recovery.printed().difference ? 0 : 1;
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
    const auto fit = fit_of(candidate->lab, std::string_view(screen).substr(0, k_bytes_to_tell_the_lab));
    if (fit[0] == 0 || (spec && fit <= best_fit)) continue;
    spec = candidate;
    best_fit = fit;
  }
  if (!spec) return {};

  std::vector<GameEntry> entries;
  for (Run& run : split_into_runs(read_session(spec->lab, screen))) {
    const std::string name =
        fmt::format("the run at line {}", std::find_if(run.begin(), run.end(), is_prompt)->line);
    entries.push_back({name, [spec, file, run = std::move(run)] {
                         const Recovery recovery(spec->lab, run, file);
                         return Game{
                             .spec = spec, .inputs = recovery.inputs(), .printed = recovery.printed()};
                       }});
  }
  return entries;
}

}  // namespace fourcheck

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/answers.hpp"
#include "reference/transcript.hpp"

namespace reference {

/// What the program is waiting for.
/// `setup` is any other question before the first move.
enum class Stage { arguments, setup, height, width, move, again, over };

enum class Result { unfinished, player_1, player_2, draw };

/// `player 1`, `player 2`, `draw` or `unfinished`.
std::string_view name_of(Result result);

/// One run of a lab's program: give it each typed line, and read what it printed.
///
/// In a lab that takes arguments, the first line is the command line. So a list of lines is a whole run in
/// any lab. Where a run has several games, all but the transcript is about the latest.
class Session {
 public:
  /// Prints up to the first prompt. `lab` must outlive the session.
  explicit Session(const Lab& lab);
  explicit Session(Lab&&) = delete;

  /// Takes one line. If it is refused, the lab's error is printed; if the lab has none for it, the session
  /// stays as it was.
  std::optional<Refusal> type(std::string_view line);
  /// Why `type` would refuse this line.
  std::optional<Refusal> refusal_of(std::string_view line) const;
  /// Whether the lab says what happens on this line, be it good or bad.
  bool can_take(std::string_view line) const;
  /// Why `type` would refuse this line in plain words, for people and not for the transcript.
  std::string explain(std::string_view line) const;
  /// The same for a refusal at the current prompt.
  std::string explain(Refusal refusal) const;

  const Lab& lab() const { return *lab_; }
  /// The lab's, with the winning length and the chips that were typed.
  const Rules& rules() const { return facts_.rules; }
  const Facts& facts() const { return facts_; }
  Stage stage() const { return stage_; }
  bool is_in_setup() const { return stage_ >= Stage::setup && stage_ < Stage::move; }
  bool is_over() const { return stage_ == Stage::over; }
  /// What is being asked; null if that is the command line, or nothing.
  const Question* question() const;
  Result result() const { return result_; }
  /// Has no cells until it is first printed.
  const Board& board() const { return board_; }
  /// Where each chip landed, in order.
  const std::vector<Cell>& moves() const { return moves_; }
  /// The column of each of those.
  std::vector<int> columns_played() const;
  const Transcript& transcript() const { return transcript_; }

 private:
  /// A refusal, with the lab's error for it if it has one.
  struct Objection {
    Refusal refusal = Refusal::game_over;
    const std::string* wording = nullptr;
    std::string error{};  ///< `wording`, filled in.
    std::string reason{};
  };

  std::optional<Objection> objection_to(std::string_view line) const;
  std::optional<Objection> read_arguments(std::string_view line, Facts& facts) const;
  static Objection object(const Question& asked, const Facts& facts, std::string_view line, Refusal refusal);
  void refuse(const Objection& objection);
  void accept(std::string_view line);
  void make_move(int column);

  void begin(const Steps& steps);
  /// Takes steps up to the next question.
  void go_on();
  bool applies(When when) const;
  void take(const Step& step);
  void ask(const std::string& prompt);
  Topic topic_of_talk() const;
  void say(PieceKind kind, Topic topic, const std::string& wording);
  void print(PieceKind kind, Topic topic, std::string_view text, std::string_view wording = {});

  const Dialogue& dialogue() const { return from_short_form_ ? *from_short_form_ : lab_->dialogue; }

  const Lab* lab_;
  std::shared_ptr<const Dialogue> from_short_form_;
  Facts facts_;
  Stage stage_ = Stage::arguments;
  const Steps* steps_ = nullptr;
  std::size_t next_ = 0;  ///< In `steps_`.
  Result result_ = Result::unfinished;
  Board board_;
  BoardPicture picture_;
  std::vector<Cell> moves_;
  Transcript transcript_;
};

/// The session after typing `lines`. Lines that come after the end are ignored.
Session play(const Lab& lab, const std::vector<std::string>& lines);

/// What a run's lines say before its first move.
struct Opening {
  /// A good answer. Those of the command line share line 0.
  struct Answer {
    const Question* question = nullptr;
    std::size_t line = 0;
    std::string text;
  };

  Facts facts;
  std::vector<Answer> answers{};
  std::size_t lines = 0;  ///< Bad ones included.
  bool is_whole = false;
};

/// Much cheaper than `play`, since nothing is printed.
Opening opening_of(const Lab& lab, const std::vector<std::string>& lines);
/// The same run, with `size` as the answer wherever it gives the rows or the columns.
std::vector<std::string> with_size(const Lab& lab, std::vector<std::string> lines, Size size);

/// The line that brings `game` one question nearer to its first move, with the usual answers.
std::string usual_line(const Session& game, Size size);
/// Types those lines, up to the prompt for the first move.
void set_up(Session& game, Size size);
/// The lines to type for a game with the usual answers, given its columns counted from 0.
std::vector<std::string> lines_for(const Lab& lab, Size size, const std::vector<int>& columns);
/// The same for a lab that asks for nothing but the size.
std::vector<std::string> lines_for(const Rules& rules, Size size, const std::vector<int>& columns);
/// `lab` with this game's winning length, chips and other answers as its usual ones.
Lab with_answers_of(const Lab& lab, const std::vector<std::string>& lines);

std::vector<std::string> split_command_line(std::string_view line);
/// A run's lines, from its two parts.
std::vector<std::string> run_lines(const Lab& lab, const std::vector<std::string>& arguments,
                                   std::vector<std::string> typed);

}  // namespace reference

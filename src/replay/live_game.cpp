#include "replay/live_game.hpp"

#include <unistd.h>

#include <cerrno>

#include "os/files.hpp"
#include "os/terminal.hpp"
#include "replay/crew.hpp"
#include "solver/solver.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

using reference::Stage;

constexpr std::size_t k_longest_line = k_megabyte;

class LiveGame {
 public:
  LiveGame(const Spec& spec, const ComputerOptions& computer, Recorder& recorder)
      : session_(spec.lab), computer_(computer), recorder_(recorder) {}

  int play() {
    ask_for_arguments(session_);
    while (session_.stage() != Stage::over) {
      if (session_.stage() == Stage::move && computer_.plays.at(session_.board().player_to_move() - 1)) {
        show();
        move_for_computer();
      } else if (const auto line = typed_.take()) {
        type(*line);
      } else if (typed_.ended()) {
        break;
      } else {
        show();
        typed_.read_some();
      }
    }
    show();
    return status_;
  }

 private:
  /// Saves first: whatever a person has seen is then on disk, even if the process is killed.
  void show() {
    recorder_.save(session_.transcript().inputs);
    const std::string_view output = session_.transcript().output;
    write_output("-", output.substr(shown_));
    shown_ = output.size();
  }

  void type(const std::string& line) {
    ++lines_read_;
    if (session_.stage() == Stage::again) solver_.reset();
    if (session_.can_take(line)) return void(session_.type(line));
    show();
    tell("Input line {} was left out: {}.\n", lines_read_, session_.explain(line));
    if (is_terminal(stdin)) {
      const auto& pieces = session_.transcript().pieces;
      if (!pieces.empty()) tell("{}", session_.transcript().text(pieces.back()));
    } else {
      status_ = k_exit_bad_input;
    }
  }

  void move_for_computer() {
    const reference::Rules& rules = session_.rules();
    if (!solver_) solver_ = Solver::create(rules, session_.board().size(), crew_of_this_machine());
    const int column = computer_move(*solver_, session_.board(), rules, computer_.level, computer_.seconds);
    const std::string line = std::to_string(column + rules.first_column);
    // A terminal echoes what a person types, so the computer's answers should show there too.
    if (is_terminal(stdin) && is_terminal(stdout)) write_output("-", line + "\n");
    session_.type(line);
  }

  reference::Session session_;
  const ComputerOptions& computer_;
  Recorder& recorder_;
  std::unique_ptr<Solver> solver_;
  TypedLines typed_;
  std::size_t shown_ = 0;
  int lines_read_ = 0;
  int status_ = k_exit_done;
};

}  // namespace

void ask_for_arguments(const reference::Session& game) {
  Strings names;
  for (const reference::Question& value : game.lab().dialogue.arguments.values)
    names.emplace_back(name_of(value.subject));
  if (!names.empty() && is_terminal(stdin)) tell("Type the command line ({}): ", join_prose(names, "and"));
}

void TypedLines::read_some() {
  std::array<char, 4 * k_kilobyte> buffer;
  const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count < 0 && errno == EINTR) return;
  ended_ = count <= 0;
  if (!ended_) pending_.append(buffer.data(), count);
  if (pending_.size() > k_longest_line) throw InputError("stdin: a line is over the limit of 1 MB");
}

std::optional<std::string> TypedLines::take() {
  // The LF of a CRLF may arrive later than its CR.
  if (!pending_.empty() && std::exchange(follows_cr_, false) && pending_[0] == '\n') pending_.erase(0, 1);
  const std::size_t end = pending_.find_first_of("\r\n");
  if (pending_.empty() || (end == std::string::npos && !ended_)) return std::nullopt;
  std::string line = pending_.substr(0, end);
  follows_cr_ = end != std::string::npos && pending_[end] == '\r';
  pending_.erase(0, line.size() + 1);
  // Windows puts a byte-order mark before the first line of a file.
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  return line;
}

Recorder::Recorder(std::string path, const std::string& lab_argument, Game game)
    : path_(std::move(path)), game_(std::move(game)) {
  if (path_.empty()) return;
  std::error_code error;
  if (path_ == "-" || (fs::exists(path_, error) && !fs::is_regular_file(path_, error))) {
    throw InputError(path_ +
                     ": a recording is saved again after every move, so --record needs an ordinary file");
  }
  if (fs::equivalent(path_, lab_argument, error))
    throw InputError(path_ + ": --record would overwrite the lab's spec");
  refuse_to_replace_cases(path_);
  lab_key_ = lab_key_for(lab_argument, path_);
  // An earlier recording stays until there is something to put in its place.
  if (!fs::exists(path_, error)) write_output(path_, recording_of(game_, lab_key_));
}

void Recorder::save(const Strings& inputs) {
  if (path_.empty() || inputs == game_.inputs) return;
  game_.inputs = inputs;
  write_output(path_, recording_of(game_, lab_key_));
}

int play_reference(const Spec& spec, const ComputerOptions& computer, Recorder& recorder) {
  return LiveGame(spec, computer, recorder).play();
}

}  // namespace fourcheck

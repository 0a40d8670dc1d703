#pragma once

#include <array>
#include <optional>
#include <string>

#include "replay/game.hpp"

namespace fourcheck {

/// Splits what arrives on stdin into lines, and never reads ahead of what has arrived.
class TypedLines {
 public:
  /// Waits for more input.
  void read_some();
  /// The next whole line that has arrived, without its line end.
  std::optional<std::string> take();
  bool ended() const { return ended_; }

 private:
  std::string pending_;
  bool follows_cr_ = false;
  bool ended_ = false;
};

/// Keeps a recording up to date, so that however the game is cut short, all that was shown is saved.
class Recorder {
 public:
  /// Records nothing if `path` is empty. Throws InputError if it cannot be written.
  Recorder(std::string path, const std::string& lab_argument, Game game);

  void save(const Strings& inputs);

 private:
  std::string path_;
  std::string lab_key_;
  Game game_;
};

struct ComputerOptions {
  std::array<bool, 2> plays = {false, false};  ///< For each player.
  int level = 0;
  double seconds = 0;
};

/// Plays the lab's game on stdin and stdout, and returns the exit status. A lab that does not validate input
/// has no words for a bad line, so the reason goes to stderr and stdout stays the lab's transcript.
int play_reference(const Spec& spec, const ComputerOptions& computer, Recorder& recorder);

/// In a lab that takes arguments, the first typed line gives them. This tells a person so.
void ask_for_arguments(const reference::Session& game);

}  // namespace fourcheck

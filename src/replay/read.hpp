#pragma once

#include <map>
#include <string>

#include "replay/transcript.hpp"

namespace fourcheck {

inline constexpr std::size_t k_replay_size_limit = 16 * k_megabyte;

/// Finds the games in any file that `replay` takes. Everything here throws InputError.
class GameReader {
 public:
  /// `lab` is a name or a spec file that overrides what files say; it may be empty.
  explicit GameReader(const std::string& lab);

  /// Hears of a stored result that the moves do not bear out. Without one, that is an error.
  std::function<void(const std::string&)> on_wrong_result;

  /// The file's kind is told from its content. "-" is stdin.
  std::vector<GameEntry> read(const std::string& path);
  std::vector<GameEntry> read_text(const std::string& pasted, const std::string& file);
  /// `moves` are columns as a player types them, between commas or spaces.
  Game read_moves(std::optional<long long> rows, std::optional<long long> columns, const std::string& moves);

  /// How `--lab` would name the lab of a game that this reader gave.
  std::string lab_argument(const Game& game) const;

 private:
  std::shared_ptr<const Spec> lab_named(const std::string& name, const std::string& file);
  Labs candidate_labs();
  std::vector<GameEntry> read_cases(const std::string& text, const std::string& file);
  std::vector<GameEntry> read_input_lines(const std::string& text, const std::string& file);

  std::string override_;
  std::map<std::string, std::shared_ptr<const Spec>> labs_;
};

/// The entry that `choice` names or numbers (from 1), or the first if `choice` is empty.
const GameEntry& choose_game(const std::vector<GameEntry>& entries, const std::string& choice,
                             const std::string& file);

}  // namespace fourcheck

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/explain.hpp"
#include "lab/spec.hpp"
#include "model/shown.hpp"
#include "reference/session.hpp"
#include "util/paths.hpp"
#include "viewer/excerpt.hpp"

namespace fourcheck {

/// A game to replay, wherever it came from. The reference has accepted its inputs.
struct Game {
  std::shared_ptr<const Spec> spec;
  std::string name{};
  Strings players{};
  Strings inputs{};
  std::optional<ShownGame> printed{};    ///< What a program showed, if the source has that.
  std::string remark{};                  ///< What the judge says of it.
  std::vector<reference::Cell> marks{};  ///< The cells that the remark is about.
  std::vector<Excerpt> ran{};            ///< The source that ran on the move that it is about.
  TextPair texts{};                      ///< At the difference in `printed`.
};

/// One of a file's games. It is checked only when loaded, so a bad game does not hide its neighbours.
struct GameEntry {
  std::string name;
  std::function<Game()> load;  ///< Throws InputError.
  bool has_game = true;        ///< False for a finding that is listed only to keep the report's numbering.
};

/// "move 2 ('9') is illegal: there is no such column", or nothing if `line` may be typed now.
std::string why_illegal(const reference::Session& session, const std::string& line);
/// Types one line. Throws an InputError that starts with `place` and names the move and the reason, if the
/// line is illegal and is not one that the lab's program is meant to refuse.
void type_checked(reference::Session& session, const std::string& line, const std::string& place,
                  bool must_be_legal = false);

/// The same for all lines up to the first move: this size, and the usual answer to any other question.
void type_setup(reference::Session& session, reference::Size size, const std::string& place);

/// A case file holds short lines of plain UTF-8. Any other line becomes one that the lab treats alike.
std::string recordable_line(const std::string& line);
/// A recording of the game, in the case format. `lab` is what the file's `lab` key will say.
std::string recording_of(const Game& game, const std::string& lab);
/// Throws InputError if `path` holds several cases, which one recording must not replace.
void refuse_to_replace_cases(const fs::path& path);
/// How a recording at `path` should name the lab that `--lab` gave: a spec file by its path from there.
std::string lab_key_for(const std::string& lab_argument, const fs::path& path);

}  // namespace fourcheck

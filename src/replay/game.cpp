#include "replay/game.hpp"

#include <fmt/format.h>

#include "disk/labs.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {

using reference::Stage;

std::string recordable_line(const std::string& line) {
  constexpr std::size_t k_longest = 900;
  if (line.size() <= k_longest && visible_line(line, k_longest) == line) return line;
  const auto number = reference::parse_integer(line);
  return number ? std::to_string(*number) : visible_line(line, k_longest);
}

std::string why_illegal(const reference::Session& session, const std::string& line) {
  if (!session.refusal_of(line)) return "";
  std::string what = fmt::format("move {}", session.moves().size() + 1);
  if (session.stage() == Stage::arguments) what = "the command line";
  if (session.is_in_setup() || session.stage() == Stage::again) what = name_of(session.question()->subject);
  return fmt::format("{} ({}) is illegal: {}", what, quote(line), session.explain(line));
}

void type_checked(reference::Session& session, const std::string& line, const std::string& place,
                  bool must_be_legal) {
  if (must_be_legal || !session.can_take(line)) {
    if (const std::string why = why_illegal(session, line); !why.empty())
      throw InputError(place + ": " + why);
  }
  session.type(line);
  if (session.transcript().output.size() > k_transcript_size_limit) {
    throw InputError(fmt::format("{}: this game prints more than the limit of {} MB", place,
                                 k_transcript_size_limit / k_megabyte));
  }
}

void type_setup(reference::Session& session, reference::Size size, const std::string& place) {
  while (session.stage() < Stage::move) type_checked(session, usual_line(session, size), place, true);
}

std::string recording_of(const Game& game, const std::string& lab) {
  Case recorded{.name = game.name};
  for (const std::string& line : game.inputs) recorded.inputs.push_back(recordable_line(line));
  for (const std::string& player : game.players) recorded.players.push_back(visible_line(player));
  recorded.result = reference::play(game.spec->lab, recorded.inputs).result();
  return cases_to_yaml({recorded}, {.name = lab, .lab = game.spec->lab});
}

void refuse_to_replace_cases(const fs::path& path) {
  std::size_t count = 0;
  try {
    std::error_code error;
    if (fs::is_regular_file(path, error)) count = case_nodes(load_yaml(path)).size();
  } catch (const InputError&) {
    return;  // Not a case file.
  }
  if (count < 2) return;
  throw InputError(
      fmt::format("{}: this file holds {} cases, which --record would replace; record to a new file",
                  path.string(), count));
}

std::string lab_key_for(const std::string& lab_argument, const fs::path& path) {
  if (has(built_in_lab_names(), lower(lab_argument))) return lower(lab_argument);
  std::error_code error;
  return fs::proximate(fs::absolute(lab_argument), fs::absolute(path).parent_path(), error).string();
}

}  // namespace fourcheck

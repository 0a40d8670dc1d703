#include "replay/asciicast.hpp"

#include <fmt/format.h>

#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"
#include "viewer/timeline.hpp"

namespace fourcheck {
namespace {

constexpr int k_thinking_ms = 700;
constexpr int k_keystroke_ms = 200;
constexpr int k_last_look_ms = 2000;

/// Version 1 is one JSON object, often on many lines.
std::optional<std::string> first_version_output(std::string_view text, const std::string& file) {
  if (!contains(text, "\"stdout\"")) return std::nullopt;
  const Json cast = parse_json(text);
  if (!cast.is_object() || cast.value("version", Json()) != 1 || !cast.contains("stdout"))
    return std::nullopt;
  std::string output;
  std::size_t number = 0;
  for (const Json& frame : cast["stdout"]) {
    ++number;
    if (!frame.is_array() || frame.size() < 2 || !frame[1].is_string())
      throw InputError(fmt::format("{}: frame {} of the asciicast must be [delay, text]", file, number));
    output += frame[1].get_ref<const std::string&>();
  }
  return output;
}

}  // namespace

std::optional<std::string> asciicast_output(std::string_view text, const std::string& file) {
  if (!trim(text).starts_with('{')) return std::nullopt;
  if (auto output = first_version_output(text, file)) return output;
  const std::vector<std::string_view> lines = split_lines(trim(text));
  const Json header = parse_json(lines[0]);
  if (!header.is_object() || !header.contains("version") ||
      !(header.contains("width") || header.contains("term"))) {
    return std::nullopt;
  }
  if (header["version"] != 2 && header["version"] != 3) {
    if (header["version"] == 1) throw InputError(file + ": this asciicast has no 'stdout'");
    throw InputError(fmt::format("{}:1: this is asciicast version {}; fourcheck reads versions 1 to 3", file,
                                 visible_line(header["version"].dump())));
  }
  std::string output;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (trim(lines[i]).empty() || lines[i].starts_with('#')) continue;
    const Json event = parse_json(lines[i]);
    // A recorder that is killed leaves half a line.
    if (event.is_discarded() && i + 1 == lines.size()) break;
    if (!event.is_array() || event.size() < 3 || (event[1] == "o" && !event[2].is_string())) {
      throw InputError(fmt::format("{}:{}: an asciicast event must be [time, code, text]", file, i + 1));
    }
    if (event[1] == "o") output += event[2].get_ref<const std::string&>();
  }
  return output;
}

std::string asciicast_of(const Game& game) {
  const reference::Session session = reference::play(game.spec->lab, game.inputs);
  const reference::Transcript& transcript = session.transcript();
  const Timeline timeline(game.spec->lab, game.inputs, game.players);

  int width = 80;
  const std::string view = visible(transcript.terminal_view());
  for (const std::string_view line : split_lines(view)) width = std::max(width, display_width(line) + 1);
  const int height = std::max(24, timeline.size.rows + 8);
  std::string cast =
      json_text({{"version", 2}, {"width", width}, {"height", height}, {"title", game.name}}) + "\n";
  long long now_ms = 0;
  const auto add = [&](const char* code, const std::string& data) {
    cast += json_text(Json::array({static_cast<double>(now_ms) / 1000, code, data})) + "\n";
  };
  std::size_t last_game = 0;
  for (std::size_t i = 1; i < transcript.pieces.size(); ++i) {
    if (transcript.pieces[i].moves_made < transcript.pieces[i - 1].moves_made) last_game = i;
  }
  for (std::size_t i = 0; i < transcript.pieces.size(); ++i) {
    const reference::Piece& piece = transcript.pieces[i];
    if (piece.kind != reference::PieceKind::input) {
      add("o", reference::fill_in(visible(transcript.text(piece)), "\n", "\r\n"));
      continue;
    }
    now_ms += k_thinking_ms;
    const int moves_after = i + 1 < transcript.pieces.size() ? transcript.pieces[i + 1].moves_made : 0;
    if (moves_after > piece.moves_made && i >= last_game) add("m", timeline.caption(moves_after));
    add("o", visible_line(transcript.text(piece), 1000));
    now_ms += k_keystroke_ms;
    add("o", "\r\n");
  }
  now_ms += k_last_look_ms;
  add("o", view.ends_with('\n') ? "" : "\r\n");
  return cast;
}

}  // namespace fourcheck

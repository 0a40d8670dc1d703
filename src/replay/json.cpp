#include "replay/json.hpp"

#include <fmt/format.h>

#include <cmath>

#include "judge/explain.hpp"
#include "report/json.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// The member `key` if it is a string, and otherwise nothing.
std::string text_member(const Json& object, const char* key) {
  const auto member = object.find(key);
  return member != object.end() && member->is_string() ? member->get<std::string>() : "";
}

Strings texts_member(const Json& object, const char* key, const std::string& place) {
  Strings texts;
  const auto list = object.find(key);
  if (list == object.end() || list->is_null()) return texts;
  const auto is_line = [](const Json& item) { return item.is_string() || item.is_number_integer(); };
  if (!list->is_array() || !std::all_of(list->begin(), list->end(), is_line)) {
    throw InputError(fmt::format("{}: '{}' must be a list of texts", place, key));
  }
  for (const Json& item : *list) texts.push_back(item.is_string() ? item.get<std::string>() : item.dump());
  return texts;
}

/// "line 3, column 7: ...".
std::string syntax_error_in(std::string_view text) {
  try {
    return Json::parse(text, [](int, Json::parse_event_t, Json&) { return false; }).dump();
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    const std::size_t place = cause.find("line ");
    return visible_line(cause.substr(place == std::string_view::npos ? 0 : place));
  }
}

/// A finding may type on past the end, to show that the program did not stop.
GameEntry entry_for(const Game& game, const std::string& place) {
  return {game.name, [game, place] {
            reference::Session session(game.spec->lab);
            for (const std::string& line : game.inputs) {
              if (session.stage() != reference::Stage::over) type_checked(session, line, place);
            }
            Game checked = game;
            checked.inputs = session.transcript().inputs;
            return checked;
          }};
}

std::vector<reference::Cell> marks_of(const Json& finding) {
  std::vector<reference::Cell> marks;
  const auto is_side = [](const Json& mark, const char* key) {
    return mark.contains(key) && mark[key].is_number_unsigned() && mark[key] < reference::k_longest_side;
  };
  for (const Json& mark : finding.value("marks", Json::array())) {
    if (is_side(mark, "row") && is_side(mark, "column"))
      marks.push_back({mark["row"].get<int>(), mark["column"].get<int>()});
  }
  return marks;
}

GameEntry finding_entry(const Json& finding, const std::shared_ptr<const Spec>& spec,
                        const std::string& place) {
  const std::string kind = visible_line(text_member(finding, "kind"));
  const Strings arguments = texts_member(finding, "arguments", place);
  const Strings typed = texts_member(finding, "inputs", place);
  const Strings inputs = run_lines(spec->lab, arguments, typed);
  if (typed.empty() && arguments.empty()) {
    return {kind + " (no game)", [place]() -> Game { throw InputError(place + " has no game to replay"); },
            false};
  }
  const GameEntry bare = entry_for({.spec = spec,
                                    .name = kind,
                                    .inputs = inputs,
                                    .remark = visible_line(text_member(finding, "message"), 1000),
                                    .marks = marks_of(finding)},
                                   place);
  return {kind, [bare, kind, finding, place] {
            Game game = bare.load();
            Finding evidence = evidence_from_json(finding.dump(), place);
            evidence.kind = finding_kind_named(kind).value_or(FindingKind::crash);
            evidence.message = game.remark;
            const reference::Session run = play(game.spec->lab, game.inputs);
            evidence.arguments = run.transcript().arguments();
            evidence.inputs = run.transcript().typed();
            evidence.output = text_member(finding, "output");
            game.printed = show_finding(*game.spec, evidence);
            game.texts = {text_member(finding, "expected"), text_member(finding, "actual")};
            game.ran = lines_that_ran(evidence);
            return game;
          }};
}

std::vector<GameEntry> read_findings(const Json& report, const std::string& file, const LabFinder& find_lab) {
  if (!report["findings"].is_array()) throw InputError(file + ": 'findings' must be a list");
  if (report.value("console", Json()) == true)
    throw InputError(file + ": this is a console lab's report, so it has no game to replay");
  const auto spec = find_lab(text_member(report, "lab"));
  std::vector<GameEntry> entries;
  for (const Json& finding : report["findings"]) {
    entries.push_back(finding_entry(finding, spec, fmt::format("{}: finding {}", file, entries.size() + 1)));
  }
  if (std::ranges::none_of(entries, &GameEntry::has_game)) {
    throw InputError(file + ": no finding in this report has a game to replay");
  }
  return entries;
}

Json analysis_json(const Analysis& analysis, const Timeline& game) {
  Json moves = Json::array();
  for (const JudgedMove& judged : analysis.moves) {
    moves.push_back({{"move", judged.move},
                     {"player", Timeline::player_of(judged.move)},
                     {"column", game.typed_column(judged.move)},
                     {"judgement", name_of(judged.quality)},
                     {"exact", judged.exact},
                     {"before", name_of(judged.before)},
                     {"after", name_of(judged.after)},
                     {"better", judged.better ? Json(*judged.better + game.rules.first_column) : Json()}});
  }
  return moves;
}

Json positions_json(const Analysis& analysis) {
  Json positions = Json::array();
  for (const JudgedPosition& position : analysis.positions) {
    const int step = static_cast<int>(positions.size());
    Json columns = Json::array();
    for (const auto& outlook : position.columns)
      columns.push_back(outlook ? Json(name_of(*outlook)) : Json());
    positions.push_back({{"moves", step},
                         {"player", Timeline::player_of(step + 1)},
                         {"value", name_of(position.outlook)},
                         {"columns", columns}});
  }
  return positions;
}

}  // namespace

std::optional<std::vector<GameEntry>> read_json_games(std::string_view text, const std::string& file,
                                                      const LabFinder& find_lab) {
  if (!trim(text).starts_with('{')) return std::nullopt;
  const Json document = parse_json(text);
  if (document.is_discarded() && (contains(text, "\"schema\"") || contains(text, "\"stdout\":"))) {
    throw InputError(file + ": this is not valid JSON: " + syntax_error_in(text));
  }
  if (document.contains("findings")) return read_findings(document, file, find_lab);
  if (document.contains("submissions")) {
    throw InputError(file + ": this lists a class; replay one of the reports that it names");
  }
  if (!document.contains("schema")) return std::nullopt;
  return std::vector{entry_for({.spec = find_lab(text_member(document, "lab")),
                                .name = visible_line(text_member(document, "name")),
                                .players = texts_member(document, "players", file),
                                .inputs = texts_member(document, "inputs", file)},
                               file)};
}

std::string game_json(const Game& game, const std::optional<Analysis>& analysis) {
  const Timeline timeline(game.spec->lab, game.inputs, game.players);
  Json moves = Json::array();
  for (int move = 1; move <= timeline.last_step(); ++move) moves.push_back(timeline.typed_column(move));
  Json winning_cells = Json::array();
  for (const reference::Run& run : timeline.winning_runs) {
    for (const reference::Cell cell : run.cells()) {
      const Json entry = {{"row", cell.row}, {"column", cell.column + timeline.rules.first_column}};
      if (!has(winning_cells, entry)) winning_cells.push_back(entry);
    }
  }
  Json document = {{"schema", 1},
                   {"lab", game.spec->name},
                   {"name", game.name},
                   {"players", timeline.players},
                   {"rows", timeline.size.rows},
                   {"columns", timeline.size.columns},
                   {"moves", moves},
                   {"result", name_of(timeline.result)},
                   {"inputs", game.inputs},
                   {"board", timeline.rows_at(timeline.last_step())},
                   {"winning_cells", winning_cells},
                   {"difference", nullptr}};
  if (game.printed && game.printed->difference) {
    const Difference& difference = *game.printed->difference;
    document["difference"] = {
        {"move", difference.step}, {"line", or_null(difference.line)}, {"message", difference.message}};
  }
  if (analysis) {
    document["analysis"] = analysis_json(*analysis, timeline);
    document["positions"] = positions_json(*analysis);
  }
  return json_text(document, 2) + "\n";
}

std::string leaderboard_json(const Leaderboard& board) {
  Json players = Json::array();
  for (const Standing& player : board.standings) {
    players.push_back({{"rank", player.rank},
                       {"name", player.name},
                       {"games", player.games()},
                       {"wins", player.wins},
                       {"draws", player.draws},
                       {"losses", player.losses},
                       {"elo", std::lround(player.elo)}});
  }
  const Json document = {{"schema", 1},
                         {"games", board.games},
                         {"unfinished", board.unfinished},
                         {"players", players},
                         {"problems", board.problems}};
  return json_text(document, 2) + "\n";
}

}  // namespace fourcheck

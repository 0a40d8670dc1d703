#include "viewer/viewer.hpp"

#include <fmt/format.h>

#include <kainjow/mustache.hpp>

#include "util/embedded.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using nlohmann::json;
using Fields = kainjow::mustache::data;

std::string render(const std::string& name, const Fields& fields) {
  return kainjow::mustache::mustache(std::string(embedded_file("src/viewer/web/" + name))).render(fields);
}

json cell_json(reference::Cell cell) {
  return json::array({cell.row, cell.column});
}

/// `true` stands for the expected board, which keeps a long game's page small.
json printed_board_json(const Timeline& game, const ShownGame& printed, int step) {
  const Strings rows = shown_board(game, printed, step);
  if (rows.empty()) return nullptr;
  return rows == game.rows_at(step) ? Json(true) : Json(rows);
}

json step_json(const Timeline& game, const ViewerOptions& options, int step) {
  json entry = {{"caption", game.caption(step)}};
  const auto add = [&](const char* key, const std::string& text) {
    if (!text.empty()) entry[key] = visible(text);
  };
  add("outcome", game.outcome(step));
  add("refused", join(game.refusals[step], " "));
  if (step > 0) {
    entry["cell"] = cell_json(game.moves[step - 1]);
    entry["player"] = Timeline::player_of(step);
  }
  if (const auto note = options.notes.find(step); note != options.notes.end()) {
    add("badge", note->second.badge);
    add("note", note->second.text);
  }
  if (!options.prospects.empty()) {
    add("prospects", describe_prospects(game, options.prospects.at(step), step));
    entry["values"] = column_letters(options.prospects.at(step), step);
  }
  if (options.printed) {
    entry["printed"] = printed_board_json(game, *options.printed, step);
    add("said", shown_outcome(game, *options.printed, step));
  }
  return entry;
}

json game_json(const Timeline& game, const ViewerOptions& options,
               const std::optional<Difference>& difference) {
  const int start = options.start.value_or(faulty_step(game, options));
  json data = {{"rows", game.size.rows},
               {"columns", game.size.columns},
               {"firstColumn", game.rules.first_column},
               {"symbols", std::string{game.rules.empty, game.rules.chips[0], game.rules.chips[1]}},
               {"start", std::clamp(start, 0, game.last_step())},
               {"steps", json::array()},
               {"marks", json::array()},
               {"wins", json::array()}};
  for (int step = 0; step <= game.last_step(); ++step)
    data["steps"].push_back(step_json(game, options, step));
  for (const reference::Cell cell : options.marks) data["marks"].push_back(cell_json(cell));
  for (const reference::Run& run : game.winning_runs) {
    data["wins"].push_back(json::array({cell_json(run.first), cell_json(run.last())}));
  }
  if (difference) data["difference"] = faulty_step(game, options);
  return data;
}

/// Only the marks that this game's boards have.
Fields legend_fields(const Timeline& game, const ViewerOptions& options) {
  Fields legend(Fields::type::list);
  const auto add = [&](bool is_drawn, const char* kind, const char* rounding, const char* meaning) {
    if (is_drawn)
      legend.push_back(
          kainjow::mustache::object{{"kind", kind}, {"rounding", rounding}, {"meaning", meaning}});
  };
  const auto is_other = [](const ShownStep& step) { return !step.other_board.empty(); };
  add(!game.moves.empty(), "last", ".46", "the last move");
  add(!game.winning_runs.empty(), "win", ".46", "the winning line");
  add(!options.marks.empty(), "mark", ".1", "a cell that the finding is about");
  add(options.printed && std::ranges::any_of(options.printed->steps, is_other), "wrong", ".1",
      "a cell that differs");
  return legend;
}

std::string help_for_moves(const Timeline& game, const ViewerOptions& options) {
  if (game.moves.empty()) return "";
  const auto has_badge = [&](std::string_view badge) {
    return std::ranges::any_of(options.notes, [&](const auto& note) { return note.second.badge == badge; });
  };
  std::string help = "The numbered buttons are the columns played";
  if (options.printed && options.printed->difference && faulty_step(game, options) > 0)
    help += "; ≠ marks the first difference";
  if (has_badge("??")) help += "; ?? after one marks a move that loses";
  if (has_badge("?")) help += "; ? after one marks a win that was missed";
  return help + ".";
}

/// The least of 1, 2, 5, 10, 20 and so on that leaves a phone room for the numbers.
int tick_spacing(int last_step) {
  constexpr int k_most_ticks = 7;
  for (int power = 1;; power *= 10) {
    for (const int spacing : {power, 2 * power, 5 * power}) {
      if (last_step / spacing <= k_most_ticks) return spacing;
    }
  }
}

/// The graph of who wins. Its places and widths are counted in steps.
Fields graph_fields(const Timeline& game, const ViewerOptions& options) {
  constexpr std::array k_kinds = {"unproven", "first", "draw", "second"};
  using Item = kainjow::mustache::object;
  Fields stretches(Fields::type::list);
  Fields mistakes(Fields::type::list);
  Fields ticks(Fields::type::list);
  bool has_unproven = false;
  for (const ProspectStretch& stretch : stretches_of(options.prospects)) {
    has_unproven = has_unproven || stretch.prospect == Prospect::unproven;
    stretches.push_back(Item{{"kind", k_kinds.at(static_cast<std::size_t>(stretch.prospect))},
                             {"is_unproven", stretch.prospect == Prospect::unproven},
                             {"at", std::to_string(stretch.first)},
                             {"length", std::to_string(stretch.last - stretch.first + 1)}});
  }
  Strings bad_moves;
  for (const auto& [move, note] : options.notes) {
    if (is_mistake(options, move))
      mistakes.push_back(Item{{"at", bad_moves.emplace_back(std::to_string(move))}});
  }
  for (int step = 0; step <= game.last_step(); step += tick_spacing(game.last_step()))
    ticks.push_back(Item{{"at", std::to_string(step)}});
  std::string words = describe_course(game, options.prospects);
  if (!bad_moves.empty()) words += fmt::format(" Moves that are mistakes: {}.", join_prose(bad_moves, "and"));
  return Item{{"steps", std::to_string(game.last_step() + 1)},
              {"stretches", stretches},
              {"mistakes", mistakes},
              {"has_mistakes", !bad_moves.empty()},
              {"has_unproven", has_unproven},
              {"ticks", ticks},
              {"words", words}};
}

Fields ran_fields(const std::vector<Excerpt>& ran) {
  Fields files(Fields::type::list);
  for (const Excerpt& excerpt : ran) {
    Fields lines(Fields::type::list);
    for (const CodeLine& line : excerpt.lines) {
      lines.push_back(
          kainjow::mustache::object{{"number", std::to_string(line.line)},
                                    {"code", line.code},
                                    {"mark", std::string(name_of(line.mark))},
                                    {"reason", line.reason},
                                    {"has_reason", !line.reason.empty()},
                                    {"times", line.times > 0 ? std::to_string(line.times) + "×" : ""},
                                    {"follows_gap", line.follows_gap}});
    }
    files.push_back(kainjow::mustache::object{{"file", excerpt.file}, {"lines", lines}});
  }
  return files;
}

}  // namespace

int faulty_step(const Timeline& game, const ViewerOptions& options) {
  if (!options.printed || !options.printed->difference) return game.last_step();
  return std::clamp(options.printed->difference->step, 0, game.last_step());
}

bool is_mistake(const ViewerOptions& options, int move) {
  const auto note = options.notes.find(move);
  return note != options.notes.end() && !note->second.badge.empty();
}

std::optional<int> next_mistake(const ViewerOptions& options, int step) {
  std::optional<int> first;
  for (const auto& [move, note] : options.notes) {
    if (!is_mistake(options, move)) continue;
    if (move > step) return move;
    if (!first) first = move;
  }
  return first;
}

std::string viewer_html(const Spec& spec, const Strings& inputs, const ViewerOptions& options) {
  const Timeline game(spec.lab, inputs, options.players);
  const std::optional<Difference> difference = options.printed ? options.printed->difference : std::nullopt;
  Fields fields;
  fields.set("title", options.title.empty() ? "Game replay" : visible_line(options.title));
  fields.set("game", json_text(game_json(game, options, difference)));
  fields.set("first_player", game.players[0]);
  fields.set("second_player", game.players[1]);
  fields.set("last_step", std::to_string(game.last_step()));
  fields.set("final_board", join(game.rows_at(game.last_step()), "\n"));
  fields.set("outcome", game.outcome(game.last_step()));
  fields.set("compares", options.printed.has_value());
  fields.set("printed_label", visible_line(options.printed_label));
  fields.set("differs", difference.has_value());
  if (difference) fields.set("difference", visible_line(difference->message, 1000));
  fields.set("has_texts", !options.expected_text.empty());
  fields.set("expected_text", visible(options.expected_text));
  fields.set("printed_text", options.printed_text.empty() ? "(nothing)" : visible(options.printed_text));
  fields.set("legend", legend_fields(game, options));
  if (!options.prospects.empty()) fields.set("graph", graph_fields(game, options));
  fields.set("help", help_for_moves(game, options));
  fields.set("has_ran", !options.ran.empty());
  fields.set("ran", ran_fields(options.ran));
  fields.set("ran_heading", k_ran_heading);
  fields.set("folds_ran", options.folds_ran);
  fields.set("faulty_step", std::to_string(faulty_step(game, options)));
  return render("viewer.html", fields);
}

std::string_view viewer_css() {
  return embedded_file("src/viewer/web/viewer.css");
}

std::string_view viewer_js() {
  return embedded_file("src/viewer/web/viewer.js");
}

std::string viewer_page(const Spec& spec, const Strings& inputs, const ViewerOptions& options) {
  Fields fields;
  fields.set("title", options.title.empty() ? "Game replay" : visible_line(options.title));
  fields.set("lab", visible_line(spec.title.empty() ? spec.name : spec.title));
  fields.set("css", std::string(viewer_css()));
  fields.set("js", std::string(viewer_js()));
  fields.set("viewer", viewer_html(spec, inputs, options));
  fields.set("transcript", visible(reference::play(spec.lab, inputs).transcript().terminal_view()));
  return render("page.html", fields);
}

}  // namespace fourcheck

#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/single_program.hpp"
#include "grading/single_game.hpp"
#include "judge/boards.hpp"
#include "os/terminal.hpp"
#include "replay/asciicast.hpp"
#include "replay/json.hpp"
#include "replay/player.hpp"
#include "replay/read.hpp"
#include "replay/screen.hpp"
#include "replay/shown_analysis.hpp"
#include "report/code_text.hpp"
#include "report/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct ReplayArguments {
  std::string file, lab, game, moves, against;
  std::optional<long long> rows, columns;
  std::string json, html, cast, record;
  bool list = false, print = false, autoplay = false, analyze = false;
  std::optional<double> seconds;

  Strings destinations() const {
    Strings all = {json, html, cast, record};
    std::erase(all, "");
    return all;
  }
};

void check_usage(const ReplayArguments& arguments) {
  const bool has_move_list = !arguments.moves.empty() || arguments.rows || arguments.columns;
  if (arguments.file.empty() != has_move_list) {
    throw InputError(
        "give either a file to replay, or a move list such as --rows 4 --columns 5 --moves 0,3,0");
  }
  if (arguments.file.empty() && (arguments.list || !arguments.game.empty()))
    throw InputError("--list and --game need a file");
  if (arguments.seconds && !arguments.analyze) throw InputError("--think is for the analysis; add --analyze");
  refuse_to_replace_cases(arguments.record);
  const Strings destinations = arguments.destinations();
  for (const std::string& destination : destinations) {
    if (std::ranges::count(destinations, destination) > 1) {
      throw InputError("two outputs cannot both go to " + quote(destination));
    }
    for (const std::string& source : {arguments.file, arguments.lab, arguments.against}) {
      std::error_code error;
      if (fs::equivalent(destination, source, error))
        throw InputError(destination + ": an output would overwrite this input");
    }
  }
}

Game load_game(GameReader& reader, const ReplayArguments& arguments) {
  if (arguments.file.empty()) {
    Game game = reader.read_moves(arguments.rows, arguments.columns, arguments.moves);
    game.name = "Move list";
    return game;
  }
  const std::vector<GameEntry> entries = reader.read(arguments.file);
  const GameEntry& entry = choose_game(entries, arguments.game, arguments.file);
  if (entries.size() > 1 && arguments.game.empty()) {
    tell("This is number {} of {}, '{}'. --list shows them all, and --game picks one.\n",
         &entry - entries.data() + 1, entries.size(), entry.name);
  }
  Game game = entry.load();
  if (game.name.empty())
    game.name = arguments.file == "-" ? "stdin" : visible_line(fs::path(arguments.file).filename().string());
  return game;
}

bool boards_show_difference(const Game& game) {
  if (!game.printed || !game.printed->difference) return false;
  const auto step = static_cast<std::size_t>(game.printed->difference->step);
  if (step >= game.printed->steps.size()) return false;
  const Strings& board = game.printed->steps[step].other_board;
  return !board.empty() && !has_unknown_cell(board);
}

ViewerOptions viewer_options(const Game& game, const Timeline& timeline,
                             const std::optional<Analysis>& analysis, const std::string& against) {
  ViewerOptions options{.title = game.name, .players = game.players, .marks = game.marks, .ran = game.ran};
  // A transcript that keeps the rules would only show every board twice.
  if (game.printed && (game.printed->difference || !against.empty())) options.printed = game.printed;
  if (!boards_show_difference(game)) {
    options.expected_text = game.texts.expected;
    options.printed_text = game.texts.printed;
  }
  if (!against.empty()) options.printed_label = "Actual: " + against;
  if (against.empty() && game.remark.empty()) options.printed_label = "In the transcript";
  if (analysis) show_analysis(*analysis, timeline, options);
  if (!game.remark.empty() && !options.printed) {
    options.start = timeline.last_step();
    std::string& note = options.notes[*options.start].text;
    note = trim(game.remark + " " + note);
  }
  return options;
}

std::string comparison_text(const Timeline& timeline, const ViewerOptions& options,
                            const std::string& remark) {
  if (!options.printed) return remark.empty() ? "" : remark + "\n";
  const std::optional<Difference>& difference = options.printed->difference;
  if (!difference) return "The program plays this game as the lab asks.\n";
  const std::string place =
      difference->line > 0 ? fmt::format(" (line {} of the transcript)", difference->line) : "";
  std::string text =
      fmt::format("First difference, at move {}{}:\n{}\n", difference->step, place, difference->message);
  if (!options.expected_text.empty()) {
    text +=
        finding_details({.expected = visible(options.expected_text), .actual = visible(options.printed_text)},
                        timeline.rules, palette_for(stdout), "");
  }
  if (timeline.size.cells() == 0) return text;
  const ScreenState state{
      .step = difference->step, .width = 200, .palette = palette_for(stdout), .zoomed = true};
  text += "\n";
  const DrawnBoards boards = draw_boards(timeline, options, state, reference::k_longest_side);
  for (const std::string& line : boards.lines) text += std::string(trim_end(line)) + "\n";
  if (!boards.legend.empty()) text += join(boards.legend, "   ") + "\n";
  return text;
}

std::string ran_text(const std::vector<Excerpt>& ran) {
  std::string text;
  for (const Excerpt& excerpt : ran)
    text += excerpt.file + "\n" + draw_code(excerpt, palette_for(stdout), "");
  return text.empty() ? "" : k_ran_heading + (":\n" + text);
}

std::string summary(const Game& game, const Timeline& timeline) {
  if (timeline.size.cells() == 0)
    return fmt::format("{} ({}): {}\n", game.name, visible_line(game.spec->name), timeline.caption(0));
  return fmt::format("{} ({}): {} rows by {} columns, {}. {}\n", game.name, visible_line(game.spec->name),
                     timeline.size.rows, timeline.size.columns, count_of(timeline.last_step(), "move"),
                     timeline.outcome(timeline.last_step()));
}

std::string transcript_text(const Game& game) {
  std::string text = visible(reference::play(game.spec->lab, game.inputs).transcript().terminal_view());
  // Or it would pass for the program's, with an ending that the program may never have printed.
  if (game.printed && game.printed->difference) text.insert(0, "The game as the lab prints it:\n\n");
  return text.ends_with('\n') ? text : text + "\n";
}

int replay(const ReplayArguments& arguments) {
  check_usage(arguments);
  GameReader reader(arguments.lab);
  if (arguments.list) {
    int number = 0;
    for (const GameEntry& entry : reader.read(arguments.file))
      fmt::print("{:>3}  {}\n", ++number, entry.name);
    return k_exit_done;
  }
  Game game = load_game(reader, arguments);
  if (!arguments.against.empty()) {
    const LinuxBuilt program = build_submission(arguments.against, *game.spec);
    const PlayedGame played = play_single_game(LinuxPlatform(), program, *game.spec, game.inputs);
    game = {game.spec, game.name, game.players, game.inputs, played.shown};
    game.texts = played.texts;
  }
  const Timeline timeline(game.spec->lab, game.inputs, game.players);
  std::optional<Analysis> analysis;
  if (arguments.analyze) analysis = analyze(timeline, arguments.seconds);
  const ViewerOptions options = viewer_options(game, timeline, analysis, arguments.against);

  if (!arguments.json.empty()) write_output(arguments.json, game_json(game, analysis));
  if (!arguments.html.empty()) write_output(arguments.html, viewer_page(*game.spec, game.inputs, options));
  if (!arguments.cast.empty()) write_output(arguments.cast, asciicast_of(game));
  if (!arguments.record.empty()) {
    write_output(arguments.record,
                 recording_of(game, lab_key_for(reader.lab_argument(game), arguments.record)));
  }

  if (!has(arguments.destinations(), "-")) {
    const bool shows_game = arguments.destinations().empty();
    const bool prints_game =
        shows_game && (arguments.print || !run_player(timeline, options, arguments.autoplay));
    Strings parts = {prints_game ? transcript_text(game) : summary(game, timeline),
                     comparison_text(timeline, options, game.remark), ran_text(game.ran),
                     analysis ? analysis_text(*analysis, timeline) : ""};
    std::erase(parts, "");
    write_output("-", join(parts, "\n"));
  }
  // A report's finding is no news, so showing it is no failure.
  return game.printed && game.printed->difference && game.remark.empty() ? k_exit_fell_short : k_exit_done;
}

}  // namespace

void add_replay_command(Command& root) {
  auto arguments = std::make_shared<ReplayArguments>();
  Command command =
      root.subcommand("replay", "Step through a game, analyse it, or write it as a page or an asciicast");
  command.text("file", "FILE|-", arguments->file,
               "A recording, case file, report, transcript, asciicast or file of input lines");
  command.text("--lab", "NAME|FILE", arguments->lab, "The lab, if the file does not say or says otherwise");
  command.flag("--list", arguments->list, "List the file's games");
  command.text("--game,--case,--finding", "N|NAME", arguments->game,
               "Which of the file's games (default the first)");
  command.integer("--rows", arguments->rows, 1, reference::k_longest_side, "The board's height, for --moves");
  command.integer("--columns", arguments->columns, 1, reference::k_longest_side,
                  "The board's width, for --moves");
  command.text("--moves", "LIST", arguments->moves,
               "Columns as typed, such as 0,3,0 or 030, in place of a file");
  command.text("--against", "PATH", arguments->against, "Run this submission on the game, and show both");
  command.flag("--analyze,--analyse", arguments->analyze, "Mark missed wins and losing moves");
  command.number("--think", arguments->seconds, 0.001, k_most_seconds_a_move,
                 "The most seconds to analyse a move (by default the whole game shares 6)");
  command.flag("--autoplay", arguments->autoplay, "On a terminal, start playing at once");
  command.flag("--print", arguments->print, "Print the transcript, even on a terminal");
  command.text("--json", "FILE|-", arguments->json, "Write the game as JSON");
  command.text("--html", "FILE|-", arguments->html, "Write one page that plays the game in a browser");
  command.text("--cast", "FILE|-", arguments->cast, "Write an asciicast (v2)");
  command.text("--record", "FILE|-", arguments->record, "Write the game as a case");
  command.footer(
      "Examples:\n  fourcheck replay game.yaml --analyze\n  fourcheck replay --rows 4 --columns 5 --moves "
      "0,3,0 --html game.html\n  fourcheck replay report.json --finding 2 --against connect_four.py");
  command.on_run([arguments] { return replay(*arguments); });
}

}  // namespace fourcheck

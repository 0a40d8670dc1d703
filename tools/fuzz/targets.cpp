#include "fuzz/targets.hpp"
#include "disk/labs.hpp"

#include "hosting/protocol.hpp"
#include "intake/source.hpp"
#include "judge/explain.hpp"
#include "judge/format.hpp"
#include "lms/csv.hpp"
#include "lms/gradescope.hpp"
#include "lms/lms_names.hpp"
#include "lms/names.hpp"
#include "replay/asciicast.hpp"
#include "replay/transcript.hpp"
#include "report/json.hpp"
#include "run/native/native.hpp"
#include "util/embedded.hpp"

namespace fourcheck {
namespace {

void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

const Labs& labs() {
  static const Labs loaded = {std::make_shared<Spec>(load_lab("connect-four")),
                              std::make_shared<Spec>(load_lab("find-four-2022"))};
  return loaded;
}

const std::vector<reference::Session>& games() {
  static const std::vector<reference::Session> played = {
      play(labs()[0]->lab, split_words("4 4 0 0 1 1 2 2 3")), play(labs()[0]->lab, split_words("4 5 0 1")),
      play(labs()[1]->lab, split_words("x 4 26 4 0 9 0 0 0 0")), play(labs()[1]->lab, split_words("4 3"))};
  return played;
}

void fuzz_spec(std::string_view bytes) {
  const Spec spec = parse_spec(parse_yaml(decode(bytes).text, "spec.yaml"));
  const std::string written = to_yaml(spec.document);
  require(to_yaml(parse_yaml(written, "again.yaml")) == written, "a spec reads back as it was written");
  if (!spec.console) play(spec.lab, split_words("x 9 9 1 1 99 2"));
}

void fuzz_cases(std::string_view bytes) {
  const auto read = [](std::string_view text) {
    CaseReader reader(*labs()[1]);
    reader.add(parse_yaml(text, "cases.yaml"));
    return reader.finish();
  };
  const std::vector<Case> cases = read(decode(bytes).text);
  const std::vector<Case> again = read(cases_to_yaml(cases, *labs()[1]));
  require(std::equal(cases.begin(), cases.end(), again.begin(), again.end(),
                     [](const Case& a, const Case& b) { return a.inputs == b.inputs; }),
          "cases read back as they were written");
}

void fuzz_transcript(std::string_view bytes) {
  read_transcript(asciicast_output(bytes, "game.cast").value_or(std::string(bytes)), labs(), "game.txt");
}

/// The first byte picks the game and how the run ended.
void fuzz_boards(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto choice = static_cast<unsigned char>(bytes[0]);
  const reference::Session& game = games()[choice % 4];
  const Spec& spec = *labs()[choice % 4 / 2];
  const Outcome outcome{.output = std::string(bytes.substr(1)),
                        .wanted_more_input = (choice & 4) != 0,
                        .saw_end_of_input = (choice & 8) != 0};
  const Judge judge(true);
  const Trial trial{game, outcome, judge.judge(game, outcome)};
  if (trial.judgement.is_failure()) {
    const Finding finding = describe_failure(spec, judge, trial);
    require(is_valid_utf8(finding.message + finding.actual) && !contains(finding.actual, "\x1b"),
            "a finding is safe to show");
  }
  for (const FormatDifference& difference :
       format_differences({game, outcome, judge.dialect()}, trial.judgement, true))
    describe_difference(judge, trial, difference);
  show_run(spec, judge, trial, judge.turns_of(game, outcome));
}

void fuzz_names(std::string_view bytes) {
  const std::string name = clean_name(bytes);
  require(is_valid_utf8(name), "a cleaned name is UTF-8");
  require(!natural_less(name, name), "no name comes before itself");
  folded_name(name);
  canvas_readings(name);
  parse_brightspace_name(name);
  parse_blackboard_name(name);
  parse_moodle_name(name);
  without_canvas_suffix(name);
  parse_timestamp(bytes);
}

void fuzz_metadata(std::string_view bytes) {
  parse_gradescope_metadata(bytes);
}

void fuzz_csv(std::string_view bytes) {
  const Table table = parse_table({"roster.csv", decode(bytes).text}, {"Student", "ID"});
  for (const Row& row : table.rows) {
    require(row.cells.size() == table.header.cells.size(), "every row has a cell for each column");
    for (const std::string& cell : row.cells) parse_decimal(cell_text(cell));
  }
}

void fuzz_host(std::string_view bytes) {
  const auto replies_in_pieces_of = [&](std::size_t size) {
    ReplyReader reader;
    Strings outputs;
    for (std::size_t at = 0; at < bytes.size(); at += size) {
      reader.feed(bytes.substr(at, size));
      while (std::optional<Outcome> reply = reader.next()) {
        read_sanitizer_report(*reply, {"game.cpp"}, outputs.size() % 2 == 0);
        outputs.push_back(reply->output);
      }
    }
    return outputs;
  };
  require(replies_in_pieces_of(7) == replies_in_pieces_of(bytes.size()),
          "replies do not depend on how they arrive");
}

void fuzz_report(std::string_view bytes) {
  report_to_json(student_view(report_from_json(bytes, "report.json")));
}

void fuzz_source(std::string_view bytes) {
  for (const char* name : {"game.py", "Game.java", "game.cpp"})
    choose_source({.files = {{name, std::string(bytes)}}}, *labs()[0]);
}

Strings host_seeds() {
  const std::string errors = std::string(k_note_marker) + "exit\t1\n" + std::string(k_note_marker) +
                             "seen\tbounds\tgame.py\t3\t4\t4\tIndexError\n" +
                             "./game.cpp:3:1: runtime error: index 4 out of bounds for type 'char [4]'\n";
  return {std::string("\2\0\0\0", 4) + static_cast<char>(errors.size()) + std::string("\0\0\0ok", 5) +
          errors};
}

Strings board_seeds() {
  Strings seeds;
  for (std::size_t i = 0; i < games().size(); ++i)
    seeds.push_back(static_cast<char>(i + 4) + games()[i].transcript().output);
  return seeds;
}

Strings transcript_seeds() {
  return {games()[0].transcript().terminal_view(), games()[2].transcript().terminal_view(),
          games()[0].transcript().output,
          "{\"version\": 2, \"width\": 80, \"height\": 24}\n[0.1, \"o\", \"Enter height of board (rows): "
          "4\\r\\n\"]\n"};
}

constexpr std::array<FuzzTarget, 10> k_targets = {{
    {"spec", fuzz_spec,
     [] {
       return Strings{std::string(built_in_lab_text("find-four")),
                      std::string(built_in_lab_text("connect-four"))};
     }},
    {"cases", fuzz_cases,
     [] {
       return Strings{std::string(embedded_file("cases/find-four.yaml")),
                      "rows: 4\ncolumns: &side 5\nmoves: 0 1 0 1 0 1 0\n"};
     }},
    {"transcript", fuzz_transcript, transcript_seeds},
    {"boards", fuzz_boards, board_seeds},
    {"names", fuzz_names,
     [] {
       return Strings{"student_LATE_12_345_game-2.py", "A Student_77_assignsubmission_file_game.py",
                      "2031-03-04 21:15:09.12 -05:00"};
     }},
    {"metadata", fuzz_metadata,
     [] { return Strings{"submission_1:\n  :submitters:\n  - :name: A\n  :created_at: 2031-03-04\n"}; }},
    {"csv", fuzz_csv,
     [] {
       return Strings{"Student,ID,Lab (7)\r\n\"Student, A\",12,\"9,5\"\r\n", "Title\nStudent;ID\nB;13\n"};
     }},
    {"host", fuzz_host, host_seeds},
    {"report", fuzz_report,
     [] {
       return Strings{report_to_json({.cases = {{.hidden = true}}, .findings = {{.marks = {{1, 2}}}}})};
     }},
    {"source", fuzz_source,
     [] {
       return Strings{"import board # '\nprint(\"\"\"x\"\"\")\n",
                      "#include \"a.h\"\nint main() { /* '\\'' */ }\n"};
     }},
}};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
  return k_targets;
}

}  // namespace fourcheck

// One case as YAML: reading it, checking it against the reference, and writing it.
#include <fmt/format.h>

#include "lab/cases.hpp"
#include "lab/console/write_case.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::Result;
using reference::Session;

/// Types one of a case's lines into the reference, and blames the YAML line if that cannot take it.
void type_line(Session& session, const YamlNode& where, const std::string& line, const std::string& what,
               bool may_be_refused) {
  if (line.size() > k_longest_input_line || contains(line, "\n") || contains(line, "\r")) {
    where.fail(fmt::format("{} must be one line of at most {} bytes", what, k_longest_input_line));
  }
  const auto refusal = session.refusal_of(line);
  if (refusal == reference::Refusal::game_over) {
    where.fail(fmt::format("{} ({}) comes after the end: {}", what, quote(line), session.explain(line)));
  }
  if (refusal && !(may_be_refused && session.can_take(line))) {
    where.fail(fmt::format("{} ({}) is illegal: {}; {}", what, quote(line), session.explain(line),
                           session.can_take(line) ? "to test bad input, list every line under 'inputs'"
                           : session.rules().validates_input ? "this lab has no error for it"
                                                             : "this lab lets students assume good input"));
  }
  session.type(line);
  if (session.transcript().output.size() > k_transcript_size_limit) {
    where.fail(
        fmt::format("this game prints more than the limit of {} MB", k_transcript_size_limit / k_megabyte));
  }
}

/// The node that gives one side, or null if the lab fixes it and the case does not repeat that.
const YamlNode* side_node(const YamlNode& node, const Strings& names, std::optional<int> fixed) {
  const YamlNode* side = node.find_any(names);
  if (side == nullptr && !fixed) node.fail(fmt::format("'{}' is missing", names[0]));
  if (side != nullptr && side->integer(1, reference::k_longest_side) != fixed && fixed)
    side->fail(fmt::format("this lab's board always has {} {}", *fixed, names[0]));
  return side;
}

/// Gives the case's size and winning length, and the usual answer to any other question.
void type_setup(Session& session, const YamlNode& node) {
  if (const YamlNode* extra = node.find("arguments"))
    extra->fail("'arguments' goes with 'inputs'; with 'moves', give 'rows' and 'columns'");
  const auto& fixed = session.rules().fixed_size;
  // In the order of their subjects.
  const std::array given = {
      side_node(node, {"rows", "height"}, fixed ? std::optional(fixed->rows) : std::nullopt),
      side_node(node, {"columns", "length", "width"}, fixed ? std::optional(fixed->columns) : std::nullopt),
      node.find("connect")};
  const auto number = [&](std::size_t i, int otherwise) {
    return given.at(i) == nullptr ? otherwise
                                  : static_cast<int>(given.at(i)->integer(1, reference::k_longest_side));
  };
  reference::Lab lab = session.lab();
  lab.rules.connect = number(2, lab.rules.connect);
  if (lab.rules.connect != session.rules().connect &&
      lab.dialogue.question(reference::Subject::connect) == nullptr)
    given[2]->fail(fmt::format("this lab is always won with {} in a row", session.rules().connect));
  for (const std::string& line : lines_for(lab, {number(0, 0), number(1, 0)}, {})) {
    const reference::Question* asked = session.question();
    const std::size_t subject = asked != nullptr ? static_cast<std::size_t>(asked->subject) : given.size();
    const YamlNode* source = subject < given.size() ? given.at(subject) : nullptr;
    type_line(session, source != nullptr ? *source : node, line,
              source != nullptr ? quote(source->key) : "the setup", false);
  }
}

void type_arguments(Session& session, const YamlNode& node) {
  const YamlNode* arguments = node.find("arguments");
  if (session.stage() == reference::Stage::arguments) {
    const YamlNode& given = node.require("arguments");
    type_line(session, given, join(given.texts(), " "), "the command line", true);
  } else if (arguments != nullptr) {
    arguments->fail("this lab's programs take no arguments");
  }
}

void type_moves(Session& session, const YamlNode& moves) {
  int number = 0;
  for (const YamlNode& item : moves.is_list() ? moves.items() : std::vector<YamlNode>{moves}) {
    for (const std::string& word : split_words(item.text(), " \t\n,;")) {
      // Padding, as in 03, is the author's spelling and not something to type at the student.
      const auto column = to_integer(word);
      if (column && word.size() > 2 && word[0] == '0')
        item.fail("put spaces or commas between the moves in " + quote(word));
      type_line(session, item, column ? std::to_string(*column) : word, fmt::format("move {}", ++number),
                false);
    }
  }
}

void type_inputs(Session& session, const YamlNode& inputs) {
  int number = 0;
  const auto type = [&](const YamlNode& where, const std::string& line) {
    type_line(session, where, line, fmt::format("input {}", ++number), true);
  };
  if (inputs.is_list()) {
    for (const YamlNode& item : inputs.items()) type(item, item.text());
  } else if (contains(inputs.text(), "\n")) {
    for (const std::string_view line : split_lines(inputs.text())) type(inputs, std::string(line));
  } else {
    for (const std::string& word : split_words(inputs.text(), " \t,")) type(inputs, word);
  }
}

Session play_case(const YamlNode& node, const Spec& spec) {
  Session session(spec.lab);
  const YamlNode* inputs = node.find("inputs");
  const YamlNode* moves = node.find("moves");
  if (inputs == nullptr && moves == nullptr) node.fail("a case needs 'moves' or 'inputs'");
  if (inputs != nullptr) {
    for (const char* other : {"moves", "rows", "height", "columns", "length", "width", "connect"}) {
      if (const YamlNode* extra = node.find(other)) {
        extra->fail(
            fmt::format("'inputs' holds every line, sizes included, so '{}' cannot go with it", other));
      }
    }
    type_arguments(session, node);
    type_inputs(session, *inputs);
  } else {
    type_setup(session, node);
    type_moves(session, *moves);
  }
  return session;
}

void check_ending(const YamlNode& node, const Session& session, bool may_stop_early) {
  const std::string moves = count_of(static_cast<long long>(session.moves().size()), "move");
  if (const YamlNode* expect = node.find("expect")) {
    const auto expected = static_cast<Result>(expect->choice({"unfinished", "player 1", "player 2", "draw"}));
    if (expected != session.result()) {
      expect->fail(fmt::format("'expect' says {}, but after {} the result is {}", name_of(expected), moves,
                               name_of(session.result())));
    }
  } else if (session.result() == Result::unfinished && !session.is_over() && !may_stop_early) {
    node.find_any({"moves", "inputs"})
        ->fail("the game is not over after " + moves + "; finish it, or add 'expect: unfinished'");
  }
}

std::string natural_group(const Session& session) {
  for (const reference::Piece& piece : session.transcript().pieces) {
    if (piece.kind == reference::PieceKind::error) return group::k_validation;
  }
  if (session.result() == Result::unfinished)
    return session.is_over() ? group::k_dialogue : group::k_non_wins;
  return session.result() == Result::draw ? group::k_draws : group::k_wins;
}

std::string choose_group(const YamlNode& node, const Session& session, const Spec& spec) {
  Strings groups;
  for (const RubricGroup& candidate : spec.rubric) {
    if (candidate.name != group::k_functions && candidate.name != group::k_format)
      groups.push_back(candidate.name);
  }
  if (const YamlNode* named = node.find("group")) return groups[named->choice(groups)];
  if (groups.empty()) node.fail("the lab's rubric has no group for games");
  const std::string natural = natural_group(session);
  return has(groups, natural) ? natural : groups.front();
}

std::string quoted_list(const Strings& texts) {
  Strings quoted;
  for (const std::string& text : texts) quoted.push_back(yaml_string(text));
  return "[" + join(quoted, ", ") + "]";
}

std::string game_to_yaml(const Case& written, const Spec& spec) {
  const Session session = reference::play(spec.lab, written.inputs);
  const std::vector<int> columns = session.columns_played();
  const reference::Size size = session.board().size();
  if (lines_for(spec.lab, size, columns) != written.inputs) {
    const reference::Transcript& run = session.transcript();
    return (run.has_command_line ? "    arguments: " + quoted_list(run.arguments()) + "\n" : "") +
           "    inputs: " + quoted_list(run.typed()) + "\n";
  }
  const Strings moves(written.inputs.end() - static_cast<long>(columns.size()), written.inputs.end());
  return fmt::format("    rows: {}\n    columns: {}\n    moves: [{}]\n", size.rows, size.columns,
                     join(moves, ", "));
}

}  // namespace

Case parse_case(const YamlNode& node, const Spec& spec, bool may_stop_early) {
  node.allow_keys({"name", "rows", "height", "columns", "length", "width", "connect", "moves", "arguments",
                   "inputs", "expect", "group", "hidden", "handout", "players", "lab", "cases"});
  const Session session = play_case(node, spec);
  check_ending(node, session, may_stop_early);

  Case parsed{.group = choose_group(node, session, spec),
              .inputs = session.transcript().inputs,
              .result = session.result()};
  if (const YamlNode* name = node.find("name")) parsed.name = visible_line(trim(name->text()));
  node.read("hidden", parsed.hidden);
  node.read("handout", parsed.is_from_handout);
  if (const YamlNode* players = node.find("players")) {
    parsed.players = players->texts();
    if (parsed.players.size() != 2) players->fail("'players' must list two names, the first player's first");
  }
  return parsed;
}

std::string cases_to_yaml(const std::vector<Case>& cases, const Spec& spec) {
  std::string text = "lab: " + yaml_string(spec.name) + "\ncases:\n";
  for (const Case& written : cases) {
    text += "  - name: " + yaml_string(written.name) + "\n";
    if (!written.players.empty()) text += "    players: " + quoted_list(written.players) + "\n";
    text += spec.console
                ? console::script_to_yaml(console::decode_script(written.inputs))
                : game_to_yaml(written, spec) + fmt::format("    expect: {}\n", name_of(written.result));
    if (!written.group.empty()) text += "    group: " + yaml_string(written.group) + "\n";
    if (written.hidden) text += "    hidden: true\n";
    if (written.is_from_handout) text += "    handout: true\n";
  }
  return text;
}

}  // namespace fourcheck

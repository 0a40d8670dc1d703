// One case as YAML: reading it, checking it against the reference, and writing it.
#include <fmt/format.h>

#include "lab/cases.hpp"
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
    where.fail(fmt::format("{} ({}) comes after the end: {}", what, quote(line), session.explain(*refusal)));
  }
  if (refusal && !may_be_refused) {
    const bool validates = session.lab().rules.validates_input;
    where.fail(fmt::format("{} ({}) is illegal: {}; {}", what, quote(line), session.explain(*refusal),
                           validates ? "to test bad input, list every line under 'inputs'"
                                     : "this lab lets students assume good input"));
  }
  session.type(line);
  if (session.transcript().output.size() > k_transcript_size_limit) {
    where.fail(
        fmt::format("this game prints more than the limit of {} MB", k_transcript_size_limit / k_megabyte));
  }
}

void type_side(Session& session, const YamlNode& node, const Strings& names, std::optional<int> fixed) {
  const YamlNode* side = node.find_any(names);
  if (side == nullptr && fixed) return;
  if (side == nullptr) node.fail(fmt::format("'{}' is missing", names[0]));
  const long long length = side->integer(1, reference::k_longest_side);
  if (!fixed) return type_line(session, *side, std::to_string(length), quote(side->key), false);
  if (length != *fixed) side->fail(fmt::format("this lab's board always has {} {}", *fixed, names[0]));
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
    type_line(session, where, line, fmt::format("input {}", ++number), session.lab().rules.validates_input);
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
    for (const char* other : {"moves", "rows", "height", "columns", "length", "width"}) {
      if (const YamlNode* extra = node.find(other)) {
        extra->fail(
            fmt::format("'inputs' holds every line, sizes included, so '{}' cannot go with it", other));
      }
    }
    type_inputs(session, *inputs);
  } else {
    const auto& fixed = spec.lab.rules.fixed_size;
    type_side(session, node, {"rows", "height"}, fixed ? std::optional(fixed->rows) : std::nullopt);
    type_side(session, node, {"columns", "length", "width"},
              fixed ? std::optional(fixed->columns) : std::nullopt);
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
  } else if (session.result() == Result::unfinished && !may_stop_early) {
    node.find_any({"moves", "inputs"})
        ->fail("the game is not over after " + moves + "; finish it, or add 'expect: unfinished'");
  }
}

std::string natural_group(const Session& session) {
  for (const reference::Piece& piece : session.transcript().pieces) {
    if (piece.kind == reference::PieceKind::error) return group::k_validation;
  }
  if (session.result() == Result::unfinished) return group::k_non_wins;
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
  if (lines_for(spec.lab.rules, size, columns) != written.inputs) {
    return "    inputs: " + quoted_list(written.inputs) + "\n";
  }
  const Strings moves(written.inputs.end() - static_cast<long>(columns.size()), written.inputs.end());
  return fmt::format("    rows: {}\n    columns: {}\n    moves: [{}]\n", size.rows, size.columns,
                     join(moves, ", "));
}

}  // namespace

Case parse_case(const YamlNode& node, const Spec& spec, bool may_stop_early) {
  node.allow_keys({"name", "rows", "height", "columns", "length", "width", "moves", "inputs", "expect",
                   "group", "hidden", "handout", "players", "lab", "cases"});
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
    text += game_to_yaml(written, spec);
    text += fmt::format("    expect: {}\n", name_of(written.result));
    if (!written.group.empty()) text += "    group: " + yaml_string(written.group) + "\n";
    if (written.hidden) text += "    hidden: true\n";
    if (written.is_from_handout) text += "    handout: true\n";
  }
  return text;
}

}  // namespace fourcheck

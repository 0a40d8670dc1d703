#include "repair/locate/scene.hpp"

#include <fmt/format.h>

#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/scan.hpp"
#include "util/unicode.hpp"

namespace fourcheck::locate {
namespace {

Strings words_for(Role role) {
  switch (role) {
    case Role::initialize:
      return {"init", "create", "make", "new"};
    case Role::print:
      return {"print", "show", "display"};
    case Role::insert:
      return {"insert", "drop", "place"};
    case Role::is_win:
      return {"win", "won"};
    default:
      return {"full", "tie", "isdraw", "is_draw"};
  }
}

const FunctionContract* contract_for(const Spec& spec, const Report& report, Role role) {
  const LanguageSpec* language = spec.language(report.language);
  for (std::size_t i = 0; language != nullptr && i < language->functions.size(); ++i) {
    if (language->functions[i].role == role) return &language->functions[i];
  }
  return nullptr;
}

/// To follow "this loop"; empty if it did not run.
std::string describe_rounds(const Scene& scene, const Statement* loop) {
  const Trace& trace = scene.trace;
  int last = scene.turn.end - 1;
  while (last >= scene.turn.begin && trace.statement(last) != loop && !loop->holds(trace.statement(last)))
    --last;
  if (last < scene.turn.begin) return "";
  const std::optional<int> rounds = trace.rounds(loop, scene.turn);
  const int round = trace.round_at(loop, last);
  const reference::Board& board = scene.game.board();
  if (axis_of_loop(*loop) == Axis::unknown || board.rows() == 0 || (!rounds && round == 0))
    return "ran " + scene.when;
  return fmt::format(
      "{} {}, on a board of {} and {}",
      round > 0 ? fmt::format("got to round {}", round) : "ran " + count_of(rounds.value_or(0), "time"),
      scene.when, count_of(board.rows(), "row"), count_of(board.columns(), "column"));
}

}  // namespace

Scene Scene::after(std::size_t lines) const {
  Scene other = *this;
  other.turn = played.turn_after(lines);
  other.when = describe_turn(lines);
  return other;
}

std::string Scene::describe_turn(std::size_t lines) const {
  int moves = 0;
  for (const reference::Piece& piece : game.transcript().pieces) {
    if (static_cast<std::size_t>(piece.lines_typed) > lines) break;
    moves = piece.moves_made;
    if (piece.kind == reference::PieceKind::error && static_cast<std::size_t>(piece.lines_typed) == lines) {
      const std::string typed = own_lines(game, {.column_shift = played.dialect.column_shift}).at(lines - 1);
      return fmt::format("after {} was typed", typed.empty() ? "an empty line" : quote(typed));
    }
  }
  return moves == 0 ? "before the first move" : fmt::format("on move {}", moves);
}

int Scene::test_behind(int announcement) const {
  // Until each player has moved, there is no routine for a turn to leave.
  return game.moves().size() > 2 ? turning_point(trace, turn, announcement) : guard_of(trace, announcement);
}

bool TracedTurn::ran(const Statement* statement) const {
  return statement != nullptr && trace.last_run(outline.at(statement->file, statement->line), turn) != k_none;
}

std::string Scene::fact_about(const Statement* statement) const {
  // What ran before the prompt is no part of the turn, though a student may count it to the move.
  const std::string since =
      when.starts_with("on ") ? fmt::format("after {} was typed", when.substr(3)) : when;
  if (statement->kind == Statement::Kind::loop && !statement->shares_a_line) {
    const std::string done = describe_rounds(*this, statement);
    return done.empty() ? "this loop did not run " + since : "this loop " + done;
  }
  const int times = trace.times(outline.at(statement->file, statement->line), turn);
  const std::string what = statement->shares_a_line ? "line"
                           : statement->is_test()   ? "test"
                                                    : quoted(*statement);
  bool was_waiting = false;
  for (int step = turn.begin - 1; step != k_none; step = trace.call_of(step).caller)
    was_waiting = was_waiting || trace.statement(step) == statement;
  if (times == 0)
    return was_waiting ? "this line was running when the input was typed"
                       : fmt::format("this {} did not run {}", what, since);
  const bool is_counted = times > 1 && !statement->shares_a_line;
  return fmt::format("this {} ran {}{}", what, is_counted ? count_of(times, "time") + " " : "", when);
}

Leads Scene::hints(const Statements& statements) const {
  Leads leads;
  for (const Statement* statement : statements) {
    if (statement != nullptr) leads.all.push_back({statement, fact_about(statement)});
  }
  return leads;
}

Leads Scene::blame(const Statement* statement, std::string reason, const Statements& others) const {
  Leads leads = hints(others);
  if (statement == nullptr) return leads;
  leads.all.insert(leads.all.begin(),
                   {statement, reason.empty() ? fact_about(statement) : std::move(reason)});
  leads.is_strong = true;
  return leads;
}

const Statement* Scene::function_for(Role role) const {
  const FunctionContract* contract = contract_for(spec, report, role);
  if (const Statement* required = contract != nullptr ? outline.function_named(contract->name) : nullptr)
    return required;
  const Strings words = words_for(role);
  return only_one(outline.all(), [&](const Statement* statement) {
    if (statement->kind != Statement::Kind::function) return false;
    const std::string name = lower(statement->name());
    return std::ranges::any_of(words, [&](const std::string& word) { return contains(name, word); });
  });
}

std::optional<bool> Scene::keeps_contract(Role role) const {
  const FunctionContract* contract = contract_for(spec, report, role);
  if (contract == nullptr || outline.function_named(contract->name) == nullptr) return std::nullopt;
  for (const CaseResult& result : report.cases) {
    if (result.name == contract->title() && !result.hidden && result.verdict != Verdict::skipped)
      return result.verdict <= Verdict::wrong_format;
  }
  return std::nullopt;
}

Statements Scene::printers_of(std::string_view line) const {
  Statements found;
  for (const Statement* statement : outline.all()) {
    if (2 * likeness(*statement, line) < trim(line).size()) continue;
    const Strings names = statement->function() == nullptr ? names_in(*statement) : Strings{};
    const auto constant = std::ranges::find_if(
        names, [&](const std::string& name) { return outline.definition_of(name) == statement; });
    for (const Statement* user : constant == names.end() ? Statements{statement} : outline.all()) {
      if (constant == names.end() || (user != statement && has(names_in(*user), *constant)))
        found.push_back(user);
    }
  }
  return found;
}

std::string quoted(const Statement& statement) {
  const bool is_plain = truth_returned(statement) && statement.tokens.size() == 2;
  return is_plain || statement.is("break") ? "`" + join(statement.tokens, " ") + "`" : "line";
}

}  // namespace fourcheck::locate

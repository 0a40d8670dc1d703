#pragma once

#include "repair/locate/tracer.hpp"

namespace fourcheck::locate {

struct Lead {
  const Statement* statement = nullptr;
  std::string reason{};
  int line = 0;  ///< Which of the statement's lines; 0 for its first.
};

/// What a rule makes of one finding.
struct Leads {
  std::vector<Lead> all{};              ///< Likeliest first.
  bool is_strong = false;               ///< The first is sure enough to be named as the line.
  const Statement* function = nullptr;  ///< For want of any lead.

  explicit operator bool() const { return !all.empty(); }
};

/// One turn of a traced run, of whatever lab.
struct TracedTurn {
  const Outline& outline;
  const Trace& trace;
  const Outcome& outcome;
  Span turn;

  /// Whether its line ran in the turn.
  bool ran(const Statement* statement) const;
};

/// One finding with its traced game: all that a rule may look at.
struct Scene {
  const Spec& spec;
  const Report& report;
  const Finding& finding;
  const Outline& outline;
  Tracer& tracer;
  const Played& played;
  const Trace& trace = played.trace;
  const reference::Session& game = played.trial.game;
  const LogicReading& logic = played.trial.judgement.logic;
  Span turn = played.last_turn();  ///< In which it went wrong.
  /// "on move 7", "before the first move" or "after 'abc' was typed".
  std::string when = describe_turn(game.transcript().inputs.size());

  /// The same finding, in the turn after so many lines.
  Scene after(std::size_t lines) const;
  std::string describe_turn(std::size_t lines) const;

  /// The step whose test led to an ending.
  int test_behind(int announcement) const;
  TracedTurn traced() const { return {outline, trace, played.trial.outcome, turn}; }
  bool ran(const Statement* statement) const { return traced().ran(statement); }
  /// How often it ran in the turn, in words.
  std::string fact_about(const Statement* statement) const;
  /// Leads with those facts; nulls are left out.
  Leads hints(const Statements& statements) const;
  /// A strong lead, with further hints. An empty reason stands for the fact.
  Leads blame(const Statement* statement, std::string reason = "", const Statements& others = {}) const;

  /// The function that the lab requires for this role, or else the only one whose name suggests it.
  const Statement* function_for(Role role) const;
  /// What the tests of that required function showed, if they ran.
  std::optional<bool> keeps_contract(Role role) const;
  /// The statements that would print this line of the lab's.
  Statements printers_of(std::string_view line) const;
};

/// A statement's text in backticks, if it is short and plain; else "line".
std::string quoted(const Statement& statement);

}  // namespace fourcheck::locate

// A wrong board, and a turn that goes to the wrong player.
#include <fmt/format.h>

#include "judge/boards.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"
#include "repair/locate/scan.hpp"

namespace fourcheck::locate {
namespace {

/// What the turn's moves through the game's loop did to the variables that say whose turn it is.
Statements player_switches(const Scene& scene, const Statement& user) {
  Strings names = names_in(user);
  for (const Statement* test = user.guard(); test != nullptr && test->kind == Statement::Kind::branch;
       test = test->guard()) {
    for (std::string& name : names_in(*test)) names.push_back(std::move(name));
  }
  std::erase_if(names, [&](const std::string& name) { return changes(user, name); });
  return those(scene.outline.scope_of(&user), [&](const Statement* other) {
    return other->enclosing(Statement::Kind::loop) != nullptr &&
           std::ranges::any_of(names, [&](const std::string& name) { return changes(*other, name); });
  });
}

/// Two `if`s where the second should be an `else`: it sees what the first has just set.
Leads switched_back(const Scene& scene, const Statements& switches) {
  for (std::size_t i = 1; i < switches.size(); ++i) {
    const Statement* first = switches[i - 1];
    const Statement* second = switches[i];
    const Statement* test = second->guard();
    if (first->shares_a_line || second->shares_a_line || test == nullptr || test->holds(first)) continue;
    for (const std::string& name : names_in(*test)) {
      if (changes(*first, name) && changes(*second, name))
        return scene.blame(
            test, fmt::format("this test saw the new `{}` {}, and led to a second change", name, scene.when),
            {first, second});
    }
  }
  return {};
}

/// `[[empty] * columns] * rows`.
bool repeats_one_row(const Statement* statement) {
  const auto first = std::ranges::find(statement->tokens, "*");
  return has_sequence(statement->tokens, {"[", "[", k_literal, "]", "*"}) &&
         has_sequence({first, statement->tokens.end()}, {"]", "*"});
}

/// The store at `step` was given the other player's chip, by the first of its callers that chooses one.
Leads wrong_chip(const Scene& scene, int step) {
  const auto is_a_chip = [&](const Literal& literal) {
    return literal.text.size() == 1 && has(scene.game.rules().chips, literal.text[0]);
  };
  const auto names_a_chip = [&](const Statement* one) {
    return std::ranges::any_of(one->literals, is_a_chip);
  };
  for (; step != k_none; step = scene.trace.call_of(step).caller) {
    const Statement* statement = scene.trace.statement(step);
    if (names_a_chip(statement))
      return scene.blame(statement, "this line was running when the wrong chip was dropped " + scene.when);
    const Statement* loop = statement->enclosing(Statement::Kind::loop);
    if (loop != nullptr && !stores_a_cell(*statement)) break;
  }
  if (step == k_none) return {};
  const Statement& user = *scene.trace.statement(step);
  const Statements switches = player_switches(scene, user);
  const std::string due(1, scene.game.rules().symbol(scene.game.board().at(scene.game.moves().back())));
  const Statements choices = those(scene.outline.scope_of(&user), [&](const Statement* one) {
    return one->kind == Statement::Kind::simple && one->enclosing(Statement::Kind::loop) != nullptr &&
           names_a_chip(one) && std::ranges::find_first_of(one->tokens, names_in(user)) != one->tokens.end();
  });
  const Statements right = those(choices, [&](const Statement* one) { return has_literal(*one, due); });
  const std::size_t lines = scene.game.transcript().inputs.size();
  const Span span{scene.played.turn_after(lines - 1).begin, step + 1};
  const Statements ran = those(right.empty() ? choices : right, [&](const Statement* one) {
    return scene.trace.last_run(one, span) != k_none;
  });
  if (ran.size() == 1)
    return scene.blame(ran[0], "this line ran before the wrong chip was dropped " + scene.when, {&user});
  Statements near =
      those(switches, [](const Statement* one) { return !one->mentions("input") && !one->mentions("["); });
  near.push_back(&user);
  return scene.hints(near);
}

Leads chip_not_stored(const Scene& scene) {
  const Statement* insert = scene.function_for(Role::insert);
  const Statements stores =
      those(scene.trace.statements_in({scene.played.turn_after(2).end, scene.trace.size()}),
            [](const Statement* one) { return stores_a_cell(*one); });
  const Statement* store = !stores.empty() ? stores[0]
                           : insert == nullptr
                               ? nullptr
                               : only_one(insert->contents(), [](auto* one) { return stores_a_cell(*one); });
  if (store == nullptr) return {.function = insert};
  const Statement* loop = store->enclosing(Statement::Kind::loop);
  if (loop != nullptr &&
      falls_short(scene.outline, scene.trace, scene.turn, *loop, scene.game.board().size(), 1))
    return scene.blame(loop, "", {store->guard(), store});
  const Statement* exit = loop == nullptr ? nullptr : only_one(loop->contents(), [&](const Statement* one) {
    return (one->is("return") || one->is("break")) && !one->shares_a_line && scene.ran(one);
  });
  if (exit != nullptr)
    return scene.blame(exit,
                       fmt::format("this line left the loop {}, before any chip was stored", scene.when),
                       {exit->guard(), store});
  return scene.ran(store->guard()) ? scene.blame(store->guard(), "", {loop, store})
                                   : scene.hints({loop, store->guard(), store});
}

}  // namespace

Leads locate_wrong_size(const Scene& scene) {
  const reference::Size size = scene.game.board().size();
  const Statements ran = scene.trace.statements_in(scene.turn);
  // The first loop to go wrong is the cause, since later ones follow the board that it made.
  for (const Statement* loop : ran) {
    const std::optional<int> rounds =
        loop->kind == Statement::Kind::loop ? scene.trace.rounds(loop, scene.turn) : std::nullopt;
    const std::optional<int> due = rounds ? rounds_due(scene.outline, *loop, size, 1) : std::nullopt;
    if (!rounds || (due ? rounds == due
                        : rounds == size.rows || rounds == size.columns ||
                              std::min(std::abs(*rounds - size.rows), std::abs(*rounds - size.columns)) > 1))
      continue;
    const bool has_own_bound =
        loop->mentions("1") || loop->mentions("<=") || has_sequence(loop->tokens, {">", "0"});
    const bool is_plain = !has_own_bound ||
                          (has_sequence(loop->tokens, {"-", "1", ";"}) && loop->mentions(">=") &&
                           !has_sequence(loop->tokens, {">=", "1"})) ||
                          has_sequence(loop->tokens, {"1", ",", "-", "1", ",", "-", "1"}) ||
                          has_sequence(loop->tokens, {"::", "-", "1"});
    if (!is_plain ||
        (loop->function() == scene.function_for(Role::print) && scene.keeps_contract(Role::print) == false))
      return scene.blame(loop);
    break;
  }
  const Statements makers = those(ran, [](const Statement* one) {
    const auto twice = [&](const char* token) { return std::ranges::count(one->tokens, token) > 1; };
    return one->kind == Statement::Kind::simple && !stores_a_cell(*one) &&
           ((twice("[") && (one->mentions("for") || one->mentions("new") || one->literals.empty())) ||
            twice("vector")) &&
           (one->mentions("=") || one->is("return") || twice("vector") || one->is("char"));
  });
  const Statement* builder = scene.function_for(Role::initialize);
  Statements calls;
  for (const Call& call : scene.trace.calls()) {
    if (builder != nullptr && scene.trace.function_of(call) == builder)
      calls.push_back(scene.trace.statement(call.caller));
  }
  const std::optional<bool> builds_rightly = scene.keeps_contract(Role::initialize);
  if (makers.size() == 1 && (makers[0]->function() == builder) == (builds_rightly == false))
    return scene.blame(makers[0], "", calls);
  if (builds_rightly == true && scene.keeps_contract(Role::print) == true && calls.size() == 1)
    return scene.blame(calls[0], "", makers);
  calls.insert(calls.begin(), makers.begin(), makers.end());
  Leads leads = scene.hints(calls);
  leads.function = builder;
  return leads;
}

Leads locate_wrong_board(const Scene& scene) {
  const Strings& shown = scene.logic.board;
  const Strings due = rows_of(scene.game.board(), scene.game.rules());
  if (scene.game.moves().empty()) return {.function = scene.function_for(Role::initialize)};
  if (shown.size() != due.size() || shown == due) return {};
  const Statements stores = those(scene.trace.statements_in(scene.turn), [&](const Statement* one) {
    return stores_a_cell(*one) ||
           !those(scene.outline.beside(one), [](auto* other) { return stores_a_cell(*other); }).empty();
  });
  if (stores.empty()) return chip_not_stored(scene);
  const Statement* store = stores[0];
  const int step = scene.trace.last_run(store, scene.turn);
  const Statement* site = scene.trace.call_of(step).steps.begin >= scene.turn.begin
                              ? scene.trace.statement(scene.trace.call_of(step).caller)
                              : nullptr;
  const Statement* loop = search_for_room(*store);
  if (loop != nullptr && stores_a_cell(*store) && scene.trace.times(store, scene.turn) > 1)
    return scene.blame(store, "", {loop});

  const reference::Cell cell = scene.game.moves().back();
  const std::string& row = shown[shown.size() - 1 - cell.row];
  const int mover = scene.game.board().at(cell);
  const bool has_other_chip =
      cell.column < std::ssize(row) && row[cell.column] == scene.game.rules().symbol(3 - mover);

  if (has_other_chip) return wrong_chip(scene, step);
  if (const Statement* shared = only_one(scene.outline.all(), repeats_one_row))
    return scene.blame(shared,
                       fmt::format("this line made the rows, and one chip showed in several {}", scene.when),
                       {store});
  if (scene.keeps_contract(Role::initialize) == false && scene.keeps_contract(Role::insert) != false)
    return {.function = scene.function_for(Role::initialize)};
  if (scene.keeps_contract(Role::print) == false && scene.keeps_contract(Role::insert) != false)
    return {.function = scene.function_for(Role::print)};
  if (scene.keeps_contract(Role::insert) == true) return scene.hints({site});
  const bool skips_a_row = loop != nullptr && (has_sequence(loop->tokens, {"(", "1", ","}) ||
                                               has_sequence(loop->tokens, {"=", "1", ";"}) ||
                                               has_sequence(loop->tokens, {"-", "2"}));
  return skips_a_row ? scene.blame(loop, "", {store}) : scene.hints({loop, store, store->guard(), site});
}

Leads locate_wrong_player(const Scene& scene) {
  const Trace& trace = scene.trace;
  const std::size_t lines = scene.game.transcript().inputs.size();
  if (lines == 0 || trace.lines_taken() == 0) return {};
  const Scene before = scene.after(lines - 1);
  const std::vector<Trace::Print> prints = trace.prints_in(before.turn);
  Statements switches;
  for (int step = prints.empty() ? k_none : prints.back().step; step != k_none && switches.empty();
       step = trace.call_of(step).caller)
    switches = player_switches(scene, *trace.statement(step));
  const Statements ran = those(switches, [&](const Statement* one) { return before.ran(one); });
  if (Leads leads = switched_back(before, ran)) return leads;
  if (!scene.logic.bad_line)
    return ran.size() == 1 && scene.game.moves().size() > 1 ? before.blame(ran[0], "", switches)
                                                            : before.hints(switches);
  // The count of moves, from which the player follows, may have gone up before the line was refused.
  for (const Statement* user : switches) {
    const Statement* count = only_one(trace.statements_in(before.turn), [&](const Statement* one) {
      const auto feeds = [&](const std::string& name) { return increases(*one, name); };
      return one->function() == user->function() && std::ranges::any_of(names_in(*user), feeds);
    });
    const bool starts_again = !those(trace.statements_in(before.turn), [&](const Statement* one) {
                                 return one->is("continue") && one->function() == user->function();
                               }).empty();
    if (count != nullptr && starts_again) return before.blame(count, "", {user});
  }
  // The turn should have started again after the error message.
  Leads leads = locate_bad_input(scene);
  for (Lead& lead : before.hints(ran).all) leads.all.push_back(std::move(lead));
  return leads;
}

}  // namespace fourcheck::locate

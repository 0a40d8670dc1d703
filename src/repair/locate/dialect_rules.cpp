// Slips that run through every game.
#include <fmt/format.h>

#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"
#include "repair/locate/scan.hpp"

namespace fourcheck::locate {
namespace {

const Statement* reader_of(const Scene& scene, std::size_t line) {
  return line < scene.trace.lines_taken() ? scene.trace.statement(scene.trace.reader_of(line)) : nullptr;
}

/// The loop over the rows, around what printed the last chip.
const Statement* row_printing_loop(const Scene& scene) {
  const Statement* found = nullptr;
  for (const Trace::Print& print : scene.trace.prints_in(scene.turn)) {
    const Statement* printer = scene.trace.statement(print.step);
    const Statement* loop = printer->enclosing(Statement::Kind::loop);
    for (; loop != nullptr && found == nullptr; loop = loop->enclosing(Statement::Kind::loop)) {
      if (axis_of_loop(*loop) == Axis::rows) found = loop;
    }
  }
  return found;
}

/// Filling and printing must agree, so only the lab's tests of the two functions can tell which is wrong.
Leads upside_down(const Scene& scene) {
  const Statement* printing = row_printing_loop(scene);
  const Statement* store =
      only_one(scene.trace.statements_in(scene.turn), [](auto* one) { return stores_a_cell(*one); });
  const Statement* filling = store != nullptr ? search_for_room(*store) : nullptr;
  if (filling != nullptr && axis_of_loop(*filling) != Axis::rows) filling = nullptr;
  const auto goes_down = [](const Statement* loop) {
    const auto steps_back = [](const Statement* one) { return one->mentions("--") || one->mentions("-="); };
    return loop->is("while")
               ? !those(loop->contents(), steps_back).empty()
               : loop->mentions("reversed") || steps_back(loop) || has_sequence(loop->tokens, {"-", "1"});
  };
  if (printing == nullptr || filling == nullptr) return scene.hints({printing, filling});
  if (goes_down(printing) != goes_down(filling)) return scene.hints({printing, filling});
  // Row 0 is the lab's bottom row, so chips fill upwards and rows are printed downwards.
  const bool has_contract = scene.keeps_contract(Role::print).has_value();
  if (goes_down(filling) && has_contract) return scene.blame(filling, "", {printing});
  return goes_down(filling) ? scene.hints({filling, printing})
                            : scene.blame(printing, "this loop printed the bottom row first", {filling});
}

Leads shifted_column(const Scene& scene) {
  const Statement* reader = reader_of(scene, scene.trace.lines_taken() - 1);
  Statements near = {reader};
  for (const Statement* statement : scene.trace.statements_in(scene.turn)) {
    if (stores_a_cell(*statement) || statement->kind == Statement::Kind::loop) continue;
    if (!has(near, statement) && near.size() < 4) near.push_back(statement);
  }
  const char* sign = scene.played.dialect.column_shift > 0 ? "-" : "+";
  const Statement* shift = only_one(near, [&](const Statement* one) {
    return one != nullptr &&
           (has_sequence(one->tokens, {sign, "1"}) || one->mentions(sign + std::string(sign)) ||
            has_sequence(one->tokens, {sign + std::string("="), "1"})) &&
           reader != nullptr && one->function() == reader->function() &&
           std::ranges::find_first_of(one->tokens, names_in(*reader)) != one->tokens.end();
  });
  Leads leads =
      shift != nullptr && shift != reader ? scene.blame(shift) : Leads{.is_strong = shift != nullptr};
  if (reader != nullptr) leads.all.push_back({reader, "this line read the column"});
  return leads;
}

Leads question(const Scene& scene, std::size_t end) {
  const std::string_view asked = trim_end(std::string_view(scene.played.trial.outcome.output).substr(0, end));
  return asked.empty() ? Leads{} : blame_printer(scene.traced(), asked.size() - 1, "the question");
}

Leads own_symbols(const Scene& scene) {
  const reference::Rules& rules = scene.game.rules();
  Leads leads{.function = scene.function_for(Role::print)};
  for (const Statement* statement : scene.outline.all()) {
    for (int player = 0; player < 3; ++player) {
      const std::string& symbol = scene.played.dialect.symbols.at(player);

      if (symbol != std::string(1, rules.symbol(player)) && has_literal(*statement, symbol))
        leads.all.push_back({statement, fmt::format("this line holds '{}', which the board showed", symbol)});
    }
  }
  leads.is_strong = leads.all.size() == 1;
  return leads;
}

}  // namespace

Leads locate_slip(const Scene& scene, Slip::Kind kind) {
  const Outcome& outcome = scene.played.trial.outcome;
  const std::vector<std::size_t> extra = extra_lines(scene.game, scene.played.dialect);
  switch (kind) {
    case Slip::Kind::upside_down:
      return upside_down(scene);
    case Slip::Kind::columns:
      return shifted_column(scene);
    case Slip::Kind::sides:
      if (!scene.played.dialect.asks_width_first) return locate_wrong_size(scene.after(2));
      return outcome.reads.empty() ? Leads{} : question(scene, outcome.reads[0]);
    case Slip::Kind::symbols:
      return own_symbols(scene);
    case Slip::Kind::opening_question:
      return extra.empty() || extra[0] >= outcome.reads.size() ? Leads{}
                                                               : question(scene, outcome.reads[extra[0]]);
    case Slip::Kind::closing_question:
      return outcome.wanted_more_input ? question(scene, outcome.output.size()) : Leads{};
    case Slip::Kind::reads_ahead:
      if (const auto twice = std::ranges::adjacent_find(outcome.reads); twice != outcome.reads.end()) {
        const int step = scene.trace.reader_of(twice - outcome.reads.begin());
        if (step == scene.trace.reader_of(twice + 1 - outcome.reads.begin()))
          return scene.blame(scene.trace.statement(step), "this line took two lines of input");
      }
      return {};
    default:
      return {};
  }
}

}  // namespace fourcheck::locate

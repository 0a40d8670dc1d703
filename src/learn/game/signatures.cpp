#include "learn/game/signatures.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_most_readings = 8;

/// Empty if neither its name nor its type tells.
std::string argument_named_by(const Parameter& parameter) {
  const std::string& name = parameter.name;
  if (mentions(parameter.type, {"[][]", "**", "vector<"})) return "board";
  const bool counts = name.ends_with('s') || mentions(name, {"num_", "numr", "numc", "count", "size"});
  if (mentions(name, {"win", "connect"})) return "connect";
  if (mentions(name, {"height"})) return "rows";
  if (mentions(name, {"width", "length"})) return "columns";
  if (mentions(name, {"chip", "piece", "token", "checker", "player", "symbol", "mark", "color", "colour"}) ||
      parameter.type == "char")
    return "chip";
  if (mentions(name, {"row"})) return counts ? "rows" : "row";
  if (mentions(name, {"col"})) return counts ? "columns" : "column";
  return mentions(name, {"board", "grid", "array"}) ? "board" : "";
}

void add_readings(const Routine& routine, const Strings& allowed, Strings chosen,
                  std::vector<Strings>& readings) {
  if (chosen.size() == routine.parameters.size()) return readings.push_back(chosen);
  std::string named = argument_named_by(routine.parameters[chosen.size()]);
  // Where only a count can be meant, "row" is one.
  if (!has(allowed, named) && has(allowed, named + "s")) named += 's';
  for (const std::string& argument : allowed) {
    if (has(chosen, argument) || (!named.empty() && named != argument)) continue;
    chosen.push_back(argument);
    add_readings(routine, allowed, chosen, readings);
    chosen.pop_back();
  }
}

}  // namespace

bool Duty::is_hinted_by(const std::string& name) const {
  return std::ranges::any_of(hints, [&](const std::string& hint) { return contains(lower(name), hint); });
}

std::vector<Duty> duties() {
  const Strings room = {"room", "free", "valid", "can", "legal", "open", "avail"};
  return {{"initialize", {"init", "create", "make", "new", "build"}, {}, {"rows", "columns", "connect"}},
          {"print",
           {"print", "display", "show", "draw", "str", "repr"},
           {},
           {"rows", "columns"},
           {"", " -> text"}},
          {"insert",
           {"insert", "drop", "add", "place", "put", "move"},
           {"column", "chip"},
           {"rows", "columns"},
           {"", " -> nothing"}},
          {"is_win", {"win", "won"}, {}, {"chip", "column", "row", "rows", "columns", "connect"}},
          {"is_full", {"full", "tie", "draw"}, {}, {"rows", "columns"}},
          {"can_insert", room, {"column"}, {"rows", "columns"}},
          {"has_room", room, {"column"}, {"rows", "columns"}},
          {"remove", {"remove", "undo", "delete"}, {"column"}, {"rows", "columns"}},
          {"reset", {"reset", "clear"}, {}, {"rows", "columns"}}};
}

Strings signatures_for(const Routine& routine, const Duty& duty) {
  const bool is_a_method = routine.needs_an_object;
  Strings allowed(is_a_method ? 0 : 1, "board");
  add_new(allowed, duty.needed);
  const Strings needed = allowed;
  add_new(allowed, duty.optional);
  std::vector<Strings> readings;
  if (routine.parameters.size() <= allowed.size()) add_readings(routine, allowed, {}, readings);
  std::erase_if(readings, [&](const Strings& reading) {
    const bool makes_a_board =
        duty.key == std::string_view("initialize") && has(reading, "rows") && has(reading, "columns");
    return !makes_a_board &&
           !std::ranges::all_of(needed, [&](const std::string& one) { return has(reading, one); });
  });
  readings.resize(std::min(readings.size(), k_most_readings));
  Strings signatures;
  for (const Strings& reading : readings) {
    for (const std::string& result : duty.results) {
      if (is_a_method || result != " -> text")
        signatures.push_back((routine.is_constructor() ? routine.owner : routine.name) + "(" +
                             join(reading, ", ") + ")" + result);
    }
  }
  return signatures;
}

}  // namespace fourcheck::learn

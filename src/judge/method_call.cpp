#include "judge/method_call.hpp"

#include "judge/boards.hpp"
#include "suite/method_calls.hpp"

namespace fourcheck {
namespace {

using namespace reference;
using How = Returned::How;
using Kind = Value::Kind;

/// A cell that is not one character shows as '?'.
std::optional<std::string> encoded_cells(const Value& board) {
  if (board.kind != Kind::list) return std::nullopt;
  const auto starts_a_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  Strings rows;
  for (const Value& row : board.items) {
    if (row.kind != Kind::list && row.kind != Kind::text) return std::nullopt;
    std::string& text = rows.emplace_back(row.text);
    for (const Value& cell : row.items)
      text += cell.kind == Kind::text && std::ranges::count_if(cell.text, starts_a_character) == 1 ? cell.text
                                                                                                   : "?";
  }
  return join(rows, std::string(1, k_row_separator));
}

CallResult result_of(const Value& value) {
  switch (value.kind) {
    case Kind::none:
      return {"none"};
    case Kind::truth:
      return {"bool", value.text, value.text == "true"};
    case Kind::integer:
      return {"int", value.text, value.text != "0"};
    case Kind::decimal:
      return {"other", value.text, value.text != "0.0"};
    case Kind::text:
      return {"other", "'" + value.text + "'", !value.text.empty()};
    case Kind::object:
      return {"other", "a " + value.text, true};
    default:
      return {"other", "a collection", !value.items.empty()};
  }
}

CallResult result_of(const Returned& returned) {
  switch (returned.how) {
    case How::normally:
      return result_of(returned.value);
    case How::missing:
      return {"missing", returned.detail};
    case How::wrong_arguments:
      return {"arguments", returned.detail};
    case How::not_callable:
      return {"not-callable"};
    default:
      return {"exit"};
  }
}

class MethodReader {
 public:
  MethodReader(const Lab& lab, const FunctionContract& contract, const Call& call, const Outcome& whole,
               Habit habit, const Dialect& dialect)
      : lab_(lab),
        rules_(lab.rules),
        contract_(contract),
        owner_(*contract.owner),
        call_(call),
        whole_(whole),
        test_(contract, call, lab.rules, habit),
        habit_(as_stored(habit, contract)),
        dialect_(dialect) {}

  SeenCall read() const {
    for (std::size_t step = 0; step < std::min(test_.tested, test_.look_before); ++step) {
      if (!has_returned(step))
        return {outcome_of(step), step == 0 ? SeenCall::Step::constructing : SeenCall::Step::filling};
    }
    // A look that ends the program keeps the call from being made.
    const bool is_the_look = contract_.role == Role::print && owner_.cells.empty();
    if (test_.tested > whole_.returns.size() - ends_in_an_exit())
      return {outcome_of(test_.look_before), is_the_look ? SeenCall::Step::none : SeenCall::Step::looking,
              std::nullopt, false};
    SeenCall seen{outcome_of(test_.tested)};
    CallResult& result = seen.outcome.call;
    if (is_the_look) {
      seen.board_is_seen = false;
    } else {
      const std::optional<std::string> before = board_at(test_.look_before, call_.board);
      if (test_.tested > 0 && before != encode_board(call_.board, rules_, habit_))
        seen.wrong_position = before;
      const std::optional<std::string> after = board_at(test_.look_after, board_after(contract_.role, call_));
      seen.board_is_seen = after.has_value();
      result.board_after = after.value_or("");
    }
    if (!has_returned(test_.tested)) return seen;
    if (contract_.role == Role::initialize) result = {"board", result.board_after};
    if (const Value& value = whole_.returns[test_.tested].value;
        contract_.gives == Gives::text && value.kind == Kind::text) {
      result.type = "text";
      result.value = value.text;
    }
    return seen;
  }

 private:
  bool has_returned(std::size_t step) const {
    return step < whole_.returns.size() && whole_.returns[step].how == How::normally;
  }

  std::size_t ends_in_an_exit() const {
    return !whole_.returns.empty() && whole_.returns.back().how == How::exited ? 1 : 0;
  }

  std::string printed_by(std::size_t step) const {
    const std::size_t begin = step == 0 ? 0 : whole_.returns[step - 1].printed;
    return whole_.output.substr(begin, whole_.returns[step].printed - begin);
  }

  Outcome outcome_of(std::size_t step) const {
    Outcome outcome;
    if (step >= whole_.returns.size()) {
      outcome.exit = whole_.exit;
      outcome.fault = whole_.fault;
      outcome.wanted_more_input = whole_.wanted_more_input;
      return outcome;
    }
    outcome.output = printed_by(step);
    outcome.fault = whole_.returns[step].fault;
    outcome.call = result_of(whole_.returns[step]);
    return outcome;
  }

  /// `due` only helps to find the board in a text.
  std::optional<std::string> board_at(std::size_t step, const Board& due) const {
    if (step >= whole_.returns.size()) return std::nullopt;
    const Value& value = whole_.returns[step].value;
    if (!owner_.cells.empty()) return encoded_cells(value);
    BoardFinder finder(rules_, dialect_, due.columns());
    const std::string text = owner_.print->gives == Gives::text ? value.text + "\n" : printed_by(step);
    Sight sight = finder.look(finder.legible(text), rows_of(due, rules_));
    // A lab may draw boards that the finder cannot read.
    if (sight.is_right || (sight.board.rows.empty() &&
                           find_lines(text, draw_board(due, rules_, lab_.dialogue.board, dialect_))))
      return encode_board(due, rules_, habit_);
    if (std::ssize(sight.board.rows) != due.rows()) return std::nullopt;
    if (!habit_.upside_down) std::ranges::reverse(sight.board.rows);
    return join(sight.board.rows, std::string(1, k_row_separator));
  }

  const Lab& lab_;
  const Rules& rules_;
  const FunctionContract& contract_;
  const BoardClass& owner_;
  const Call& call_;
  const Outcome& whole_;
  const MethodTest test_;
  const Habit habit_;
  const Dialect& dialect_;
};

}  // namespace

SeenCall see_call(const Lab& lab, const FunctionContract& contract, const Call& call, const Outcome& outcome,
                  Habit habit, const Dialect& dialect) {
  return contract.owner ? MethodReader(lab, contract, call, outcome, habit, dialect).read()
                        : SeenCall{outcome};
}

}  // namespace fourcheck

#include "judge/functions.hpp"

#include <fmt/format.h>

#include "judge/boards.hpp"
#include "judge/compare.hpp"
#include "judge/excerpt.hpp"
#include "judge/explain.hpp"
#include "judge/traits.hpp"
#include "suite/lookalikes.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::size_t k_most_lines_shown = 16;

/// An encoded board, with its top row first.
std::string picture_of(std::string_view encoded, Habit habit) {
  auto rows = split(encoded, k_row_separator);
  if (!habit.upside_down) std::reverse(rows.begin(), rows.end());
  std::string text;
  for (const std::string_view row : rows) {
    for (const char byte : row) {
      if ((byte & 0xC0) == 0x80 && !text.empty()) text.pop_back();  // The same character goes on.
      (text += byte) += ' ';
    }
    text = std::string(trim_end(text)) + '\n';
  }
  return excerpt_of(text, k_most_lines_shown);
}

class CallJudge {
 public:
  CallJudge(const Spec& spec, const FunctionContract& contract, const Call& call, const Outcome& outcome,
            Habit habit)
      : spec_(spec),
        rules_(spec.lab.rules),
        contract_(contract),
        call_(call),
        outcome_(outcome),
        result_(outcome.call),
        habit_(habit) {}

  CallJudgement run(bool strict, const Dialect& dialect) const {
    if (std::optional<CallJudgement> failure = failure_to_return()) return *failure;
    if (contract_.role == Role::print) return print(strict, dialect);
    CallJudgement judgement = contract_.role == Role::initialize ? initialize()
                              : contract_.role == Role::insert   ? insert()
                                                                 : truth();
    if (judgement.message.empty() && !trim(outcome_.output).empty()) {
      judgement.message =
          contract_.name +
          " prints something. The lab asks it only to do its job, and leaves the printing to its caller.";
    }
    return judgement;
  }

 private:
  std::string call_text() const {
    const Cell cell = cell_as_passed(call_, habit_);
    Strings arguments;
    for (const Argument argument : contract_.arguments) {
      const std::array texts = {std::string("board"),
                                std::to_string(size_as_passed(call_, habit_).rows),
                                std::to_string(size_as_passed(call_, habit_).columns),
                                std::to_string(cell.row),
                                std::to_string(cell.column),
                                fmt::format("'{}'", habit_.symbol(call_.player, rules_))};
      arguments.push_back(texts.at(static_cast<int>(argument)));
    }
    return contract_.name + "(" + join(arguments, ", ") + ")";
  }

  CallJudgement fail(const std::string& what,
                     CallJudgement::Fault fault = CallJudgement::Fault::other) const {
    return {Verdict::wrong_answer, fault, call_text() + " " + what + "."};
  }

  CallJudgement fail_on_board(const std::string& what, const std::string& expected,
                              const std::string& actual) const {
    CallJudgement judgement = fail(what);
    judgement.expected = picture_of(expected, habit_);
    judgement.actual = picture_of(actual, habit_);
    return judgement;
  }

  std::string returned() const {
    if (result_.type == "none") return "nothing";
    if (result_.type == "board") return "a board";
    const std::string value = visible_line(result_.value, 60);
    return result_.type == "sequence"
               ? fmt::format("the {} {}", value.starts_with('(') ? "tuple" : "list", value)
               : value;
  }

  std::optional<CallJudgement> why_absent() const {
    const auto absent = [](std::string message) {
      return CallJudgement{Verdict::wrong_answer, CallJudgement::Fault::absent, std::move(message)};
    };
    if (result_.type == "missing") {
      const auto squeezed = [](const std::string& name) { return fill_in(lower(name), "_", ""); };
      std::optional<std::string> other = nearest(contract_.name, split_words(result_.value));
      for (const std::string& name : split_words(result_.value)) {
        if (squeezed(name) == squeezed(contract_.name)) other = name;
      }
      return absent(fmt::format(
          "The function {} is missing.{}", contract_.signature(),
          other ? " There is one named " + quote(*other) + "; the name must match exactly." : ""));
    }
    if (result_.type == "arguments") {
      return absent(fmt::format("{} must take {}, as in {}, but {}.", contract_.name,
                                count_of(static_cast<long long>(contract_.arguments.size()), "argument"),
                                contract_.signature(),
                                result_.value == "?" ? "its arguments, their types or its return type differ"
                                                     : "it takes (" + visible_line(result_.value) + ")"));
    }
    if (result_.type == "not-static") return absent(contract_.name + " must be static.");
    return std::nullopt;
  }

  std::optional<CallJudgement> failure_to_return() const {
    if (std::optional<CallJudgement> absent = why_absent()) return absent;
    const Judgement ending = judge_ending(outcome_);
    if (ending.kind == FindingKind::limit)
      return fail(describe_breach(ending.breach, spec_.limits), CallJudgement::Fault::error);
    if (ending.fault)
      return fail("stopped with an error: " + describe_fault(*ending.fault), CallJudgement::Fault::error);
    if (outcome_.wanted_more_input) return fail("asked for input, which is its caller's job");
    if (result_.type.empty() || result_.type == "exit") return fail("ended the program instead of returning");
    return std::nullopt;
  }

  std::optional<CallJudgement> changed_board() const {
    const std::string given = encode_board(call_.board, rules_, habit_);
    if (result_.board_after == given) return std::nullopt;
    return fail_on_board("changed the board that it was given", given, result_.board_after);
  }

  CallJudgement initialize() const {
    const bool is_in_place = contract_.takes(Argument::board);
    const std::string wanted = encode_board(call_.board, rules_, habit_);
    const std::string& made = is_in_place ? result_.board_after : result_.value;
    if (!is_in_place && result_.type != "board")
      return fail("should return a board of rows and cells, but returned " + returned());
    if (result_.rows_are_shared)
      return fail("made rows that are all one shared list, so a chip in one row would show in all");
    if (made == wanted) return {};
    if (is_in_place && result_.type == "board")
      return fail_on_board("should fill the board that it is given, but returned a new one", wanted, made);
    if (!habit_.transposed && made == encode_board(call_.board, rules_, {.transposed = true}))
      return fail_on_board("has its rows and columns swapped", wanted, made);
    return fail_on_board(
        fmt::format("should give {} of {} cells that are all '{}'", count_of(call_.board.rows(), "row"),
                    call_.board.columns(), habit_.symbol(0, rules_)),
        wanted, made);
  }

  CallJudgement insert() const {
    Board after = call_.board;
    const int row = after.insert_chip(call_.cell.column, call_.player);
    const std::string wanted = encode_board(after, rules_, habit_);
    const int stored_row = row >= 0 && habit_.upside_down ? after.rows() - 1 - row : row;
    if (result_.board_after != wanted) {
      const int column = call_.cell.column;
      return fail_on_board(row < 0 ? "should leave the board alone, as that column is full"
                                   : fmt::format("should put the chip in board[{}][{}]",
                                                 habit_.transposed ? column : stored_row,
                                                 habit_.transposed ? stored_row : column),
                           wanted, result_.board_after);
    }
    const int wanted_row = habit_.counts_rows_upward ? row : stored_row;
    if (result_.type == "int" && to_integer(result_.value) == wanted_row) return {};
    return fail(fmt::format("should return {}, {}, but returned {}",
                            row < 0 ? "-1" : fmt::format("the number {}", wanted_row),
                            row < 0 ? "as that column is full" : "the row where the chip landed", returned()),
                CallJudgement::Fault::wrong_row);
  }

  CallJudgement truth() const {
    const bool wanted = contract_.role == Role::is_win ? call_.board.is_win_state(call_.cell, rules_)
                                                       : call_.board.is_board_full();
    if (result_.is_truthy != wanted) {
      return fail(fmt::format("should return {} on this board, but returned {}", wanted, returned()),
                  CallJudgement::Fault::wrong_truth);
    }
    if (std::optional<CallJudgement> changed = changed_board()) return *changed;
    if (result_.type == "bool") return {};
    return {.message = fmt::format(
                "{0} returns {1} where the lab asks for {2}. It works as {2} in an if, so it costs nothing.",
                contract_.name, returned(), wanted)};
  }

  CallJudgement print(bool strict, const Dialect& dialect) const {
    if (std::optional<CallJudgement> changed = changed_board()) return *changed;
    // The handouts do not say whether the function or its caller prints what follows the board.
    const std::string whole = draw_board(call_.board, spec_.lab.rules, spec_.lab.dialogue.board, dialect);
    const std::string bare = whole.substr(0, whole.size() - spec_.lab.dialogue.board.after.size());
    const std::string& output = outcome_.output;
    const bool is_exact = (output == whole || output == bare) && !outcome_.cleared_the_screen;
    if (is_exact || (!strict && (compare_leniently(whole, output, false).matches ||
                                 compare_leniently(bare, output, false).matches)))
      return {.is_exact = is_exact};

    BoardFinder finder(rules_, dialect);
    const Sight sight = finder.look(finder.legible(output), rows_of(call_.board, rules_));
    const bool has_right_cells = sight.is_right && !sight.is_followed_by_another;
    CallJudgement judgement =
        fail(has_right_cells        ? "prints the right cells, but not exactly as the lab draws them"
             : trim(output).empty() ? "should print the board, but printed nothing"
                                    : "should print this board with its top row first, but printed another");
    if (has_right_cells) {
      judgement.verdict = Verdict::wrong_format;
      judgement.wrong_parts = only(holds_text(output, bare, strict) ? Part::between : Part::board);
    }
    judgement.expected = excerpt_of(comparable(bare, strict), k_most_lines_shown, true);
    judgement.actual = excerpt_of(comparable(output, strict), k_most_lines_shown, true);
    judgement.is_exact = false;
    return judgement;
  }

  const Spec& spec_;
  const Rules& rules_;
  const FunctionContract& contract_;
  const Call& call_;
  const Outcome& outcome_;
  const CallResult& result_;
  Habit habit_;
};

}  // namespace

CallJudgement judge_call(const Spec& spec, const FunctionContract& contract, const Call& call,
                         const Outcome& outcome, bool strict, Habit habit, const Dialect& dialect) {
  return CallJudge(spec, contract, call, outcome, habit).run(strict, dialect);
}

bool repeats(const Mistake& mistake, const Lab& lab, Role role, const Call& call, const Outcome& outcome,
             const CallJudgement& judgement) {
  const Failure& example = mistake.example();
  if (example.hidden || !example.fails_its_case() || example.judgement.logic.lapse == Lapse::plays_on)
    return false;
  if (judgement.fault == CallJudgement::Fault::error)
    return outcome.fault && outcome.fault->line > 0 &&
           symptom_of(lab, {}, judge_ending(outcome)).key == mistake.key;
  if (judgement.fault != CallJudgement::Fault::wrong_truth) return false;
  const bool said_yes = outcome.call.is_truthy;
  if (role == Role::is_full)
    return mistake.kind == (said_yes ? FindingKind::false_draw : FindingKind::missed_draw);
  if (said_yes) {
    return example.judgement.kind == FindingKind::false_win &&
           mistake.theory.covers(lookalikes_at(call.board, call.cell, lab.rules));
  }
  return mistake.kind == FindingKind::missed_win &&
         mistake.theory.covers(traits_of(call.board, call.cell, lab.rules));
}

std::string describe_orientation(Habit habit) {
  Strings parts;
  if (habit.upside_down) parts.emplace_back("upside down (row 0 must be the bottom)");
  if (habit.transposed) parts.emplace_back("with rows and columns swapped (it must be board[row][column])");
  return join_prose(parts, "and");
}

std::string describe_habit(Habit habit, const FunctionContract& contract) {
  Strings parts;
  if (habit.upside_down || habit.transposed)
    parts.push_back("it acts as if the board were stored " + describe_orientation(habit));
  if (habit.swaps_arguments)
    parts.push_back("it has its row and column arguments swapped (the order is " + contract.signature() +
                    ")");
  std::string text = join_prose(parts, "and") + ".";
  text[0] = 'I';
  return text;
}

}  // namespace fourcheck

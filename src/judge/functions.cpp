#include "judge/functions.hpp"

#include <fmt/format.h>

#include "judge/boards.hpp"
#include "judge/compare.hpp"
#include "judge/excerpt.hpp"
#include "judge/explain.hpp"
#include "judge/method_call.hpp"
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

CallJudgement untested(std::string obstacle) {
  return {.obstacle = std::move(obstacle)};
}

class CallJudge {
 public:
  CallJudge(const Spec& spec, const FunctionContract& contract, const Call& call, const SeenCall& seen,
            Habit habit)
      : spec_(spec),
        rules_(spec.lab.rules),
        contract_(contract),
        call_(call),
        seen_(seen),
        outcome_(seen.outcome),
        result_(outcome_.call),
        habit_(as_stored(habit, contract)) {}

  CallJudgement run(bool strict, const Dialect& dialect) const {
    if (seen_.failed_step != SeenCall::Step::none) return failure_in_making();
    CallJudgement judgement = judge(strict, dialect);
    const bool is_its_own =
        judgement.verdict != Verdict::wrong_answer || judgement.fault == CallJudgement::Fault::absent;
    if (is_its_own || !seen_.wrong_position) return judgement;
    if (contract_.role != Role::insert || call_.board.chip_count() == 0) return untested(why_no_position());
    return on_boards({Verdict::wrong_answer, CallJudgement::Fault::other,
                      contract_.title() + " was called for each chip of this position, but made another."},
                     encode_board(call_.board, rules_, habit_), *seen_.wrong_position);
  }

 private:
  CallJudgement judge(bool strict, const Dialect& dialect) const {
    if (std::optional<CallJudgement> failure = failure_to_return()) return *failure;
    const Role role = contract_.role;
    if (role == Role::print) return print(strict, dialect);
    CallJudgement judgement = role == Role::initialize ? initialize()
                              : role == Role::insert || role == Role::remove || role == Role::reset ? change()
                                                                                                    : truth();
    if (judgement.message.empty() && judgement.obstacle.empty() && !trim(outcome_.output).empty()) {
      judgement.message =
          contract_.title() +
          " prints something. The lab asks it only to do its job, and leaves the printing to its caller.";
    }
    return judgement;
  }

  /// `insert` answers for what went wrong while it filled the board.
  CallJudgement failure_in_making() const {
    if (contract_.role != Role::insert || seen_.failed_step != SeenCall::Step::filling)
      return untested(why_no_position());
    return failure_to_return().value_or(untested(why_no_position()));
  }

  std::string why_no_position() const {
    const BoardClass& owner = *contract_.owner;
    if (seen_.failed_step == SeenCall::Step::looking) return why_unseen();
    const bool is_constructors =
        seen_.failed_step == SeenCall::Step::constructing || call_.board.chip_count() == 0;
    const std::string& name = (is_constructors ? owner.constructor : owner.insert).name;
    if (seen_.failed_step != SeenCall::Step::none)
      return name + (why_absent() ? " cannot be called" : " fails");
    return name + (is_constructors ? " does not make an empty board" : " does not make the right position") +
           as_shown();
  }

  std::string why_unseen() const {
    const BoardClass& owner = *contract_.owner;
    return owner.cells.empty() ? owner.print->name + " does not show a board"
                               : owner.cells + " does not hold a board";
  }

  std::string as_shown() const {
    return contract_.owner && contract_.owner->cells.empty()
               ? ", as " + contract_.owner->print->name + " shows it"
               : "";
  }

  std::string call_text() const {
    if (seen_.failed_step != SeenCall::Step::none)
      return contract_.title() + ", called for each chip of this position,";
    Strings arguments;
    for (const Argument argument : contract_.arguments) {
      const std::string text =
          argument == Argument::board ? "board" : argument_as_passed(argument, call_, rules_, habit_);
      arguments.push_back(argument == Argument::chip ? "'" + text + "'" : text);
    }
    return contract_.title() + "(" + join(arguments, ", ") + ")";
  }

  CallJudgement fail(const std::string& what,
                     CallJudgement::Fault fault = CallJudgement::Fault::other) const {
    return {Verdict::wrong_answer, fault, call_text() + " " + what + "."};
  }

  CallJudgement fail_on_board(const std::string& what, const std::string& expected,
                              const std::string& actual) const {
    return on_boards(fail(what), expected, actual);
  }

  CallJudgement on_boards(CallJudgement judgement, const std::string& expected,
                          const std::string& actual) const {
    judgement.message.insert(judgement.message.size() - 1, as_shown());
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
          "The {} {} is missing.{}",
          !contract_.owner                     ? "function"
          : contract_.role == Role::initialize ? "class"
                                               : "method",
          contract_.signature(),
          other ? " There is one named " + quote(*other) + "; the name must match exactly." : ""));
    }
    if (result_.type == "arguments") {
      return absent(fmt::format("{} must take {}, as in {}, but {}.", contract_.name,
                                count_of(static_cast<long long>(contract_.arguments.size()), "argument"),
                                contract_.signature(),
                                result_.value == "?" ? "its arguments, their types or its return type differ"
                                                     : "it takes (" + visible_line(result_.value) + ")"));
    }
    if (result_.type == "not-callable")
      return absent(contract_.title() + " must be a method, but is a variable or a property.");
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
    if (!seen_.board_is_seen || result_.board_after == seen_.wrong_position.value_or(given))
      return std::nullopt;
    return fail_on_board("changed the board that it was given", given, result_.board_after);
  }

  CallJudgement initialize() const {
    if (!seen_.board_is_seen) {
      const std::string& cells = contract_.owner->cells;
      return cells.empty() ? CallJudgement{}
                           : fail("should keep the board's rows in the attribute " + quote(cells));
    }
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

  int stored_row() const {
    const int row = call_.cell.row;
    return row >= 0 && habit_.upside_down ? call_.board.rows() - 1 - row : row;
  }

  std::string wanted_change() const {
    if (contract_.role == Role::reset) return "should empty every cell";
    if (contract_.role == Role::remove) return "should take away the top chip of that column, and no other";
    if (call_.cell.row < 0) return "should leave the board alone, as that column is full";
    const std::string name = contract_.owner ? contract_.owner->cells : "board";
    if (name.empty()) return "should put the chip in the lowest free cell of that column";
    return fmt::format("should put the chip in {}[{}][{}]", name,
                       habit_.transposed ? call_.cell.column : stored_row(),
                       habit_.transposed ? stored_row() : call_.cell.column);
  }

  CallJudgement change() const {
    if (!seen_.board_is_seen) return untested(why_unseen());
    const std::string wanted = encode_board(board_after(contract_.role, call_), rules_, habit_);
    if (result_.board_after != wanted) return fail_on_board(wanted_change(), wanted, result_.board_after);
    if (contract_.role != Role::insert || contract_.gives == Gives::nothing) return {};
    const int row = call_.cell.row;
    const int wanted_row = habit_.counts_rows_upward ? row : stored_row();
    if (result_.type == "int" && to_integer(result_.value) == wanted_row) return {};
    return fail(fmt::format("should return {}, {}, but returned {}",
                            row < 0 ? "-1" : fmt::format("the number {}", wanted_row),
                            row < 0 ? "as that column is full" : "the row where the chip landed", returned()),
                CallJudgement::Fault::wrong_row);
  }

  CallJudgement truth() const {
    const Board& board = call_.board;
    const bool wanted = contract_.role == Role::is_win ? board.is_win_state(call_.cell, rules_)
                        : contract_.role == Role::is_full
                            ? board.is_board_full()
                            : board.contains({0, call_.cell.column}) && board.has_room(call_.cell.column);
    if (result_.is_truthy != wanted) {
      return fail(fmt::format("should return {} on this board, but returned {}", wanted, returned()),
                  CallJudgement::Fault::wrong_truth);
    }
    if (std::optional<CallJudgement> changed = changed_board()) return *changed;
    if (result_.type == "bool") return {};
    return {.message = fmt::format(
                "{0} returns {1} where the lab asks for {2}. It works as {2} in an if, so it costs nothing.",
                contract_.title(), returned(), wanted)};
  }

  CallJudgement print(bool strict, const Dialect& dialect) const {
    if (std::optional<CallJudgement> changed = changed_board()) return *changed;
    // The handouts do not say whether the function or its caller prints what follows the board.
    const std::string whole = draw_board(call_.board, spec_.lab.rules, spec_.lab.dialogue.board, dialect);
    const std::string bare = whole.substr(0, whole.size() - spec_.lab.dialogue.board.after.size());
    const bool gives_text = contract_.gives == Gives::text;
    if (gives_text && result_.type != "text")
      return fail("should return the board as text, but returned " + returned());
    std::string output = gives_text ? result_.value : outcome_.output;
    // Whoever prints the text may be the one to end its last line.
    if (gives_text && !output.ends_with('\n') && output != whole) output += '\n';
    const bool is_exact = (output == whole || output == bare) && !outcome_.cleared_the_screen;
    if (is_exact || (!strict && (compare_leniently(whole, output, false).matches ||
                                 compare_leniently(bare, output, false).matches)))
      return {.is_exact = is_exact};

    BoardFinder finder(rules_, dialect, call_.board.columns());
    const Sight sight = finder.look(finder.legible(output), rows_of(call_.board, rules_));
    const bool has_right_cells = sight.is_right && !sight.is_followed_by_another;
    CallJudgement judgement = fail(fmt::format(
        fmt::runtime(has_right_cells ? "{0}s the right cells, but not exactly as the lab draws them"
                     : trim(output).empty()
                         ? "should {0} the board, but {0}ed nothing"
                         : "should {0} this board with its top row first, but {0}ed another"),
        gives_text ? "return" : "print"));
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
  const SeenCall& seen_;
  const Outcome& outcome_;
  const CallResult& result_;
  Habit habit_;
};

}  // namespace

CallJudgement judge_call(const Spec& spec, const FunctionContract& contract, const Call& call,
                         const Outcome& outcome, bool strict, Habit habit, const Dialect& dialect) {
  const SeenCall seen = see_call(spec.lab, contract, call, outcome, habit, dialect);
  return CallJudge(spec, contract, call, seen, habit).run(strict, dialect);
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
  if (role != Role::is_win) return false;
  if (said_yes) {
    return example.judgement.kind == FindingKind::false_win &&
           mistake.theory.covers(lookalikes_at(call.board, call.cell, lab.rules));
  }
  return mistake.kind == FindingKind::missed_win &&
         mistake.theory.covers(traits_of(call.board, call.cell, lab.rules));
}

std::string describe_orientation(Habit habit, const FunctionContract& contract) {
  Strings parts;
  if (habit.upside_down)
    parts.push_back(
        fmt::format("upside down (row 0 must be the {})", contract.row_zero_is_top ? "top" : "bottom"));
  if (habit.transposed) parts.emplace_back("with rows and columns swapped (it must be board[row][column])");
  return join_prose(parts, "and");
}

std::string describe_habit(Habit habit, const FunctionContract& contract) {
  Strings parts;
  if (habit.upside_down || habit.transposed)
    parts.push_back("it acts as if the board were stored " + describe_orientation(habit, contract));
  if (habit.swaps_arguments)
    parts.push_back("it has its row and column arguments swapped (the order is " + contract.signature() +
                    ")");
  std::string text = join_prose(parts, "and") + ".";
  text[0] = 'I';
  return text;
}

}  // namespace fourcheck

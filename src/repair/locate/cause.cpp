#include "repair/locate/cause.hpp"

#include "intake/tokens.hpp"
#include "repair/locate/idioms.hpp"

namespace fourcheck::locate {
namespace {

constexpr std::size_t k_longest_way_back = 12;

bool is_new(const Trace& trace, Span turn, int step) {
  return trace.last_run(trace.statement(step), {0, turn.begin}) == k_none;
}

/// Whether it only passes on what calls and flags tell it, and works nothing out itself.
bool passes_on(const Statement& statement) {
  const Strings& tokens = statement.tokens;
  std::vector<bool> is_a_call;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string& token = tokens[i];
    const bool is_an_argument = has(is_a_call, true);
    const bool follows_a_name = i > 1 && is_name(tokens[i - 1]) &&
                                !has(Strings{"if", "not", "and", "or", "any", "return"}, tokens[i - 1]);
    if (nesting_of(token) > 0) is_a_call.push_back(token == "(" && follows_a_name);
    if (nesting_of(token) < 0 && !is_a_call.empty()) is_a_call.pop_back();
    if (is_an_argument) continue;
    const bool compares = token == "<" || token == ">" || token == "<=" || token == ">=";
    const std::string next = i + 1 < tokens.size() ? tokens[i + 1] : "";
    if (token == "[" || token == "+" || token == "*" || (compares && next != "0") || to_integer(token) > 2)
      return false;
  }
  return true;
}

/// In its own call: the `if` around it, or else the last test before it, such as the loop that has just
/// ended.
int test_before(const Trace& trace, int step) {
  const Statement* guard = trace.statement(step)->guard();
  const int last_test = [&] {
    int earlier = trace.step(step).previous;
    while (earlier != k_none && !trace.statement(earlier)->is_test()) earlier = trace.step(earlier).previous;
    return earlier;
  }();
  const bool is_guarded = guard != nullptr && guard->kind == Statement::Kind::branch;
  const bool follows_a_loop =
      last_test != k_none && trace.statement(last_test)->kind == Statement::Kind::loop;
  return is_guarded && !follows_a_loop ? guard_of(trace, step) : last_test;
}

class WayBack {
 public:
  WayBack(const Outline& outline, const Trace& trace, Span turn)
      : outline_(outline), trace_(trace), turn_(turn) {}

  Cause from(int step) {
    while (step != k_none && cause_.tests.size() < k_longest_way_back) {
      cause_.tests.push_back(step);
      if (!passes_on(*trace_.statement(step))) {
        step = ends_by_a_flag(step) ? to_a_flag(step) : k_none;
        continue;
      }
      const int inside = into_a_call(step);
      step = inside != k_none ? inside : to_a_flag(step);
    }
    return cause_;
  }

 private:
  bool ends_anew(const Call& call) const {
    return std::ranges::none_of(trace_.calls(), [&](const Call& other) {
      return other.steps.end <= turn_.begin && other.name == call.name && other.exit == call.exit &&
             other.value == call.value;
    });
  }

  /// Of several calls, the one that answered as it never had; else the last, since `or` stops at a yes.
  const Call* telling_call(int step) const {
    const std::vector<const Call*> calls = trace_.calls_by(step);
    const auto found =
        std::find_if(calls.rbegin(), calls.rend(), [&](const Call* call) { return ends_anew(*call); });
    return found != calls.rend() ? *found : calls.empty() ? nullptr : calls.back();
  }

  int into_a_call(int step) {
    const Call* call = telling_call(step);
    if (call == nullptr) return k_none;
    cause_.calls.push_back(call);
    if (call->exit == nullptr) return test_before(trace_, call->last);
    if (call->exit != trace_.statement(call->last)) {
      cause_.verdict = call->exit;
      return call->last;
    }
    const bool is_constant = names_in(*call->exit).empty();
    if (!is_constant && (!passes_on(*call->exit) || !trace_.calls_by(call->last).empty() ||
                         !settings_for(call->last).empty()))
      return call->last;
    cause_.verdict = call->exit;
    const int test = test_before(trace_, call->last);
    return test != k_none ? test : call->last;
  }

  struct Setting {
    int step;
    const Statement* statement;
    bool is_constant;
  };

  /// The last steps of this turn that may have given the step's variables a value that they never had.
  std::vector<Setting> settings_for(int user) const {
    std::vector<Setting> found;
    for (const std::string& name : names_in(*trace_.statement(user))) {
      Statements seen;
      for (int step = user - 1; step >= turn_.begin; --step) {
        const Statement* first = trace_.statement(step);
        if (has(seen, first)) continue;
        seen.push_back(first);
        const Statement* beside =
            only_one(outline_.beside(first), [&](auto* other) { return changes(*other, name); });
        const Statement* setter = beside != nullptr ? beside : first;
        const std::optional<Strings> value = value_assigned(*setter, name);
        if (!value || value->empty()) continue;
        const bool is_constant = value->size() == 1 || !value_is_worked_out(*value);
        if (is_constant && truth_of(value->back()) == false && !is_new(trace_, turn_, step)) continue;
        if (beside != nullptr || !is_constant || is_new(trace_, turn_, step))
          found.push_back({step, setter, is_constant});
        // A flag that is set on the line of its test may have been set by any such line.
        if (beside == nullptr) break;
      }
    }
    return found;
  }

  /// As in `while (winner == 0 && moves < cells)`.
  bool ends_by_a_flag(int step) const {
    const Statement& loop = *trace_.statement(step);
    const std::vector<Setting> settings =
        loop.is("while") && !loop.mentions("[") ? settings_for(step) : std::vector<Setting>{};
    return settings.size() == 1 && settings[0].is_constant &&
           !increases(*settings[0].statement, settings[0].statement->tokens[0]);
  }

  static bool value_is_worked_out(const Strings& value) {
    return std::ranges::any_of(value, [](const std::string& token) {
      return has(Strings{"(", "[", "==", ">=", ">", "<", "in", "or", "and", "||", "&&"}, token);
    });
  }

  int to_a_flag(int user) {
    std::vector<Setting> settings = settings_for(user);
    const auto is_routine = [&](const Setting& setting) {
      const Call* call = telling_call(setting.step);
      return !is_new(trace_, turn_, setting.step) && (call == nullptr || !ends_anew(*call));
    };
    if (!std::ranges::all_of(settings, is_routine)) std::erase_if(settings, is_routine);
    if (settings.empty()) return k_none;
    cause_.is_certain = cause_.is_certain && settings.size() == 1;
    const Setting& setting = settings[0];
    if (!setting.is_constant) return setting.step;
    cause_.verdict = setting.statement;
    return setting.statement->shares_a_line ? setting.step : turning_point_of_a_flag(setting.step);
  }

  /// `if chip == 'x'` may stand between the flag and the test that matters.
  int turning_point_of_a_flag(int step) const {
    const int test = test_before(trace_, step);
    const bool only_chooses =
        test != k_none && passes_on(*trace_.statement(test)) && is_new(trace_, turn_, test);
    return only_chooses ? turning_point(trace_, turn_, step) : test;
  }

  const Outline& outline_;
  const Trace& trace_;
  Span turn_;
  Cause cause_;
};

}  // namespace

int guard_of(const Trace& trace, int step) {
  for (; step != k_none; step = trace.call_of(step).caller) {
    const Statement* guard = trace.statement(step)->guard();
    for (int earlier = step; guard != nullptr && earlier != k_none; earlier = trace.step(earlier).previous) {
      if (trace.statement(earlier) == guard) return earlier;
    }
  }
  return k_none;
}

int turning_point(const Trace& trace, Span turn, int step) {
  for (int earlier = step; earlier >= turn.begin;) {
    const Statement* statement = trace.statement(earlier);
    const bool asks_a_function =
        statement->is_test() && statement->holds(trace.statement(step)) && !trace.calls_by(earlier).empty();
    if (asks_a_function || (!is_new(trace, turn, earlier) && statement->is_test())) return earlier;
    if (!is_new(trace, turn, earlier)) break;
    const int previous = trace.step(earlier).previous;
    earlier = previous != k_none ? previous : trace.call_of(earlier).caller;
  }
  return guard_of(trace, step);
}

Cause cause_behind(const Outline& outline, const Trace& trace, Span turn, int test) {
  return WayBack(outline, trace, turn).from(test);
}

}  // namespace fourcheck::locate

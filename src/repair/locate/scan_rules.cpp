// Why the scan for one direction did not find a win.
#include <fmt/format.h>

#include "judge/traits.hpp"
#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"
#include "repair/locate/scan.hpp"

namespace fourcheck::locate {
namespace {

constexpr unsigned k_row_edges =
    trait::reaches_the_top | trait::reaches_the_bottom | trait::higher_than_the_width | trait::off_the_bottom;
constexpr unsigned k_column_edges =
    trait::reaches_the_left | trait::reaches_the_right | trait::further_than_the_height | trait::off_the_left;

/// The test that finds wins in this direction in a control game.
const Statement* control_test(const Scene& scene, reference::Direction direction) {
  for (const int player : {1, 2}) {
    const Played* control = scene.tracer.control(direction, player);
    if (control == nullptr) continue;
    const int test = turning_point(control->trace, control->last_turn(), control->announcement(false));
    const Cause cause = cause_behind(scene.outline, control->trace, control->last_turn(), test);
    return cause.is_certain ? control->trace.statement(cause.deciding()) : nullptr;
  }
  return nullptr;
}

/// The scans that could have found the win: that of a control game, or else those that no other direction
/// has.
std::vector<Scan> scans_along(const Scene& scene, Span span, reference::Direction direction) {
  Statements functions;
  for (const Statement* statement : scene.trace.statements_in(span))
    functions.push_back(statement->function());
  const Statement* known = control_test(scene, direction);
  const Statements tests = those(scene.outline.all(), [&](const Statement* statement) {
    return statement == known ||
           (has(functions, statement->function()) && decides_a_scan(scene.outline, *statement));
  });
  std::vector<Scan> scans;
  for (const Statement* test : tests) {
    for (Scan& scan : scans_for(scene.outline, *test)) scans.push_back(std::move(scan));
  }
  const auto narrow = [&](const auto& fits) {
    if (std::ranges::any_of(scans, fits)) std::erase_if(scans, [&](const Scan& scan) { return !fits(scan); });
  };
  narrow([&](const Scan& scan) { return scan.test == known; });
  narrow([&](const Scan& scan) { return scan.axis == axis_of(direction); });
  for (const reference::Direction other :
       {reference::k_across, reference::k_up, reference::k_rising, reference::k_falling}) {
    const bool counts = scene.game.rules().diagonals || axis_of(other) != Axis::both;
    if (scans.size() < 2 || other == direction || !counts) continue;
    const Statement* taken = control_test(scene, other);
    narrow([&](const Scan& scan) { return scan.test != taken; });
  }
  // A direction may have no scan at all.
  if (known == nullptr && scans.size() == 1 && scans[0].axis != Axis::both &&
      scans[0].axis != Axis::unknown && scans[0].axis != axis_of(direction))
    return {};
  return scans;
}

/// `i > 0`, `0 < i`, `i >= 1` or `i < n - 1`: a bound that keeps an index off the first or the last cell.
bool stops_short_of_an_edge(const Statement& test) {
  const Strings& tokens = test.tokens;
  const bool looks_ahead = std::ranges::any_of(subscripts_in(test), [](const Subscripts& cell) {
    return std::ranges::any_of(cell.indices, [](const Strings& index) { return index.size() > 1; });
  });
  const bool is_low = has_sequence(tokens, {">", "0"}) || has_sequence(tokens, {"0", "<"}) ||
                      has_sequence(tokens, {">=", "1"}) || has_sequence(tokens, {"1", "<="}) ||
                      has_sequence(tokens, {"!=", "0"}) || has_sequence(tokens, {",", "0", ",", "-", "1"});
  const bool is_high = has_sequence({std::find(tokens.begin(), tokens.end(), "<"), tokens.end()}, {"-", "1"});
  return (is_low || is_high) && !looks_ahead;
}

class MissRule {
 public:
  MissRule(const Scene& scene, Span span, Scan scan)
      : scene_(scene),
        span_(span),
        scan_(std::move(scan)),
        count_(count_in(scene.outline, scene.trace, span, scan_)),
        features_(scene.finding.features),
        connect_(scene.game.rules().connect) {}

  Leads run() const {
    Leads leads = lost_yes();
    if (!leads) leads = high_threshold();
    if (!leads) leads = count_not_heeded();
    if (!leads) leads = short_loop();
    // The rest would also fit a right scan that is given the wrong cell.
    if (scene_.keeps_contract(Role::is_win) == true) return leads;
    // A window rightly gives up at its first wrong cell, but a count must go on.
    const bool has_a_count = !scan_.counter.empty();
    if (!leads && has_a_count) leads = early_exit();
    if (!leads && (features_ & (k_row_edges | k_column_edges)) != 0) leads = tight_bound();
    if (!leads && !has_a_count) leads = early_exit();
    if (!leads) leads = closed_gate();
    if (!leads) leads = needless_reset();
    if (!leads && (features_ & trait::just_long_enough) != 0) leads = one_short();
    if (!leads) leads = wrong_cells();
    if (!leads) leads = lone_expression();
    if (leads) return leads;
    Statements near = scan_.loops;
    near.resize(std::min<std::size_t>(near.size(), 2));
    near.insert(near.begin() + (near.empty() ? 0 : 1), {scan_.test, scan_.match()});
    return scene_.hints(near);
  }

 private:
  const Statement* loop() const { return scan_.loops.empty() ? nullptr : scan_.loops[0]; }
  std::string wants() const {
    return fmt::format("this test needs a count of {}, and did not lead to the win {}",
                       scan_.threshold.value().count, scene_.when);
  }

  /// The scan found the line, and something later lost that.
  Leads lost_yes() const {
    const Trace& trace = scene_.trace;
    const Statement* yes = only_one(scan_.test->body, [](const Statement* inner) {
      return !inner->shares_a_line && (inner->is("return") || is_a_flag(*inner));
    });
    const int step = yes != nullptr ? trace.last_run(yes, span_) : k_none;
    if (step == k_none) return {};
    const Call& call = trace.call_of(step);
    if (yes->is("return")) {
      if (call.answer() == false || call.steps.begin <= span_.begin)
        return scene_.blame(yes, "", {scan_.test});
      return scene_.blame(
          trace.statement(call.caller),
          fmt::format("{} found the line {}, but this line made no win of it", call.name, scene_.when));
    }
    if (truth_of(yes->tokens.back()) == false) return scene_.blame(yes, "", {scan_.test});
    const Strings names = names_in(*yes);
    for (int later = step + 1; later < std::min(call.steps.end, span_.end) && !names.empty(); ++later) {
      if (changes(*trace.statement(later), names.back()))
        return scene_.blame(
            trace.statement(later),
            fmt::format("this line set `{}` again {}, after the line was found", names.back(), scene_.when),
            {yes});
    }
    return scene_.blame(call.exit, "", {yes});
  }

  /// A test of the position kept the scan from running.
  Leads closed_gate() const {
    if (scene_.trace.last_run(scene_.outline.at(scan_.test->file, scan_.test->line), span_) != k_none)
      return {};
    const Statement* gate = scan_.test->guard();
    while (gate != nullptr && !scene_.ran(gate)) gate = gate->guard();
    if (gate == nullptr || gate == scan_.match()) return {};
    Leads leads = scene_.blame(gate, "", {scan_.test});
    leads.is_strong = !gate->mentions("[") || gate->kind == Statement::Kind::loop;
    return leads;
  }

  Leads high_threshold() const {
    if (!scan_.threshold || scan_.threshold->count <= connect_) return {};
    Leads leads = scene_.blame(scan_.test, wants(), {loop()});
    const Statement* definition = scan_.threshold->definition;
    if (definition != nullptr && scan_.threshold->number > connect_)
      leads.all.insert(leads.all.begin(), {definition, "the test that missed the win uses this number"});
    return leads;
  }

  Leads count_not_heeded() const {
    if (count_ && scan_.threshold && count_->peak >= scan_.threshold->count) {
      const std::string reason = fmt::format("`{}` reached {} {}, but this test did not lead to the win",
                                             scan_.counter, count_->peak, scene_.when);
      return scene_.blame(scan_.test, reason, {loop()});
    }
    const bool wants_exactly = scan_.threshold && scan_.test->mentions("==");
    return wants_exactly && (features_ & trait::too_long) != 0 ? scene_.blame(scan_.test, wants()) : Leads{};
  }

  Leads short_loop() const {
    const Statements short_ones = those(scan_.loops, [&](const Statement* one) {
      return falls_short(scene_.outline, scene_.trace, span_, *one, scene_.game.board().size(), connect_);
    });
    if (short_ones.empty()) return {};
    const Axis axis = (features_ & k_row_edges) != 0 ? Axis::rows : Axis::columns;
    const Statement* along =
        only_one(short_ones, [&](const Statement* one) { return axis_of_loop(*one) == axis; });
    const Statement* first = along != nullptr ? along : short_ones[0];
    Statements others = definitions_of_bounds(*first);
    others.push_back(scan_.test);
    return scene_.blame(first, "", others);
  }

  /// Such as `rows = len(board)`.
  Statements definitions_of_bounds(const Statement& bound) const {
    return those(scene_.trace.statements_in(span_), [&](const Statement* other) {
      return other->function() == bound.function() && !bound.holds(other) &&
             std::ranges::any_of(names_in(bound),
                                 [&](const std::string& name) { return changes(*other, name); });
    });
  }

  Leads tight_bound() const {
    const Axis axis = (features_ & k_row_edges) != 0 ? Axis::rows : Axis::columns;
    const Statements along = those(scan_.loops, [&](const Statement* one) {
      const bool covers_it = rounds_due(scene_.outline, *one, scene_.game.board().size(), connect_) &&
                             scene_.trace.rounds(one, span_);
      return !covers_it && (axis_of_loop(*one) == axis || axis_of_loop(*one) == Axis::both);
    });
    const Statements tight = those(scene_.trace.statements_in(span_), [&](const Statement* one) {
      const bool is_in_the_scan = has(along, one) || one == scan_.test ||
                                  one->function() != scan_.test->function() ||
                                  !those(scan_.loops, [&](auto* outer) { return outer->holds(one); }).empty();
      const bool is_a_bound =
          one->kind == Statement::Kind::loop ? has(along, one) : one->is_test() || one->is("return");
      return is_in_the_scan && is_a_bound && stops_short_of_an_edge(*one);
    });
    if (tight.size() == 1) return scene_.blame(tight[0], "", along);
    const Statement* cells = scan_.counter.empty() ? scan_.test : scan_.match();
    const auto is_a_bound = [](const std::string& token) { return token[0] == '<' || token[0] == '>'; };
    if (tight.empty() && cells != nullptr && cells->mentions("[") &&
        std::ranges::any_of(cells->tokens, is_a_bound) && !has(along, cells) && !cells->is("return"))
      return scene_.blame(cells, "", along);
    if (along.size() == 1 && tight.empty()) {
      const Statements definitions = definitions_of_bounds(*along[0]);
      Leads leads = scene_.blame(along[0], "", definitions);
      leads.is_strong = definitions.empty();
      return leads;
    }
    return scene_.hints(tight.empty() ? along : tight);
  }

  /// The function gave up before the scan had ended, or begun.
  Leads early_exit() const {
    const Trace& trace = scene_.trace;
    for (const Call& call : trace.calls()) {
      if (call.steps.begin < span_.begin || call.steps.end > span_.end || call.exit == nullptr ||
          trace.function_of(call) != scan_.test->function() || call.answer() != false)
        continue;
      const Statement* outer = call.exit->enclosing(Statement::Kind::loop);
      const bool cuts_it_short = has(scan_.loops, outer) && scan_.test->kind != Statement::Kind::loop;
      if (!cuts_it_short && call.exit->line >= scan_.test->line) continue;
      const bool is_misplaced = outer != nullptr || call.exit->guard() == nullptr;
      return is_misplaced ? scene_.blame(call.exit, "", {call.exit->guard()})
                          : scene_.blame(call.exit->guard(), "", {call.exit});
    }
    return {};
  }

  Leads needless_reset() const {
    if (scan_.counter.empty() || loop() == nullptr) return {};
    const Statements scope = scene_.outline.scope_of(scan_.test);
    const auto resets = [&](const Statement* one) {
      return number_assigned(*one, scan_.counter) && scene_.ran(one);
    };
    if (const Statement* always = only_one(loop()->body, resets))
      return scene_.blame(always, "", {scan_.test});
    const reference::Session& game = scene_.game;
    if ((traits_of(game.board(), game.moves().back(), game.rules()) & trait::fills_a_gap) == 0) return {};
    const Statements halves = those(scope, [&](const Statement* one) {
      return one->kind == Statement::Kind::loop && axis_of_loop(*one) == scan_.axis;
    });
    const Statement* between = halves.size() != 2 ? nullptr : only_one(scope, [&](const Statement* one) {
      return resets(one) && one->line > halves[0]->line && one->line < halves[1]->line &&
             !halves[0]->holds(one);
    });
    if (between == nullptr) return {};
    return scene_.blame(between,
                        fmt::format("this line set `{}` back between the two halves of the line {}",
                                    scan_.counter, scene_.when),
                        {halves[1]});
  }

  /// A scan outwards from the new chip must count that chip, and one of pairs needs one fewer.
  Leads one_short() const {
    if (!scan_.threshold)
      return scan_.test->mentions("[") || scan_.test->mentions("in") ? scene_.blame(scan_.test, "", {loop()})
                                                                     : Leads{};
    if (!count_ || scan_.may_count_pairs())
      return scene_.blame(scan_.test, wants(), {count_ ? count_->start : nullptr});
    const auto counts_the_chip = [&](const Statement* one) {
      return one->parent == count_->start->parent && !starts_beside_the_chip(scene_.outline, *one);
    };
    if (!those(scan_.loops, counts_the_chip).empty() || number_assigned(*count_->start, scan_.counter) > 0)
      return {};
    return scene_.blame(
        count_->start,
        fmt::format("`{}` started here and got only to {} {}", scan_.counter, count_->peak, scene_.when),
        {scan_.test, loop()});
  }

  /// One `return` does it all, perhaps with a slice for the row or a comprehension for the column.
  Leads lone_expression() const {
    if (!scan_.loops.empty() || !scan_.test->is("return") || scene_.keeps_contract(Role::is_win) != false)
      return {};
    const reference::Session& game = scene_.game;
    const bool is_in_a_row =
        (traits_of(game.board(), game.moves().back(), game.rules()) & trait::in_a_row) != 0;
    Statements cells = those(definitions_of_bounds(*scan_.test), [&](const Statement* one) {
      return !subscripts_in(*one).empty() && one->mentions("for") != is_in_a_row;
    });
    if (cells.empty()) return scene_.blame(scan_.test, "this `return` did not find the win " + scene_.when);
    cells.push_back(scan_.test);
    return scene_.hints(cells);
  }

  /// The loops went all the way, so the test of the cells is what is left, unless it was given the wrong row.
  Leads wrong_cells() const {
    const bool are_measured =
        !scan_.loops.empty() && std::ranges::all_of(scan_.loops, [&](const Statement* one) {
          return rounds_due(scene_.outline, *one, scene_.game.board().size(), connect_) &&
                 scene_.trace.rounds(one, span_);
        });
    if (scan_.counter.empty() && !scan_.test->mentions("[") && !scan_.test->mentions("in")) return {};
    const bool needs_no_row = scan_.loops.size() > 1 || scan_.axis == Axis::rows;
    if (!are_measured || (!needs_no_row && scene_.keeps_contract(Role::is_win) != false)) return {};
    return scene_.blame(scan_.counter.empty() ? scan_.test : scan_.match(), "",
                        {scan_.increases.empty() ? nullptr : scan_.increases[0], scan_.test, loop()});
  }

  const Scene& scene_;
  Span span_;
  Scan scan_;
  std::optional<Count> count_;
  unsigned features_;
  int connect_;
};

}  // namespace

Leads locate_in_scan(const Scene& scene, Span span) {
  const std::optional<reference::Run> run =
      scene.game.board().winning_run(scene.game.moves().back(), scene.game.rules());
  if (!run) return {};
  std::vector<Leads> found;
  for (Scan& scan : scans_along(scene, span, run->direction))
    found.push_back(MissRule(scene, span, std::move(scan)).run());
  if (found.empty()) return {};
  // Of several scans, one may be plainly at fault.
  std::stable_partition(found.begin(), found.end(), [](const Leads& leads) { return leads.is_strong; });
  Leads leads = found[0];
  for (const Leads& other : found) {
    if (other.is_strong && other.all[0].statement != leads.all[0].statement) leads.is_strong = false;
  }
  return leads;
}

}  // namespace fourcheck::locate

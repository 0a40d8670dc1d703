// A win that is none. The test that fired is known; what the position looks like tells what is wrong near it.
#include <fmt/format.h>

#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"
#include "repair/locate/scan.hpp"
#include "suite/lookalikes.hpp"

namespace fourcheck::locate {
namespace {

class FalseWinRule {
 public:
  FalseWinRule(const Scene& scene, Cause cause)
      : scene_(scene),
        trace_(scene.trace),
        rules_(scene.game.rules()),
        cause_(std::move(cause)),
        test_(trace_.statement(cause_.deciding())),
        span_{std::max(trace_.call_of(cause_.deciding()).steps.begin, scene.turn.begin),
              cause_.deciding() + 1},
        looks_(lookalikes_at(scene.game.board(), scene.game.moves().back(), rules_)) {
    if ((scene.finding.features & looks_) != 0) looks_ &= scene.finding.features;
    const std::vector<Scan> scans = scans_for(scene.outline, *test_);
    scan_ = *std::ranges::max_element(scans, std::less(), [&](const Scan& scan) {
      const long long peak = count_in(scene.outline, trace_, span_, scan).value_or(Count{}).peak;
      return std::pair(scan.threshold && peak >= scan.threshold->count, peak);
    });
    count_ = count_in(scene.outline, trace_, span_, scan_);
  }

  Leads run() const {
    using namespace lookalike;
    Leads leads = misread_answer();
    if (!leads && scene_.finding.kind == FindingKind::diagonal_win) leads = diagonal_scan();
    if (!leads && has_look(scattered | pairs_in_row | pairs_in_column)) leads = lack_of_a_reset();
    if (!leads) leads = carried_count();
    if (!leads) leads = low_count();
    if (!leads && has_look(short_row | short_column | short_diagonal)) leads = short_count();
    if (!leads && is_borne_out(wrapped_row | wrapped_column)) leads = wrapping();
    if (!leads && is_borne_out(mixed_row | mixed_column))
      leads = scene_.blame(scan_.match() != nullptr ? scan_.match() : test_, "", {test_});
    if (!leads) leads = scene_.hints({test_, scan_.match(), loop(), cause_.verdict});
    leads.is_strong = leads.is_strong && cause_.is_certain;
    return leads;
  }

 private:
  bool has_look(unsigned patterns) const { return (looks_ & patterns) != 0; }
  bool is_borne_out(unsigned patterns) const { return has_look(patterns & scene_.finding.features); }
  const Statement* loop() const { return scan_.loops.empty() ? nullptr : scan_.loops[0]; }
  std::string fired() const { return "this test led to the win " + scene_.when; }
  bool resets(const Statement* statement) const {
    const std::optional<Strings> value = value_assigned(*statement, scan_.counter);
    return value && (!increases(*statement, scan_.counter) || has(*value, "0"));
  }

  /// The function said no, or says yes when it has found nothing.
  Leads misread_answer() const {
    if (cause_.calls.empty()) return {};
    const Call& call = *cause_.calls[0];
    const bool is_the_check = trace_.function_of(call) == scene_.function_for(Role::is_win);
    if (is_the_check && call.answer() == false) {
      return scene_.blame(
          trace_.statement(cause_.first()),
          fmt::format("{} returned false {}, and this test led to the win", call.name, scene_.when),
          {trace_.statement(call.caller)});
    }
    const Statement* verdict = cause_.verdict;
    const bool is_default =
        verdict != nullptr && verdict->guard() == nullptr && truth_of(verdict->tokens.back()) == true;
    return is_default && is_the_check && cause_.calls.size() == 1 && scene_.game.moves().size() == 1
               ? scene_.blame(verdict)
               : Leads{};
  }

  /// The first statement on the way to the win that a win in a row or a column does not take.
  Leads diagonal_scan() const {
    Statements shared;
    for (const reference::Direction direction : {reference::k_across, reference::k_up}) {
      const Played* control =
          scene_.tracer.control(direction, scene_.game.board().at(scene_.game.moves().back()));
      if (control == nullptr) continue;
      const Span turn = control->last_turn();
      const int test = turning_point(control->trace, turn, control->announcement(false));
      for (const int step : cause_behind(scene_.outline, control->trace, turn, test).tests)
        shared.push_back(control->trace.statement(step));
    }
    for (const int step : cause_.tests) {
      const Statement* statement = trace_.statement(step);
      if (!has(shared, statement) && !shared.empty())
        return scene_.blame(statement, "this test took the diagonal for a win " + scene_.when,
                            {test_, loop()});
    }
    // One scan serves all directions, so a list of them is at fault.
    for (auto step = cause_.tests.rbegin(); step != cause_.tests.rend(); ++step) {
      for (const Statement* outer = trace_.statement(*step); outer != nullptr; outer = outer->parent) {
        if (const Statement* list = list_of_directions(*outer))
          return scene_.blame(
              list, "the diagonal was found by a scan over the directions that are listed here", {test_});
      }
    }
    return {};
  }

  const Statement* list_of_directions(const Statement& user) const {
    const auto lists_them = [](const Statement& statement) {
      return std::ranges::count(statement.tokens, "1") >= 3 && std::ranges::count(statement.tokens, ",") >= 3;
    };
    if (user.kind == Statement::Kind::function) return nullptr;
    if (lists_them(user)) return &user;
    for (const std::string& name : names_in(user)) {
      const Statement* list = only_one(scene_.outline.all(), [&](const Statement* other) {
        return other->mentions(name) && other->mentions("=") && lists_them(*other);
      });
      if (list != nullptr) return list;
    }
    return nullptr;
  }

  Leads lack_of_a_reset() const {
    if (scan_.counter.empty()) {
      const bool counts_all = test_->mentions("count") || test_->mentions("sum");
      return counts_all ? scene_.blame(test_, fired()) : Leads{};
    }
    for (const Statement* increase : scan_.increases) {
      const Statement* inner = increase->enclosing(Statement::Kind::loop);
      const Statement* match = increase->guard();
      if (inner == nullptr || match == inner || !scene_.ran(increase)) continue;
      const Statements stops = those(inner->contents(), [&](const Statement* other) {
        return resets(other) || (other->is("break") && other->guard() != test_);
      });
      if (!stops.empty()) {
        if (stops[0]->guard() != match && !stops[0]->shares_a_line && !scene_.ran(stops[0]))
          return scene_.blame(stops[0]->guard(), "", {stops[0], match});
        continue;
      }
      for (const Statement* other : inner->contents()) {
        const bool is_its_else = other->follows == match && other->kind == Statement::Kind::otherwise &&
                                 other->body.size() == 1 && !other->holds(increase);
        if (is_its_else && scene_.ran(other->body[0]))
          return scene_.blame(
              other->body[0],
              fmt::format("this line ran {}, and did not set `{}` back", scene_.when, scan_.counter),
              {match, test_});
      }
      return scene_.blame(
          match,
          fmt::format("`{}` goes up when this test passes, and nothing in the loop sets it back when "
                      "it fails; it led to the win {}",
                      scan_.counter, scene_.when),
          {increase, test_});
    }
    return {};
  }

  /// The count went up in one run of a loop, and was not set back before the next.
  Leads carried_count() const {
    if (loop() == nullptr || scan_.counter.empty()) return {};
    int step = cause_.deciding();
    while (step != k_none && !loop()->holds(trace_.statement(step))) step = trace_.step(step).previous;
    bool has_left = false;
    for (; step >= span_.begin; step = trace_.step(step).previous) {
      const Statement* statement = trace_.statement(step);
      if (resets(statement)) break;
      has_left = has_left || (statement != loop() && !loop()->holds(statement));
      Statements here = scene_.outline.beside(statement);
      here.push_back(statement);
      if (!has_left || those(here, [&](auto* one) { return increases(*one, scan_.counter); }).empty())
        continue;
      // Two halves of one line are meant to be added up.
      const Statement* earlier = statement->enclosing(Statement::Kind::loop);
      const Axis before = earlier != nullptr ? axis_of_loop(*earlier) : Axis::unknown;
      const bool turns_a_corner = (before == Axis::rows && scan_.axis == Axis::columns) ||
                                  (before == Axis::columns && scan_.axis == Axis::rows);
      const bool looks_carried = has_look(lookalike::carried | lookalike::corner | lookalike::over_an_edge);
      if (!turns_a_corner && (!looks_carried || (earlier != loop() && before == scan_.axis))) break;
      return scene_.blame(
          loop(), fmt::format("`{}` was not set back before this loop began {}", scan_.counter, scene_.when),
          {test_});
    }
    return {};
  }

  Leads short_count() const {
    const std::optional<Threshold>& threshold = scan_.threshold;
    if (threshold && threshold->count < rules_.connect &&
        (is_borne_out(lookalike::any) || !scan_.may_count_pairs())) {
      const std::string reason = fmt::format("this test passes at a count of {}, and led to the win {}",
                                             threshold->count, scene_.when);
      Leads leads = scene_.blame(test_, reason, {count_ ? count_->start : nullptr});
      if (threshold->definition != nullptr && threshold->number < rules_.connect)
        leads.all.insert(leads.all.begin(),
                         {threshold->definition, "the test that led to the win uses this number"});
      return leads;
    }
    // A row of cells written out one by one can only be wrong in itself.
    if (scan_.counter.empty() && subscripts_in(*test_).size() > 2)
      return scene_.blame(test_, fired(), {loop()});
    if (!is_borne_out(lookalike::any)) return {};
    if (count_ && number_assigned(*count_->start, scan_.counter) > 0) {
      // Starting at 1 is right if every loop leaves the new chip out.
      const Statements counting =
          those(scan_.loops, [&](const Statement* one) { return one->parent == count_->start->parent; });
      const Statements twice = those(
          counting, [&](const Statement* one) { return !starts_beside_the_chip(scene_.outline, *one); });
      if (twice.size() < counting.size() && number_assigned(*count_->start, scan_.counter) == 1)
        return twice.empty() ? Leads{} : scene_.blame(twice[0], "", {count_->start, test_});
      return scene_.blame(
          count_->start,
          fmt::format("`{}` started from {} here, and led to the win {}", scan_.counter,
                      number_assigned(*count_->start, scan_.counter).value_or(0), scene_.when),
          {test_, loop()});
    }
    return scan_.counter.empty() && !threshold && test_->mentions("[")
               ? scene_.blame(test_, fired(), {loop()})
               : Leads{};
  }

  /// The test passed on a count that no way of counting would take for a win.
  Leads low_count() const {
    if (!count_ || count_->peak + 1 >= rules_.connect || scan_.threshold || names_in(*test_).size() != 1)
      return {};
    return scene_.blame(test_, fmt::format("`{}` was at most {} when this test led to the win {}",
                                           scan_.counter, count_->peak, scene_.when));
  }

  /// An index below 0 counts from the far end, so a lower bound is at fault.
  Leads wrapping() const {
    const Axis axis = has_look(lookalike::wrapped_row) ? Axis::columns : Axis::rows;
    const Statement* bound = only_one(scan_.loops, [&](const Statement* one) {
      return axis_of_loop(*one) == axis || axis_of_loop(*one) == Axis::both;
    });
    return bound != nullptr ? scene_.blame(bound, "", {scan_.match(), test_}) : Leads{};
  }

  const Scene& scene_;
  const Trace& trace_;
  const reference::Rules& rules_;
  Cause cause_;
  const Statement* test_;
  Span span_;
  unsigned looks_;
  Scan scan_;
  std::optional<Count> count_;
};

}  // namespace

Leads locate_false_win(const Scene& scene) {
  const int announcement = scene.played.announcement(false);
  if (announcement == k_none || scene.game.moves().empty()) return {};
  const int test = scene.test_behind(announcement);
  if (test == k_none) return scene.hints({scene.trace.statement(announcement)});
  return FalseWinRule(scene, cause_behind(scene.outline, scene.trace, scene.turn, test)).run();
}

}  // namespace fourcheck::locate

#include "repair/locate/scan.hpp"

#include "intake/tokens.hpp"
#include "repair/locate/idioms.hpp"

namespace fourcheck::locate {
namespace {

using Kind = Statement::Kind;

/// `left` is the counter, or empty for any expression.
std::optional<Threshold> threshold_in(const Outline& outline, const Statement& test,
                                      const std::string& left) {
  const Strings& tokens = test.tokens;
  if (left.empty() && test.mentions("[") && !test.mentions("count") && !test.mentions("sum"))
    return std::nullopt;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    if (!has(Strings{"==", ">=", ">"}, tokens[i]) || (!left.empty() && tokens[i - 1] != left)) continue;
    const std::optional<long long> number = outline.number(tokens[i + 1]);
    if (!number || *number < 2 || *number > reference::k_longest_side) continue;
    long long count = *number + (tokens[i] == ">" ? 1 : 0);
    if (i + 3 < tokens.size() && (tokens[i + 2] == "-" || tokens[i + 2] == "+")) {
      const std::optional<long long> offset = to_integer(tokens[i + 3]);
      if (!offset || *offset > reference::k_longest_side) continue;
      count += tokens[i + 2] == "-" ? -*offset : *offset;
    }
    return Threshold{count, *number, is_name(tokens[i + 1]) ? outline.definition_of(tokens[i + 1]) : nullptr};
  }
  return std::nullopt;
}

void add_loops_around(const Statement& statement, Statements& loops) {
  for (const Statement* loop = statement.enclosing(Kind::loop); loop != nullptr;
       loop = loop->enclosing(Kind::loop)) {
    if (!has(loops, loop)) loops.push_back(loop);
  }
}

/// Those in the test's own loops, or else those since the test before it, since scans often share a counter.
Statements increases_for(const Outline& outline, const Statement& test, const std::string& name) {
  const auto adds = [&](const Statement* statement) { return increases(*statement, name); };
  for (const Statement* loop = test.enclosing(Kind::loop); loop != nullptr;
       loop = loop->enclosing(Kind::loop)) {
    if (Statements inside = those(loop->contents(), adds); !inside.empty()) return inside;
  }
  Statements found;
  for (const Statement* statement : outline.scope_of(&test)) {
    if (statement == &test) break;
    if (statement->kind == Kind::branch && statement->mentions(name) && !statement->mentions("["))
      found.clear();
    if (adds(statement)) found.push_back(statement);
  }
  return found;
}

/// The functions that count for a test, called by it or for one of its variables.
Statements helpers_of(const Outline& outline, const Statement& test) {
  const Strings own = names_in(test);
  Strings names = own;
  for (const Statement* statement : outline.scope_of(&test)) {
    if (statement == &test) break;
    const auto feeds = [&](const std::string& name) { return changes(*statement, name); };
    if (std::ranges::none_of(own, feeds)) continue;
    for (std::string& name : names_in(*statement)) names.push_back(std::move(name));
  }
  Statements helpers;
  for (const std::string& name : names) {
    const Statement* function = outline.function_named(name);
    if (function != nullptr && function != test.function() && !has(helpers, function))
      helpers.push_back(function);
  }
  return helpers;
}

/// For `board[r][c] == board[r][c + 1]`: the index that differs from cell to cell.
Axis axis_of_window(const Statement& test) {
  std::vector<Subscripts> cells = subscripts_in(test);
  std::erase_if(cells, [](const Subscripts& cell) { return cell.indices.size() != 2; });
  const auto varies = [&](std::size_t i) {
    return std::ranges::any_of(cells, [&](const Subscripts& cell) {
      return cell.indices[i] != cells[0].indices[i] || (cells.size() == 1 && cell.indices[i].size() > 1);
    });
  };
  if (varies(0)) return varies(1) ? Axis::both : Axis::rows;
  return varies(1) ? Axis::columns : Axis::unknown;
}

}  // namespace

const Statement* Scan::match() const {
  if (increases.empty()) return nullptr;
  const Statement* increase = increases[0];
  return increase->mentions("if") || increase->mentions("?") ? increase : increase->guard();
}

bool Scan::may_count_pairs() const {
  const auto is_a_cell = [](const Subscripts& cell) {
    return cell.indices.size() == 2 || (cell.indices.size() == 1 && cell.indices[0] != Strings{"0"});
  };
  return match() == nullptr || std::ranges::count_if(subscripts_in(*match()), is_a_cell) > 1;
}

std::vector<Scan> scans_for(const Outline& outline, const Statement& test) {
  std::vector<Scan> scans;
  for (const std::string& name : names_in(test)) {
    Scan scan{&test, name, increases_for(outline, test, name)};
    scan.threshold = threshold_in(outline, test, name);
    if (scan.increases.empty() || (!scan.threshold && test.mentions("["))) continue;
    for (const Statement* increase : scan.increases) add_loops_around(*increase, scan.loops);
    if (!scan.loops.empty()) scan.axis = axis_of_loop(*scan.loops[0]);
    scans.push_back(std::move(scan));
  }
  if (scans.empty()) {
    Scan& scan = scans.emplace_back(Scan{&test});
    scan.threshold = threshold_in(outline, test, "");
    scan.axis = axis_of_window(test);
    if (test.kind == Kind::loop) scan.loops = {&test};
  }
  const Statements helpers = helpers_of(outline, test);
  for (Scan& scan : scans) {
    for (const Statement* helper : helpers) {
      for (const Statement* inner : helper->contents()) {
        if (inner->kind == Kind::loop) scan.loops.push_back(inner);
      }
    }
    // As in `while board[row][left - 1] == chip`, before `right - left >= 3`.
    for (const Statement* earlier :
         test.parent != nullptr && !scan.threshold ? test.parent->body : Statements{}) {
      if (earlier == &test) break;
      const Strings variables = earlier->is("while") ? variables_of(*earlier) : Strings{};
      const bool feeds_it = std::ranges::find_first_of(test.tokens, variables) != test.tokens.end();
      if (feeds_it && !has(scan.loops, earlier) && axis_of_loop(*earlier) == scan.axis)
        scan.loops.push_back(earlier);
    }
    add_loops_around(test, scan.loops);
  }
  return scans;
}

bool decides_a_scan(const Outline& outline, const Statement& statement) {
  if (statement.kind != Kind::branch && !statement.is("return")) return false;
  const Scan scan = scans_for(outline, statement)[0];
  const bool adds_up = statement.mentions("+") || statement.mentions("-") || statement.mentions("count");
  if ((scan.threshold && !scan.counter.empty()) || (adds_up && threshold_in(outline, statement, "")))
    return true;
  const bool has_many_cells = subscripts_in(statement).size() > 2;
  const auto answers = [&](const Statement* inner) {
    const bool is_an_answer = truth_returned(*inner) || is_a_flag(*inner);
    return is_an_answer &&
           (has_many_cells || truth_returned(*inner) == true || truth_of(inner->tokens.back()) == true);
  };
  return (statement.mentions("[") || scan.threshold) &&
         (statement.is("return") || !those(statement.body, answers).empty());
}

std::optional<Count> count_in(const Outline& outline, const Trace& trace, Span span, const Scan& scan) {
  if (scan.counter.empty()) return std::nullopt;
  const Statements changers = those(outline.scope_of(scan.test),
                                    [&](const Statement* other) { return changes(*other, scan.counter); });
  for (const Statement* changer : changers) {
    if (changer->shares_a_line ||
        (!adds_one(*changer, scan.counter) && !number_assigned(*changer, scan.counter)))
      return std::nullopt;
  }
  std::optional<Count> best;
  std::optional<Count> now;
  for (int step = span.begin; step < span.end; ++step) {
    const Statement* statement = trace.statement(step);
    if (!has(changers, statement) && statement != scan.test) continue;
    if (const std::optional<long long> value = number_assigned(*statement, scan.counter)) {
      if (std::abs(*value) > reference::k_longest_side) return std::nullopt;
      now = {*value, statement};
      continue;
    }
    if (!now) return std::nullopt;
    now->peak += statement == scan.test ? 0 : 1;
    const bool is_ours = statement == scan.test || has(scan.increases, statement);
    if (is_ours && (!best || now->peak > best->peak)) best = now;
  }
  return best;
}

}  // namespace fourcheck::locate

#include "repair/locate/console_rules.hpp"

#include <fmt/format.h>

#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/origins.hpp"
#include "repair/locate/rules.hpp"
#include "util/unicode.hpp"

namespace fourcheck::locate {
namespace {

/// With fewer, that a line ran in none of them says little.
constexpr int k_fewest_telling_runs = 3;
constexpr int k_tests_followed = 2;

/// A line without its numbers, to tell a wrong value from a wrong message.
std::string letters_of(std::string_view line) {
  std::string letters = lower(line);
  std::erase_if(letters, [](char c) { return !is_letter(c); });
  return letters;
}

class RunRule {
 public:
  RunRule(const TracedTurn& scene, const Finding& finding, const console::Script& script, RunTracer& tracer)
      : scene_(scene), trace_(scene.trace), finding_(finding), script_(script), tracer_(tracer) {}

  Leads fault() const {
    const int step = trace_.last_run(scene_.outline.at(finding_.file, finding_.line), trace_.whole());
    if (step == k_none) return {};
    const char* reason = finding_.kind == FindingKind::negative_index  ? "the negative index was used here"
                         : finding_.kind == FindingKind::out_of_bounds ? "the program went out of bounds here"
                         : finding_.kind == FindingKind::undefined_behaviour
                             ? "the undefined behaviour happened here"
                             : "the error was raised here";
    Leads leads{{{trace_.statement(step), reason, finding_.line}}, true};
    for (const Origin& origin : origins_of(trace_, step)) {
      if (!origin.variable.empty()) leads.all.push_back({trace_.statement(origin.step), fact_about(origin)});
    }
    return leads;
  }

  Leads slip() const {
    const FaultyText& text = finding_.text;
    const std::optional<std::size_t> start = offset_of(text.printed);
    if (!start) return {unused_printers()};
    const std::string_view line = trim(text.printed);
    const std::size_t same = std::ranges::mismatch(line, trim(text.due)).in1 - line.begin();
    Leads leads = blame_printer(scene_, *start + std::min(same, line.size() - 1), "");
    const auto spells_it = [&](const Lead& lead) { return likeness(*lead.statement, line) > 0; };
    if (const auto holder = std::ranges::find_if(leads.all, spells_it); holder != leads.all.end())
      std::rotate(leads.all.begin(), holder, holder + 1);
    // Blanks around a line may come from the statement before it or after it.
    leads.is_strong = leads && spells_it(leads.all[0]) && !text.is_beside && line != trim(text.due);
    return leads;
  }

  Leads wrong_output() const {
    const FaultyText& text = finding_.text;
    const std::optional<std::size_t> start = offset_of(text.printed);
    const int step = start ? trace_.printer_of(*start + trim(text.printed).size() - 1) : k_none;
    if (step == k_none) return wrong_way(k_none);
    const std::string printed = "this line printed " + quote(trim(text.printed));
    const bool is_the_message_due =
        !text.due.empty() && (letters_of(text.due) == letters_of(text.printed) ||
                              likeness(*trace_.statement(step), text.due) > 0 ||
                              likeness(*trace_.statement(step), text.printed) == 0);
    if (is_the_message_due) return wrong_value(step, printed);
    Leads leads = wrong_way(step);
    leads.all.insert(leads.all.begin() + std::min<long>(std::ssize(leads.all), 2),
                     {trace_.statement(step), printed});
    return leads;
  }

  Leads wrong_result() const {
    const auto is_the_call = [&](const Call& call) {
      return call.caller == k_none && call.last >= scene_.turn.begin && call.last < scene_.turn.end;
    };
    const auto call = std::ranges::find_if(trace_.calls(), is_the_call);
    if (call == trace_.calls().end()) return {};
    if (call->exit != nullptr) return wrong_value(call->last, "this `return` ended the call");
    return {{{trace_.statement(call->last), "the call ended after this line, with no `return`"}}};
  }

  /// The tests that chose what the turn did, if nothing that it worked out is known to be wrong.
  Leads wrong_way(int last) const {
    Leads leads;
    const auto add_test = [&](int step, const std::string& reason) {
      // `while True` chooses nothing.
      if (step != k_none && !names_in(*trace_.statement(step)).empty())
        leads.all.push_back({trace_.statement(step), reason});
    };
    const std::vector<Lead> unused = unused_printers();
    for (const Lead& printer : unused) {
      const Statement* guard = printer.statement->guard();
      if (guard != nullptr && scene_.ran(guard))
        add_test(trace_.last_run(guard, scene_.turn),
                 fmt::format("this test ran {}, and line {} did not", when(), printer.statement->line));
    }
    if (last == k_none && scene_.turn.end > scene_.turn.begin) last = scene_.turn.end - 1;
    if (const int guard = last == k_none ? k_none : guard_of(trace_, last); guard >= scene_.turn.begin)
      add_test(guard, fmt::format("this test led to line {} {}", trace_.statement(last)->line, when()));
    leads.all.insert(leads.all.end(), unused.begin(), unused.end());
    if (leads) return leads;
    for (const Statement* statement : trace_.statements_in(scene_.turn)) {
      if (statement->kind == Statement::Kind::branch)
        leads.all.push_back({statement, "this test ran " + when()});
    }
    return leads;
  }

 private:
  std::string when() const {
    if (script_.is_calls()) return "in the call of " + finding_.function;
    if (finding_.turn == 0 || finding_.turn > script_.lines.size()) return "with this input";
    const std::string& typed = script_.lines[finding_.turn - 1];
    return fmt::format("after {} was typed", typed.empty() ? "an empty line" : quote(typed));
  }

  /// Where the turn printed a line. A judge's line has lost its colours, so it may not be found.
  std::optional<std::size_t> offset_of(std::string_view line) const {
    const std::vector<std::size_t>& reads = scene_.outcome.reads;
    const std::size_t from =
        finding_.turn > 0 && finding_.turn <= reads.size() ? reads[finding_.turn - 1] : 0;
    const std::string_view output = scene_.outcome.output;
    line = trim(line);
    std::optional<std::size_t> first;
    for (std::size_t at = from; !line.empty() && (at = output.find(line, at)) != std::string_view::npos;
         ++at) {
      const std::size_t start = std::max(from, output.rfind('\n', at) + 1);
      const std::size_t end =
          std::min(output.find('\n', at),
                   finding_.turn < reads.size() ? std::max(reads[finding_.turn], at) : output.size());
      if (start <= end && trim(output.substr(start, end - start)) == line) return at;
      if (!first) first = at;
    }
    return first;
  }

  /// The statements that hold what was due, and did not run in the turn.
  std::vector<Lead> unused_printers() const {
    const std::string_view due = trim(finding_.text.due);
    std::vector<Lead> leads;
    for (const Statement* statement : scene_.outline.all()) {
      if (!due.empty() && 2 * likeness(*statement, due) > due.size() && !scene_.ran(statement) &&
          !statement->shares_a_line && trace_.statement(scene_.turn.begin - 1) != statement)
        leads.push_back({statement, "this line has text like what was due, and did not run " + when()});
    }
    // Many such lines tell nothing.
    return leads.size() < k_most_suspects ? leads : std::vector<Lead>{};
  }

  std::string fact_about(const Origin& origin) const {
    const Statement& statement = *trace_.statement(origin.step);
    if (statement.kind == Statement::Kind::loop) return "this loop ran on the way there";
    if (!origin.variable.empty()) return fmt::format("this line set `{}` in that run", origin.variable);
    return statement.is("return") ? "this `return` ended a call of " + trace_.call_of(origin.step).name
                                  : "this line made a call on the way there";
  }

  /// A line is named only if it alone works the value out, and no right run reaches it.
  Leads wrong_value(int step, const std::string& first_fact) const {
    const Coverage& right = tracer_.coverage_like(script_);
    std::vector<Lead> working;
    std::vector<Lead> tests;
    for (const Origin& origin : origins_of(trace_, step)) {
      const Statement* statement = trace_.statement(origin.step);
      if (works_something_out(scene_.outline, *statement))
        working.push_back({statement, origin.step == step ? first_fact : fact_about(origin)});
      // The nearest test may only be that of a loop.
      int guard = origin.step;
      for (int depth = 0; depth < k_tests_followed && (guard = guard_of(trace_, guard)) >= scene_.turn.begin;
           ++depth) {
        if (!names_in(*trace_.statement(guard)).empty())
          tests.push_back(
              {trace_.statement(guard), fmt::format("this test led to line {} {}", statement->line, when())});
      }
    }
    Leads leads{working.empty() ? std::vector<Lead>{{trace_.statement(step), first_fact}} : working};
    leads.all.insert(leads.all.end(), tests.begin(), tests.end());
    // A formula can be wrong in a right run that has no use for it, or by luck. A test or a `print` seldom
    // can.
    std::ranges::stable_sort(leads.all, {}, [&](const Lead& lead) {
      const int runs = right.runs_with(lead.statement);
      const bool prints_it = lead.statement == trace_.statement(step) && !lead.statement->is("return");
      return std::tuple(runs > 0, runs > 0 && (prints_it || lead.statement->is_test()), runs);
    });
    const auto is_unproven = [&](const Lead& lead) {
      return right.runs >= k_fewest_telling_runs && right.runs_with(lead.statement) == 0;
    };
    // A constant may be right, and wrongly chosen.
    const bool is_formula = working.size() == 1 && names_in(*working[0].statement).size() > 1;
    leads.is_strong = is_formula && is_unproven(working[0]);
    for (Lead& lead : leads.all) {
      if (is_unproven(lead))
        lead.reason +=
            fmt::format("; it ran in none of {} that were traced", count_of(right.runs, "right run"));
    }
    leads.all.push_back({trace_.statement(step), first_fact});
    return leads;
  }

  const TracedTurn& scene_;
  const Trace& trace_;
  const Finding& finding_;
  const console::Script& script_;
  RunTracer& tracer_;
};

/// A trace of anything but the finding's own fault would point at the wrong lines.
bool prints_the_same(const Finding& finding, const Outcome& outcome) {
  return visible(reference::fill_in(outcome.output, "\r\n", "\n")).starts_with(finding.output);
}

}  // namespace

Leads locate_in_run(const Outline& outline, RunTracer& tracer, const Finding& finding) {
  const bool has_no_run = finding.kind == FindingKind::flaky || finding.kind == FindingKind::no_prompt ||
                          finding.kind == FindingKind::compile || finding.kind == FindingKind::file_name;
  const bool is_hang = finding.kind == FindingKind::limit;
  if (has_no_run || (is_hang && (finding.games == 0 || finding.line > 0))) return {};
  const console::Script script = console::decode_script(finding.game);
  const std::optional<TracedRun> run = tracer.trace(script, is_hang);
  if (!run) return {};
  const TracedTurn scene{outline, run->trace, run->outcome, run->trace.turn(finding.turn)};
  if (is_hang) return locate_hang(scene);
  const RunRule rule(scene, finding, script, tracer);
  if (finding.line > 0) return rule.fault();
  if (!prints_the_same(finding, run->outcome)) return {};
  if (finding.is_about_text()) return rule.slip();
  if (!finding.text.printed.empty() || !finding.text.due.empty()) return rule.wrong_output();
  if (finding.kind == FindingKind::function) return rule.wrong_result();
  const bool is_about_the_end =
      finding.kind == FindingKind::early_stop || finding.kind == FindingKind::no_ending;
  return is_about_the_end ? rule.wrong_way(k_none) : Leads{};
}

}  // namespace fourcheck::locate

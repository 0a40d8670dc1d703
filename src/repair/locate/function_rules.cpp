// Findings about a required function. Its calls are not traced, so these lean on the text and on the games.
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"

namespace fourcheck::locate {
namespace {

/// What is wrong with a function in a game is likely to be what is wrong with it alone.
Leads leads_from_games(const Outline& outline, const Report& report, const Finding& finding,
                       const Statement& function) {
  const bool is_about_text = contains(finding.message, "print");
  Leads leads;
  for (const Finding& other : report.findings) {
    if (other.hidden || other.suspects.empty() || other.kind == FindingKind::function ||
        other.severity != Severity::error || (other.is_about_text() && !is_about_text))
      continue;
    if (const Statement* statement = outline.at(other.file, other.line); function.holds(statement))
      leads.all.push_back({statement, "in a game, " + other.suspects[0].reason, other.line});
  }
  const auto agrees = [&](const Lead& lead) { return lead.line == leads.all[0].line; };
  leads.is_strong =
      leads && std::ranges::all_of(leads.all, agrees) && !contains(finding.message, "global variable");
  return leads;
}

}  // namespace

Leads locate_function(const Outline& outline, const Report& report, const Finding& finding) {
  const Statement* function = outline.function_named(finding.function);
  if (function == nullptr || finding.line > 0 || finding.severity != Severity::error) return {};
  if (finding.mistake.ends_with("cannot be called"))
    return {{{function, "the function that is defined here could not be called as the lab says"}}, true};
  if (!contains(finding.message, "the row where the chip landed"))
    return leads_from_games(outline, report, finding, *function);
  const Statement* exit = only_one(function->contents(), [](const Statement* inner) {
    return inner->is("return") && !names_in(*inner).empty();
  });
  if (exit == nullptr) return {};
  // A wrong number may have been worked out on any line before.
  return {{{exit, "this is the function's only `return` of a value that it works out"}},
          exit->tokens.size() > 2 && !contains(finding.message, "None")};
}

}  // namespace fourcheck::locate

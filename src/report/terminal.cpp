#include "report/terminal.hpp"

#include <fmt/format.h>

#include <utility>

#include "report/code_text.hpp"
#include "report/repair.hpp"
#include "report/steps.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_finding_indent = "   ";
constexpr int k_bar_width = 20;
constexpr std::size_t k_most_cases_named = 3;
constexpr std::size_t k_most_losses_named = 30;
/// With more slips than this, each gets its own line of source and no others.
constexpr long k_most_slips_in_context = 2;

std::string draw_board(const Finding& finding, int first_column, const Palette& palette,
                       const std::string& indent) {
  std::string text;
  const int rows = static_cast<int>(finding.board.size());
  for (int row = rows - 1; row >= 0; --row) {
    const std::string& cells = finding.board[rows - 1 - row];
    std::string line = indent + palette.dim(fmt::format("row {:<2} ", row));
    for (int column = 0; column < static_cast<int>(cells.size()); ++column) {
      const bool is_marked = has(finding.marks, reference::Cell{row, column});
      line += is_marked ? palette.paint("1;33", fmt::format("[{}]", cells[column]))
                        : fmt::format(" {} ", cells[column]);
    }
    (text += trim_end(line)) += '\n';
  }
  std::string numbers = "column";
  for (std::size_t column = 0; column < finding.board[0].size(); ++column)
    numbers += fmt::format("{:>3}", column + first_column);
  return text + indent + palette.dim(numbers) + "\n";
}

/// Whole characters only. A dot is how an excerpt shows a space at the end of a line.
std::size_t bytes_in_common(std::string_view line, std::string_view other) {
  const auto take = [](std::string_view& text) {
    std::size_t size = 1;
    while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
    const std::string_view taken = std::exchange(text, text.substr(size)).substr(0, size);
    return taken == "·" ? " " : taken;
  };
  std::size_t same = 0;
  for (std::string_view rest = line; !rest.empty() && !other.empty() && take(rest) == take(other);)
    same = line.size() - rest.size();
  return same;
}

/// Shows `text` behind a bar. Where it first differs from `other`, a caret points at the place.
std::string draw_excerpt(const std::string& label, const std::string& text, const std::string* other,
                         const Palette& palette, const std::string& indent) {
  const std::string bar = indent + palette.dim("  | ");
  std::string drawn = indent + label + "\n";
  if (text.empty()) return drawn + bar + palette.dim("(nothing)") + "\n";
  const auto others = other != nullptr ? split(*other, '\n') : std::vector<std::string_view>{};
  std::vector<std::string_view> lines = split(text, '\n');
  const std::size_t shared = std::min(lines.size(), others.size());
  // Where the text merely stops, the caret needs a line to stand under.
  if (lines.size() < others.size() && std::equal(lines.begin(), lines.end(), others.begin()))
    lines.emplace_back();
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const std::string_view line = lines[number];
    const bool is_same = other == nullptr || (number < shared && line == others[number]);
    const std::size_t same =
        is_same ? line.size() : bytes_in_common(line, number < shared ? others[number] : "");
    drawn += line.empty() ? indent + palette.dim("  |") : bar + std::string(line.substr(0, same));
    drawn += (same < line.size() ? palette.red(line.substr(same)) : "") + "\n";
    if (is_same) continue;
    drawn += indent + std::string(4 + display_width(line.substr(0, same)), ' ') + palette.red("^") + "\n";
    other = nullptr;
  }
  return drawn;
}

std::string some_of(Strings names, std::size_t most) {
  if (const std::size_t count = names.size(); count > most) {
    names.resize(most);
    names.push_back(fmt::format("{} more", count - most));
  }
  return join(names, "; ");
}

std::string draw_instructions(const Finding& finding, const Palette& palette, const std::string& indent) {
  std::string text;
  for (const Instruction& instruction : instructions_for(finding)) {
    text += (text.empty() ? "\n" : "") + indent + instruction.label + "\n";
    for (const std::string& line : instruction.lines)
      text += palette.bold(instruction.is_exact ? fmt::format("{}  {}\n", indent, line)
                                                : wrap_prose(line, indent + "  "));
  }
  return text;
}

std::string draw_scores(const Report& report, const Palette& palette) {
  std::string text;
  for (const GroupScore& group : report.groups) {
    const auto count = [&](bool only_passing) {
      return std::ranges::count_if(report.cases, [&](const CaseResult& result) {
        return result.group == group.name && result.is_scored &&
               (!only_passing || result.passes(report.strict));
      });
    };
    const bool is_full = group.score >= group.max_score;
    const int filled =
        is_full ? k_bar_width
                : std::min(k_bar_width - 1, static_cast<int>(k_bar_width * group.score / group.max_score));
    const std::string bar = std::string(filled, '#') + std::string(k_bar_width - filled, '.');
    text += fmt::format("  {:<12}{}  {:>5} / {:<5}  {} of {} passed\n", visible_line(group.name),
                        is_full ? palette.green(bar) : palette.red(bar), format_score(group.score),
                        format_score(group.max_score), count(true), count_of(count(false), "case"));
  }
  for (const Deduction& deduction : report.deductions) {
    text += fmt::format("  {:<32}  {}          {}\n", "deduction",
                        palette.red(fmt::format("{:>5}", "-" + format_score(deduction.points))),
                        deduction.reason);
  }
  return text;
}

/// A line for each group that lost points, naming the cases, and one for each deduction.
std::string draw_losses(const Report& report, const Palette& palette) {
  std::string text;
  const auto add = [&](double points, const std::string& what) {
    const std::string indent(10, ' ');
    text += palette.red(fmt::format("{:>8}  ", "-" + format_score(points))) +
            wrap_prose(what, indent).substr(indent.size());
  };
  for (const GroupScore& group : report.groups) {
    Strings names;
    for (const CaseResult& result : report.cases) {
      if (result.group == group.name && result.score < result.max_score)
        names.push_back(fmt::format("{} ({})", result.name, format_points(result.max_score)));
    }
    if (names.empty()) continue;
    const bool lost_all = group.score == 0 && names.size() > k_most_cases_named;
    add(group.max_score - group.score,
        visible_line(group.name) + ": " +
            (lost_all ? fmt::format("all {}", count_of(std::ssize(names), "case"))
                      : some_of(names, k_most_losses_named)));
  }
  for (const Deduction& deduction : report.deductions) add(deduction.points, deduction.reason);
  if (text.empty()) return "";
  const std::string sum = score_arithmetic(report.groups, report.deductions);
  return "\n" + palette.bold("Where the points went") + "\n" + text + (sum.empty() ? "" : "  " + sum + ".\n");
}

std::string draw_finding(const Finding& finding, int number, const std::string& source,
                         const reference::Rules& rules, const Palette& palette) {
  const bool is_error = finding.severity == Severity::error;
  const std::string title =
      is_error ? fmt::format("{}. {}", number, title_of(finding.kind)) : "Warning (costs nothing)";
  const std::string place = place_of(finding);
  const std::string indent = k_finding_indent;
  std::string text = "\n" + palette.paint(is_error ? "1;31" : "1;33", title) +
                     (place.empty() ? "" : "  " + place) + "\n" + wrap_prose(finding.message, indent) +
                     source;
  if (is_error) {
    text += finding_details(finding, rules, palette, indent);
  } else if (finding.is_console && !finding.is_about_text()) {
    text += draw_instructions(finding, palette, indent);
  } else if (!finding.is_console && !finding.inputs.empty() && finding.kind != FindingKind::spacing) {
    text += wrap_prose("To see it, type these, each on its own line: " + what_to_type(finding), indent);
  }
  if (finding.games > 0 && !finding.cases.empty()) {
    text += palette.dim(
        wrap_prose(fmt::format("Seen in {}: {}.", count_of(finding.games, trial_noun(finding.is_console)),
                               some_of(finding.cases, k_most_cases_named)),
                   indent));
  }
  return text;
}

std::string last_line(const Report& report, const Palette& palette) {
  const std::string score =
      report.score ? format_score(*report.score) + " / " + format_score(k_max_score) : "none";
  const std::string line = fmt::format("Score: {} ({}).", score, name_of(report.verdict));
  const char* strictness = report.strict              ? " Checked with --strict."
                           : report.strict_would_pass ? " It would also pass --strict."
                                                      : " It would not pass --strict.";
  return palette.paint(report.verdict == Verdict::pass ? "1;32" : "1", line) + strictness + "\n";
}

}  // namespace

std::string finding_details(const Finding& finding, const reference::Rules& rules, const Palette& palette,
                            const std::string& indent) {
  std::string text;
  if (!finding.board.empty()) text += "\n" + draw_board(finding, rules.first_column, palette, indent + "  ");
  text += draw_instructions(finding, palette, indent);
  if (!finding.expected.empty()) {
    text += "\n" + draw_excerpt("Expected:", finding.expected, nullptr, palette, indent) +
            draw_excerpt("Yours:", finding.actual, &finding.expected, palette, indent);
    if (contains(finding.expected + finding.actual, "·"))
      text += indent + palette.dim("(· is a space at the end of a line)") + "\n";
  } else if (!finding.actual.empty()) {
    text += "\n" + draw_excerpt(finding.kind == FindingKind::compile ? "The compiler said:"
                                                                     : "The last that it printed:",
                                finding.actual, nullptr, palette, indent);
  }
  return text;
}

std::string report_for_terminal(const Report& report, const reference::Rules& rules, const Palette& palette) {
  std::string text = palette.bold(report.file.empty() ? report.id : report.file) + ", checked as " +
                     visible_line(report.lab);
  if (report.games_played > 0) text += ": " + trials_in_words(report);
  text += "\n";
  if (report.lab_is_guess)
    text += palette.yellow(
                "The lab is a guess. If it is wrong, name yours with --lab; 'fourcheck labs' lists them.") +
            "\n";
  const bool was_played = report.score && report.verdict < Verdict::compile_error;
  if (was_played) text += "\n" + draw_scores(report, palette);
  int number = 0;
  FaultLines lines(palette, k_finding_indent);
  const bool has_many_slips = std::ranges::count_if(report.findings, is_slip) > k_most_slips_in_context;
  for (const Finding& finding : report.findings) {
    const bool is_brief = finding.severity == Severity::warning || (has_many_slips && is_slip(finding));
    text += draw_finding(finding, ++number, lines.draw(finding, !is_brief), rules, palette);
  }
  text += repair_as_text(report, palette);

  Strings notes = report.notes;
  const auto hidden = [&](bool only_failed) {
    return std::ranges::count_if(report.cases, [&](const CaseResult& result) {
      return result.hidden && (!only_failed || result.verdict > Verdict::pass);
    });
  };
  if (hidden(true) > 0)
    notes.push_back(fmt::format("{} of {} failed.", hidden(true), count_of(hidden(false), "hidden case")));
  if (report.exhaustive) notes.push_back(report.exhaustive->statement);
  for (const std::string& reason : report.review) {
    const auto repeats = [&](const Finding& finding) { return reason.ends_with(finding.message); };
    if (report.score && std::ranges::none_of(report.findings, repeats)) notes.push_back(reason);
  }
  for (const std::string& note : notes) text += "\n" + wrap_prose(note, "");
  if (was_played) text += draw_losses(report, palette);
  return text + "\n" + last_line(report, palette);
}

}  // namespace fourcheck

#include "report/html.hpp"

#include <cmath>
#include <dtl/dtl.hpp>

#include "judge/explain.hpp"
#include "report/code_text.hpp"
#include "report/steps.hpp"
#include "util/embedded.hpp"
#include "util/unicode.hpp"
#include "viewer/viewer.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_lines_compared = 400;
/// How a finding that is about them shows a space at the end of a line.
constexpr std::string_view k_end_space = "·";

std::string web_file(const std::string& name) {
  return std::string(embedded_file("src/" + name));
}

Strings lines_of(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(text);
  return {lines.begin(), lines.begin() + std::min(lines.size(), k_most_lines_compared)};
}

Strings without_end_spaces(Strings lines) {
  for (std::string& line : lines) {
    line.erase(line.find_last_not_of(' ') + 1);
    while (line.ends_with(k_end_space)) line.resize(line.size() - k_end_space.size());
  }
  return lines;
}

void add_comparison(Fields& fields, const Finding& finding) {
  Strings wanted = lines_of(finding.expected);
  Strings printed = lines_of(finding.actual);
  // Spaces at line ends would only draw the eye from a difference that matters more.
  if (finding.kind != FindingKind::spacing && without_end_spaces(wanted) != without_end_spaces(printed)) {
    wanted = without_end_spaces(std::move(wanted));
    printed = without_end_spaces(std::move(printed));
  }
  dtl::Diff<std::string> diff(wanted, printed);
  diff.compose();
  Fields expected = empty_list();
  Fields actual = empty_list();
  for (const auto& [line, edit] : diff.getSes().getSequence()) {
    const FieldMap entry = {{"text", line}, {"differs", edit.type != dtl::SES_COMMON}};
    if (edit.type != dtl::SES_ADD) expected.push_back(entry);
    if (edit.type != dtl::SES_DELETE) actual.push_back(entry);
  }
  fields.set("compares", true);
  fields.set("shows_spaces", contains(join(wanted, "") + join(printed, ""), k_end_space));
  fields.set("expected", expected);
  fields.set("actual", actual);
}

Fields board_fields(const reference::Rules& rules, const Finding& finding) {
  Fields rows = empty_list();
  for (std::size_t top = 0; top < finding.board.size(); ++top) {
    Fields cells = empty_list();
    for (std::size_t column = 0; column < finding.board[top].size(); ++column) {
      const char symbol = finding.board[top][column];
      const reference::Cell cell{static_cast<int>(finding.board.size() - 1 - top), static_cast<int>(column)};
      const char* player = symbol == rules.chips[0] ? "1" : symbol == rules.chips[1] ? "2" : "0";
      cells.push_back(FieldMap{
          {"symbol", visible({&symbol, 1})}, {"player", player}, {"marked", has(finding.marks, cell)}});
    }
    rows.push_back(Fields("cells", cells));
  }
  return rows;
}

/// Empty if the game does not fit the lab, as when a stored report is older than the spec's rules.
std::string game_html(const Spec& spec, const Finding& finding, const std::string& program_label) {
  if (finding.inputs.empty() || finding.is_console || spec.console) return "";
  try {
    ViewerOptions options{
        .title = heading_of(finding), .printed_label = program_label, .marks = finding.marks};
    options.printed = show_finding(spec, finding);
    if (options.printed && options.printed->difference)
      options.printed->difference->message = "Where the program first goes wrong";
    options.ran = lines_that_ran(finding);
    options.folds_ran = finding.severity == Severity::warning || is_slip(finding);
    // The page gives them above the viewer.
    for (Excerpt& excerpt : options.ran) {
      for (CodeLine& line : excerpt.lines) line.reason.clear();
    }
    return viewer_html(spec, run_lines(spec.lab, finding.arguments, finding.inputs), options);
  } catch (const std::exception&) {
    return "";
  }
}

}  // namespace

std::string joined_files(const Strings& names) {
  std::string text;
  for (const std::string& name : names) text += web_file(name);
  return text;
}

std::string render_template(const std::string& name, const Fields& fields) {
  return kainjow::mustache::mustache(web_file(name)).render(fields);
}

std::string html_page(const PageParts& parts) {
  const bool has_viewer = parts.is_served || contains(parts.body, "class=\"fcv\"");
  const std::string css = web_file("report/web/page.css") + joined_files(parts.styles) +
                          std::string(has_viewer ? viewer_css() : "");
  std::string js(has_viewer ? viewer_js() : "");
  const std::string own = joined_files(parts.scripts);
  if (!own.empty()) js += "(() => {\n\"use strict\";\n" + own + "})();\n";
  return render_template("report/web/page.html", FieldMap{{"title", parts.title},
                                                          {"css", css},
                                                          {"body", parts.body},
                                                          {"js", js},
                                                          {"is_served", parts.is_served}});
}

std::string json_for_script(std::string json) {
  // "<" occurs only inside strings, where its escape means the same and cannot end the script element.
  return reference::fill_in(std::move(json), "<", "\\u003c");
}

std::string evidence_html(const Spec& spec, const Finding& finding, const std::string& program_label) {
  const std::string game = game_html(spec, finding, program_label);
  Fields fields;
  fields.set("program_label", program_label);
  fields.set("viewer", game);
  fields.set("has_board", game.empty() && !finding.board.empty());
  if (game.empty()) fields.set("board", board_fields(spec.lab.rules, finding));
  Fields inputs = empty_list();
  for (const std::string& line : finding.lines_to_type())
    inputs.push_back(line.empty() ? "(empty line)" : visible_line(line));
  fields.set("has_inputs", !finding.inputs.empty());
  fields.set("inputs", inputs);
  fields.set("has_arguments", !finding.arguments.empty());
  fields.set("arguments", command_line_of(finding));
  fields.set("has_calls", !finding.calls.empty());
  fields.set("these_calls", finding.calls.size() == 1 ? "this call" : "these calls");
  fields.set("calls", join(finding.calls, "\n"));
  if (!finding.expected.empty()) {
    add_comparison(fields, finding);
  } else if (!finding.actual.empty()) {
    fields.set("has_log", true);
    fields.set("log_label", finding.kind == FindingKind::compile ? "What the compiler said" : program_label);
    fields.set("log", finding.actual);
  }
  return render_template("report/web/evidence.html", fields);
}

int percent(double part, double whole) {
  if (whole <= 0 || part <= 0) return 0;
  return part >= whole ? 100 : std::clamp(static_cast<int>(std::lround(100 * part / whole)), 1, 99);
}

}  // namespace fourcheck

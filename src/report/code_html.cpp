#include "report/code_html.hpp"

#include "report/code_text.hpp"
#include "report/html.hpp"
#include "report/repair.hpp"

namespace fourcheck {
namespace {

/// A reason quotes code between backticks.
Fields reason_parts(const std::string& reason) {
  std::vector<std::string_view> parts = split(reason, '`');
  if (parts.size() % 2 == 0) parts = {reason};
  Fields list = empty_list();
  for (std::size_t at = 0; at < parts.size(); ++at)
    list.push_back(FieldMap{{"text", std::string(parts[at])}, {"is_code", at % 2 == 1}});
  return list;
}

const char* element_for(LineMark mark) {
  return mark == LineMark::none      ? "span"
         : mark == LineMark::removed ? "del"
         : mark == LineMark::added   ? "ins"
                                     : "mark";
}

std::string excerpt_html(const Excerpt& excerpt, const std::string& heading, const std::string& place,
                         const std::string& anchor) {
  Fields lines = empty_list();
  for (const CodeLine& line : excerpt.lines) {
    lines.push_back(FieldMap{{"element", element_for(line.mark)},
                             {"mark", std::string(name_of(line.mark))},
                             {"number", line.line > 0 ? std::to_string(line.line) : ""},
                             {"code", line.code},
                             {"follows_gap", line.follows_gap},
                             {"has_reason", !line.reason.empty()},
                             {"reason", reason_parts(line.reason)}});
  }
  return render_template("report/web/excerpt.html", FieldMap{{"heading", heading},
                                                             {"place", place},
                                                             {"is_link", !anchor.empty()},
                                                             {"anchor", anchor},
                                                             {"has_lines", !excerpt.lines.empty()},
                                                             {"lines", lines}});
}

}  // namespace

std::string fault_lines_html(const Finding& finding, const LineAnchor& anchor_of) {
  const auto anchor = [&](const std::string& file, int line) {
    return anchor_of && line > 0 ? anchor_of(file, line) : "";
  };
  const Excerpt around = lines_around(finding, true);
  const std::vector<Excerpt> others = other_suspects(finding, around);
  std::string html;
  if (finding.line > 0) {
    html = excerpt_html(around, "", place_of(finding), anchor(finding.file, finding.line));
  } else if (!around.function.empty() && (others.empty() || others[0].function != around.function)) {
    html = excerpt_html(around, "Look", place_of(finding), "");
  }
  std::string heading = heading_of_suspects(finding) + std::string(":");
  for (const Excerpt& excerpt : others) {
    html += excerpt_html(excerpt, std::exchange(heading, ""), place_name(excerpt.file, 0, excerpt.function),
                         anchor(excerpt.file, excerpt.lines[0].line));
  }
  return html;
}

std::string diff_html(const Repair& repair) {
  std::string html;
  for (const Excerpt& file : changed_lines(repair.diff)) html += excerpt_html(file, "", file.file, "");
  return html;
}

}  // namespace fourcheck

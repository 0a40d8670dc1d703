#pragma once

// What the dashboard and the feedback page share. Templates escape every value unless they say otherwise.

#include <kainjow/mustache.hpp>

#include "lab/spec.hpp"
#include "model/report.hpp"

namespace fourcheck {

using Fields = kainjow::mustache::data;
/// Fields that are all known at once.
using FieldMap = kainjow::mustache::object;

inline Fields empty_list() {
  return {Fields::type::list};
}

/// The files' texts, one after another. Here and below, files are named by their path under src/.
std::string joined_files(const Strings& names);
/// Fills in a template.
std::string render_template(const std::string& name, const Fields& fields);

struct PageParts {
  std::string title;
  std::string body;
  Strings styles;          ///< Files, which follow the shared style sheet.
  Strings scripts{};       ///< Files, which share one scope.
  bool is_served = false;  ///< It may ask its server for more, viewers among it.
};

/// A whole page that needs no other file.
std::string html_page(const PageParts& parts);

/// JSON that is safe inside a <script> element.
std::string json_for_script(std::string json);

/// What shows a finding: its game in the viewer or its board, what to type, and the differing text.
std::string evidence_html(const Spec& spec, const Finding& finding, const std::string& program_label);

/// `part` of `whole` as a whole percentage, which is 0 or 100 only when it is exactly that.
int percent(double part, double whole);

}  // namespace fourcheck

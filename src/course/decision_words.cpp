#include <fmt/format.h>

#include "course/decisions.hpp"

namespace fourcheck {

std::string describe(const LedgerEdit& edit) {
  const auto value = [&](const char* name) { return value_of(edit.values, name); };
  const std::string name = edit.key.substr(edit.key.find('/') + 1);
  if (edit.key.starts_with(slot::k_points))
    return edit.values.empty() ? "no points yet for " + name
                               : fmt::format("{} of {} for {}", value("points"), value("of"), name);
  if (edit.key.starts_with(slot::k_mistake_points))
    return fmt::format("{} for everyone with “{}”",
                       edit.values.empty() ? "no change" : "a change of " + value("points"), name);
  if (edit.key.starts_with(slot::k_comment) || edit.key.starts_with(slot::k_mistake_comment))
    return edit.values.empty() ? "a comment deleted" : "the comment “" + value("text") + "”";
  if (edit.key.starts_with(slot::k_dismissed))
    return edit.values.empty() ? "a pair opened again" : "a pair dismissed";
  if (edit.key == slot::k_reviewed) return edit.values.empty() ? "not reviewed" : "reviewed";
  if (edit.key == slot::k_grader) return "assigned to " + (edit.values.empty() ? "nobody" : value("name"));
  if (edit.key == slot::k_hide_names) return edit.values.empty() ? "names shown" : "names hidden";
  if (edit.key.starts_with(slot::k_stands))
    return edit.values.empty() ? "a doubt opened again" : "a doubt settled";
  if (edit.key == slot::k_file)
    return edit.values.empty() ? "no file chosen" : value("path") + " as the program";
  Strings parts;
  if (const std::string score = value("score"); !score.empty())
    parts.push_back(parse_decimal(score) ? "a score of " + score : "excused");
  for (const auto& [field, words] : {std::pair("adjust", "an adjustment of {}"),
                                     {"repair", "the small fix's score less {}"},
                                     {"extension", "an extension: {}"},
                                     {"days_late", "days late: {}"}}) {
    if (!value(field).empty()) parts.push_back(fmt::format(fmt::runtime(words), value(field)));
  }
  return !parts.empty()              ? join_prose(parts, "and")
         : edit.key == slot::k_grade ? "no override"
                                     : "no extension";
}

}  // namespace fourcheck

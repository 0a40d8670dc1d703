#include "report/junit.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "reference/dialogue.hpp"
#include "report/repair.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using Status = TestResult::Status;
using reference::fill_in;

template <typename Value>
void set(pugi::xml_node node, const char* name, const Value& value) {
  node.append_attribute(name) = visible(fmt::to_string(value)).c_str();
}

void add_test_case(pugi::xml_node suite, const Report& report, const TestResult& test) {
  pugi::xml_node node = suite.append_child("testcase");
  // Jenkins splits a class name at its last dot.
  set(node, "classname", report.lab + "." + fill_in(test.group, ".", "_"));
  set(node, "name", test.name);
  if (const std::string& file = test.file.empty() ? report.file : test.file; !file.empty())
    set(node, "file", file);
  if (test.line > 0) set(node, "line", test.line);
  if (test.status == Status::passed) return;

  const bool is_skipped = test.status == Status::skipped;
  const pugi::xml_node cause = node.append_child(is_skipped                      ? "skipped"
                                                 : test.status == Status::failed ? "failure"
                                                                                 : "error");
  std::string text = is_skipped || test.details.empty() ? test.message : test.details;
  if (!is_skipped) {
    set(cause, "type", name_of(test.verdict));
    if (test.max_score > test.score && test.score >= 0)
      text += "\nPoints lost: " + format_points(test.max_score - test.score);
  }
  // Jenkins shows the attribute and GitLab the text.
  set(cause, "message", test.message);
  cause.text() = visible(text).c_str();
}

void add_properties(pugi::xml_node properties, const Report& report) {
  const auto add = [&](const std::string& name, std::string_view value) {
    const pugi::xml_node property = properties.append_child("property");
    set(property, "name", name);
    set(property, "value", value);
  };
  add("verdict", name_of(report.verdict));
  if (report.score) add("score", format_score(*report.score));
  add("max_score", format_score(k_max_score));
  for (const GroupScore& group : report.score ? report.groups : std::vector<GroupScore>{})
    add("group: " + group.name, format_score(group.score) + " / " + format_score(group.max_score));
  for (const Deduction& deduction : report.deductions)
    add("deduction: " + deduction.reason, format_score(deduction.points));
}

}  // namespace

std::string report_to_junit(const Report& report, const reference::Rules& rules) {
  const std::vector<TestResult> tests = test_results(report, rules);
  const auto count = [&](Status status) { return std::ranges::count(tests, status, &TestResult::status); };
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  pugi::xml_node suite = suites.append_child("testsuite");
  set(suites, "name", "fourcheck");
  set(suite, "name", report.lab);
  for (const pugi::xml_node node : {suites, suite}) {
    set(node, "tests", tests.size());
    set(node, "failures", count(Status::failed));
    set(node, "errors", count(Status::not_graded));
  }
  set(suite, "skipped", count(Status::skipped));
  add_properties(suite.append_child("properties"), report);
  for (const TestResult& test : tests) add_test_case(suite, report, test);
  if (report.repair) suite.append_child("system-out").text() = repair_as_text(report).c_str();

  std::ostringstream xml("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", std::ios::ate);
  document.save(xml, "  ", pugi::format_indent | pugi::format_no_declaration);
  // "::" and "##[" would be workflow commands if a GitHub job printed the file.
  return fill_in(fill_in(xml.str(), "::", ":&#58;"), "#[", "#&#91;");
}

}  // namespace fourcheck

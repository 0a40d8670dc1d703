#include <fmt/format.h>

#include <stdexcept>

#include "lms/csv.hpp"
#include "mock_class.hpp"

namespace fourcheck::mock {
namespace {

/// The labels of one LMS's file.
struct Format {
  Strings header;
  std::string key, lab, essay, feedback;
  Strings needed;
  /// The only other columns that it takes; if empty, it passes over any.
  Strings allowed{};
};

Format format_of(const std::string& lms) {
  if (lms == "canvas") {
    const std::string lab = "Connect Four (7001)";
    const std::string essay = "Connect Four Essay (7002)";
    return {{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", essay, lab, "Current Score"},
            "ID",
            lab,
            essay,
            "",
            {"Student", "ID", "Section"}};
  }
  if (lms == "moodle") {
    return {{"Identifier", "Full name", "ID number", "Email address", "Status", "Group", "Grade",
             "Maximum Grade", "Grade can be changed", "Last modified (grade)", "Feedback comments"},
            "Identifier",
            "Grade",
            "",
            "Feedback comments",
            {"Identifier", "Grade", "Last modified (grade)"}};
  }
  if (lms == "brightspace") {
    const std::string lab = "Connect Four Points Grade <Numeric MaxPoints:200>";
    const std::string essay = "Essay Points Grade <Numeric MaxPoints:10>";
    return {
        {"OrgDefinedId", "Username", "Last Name", "First Name", "Email", essay, lab, "End-of-Line Indicator"},
        "Username",
        lab,
        essay,
        "",
        {"Username", "End-of-Line Indicator"},
        {"OrgDefinedId", lab, essay}};
  }
  const std::string lab = "Connect Four [Total Pts: 200 Score] |550123";
  const std::string essay = "Essay [Total Pts: 10 Score] |550124";
  return {{"Last Name", "First Name", "Username", "Student ID", essay, lab, "Feedback to Learner",
           "Feedback Format"},
          "Username",
          lab,
          essay,
          "Feedback to Learner",
          {"Username"}};
}

std::map<std::string, std::string> cells_of(const Class& group, const Format& format, const Person& person) {
  const std::string mark = group.lms == "brightspace" ? "#" : "";
  const std::string email = person.login + "@example.edu";
  return {{"Student", person.family + ", " + person.given},
          {"Full name", person.name()},
          {"First Name", person.given},
          {"Last Name", person.family},
          {"ID", std::to_string(person.lms_id)},
          {"Identifier", fmt::format("Participant {}", person.lms_id)},
          {"SIS User ID", person.number},
          {"ID number", person.number},
          {"Student ID", person.number},
          {"OrgDefinedId", mark + person.number},
          {"SIS Login ID", person.login},
          {"Username", mark + person.login},
          {"Email", email},
          {"Email address", email},
          {"Group", person.team >= 0 ? group.teams[person.team].name : ""},
          {"Maximum Grade", "200.00"},
          {"Grade can be changed", person.is_locked ? "No" : "Yes"},
          {"End-of-Line Indicator", "#"},
          {format.lab, person.listed.lab},
          {format.essay, person.listed.essay},
          {format.feedback, person.listed.feedback}};
}

void refuse_unless(bool is_fine, const std::string& why) {
  if (!is_fine) throw std::runtime_error(why);
}

}  // namespace

std::string gradebook_of(const Class& group) {
  Format format = format_of(group.lms);
  if (group.origin != Origin::moodle_teams) std::erase(format.header, "Group");
  std::string csv = csv_line(format.header);
  if (group.lms == "canvas") csv += "    Points Possible,,,,,10.00,200.00,(read only)\r\n";
  for (const Person& person : group.people) {
    auto cells = cells_of(group, format, person);
    Strings row;
    for (const std::string& label : format.header) row.push_back(cells[label]);
    if (!person.has_left) csv += csv_line(row);
  }
  return csv;
}

// The harshest reading of each importer: every cell that is in the file counts, and an empty one erases. For
// Moodle, that is with its option to overwrite newer records.
void import_upload(Class& group, const std::string& upload) {
  const Format format = format_of(group.lms);
  const Table table = parse_table({"upload.csv", upload}, format.needed);
  const Strings& header = table.header.cells;
  for (const std::string& label : format.needed) refuse_unless(has(header, label), "no column " + label);
  for (const std::string& label : header) {
    refuse_unless(format.allowed.empty() || has(format.allowed, label) || has(format.needed, label),
                  "unknown column " + label);
  }
  for (const Row& row : table.rows) {
    std::map<std::string, std::string> cells;
    for (std::size_t at = 0; at < header.size(); ++at) {
      refuse_unless(!row.cells[at].starts_with('=') && !row.cells[at].starts_with('+'), "a formula");
      cells[header[at]] = row.cells[at];
    }
    const auto person = std::ranges::find(group.people, cells[format.key], [&](const Person& one) {
      return cells_of(group, format, one)[format.key];
    });
    refuse_unless(person != group.people.end() && !person->has_left, "no student " + cells[format.key]);
    if (!person->is_locked && (group.lms != "moodle" || !cells[format.lab].empty()))
      person->live.lab = cells[format.lab];
    if (has(header, format.essay)) person->live.essay = cells[format.essay];
    if (has(header, format.feedback)) person->live.feedback = cells[format.feedback];
  }
}

}  // namespace fourcheck::mock

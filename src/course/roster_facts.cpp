#include "course/roster_facts.hpp"

#include <fmt/format.h>

#include "lms/worksheet.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// Neither a worksheet's times nor a zip's have a zone, so only a gap that no two zones explain counts.
constexpr long long k_widest_zone_gap = 26LL * 3600;

struct RosterFacts {
  std::string name{};
  std::string section{};
  std::optional<WorksheetStatus> status{};
  std::string files{};  ///< The `submission_digest` that `status` was read for.
};

using FactsById = std::map<std::string, RosterFacts>;

fs::path facts_path(const OutputFolder& folder) {
  return folder.state_path().parent_path() / "roster.json";
}

FactsById load_facts(const OutputFolder& folder) {
  const std::optional<std::string> text = read_if_present(facts_path(folder));
  FactsById all;
  try {
    const auto json = parse_json<nlohmann::json>(text.value_or(R"({"students": {}})"), 8);
    for (const auto& item : json.at("students").items()) {
      const nlohmann::json& one = item.value();
      RosterFacts& facts = all[item.key()] = {one.value("name", ""), one.value("section", "")};
      if (!one.contains("late")) continue;
      WorksheetStatus status{one.at("late").get<bool>()};
      if (!one.at("delay").is_null()) status.delay = one.at("delay").get<long long>();
      facts.status = status;
      facts.files = one.at("files");
    }
  } catch (const nlohmann::json::exception&) {
    // To go on without it would drop late penalties unseen.
    throw InputError(visible_line(facts_path(folder).string(), 500) +
                     ": this file is damaged; delete it, and give --roster to 'fourcheck grade' again");
  }
  return all;
}

void store_facts(const OutputFolder& folder, const FactsById& news) {
  if (news.empty()) return;
  FactsById all = load_facts(folder);
  for (const auto& [id, facts] : news) {
    RosterFacts& known = all[id];
    if (!facts.name.empty()) known.name = facts.name;
    if (!facts.section.empty()) known.section = facts.section;
    if (facts.status) std::tie(known.status, known.files) = std::tie(facts.status, facts.files);
  }
  nlohmann::json students = nlohmann::json::object();
  for (const auto& [id, facts] : all) {
    nlohmann::json& one = students[id] = {{"name", facts.name}, {"section", facts.section}};
    if (facts.status)
      one.update(
          {{"late", facts.status->is_late}, {"delay", or_null(facts.status->delay)}, {"files", facts.files}});
  }
  write_file(facts_path(folder), json_text(nlohmann::json{{"students", students}}, 1) + "\n");
}

std::string cell_under(const Roster& roster, std::size_t row, const Strings& labels) {
  const auto column = roster.table().column(labels);
  return column ? visible_line(cell_text(roster.table().rows[row].cells[*column])) : "";
}

FactsById facts_in(const Roster& roster, const ClassResults& results) {
  const bool is_worksheet = roster.table().column({"Identifier"}).has_value();
  FactsById all;
  for (std::size_t row = 0; row < roster.table().rows.size(); ++row) {
    const auto student = roster.student_at(row);
    if (!student) continue;
    const StudentResult& result = results.students[*student];
    const std::string name = visible_line(roster.name_at(row));
    const auto [found, is_new] = all.try_emplace(result.student.id, RosterFacts{name});
    RosterFacts& facts = found->second;
    // A team has a row for each member, and keeps its own name.
    if (!is_new && facts.name != name) facts.name.clear();
    if (facts.section.empty()) facts.section = cell_under(roster, row, {"Section", "Sections", "Group"});
    const auto status = is_worksheet ? parse_status(cell_under(roster, row, {"Status"})) : std::nullopt;
    // One member's extension is the team's.
    if (status && (!facts.status || *status < *facts.status)) facts.status = status;
    facts.files = result.submission_digest;
  }
  return all;
}

void give_facts(const FactsById& all, ClassResults& results) {
  for (StudentResult& result : results.students) {
    const auto found = all.find(result.student.id);
    if (found == all.end()) continue;
    const RosterFacts& facts = found->second;
    if (!facts.name.empty()) result.listed_name = facts.name;
    if (!facts.section.empty()) result.section = facts.section;
    if (!facts.status || facts.files != result.submission_digest) continue;
    result.student.marked_late = facts.status->is_late;
    result.student.delay = facts.status->delay;
  }
}

}  // namespace

void remember_roster(const OutputFolder& folder, const Roster& roster, const ClassResults& results) {
  store_facts(folder, facts_in(roster, results));
}

void copy_remembered_facts(const OutputFolder& from, const OutputFolder& to,
                           const std::set<std::string>& ids) {
  FactsById facts = load_facts(from);
  std::erase_if(facts, [&](const auto& one) { return !ids.contains(one.first); });
  store_facts(to, facts);
}

void add_remembered_facts(const OutputFolder& folder, ClassResults& results) {
  give_facts(load_facts(folder), results);
}

Strings outdated_downloads(const Roster& roster, const ClassResults& results) {
  Strings outdated;
  for (std::size_t row = 0; row < roster.table().rows.size(); ++row) {
    const auto at = roster.student_at(row);
    const auto changed = parse_worksheet_time(cell_under(roster, row, {"Last modified (submission)"}));
    if (!at || !changed) continue;
    const Student& student = results.students[*at].student;
    if (student.newest_in_download > 0 && changed->clock > student.newest_in_download + k_widest_zone_gap &&
        !has(outdated, label_of(student)))
      outdated.push_back(label_of(student));
  }
  if (outdated.empty()) return {};
  return {fmt::format("the worksheet has later work than any in the graded download for {}; download again",
                      list_some(outdated))};
}

Strings add_roster_facts(const Roster& roster, ClassResults& results) {
  const auto lateness = [](const Student& student) {
    return std::pair(student.marked_late, student.marked_late ? student.delay : std::nullopt);
  };
  std::vector<std::pair<bool, std::optional<long long>>> before;
  before.reserve(results.students.size());
  for (const StudentResult& result : results.students) before.push_back(lateness(result.student));
  give_facts(facts_in(roster, results), results);

  Strings changed;
  for (std::size_t at = 0; at < before.size(); ++at) {
    const StudentResult& result = results.students[at];
    const bool is_decided = result.grade.set_by_hand || result.grade.excused;
    if (before[at] != lateness(result.student) && !is_decided) changed.push_back(label_of(result.student));
  }
  Strings warnings = outdated_downloads(roster, results);
  if (!changed.empty())
    warnings.push_back(fmt::format(
        "the worksheet has other lateness for {} than the folder's pages and grades.csv show; give it to "
        "'fourcheck grade' with --roster, so that all agree",
        list_some(changed)));
  return warnings;
}

}  // namespace fourcheck

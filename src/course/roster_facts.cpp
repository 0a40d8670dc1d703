#include "course/roster_facts.hpp"

#include <fmt/format.h>

#include "course/gradebook/labels.hpp"
#include "course/override_owners.hpp"
#include "lms/worksheet.hpp"
#include "os/terminal.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// Neither a worksheet's times nor a zip's have a zone, so only a gap that no two zones explain counts.
constexpr long long k_widest_zone_gap = 26LL * 3600;

/// Some programs date every entry of a zip 1980, which says nothing of the work.
constexpr long long k_start_of_2000 = 946'684'800;

constexpr const char* k_newer_work =
    "The worksheet has later work of theirs than the graded download; download again.";
constexpr const char* k_draft = "Moodle has this as a draft, which was not submitted.";

struct RosterFacts {
  std::string name{};
  std::string section{};
  std::optional<WorksheetStatus> status{};
  std::string files{};          ///< The `submission_digest` that `status` was read for.
  std::string modified{};       ///< The row's time of submission, as written.
  bool has_newer_work = false;  ///< Then new files are expected under the same row.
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
      status.is_draft = one.value("draft", false);
      facts.status = status;
      facts.has_newer_work = one.value("newer", false);
      facts.files = one.at("files");
      facts.modified = one.value("modified", "");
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
    if (facts.status)
      known = {known.name, known.section, facts.status, facts.files, facts.modified, facts.has_newer_work};
  }
  nlohmann::json students = nlohmann::json::object();
  for (const auto& [id, facts] : all) {
    nlohmann::json& one = students[id] = {{"name", facts.name}, {"section", facts.section}};
    if (facts.status)
      one.update({{"late", facts.status->is_late},
                  {"delay", or_null(facts.status->delay)},
                  {"draft", facts.status->is_draft},
                  {"newer", facts.has_newer_work},
                  {"files", facts.files},
                  {"modified", facts.modified}});
  }
  write_file(facts_path(folder), json_text(nlohmann::json{{"students", students}}, 1) + "\n");
}

std::string cell_under(const Roster& roster, std::size_t row, const Strings& labels) {
  const auto column = roster.table().column(labels);
  return column ? visible_line(cell_text(roster.table().rows[row].cells[*column])) : "";
}

bool is_after_the_download(const std::string& modified, const Student& student) {
  const auto changed = parse_worksheet_time(modified);
  const long long newest = student.newest_in_download;
  return changed && newest > k_start_of_2000 && changed->clock > newest + k_widest_zone_gap;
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
    facts.modified = cell_under(roster, row, {label::k_submitted});
    facts.has_newer_work = is_after_the_download(facts.modified, result.student);
  }
  return all;
}

void set_sentence(Strings& sentences, const std::string& sentence, bool holds) {
  std::erase(sentences, sentence);
  if (holds) sentences.push_back(sentence);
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
    set_sentence(result.student.doubts, k_newer_work, is_after_the_download(facts.modified, result.student));
    set_sentence(result.remarks, k_draft, facts.status->is_draft);
  }
}

}  // namespace

Table read_roster(const fs::path& file) {
  return parse_table(read_sheet(file), roster_labels());
}

void require_a_match(const Roster& roster, const std::vector<StudentResult>& students) {
  for (std::size_t at = 0; at < students.size(); ++at) {
    if (roster.has_row_for(at)) return;
  }
  const Student first = students.empty() ? Student{} : students[0].student;
  const bool is_known_by_name = first.layout == layout::k_brightspace;
  throw InputError(
      fmt::format("{}: no row matches any of the {}{}; is it this class's roster{}?", roster.table().file,
                  count_of(students.size(), "student"),
                  students.empty() ? "" : ", such as " + quote(is_known_by_name ? first.name : first.id),
                  is_known_by_name                   ? ", with first and last names"
                  : first.layout == layout::k_moodle ? ", in English"
                                                     : ""));
}

Strings worksheet_warnings(const OutputFolder& folder, const Roster& roster, const ClassResults& results) {
  const FactsById known = load_facts(folder);
  Strings unchanged;
  for (const auto& [id, facts] : facts_in(roster, results)) {
    const auto before = known.find(id);
    if (before != known.end() && facts.status && !facts.modified.empty() &&
        before->second.modified == facts.modified && before->second.files != facts.files &&
        !before->second.has_newer_work)
      unchanged.push_back(id);
  }
  if (unchanged.empty()) return {};
  return {
      fmt::format("the files of {} have changed and their rows in the worksheet have not; if it is "
                  "older than the download, its lateness is not theirs",
                  list_some(unchanged))};
}

void remember_roster(const OutputFolder& folder, const Table& table) {
  ClassResults stored;
  stored.students = stored_students(folder);
  const Roster roster(table, stored.students);
  for (const std::string& warning : worksheet_warnings(folder, roster, stored))
    tell("fourcheck: {}\n", warning);
  store_facts(folder, facts_in(roster, stored));
}

void copy_remembered_facts(const OutputFolder& from, const OutputFolder& to,
                           const std::set<std::string>& ids) {
  FactsById facts = load_facts(from);
  std::erase_if(facts, [&](const auto& one) { return !ids.contains(one.first); });
  if (!facts.empty()) store_facts(to, facts);
}

void add_remembered_facts(const OutputFolder& folder, ClassResults& results) {
  give_facts(load_facts(folder), results);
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
  Strings warnings;
  if (!changed.empty())
    warnings.push_back(fmt::format(
        "the worksheet has other lateness for {} than the folder's pages and grades.csv show; give it to "
        "'fourcheck grade' with --roster, so that all agree",
        list_some(changed)));
  return warnings;
}

}  // namespace fourcheck

#include "course/override_owners.hpp"

#include "course/roster_facts.hpp"
#include "lms/names.hpp"
#include "os/digest.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

fs::path ties_path(const OutputFolder& folder) {
  return folder.path() / "state" / "overrides.json";
}

/// A row is new when what it does to the score, or its reason, has changed; not when a spreadsheet respells
/// it.
std::string row_key(const Override& entry) {
  return Digest()
      .add(id_key(entry.who), entry.reason)
      .add("days", format_score(entry.days_late.value_or(-1)))
      .add(format_score(entry.score.value_or(-1)), format_score(entry.adjustment))
      .hex();
}

/// Stands for all of a row.
std::string whole_row_key(const Override& entry) {
  return Digest().add("who", id_key(entry.who)).add(entry.cells).hex().substr(0, 24);
}

Json load_ties(const OutputFolder& folder) {
  return parse_json(read_if_present(ties_path(folder)).value_or("{}"));
}

}  // namespace

StudentIndex::StudentIndex(const std::vector<StudentResult>& students) {
  for (std::size_t at = 0; at < students.size(); ++at) {
    const Student& student = students[at].student;
    exact_.emplace(student.id, at);
    for (const std::string& key : std::set{id_key(student.id), id_key(student.email)}) ids_.emplace(key, at);
    for (const std::string& key : std::set{folded_name(student.name), folded_name(students[at].listed_name)})
      names_.emplace(key, at);
  }
}

std::optional<std::size_t> StudentIndex::find(const Override& entry) const {
  for (const auto& [keys, key] :
       {std::pair(&exact_, entry.who), {&ids_, id_key(entry.who)}, {&names_, folded_name(entry.who)}}) {
    if (key.empty()) continue;
    if (keys->count(key) > 1)
      throw InputError(entry.place + ": " + quote(entry.who) +
                       " fits several students; give the id from grades.csv");
    if (const auto found = keys->find(key); found != keys->end()) return found->second;
  }
  return std::nullopt;
}

std::vector<StudentResult> stored_students(const OutputFolder& folder) {
  ClassResults results;
  for (const std::string& stem : folder.stems()) {
    if (const std::optional<StoredResult> stored = folder.load(stem))
      results.students.push_back({.student = stored->record.student,
                                  .files = stored->record.graded_files(),
                                  .submission_digest = stored->record.submission_digest});
  }
  add_remembered_facts(folder, results);
  return std::move(results.students);
}

std::vector<Override> load_overrides(const OutputFolder& folder, const fs::path& file) {
  std::vector<Override> overrides = parse_overrides(read_sheet(file));
  const Json ties = load_ties(folder);
  for (Override& entry : overrides) {
    if (const auto tie = ties.find(row_key(entry)); tie != ties.end() && tie->is_string())
      entry.made_for = tie->get<std::string>();
  }
  return overrides;
}

std::vector<Override> load_overrides(const OutputFolder& folder) {
  std::error_code error;
  if (!fs::exists(folder.overrides_path(), error)) return {};
  return load_overrides(folder, folder.overrides_path());
}

void tie_overrides_to_files(const OutputFolder& folder) {
  const std::vector<Override> overrides = load_overrides(folder);
  const bool has_new_rows = std::ranges::any_of(overrides, [](const Override& row) { return !row.made_for; });
  const std::vector<StudentResult> students =
      has_new_rows ? stored_students(folder) : std::vector<StudentResult>{};
  const StudentIndex index(students);
  Json ties = {{"format", k_folder_format}};
  auto seen = load_ties(folder).value("seen", std::set<std::string>{});
  for (const Override& entry : overrides) {
    seen.insert(whole_row_key(entry));
    const std::optional<std::size_t> at = index.find(entry);
    // An adjustment for someone who has yet to hand in is meant for the files that come.
    if (entry.made_for || at || entry.score)
      ties[row_key(entry)] = entry.made_for.value_or(at ? students[*at].files : "");
  }
  ties["seen"] = seen;
  const std::string text = seen.empty() ? "" : json_text(ties, 1);
  if (text != read_if_present(ties_path(folder)).value_or("")) write_file(ties_path(folder), text);
}

std::vector<Override> rows_new_to(const OutputFolder& folder, std::vector<Override> rows) {
  const auto seen = load_ties(folder).value("seen", std::set<std::string>{});
  std::erase_if(rows, [&](const Override& row) { return seen.contains(whole_row_key(row)); });
  return rows;
}

}  // namespace fourcheck

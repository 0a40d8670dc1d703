#include "course/roster.hpp"

#include "course/gradebook/labels.hpp"
#include "course/gradebook/owners.hpp"
#include "course/gradebook/pairing.hpp"
#include "lms/names.hpp"

namespace fourcheck {

Strings roster_labels() {
  return label::all_of({"ID|Name|Email|Section|Grade|Status", label::k_names, label::k_first_names,
                        label::k_last_names, label::k_emails, label::k_school_ids, label::k_lms_ids});
}

std::string id_key(std::string_view id) {
  std::string key = lower(clean_name(cell_text(id)));
  if (key.starts_with('\'') || key.starts_with('#')) key.erase(0, 1);
  if (key.starts_with("=\"") && key.ends_with('"') && key.size() > 2) key = key.substr(2, key.size() - 3);
  const std::size_t mark = std::min(key.find_first_of(".,"), key.size());
  const bool is_whole = mark == key.size() ||
                        (key.size() - mark <= 3 && key.find_first_not_of('0', mark + 1) == std::string::npos);
  if (!is_whole || !is_number(key.substr(0, mark))) return key;
  key.erase(mark);
  return key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
}

Roster::Roster(Table table, const std::vector<StudentResult>& students, const SkippedEntries& skipped)
    : table_(std::move(table)),
      ids_(label::columns_in(table_, {label::k_lms_ids, label::k_school_ids})),
      name_(table_.column(label::all_of({label::k_names}))),
      first_name_(table_.column(label::all_of({label::k_first_names}))),
      last_name_(table_.column(label::all_of({label::k_last_names}))),
      email_(table_.column(label::all_of({label::k_emails}))),
      matched_(students.size()) {
  Pairing pairing = pair_up(*this, students);
  doubts_ = possible_owners(*this, students, pairing, skipped);
  matches_ = std::move(pairing.student_at);
  for (const std::optional<std::size_t>& student : matches_) {
    if (student) matched_[*student] = true;
  }
  matched_by_name_ = std::move(pairing.by_name);
  std::erase_if(matched_by_name_, [&](std::size_t student) { return !matched_[student]; });
}

bool Roster::is_person(std::size_t row) const {
  const std::string name = name_at(row);
  return !contains(label_key(name), "pointspossible") && !(name + id_at(row) + email_at(row)).empty();
}

std::string Roster::name_at(std::size_t row) const {
  if (name_) return table_.text(row, name_);
  return std::string(trim(table_.text(row, first_name_) + " " + table_.text(row, last_name_)));
}

std::pair<std::string, std::string> Roster::given_and_family_name_at(std::size_t row) const {
  if (!name_) return {table_.text(row, first_name_), table_.text(row, last_name_)};
  const std::string name = name_at(row);
  const std::size_t comma = name.find(',');
  if (comma == std::string::npos) return {name, ""};
  return {name.substr(comma + 1), name.substr(0, comma)};
}

std::string Roster::id_at(std::size_t row) const {
  for (const std::size_t column : ids_) {
    std::string id = table_.text(row, column);
    // Brightspace puts this before each id, also before one that is empty.
    if (id.starts_with('#')) id.erase(0, 1);
    if (!id.empty()) return id;
  }
  return "";
}

}  // namespace fourcheck

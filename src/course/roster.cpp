#include "course/roster.hpp"

#include <functional>

#include "lms/names.hpp"

namespace fourcheck {
namespace {

Strings labels(std::string_view list) {
  return split_words(list, "|");
}

constexpr std::string_view k_names = "Student|Full name|Name|Student name";
constexpr std::string_view k_first_names = "First name|Given name";
constexpr std::string_view k_last_names = "Last name|Surname|Family name";
constexpr std::string_view k_emails = "Email address|Email|Student email";
/// Columns that may hold what a folder is named, or what Gradescope knows a student by.
constexpr std::string_view k_school_ids =
    "SIS User ID|SIS Login ID|Student ID|SID|ID number|Student number|OrgDefinedId|Username|Login|NetID|"
    "GitHub username";
constexpr std::string_view k_lms_ids = "ID|Identifier|User ID|Canvas ID";

/// "88231" from "Participant 88231", in any language.
std::string participant_key(std::string_view cell) {
  const std::string text = cell_text(cell);
  return id_key(text.substr(text.find_last_not_of("0123456789") + 1));
}

std::string mailbox_key(std::string_view cell) {
  return id_key(cell.substr(0, cell.find('@')));
}

bool is_named_by_instructor(const Student& student) {
  return student.layout != layout::k_canvas && student.layout != layout::k_moodle;
}

}  // namespace

/// One way to pair students with rows: equal keys. An empty key pairs nothing.
struct Roster::Rule {
  enum class Kind { id, participant, team, name };

  std::function<std::string(const Student&)> of_student;
  std::function<std::string(std::size_t)> of_row;
  Kind kind = Kind::id;
};

Strings roster_labels() {
  Strings all = {"ID", "Name", "Email", "Section", "Grade", "Status"};
  for (const std::string_view list :
       {k_names, k_first_names, k_last_names, k_emails, k_school_ids, k_lms_ids}) {
    for (std::string& label : labels(list)) all.push_back(std::move(label));
  }
  return all;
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

Roster::Roster(Table table, const std::vector<StudentResult>& students)
    : table_(std::move(table)),
      id_(table_.column(labels(std::string(k_lms_ids) + "|" + std::string(k_school_ids)))),
      name_(table_.column(labels(k_names))),
      first_name_(table_.column(labels(k_first_names))),
      last_name_(table_.column(labels(k_last_names))),
      email_(table_.column(labels(k_emails))),
      matches_(table_.rows.size()),
      matched_(students.size()),
      in_doubt_(table_.rows.size()) {
  // One student's number in one column can be another's in the next, so the column that fits best goes first.
  const std::vector<Rule> all = rules();
  std::vector<std::tuple<int, long, std::size_t>> order;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const RowsByKey rows = index(all[at]);
    const auto fits = [&](const StudentResult& result) {
      return rows.contains(all[at].of_student(result.student));
    };
    const int stage = all[at].kind == Rule::Kind::team ? 0 : all[at].kind == Rule::Kind::name ? 2 : 1;
    if (const long count = std::ranges::count_if(students, fits); count > 0)
      order.emplace_back(stage, -count, at);
  }
  std::ranges::sort(order);
  for (const auto& step : order) apply(all[std::get<2>(step)], students);
}

std::vector<Roster::Rule> Roster::rules() const {
  using Kind = Rule::Kind;
  std::vector<Rule> rules;
  const auto add = [&](const std::string& label, auto of_cell, auto of_student, Kind kind = Kind::id) {
    if (const auto column = table_.column({label}))
      rules.push_back({of_student,
                       [this, column, of_cell](std::size_t row) { return of_cell(cell(row, column)); },
                       kind});
  };
  // An override may name someone who handed in nothing, and so has no layout.
  const auto id_under = [](const Strings& layouts) {
    return [layouts](const Student& who) {
      return who.layout.empty() || has(layouts, who.layout) ? id_key(who.id) : "";
    };
  };
  const auto own_id = id_under({layout::k_plain, layout::k_pattern, layout::k_gradescope});
  const auto login = [](const Student& who) { return who.layout == layout::k_plain ? id_key(who.name) : ""; };
  const auto email = [](const Student& who) { return id_key(who.email); };
  const auto team = [](const Student& who) {
    return who.layout == layout::k_moodle ? folded_name(who.name) : "";
  };

  add("Group", folded_name, team, Kind::team);
  add("Identifier", participant_key, id_under({layout::k_moodle}), Kind::participant);
  // In Canvas's gradebook, ID is Canvas's own number; in a plain roster it may be the school's.
  Strings id_layouts = {layout::k_canvas, layout::k_plain, layout::k_pattern};
  if (!table_.column({"Section"}) || !table_.column({"Student"}))
    id_layouts.emplace_back(layout::k_gradescope);
  for (const char* label : {"ID", "User ID", "Canvas ID"}) add(label, id_key, id_under(id_layouts));
  for (const std::string& label : labels(std::string(k_school_ids) + "|" + std::string(k_emails))) {
    add(label, id_key, own_id);
    add(label, id_key, email);
    add(label, mailbox_key, own_id);
    add(label, mailbox_key, login);
  }
  const bool has_participants = table_.column({"Identifier"}).has_value();
  const auto name = [has_participants](const Student& who) {
    const bool ids_differ = who.layout == layout::k_moodle && !has_participants;
    return is_named_by_instructor(who) || ids_differ ? folded_name(who.name) : "";
  };
  rules.push_back({name, [this](std::size_t row) { return folded_name(name_at(row)); }, Kind::name});
  return rules;
}

Roster::RowsByKey Roster::index(const Rule& rule) const {
  RowsByKey rows;
  for (std::size_t row = 0; row < table_.rows.size(); ++row) {
    if (std::string key = is_person(row) ? rule.of_row(row) : ""; !key.empty()) rows[key].push_back(row);
  }
  return rows;
}

void Roster::apply(const Rule& rule, const std::vector<StudentResult>& students) {
  std::map<std::string, std::vector<std::size_t>> students_by_key;
  for (std::size_t at = 0; at < students.size(); ++at) {
    if (!matched_[at]) students_by_key[rule.of_student(students[at].student)].push_back(at);
  }
  for (const auto& entry : index(rule)) {
    const std::vector<std::size_t>& rows = entry.second;
    const auto found = students_by_key.find(entry.first);
    if (found == students_by_key.end()) continue;
    const std::size_t student = found->second[0];
    const auto fits = [&](std::size_t row) {
      const bool is_same_person = row == rows[0] || (!id_at(row).empty() && id_at(row) == id_at(rows[0]));
      return !matches_[row] && (is_same_person || rule.kind == Rule::Kind::team) &&
             (rule.kind != Rule::Kind::participant || names_agree(row, students[student].student));
    };
    const bool is_certain = found->second.size() == 1 && std::ranges::all_of(rows, fits);
    for (const std::size_t row : rows) {
      if (is_certain) matches_[row] = student;
      in_doubt_[row] = !matches_[row];
    }
    matched_[student] = is_certain;
    if (is_certain && rule.kind == Rule::Kind::name) matched_by_name_.push_back(student);
  }
}

/// In a team download the number is a group's, and may by chance be some participant's too.
bool Roster::names_agree(std::size_t row, const Student& student) const {
  if (name_at(row).empty() || student.layout.empty()) return true;
  const Strings words = split_words(folded_name(name_at(row) + " " + id_at(row)));
  const Strings wanted = split_words(folded_name(student.name));
  return std::ranges::any_of(wanted, [&](const std::string& word) { return has(words, word); });
}

std::string Roster::cell(std::size_t row, std::optional<std::size_t> column) const {
  return column ? cell_text(table_.rows[row].cells[*column]) : "";
}

bool Roster::is_person(std::size_t row) const {
  const std::string name = name_at(row);
  return !contains(label_key(name), "pointspossible") && !(name + id_at(row) + email_at(row)).empty();
}

std::string Roster::name_at(std::size_t row) const {
  return name_ ? cell(row, name_) : std::string(trim(cell(row, first_name_) + " " + cell(row, last_name_)));
}

}  // namespace fourcheck

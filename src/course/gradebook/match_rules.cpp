#include "course/gradebook/match_rules.hpp"

#include "course/gradebook/labels.hpp"
#include "lms/names.hpp"
#include "reference/dialogue.hpp"

namespace fourcheck {
namespace {

using reference::fill_in;

std::string mailbox_key(std::string_view cell) {
  return id_key(cell.substr(0, cell.find('@')));
}

/// Without what an LMS keeps out of a file's name.
std::string file_name_key(std::string_view name) {
  std::string key = tidy_name(name);
  std::erase_if(key, [](char c) { return contains("&<>\"`|':\\/*?", std::string_view(&c, 1)); });
  return join(split_words(key, " _,"), " ");
}

/// Moodle escapes a group's name for HTML before it makes a file's name of it: "R&D" is "Ramp;D".
std::string team_key(std::string_view name) {
  std::string key(name);
  for (const auto& [sign, entity] : {std::pair("&", "amp;"), {"<", "lt;"}, {">", "gt;"}})
    key = fill_in(fill_in(key, std::string("&") + entity, entity), sign, entity);
  return file_name_key(key);
}

/// Versions of Moodle differ in what they escape.
std::string loose_team_key(std::string_view name) {
  std::string key = file_name_key(name);
  for (const char* entity : {"amp;", "lt;", "gt;", "quot;", "#039;", "#39;"}) key = fill_in(key, entity, "");
  return lower(join(split_words(key), " "));
}

class RuleList {
 public:
  RuleList(const Roster& roster, const std::vector<StudentResult>& students)
      : roster_(roster), students_(students) {}

  /// The keys of the students from some kinds of download.
  template <typename Key>
  Strings keys(const Strings& layouts, std::string Student::*field, Key key) const {
    Strings all;
    for (const StudentResult& result : students_)
      all.push_back(has(layouts, result.student.layout) ? key(result.student.*field) : "");
    return all;
  }

  template <typename Key>
  void add(MatchRule::Kind kind, const Strings& of_student, Key of_row) {
    if (std::ranges::all_of(of_student, &std::string::empty)) return;
    MatchRule rule{kind, of_student};
    for (std::size_t row = 0; row < roster_.table().rows.size(); ++row) {
      const std::string& key = rule.of_row.emplace_back(roster_.is_person(row) ? of_row(row) : "");
      if (!key.empty()) rule.rows.emplace(key, row);
    }
    rules_.push_back(std::move(rule));
  }

  template <typename Key>
  void add_column(MatchRule::Kind kind, const Strings& of_student, const std::string& label, Key of_cell) {
    if (const auto column = roster_.table().column({label}))
      add(kind, of_student, [&](std::size_t row) { return of_cell(roster_.table().text(row, column)); });
  }

  std::vector<MatchRule> finish() { return std::move(rules_); }

 private:
  const Roster& roster_;
  const std::vector<StudentResult>& students_;
  std::vector<MatchRule> rules_;
};

/// The layout of a student who `has_no_entry`.
constexpr const char* k_no_entry = "";

void add_id_rules(RuleList& rules, const Table& table) {
  constexpr MatchRule::Kind kind = MatchRule::Kind::id;
  const auto ids = [&](const Strings& layouts) { return rules.keys(layouts, &Student::id, id_key); };
  rules.add_column(kind, ids({k_no_entry}), "Identifier", participant_key);
  rules.add_column(kind, ids({k_no_entry}), "Identifier", id_key);

  // In Canvas's gradebook, ID is Canvas's own number; in a plain roster it may be the school's.
  Strings layouts = {k_no_entry, layout::k_plain, layout::k_pattern, layout::k_canvas};
  if (!table.column({"Section"}) || !table.column({"Student"}))
    layouts.insert(layouts.end(), {layout::k_gradescope, layout::k_blackboard});
  for (const char* name : {"ID", "User ID", "Canvas ID"}) rules.add_column(kind, ids(layouts), name, id_key);

  layouts = {k_no_entry, layout::k_plain, layout::k_pattern, layout::k_gradescope};
  // One person's user name may be another's mailbox, so Blackboard's is looked for nowhere else if it can be.
  if (table.column({"Username"})) {
    rules.add_column(kind, ids({layout::k_blackboard}), "Username", id_key);
  } else {
    layouts.emplace_back(layout::k_blackboard);
  }
  const Strings own_ids = ids(layouts);
  const Strings emails = rules.keys(layouts, &Student::email, id_key);
  const Strings logins = rules.keys({layout::k_plain}, &Student::name, id_key);
  for (const std::string& name : label::all_of({label::k_school_ids, label::k_emails})) {
    rules.add_column(kind, own_ids, name, id_key);
    rules.add_column(kind, emails, name, id_key);
    rules.add_column(kind, own_ids, name, mailbox_key);
    rules.add_column(kind, logins, name, mailbox_key);
  }
}

void add_moodle_rules(RuleList& rules) {
  using Kind = MatchRule::Kind;
  const Strings moodle = {layout::k_moodle};
  rules.add_column(Kind::team, rules.keys(moodle, &Student::name, team_key), "Group", team_key);
  rules.add_column(Kind::loose_team, rules.keys(moodle, &Student::name, loose_team_key), "Group",
                   loose_team_key);
  rules.add_column(Kind::participant, rules.keys(moodle, &Student::id, id_key), "Identifier",
                   participant_key);
}

void add_name_rules(RuleList& rules, const Roster& roster) {
  // Which name comes first is the site's choice, and so the same for all: the order that fits more.
  const Strings spelt = rules.keys({layout::k_brightspace}, &Student::name, file_name_key);
  const auto listed = [&](std::size_t row, bool family_first) {
    const auto [given, family] = roster.given_and_family_name_at(row);
    return file_name_key(family_first ? family + " " + given : given + " " + family);
  };
  const std::set<std::string> names(spelt.begin(), spelt.end());
  long lead_of_family_first = 0;
  for (std::size_t row = 0; row < roster.table().rows.size(); ++row)
    lead_of_family_first += static_cast<long>(names.count(listed(row, true))) -
                            static_cast<long>(names.count(listed(row, false)));
  rules.add(MatchRule::Kind::lms_name, spelt,
            [&](std::size_t row) { return listed(row, lead_of_family_first > 0); });
  // An LMS's id that its own gradebook lacks is that of someone who has left, whatever their name.
  Strings layouts = {k_no_entry, layout::k_plain, layout::k_pattern, layout::k_gradescope,
                     layout::k_brightspace};
  if (!roster.table().column({"Identifier"})) layouts.emplace_back(layout::k_moodle);
  if (!roster.table().column({"Username"})) layouts.emplace_back(layout::k_blackboard);
  rules.add(MatchRule::Kind::name, rules.keys(layouts, &Student::name, folded_name),
            [&](std::size_t row) { return folded_name(roster.name_at(row)); });
}

}  // namespace

std::string participant_key(std::string_view cell) {
  return id_key(cell.substr(cell.find_last_not_of("0123456789") + 1));
}

std::vector<MatchRule> match_rules(const Roster& roster, const std::vector<StudentResult>& students) {
  RuleList rules(roster, students);
  add_id_rules(rules, roster.table());
  add_moodle_rules(rules);
  add_name_rules(rules, roster);
  return rules.finish();
}

bool is_participants_name(const Roster& roster, std::size_t row, const std::string& name) {
  const Table& table = roster.table();
  const std::string key = loose_team_key(name);
  const std::string listed = roster.name_at(row);
  const std::string identifier = table.text(row, table.column({"Identifier"}));
  // Blind marking names every folder with the identifier's word.
  if (key == loose_team_key(identifier.substr(0, identifier.find_last_not_of("0123456789") + 1))) return true;
  // Before Moodle 4.1, each member of a team had a folder.
  if (const auto group = table.column({"Group"}))
    return key == loose_team_key(listed) || key == loose_team_key(table.text(row, group) + "-" + listed);
  // Without teams the number is the participant's, unless this is another assignment's worksheet. One of the
  // two names may have a middle name more.
  Strings shorter = name_words(file_name_key(name));
  Strings longer = name_words(file_name_key(listed));
  if (shorter.size() > longer.size()) std::swap(shorter, longer);
  return std::ranges::all_of(shorter, [&](const std::string& word) { return has(longer, word); });
}

}  // namespace fourcheck

#include "course/gradebook/owners.hpp"

#include "course/gradebook/labels.hpp"
#include "course/gradebook/likeness.hpp"
#include "course/gradebook/match_rules.hpp"
#include "intake/submission.hpp"
#include "lms/names.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string run_together(std::string_view name) {
  std::string text = join(name_words(name), "");
  std::erase_if(text, [](char c) { return !is_letter(c) && !is_digit(c) && (c & 0x80) == 0; });
  return text;
}

/// Whether the entry starts with one of the person's names, and has all of them or nothing else. Canvas runs
/// them together, and some versions drop what is not ASCII.
bool is_named_after(const std::string& entry, const std::string& person) {
  const std::string whole = run_together(entry);
  std::size_t explained = 0;
  bool starts_well = false;
  bool has_all = true;
  for (std::string word : split_words(person, " ,-")) {
    if (!contains(whole, run_together(word))) std::erase_if(word, [](char c) { return (c & 0x80) != 0; });
    word = run_together(word);
    if (contains(whole, word)) explained += word.size();
    has_all &= contains(whole, word);
    starts_well |= !word.empty() && whole.starts_with(word);
  }
  return whole.empty() || person.empty() || (starts_well && (has_all || explained >= whole.size()));
}

class OwnerSearch {
 public:
  OwnerSearch(const Roster& roster, const std::vector<StudentResult>& students, const Pairing& pairing)
      : roster_(roster), students_(students), pairing_(pairing), doubts_(pairing.student_at.size()) {
    for (std::size_t row = 0; row < doubts_.size(); ++row) {
      if (const auto student = pairing.student_at[row])
        rows_by_id_[students[*student].student.id].insert(row);
    }
  }

  void add_student(std::size_t at) {
    const StudentResult& result = students_[at];
    const Student& who = result.student;
    const std::string entry = quote(who.name.empty() ? who.id : who.name);
    const bool is_unclear = is_of_unclear_origin(result);
    for (const std::string& id : is_unclear ? who.other_ids : Strings{})
      suspect(rows_with(id), entry + " may be theirs");
    suspect(pairing_.rivals[at], entry + " may be theirs");
    if (rows_by_id_.contains(who.id)) return add_canvas_group(who);
    // To excuse an entry is how staff say that it is nobody's on the roster.
    if ((result.grade.excused && !has_no_entry(who)) || !pairing_.rivals[at].empty()) return;
    const bool is_team = may_be_a_team(who);
    if (has_left(who) && !is_unclear && !is_team) {
      // A quiz's entry runs the name and the id together, and a name may end in digits.
      for (std::size_t cut = 1; who.layout == layout::k_canvas && cut < who.id.size(); ++cut)
        suspect(rows_with(who.id.substr(cut)), entry + " may be theirs");
      return;
    }
    add_stray(join({who.id, who.name, who.email.substr(0, who.email.find('@'))}, " "), entry, is_team);
  }

  void add_skipped(const SkippedEntry& entry) {
    if (!may_be_work(entry)) return;
    const std::string shown = "the skipped " + quote(entry.name);
    if (const auto id = earlier_attempts_owner(entry)) {
      if (rows_by_id_.contains(*id)) suspect(rows_by_id_.at(*id), shown + " is theirs");
      return;
    }
    add_stray(entry.name, shown, false);
  }

  Strings finish() {
    for (std::size_t row = 0; row < doubts_.size(); ++row) {
      if (!doubts_[row].empty() || !roster_.is_person(row)) continue;
      const bool has_handed_in = !pairing_.student_at[row] && is_listed_as_handed_in(row);
      doubts_[row] = has_handed_in ? "the roster says that they handed in" : about_everyone_;
    }
    return std::move(doubts_);
  }

 private:
  /// A translated status cannot be read, but a time is there only for someone who handed in.
  bool is_listed_as_handed_in(std::size_t row) const {
    const Table& table = roster_.table();
    return label_key(table.text(row, table.column({"Status"}))).starts_with("submitted") ||
           std::ranges::any_of(table.text(row, table.column({label::k_submitted})), is_digit);
  }

  const Likeness& likeness() {
    if (!likeness_) likeness_.emplace(roster_);
    return *likeness_;
  }

  void suspect(const std::set<std::size_t>& rows, const std::string& why) {
    for (const std::size_t row : rows) {
      if (doubts_[row].empty()) doubts_[row] = why;
    }
  }

  const std::set<std::size_t>& rows_with(const std::string& id) {
    const Table& table = roster_.table();
    const auto participants = table.column({"Identifier"});
    if (rows_by_key_.empty()) {
      for (const std::size_t column : label::columns_in(table, {label::k_lms_ids, label::k_school_ids})) {
        const auto key_of = column == participants ? participant_key : id_key;
        for (std::size_t row = 0; row < table.rows.size(); ++row)
          rows_by_key_[key_of(table.text(row, column))].insert(row);
      }
    }
    return rows_by_key_[id_key(id)];
  }

  /// By how each LMS names a group's entry, as against a person's.
  bool may_be_a_team(const Student& who) const {
    if (who.layout == layout::k_canvas)
      return contains(who.name, "_") && !contains(who.return_prefix, "_question_");
    if (who.layout == layout::k_brightspace) return contains(who.name, " - ");
    // Only a receipt gives a name, and a user name has no space.
    if (who.layout == layout::k_blackboard) return who.name == who.id || contains(who.id, " ");
    return who.layout == layout::k_moodle && roster_.table().column({"Group"});
  }

  /// Whether the entry has its id from the LMS that this roster is from, so that it can be no other row's.
  bool has_left(const Student& who) {
    const Table& table = roster_.table();
    if (who.layout == layout::k_canvas)
      return is_number(who.id) && table.column({"ID"}) && table.column({"Section"});
    if (who.layout == layout::k_blackboard) return table.column({"Username"}).has_value();
    return who.layout == layout::k_moodle && is_number(who.id) && table.column({"Identifier"}) &&
           rows_with(who.id).empty();
  }

  /// An entry that names nobody could be anybody's, and a team's has members whom it does not name.
  void add_stray(const std::string& words, const std::string& shown, bool is_team) {
    const Likeness::Found found = likeness().find(words);
    if (found.names_someone) suspect(found.rows, shown + " may be theirs");
    if ((is_team || !found.names_someone) && about_everyone_.empty())
      about_everyone_ = shown + " could be anyone's";
  }

  /// A group's entry has the group's name and one member's id.
  void add_canvas_group(const Student& who) {
    if (who.layout != layout::k_canvas || !about_everyone_.empty()) return;
    const std::string person = roster_.name_at(*rows_by_id_.at(who.id).begin());
    if (who.name != person && !is_named_after(who.name, person))
      about_everyone_ =
          quote(who.name) + " looks like a group, whose other members the download does not name";
  }

  const Roster& roster_;
  const std::vector<StudentResult>& students_;
  const Pairing& pairing_;
  std::map<std::string, std::set<std::size_t>> rows_by_id_;   ///< Of the students who have a row.
  std::map<std::string, std::set<std::size_t>> rows_by_key_;  ///< By each of their ids, once asked for.
  std::optional<Likeness> likeness_;
  Strings doubts_;
  std::string about_everyone_;
};

}  // namespace

Strings possible_owners(const Roster& roster, const std::vector<StudentResult>& students,
                        const Pairing& pairing, const SkippedEntries& skipped) {
  OwnerSearch search(roster, students, pairing);
  for (std::size_t at = 0; at < students.size(); ++at) search.add_student(at);
  for (const auto& download : skipped) {
    for (const SkippedEntry& entry : download.second) search.add_skipped(entry);
  }
  return search.finish();
}

bool may_be_work(const SkippedEntry& entry) {
  const std::string name = lower(entry.name);
  const bool is_staffs = name == "index.html" || name == "desktop.ini" || name.starts_with("readme") ||
                         name.ends_with(".csv") || name.ends_with(".yaml") || name.ends_with(".yml");
  return contains(name, "/") || !(is_staffs || is_clutter(entry.name));
}

std::optional<std::string> earlier_attempts_owner(const SkippedEntry& entry) {
  constexpr std::string_view start = "an earlier attempt of ";
  return entry.reason.starts_with(start) ? std::optional(entry.reason.substr(start.size())) : std::nullopt;
}

bool is_of_unclear_origin(const StudentResult& result) {
  const auto is_settled = [&](const std::string& doubt) {
    const auto concern = std::ranges::find(result.concerns, doubt, &Concern::text);
    return concern != result.concerns.end() && !concern->settled_by.empty();
  };
  const Student& who = result.student;
  return who.doubts.empty() ? !who.other_ids.empty() : !std::ranges::all_of(who.doubts, is_settled);
}

}  // namespace fourcheck

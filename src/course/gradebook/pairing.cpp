#include "course/gradebook/pairing.hpp"

#include "course/gradebook/match_rules.hpp"
#include "lms/names.hpp"

namespace fourcheck {
namespace {

/// "Dan" is like "Daniel", but an initial is like nothing.
long words_alike(const Strings& name, const Strings& listed) {
  return std::ranges::count_if(name, [&](const std::string& word) {
    return std::ranges::any_of(listed, [&](const std::string& other) {
      return word == other || (std::min(word.size(), other.size()) > 2 &&
                               (word.starts_with(other) || other.starts_with(word)));
    });
  });
}

class Matcher {
 public:
  Matcher(const Roster& roster, const std::vector<StudentResult>& students)
      : roster_(roster),
        students_(students),
        rules_(match_rules(roster, students)),
        is_paired_(students.size()) {
    pairing_.student_at.resize(roster.table().rows.size());
    pairing_.rivals.resize(students.size());
    for (std::size_t row = 0; row < roster.table().rows.size(); ++row)
      names_.push_back(name_words(roster.name_at(row)));
  }

  Pairing run() {
    // One student's number in one column can be another's in the next, so the column that fits most goes
    // first. Those that fit as many are read together, and must not disagree.
    std::map<std::pair<Kind, long>, Step> steps;
    for (const MatchRule& rule : rules_) {
      const auto fits = [&](const std::string& key) { return rule.rows.contains(key); };
      if (const long count = std::ranges::count_if(rule.of_student, fits); count > 0)
        steps[{rule.kind, -count}].push_back(&rule);
    }
    for (const auto& step : steps) take(step.second);
    for (const auto& [student, row] : second_claims_) {
      const std::optional<std::size_t> holder = pairing_.student_at[row];
      if (is_paired_[student] || !holder) continue;
      pairing_.rivals[*holder].insert(row);
      pairing_.student_at[row].reset();
    }
    return std::move(pairing_);
  }

 private:
  using Kind = MatchRule::Kind;
  using Step = std::vector<const MatchRule*>;
  using Rows = std::set<std::size_t>;

  const Student& who(std::size_t student) const { return students_[student].student; }

  void take(const Step& step) {
    std::map<std::size_t, Rows> wanted;
    std::map<std::size_t, int> claims;
    for (std::size_t student = 0; student < students_.size(); ++student) {
      if (is_paired_[student]) continue;
      Rows rows = rows_for(step, student);
      for (const std::size_t row : rows) ++claims[row];
      if (!rows.empty()) wanted.emplace(student, std::move(rows));
    }
    for (const auto& entry : wanted) {
      const std::size_t student = entry.first;
      const Rows& rows = entry.second;
      Rows& rivals = pairing_.rivals[student];
      const auto is_free = [&](std::size_t row) {
        return !pairing_.student_at[row] && claims[row] == 1 && (rivals.empty() || rivals.contains(row));
      };
      const bool is_one_owner = std::ranges::all_of(rows, [&](std::size_t row) {
        return row == *rows.begin() || are_one(*step[0], row, *rows.begin());
      });
      if (is_one_owner && std::ranges::all_of(rows, is_free)) {
        pair(step, student, rows);
        continue;
      }
      for (const std::size_t row : rows) {
        rivals.insert(row);
        if (is_one_owner && is_second_claim(step[0]->kind, student, row))
          second_claims_.emplace_back(student, row);
      }
    }
  }

  Rows rows_for(const Step& step, std::size_t student) const {
    Rows rows;
    for (const MatchRule* rule : step) {
      for (auto [at, end] = rule->rows.equal_range(rule->of_student[student]); at != end; ++at) {
        if (!is_ruled_out(*rule, student, at->second)) rows.insert(at->second);
      }
    }
    return rows;
  }

  /// Whether other cells show that equal keys are chance.
  bool is_ruled_out(const MatchRule& rule, std::size_t student, std::size_t row) const {
    const Student& one = who(student);
    if (rule.kind == Kind::participant) return !is_participants_name(roster_, row, one.name);
    // A member's own override comes before the team's grade.
    if (const auto holder = pairing_.student_at[row]; rule.is_for_teams())
      return holder && has_no_entry(who(*holder));
    if (rule.kind == Kind::id && is_someone_else(student, row)) return true;
    if (rule.kind == Kind::id && !is_number(rule.of_student[student])) return false;
    // The class's numbers are those of one column, and that gives this row another.
    const auto proven = number_rules_.find(one.layout);
    if (proven == number_rules_.end()) return false;
    const std::string& own = proven->second->of_student[student];
    const std::string& listed = proven->second->of_row[row];
    return is_number(own) && is_number(listed) && own != listed;
  }

  /// Students type their own id into Gradescope, and a pattern's may be one that no roster has. So the
  /// entry's address, or else its name, must not speak against the row.
  bool is_someone_else(std::size_t student, std::size_t row) const {
    const Student& one = who(student);
    if (one.layout != layout::k_gradescope && one.layout != layout::k_pattern) return false;
    const std::string address = id_key(one.email);
    bool is_address_listed = false;
    for (const MatchRule& rule : rules_) {
      if (address.empty() || rule.kind != Kind::id || rule.of_student[student] != address) continue;
      if (rule.of_row[row] == address) return false;
      is_address_listed |= rule.rows.contains(address);
    }
    if (is_address_listed) return true;
    const Strings name = name_words(one.name);
    if (one.name == one.id || name.empty() || names_[row].empty()) return false;
    const long alike = words_alike(name, names_[row]);
    if (alike == std::ssize(name)) return false;
    return (alike == 0 && one.layout == layout::k_gradescope) ||
           std::ranges::any_of(names_,
                               [&](const Strings& other) { return words_alike(name, other) > alike; });
  }

  /// One team, or one person who is listed in two sections.
  bool are_one(const MatchRule& rule, std::size_t a, std::size_t b) const {
    if (!rule.is_for_teams()) return !roster_.id_at(a).empty() && roster_.id_at(a) == roster_.id_at(b);
    const auto group = roster_.table().column({"Group"});
    return roster_.table().text(a, group) == roster_.table().text(b, group);
  }

  /// Whether the row's owner has two grades, as with folders named by their login and by their name. Where
  /// an LMS gave the ids, a second entry with one name is a namesake's.
  bool is_second_claim(Kind kind, std::size_t student, std::size_t row) const {
    if (kind != Kind::name) return kind == Kind::id;
    const auto holder = pairing_.student_at[row];
    const bool is_settled = holder && has_no_entry(who(*holder));
    return !is_settled && (has_no_entry(who(student)) || who(student).layout == layout::k_plain);
  }

  void pair(const Step& step, std::size_t student, const Rows& rows) {
    for (const std::size_t row : rows) pairing_.student_at[row] = student;
    is_paired_[student] = true;
    pairing_.rivals[student].clear();
    if (step[0]->kind == Kind::name) pairing_.by_name.push_back(student);
    for (const MatchRule* rule : step) {
      const std::string& key = rule->of_student[student];
      if (rule->kind == Kind::id && is_number(key) && rule->rows.contains(key) && !has_no_entry(who(student)))
        number_rules_.emplace(who(student).layout, rule);
    }
  }

  const Roster& roster_;
  const std::vector<StudentResult>& students_;
  std::vector<MatchRule> rules_;
  std::vector<Strings> names_;  ///< Each row's, in words.
  Pairing pairing_;
  std::vector<bool> is_paired_;
  std::map<std::string, const MatchRule*> number_rules_;  ///< By layout, the first that paired a number.
  std::vector<std::pair<std::size_t, std::size_t>> second_claims_;
};

}  // namespace

Pairing pair_up(const Roster& roster, const std::vector<StudentResult>& students) {
  return Matcher(roster, students).run();
}

}  // namespace fourcheck

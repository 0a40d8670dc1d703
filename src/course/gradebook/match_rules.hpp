#pragma once

#include "course/roster.hpp"

namespace fourcheck {

/// One way to pair students with rows: equal keys. An empty key pairs nothing.
struct MatchRule {
  /// In the order in which they are tried.
  enum class Kind {
    id,
    team,         ///< A Moodle group's name, as Moodle writes it in a folder's.
    loose_team,   ///< The same, as any version might.
    participant,  ///< Moodle's number, which in a team's folder is a group's.
    lms_name,     ///< A name letter for letter, where the entry and the roster have it from one source.
    name,
  };

  Kind kind = Kind::id;
  Strings of_student{};
  Strings of_row{};
  std::multimap<std::string, std::size_t> rows{};  ///< By key.

  bool is_for_teams() const { return kind == Kind::team || kind == Kind::loose_team; }
};

/// Every rule that this roster has the columns for.
std::vector<MatchRule> match_rules(const Roster& roster, const std::vector<StudentResult>& students);

/// "88231" from "Participant 88231", in any language.
std::string participant_key(std::string_view cell);

/// Whether the name on a Moodle folder can be this row's, whose participant number it bears.
bool is_participants_name(const Roster& roster, std::size_t row, const std::string& name);

/// Whether only an override speaks of them.
inline bool has_no_entry(const Student& student) {
  return student.layout.empty();
}

}  // namespace fourcheck

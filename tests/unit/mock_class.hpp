#pragma once

#include <map>

#include "model/source.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

// An invented class, the downloads and gradebooks that each LMS would make of it, and what each would do with
// an upload. None of it calls the code that it is there to test.
namespace fourcheck::mock {

enum class Origin {
  canvas,
  canvas_groups,
  canvas_quiz,
  moodle,
  moodle_teams,
  brightspace,
  blackboard,
  gradescope,
  folders_by_login,
  folders_by_number,
  folders_by_name,
};

/// What a gradebook holds for one person.
struct Marks {
  std::string lab{};
  std::string essay{};
  std::string feedback{};
};

struct Person {
  std::string given, family;
  int likeness = 0;  ///< The same for names that differ only in accents or in their order.
  std::string login{}, number{};
  int lms_id = 0;
  int team = -1;
  bool has_left = false;  ///< They are in the download, and no longer in the gradebook.
  bool is_locked = false;
  bool has_comment = false;

  int score = 0;             ///< Of their last upload, or their team's; 0 if there is none.
  bool is_traceable = true;  ///< The download and the gradebook together say whose work it is.
  Marks listed{};            ///< When the gradebook was downloaded.
  Marks live{};

  std::string name() const { return given + " " + family; }
};

struct Team {
  std::string name;
  int id = 0;
};

struct Class {
  Origin origin = Origin::canvas;
  std::string lms{};
  std::vector<Person> people{};
  std::vector<Team> teams{};
  Files download{};         ///< A program is a comment with its score.
  bool has_strays = false;  ///< Some entry cannot be told to be nobody else's.
};

Class make_class(Origin origin, const std::string& lms, Random& random);

/// The lab is worth 200 points there.
std::string gradebook_of(const Class& group);

/// Changes the `live` marks. Throws std::runtime_error if the LMS would refuse the file.
void import_upload(Class& group, const std::string& upload);

}  // namespace fourcheck::mock

#include "mock_class.hpp"

#include <fmt/format.h>

#include <set>

#include "reference/dialogue.hpp"

namespace fourcheck::mock {
namespace {

const std::vector<Person> k_people = {{"Mina", "Okafor", 1},
                                      {"Mina", "Okafor-Ray", 2},
                                      {"José", "Núñez", 3},
                                      {"Jose", "Nunez", 3},
                                      {"Li", "Wei", 4},
                                      {"Wei", "Li", 4},
                                      {"Li", "Weiss", 5},
                                      {"Ann", "Lee", 6},
                                      {"Anna", "Lee", 7},
                                      {"Ann Marie", "Lee", 8},
                                      {"Seán", "O'Neil", 9},
                                      {"Al \"Bud\"", "Smith", 10},
                                      {"=SUM(A1)", "Cell", 11},
                                      {"+Max", "Plus", 12},
                                      {"Unit", "7_of_9", 13},
                                      {"Unit", "9_of_7", 14},
                                      {"伟", "李", 15},
                                      {"मीना", "शर्मा", 16},
                                      {"मोना", "शर्मा", 17},
                                      {"Олена", "Коваль", 18},
                                      {"علی\u200Cرضا", "کریمی", 19},
                                      {"Tom", "Late", 20},
                                      {"Jo", "de la Cruz 3rd", 21}};
const Strings k_logins = {"ann", "anna", "ann2",   "ann_2", "a_lee", "lee",      "li",     "li.w", "wei",
                          "j_1", "j_12", "o-neil", "late",  "x9",    "student1", "unit_7", "mo",   "max"};
const Strings k_teams = {"Team 1-2", "Team 2-1", "Lab 1 Team 2", "Lab 2 Team 1", "Team 3: Owls", "R&D",
                         "RD",       "A/B",      "AB",           "Red_1",        "Blue_2",       "Red Blue",
                         "Blue Red", "=1+1",     "Équipe d'été", "红队",         "Team 1",       "Team 12"};

bool one_in(int count, Random& random) {
  return random.below(count) == 0;
}

template <typename Item>
Item draw(std::vector<Item>& pool, Random& random) {
  std::swap(pool[random.below(pool.size())], pool.back());
  Item item = pool.back();
  pool.pop_back();
  return item;
}

std::string without(std::string text, std::string_view characters) {
  std::erase_if(text, [&](char c) { return characters.find(c) != std::string_view::npos; });
  return text;
}

std::string canvas_spelling(const std::string& name) {
  Strings parts = split_words(without(lower(name), " \"'()+-=:&/"), "_");
  std::string spelt = parts[0];
  for (std::size_t at = 1; at < parts.size(); ++at) {
    const bool is_inner_number = at + 1 < parts.size() && is_digit(parts[at][0]);
    spelt += is_inner_number ? parts[at] + parts[at + 1] : "_" + parts[at];
    if (is_inner_number) ++at;
  }
  return spelt;
}

std::string file_spelling(const std::string& name) {
  return without(name, "&<>\"`|':\\/");
}

std::string moodle_spelling(const std::string& name) {
  return file_spelling(reference::fill_in(reference::fill_in(name, "&", "&amp;"), "_", " "));
}

std::string program(int score) {
  return fmt::format("# {}\n", score);
}

class Maker {
 public:
  Maker(Class& group, Random& random) : class_(group), random_(random) {}

  void enrol() {
    Strings logins = k_logins;
    // Numbers of different kinds come from one small range, so that they often coincide.
    std::vector<int> ids, numbers, team_ids;
    for (int id = 401; id <= 416; ++id) ids.push_back(id);
    numbers = team_ids = ids;
    Strings names = k_teams;
    const bool has_teams = is(Origin::canvas_groups) || is(Origin::moodle_teams) || is(Origin::gradescope);
    for (int left = has_teams ? 4 : 0; left > 0; --left)
      class_.teams.push_back({draw(names, random_), draw(team_ids, random_)});
    for (int left = random_.between(3, 9); left > 0; --left) {
      Person& person = class_.people.emplace_back(random_.pick(k_people));
      person.login = draw(logins, random_);
      person.number = fmt::format("00{}", draw(numbers, random_));
      person.lms_id = draw(ids, random_);
      if (has_teams && (!is(Origin::gradescope) || one_in(2, random_))) person.team = random_.below(4);
    }
    if (one_in(4, random_)) {
      class_.people.push_back({"Gone", "Away", 0, "gaway", "00999", 998});
      class_.people.back().has_left = true;
    }
  }

  void hand_in() {
    std::set<int> teams_done;
    for (Person& person : class_.people) {
      if (person.team >= 0 && !teams_done.insert(person.team).second) continue;
      if (!person.has_left && &person != class_.people.data() && one_in(4, random_)) continue;
      if (person.has_left && (is(Origin::moodle_teams) || is(Origin::canvas_groups))) continue;
      score_ += random_.between(1, 5);
      std::vector<Person*> members;
      for (Person& other : class_.people) {
        if (&other == &person || (person.team >= 0 && other.team == person.team)) members.push_back(&other);
      }
      for (Person* member : members) member->score = score_;
      add_entries(person, members);
    }
    const bool has_own_ids = class_.origin <= Origin::moodle || is(Origin::blackboard);
    class_.has_strays |=
        is(Origin::canvas_groups) || std::ranges::any_of(class_.people, [&](const Person& one) {
          return !one.is_traceable || (one.has_left && !has_own_ids);
        });
  }

 private:
  bool is(Origin origin) const { return class_.origin == origin; }

  template <typename Key>
  bool has_twin(const Person& person, Key key) const {
    return std::ranges::count(class_.people, key(person), key) > 1;
  }

  void add_entries(Person& person, const std::vector<Person*>& members) {
    const bool is_second = one_in(3, random_);
    if (class_.origin <= Origin::canvas_quiz) return add_canvas(person, members, is_second);
    if (class_.origin <= Origin::moodle_teams) return add_moodle(person, members);
    if (is(Origin::gradescope)) return add_gradescope(members, is_second);
    if (class_.origin > Origin::gradescope) return add_folder(person);
    for (int day = is_second ? 3 : 4; day <= 4; ++day) {
      const std::string source = program(day == 4 ? score_ : 1);
      if (is(Origin::brightspace)) {
        person.is_traceable =
            !has_twin(person, [](const Person& one) { return one.name(); }) && !is_order_open(person);
        class_.download[fmt::format("7{}-3318 - {} - Mar {}, 2031 915 PM/connect_four.py", person.lms_id,
                                    file_spelling(person.name()), day)] = source;
      } else {
        const std::string stem = fmt::format("Lab_5_{}_attempt_2031-03-0{}-21-15-09", person.login, day);
        class_.download[stem + "_connect_four.py"] = source;
        class_.download[stem + ".txt"] = fmt::format("Name: {} ({})\n", person.name(), person.login);
      }
    }
  }

  /// Li Wei and Wei Li are told apart only if the first person's entry shows which name the site puts first.
  bool is_order_open(const Person& person) const {
    const auto has_reverse = [&](const Person& one) {
      return std::ranges::count(class_.people, one.family + " " + one.given, &Person::name) > 0;
    };
    return has_reverse(person) && has_reverse(class_.people[0]);
  }

  void add_canvas(const Person& person, const std::vector<Person*>& members, bool is_second) {
    std::string start =
        canvas_spelling(person.team >= 0 ? class_.teams[person.team].name : person.family + person.given);
    // A group's entry has one member's id. A number at the end of a name can be taken for that id.
    const bool ends_in_number = is_digit(start.back()) && (contains(start, "_") || is(Origin::canvas_quiz));
    for (Person* member : members) member->is_traceable = member == &person && !ends_in_number;
    start = is(Origin::canvas_quiz)
                ? fmt::format("{}_{}{}_question_771", canvas_spelling(person.family),
                              canvas_spelling(person.given), person.lms_id)
                : fmt::format("{}{}_{}", start, one_in(4, random_) ? "_LATE" : "", person.lms_id);
    if (is_second) class_.download[fmt::format("{}_{}_connect_four.py", start, ++serial_)] = program(1);
    class_.download[fmt::format("{}_{}_connect_four{}.py", start, ++serial_, is_second ? "-1" : "")] =
        program(score_);
  }

  void add_moodle(const Person& person, const std::vector<Person*>& members) {
    const Team owner = person.team >= 0 ? class_.teams[person.team] : Team{person.name(), person.lms_id};
    const std::string name = moodle_spelling(owner.name);
    const auto spelt = [](const Team& team) { return moodle_spelling(team.name); };
    for (Person* member : members) member->is_traceable = std::ranges::count(class_.teams, name, spelt) <= 1;
    class_.download[fmt::format("{}_{}_assignsubmission_file/connect_four.py", name, owner.id)] =
        program(score_);
  }

  void add_gradescope(const std::vector<Person*>& members, bool is_second) {
    std::string submitters;
    for (const Person* member : members) {
      submitters += fmt::format("  - :name: '{}'\n    :sid: '{}'\n    :email: {}@example.edu\n",
                                reference::fill_in(member->name(), "'", "''"), member->number, member->login);
    }
    for (int day = is_second ? 3 : 4; day <= 4; ++day) {
      const std::string folder = fmt::format("submission_{}", ++serial_);
      class_.download["export/" + folder + "/connect_four.py"] = program(day == 4 ? score_ : 1);
      class_.download["export/submission_metadata.yml"] += fmt::format(
          "{}:\n  :submitters:\n{}  :created_at: 2031-03-0{} 21:15:09 -05:00\n", folder, submitters, day);
    }
  }

  void add_folder(Person& person) {
    std::string name = is(Origin::folders_by_login) ? person.login : person.number;
    if (is(Origin::folders_by_name)) {
      name = person.name();
      person.is_traceable = !has_twin(person, [](const Person& one) { return one.likeness; });
    } else if (is(Origin::folders_by_number) && class_.lms == "canvas") {
      person.is_traceable = std::ranges::count(class_.people, std::stoi(name), &Person::lms_id) == 0;
    }
    std::string path = name + "/connect_four.py";
    if (class_.download.contains(path) || (&person != class_.people.data() && one_in(6, random_))) {
      path = random_.pick(Strings{fmt::format("{}-lab{}/connect_four.py", name, ++serial_),
                                  fmt::format("{} v{}.docx", name, serial_),
                                  fmt::format("final{}/connect_four.py", serial_)});
      person.is_traceable = false;
    }
    class_.download[path] = program(score_);
  }

  Class& class_;
  Random& random_;
  int score_ = 50;
  int serial_ = 9000;
};

}  // namespace

Class make_class(Origin origin, const std::string& lms, Random& random) {
  Class group{origin, lms};
  Maker maker(group, random);
  maker.enrol();
  maker.hand_in();
  const bool has_comments = one_in(2, random);
  for (Person& person : group.people) {
    const Strings entered = {"", "", "", "3", std::to_string(2 * person.score), lms == "canvas" ? "EX" : ""};
    person.listed = {random.pick(entered), random.pick(Strings{"", "7"}),
                     random.pick(Strings{"", "<p>See me, \"soon\"</p>"})};
    person.live = person.listed;
    person.is_locked = lms == "moodle" && one_in(8, random);
    person.has_comment = has_comments && person.team < 0 && one_in(2, random);
  }
  return group;
}

}  // namespace fourcheck::mock

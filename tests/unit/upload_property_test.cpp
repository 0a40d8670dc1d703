// From the names of a download's entries to the marks in the LMS, for invented classes.
#include <gtest/gtest.h>

#include "course/gradebook.hpp"
#include "course/policy.hpp"
#include "course/roster_facts.hpp"
#include "disk/labs.hpp"
#include "lms/archive.hpp"
#include "mock_class.hpp"
#include "util/unicode.hpp"

namespace fourcheck::mock {
namespace {

constexpr int k_classes = 100;

/// Each program gets the score that it holds.
ClassResults grade_download(const Class& group) {
  static const Spec spec = load_lab("connect-four");
  ZipWriter zip;
  for (const auto& [name, bytes] : group.download) zip.add(name, bytes);
  const TemporaryFolder folder;
  write_file(folder.path() / "submissions.zip", zip.finish());
  const Download download(folder.path() / "submissions.zip", spec, {});

  ClassResults results{
      .lab = spec.name, .title = spec.title, .skipped = {{"submissions.zip", download.skipped()}}};
  for (const HandIn& hand_in : download.hand_ins()) {
    Files files = download.read(hand_in).files;
    EXPECT_TRUE(files.contains("connect_four.py")) << hand_in.student.id;
    const std::string program = files.emplace("connect_four.py", "# 2").first->second;
    results.students.push_back({.student = hand_in.student,
                                .file_stem = hand_in.student.id,
                                .verdict = Verdict::pass,
                                .raw_score = std::stod(program.substr(2)),
                                .file = "connect_four.py"});
  }
  Policy{LateRule(spec, {})}.apply(results);
  for (StudentResult& result : results.students) {
    const auto author = std::ranges::find(group.people, result.raw_score, &Person::score);
    if (author != group.people.end() && author->has_comment) result.grade.comments.push_back({"1", "Nice"});
  }
  return results;
}

/// Staff go on grading after the download: the essay, and whatever the upload has no reason to touch.
void grade_meanwhile(Class& group, const ExportOptions& options) {
  const bool has_comments = std::ranges::any_of(group.people, &Person::has_comment);
  for (Person& person : group.people) {
    person.live.essay = "9";
    const bool is_passed_over = person.score == 0 && !options.missing_is_zero;
    const bool is_up_to_date = person.listed.lab == std::to_string(2 * person.score) && !person.has_comment;
    if (is_passed_over || is_up_to_date) person.live.lab = "11";
    if (is_passed_over || is_up_to_date || !has_comments) person.live.feedback += " Thanks.";
  }
}

void check_person(const Class& group, const Person& before, const Marks& now, const ExportOptions& options,
                  const std::string& notes) {
  SCOPED_TRACE(before.name() + ", " + before.login);
  EXPECT_EQ(now.essay, before.live.essay);
  const std::string own = std::to_string(2 * before.score);
  const bool is_kept = before.is_locked || before.listed.lab == "EX";
  const bool is_due = before.score > 0 || (options.missing_is_zero && before.listed.lab.empty());
  const bool is_sure = before.score > 0 ? before.is_traceable : !group.has_strays;
  if (is_kept || !is_due || before.live.lab == "11") {
    EXPECT_EQ(now.lab, before.live.lab);
  } else if (is_sure || now.lab != before.live.lab) {
    EXPECT_EQ(now.lab, own);
  }
  if (is_due && now.lab != own && before.listed.lab != own) {
    EXPECT_TRUE(contains(notes, visible_line(before.family))) << "left out without a word";
  }

  const bool takes_comments = group.lms == "moodle" || group.lms == "blackboard";
  if (now.feedback != before.live.feedback ||
      (takes_comments && before.has_comment && before.score > 0 && is_sure && !is_kept)) {
    EXPECT_TRUE(before.has_comment && now.feedback.starts_with(before.live.feedback)) << now.feedback;
    EXPECT_TRUE(contains(now.feedback, ">for &lt;" + std::to_string(before.score) + "&gt;<")) << now.feedback;
  }
}

void check_class(Origin origin, const std::string& lms, int seed) {
  Random random(seed, static_cast<std::uint64_t>(origin));
  Class group = make_class(origin, lms, random);
  const ExportOptions options{.missing_is_zero = random.below(3) > 0};
  const std::string gradebook = gradebook_of(group);
  std::string entries;
  for (const auto& file : group.download) entries += file.first + " " + file.second.substr(0, 5) + "\n";
  SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + entries + gradebook);

  ClassResults results = grade_download(group);
  const Roster roster(parse_roster({"book.csv", gradebook}, lms, options), results.students, results.skipped);
  add_roster_facts(roster, results);
  const Export upload = export_upload(results, roster, lms, options, [](const StudentResult& result) {
    return "for <" + format_score(result.raw_score.value_or(0)) + ">";
  });
  const std::string notes = join(upload.notes, "\n");
  SCOPED_TRACE(upload.bytes + notes);

  grade_meanwhile(group, options);
  const std::vector<Person> before = group.people;
  ASSERT_NO_THROW(import_upload(group, upload.bytes));
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (!before[at].has_left) check_person(group, before[at], group.people[at].live, options, notes);
  }
}

void check_classes(const std::vector<Origin>& origins, const Strings& gradebooks) {
  for (const Origin origin : origins) {
    for (int seed = 0; seed < k_classes && !testing::Test::HasFailure(); ++seed)
      check_class(origin, gradebooks[seed % gradebooks.size()], seed);
  }
}

TEST(EveryGradeReachesItsOwner, InCanvas) {
  check_classes({Origin::canvas, Origin::canvas_groups, Origin::canvas_quiz}, {"canvas"});
}

TEST(EveryGradeReachesItsOwner, InMoodle) {
  check_classes({Origin::moodle, Origin::moodle_teams}, {"moodle"});
}

TEST(EveryGradeReachesItsOwner, InBrightspace) {
  check_classes({Origin::brightspace}, {"brightspace"});
}

TEST(EveryGradeReachesItsOwner, InBlackboard) {
  check_classes({Origin::blackboard}, {"blackboard"});
}

TEST(EveryGradeReachesItsOwner, FromGradescope) {
  check_classes({Origin::gradescope}, {"canvas", "moodle", "brightspace", "blackboard"});
}

TEST(EveryGradeReachesItsOwner, FromFolders) {
  check_classes({Origin::folders_by_login, Origin::folders_by_number, Origin::folders_by_name},
                {"canvas", "moodle", "brightspace", "blackboard"});
}

}  // namespace
}  // namespace fourcheck::mock

// The rules of `export`, by example. upload_property_test.cpp tries them on invented classes.
#include <gtest/gtest.h>

#include "course/gradebook.hpp"
#include "course/gradebook/feedback_cell.hpp"
#include "lms/archive.hpp"
#include "util/errors.hpp"

namespace fourcheck::exported {
namespace {

const std::string k_canvas = "Student,ID,SIS User ID,SIS Login ID,Section,Connect Four (7001)\n";
const std::string k_two =
    k_canvas + "\"Okafor, Mina\",4412,00412,mokafor,A,\n\"Reyes, Omar\",4413,00413,oreyes,A,\n";
const std::string k_three = k_two + "\"Absent, Al\",4416,00416,aabsent,A,\n";
const ExportOptions k_zero{.missing_is_zero = true};

StudentResult graded(const char* layout, const std::string& id, const std::string& name, double score) {
  return {.student = {.id = id, .name = name.empty() ? id : name, .layout = layout},
          .file_stem = id,
          .verdict = Verdict::pass,
          .file = "connect_four.py",
          .grade = {.score = score}};
}

StudentResult folder(const std::string& name, double score = 90) {
  return graded(layout::k_plain, name, "", score);
}

StudentResult mina(double score = 90) {
  return graded(layout::k_canvas, "4412", "okaformina", score);
}

ClassResults class_of(std::vector<StudentResult> students, std::vector<SkippedEntry> skipped = {}) {
  return {.lab = "connect-four",
          .title = "Connect-Four (Lab 5)",
          .students = std::move(students),
          .skipped = {{"class.zip", std::move(skipped)}}};
}

struct Written {
  std::string bytes, notes;

  /// "key=value" for each row.
  std::string cells(std::size_t key, std::size_t value) const {
    Strings all;
    for (const Row& row : parse_table({"", bytes}, roster_labels()).rows)
      all.push_back(row.cells.at(key) + "=" + row.cells.at(value));
    return join(all, " ");
  }
};

Written upload(const ClassResults& results, const std::string& lms, const std::string& book,
               const ExportOptions& options = {}) {
  const Roster roster(parse_roster({"book.csv", book}, lms, options), results.students, results.skipped);
  const Export done = lms == k_plain_csv ? export_plain(results, &roster, options)
                                         : export_upload(results, roster, lms, options,
                                                         [](const StudentResult&) { return "a < b\nGood"; });
  return {done.bytes, join(done.notes, "\n") + "\n"};
}

std::string refusal(const std::string& lms, const std::string& book, const ExportOptions& options = {}) {
  try {
    return "wrote " + upload(class_of({folder("mokafor")}), lms, book, options).bytes;
  } catch (const InputError& error) {
    return error.what();
  }
}

#define EXPECT_SAYS(text, part) EXPECT_PRED2(contains, text, part)

TEST(Export, EachMoodleTeamGetsItsOwnGrade) {
  const auto team = [](const char* id, const char* name, double score) {
    return graded(layout::k_moodle, id, name, score);
  };
  const std::string sheet =
      "Identifier,Full name,Group,Grade\nP 1,A,Team 1-2,\nP 2,B,Team 2-1,\nP 3,C,Team 3: Owls,\nP 4,D,R&D,\n"
      "P 5,E,A/B,\nP 6,Li Wei,Lab 1 Team 2,\nP 7,G,Lab 2 Team 1,\nP 8,H,Team 1-2,\n";
  ClassResults results =
      class_of({team("2", "Team 1-2", 91), team("502", "Team 3 Owls", 92), team("503", "Ramp;D", 93),
                team("504", "AB", 94), team("505", "Lab 2 Team 1", 95)});
  EXPECT_EQ(upload(results, "moodle", sheet, k_zero).cells(1, 3),
            "A=91 B=0 C=92 D=93 E=94 Li Wei=0 G=95 H=91");
  results.students.push_back(team("6", "Team Li", 96));
  EXPECT_EQ(upload(results, "moodle", sheet, k_zero).cells(1, 3), "A=91 C=92 D=93 E=94 G=95 H=91");
  results.students.push_back(graded("", "8", "", 50));
  EXPECT_EQ(upload(results, "moodle", sheet).cells(1, 3), "A=91 C=92 D=93 E=94 G=95 H=50");
  results.students.back() = graded("", "P 2", "", 50);
  EXPECT_EQ(upload(results, "moodle", sheet).cells(1, 3), "A=91 B=50 C=92 D=93 E=94 G=95 H=91");
}

TEST(Export, NobodyWhoCouldOwnAnEntryIsZeroed) {
  const auto cells = [](const ClassResults& results) {
    return upload(results, "canvas", k_three, k_zero).cells(1, 5);
  };
  EXPECT_EQ(cells(class_of({folder("mokafor")}, {{".DS_Store", ""}, {"README.md", ""}})),
            "4412=90 4413=0 4416=0");
  EXPECT_EQ(cells(class_of({folder("mokafor"), folder("oreyes-lab5")})), "4412=90 4416=0");
  EXPECT_EQ(cells(class_of({folder("mokafor"), folder("oryes")})), "4412=90");
  EXPECT_EQ(cells(class_of({folder("mokafor")}, {{"lab5.ipynb", ""}})), "4412=90");
  EXPECT_EQ(cells(class_of({graded(layout::k_canvas, "4412", "teammina", 90)})), "4412=90");

  StudentResult nobodys = folder("sample");
  nobodys.grade = {.excused = true};
  EXPECT_EQ(cells(class_of({folder("mokafor"), nobodys})), "4412=90 4413=0 4416=0");

  StudentResult unclear = mina();
  unclear.student.doubts = {"It may be 4413's."};
  unclear.student.other_ids = {"4413"};
  unclear.grade = {};
  EXPECT_EQ(cells(class_of({unclear})), "4416=0");
  unclear.concerns = {{.text = unclear.student.doubts[0], .settled_by = "asked her"}};
  EXPECT_EQ(cells(class_of({unclear})), "4413=0 4416=0");

  const StudentResult essay{.student = folder("oreyes").student, .grade = {.score = 0}};
  const ClassResults results = class_of({folder("mokafor"), essay}, {{"oreyes.ipynb", "not a program"}});
  EXPECT_EQ(cells(results), "4412=90 4416=0");
  const Written plain = upload(results, "csv", k_three, k_zero);
  EXPECT_EQ(plain.cells(0, 4), "4412=90 4413= 4416=0");
  EXPECT_SAYS(plain.notes, "Reyes, Omar (4413): the skipped 'oreyes.ipynb' may be theirs");
}

TEST(Export, WhoeverTheRosterSaysHandedInIsNotZeroed) {
  EXPECT_EQ(upload(class_of({}), "moodle",
                   "Identifier,Status,Grade\nP 1,Submitted for grading,\nP 2,No submission,\n", k_zero)
                .cells(0, 2),
            "P 2=0");
  EXPECT_EQ(upload(class_of({folder("c")}), "blackboard",
                   "Username,Lab [Total Pts: 10 Score] |5\na,Needs Grading\nb,\nc,Needs Grading\n", k_zero)
                .cells(0, 1),
            "b=0 c=9");
  EXPECT_EQ(upload(class_of({}), "moodle",
                   "ID,Name,Stand,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet\n"
                   "T 1,A,Abgegeben,,10,Ja,4. März 2031,-\nT 2,B,Keine Abgabe,,10,Ja,-,-\n",
                   {.missing_is_zero = true, .column = "Bewertung"})
                .cells(0, 3),
            "T 2=0");
  EXPECT_SAYS(upload(class_of({folder("a")}), "blackboard",
                     "Username,Connect Four [Total Pts: 10 Score] |5\na,Needs Grading(7.00)\n")
                  .notes,
              "1 replaced");
}

TEST(Export, KeysThatDisagreeGiveNoGrade) {
  const auto cells = [](std::vector<StudentResult> students, const std::string& book) {
    return upload(class_of(std::move(students)), "canvas", book).cells(1, 5);
  };
  EXPECT_EQ(cells({folder("mokafor"), folder("Mina Okafor", 50), folder("oreyes")}, k_two), "4413=90");
  const std::string crossed = k_canvas + "A,1,2,a,,\nB,2,3,b,,\nC,9,4,c,,\n";
  EXPECT_EQ(cells({folder("2")}, crossed), "");
  EXPECT_EQ(cells({folder("2", 50), folder("3", 60), folder("4", 70), folder("b9")}, crossed),
            "1=50 2=60 9=70");
  EXPECT_EQ(cells({folder("3", 60), folder("4", 70), folder("1")}, crossed), "2=60 9=70");

  const auto typed = [](const char* id, const char* name) {
    return graded(layout::k_gradescope, id, name, 90);
  };
  EXPECT_EQ(cells({typed("412", "Mina Okafor"), typed("999", "Omar Reyes")}, k_two), "4412=90");
  EXPECT_EQ(cells({typed("412", "Omar Reyes"), typed("416", "Al Absent")}, k_three), "4416=90");
}

TEST(Export, AnIdThatAStudentTypedYieldsToTheirAddressAndName) {
  const std::string book =
      k_canvas + "\"Okafor, Mina J.\",1,S1,mo@school.example,A,\n\"Li, Wei\",3,S3,wl@school.example,A,\n";
  const auto cells = [&](const char* name, const char* email) {
    StudentResult typed = graded(layout::k_gradescope, "S3", name, 90);
    typed.student.email = email;
    return upload(class_of({typed}), "canvas", book, k_zero).cells(1, 5);
  };
  EXPECT_EQ(cells("Wei Li", "wei@home.example"), "1=0 3=90");
  EXPECT_EQ(cells("Will Li", ""), "1=0 3=90");
  EXPECT_EQ(cells("李伟", "wl@school.example"), "1=0 3=90");
  EXPECT_EQ(cells("Mina Okafor", "mo@school.example"), "1=90 3=0");
  EXPECT_EQ(cells("Mina Okafor", ""), "");
  EXPECT_EQ(upload(class_of({graded(layout::k_gradescope, "S6", "Dan Kim", 90)}), "canvas",
                   k_canvas + "\"Kim, Daniel\",5,S5,,A,\n\"Kim, Sora\",6,S6,,A,\n", k_zero)
                .cells(1, 5),
            "");
}

TEST(Export, ANameInTheOtherOrderIsOnlyALikeness) {
  const Written done = upload(
      class_of({graded(layout::k_brightspace, "1", "Lee Kim", 90),
                graded(layout::k_brightspace, "2", "Omar Reyes", 80)}),
      "brightspace",
      "Username,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:10>\n#a,Lee,Kim,\n#b,Reyes,Omar,\n");
  EXPECT_SAYS(done.notes, "name alone (1)");
}

TEST(Export, NoMemberOfAGroupIsZeroed) {
  const auto cells = [](const char* layout, const char* id, const char* name, const std::string& book) {
    return upload(class_of({graded(layout, id, name, 90)}), layout, book, k_zero).cells(0, 0);
  };
  EXPECT_EQ(cells(layout::k_canvas, "4412", "okaforreyes", k_two), "Okafor, Mina=Okafor, Mina");
  EXPECT_EQ(cells(layout::k_canvas, "4499", "team_a", k_two), "");
  EXPECT_EQ(cells(layout::k_blackboard, "Team A", "", "Username,Lab [Total Pts: 10 Score] |5\na,\n"), "");
  EXPECT_EQ(cells(layout::k_brightspace, "8801", "Group 1 - Mina Okafor",
                  "Username,Last Name,First Name,Lab Points Grade <Numeric "
                  "MaxPoints:10>\n#a,Okafor,Mina,\n#b,Reyes,Omar,\n"),
            "");
}

TEST(Export, TakesOnlyTheLabsOwnColumnUnasked) {
  const std::string start = "Student,ID,SIS Login ID,Section,";
  EXPECT_SAYS(refusal("canvas", start + "Connect Four Quiz (7002),Lab 5 (7003)\nM,1,mokafor,A,7,\n"),
              "give --column one of");
  EXPECT_SAYS(refusal("canvas", start + "Connect Four Quiz (7002)\nM,1,mokafor,A,7\n"), "holds grades");
  EXPECT_SAYS(refusal("canvas", start + "Lab 5 (7003)\nPoints Possible,,,,10\nM,1,mokafor,A,\n"), "A,9\r\n");
  EXPECT_SAYS(refusal("canvas", start + "Quiz (2),Lab 5 (3)\nM,1,mokafor,A,7,\n", {.column = "3"}),
              "Lab 5 (3)\r\nM,1,mokafor,A,90");
  EXPECT_SAYS(
      refusal("canvas", start + "Lab 11 (2),Lab 1-1: Four (3)\nM,1,mokafor,A,7,\n", {.column = "Lab 1-1"}),
      "give --column one of");
  EXPECT_SAYS(refusal("canvas", start + "Lab 1-2 (2),Lab 12 (3)\nM,1,mokafor,A,7,\n", {.column = "Lab 12"}),
              "Lab 12 (3)\r\n");
  EXPECT_SAYS(refusal("brightspace", "Username,Connect Four Points Grade\n#mokafor,\n"), "--points");
  EXPECT_SAYS(refusal("brightspace", "Username,Email\n#mokafor,\n", {.column = "Email"}),
              "not a Points Grade");
  EXPECT_SAYS(refusal("blackboard", "Username,Total [Total Pts: up to 20 Score] |1\nmokafor,\n"),
              "no column is an assignment's");
  EXPECT_SAYS(refusal("blackboard", "Username,Lab [Total Pts: 20 Percentage] |1\nmokafor,\n", {.points = 20}),
              "Primary Display");
  EXPECT_SAYS(refusal("moodle", "Identifier,Grade,Maximum Grade\nP 1,,10\n", {.points = 20}),
              "any grade above '10'");
}

TEST(Export, ADamagedRosterGivesNoRowThatTheLmsWouldMisread) {
  const ClassResults results = class_of({folder("mokafor")});
  const Written done = upload(
      results, "brightspace",
      "Username, Last Name, Lab Points Grade <Numeric MaxPoints:10>\n #mokafor ,Okafor,\n#,Total,\n", k_zero);
  EXPECT_EQ(done.bytes,
            "Username,Lab Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\r\n#mokafor,9,#\r\n");
  EXPECT_SAYS(done.notes, "no id for Brightspace");
  EXPECT_EQ(upload(results, "moodle", "Identifier,Username,Grade,Maximum Grade\nP 1,a,,\nP 2,mokafor,,10\n")
                .cells(1, 2),
            "mokafor=9");
  EXPECT_SAYS(upload(results, "canvas", k_two).notes, "If that is not 100, give --points");
  EXPECT_SAYS(upload(results, "canvas", k_two + "Points Possible,,,,,10\n", {.points = 20}).notes,
              "full marks are 10, but --points makes them 20");
}

TEST(Export, AnExcuseInTheGradebookYieldsOnlyToAnOverride) {
  const std::string book = k_canvas + "\"Okafor, Mina\",4412,,,,ex\n";
  ClassResults results = class_of({mina()});
  EXPECT_EQ(upload(results, "canvas", book).cells(1, 5), "");
  EXPECT_SAYS(upload(results, "canvas", book).notes,
              "an override gives a score (1):\n  Okafor, Mina (4412): it would be 90\n");
  results.students[0].grade.set_by_hand = true;
  EXPECT_SAYS(upload(results, "canvas", book).notes, "1 replaced\n    Okafor, Mina (4412): ex -> 90\n");
}

TEST(Export, NamesWhatMoodleCannotTake) {
  ClassResults results = class_of({folder("a"), folder("b"), folder("c", 110), folder("d")});
  results.students[1].grade = {.excused = true};
  const Written done = upload(
      results, "moodle",
      "Identifier,Username,Grade,Grade can be changed\nP 1,a,,No\nP 2,b,,Yes\nP 3,c,,Yes\nP 4,d,90.00,Yes\n");
  EXPECT_EQ(done.cells(1, 2), "c=100");
  for (const char* part :
       {"Locked in Moodle, given no grade (1):\n  P 1", "by hand (1):\n  P 2", "no more (1):\n  P 3",
        "fresh one", "Wrote 1 grade in 'Grade'", "  1 unchanged\n  2 left alone\n"})
    EXPECT_SAYS(done.notes, part);
}

TEST(Export, NamesEveryOpenConcernAndEveryEmptyItem) {
  ClassResults results = class_of({folder("mokafor", 190), folder("oreyes"), folder("aabsent")});
  results.students[0].concerns = {
      {.text = "Past full marks."}, {.text = "Old.", .settled_by = "seen"}, {.text = "Other rubric."}};
  results.students[1].concerns = {{.text = "Stale."}};
  results.students[1].grade = {};
  results.students[2].grade = {.by_hand = {{"style", 10}, {"design", 5, 4}, {"tests", 5}},
                               .awaits_hand_points = true};
  for (const char* lms : {"canvas", "csv"}) {
    EXPECT_SAYS(upload(results, lms, k_three, k_zero).notes,
                "Need a look, and their grade was written (1):\n  mokafor: Past full marks. Other rubric.\n"
                "Need a look, and their grade was left out (1):\n  oreyes: Stale.\n"
                "Have no grade until these are graded by hand (1):\n  aabsent: style and tests\n");
  }
  EXPECT_EQ(upload(results, "canvas", k_three, k_zero).cells(1, 5), "4412=190");
}

TEST(Export, ThePlainTableEndsWithHandPointsAndComments) {
  ClassResults results = class_of({mina()});
  results.hand_graded = {{"style", 10}, {"design", 5}};
  results.students[0].grade.by_hand = {{"style", 10, 8}, {"design", 5}};
  results.students[0].grade.comments = {{"1", "=Good"}, {"2", "Why?", "a.py", 3}};
  const std::string csv = plain_grades(results, nullptr, {.points = 50});
  EXPECT_SAYS(csv, ",deduction_reasons,style_points,design_points,comments\r\n");
  EXPECT_TRUE(csv.ends_with(",4,,\"'=Good\na.py, line 3: Why?\"\r\n")) << csv;
}

TEST(Export, CommentsGoWhereTheyEraseNothing) {
  ClassResults results = class_of({folder("mokafor")});
  results.students[0].grade.by_hand = {{"style", 10, 8}};
  EXPECT_SAYS(upload(results, "canvas", k_two).notes, "they go by 'fourcheck export --feedback'");
  const std::string header = "Username,Connect Four [Total Pts: 10 Score] |5";
  EXPECT_SAYS(upload(results, "blackboard", header + "\nmokafor,\n").bytes,
              "a &lt; b<br>Good</div>\",\"SMART_TEXT\"");
  const Written unseen = upload(results, "blackboard", header + "\nmokafor,5\n");
  EXPECT_TRUE(unseen.bytes.ends_with("\"mokafor\",\"9\"\r\n"));
  EXPECT_SAYS(unseen.notes, "could erase feedback");
  EXPECT_SAYS(upload(results, "blackboard",
                     header + ",Feedback to Learner,Feedback Format\nmokafor,9,x < y,PLAIN_TEXT\n")
                  .bytes,
              "\"mokafor\",\"9\",\"x &lt; y<div");
}

TEST(Export, ASecondExportReplacesOnlyItsOwnFeedback) {
  const std::string first = with_feedback("<p>See me.</p>", "Grade: 80");
  EXPECT_EQ(with_feedback(first, "Grade: 80"), first);
  EXPECT_EQ(with_feedback(first + "<p>Done.</p>", "Grade: 90"),
            with_feedback("<p>See me.</p><p>Done.</p>", "Grade: 90"));
  std::string edited = first;
  edited.insert(edited.rfind("</div>"), ", and well done");
  EXPECT_TRUE(with_feedback(edited, "Grade: 90").starts_with(edited));
  EXPECT_EQ(with_feedback("See me. Grade: 80 a < b", "Grade: 80\na < b"), "See me. Grade: 80 a < b");
}

TEST(Export, FeedbackThatAnLmsWouldIgnoreIsNamedAndNotCounted) {
  const auto entry = [](const char* layout, const char* id, const char* prefix) {
    StudentResult result = graded(layout, id, "", 90);
    result.student.return_prefix = prefix;
    return result;
  };
  ClassResults results =
      class_of({entry(layout::k_canvas, "12", "red_1_12_90_"), entry(layout::k_canvas, "13", "typed_13_"),
                entry(layout::k_canvas, "14", "a_b14_question_7_91_"),
                entry(layout::k_moodle, "Default group", "Default group_assignsubmission_file_"),
                entry(layout::k_canvas, "15", "unclear_15_92_")});
  results.students[4].student.doubts = {"Whose?"};
  results.students[4].concerns = {{.text = "Whose?"}};
  const auto source = [](const StudentResult&) { return "x"; };
  const Export done = export_feedback_zip(results, nullptr, source, source);
  ArchiveBudget budget;
  const std::unique_ptr<Tree> zip = open_archive(done.bytes, budget);
  Strings names;
  for (const Node& node : zip->list(zip->root(), 10)) names.push_back(node.name);
  EXPECT_EQ(names, (Strings{"13.html", "14.html", "Default group.html", "group_12_90_feedback.txt"}));
  for (const char* part : {"yourself (2):\n  13: 13.html\n  14: 14.html\n", "yourself (1):\n  Default group",
                           "feedback was left out (1):\n  15: Whose?", "Wrote 1 feedback page."})
    EXPECT_SAYS(join(done.notes, "\n"), part);
}

}  // namespace
}  // namespace fourcheck::exported

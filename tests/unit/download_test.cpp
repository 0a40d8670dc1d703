#include "lms/download.hpp"

#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "lms/archive.hpp"
#include "lms/lms_names.hpp"

namespace fourcheck {
namespace {

/// A download made of `files`, as a zip.
class Downloaded {
 public:
  explicit Downloaded(const Files& files, const DownloadOptions& options = {})
      : download_(zip_of(files), lab(), options) {}

  const Download* operator->() const { return &download_; }

  /// "id|name|files" for each student, with "|?" for one who is in doubt.
  Strings students() const {
    Strings lines;
    for (const HandIn& hand_in : download_.hand_ins()) {
      Strings paths;
      for (const auto& file : download_.read(hand_in).files) paths.push_back(file.first);
      const Student& who = hand_in.student;
      lines.push_back(join({who.id, who.name, join(paths, " ")}, "|") + (who.doubts.empty() ? "" : "|?"));
    }
    return lines;
  }

  const Student& first() const { return download_.hand_ins().at(0).student; }

 private:
  static const Spec& lab() {
    static const Spec spec = load_lab("connect-four");
    return spec;
  }

  fs::path zip_of(const Files& files) const {
    ZipWriter zip;
    for (const auto& [name, bytes] : files) zip.add(name, bytes);
    write_file(folder_.path() / "class.zip", zip.finish());
    return folder_.path() / "class.zip";
  }

  TemporaryFolder folder_;
  Download download_;
};

TEST(Brightspace, SitesVaryTheirNames) {
  for (const std::string folder : {"70412-3318 - Mina Okafor-Ray - Mar 4, 2031 915 PM",
                                   "70412-3318 - Mina Okafor-Ray- Mar 4, 2031 915 PM",
                                   "70412-3318 - 20310042 - Mina Okafor-Ray - Mar 4, 2031 915 PM",
                                   "70412-3318 - A0031042 Mina Okafor-Ray - Mar 4, 2031 915 PM",
                                   "70412-3318-20310042 - Mina Okafor-Ray - 4 March, 2031 915 PM"}) {
    for (const std::string separator : {"/", " - "}) {
      const Downloaded download({{folder + separator + "lab - 2031 v2.py", ""}, {"index.html", ""}});
      EXPECT_EQ(download->layout(), layout::k_brightspace);
      EXPECT_EQ(download.students(), Strings{"70412|Mina Okafor-Ray|lab - 2031 v2.py"}) << folder;
      EXPECT_EQ(download.first().return_prefix, folder + "/");
      EXPECT_EQ(download.first().time.value_or(Timestamp{}).text(), "2031-03-04 21:15:59");
      EXPECT_TRUE(download->skipped().empty());
    }
  }
}

TEST(Brightspace, ATimeInAnotherLanguageIsKeptAsUnread) {
  const Downloaded download(Files{{"70412-3318 - Team 1 - Owls - 4 mars 2031 21 h 15/a.py", ""}});
  EXPECT_EQ(download.students(), Strings{"70412|Team 1 - Owls|a.py"});
  EXPECT_EQ(download.first().unread_time, "4 mars 2031 21 h 15");
}

TEST(Blackboard, ReceiptsNameStudentsAndTraceFiles) {
  const Downloaded download({{"Lab_5_m_ok_attempt_2031-03-04-21-15-09.txt",
                              "Name: Mina (Min) Okafor (m_ok)\r\nFiles:\r\n\tOriginal filename: "
                              "board.py\r\n\tFilename: Lab_5_8f3a.py\r\n"},
                             {"Lab_5_m_ok_attempt_2031-03-04-21-15-09_connect_four.py", ""},
                             {"Lab_5_8f3a.py", ""},
                             {"Lab_5_m_re_poging_2031-03-04-21-15-09.txt", "Naam: Omar Reyes (m_re)\n"},
                             {"Lab_5_m_wei_attempt_2031-03-04-21-15-09_a.py", ""},
                             {"Lab_5_m_zed_attempt_2031-03-04-21-15-09.txt",
                              "Name: Zed (m_zed)\nOriginal filename: a.py\nFilename: "
                              "Lab_5_m_zed_attempt_2031-03-04-21-15-09_a.py"}});
  EXPECT_EQ(download->layout(), layout::k_blackboard);
  EXPECT_EQ(download.students(), (Strings{"m_ok|Mina (Min) Okafor|board.py connect_four.py",
                                          "m_re|Omar Reyes|", "m_wei|m_wei|a.py", "m_zed|Zed||?"}));
  EXPECT_TRUE(download->skipped().empty());
}

TEST(Blackboard, WithoutReceiptsTheTitleIsWhatAllShare) {
  const std::string end = "_attempt_2031-03-04-21-15-09_a.py";
  EXPECT_EQ(Downloaded({{"Lab_5_6_m_ok" + end, ""}, {"Lab_5_6_oreyes" + end, ""}}).students(),
            (Strings{"m_ok|m_ok|a.py", "oreyes|oreyes|a.py"}));
  EXPECT_EQ(Downloaded(Files{{"Lab 5_mok" + end, ""}}).students(), Strings{"mok|mok|a.py"});
  const Downloaded alone(Files{{"Lab 5_m_ok" + end, ""}});
  EXPECT_EQ(alone.students(), Strings{"ok|ok|a.py|?"});
  EXPECT_EQ(alone.first().other_ids, Strings{"m_ok"});
}

Files empty_files(const Strings& names) {
  Files files;
  for (const std::string& name : names) files[name];
  return files;
}

Strings students_in(const Strings& names, const DownloadOptions& options = {}) {
  return Downloaded(empty_files(names), options).students();
}

TEST(CanvasIds, AQuizNamesItsStudentsBeforeTheQuestion) {
  EXPECT_EQ(students_in({"okafor_mina4412_question_771_9001_a.py", "reyes_omar4413_question_771_9002_a.py"}),
            (Strings{"4412|okafor_mina|a.py", "4413|reyes_omar|a.py"}));
}

TEST(CanvasIds, ThreeNumbersAreSettledByTheOtherEntries) {
  EXPECT_EQ(
      students_in({"red_1_4412_990017_a.py", "blue_1_4413_990018_a.py", "blue_2_LATE_4414_990019_a.py"}),
      (Strings{"4412|red_1|a.py", "4413|blue_1|a.py", "4414|blue_2|a.py"}));
  EXPECT_EQ(students_in({"team_1_4412_990017_a.py", "team_2_4413_990018_a.py"}),
            (Strings{"4412|team_1|a.py", "4413|team_2|a.py"}));
  EXPECT_EQ(students_in({"red_1_4412_990017_a.py", "red_1_4412_990018_b.py"}),
            Strings{"4412|red_1|a.py b.py"});
  EXPECT_EQ(students_in({"red_1_4412_990017_a.py", "mina_4413_990018_2031_a.py", "omar_4414_990019_a.py"}),
            (Strings{"4412|red_1|a.py", "4413|mina|2031_a.py", "4414|omar|a.py"}));
  EXPECT_EQ(students_in({"a_4412_9001_2031_a.py", "b_4413_9002_2031_a.py", "c_4414_9003_2031_a.py"}),
            (Strings{"4412|a|2031_a.py", "4413|b|2031_a.py", "4414|c|2031_a.py"}));
}

TEST(CanvasIds, WhatOnlyARosterSettlesIsInDoubtWithoutOne) {
  const Downloaded alone(empty_files({"red_1_4412_990017_a.py"}));
  EXPECT_EQ(alone.students(), Strings{"4412|red_1|a.py|?"});
  EXPECT_EQ(alone.first().other_ids, Strings{"1"});
  EXPECT_EQ(students_in({"red_1_4412_990017_a.py"}, {"", "", {"4412"}}), Strings{"4412|red_1|a.py"});
  EXPECT_EQ(students_in({"red_1_4412_990017_a.py"}, {"", "", {"1"}}), Strings{"1|red|990017_a.py"});
}

TEST(Owners, TwoNamesUnderOneIdStayTwoStudents) {
  const Strings apart = {"7 (Ada)|Ada|a.py|?", "7 (Ben)|Ben|a.py|?"};
  EXPECT_EQ(students_in({"Ada_7_101_a.py", "Ben_7_102_a.py"}), apart);
  EXPECT_EQ(students_in({"Ada_7_assignsubmission_file/a.py", "Ben_7_assignsubmission_file/a.py"}), apart);
  EXPECT_EQ(students_in({"7-3 - Ada - Mar 4, 2031 915 PM/a.py", "7-3 - Ben - Mar 4, 2031 916 PM/a.py"}),
            apart);
  EXPECT_EQ(students_in({"Ada 7/a.py", "Ben 7/a.py"}, {"", R"((?<name>\w+) (\d+))"}), apart);
  const Downloaded gradescope({{"submission_1/a.py", ""},
                               {"submission_2/a.py", ""},
                               {"submission_metadata.yml",
                                "submission_1:\n  :submitters:\n  - {':sid': 7, ':name': Ada}\n"
                                "submission_2:\n  :submitters:\n  - {':sid': 7, ':name': Ben}\n"}});
  EXPECT_EQ(gradescope.students(), apart);
  EXPECT_EQ(gradescope.first().other_ids, Strings{"7"});
}

TEST(Owners, APatternThatFindsOneIdInTwoPeoplesEntriesIsDoubted) {
  const DownloadOptions pattern{"", R"(_(?<id>\d+)_(?<attempt>\d+)_(?<file>.+))"};
  EXPECT_EQ(students_in({"ada_7_1_a.py", "ben_7_2_a.py"}, pattern), Strings{"7|7|a.py|?"});
  EXPECT_EQ(students_in({"s1_7_1_a.py", "s2_7_1_a.py"}, pattern), Strings{"7|7|a.py|?"});
  EXPECT_EQ(students_in({"ada_7_1_a.py", "ada_LATE_7_2_a.py"}, pattern), Strings{"7|7|a.py"});
  EXPECT_EQ(students_in({"7_main.py", "7_board.py", "report 7.pdf"}, {"", R"(\d+)"}),
            Strings{"7|7|7_board.py 7_main.py"});
}

/// The files that are graded of two uploads, at 9:15 and 9:20, and the minute that counts.
std::string after_two_uploads(const Files& first, const Files& second) {
  Files files;
  for (const auto& [name, text] : first) files["7-3 - Ada - Mar 4, 2031 915 PM/" + name] = text;
  for (const auto& [name, text] : second) files["7-3 - Ada - Mar 4, 2031 920 PM - " + name] = text;
  const Downloaded download(files);
  return download.students().at(0).substr(6) + " at " +
         download.first().time.value_or(Timestamp{}).text().substr(14, 2);
}

TEST(Attempts, TheLatestCopyOfEachFileThatTheProgramNeedsIsGraded) {
  const std::pair<std::string, std::string> program{"connect_four.py", "import board\n"};
  const std::pair<std::string, std::string> board{"board.py", "size = 4\n"};
  EXPECT_EQ(after_two_uploads({program}, {board}), "board.py connect_four.py at 20");
  EXPECT_EQ(after_two_uploads({board}, {program}), "board.py connect_four.py at 20");
  EXPECT_EQ(after_two_uploads({{"lab/connect_four.py", "import board"}}, {board}),
            "board.py connect_four.py at 20");
  EXPECT_EQ(after_two_uploads({program, board}, {{"screenshot.png", ""}}), "board.py connect_four.py at 15");
  EXPECT_EQ(after_two_uploads({program, board}, {{"connect_four.py", "print(1)"}}), "connect_four.py at 20");
  EXPECT_EQ(after_two_uploads({{"lab5.py", "print(1)"}}, {{"connect_four.py", "print(2)"}}),
            "connect_four.py at 20");
  const std::pair<std::string, std::string> native{"connect_four.cpp", "#include \"board.h\"\nint main() {}"};
  EXPECT_EQ(after_two_uploads({native, {"board.h", "int f();"}}, {{"board.cpp", "int f() {}"}}),
            "board.cpp board.h connect_four.cpp at 20");
  EXPECT_EQ(after_two_uploads({{"board.h", "int f();"}, {"board.cpp", "int f() {}"}, {"old.cpp", "int g;"}},
                              {native}),
            "board.cpp board.h connect_four.cpp at 20");
}

TEST(Attempts, ALaterFileThatMayOrMayNotBeTheProgramIsDoubted) {
  EXPECT_EQ(after_two_uploads({{"connect_four.py", "print(1)"}}, {{"final.py", "print(2)"}}),
            "final.py|? at 20");
  EXPECT_EQ(after_two_uploads({{"connect_four.py", "print(1)"}}, {{"connect_four.pdf", ""}}),
            "connect_four.py|? at 15");
  EXPECT_EQ(students_in({"7-3 - Ada - 9 mars 2031 21 h 15/a.py", "7-3 - Ada - 1 avr. 2031 21 h 15/a.py"}),
            Strings{"7|Ada|a.py|?"});
}

}  // namespace
}  // namespace fourcheck

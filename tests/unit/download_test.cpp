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

}  // namespace
}  // namespace fourcheck

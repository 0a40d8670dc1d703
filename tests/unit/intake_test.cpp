#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "lms/archive.hpp"
#include "lms/gradescope.hpp"
#include "lms/lms_names.hpp"
#include "lms/names.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string summary(const std::optional<EntryName>& name) {
  return name ? join({name->id, name->name, name->file, name->late ? "late" : ""}, "|") : "none";
}

TEST(LmsNames, Canvas) {
  const std::vector<std::pair<const char*, const char*>> examples = {
      {"okaformina_4412_990017_board.cpp", "4412|okaformina|board.cpp|"},
      {"okaformina_LATE_4412_990230_lab_5_6.py", "4412|okaformina|lab_5_6.py|late"},
      {"okaformina_late_4412_990230_a.py", "4412|okaformina|a.py|late"},
      {"de_la_cruz2_17_18_LATE_a.py", "17|de_la_cruz2|LATE_a.py|"},
      {"late_17_18_a.py", "17|late|a.py|"},
      {"LATE_anon_x9Z_18_a.py", "x9Z|anonymous|a.py|late"},
      {"okaformina_4412_link.html", "4412|okaformina|link.html|"},
      {"okaformina_4412_a.py", "none"},
      {"okaformina_4412_18_", "none"},
      {"connect_four.py", "none"},
      {"LATE_anon_x", "none"},
      {"okafor_mina4412_question_771_9001_a_1.py", "4412|okafor_mina|a_1.py|"},
      {"_4412_question_771_9001_a.py", "4412||a.py|"},
      {"mina_17_18_lab5_question_1_2_a.py", "17|mina|lab5_question_1_2_a.py|"},
      {"blue_2_LATE_4413_990018_a.py", "4413|blue_2|a.py|late"},
      {"mina_LATE_4412_990017_2031_a.py", "4412|mina|2031_a.py|late"},
      {"mina_4412_990017_5_a.py", "4412|mina|5_a.py|"},
      {"red_1_4412_text.html", "1|red|text.html| or 4412|red_1|text.html|"},
      {"red_1_4412_990017_a.py", "1|red|990017_a.py| or 4412|red_1|a.py|"}};
  for (const auto& [entry, expected] : examples) {
    Strings readings;
    for (const EntryName& name : canvas_readings(entry)) readings.push_back(summary(name));
    EXPECT_EQ(readings.empty() ? "none" : join(readings, " or "), expected) << entry;
  }
}

TEST(LmsNames, CanvasSuffixes) {
  const std::vector<std::pair<const char*, const char*>> examples = {
      {"board-2.h", "board.h"},
      {"lab-1.tar.gz", "lab.tar.gz"},
      {"lab.tar-1.gz", "lab.tar.gz"},
      {"lab-5-1.py", "lab-5.py"},
      {"a-3f2b8c1e-9d4a-4e7b-8a21-0c5d6e7f8a9b.py", "a.py"},
      {"lab-05.py", ""},
      {"lab-2031.py", ""},
      {"-1.py", ""},
      {"connect-four.py", ""}};
  for (const auto& [file, expected] : examples)
    EXPECT_EQ(without_canvas_suffix(file).value_or(CanvasOriginal{}).file, expected) << file;
}

TEST(LmsNames, Moodle) {
  const std::vector<std::pair<const char*, const char*>> examples = {
      {"Mina Okafor_88231_assignsubmission_file", "88231|Mina Okafor||"},
      {"Mina Okafor_88231_assignsubmission_file_", "88231|Mina Okafor||"},
      {"Mina Okafor_88231_assignsubmission_file_my_lab.py", "88231|Mina Okafor|my_lab.py|"},
      {"Default group_assignsubmission_file", "Default group|Default group||"},
      {"_assignsubmission_file", "none"},
      {"Mina Okafor_88231", "none"}};
  for (const auto& [entry, expected] : examples)
    EXPECT_EQ(summary(parse_moodle_name(entry)), expected) << entry;
}

TEST(LmsNames, PatternGroupsAreCountedPastBracketsAndEscapes) {
  EXPECT_EQ(summary(IdPattern(R"([(]\((?:x|y)(a|b)(?<id>\d+)(?<late>!)?)").parse("((xa42!")), "42|||late");
  EXPECT_EQ(summary(IdPattern(R"(\d+)").parse("lab 42")), "42|||");
  EXPECT_EQ(summary(IdPattern(R"((\d*)x)").parse("x")), "none");
}

TEST(LmsNames, APatternGivesUpOnANameThatWouldKeepItBusy) {
  const IdPattern pattern(R"(^(?P<id>(\w+\s?)+)$)");
  EXPECT_EQ(summary(pattern.parse("Mina Okafor")), "Mina Okafor|||");
  EXPECT_THROW(pattern.parse(std::string(24, 'a') + "!"), InputError);
}

TEST(Timestamps, ReadAsWritten) {
  const std::vector<std::pair<const char*, const char*>> examples = {
      {"2031-03-04 21:15:09.120000000 -05:00", "2031-03-04 21:15:09 -05:00"},
      {"2031-03-04T21:15:09Z", "2031-03-04 21:15:09 +00:00"},
      {"2031-03-04T23:59-0500", "2031-03-04 23:59:59 -05:00"},
      {"2031-03-04 23:59-05:00", "2031-03-04 23:59:59 -05:00"},
      {"2031-03-04 11:59 pm UTC+5:30", "2031-03-04 23:59:59 +05:30"},
      {"2031-03-04-21-15-09", "2031-03-04 21:15:09"},
      {"Mar 4, 2031 915 PM", "2031-03-04 21:15:59"},
      {"March 4, 2031 1205 AM", "2031-03-04 00:05:59"},
      {"6-Mar-2031", "2031-03-06 23:59:59"},
      {"2032-02-29", "2032-02-29 23:59:59"},
      {"2031-03-04 -05:00", "2031-03-04 23:59:59 -05:00"},
      {"Sept. 4, 2031 11:05:09 AM", "2031-09-04 11:05:09"},
      {"20310304T211509-0030", "2031-03-04 21:15:09 -00:30"},
      {"2031-03-04 12", ""},
      {"2031-03-04 23:60", ""},
      {"2031-02-29", ""},
      {"03/04/2031", ""},
      {"2031-03-04 24:00", ""},
      {"2031-03-04 23:59 EST", ""},
      {"2031-03-04 23:59 -", ""},
      {"2031-03-04 23:59 -late", ""},
      {"2031-03-04 23:59 -5x", ""},
      {"2031-03-04 23:59 -5", "2031-03-04 23:59:59 -05:00"},
      {"2031-03-04 23:59 america/new_york", "2031-03-04 23:59:59 America/New_York"},
      {"2031-03-04 Europe/Berlin", "2031-03-04 23:59:59 Europe/Berlin"},
      {"2031-03-04 23:59 America/Springfield", ""},
      {"2031-03-04 23:59 -05:00 America/New_York", ""},
      {"2", ""}};
  for (const auto& [text, expected] : examples) {
    const std::optional<Timestamp> stamp = parse_timestamp(text);
    EXPECT_EQ(stamp ? stamp->text() : "", expected) << text;
  }
  EXPECT_EQ(parse_timestamp("1970-01-02 00:00:00 +01:00").value_or(Timestamp{}).utc(), 23 * 3600);
}

TEST(Gradescope, FollowsAnchorsAndReadsAnyLineEnds) {
  auto read = parse_gradescope_metadata(
      "\xEF\xBB\xBFsubmission_1:\r\n  :submitters: &1\r\n  - :name: 'O''Neil: Jo'\r\n    :sid: &2 '07'\r\n"
      "  :output: \"\xff\"\r\nsubmission_2:\r\n  :submitters: *1\r\nsubmission_3:\r\n  :submitters:\r\n    - "
      ":sid: *2");
  EXPECT_EQ(read["submission_1"].submitters.at(0).name, "O'Neil: Jo");
  EXPECT_EQ(read["submission_2"].submitters.at(0).name, "O'Neil: Jo");
  EXPECT_EQ(read["submission_3"].submitters.at(0).sid, "07");
}

TEST(Gradescope, AStudentsOutputChangesNoName) {
  const std::string output = std::string("  :results:\n    output: \"caf\xE9 \4") + '\0' + " [{\n'\n";
  auto read = parse_gradescope_metadata("submission_1:\n" + output +
                                        "submission_2:\n  :submitters:\n  - :name: José\n" + output);
  EXPECT_EQ(read["submission_2"].submitters.at(0).name, "José");
}

TEST(Names, FoldAndSort) {
  EXPECT_EQ(folded_name("Núñez-O’Neil,\u00A0JOSÉ"), folded_name("jose nunez oneil"));
  EXPECT_EQ(clean_name("Jos\x82"), "José");
  EXPECT_TRUE(natural_less("try 9", "try 10"));
  EXPECT_FALSE(natural_less("try 10", "try 9"));
  EXPECT_NE(natural_less("07", "7"), natural_less("7", "07"));
}

TEST(Names, AnyBytesGiveValidTextAndNoParserTrips) {
  const Strings pieces = {"_", "LATE", "anon", "_question_", "12", "-", ".", "_assignsubmission_",
                          "a", "\xff"};
  EXPECT_TRUE(rc::check([&] {
    const std::string name = join(*rc::gen::container<Strings>(rc::gen::elementOf(pieces)), "");
    RC_ASSERT(is_valid_utf8(clean_name(name)));
    for (const EntryName& canvas : canvas_readings(name))
      RC_ASSERT(canvas.return_prefix + canvas.file == name);
    if (const auto moodle = parse_moodle_name(name)) RC_ASSERT(name.ends_with(moodle->file));
    if (const auto original = without_canvas_suffix(name)) RC_ASSERT(original->file.size() < name.size());
  }));
}

TEST(Archives, AZipReadsBackAndItsBudgetHoldsFromBothSides) {
  ZipWriter writer;
  writer.add("é.py", "12345");
  writer.add("b.bin", "12345");
  const std::string zip = writer.finish();

  ArchiveBudget exact{2, 10};
  const auto tree = open_archive(zip, exact);
  const Node last = tree->list(tree->root(), 2).at(1);
  EXPECT_EQ(last.name, "é.py");
  EXPECT_EQ(tree->read(last, 5), "12345");
  for (ArchiveBudget short_of_one : {ArchiveBudget{1, 10}, ArchiveBudget{2, 9}})
    EXPECT_THROW(open_archive(zip, short_of_one), InputError);
}

}  // namespace
}  // namespace fourcheck

#include "course/lateness.hpp"

#include <gtest/gtest.h>

#include "course/final_grade.hpp"
#include "lms/worksheet.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

TEST(Lateness, ADayBeginsTheSecondAfterTheDeadline) {
  const LateRule rule({}, {"2031-03-04 23:59", 10});
  const auto score_at = [&](const char* time) {
    return final_grade({.tests = 25, .lateness = rule.of({.time = parse_timestamp(time)}, {})}).score;
  };
  EXPECT_EQ(score_at("2031-03-04 23:59:59"), 25);
  EXPECT_EQ(score_at("2031-03-05 00:00:00"), 15);
  EXPECT_EQ(score_at("2031-03-05 23:59:59"), 15);
  EXPECT_EQ(score_at("2031-03-06 00:00:00"), 5);
  EXPECT_EQ(score_at("2031-04-01 00:00:00"), 0);
}

/// The points lost at 10 a day, with "?" if that is in doubt.
std::string lost(const std::string& due, const Student& student, const std::string& extension = "",
                 const std::string& days_late = "") {
  const Lateness lateness =
      LateRule({}, {due, 10})
          .of(student, parse_override({{"extension", extension}, {"days_late", days_late}}, ""));
  return format_score(lateness.cost) + (lateness.doubt.empty() ? "" : "?");
}

Student handed_in(const char* time) {
  return {.time = parse_timestamp(time)};
}

TEST(Lateness, DaysAreCalendarDaysAcrossAClockChange) {
  for (const char* due : {"2031-10-31 23:59 America/New_York", "2031-10-31 23:59 -04:00"}) {
    for (const char* extension : {"3", "2031-11-03"}) {
      EXPECT_EQ(lost(due, handed_in("2031-11-03 23:30:00 -05:00"), extension), "0") << due << extension;
      EXPECT_EQ(lost(due, handed_in("2031-11-04 00:00:00 -05:00"), extension), "10") << due << extension;
    }
    EXPECT_EQ(lost(due, handed_in("2031-11-03 23:30:00 -05:00")), "30") << due;
    EXPECT_EQ(lost(due, handed_in("2031-10-31 23:30:00 -05:00")), "10") << due;
  }
  EXPECT_EQ(lost("2031-10-31 23:59 America/New_York", handed_in("2031-11-04 04:30:00 Z"), "3"), "0");
  EXPECT_EQ(lost("2031-03-07 23:59 America/New_York", handed_in("2031-03-11 00:30:00 -04:00"), "3"), "10");
  EXPECT_EQ(lost("2031-11-02 01:30 America/New_York", handed_in("2031-11-02 01:45:00 -04:00")), "0");
}

TEST(Lateness, AnOffsetAloneNeverCostsTheHourThatAClockChangeMayExplain) {
  EXPECT_EQ(lost("2031-10-31 23:59 -04:00", handed_in("2031-11-04 04:30:00 Z"), "3"), "0?");
  EXPECT_EQ(lost("2031-03-07 23:59 -05:00", handed_in("2031-03-11 00:30:00 -04:00"), "3"), "0");
  EXPECT_EQ(lost("2031-07-01 23:59 -04:00", handed_in("2031-07-04 23:30:00 -05:00"), "3"), "10");
}

TEST(Lateness, AnExtensionNeverMakesTheDeadlineEarlier) {
  const std::string due = "2031-03-07 23:59 -05:00";
  EXPECT_EQ(lost(due, handed_in("2031-03-05 12:00 -05:00"), "2031-03-04"), "0");
  EXPECT_EQ(lost(due, handed_in("2031-03-08 12:00 -05:00"), "2031-03-04 12:00 Z"), "10");
  EXPECT_EQ(lost(due, {}, "2031-03-04", "1"), "10");
  EXPECT_EQ(lost(due, {}, "2031-03-08", "2"), "10");
}

TEST(Lateness, DatesThatASpreadsheetRewroteAreReadIfTheyHaveOneMeaning) {
  for (const char* date : {"3/16/2031", "16/03/2031", "3/16/31 11:59 PM", "16-Mar-31", "16.03.2031",
                           "until 2031-03-16", "2031/3/16"})
    EXPECT_EQ(lost("2031-03-04", handed_in("2031-03-17 12:00"), date), "10") << date;
  EXPECT_EQ(lost("2031-03-04", handed_in("2031-03-07 12:00"), "06.03.2031"), "10");
  EXPECT_EQ(lost("2031-03-04", handed_in("2031-03-07 12:00"), "1.5"), "20");
  for (const char* date : {"3/6/2031", "6-Mar", "47912"}) {
    try {
      parse_override({{"extension", date}}, "overrides.csv:2");
      ADD_FAILURE() << date;
    } catch (const InputError& error) {
      EXPECT_TRUE(contains(error.what(), "spreadsheet") && contains(error.what(), "until")) << error.what();
    }
  }
}

TEST(Lateness, WhatIsNotKnownIsADoubtOnlyWhereItMatters) {
  EXPECT_EQ(lost("2031-03-04", handed_in("2031-03-06 12:00"), "2031-03-06 00:00:00"), "0?");
  EXPECT_EQ(lost("2031-03-04", handed_in("2031-03-05 12:00"), "2031-03-06 00:00:00"), "0");
  EXPECT_EQ(lost("2031-03-04", handed_in("2031-03-06 12:00"), "2013-03-06"), "0?");
  EXPECT_EQ(lost("2031-03-04", {.unread_time = "4 mars"}), "0?");
  EXPECT_EQ(lost("2031-03-04", {.layout = layout::k_gradescope}), "0?");
  EXPECT_EQ(lost("2031-03-04", {.unread_time = "4 mars"}, "", "0"), "0");
  EXPECT_EQ(lost("2031-03-04", {.unread_time = "4 mars"}, "waive"), "0");
  EXPECT_EQ(lost("", {.delay = 60}, "2031-03-06"), "0?");
}

TEST(Lateness, AWorksheetsDelayIsChargedByTheDay) {
  const auto with_status = [](const char* cell) {
    const WorksheetStatus status = parse_status(cell).value_or(WorksheetStatus{});
    return Student{.marked_late = status.is_late, .delay = status.delay};
  };
  const Student late = with_status("Submitted for grading - Graded - 3 days 2 hours late");
  for (const char* due : {"", "2031-03-04 23:59 -05:00", "2031-03-04 23:59 Europe/Paris"}) {
    EXPECT_EQ(lost(due, late), "40");
    EXPECT_EQ(lost(due, late, "3"), "10");
    EXPECT_EQ(lost(due, with_status("Submitted for grading - 1 min 5 secs late")), "10");
    EXPECT_EQ(lost(due, with_status("Submitted for grading - late")), "10");
    EXPECT_EQ(lost(due, with_status("Submitted for grading")), "0");
  }
  EXPECT_EQ(lost("2031-03-04", late, "2031-03-07"), "10");
  EXPECT_FALSE(parse_status("No submission - Assignment is overdue by: 2 days"));
  EXPECT_EQ(LateRule({.name = "", .lab = {}, .late = {.due = "", .flat = 15}}, {}).of(late, {}).cost, 15);
}

TEST(Lateness, EveryoneWhomTheRuleCannotReachIsNamed) {
  const auto warnings = [](const LateFlags& flags, const char* layout) {
    return join(LateRule({}, flags).warnings({{.student = {.id = "7", .name = "Ada", .layout = layout}}}),
                "\n");
  };
  EXPECT_TRUE(contains(warnings({"", 10}, layout::k_moodle), "7 (Ada): only Moodle's worksheet"));
  EXPECT_TRUE(contains(warnings({"2031-03-04", 10}, layout::k_canvas), "cannot be applied to 7 (Ada)"));
  EXPECT_TRUE(contains(warnings({"2031-03-04", 10}, layout::k_plain), "cannot be applied to 7 (Ada)"));
  EXPECT_EQ(warnings({"", 10}, layout::k_canvas), "");
  EXPECT_EQ(warnings({}, layout::k_moodle), "");
}

}  // namespace
}  // namespace fourcheck

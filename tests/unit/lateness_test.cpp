#include "course/lateness.hpp"

#include <gtest/gtest.h>

#include "course/final_grade.hpp"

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

}  // namespace
}  // namespace fourcheck

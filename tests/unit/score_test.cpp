#include "judge/score.hpp"
#include "disk/labs.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>

#include "report/json.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// A letter a case: passed, wrong format, wrong answer, crash, skipped, or `-` for one that is not scored.
std::vector<CaseResult> cases_from(const std::map<std::string, std::string>& letters_by_group) {
  const std::map<char, Verdict> verdicts = {{'p', Verdict::pass},         {'f', Verdict::wrong_format},
                                            {'w', Verdict::wrong_answer}, {'c', Verdict::crash},
                                            {'s', Verdict::skipped},      {'-', Verdict::skipped}};
  std::vector<CaseResult> cases;
  for (const auto& [name, letters] : letters_by_group) {
    for (const char letter : letters)
      cases.push_back({.name = std::to_string(cases.size()),
                       .group = name,
                       .verdict = verdicts.at(letter),
                       .is_scored = letter != '-'});
  }
  return cases;
}

struct ScoreRow {
  const char* rule;
  std::map<std::string, std::string> cases;
  std::vector<SeenFlaw> flaws;
  double total;
  bool strict = false;
};

TEST(Score, FollowsEachRule) {
  const std::vector<RubricGroup> rubric = {{"wins", 60}, {"draws", 30}, {"format", 10}};
  const Deductions prices = {
      {Flaw::handout_game, 10}, {Flaw::out_of_bounds, 12.5}, {Flaw::undefined_behaviour, 0}};
  const auto with = [](const char* wins, const char* draws, const char* format) {
    return std::map<std::string, std::string>{{"wins", wins}, {"draws", draws}, {"format", format}};
  };
  const std::vector<ScoreRow> rows = {
      {"all pass", with("ppp", "pp", "pp"), {}, 100},
      {"a group's weight is shared", with("ppw", "pp", "pp"), {}, 80},
      {"each group pays for its own failures", with("ppw", "pc", "pp"), {}, 65},
      {"a case that was not played earns nothing", with("pps", "pp", "pp"), {}, 80},
      {"a case that is not scored takes no share", with("pw-", "pp", "pp"), {}, 70},
      {"only format pays for text", with("fff", "ff", "pf"), {}, 95},
      {"a strict run fails any case for text", with("ffp", "pp", "pf"), {}, 55, true},
      {"a group with no cases is left out", with("pw", "", "pp"), {}, 57.15},
      {"so is one with none that is scored", with("pw", "--", "pp"), {}, 57.15},
      {"a deduction", with("ppp", "pp", "pp"), {{Flaw::out_of_bounds}}, 87.5},
      {"is taken once", with("ppp", "pp", "pp"), {{Flaw::out_of_bounds}, {Flaw::out_of_bounds, true}}, 87.5},
      {"beside the cases and the others",
       with("wpp", "pp", "pp"),
       {{Flaw::out_of_bounds}, {Flaw::handout_game}},
       57.5},
      {"a flaw with no price is free",
       with("p", "p", "p"),
       {{Flaw::crash_after_ending}, {Flaw::undefined_behaviour}},
       100},
      {"a score is at least 0", with("w", "w", "pf"), {{Flaw::handout_game}}, 0},
      {"no cases earn nothing", with("", "", ""), {}, 0},
  };
  for (const ScoreRow& row : rows)
    EXPECT_EQ(score(rubric, prices, cases_from(row.cases), row.flaws, row.strict).total, row.total)
        << row.rule;
}

TEST(Score, SpareHundredthsGoToTheFirstGroupsAndCases) {
  const Score scored = score({{"a", 1}, {"b", 1}, {"c", 1}}, {},
                             cases_from({{"a", "ppp"}, {"b", "p"}, {"c", "p"}}), {}, false);
  std::vector<double> points;
  for (const CaseResult& result : scored.cases) points.push_back(result.score);
  EXPECT_EQ(points, (std::vector{11.12, 11.11, 11.11, 33.33, 33.33}));
  EXPECT_EQ(scored.total, 100);
}

TEST(Score, OneFailureAmongThousandsIsNotFullMarks) {
  const Score scored =
      score({{"wins", 1}, {"format", 99}}, {},
            cases_from({{"wins", std::string(9999, 'p') + "w"}, {"format", "p"}}), {}, false);
  EXPECT_EQ(scored.total, 99.99);
  EXPECT_EQ(format_points(scored.cases[9999].max_score), "0.0001");
}

TEST(Score, AddsUpAndNeverRisesWithAFault) {
  EXPECT_TRUE(rc::check([] {
    std::vector<RubricGroup> rubric;
    std::map<std::string, std::string> letters;
    for (const char* name : {"wins", "draws", "own", "format"}) {
      rubric.push_back({name, *rc::gen::inRange(0, 400) / 7.0});
      letters[name] = *rc::gen::container<std::string>(*rc::gen::inRange(1, 40),
                                                       rc::gen::elementOf(std::string("pppfws-")));
    }
    const Deductions prices = {{Flaw::out_of_bounds, *rc::gen::inRange(0, 4000) / 100.0},
                               {Flaw::handout_game, 10}};
    const bool strict = *rc::gen::arbitrary<bool>();
    std::vector<CaseResult> cases = cases_from(letters);
    std::vector<SeenFlaw> flaws = {{Flaw::out_of_bounds}};
    const Score before = score(rubric, prices, cases, flaws, strict);

    for (const GroupScore& group : before.groups) {
      double earned = 0;
      double worth = 0;
      for (const CaseResult& result : before.cases) {
        earned += result.group == group.name ? result.score : 0;
        worth += result.group == group.name ? result.max_score : 0;
      }
      RC_ASSERT(std::abs(worth - group.max_score) < 1e-9);
      RC_ASSERT(std::abs(std::floor(earned * 100 + 1e-6) / 100 - group.score) < 1e-9);
    }
    RC_ASSERT(std::abs(std::max(0.0, points_earned(before.groups) - points_deducted(before.deductions)) -
                       before.total) < 1e-9);

    const auto changed = *rc::gen::inRange<std::size_t>(0, cases.size());
    cases[changed].verdict = Verdict::wrong_answer;
    if (*rc::gen::arbitrary<bool>()) flaws.push_back({Flaw::handout_game});
    const Score after = score(rubric, prices, cases, flaws, strict);
    RC_ASSERT(after.total <= before.total);
    for (std::size_t i = 0; i < cases.size(); ++i)
      RC_ASSERT(after.cases[i].name == cases[changed].name || after.cases[i].score == before.cases[i].score);
  }));
}

TEST(Score, AStoredReportHoldsAllThatItsScoreNeeds) {
  const Spec spec = load_lab("connect-four");
  Report report{.strict = true,
                .cases = cases_from({{"wins", "pwf-"}, {"format", "pf"}}),
                .flaws = {{Flaw::crash_after_ending, true}}};
  apply_score(spec, report);
  Report stored = report_from_json(report_to_json(report), "");
  apply_score(spec, stored);
  EXPECT_EQ(report_to_json(stored), report_to_json(report));
  EXPECT_EQ(stored.score, 32.5);
}

TEST(Score, AStudentSeesAHiddenDeductionsPointsButNotItsReason) {
  Report report{.verdict = Verdict::out_of_bounds,
                .cases = cases_from({{"wins", "pf"}}),
                .flaws = {{Flaw::out_of_bounds, true}}};
  report.cases[1].hidden = true;
  apply_score(load_lab("connect-four"), report);
  const Report shown = student_view(report);
  EXPECT_EQ(shown.deductions.at(0).points, 10);
  EXPECT_EQ(shown.cases[1].verdict, Verdict::pass);
  EXPECT_FALSE(contains(report_to_json(shown), "bounds"));
}

Deductions deductions_of(const std::string& more) {
  YamlNode document = load_lab("connect-four").document;
  std::erase_if(document.children, [](const YamlNode& member) { return member.key == "deductions"; });
  return parse_spec(merge_yaml(document, parse_yaml(more, "lab.yaml"))).deductions;
}

TEST(Deductions, ComeFromTheSpecAlone) {
  // A spec that is silent on dialects may be older than they are, and must not make them free.
  const Deductions::value_type dialect(Flaw::dialect, 10);
  EXPECT_EQ(deductions_of("deductions: {Out of bounds: 2.5}"),
            (Deductions{{Flaw::out_of_bounds, 2.5}, dialect}));
  EXPECT_EQ(deductions_of("deductions: null"), Deductions{dialect});
  EXPECT_EQ(deductions_of("deductions: {dialect: 0}")[Flaw::dialect], 0);
  EXPECT_EQ(deductions_of("grading: {caught_index_errors: warning}"), Deductions{dialect});
  EXPECT_EQ(deductions_of("grading: {caught_index_errors: error}"),
            (Deductions{{Flaw::harmless_out_of_bounds, 10}, dialect}));
  EXPECT_THROW(deductions_of("deductions: {out_of_bounds: -10}"), InputError);
  EXPECT_THROW(deductions_of("deductions: {style: 10}"), InputError);
  for (const std::string& name : built_in_lab_names()) {
    EXPECT_EQ(load_lab(name).deductions, (Deductions{{Flaw::handout_game, 10},
                                                     {Flaw::out_of_bounds, 10},
                                                     {Flaw::crash_after_ending, 5},
                                                     {Flaw::undefined_behaviour, 5},
                                                     dialect}));
  }
}

}  // namespace
}  // namespace fourcheck

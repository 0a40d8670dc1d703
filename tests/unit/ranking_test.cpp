// Scores, flags and clusters, on programs that are only lists of features.
#include "similarity/ranking.hpp"

#include <gtest/gtest.h>

#include "fake_platform.hpp"

namespace fourcheck {
namespace {

class SimilarClass {
 public:
  /// `size` features that are the same wherever `name` is.
  struct Piece {
    int name;
    int size;
  };

  /// It has `own` features that no other has.
  Work& add(const std::string& id, const std::vector<Piece>& shared, int own = 0) {
    works.push_back(make(id, shared, own));
    return works.back();
  }

  void add_others(int count, const std::vector<Piece>& shared = {}, int own = 150) {
    for (int i = 0; i < count; ++i) add("other " + std::to_string(works.size()), shared, own);
  }

  Work make(const std::string& id, std::vector<Piece> pieces, int own) {
    pieces.push_back({++last_piece_, own});
    Sketch sketch{.statements = {{}}, .features = {}};
    for (const auto& [name, size] : pieces) {
      for (int i = 0; i < size; ++i) sketch.features.push_back({1000ULL * name + i});
    }
    return {.id = id, .owner = id, .source = {"python", "", ""}, .by_tree = sketch, .by_tokens = sketch};
  }

  RankedPairs rank() { return rank_pairs(works, starters, platform_); }

  Strings flagged() {
    Strings pairs;
    for (const SimilarPair& pair : rank().pairs) {
      if (pair.is_flagged) pairs.push_back(works[pair.a].id + works[pair.b].id);
    }
    return pairs;
  }

  std::vector<Work> works;
  std::vector<Work> starters;

 private:
  FakePlatform platform_;
  int last_piece_ = 1000;
};

TEST(Similarity, RanksLikeliestFirstAndJoinsClusters) {
  SimilarClass course;
  course.add("a", {{1, 120}}, 30);
  course.add("b", {{1, 120}, {2, 30}});
  course.add("c", {{3, 150}});
  course.add("d", {{3, 150}});
  course.add("e", {{1, 70}, {2, 30}}, 50);
  course.add_others(30);
  EXPECT_EQ(course.flagged(), (Strings{"cd", "ab", "be"}));
  const RankedPairs ranked = course.rank();
  EXPECT_EQ(ranked.clusters, (std::vector<std::vector<std::size_t>>{{0}, {1, 2}}));
  EXPECT_EQ(ranked.pairs[0].score, 1);
  EXPECT_EQ(ranked.pairs[1].score, 0.8);
  EXPECT_EQ(ranked.spreads.at(0).counts[0], 35 * 34 / 2 - 4);
}

TEST(Similarity, WhatMuchOfTheClassHasDoesNotCount) {
  for (const int holders : {5, 12, 40}) {
    SimilarClass course;
    course.add("a", {{1, 400}, {2, 60}});
    course.add("b", {{1, 400}, {2, 60}});
    course.add_others(holders, {{1, 400}}, 60);
    EXPECT_EQ(course.flagged(), Strings{"ab"}) << holders;
    EXPECT_GT(course.rank().spreads.at(0).common_share, 0.8);
  }
  SimilarClass habit;
  habit.add_others(16, {{1, 100}}, 50);
  habit.add_others(24);
  EXPECT_EQ(habit.flagged(), Strings{});
}

TEST(Similarity, ASolutionThatGoesRoundDoesNotBecomeCommon) {
  SimilarClass course;
  course.add_others(12, {{1, 130}}, 20);
  course.add_others(18);
  const RankedPairs ranked = course.rank();
  ASSERT_EQ(ranked.clusters.size(), 1U);
  EXPECT_EQ(ranked.clusters[0].size(), 12U * 11 / 2);
}

TEST(Similarity, ARingThatEditedItsSourceIsFoundWhereverItStands) {
  std::vector<std::vector<double>> scores;
  for (const bool is_reversed : {false, true}) {
    SimilarClass course;
    // Each has changed two of the ten parts.
    for (int member = 0; member < 8; ++member) {
      std::vector<SimilarClass::Piece> kept;
      for (int part = 0; part < 10; ++part) {
        if (part != member && part != (member + 3) % 10) kept.push_back({part + 1, 15});
      }
      course.add("ring " + std::to_string(member), kept, 30);
    }
    course.add_others(32);
    if (is_reversed) std::ranges::reverse(course.works);
    const RankedPairs ranked = course.rank();
    ASSERT_EQ(ranked.clusters.size(), 1U);
    EXPECT_EQ(ranked.clusters[0].size(), 8U * 7 / 2);
    scores.emplace_back();
    for (const SimilarPair& pair : ranked.pairs) scores.back().push_back(pair.score);
  }
  EXPECT_EQ(scores[0], scores[1]);
}

TEST(Similarity, InASmallClassOneStudentWithoutTheStarterChangesNothing) {
  SimilarClass course;
  course.add_others(8, {{1, 400}}, 40);
  course.add_others(1);
  EXPECT_EQ(course.flagged(), Strings{});
}

TEST(Similarity, TwinsOfAPlainProgramAreFlaggedThoughEachOfItsPartsIsCommon) {
  SimilarClass course;
  for (const char* id : {"a", "b"}) course.add(id, {{1, 50}, {2, 50}, {3, 50}});
  course.add("c", {{1, 50}, {2, 50}, {3, 35}}, 15);
  for (const int part : {1, 2, 3}) course.add_others(14, {{part, 50}}, 100);
  EXPECT_EQ(course.flagged(), Strings{"ab"});
}

TEST(Similarity, AFewLinesAreNeverEnough) {
  SimilarClass course;
  for (const char* id : {"a", "b"}) course.add(id, {{1, 20}});
  course.add_others(30);
  EXPECT_EQ(course.flagged(), Strings{});
  EXPECT_EQ(course.rank().too_slight, (std::set<std::size_t>{0, 1}));
}

TEST(Similarity, ASmallClassNeedsMore) {
  SimilarClass course;
  for (const char* id : {"a", "b"}) course.add(id, {{1, 105}}, 45);
  EXPECT_EQ(course.flagged(), Strings{});
  course.add_others(28);
  EXPECT_EQ(course.flagged(), Strings{"ab"});
}

TEST(Similarity, StarterCodeDoesNotCount) {
  SimilarClass course;
  for (const char* id : {"a", "b"}) course.add(id, {{1, 400}}, 60);
  EXPECT_EQ(course.flagged(), Strings{"ab"});
  course.starters.push_back(course.make("starter", {{1, 400}}, 0));
  EXPECT_TRUE(course.rank().pairs.empty());
}

TEST(Similarity, TeamsEarlierWorksAndLanguagesAreNoPairs) {
  SimilarClass course;
  for (const char* id : {"a", "b"}) course.add(id, {{1, 150}}).owner = "team";
  course.add("c", {{1, 150}}).source.language = "java";
  EXPECT_TRUE(course.rank().pairs.empty());
  for (const char* id : {"x", "y"}) course.add(id, {{1, 150}}).earlier = "last term";
  EXPECT_EQ(course.flagged(), (Strings{"ax", "ay", "bx", "by"}));
}

TEST(Similarity, AProgramWithNoTreeIsComparedByTokens) {
  SimilarClass course;
  for (const char* id : {"a", "b"}) course.add(id, {{1, 150}});
  course.add("c", {{1, 150}}).by_tree.reset();
  const RankedPairs ranked = course.rank();
  ASSERT_EQ(ranked.pairs.size(), 3U);
  for (const SimilarPair& pair : ranked.pairs) EXPECT_EQ(ranked.spreads[pair.spread].by_tokens, pair.b == 2);
}

TEST(Similarity, ARareClueSupportsCodeAndNeverFlagsAlone) {
  const auto flagged_with = [](int shared, int others_with_clues) {
    SimilarClass course;
    for (const char* id : {"a", "b"}) course.add(id, {{1, shared}}, 150 - shared);
    course.add_others(30);
    for (Work& work : course.works) work.clues.emplace();
    for (int at = 0; at < 2 + others_with_clues; ++at)
      course.works[at].clues = {{"1", "a bug"}, {"2", "a word"}, {"3", "another bug"}};
    return course.flagged();
  };
  EXPECT_EQ(flagged_with(66, 0), Strings{"ab"});
  EXPECT_EQ(flagged_with(66, 3), Strings{});
  EXPECT_EQ(flagged_with(45, 0), Strings{});
  EXPECT_EQ(flagged_with(0, 0), Strings{});
}

TEST(Similarity, CluesAreWordsAndGamesNotHeadings) {
  const auto clues = [](const char* printed, const char* game) {
    Strings keys;
    const Report report{
        .findings = {{.kind = FindingKind::wording, .expected = "- x\nPlayer 1 won!", .actual = printed},
                     {.kind = FindingKind::crash, .inputs = {game}},
                     {.kind = FindingKind::spacing, .inputs = {game}}}};
    for (const Clue& clue : clues_in(report)) keys.push_back(clue.key);
    return keys;
  };
  const Strings one = clues("-x\nPlayer 1 rocks", "4");
  ASSERT_EQ(one.size(), 2U);
  EXPECT_EQ(one, clues("- o\nPlayer 2 rocks", "4"));
  const Strings other = clues("-x\nPlayer 1 wins", "5");
  EXPECT_NE(one[0], other[0]);
  EXPECT_NE(one[1], other[1]);
}

TEST(Similarity, ALargeRingStaysOneClusterOfFewPairs) {
  SimilarClass course;
  course.add_others(100, {{1, 150}}, 0);
  course.add_others(110);
  const RankedPairs ranked = course.rank();
  ASSERT_EQ(ranked.clusters.size(), 1U);
  EXPECT_LE(ranked.pairs.size(), 100 * k_most_partners);
  EXPECT_EQ(ranked.pairs.back().b, 99U);
}

}  // namespace
}  // namespace fourcheck

// What is made once and used again must change no result.
#include <gtest/gtest.h>

#include "fake_platform.hpp"
#include "grading/callers.hpp"
#include "grading/material.hpp"
#include "suite/stored_games.hpp"

namespace fourcheck {
namespace {

auto contents_of(const std::vector<GameSet>& sets) {
  std::vector<std::tuple<std::string, std::string, bool, bool, std::vector<Strings>>> contents;
  for (const GameSet& set : sets) {
    std::vector<Strings> games;
    for (std::size_t i = 0; i < set.count; ++i) games.push_back(set.game(i));
    contents.emplace_back(set.name, set.group, set.aims_at_bad_input, set.aims_at_the_dialogue, games);
  }
  return contents;
}

struct RememberingPlatform : FakePlatform {
  std::string remembered(std::string_view key, const std::function<std::string()>& make) const override {
    const auto [entry, is_new] = kept.try_emplace(std::string(key));
    return is_new ? entry->second = make() : entry->second;
  }

  mutable std::map<std::string, std::string> kept;
};

TEST(StoredGames, ComeBackWhateverTheirLinesHold) {
  std::vector sets = {
      make_game_set("a name, 2 of them", "wins", {{"4", "", " 1 2 ", std::string("\n\0", 2)}, {}}),
      make_game_set("", "validation", {{"x"}})};
  sets[0].aims_at_the_dialogue = sets[1].aims_at_bad_input = true;
  EXPECT_EQ(contents_of(load_games(store_games(sets))), contents_of(sets));
}

TEST(StoredGames, AreKeptForEachLabAndSeed) {
  const RememberingPlatform platform;
  const auto games = [&](const char* lab, long long seed) {
    return contents_of(Material(platform, FakePlatform(lab).spec, {.cases = {}, .seed = seed}).suite.sets);
  };
  const auto first = games("extends: connect-four-classic", 0);
  EXPECT_EQ(games("extends: connect-four-classic", 0), first);
  EXPECT_EQ(platform.kept.size(), 1U);
  EXPECT_NE(games("extends: connect-four-classic", 1), first);
  EXPECT_NE(games("extends: connect-four-classic\nrules: {diagonals: false}", 0), first);
  EXPECT_EQ(platform.kept.size(), 3U);
}

TEST(SharedTranscripts, LetNoStudentChangeAnothersGrade) {
  FakePlatform fake;
  fake.options.extra_games = 20;
  const Grader grader(fake, fake.spec, fake.options);
  const auto score = [&](const char* draw) {
    fake.program.lab.dialogue.draw = draw;
    return grader.examine({.id = "student", .files = {{"connect_four.py", "main()\n"}}}).report.score;
  };
  const std::optional<double> wrong = score("A tie!\n");
  EXPECT_LT(wrong, 100);
  for (int student = 0; student < 2; ++student) {
    EXPECT_EQ(score("Draw. Nobody wins.\n"), 100);
    EXPECT_EQ(score("A tie!\n"), wrong);
  }
  const auto& material = dynamic_cast<const Material&>(grader.exercise());
  const Strings inputs = material.suite.sets[1].game(0);
  const auto kept = material.played(1, 0, inputs);
  EXPECT_EQ(kept->transcript().inputs, inputs);
  EXPECT_EQ(material.played(1, 0, inputs), kept);
}

TEST(Callers, PassAHostOnUnlessItHadToSlowDown) {
  const FakePlatform fake;
  const std::unique_ptr<Built> program = fake.build({}, {});
  Callers callers(*program, false);
  std::unique_ptr<Callers::Caller> caller = callers.take();
  const Callers::Caller* first = caller.get();
  callers.give_back(std::move(caller));
  const std::unique_ptr<Callers::Caller> again = callers.take();
  EXPECT_EQ(again.get(), first);

  std::unique_ptr<Callers::Caller> slowed = callers.take();
  slowed->pace.step_down_from(Speed::shared);
  callers.give_back(std::move(slowed));
  EXPECT_EQ(callers.take()->pace.speed(), Speed::shared);
}

}  // namespace
}  // namespace fourcheck

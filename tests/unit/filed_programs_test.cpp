// Each filed submission is read the same at every speed, by the judge and by every viewer.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "grading/arena.hpp"
#include "grading/single_game.hpp"
#include "judge/explain.hpp"
#include "lms/submission.hpp"
#include "run/linux_platform.hpp"
#include "sandbox/probe.hpp"
#include "suite/suite.hpp"
#include "viewer/viewer.hpp"

namespace fourcheck {
namespace {

using namespace reference;

std::vector<fs::path> filed_under(const Strings& verdicts) {
  std::vector<fs::path> programs;
  for (const std::string& verdict : verdicts) {
    for (const auto& lab : fs::directory_iterator(fs::path("tests/submissions") / verdict))
      programs.insert(programs.end(), fs::directory_iterator(lab), {});
  }
  std::ranges::sort(programs);
  return programs;
}

/// Whole games, one that is left unfinished, and one with bad lines if the lab refuses them.
std::vector<Strings> games_to_compare(const Spec& spec) {
  std::vector<Strings> games = {random_game(spec.lab, 1, 0), random_game(spec.lab, 1, 1),
                                random_game(spec.lab, 1, 2)};
  games.emplace_back(games[0].begin(), games[0].end() - 2);
  games.push_back(games[1]);
  if (spec.has_group(group::k_validation)) games.back().insert(games.back().end() - 2, {"99", "abc"});
  return games;
}

/// The step that a page marks, as its script is told.
std::optional<int> marked_step(const Spec& spec, const Strings& inputs,
                               const std::optional<ShownGame>& shown) {
  const std::string html = fill_in(viewer_html(spec, inputs, {.printed = shown}), "&quot;", "\"");
  const std::string key = "\"difference\":";
  return contains(html, key) ? std::optional(std::stoi(html.substr(html.find(key) + key.size())))
                             : std::nullopt;
}

class FiledProgram {
 public:
  FiledProgram(const Submission& submission, Spec lab) : spec_(std::move(lab)) {
    const Source source = choose_source(submission, spec_).source.value();
    program_ = platform_.build(source, build_options(spec_, source));
    arena_ = std::make_unique<Arena>(platform_, spec_, *program_, false, true);
  }

  std::vector<Trial> play_fresh() const {
    std::vector<Trial> trials;
    for (const Strings& game : games_to_compare(spec_)) {
      trials.push_back(arena_->play_fresh(game));
      if (is_limit(trials.back().judgement.verdict)) break;
    }
    return trials;
  }

  void expect_the_same_turns_warm(const std::vector<Trial>& fresh) const {
    std::vector<Job> jobs;
    jobs.reserve(fresh.size());
    for (const Trial& trial : fresh) jobs.push_back(arena_->job_for(trial.game));
    EXPECT_FALSE(program_->facts().speeds.empty());
    for (const Speed speed : program_->facts().speeds) {
      Pace pace({speed});
      program_->runner(Task::play, pace)->run(jobs, [&](std::size_t i, const Outcome& warm) {
        SCOPED_TRACE(testing::Message() << "speed " << static_cast<int>(speed) << ", game " << i);
        const auto& [game, outcome, judgement] = fresh[i];
        EXPECT_EQ(warm.is_fresh, outcome.exit.breach != Breach::none);
        EXPECT_EQ(warm.reads, outcome.reads);
        EXPECT_TRUE(arena_->judge().turns_of(game, warm) == arena_->judge().turns_of(game, outcome));
        return true;
      });
    }
  }

  void expect_viewers_to_agree(const Trial& trial) const {
    const auto& [game, outcome, judgement] = trial;
    const Strings& inputs = game.transcript().inputs;
    SCOPED_TRACE(join(inputs, " "));
    const PlayedGame against = play_single_game(platform_, *program_, spec_, inputs);
    EXPECT_EQ(against.verdict, judgement.verdict);
    if (!judgement.is_failure()) {
      EXPECT_EQ(marked_step(spec_, inputs, against.shown).has_value(), judgement.verdict != Verdict::pass);
      for (const ShownStep& step : against.shown.steps) EXPECT_EQ(step.other_board, Strings{});
      return;
    }
    const Finding finding = describe_failure(spec_, arena_->judge(), trial);
    EXPECT_EQ(marked_step(spec_, inputs, against.shown), judgement.logic.move);
    // With no output there is nothing to draw beside the game.
    if (outcome.output.empty()) return;
    EXPECT_EQ(marked_step(spec_, finding.inputs, show_finding(spec_, finding)), judgement.logic.move);
  }

 private:
  Spec spec_;
  LinuxPlatform platform_{probe_sandbox()};
  std::unique_ptr<Built> program_;
  std::unique_ptr<Arena> arena_;
};

TEST(FiledPrograms, GiveTheSameTurnsAtEverySpeedAndViewersMarkTheJudgesMove) {
  for (const fs::path& path :
       filed_under({"pass", "wrong-format", "wrong-answer", "out-of-bounds", "crash"})) {
    SCOPED_TRACE(path.string());
    const FiledProgram program(read_submission(path, Neighbours::ignore),
                               load_lab(path.parent_path().filename()));
    const std::vector<Trial> fresh = program.play_fresh();
    program.expect_the_same_turns_warm(fresh);
    for (const Trial& trial : fresh) program.expect_viewers_to_agree(trial);
  }
}

// A run that reaches a limit is always made again fresh, so it has no warm turns.
TEST(FiledPrograms, ViewersMarkTheJudgesMoveAtALimit) {
  for (const fs::path& path : filed_under({"timeout", "memory-limit", "output-limit"})) {
    SCOPED_TRACE(path.string());
    Spec spec = load_lab(path.parent_path().filename());
    spec.limits.memory_mb = 64;
    if (contains(path.string(), "timeout")) spec.limits.cpu_seconds = spec.limits.wall_seconds = 0.5;
    const FiledProgram program(read_submission(path, Neighbours::ignore), spec);
    program.expect_viewers_to_agree(program.play_fresh().back());
  }
}

TEST(FiledPrograms, ReadsAreCountedInBytes) {
  for (const Files& files : std::vector<Files>{
           {{"connect_four.py", "for _ in range(3): input('é€')\n"}},
           {{"ConnectFour.java", R"(public class ConnectFour { public static void main(String[] arguments) {
              var keys = new java.util.Scanner(System.in);
              for (int i = 0; i < 3; ++i) { System.out.print("é€"); keys.nextLine(); } } })"}}}) {
    const FiledProgram program({.files = files}, load_lab("connect-four"));
    const std::vector<Trial> fresh = program.play_fresh();
    program.expect_the_same_turns_warm(fresh);
    EXPECT_EQ(fresh[0].outcome.reads, (std::vector<std::size_t>{5, 10, 15}));
  }
}

}  // namespace
}  // namespace fourcheck

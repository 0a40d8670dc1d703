// At every speed, a filed submission prints what a fresh process does, and takes each line at the same place.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "grading/arena.hpp"
#include "lms/submission.hpp"
#include "run/linux_platform.hpp"
#include "sandbox/probe.hpp"
#include "suite/suite.hpp"

namespace fourcheck {
namespace {

/// A program that reaches a limit is only ever run fresh, so those are left out with the ones that cannot
/// run.
Strings filed_programs() {
  Strings programs;
  for (const char* verdict : {"pass", "wrong-format", "wrong-answer", "out-of-bounds", "crash"}) {
    for (const auto& lab : fs::directory_iterator(fs::path("tests/submissions") / verdict)) {
      for (const auto& program : fs::directory_iterator(lab)) programs.push_back(program.path());
    }
  }
  std::ranges::sort(programs);
  return programs;
}

/// Whole games, one that is left unfinished, and one with bad lines if the lab refuses them.
std::vector<Job> jobs_to_compare(const Spec& spec) {
  std::vector<Strings> games;
  for (std::size_t index = 0; index < 3; ++index) games.push_back(random_game(spec.lab.rules, 1, index));
  games.emplace_back(games[0].begin(), games[0].end() - 2);
  games.push_back(games[1]);
  if (spec.has_group(group::k_validation)) games.back().insert(games.back().end() - 2, {"99", "abc"});
  std::vector<Job> jobs;
  for (const Strings& game : games) jobs.push_back({join(game, "\n") + "\n", limits_for(spec.limits, 0)});
  return jobs;
}

/// Returns the last game's outcome.
Outcome expect_the_same_at_every_speed(const Submission& submission, const Spec& spec) {
  const Source source = choose_source(submission, spec).source.value();
  const auto program = LinuxPlatform(probe_sandbox()).build(source, build_options(spec, source));
  const std::vector<Job> jobs = jobs_to_compare(spec);
  std::vector<Outcome> fresh;
  for (const Job& job : jobs) fresh.push_back(program->run_fresh(Task::play, job));
  EXPECT_FALSE(program->facts().speeds.empty());
  for (const Speed speed : program->facts().speeds) {
    Pace pace({speed});
    program->runner(Task::play, pace)->run(jobs, [&](std::size_t game, const Outcome& warm) {
      SCOPED_TRACE(testing::Message() << "speed " << static_cast<int>(speed) << ", game " << game);
      EXPECT_EQ(warm.is_fresh, fresh[game].exit.breach != Breach::none);
      EXPECT_EQ(warm.output, fresh[game].output);
      EXPECT_EQ(warm.reads, fresh[game].reads);
      EXPECT_FALSE(warm.reads.empty());
      return true;
    });
  }
  return fresh.back();
}

TEST(WarmRuns, GiveTheOutputAndReadsOfFreshOnesForEveryFiledProgram) {
  for (const fs::path program : filed_programs()) {
    SCOPED_TRACE(program.string());
    expect_the_same_at_every_speed(read_submission(program, Neighbours::ignore),
                                   load_lab(program.parent_path().filename()));
  }
}

TEST(WarmRuns, CountReadsInBytes) {
  for (const Files& files : std::vector<Files>{
           {{"connect_four.py", "for _ in range(3): input('é€')\n"}},
           {{"ConnectFour.java", R"(public class ConnectFour { public static void main(String[] arguments) {
              var keys = new java.util.Scanner(System.in);
              for (int i = 0; i < 3; ++i) { System.out.print("é€"); keys.nextLine(); } } })"}}}) {
    EXPECT_EQ(expect_the_same_at_every_speed({.files = files}, load_lab("connect-four")).reads,
              (std::vector<std::size_t>{5, 10, 15}));
  }
}

}  // namespace
}  // namespace fourcheck

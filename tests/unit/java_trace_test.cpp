// Real Java programs, traced.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "lms/submission.hpp"
#include "model/trace.hpp"
#include "run/linux_platform.hpp"
#include "sandbox/probe.hpp"
#include "suite/suite.hpp"

namespace fourcheck {
namespace {

constexpr Limits k_java_trace_limits{20, 20, 256 * k_megabyte, 8 * k_megabyte};

std::string without_java_events(std::string_view output) {
  std::string text;
  for (const std::string_view part : split(output, trace_event::k_end))
    text += part.substr(0, part.find(trace_event::k_start));
  return text;
}

/// Fresh, and then twice in one warm host.
std::vector<Outcome> java_traces(const Built& program, const std::string& input) {
  const auto traced = program.traced({});
  const Job job{input, k_java_trace_limits};
  Pace pace(traced->facts().speeds);
  const auto warm = traced->runner(Task::trace, pace);
  return {traced->run_fresh(Task::trace, job), warm->run_one(job), warm->run_one(job)};
}

TEST(JavaTrace, ReportsCallsLinesAndReturnsUnderTheFilesOwnNames) {
  const Files files = {{"src/My Game.java", R"(public class Game {
  static int size = parts.Game.size();
  static boolean isOdd(int n) { return n % 2 == 1; }
  public static void main(String[] arguments) {
    for (int i = 0; i < size; i++)
      System.out.print(isOdd(i));
    new StringBuilder(size > 1 ? "a" : "b");
    int n = 0; while (n < 2) n++;
    Runnable greet = () -> System.out.print("hi");
    greet.run();
  }
})"},
                       {"src/parts/Game.java",
                        "package parts;\npublic class Game {\n"
                        "  public static int size() { return 2; } }"}};
  const LinuxPlatform platform(probe_sandbox());
  const auto program = platform.build({"java", "src/My Game.java", "src/My Game.java", files}, {});
  const std::vector<Outcome> traces = java_traces(*program, "");
  EXPECT_FALSE(traces[2].is_fresh);
  for (const Outcome& outcome : traces) {
    std::string trace = outcome.output;
    for (const auto& [from, to] :
         std::vector<std::pair<std::string, std::string>>{{"src/My Game.java\t", ":"},
                                                          {"src/parts/Game.java\t", ":part "},
                                                          {"\x1e", "<"},
                                                          {"\t\x1f", ">"},
                                                          {"\x1f", ">"},
                                                          {"\t", " "}})
      trace = reference::fill_in(trace, from, to);
    EXPECT_EQ(trace,
              "<C: 2><L: 2><C:part size 3><L:part size 3><R:part size 3 2><R: 2 none>"
              "<C:main 5><L:main 5><L:main 6><C:isOdd 3><L:isOdd 3><R:isOdd 3 false>false"
              "<L:main 5><L:main 6><C:isOdd 3><L:isOdd 3><R:isOdd 3 true>true<L:main 5>"
              "<L:main 7><L:main 8><L:main 8><L:main 8><L:main 9><L:main 10>"
              "<C:lambda in main 9><L:lambda in main 9>hi<R:lambda in main 9 none>"
              "<L:main 11><R:main 11 none>");
  }
}

TEST(JavaTrace, ChangesNeitherTheTextNorWhereItReads) {
  const LinuxPlatform platform(probe_sandbox());
  for (const fs::path name :
       {"connect-four/plain_java", "connect-four-2022/static_scanner", "find-four/package_and_reader"}) {
    SCOPED_TRACE(name.string());
    const Spec spec = load_lab(name.parent_path());
    const Submission submission = read_submission("tests/submissions/pass" / name, Neighbours::ignore);
    const auto program = platform.build(choose_source(submission, spec).source.value(), {});
    const std::string input = join(random_game(spec.lab, 1, 0), "\n") + "\n";
    const Outcome plain = program->run_fresh(Task::play, {input, k_java_trace_limits});
    for (const Outcome& traced : java_traces(*program, input)) {
      EXPECT_GT(traced.output.size(), plain.output.size());
      EXPECT_EQ(without_java_events(traced.output), plain.output);
      std::vector<std::size_t> reads;
      reads.reserve(traced.reads.size());
      for (const std::size_t read : traced.reads)
        reads.push_back(without_java_events(traced.output.substr(0, read)).size());
      EXPECT_EQ(reads, plain.reads);
    }
  }
}

TEST(JavaTrace, EventsAreNoPromptToAProgramThatTakesAllItsInput) {
  const LinuxPlatform platform(probe_sandbox());
  const auto program = platform.build({"java", "A.java", "A.java", {{"A.java", R"(class A {
    public static void main(String[] arguments) throws Exception {
      int count = 0;
      while (System.in.read() >= 0)
        count++;
      System.out.print(count);
    } })"}}},
                                      {});
  for (const Outcome& traced : java_traces(*program, "1\n2\n"))
    EXPECT_EQ(without_java_events(traced.output), "4");
}

}  // namespace
}  // namespace fourcheck

// The tracer of C and C++, with the real compilers.
#include <gtest/gtest.h>

#include "model/trace.hpp"
#include "run/linux_platform.hpp"
#include "sandbox/probe.hpp"

namespace fourcheck {
namespace {

struct NativeTrace {
  std::string events;  ///< Such as "Cmain:3 4 'text' R4=0".
  std::string text;
  Outcome outcome;
};

NativeTrace read_native_trace(Outcome outcome) {
  NativeTrace trace;
  Strings events;
  for (std::string_view piece : split(outcome.output, trace_event::k_start)) {
    if (const auto end = piece.find(trace_event::k_end); end != std::string_view::npos) {
      const auto views = split(piece.substr(1, end - 1), '\t');
      const Strings fields(views.begin(), views.end());
      if (piece[0] == trace_event::k_call)
        events.push_back(fields.at(1) + "@" + fields.at(0) + ":" + fields.at(2));
      if (piece[0] == trace_event::k_line) events.push_back(fields.at(2));
      if (piece[0] == trace_event::k_return) events.push_back("R" + fields.at(2) + "=" + fields.at(3));
      piece.remove_prefix(end + 1);
    }
    if (!piece.empty()) events.push_back("'" + std::string(piece) + "'");
    trace.text += piece;
  }
  trace.events = join(events, " ");
  trace.outcome = std::move(outcome);
  return trace;
}

/// Also expects the same from the fork server, and the same text and ending as without tracing.
NativeTrace trace_native(const Source& source, const std::string& input, const BuildOptions& options = {}) {
  const LinuxPlatform platform(probe_sandbox());
  const Job job{input, {10, 10, 256 * k_megabyte, k_megabyte}};
  const auto built = platform.build(source, options);
  const auto traced = built->traced(options);
  if (!traced) throw std::runtime_error("no traced build");
  NativeTrace trace = read_native_trace(traced->run_fresh(Task::trace, job));
  Pace pace({Speed::forked});
  const Outcome warm = traced->runner(Task::trace, pace)->run_one(job);
  EXPECT_FALSE(warm.is_fresh);
  EXPECT_EQ(warm.output, trace.outcome.output);
  EXPECT_EQ(warm.reads, trace.outcome.reads);
  const Outcome plain = built->run_fresh(Task::play, job);
  EXPECT_EQ(trace.text, plain.output);
  EXPECT_EQ(trace.outcome.wanted_more_input, plain.wanted_more_input);
  EXPECT_EQ(trace.outcome.saw_end_of_input, plain.saw_end_of_input);
  return trace;
}

#ifdef __x86_64__

TEST(NativeTrace, HasOnlyTheLinesThatRanWithTheirTextAndResults) {
  const std::string code = R"(#include <stdio.h>
static int find(const int* cells, int wanted)
{
  for (int i = 0; i < 3; i++) {
    if (cells[i] < 0)
      break;
    if (cells[i] == wanted)
      return -i;
  }
  return 9;
}
double half(double x) { return x / 2; }
int forgets(int x) {
  if (x > 5) return 1;
  if (x == 5) return;
}
int main(void) {
  int cells[3] = {4, 5, 6}, n = 0;
  while (scanf("%d", &n) == 1) forgets(n);
  printf("%d", find(cells, n));
  printf("%.1f", half(n));
  return 0;
})";
  EXPECT_EQ(
      trace_native({"c", "a.c", "a.c", {{"a.c", code}}}, "4\n5\n").events,
      "main@a.c:17 18 19 forgets@a.c:13 14 15 R15= 19 forgets@a.c:13 14 15 R15= 20 find@a.c:2 4 5 7 4 5 7 8 "
      "R8=-1 '-1' 21 half@a.c:12 12 R12= '2.5' 22 R22=0");
}

TEST(NativeTrace, FollowsMethodsExceptionsAndHeadersUpToTheAccessOutOfBounds) {
  const std::string header = R"(#include <vector>
struct Board {
  std::vector<int> cells = std::vector<int>(2);
  bool is_free(int i) const;
  void clear() { cells.at(7) = 0; }
};
)";
  const std::string code = R"(#include <iostream>
#include "é board.h"
bool Board::is_free(int i) const {
  return cells[i] == 0;
}
int main() {
  std::ios::sync_with_stdio(false);
  Board board;
  try {
    board.clear();
    std::cout << "never";
  } catch (...) {
    std::cout << "caught";
  }
  std::cout << board.is_free(1);
  std::cout << board.is_free(2);
})";
  const NativeTrace trace =
      trace_native({"cpp", "a.cpp", "a.cpp", {{"a.cpp", code}, {"é board.h", header}}}, "");
  EXPECT_EQ(trace.events,
            "main@a.cpp:6 7 8 10 clear@é board.h:5 5 12 13 'caught' 15 is_free@a.cpp:3 4 R4=true '1' "
            "16 is_free@a.cpp:3 4");
  EXPECT_EQ(trace.outcome.fault.value().line, 4);
}

TEST(NativeTrace, NamesNoOperandThatWasSkipped) {
  const std::string code = R"(struct Word {
  ~Word() {}
  bool is_long() const { return false; }
};
int main(int count, char**) {
  bool is_odd = count == 1 ||
                Word().is_long();
  if (count == 1 && is_odd)
    count = 2;
  return count == 1 &&
         is_odd &&
         Word().is_long();
})";
  EXPECT_EQ(trace_native({"cpp", "a.cpp", "a.cpp", {{"a.cpp", code}}}, "").events,
            "main@a.cpp:5 6 8 9 10 R10=0");
}

TEST(NativeTrace, KeepsTheStandardAndTheLeniencyOfTheBuild) {
  const std::string code = R"(int main(void) {
  int big = 2147483647;
  big += true;
  return 0;
})";
  const Source source{"c", "a.c", "a.c", {{"a.c", code}}};
  EXPECT_EQ(trace_native(source, "").events, "main@a.c:1 2 3");
  EXPECT_EQ(trace_native(source, "", {.packages = {}, .runs_past_undefined = true}).events,
            "main@a.c:1 2 3 4 R4=0");
}

#endif

}  // namespace
}  // namespace fourcheck

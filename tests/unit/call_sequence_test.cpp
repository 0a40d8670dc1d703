// Arguments and sequences of calls, with real interpreters and at every speed.
#include "hosting/call_sequence.hpp"

#include <gtest/gtest.h>

#include "hosting/notes.hpp"
#include "model/workshop.hpp"
#include "run/linux_platform.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr Limits k_sequence_limits{20, 20, 256 * k_megabyte, 64 * k_kilobyte};

Value whole_value(long long number) {
  return {Value::Kind::integer, std::to_string(number)};
}
Value text_value(std::string text) {
  return {Value::Kind::text, std::move(text)};
}
Value list_value(std::vector<Value> items) {
  return {Value::Kind::list, "", std::move(items)};
}

std::string spelt(const Value& value) {
  Strings items;
  for (const Value& item : value.items) items.push_back(spelt(item));
  return "nbidtlsmo"[static_cast<int>(value.kind)] + value.text +
         (items.empty() ? "" : "(" + join(items, " ") + ")");
}

/// For each call: what it printed, and its value or what kept it from having one.
Strings spelt(const Outcome& outcome) {
  const Strings ways = {"", "missing", "variable ", "not static", "takes ", "raised ", "exited"};
  Strings calls;
  std::size_t from = 0;
  for (const Returned& call : outcome.returns) {
    std::string text = outcome.output.substr(from, call.printed - from) + ways.at(static_cast<int>(call.how));
    from = call.printed;
    if (call.how == Returned::How::normally || call.how == Returned::How::not_callable)
      text += spelt(call.value);
    if (call.how != Returned::How::missing) text += call.detail;
    if (call.fault) text += " " + call.fault->file + ":" + std::to_string(call.fault->line);
    calls.push_back(text);
  }
  return calls;
}

class RealRuns : public testing::Test {
 protected:
  /// Twice at each warm speed, which must not give way, and then fresh.
  static std::vector<Outcome> at_every_speed(const Built& built, Task task, const Job& job) {
    std::vector<Outcome> outcomes;
    for (const Speed speed : built.facts().speeds) {
      Pace pace({speed});
      built.runner(task, pace)->run(std::vector{job, job}, [&](std::size_t, Outcome outcome) {
        EXPECT_FALSE(outcome.is_fresh);
        outcomes.push_back(std::move(outcome));
        return true;
      });
    }
    outcomes.push_back(built.run_fresh(task, job));
    return outcomes;
  }

  void load(const Source& source) { caller = platform.build(source, {})->caller({}, {}); }

  Outcome expect_calls(const CallSequence& calls, const Strings& expected) {
    const auto outcomes = at_every_speed(*caller, Task::call, {.limits = k_sequence_limits, .calls = calls});
    for (const Outcome& outcome : outcomes) {
      EXPECT_EQ(spelt(outcome), expected) << outcome.errors;
      EXPECT_EQ(outcome.wanted_more_input, outcomes[0].wanted_more_input);
    }
    return outcomes[0];
  }

  /// The first call's result outlives a second that never ends.
  void expect_a_limit_in_the_second(const CallSequence& calls) {
    const Outcome outcome =
        caller->run_fresh(Task::call, {.limits = {0.2, 20, 256 * k_megabyte, k_kilobyte}, .calls = calls});
    EXPECT_NE(outcome.exit.breach, Breach::none);
    EXPECT_EQ(outcome.returns.size(), 1);
  }

  LinuxPlatform platform{probe_sandbox()};
  std::unique_ptr<Built> caller;
};

TEST_F(RealRuns, ArgumentsReachEveryLanguageUnchanged) {
  const Job job{.limits = k_sequence_limits, .arguments = {"-l", "", "a  é", "@x", "*", "--version", ""}};
  const std::string expected = "[-l][][a  é][@x][*][--version][]";
  for (const auto& [language, file, code] : std::vector<std::array<std::string, 3>>{
           {"python", "a.py", "import sys\nwhile sys.argv[1:]: print('[' + sys.argv.pop(1), end=']')\n"},
           {"java", "A.java",
            "class A { public static void main(String[] all) { for (String a : all) System.out.print('[' + a "
            "+ ']'); } }"},
           {"c", "a.c",
            "#include <stdio.h>\nint main(int n, char** v) { while (*++v && --n) printf(\"[%s]\", *v); }"}}) {
    const Source source{language, file, file, {{file, code}}};
    const std::unique_ptr<Built> built = platform.build(source, {});
    for (const Outcome& outcome : at_every_speed(*built, Task::play, job))
      EXPECT_EQ(outcome.output, expected);
    Pace pace(built->facts().speeds);
    const std::unique_ptr<Runner> runner = built->runner(Task::observe, pace);
    EXPECT_EQ(runner->run_one(job).output, expected);
    EXPECT_EQ(runner->run_one({.limits = k_sequence_limits}).output, "");
    const std::unique_ptr<Workshop> workshop = platform.workshop(source, {});
    ASSERT_FALSE(workshop->load(source));
    EXPECT_EQ(workshop->run_one(job).output, expected);
    EXPECT_THROW(
        built->run_fresh(Task::play, {.limits = k_sequence_limits, .arguments = {std::string(1, '\0')}}),
        InputError);
  }
}

TEST_F(RealRuns, ArgparseNamesTheProgram) {
  const Source source{
      "python", "a.py", "a.py", {{"a.py", "import argparse\nargparse.ArgumentParser().parse_args()\n"}}};
  for (const Outcome& outcome : at_every_speed(*platform.build(source, {}), Task::play,
                                               {.limits = k_sequence_limits, .arguments = {"-h"}}))
    EXPECT_TRUE(outcome.output.starts_with("usage: a.py [-h]")) << outcome.output;
}

TEST_F(RealRuns, PythonCallsFunctionsAndMethodsInAnyFile) {
  load({"python",
        "lab/menu.py",
        "lab/menu.py",
        {{"lab/menu.py", R"(import sys
print("Welcome")
while True:
    input("> ")
count = 0
def more(items):
    global count
    count += 1
    items.append(count)
    print("é", end="")
    return items[0], b"a", {10, 9}, {"b": None, "a": 1.5}, True
def cycle():
    items = []
    items.append(items)
    return items
def huge(): return range(10 ** 9)
def fail(): return [][0]
def leave(): sys.exit()
def ask(): input()
def spin():
    for _ in range(10 ** 10): pass
)"},
         {"lab/cow.py", R"(name = input("Name? ")
class Cow:
    def __init__(self, name): self.name = name
    @property
    def image(self): return "moo"
    def __repr__(self):
        print("noise")
        return self.name
    def twin(self): return self
)"}}});
  const Outcome outcome =
      expect_calls({false,
                    {{"more", {list_value({text_value("a b")})}},
                     {"cycle"},
                     {"huge"},
                     {"fail"},
                     {"more"},
                     {"less"},
                     {"count"},
                     {"leave"},
                     {"cycle"}}},
                   {"él(ta b l(i97) s(i9 i10) m(l(ta d1.5) l(tb n)) btrue)", "l(o...)", "o...",
                    "raised IndexError lab/menu.py:17", "takes items", "missing", "variable i1", "exited"});
  EXPECT_EQ(spelt(outcome.returns.at(0).arguments_after.at(0)), "l(ta b i1)");
  expect_calls({true, {{"Cow", {text_value("x")}}, {"image"}, {"twin"}, {"toString"}, {"moo"}}},
               {"oCow", "variable tmoo", "oCow(tx)", "noise\ntx", "missing"});
  expect_calls({true, {{"Cow"}, {"twin"}}}, {"takes name"});
  EXPECT_TRUE(expect_calls({false, {{"ask"}, {"cycle"}}}, {}).wanted_more_input);
  expect_a_limit_in_the_second({false, {{"cycle"}, {"spin"}}});
}

TEST_F(RealRuns, JavaConvertsArgumentsAndChoosesAmongOverloads) {
  load({"java",
        "Menu.java",
        "Menu.java",
        {{"Menu.java", R"(package lab; import java.util.*;
public class Menu { static int count; static { System.out.print("Welcome"); }
  private static int more(byte[] items) { items[0]++; System.out.print("é"); return ++count; }
  static String pick(long n) { return "long"; } static String pick(double n) { return "double"; }
  static char pick(char c) { return c; } static Object pick(List<Short> all) { return Map.of(all.get(0), Set.of(1e7)); }
  static Object cycle() { Object[] all = {null}; all[0] = all; return all; }
  static int fail() { return (new int[0])[0]; }
  static void leave() { System.exit(2); } static void ask() { new Scanner(System.in).next(); }
  static void flood() { for (int i = 0; i < 1000000; i++) System.out.print("flood"); }
  void own() {}
  public static void main(String[] a) throws Exception { new java.io.FileReader("data").close(); } })"},
         {"farm/cow.java", R"(package farm;
interface Named { default String kind() { return "cow"; } }
public class Cow implements Named { private String image = "moo"; private Cow(String name) {}
  Cow twin() { return this; } static int fail(int n) { return 1 / n; }
  public String toString() { System.out.print("noise"); return image; } })"}}});
  const Outcome outcome =
      expect_calls({false,
                    {{"more", {list_value({whole_value(1)})}},
                     {"more", {list_value({whole_value(128)})}},
                     {"pick", {whole_value(1)}},
                     {"pick", {{Value::Kind::decimal, "-inf"}}},
                     {"pick", {text_value("é")}},
                     {"pick", {list_value({whole_value(3)})}},
                     {"cycle"},
                     {"fail"},
                     {"fail", {whole_value(0)}},
                     {"own"},
                     {"less"},
                     {"leave"},
                     {"cycle"}}},
                   {"éi1", "takes byte[]", "tlong", "tdouble", "té", "m(l(i3 s(d1.0E7)))", "l(o...)",
                    "raised ArrayIndexOutOfBoundsException Menu.java:7",
                    "raised ArithmeticException farm/cow.java:4", "not static", "missing", "exited"});
  EXPECT_EQ(spelt(outcome.returns.at(0).arguments_after.at(0)), "l(i2)");
  expect_calls({true, {{"Cow", {text_value("x")}}, {"image"}, {"twin"}, {"__str__"}, {"kind"}}},
               {"oCow", "variable tmoo", "oCow(tmoo)", "noisetmoo", "tcow"});
  expect_calls({true, {{"Cow"}, {"twin"}}}, {"takes String"});
  EXPECT_TRUE(expect_calls({false, {{"ask"}, {"cycle"}}}, {}).wanted_more_input);
  expect_a_limit_in_the_second({false, {{"cycle"}, {"flood"}}});
}

TEST_F(RealRuns, WhatGoesWrongInProvidedCodeIsPlacedAtTheStudentsCall) {
  const Files data = {{"art/n.bin", std::string("A\0", 2)}};
  for (const Source& source : std::vector<Source>{
           {"python",
            "a.py",
            "a.py",
            {{"a.py", "import b\nprint(open('art/n.bin').read(1), end='')\nb.f(0)\n"},
             {"b.py", "def f(n):\n  try: [][n]\n  except IndexError: [0][n - 1]\n  1 / n\n"}},
            data,
            {"b.py"}},
           {"java",
            "A.java",
            "A.java",
            {{"A.java",
              "class A { public static void main(String[] a) throws Exception {\n"
              "System.out.print((char) new java.io.FileReader(\"art/n.bin\").read());\nB.f(0); } }"},
             {"B.java",
              "class B { static int f(int n) { try { return (new int[0])[n]; } catch (Exception e) { return "
              "1 / n; } } }"}},
            data,
            {"B.java"}}}) {
    for (const Outcome& outcome :
         at_every_speed(*platform.build(source, {}), Task::observe, {.limits = k_sequence_limits})) {
      EXPECT_EQ(outcome.output, "A");
      ASSERT_TRUE(outcome.fault);
      EXPECT_EQ(outcome.fault->file, source.entry);
      EXPECT_EQ(outcome.fault->line, 3);
      EXPECT_TRUE(outcome.observations.empty());
    }
  }
}

TEST(CallNotes, ForgedOnesAreBounded) {
  std::string deep;
  for (int i = 0; i < 100000; ++i) deep += "l1: ";
  std::string notes;
  for (const std::string& value : Strings{"l99999999999: i0:x m1: n0: t0:%ff%", deep, "n0:"})
    notes += std::string(k_note_marker) + "call\tnormally\t999\t\t" + value + "\t\n";
  Outcome outcome = read_outcome("ab", notes);
  settle_returns(outcome, {false, {{"f"}, {"g"}}});
  ASSERT_EQ(outcome.returns.size(), 2);
  EXPECT_TRUE(spelt(outcome.returns[0].value).starts_with("l(o... o... t"));
  EXPECT_EQ(outcome.returns[1].printed, 2);
  EXPECT_TRUE(contains(spelt(outcome.returns[1].value).substr(0, 100), "(o...)"));
}

}  // namespace
}  // namespace fourcheck

// Finding a program among several files, some of which the lab provides.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "intake/source.hpp"
#include "lab/console/console_spec.hpp"
#include "report/feedback.hpp"

namespace fourcheck {
namespace {

Spec console_lab(Files provided, Strings called = {}) {
  static const Spec game = load_lab("connect-four");
  Spec spec = game;
  spec.console = std::make_shared<const ConsoleSpec>();
  for (LanguageSpec& language : spec.languages) language.files.clear();
  spec.provided = std::move(provided);
  spec.called = std::move(called);
  return spec;
}

/// "ENTRY MAIN: FILES", with a star after each that is provided. Or else why there is none.
std::string program_among(const Files& files, const Spec& spec) {
  const SourceChoice choice = choose_source({.files = files}, spec);
  if (!choice.source) return choice.remark;
  std::string text = choice.source->entry + " " + choice.source->main_file + ":";
  for (const auto& [path, bytes] : choice.source->files)
    text += " " + path + (choice.source->provided.contains(path) ? "*" : "");
  return text;
}

TEST(Provided, ReplacesTheStudentsCopyAndIsNotShown) {
  const Spec spec = console_lab(
      {{"herd.py", "from cow import Cow\n"}, {"art/a.gfx", std::string(2, '\0')}, {"n.txt", "lab"}});
  const Submission submission{.files = {{"x/say.py", "import herd\nopen('n.txt')\n"},
                                        {"x/cow.py", "class Cow: pass\n"},
                                        {"x/herd.py", "print('changed')\n"},
                                        {"x/herd (1).py", "from cow import Cow\n"},
                                        {"x/n.txt", "own"}}};
  EXPECT_EQ(program_among(submission.files, spec), "x/say.py x/say.py: x/cow.py x/herd.py* x/say.py");
  const Source source = choose_source(submission, spec).source.value();
  EXPECT_EQ(source.files.at("x/herd.py"), spec.provided.at("herd.py"));
  EXPECT_EQ(source.data, (Files{{"art/a.gfx", std::string(2, '\0')}, {"n.txt", "lab"}}));
  EXPECT_FALSE(sources_to_show(submission, spec).contains("x/herd.py"));
  EXPECT_TRUE(contains(program_among({{"herd.py", "print(1)\n"}}, spec), "the lab provides this file"));
}

TEST(Provided, IsCompiledOnceAndMayHoldMain) {
  const Spec spec = console_lab({{"Dice.java", "class Dice {}"},
                                 {"dice.h", "int roll();"},
                                 {"dice.c", "#include \"dice.h\"\nint roll() { return 4; }"},
                                 {"driver.c", "int main() { return play(); }"},
                                 {"driver.py", "import game\ngame.play()\n"}});
  EXPECT_EQ(program_among({{"a/Game.java", "import b.Dice; class Game { void main() { new Dice(); } }"},
                           {"b/Dice.java", "class Dice { void main() {} }"}},
                          spec),
            "a/Game.java a/Game.java: a/Dice.java* a/Game.java");
  EXPECT_EQ(program_among({{"game.c", "#include \"dice.h\"\nint play() { return roll(); }"},
                           {"old/dice.c", "int roll() { return 6; }"}},
                          spec),
            "game.c driver.c: dice.c* dice.h* driver.c* game.c");
  EXPECT_EQ(program_among({{"game.py", "def play():\n    print(1)\n"}}, spec),
            "game.py driver.py: driver.py* game.py");
}

TEST(Provided, AHeaderIsFoundWhereverTheStudentKeepsACopy) {
  const SourceChoice choice =
      choose_source({.files = {{"src/a.c", "#include \"dice.h\"\nint main() {}"}, {"include/dice.h", "old"}}},
                    console_lab({{"dice.h", "int roll();"}}));
  EXPECT_EQ(choice.remark, "");
  EXPECT_EQ(choice.source.value().files.at("src/dice.h"), "int roll();");
}

TEST(ConsoleIntake, FindsWhatTheLabCallsWithOrWithoutAMainProgram) {
  const Spec spec = console_lab({}, {"Pet", "Zoo", "count_runs"});
  const Files::value_type pet = {"pet.py", "class Pet: pass\n"};
  const Files::value_type other_lab = {"chess.py", "board = 1\nprint(board)\n"};
  EXPECT_EQ(program_among({pet, other_lab, {"zoo.py", "class Zoo: pass\n"}}, spec),
            "pet.py pet.py: pet.py zoo.py");
  EXPECT_EQ(
      program_among({pet, other_lab, {"zoo.py", "class Zoo: pass\n"}, {"menu.py", "import zoo\ninput()\n"}},
                    spec),
      "menu.py menu.py: menu.py pet.py zoo.py");
  EXPECT_EQ(program_among({{"p/Runs.java", "class Runs { static int countRuns(byte[] b) { return Aid.x; } }"},
                           {"p/Aid.java", "class Aid { static int x; }"},
                           {"q/Old.java", "class Old { void main() { int x = countRuns(); } }"}},
                          spec),
            "p/Runs.java p/Runs.java: p/Aid.java p/Runs.java");
  EXPECT_TRUE(choose_source({.files = {pet, {"pet2.py", "class Pet: x = 1\n"}}}, spec).needs_review);
  EXPECT_TRUE(choose_source({.files = {other_lab, {"sum.py", "print(1)\n"}}}, console_lab({})).needs_review);
}

TEST(GameIntake, AMisnamedProgramIsKnownByTheFunctionThatStartsIt) {
  Spec spec = load_lab("connect-four");
  spec.languages = {{.language = "python", .start = "play(6, 7)"}};
  EXPECT_EQ(program_among({{"a.py", "def think(board): pass\n"}, {"b.py", "def play(*board): pass\n"}}, spec),
            "b.py b.py: b.py");
}

}  // namespace
}  // namespace fourcheck

// The edits, on real syntax trees, and the diff.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "repair/diff.hpp"
#include "repair/search.hpp"
#include "run/linux_platform.hpp"
#include "run/workshop.hpp"
#include "sandbox/probe.hpp"

namespace fourcheck::mend {
namespace {

using reference::fill_in;

/// In `code`, <<a|b>> is what the student wrote and what an edit must make of it.
class EditBench {
 public:
  EditBench(const std::string& language, const std::string& file, std::string frame = "$")
      : source_{language, file, file}, frame_(std::move(frame)) {}

  std::vector<Edit> edits_of(const std::string& code, Aim aim = Aim::logic) {
    source_.files[source_.entry] = fill_in(frame_, "$", code);
    if (!workshop_) workshop_ = platform_.workshop(source_, {});
    const std::optional<Fault> complaint = workshop_->load(source_);
    const Obstacle obstacle = complaint ? Obstacle{Obstacle::Kind::does_not_compile, *complaint} : Obstacle{};
    return candidate_edits(source_, complaint ? SyntaxTrees{} : workshop_->parse(source_), obstacle, aim,
                           Suspicion({}, source_), workshop_->spelling(), spec_.lab);
  }

  void expect_edit(const std::string& code, Aim aim = Aim::logic) {
    const std::vector<Edit> edits = edits_of(side_of(code, false), aim);
    const std::string wanted = fill_in(frame_, "$", side_of(code, true));
    const auto makes_it = [&](const Edit& edit) {
      return spliced(source_.files.at(edit.file), edit.splices) == wanted;
    };
    EXPECT_TRUE(std::ranges::any_of(edits, makes_it)) << code;
  }

 private:
  static std::string side_of(std::string code, bool is_mended) {
    for (auto open = code.find("<<"); open != std::string::npos; open = code.find("<<")) {
      const std::size_t bar = code.find('|', open);
      const std::size_t close = code.find(">>", bar);
      code.replace(open, close + 2 - open,
                   is_mended ? code.substr(bar + 1, close - bar - 1) : code.substr(open + 2, bar - open - 2));
    }
    return code;
  }

  const Spec spec_ = load_lab("connect-four");
  const LinuxPlatform platform_{(work_folder(), probe_sandbox()), 1};
  Source source_;
  std::string frame_;
  std::unique_ptr<Workshop> workshop_;
};

TEST(Edits, MendPythonInItsOwnLayout) {
  EditBench bench("python", "a.py");
  for (const char* code :
       {"for c in row:\n\tif c == chip:\n\t\tn += 1  # é\n<<|\telse:\n\t\tn = 0\n>>",
        "n = 0\nfor c in a:\n  n += 1\n<<|n = 0\n>>for c in b:\n  n += 1\n",
        "while True:\n    if won():<< print('You won')|\n        print('You won')\n        break>>\n",
        "if <<a|b>>:\n  print(<<'Draw'|'won'>>)\nelif <<b|a>>:\n  print(<<'won'|'Draw'>>)\n",
        "if a:\n    f()\n<<|el>>if b:\n    g()\n", "if a:\n    f()\n<<el|>>if b:\n    g()\n",
        "def f(b):\n    for c in b:\n        g(c)\n<<    |>>    return True\n",
        "s = 'é'; n = len(<<b|b[0]>>)\n", "ok = <<(a or b) and (c > 0)|a or b>>\n",
        "ways = [(0, 1), (1, 0)<<, (1, 1), (1, -1)|>>]\n",
        "b = <<[['-'] * w] * h|[['-'] * w for _ in range(h)]>>\n", "print('Player ' + <<n|str(n)>>)\n",
        "if c <<>|>=>> w:\n    f(1)\nif c <<>|>=>> w:\n    f(2)\n"})
    bench.expect_edit(code);
}

TEST(Edits, StartAPythonProgram) {
  EditBench bench("python", "a.py");
  for (const char* code :
       {"if a == 1<<|:>>  # why\n    f()\n", "n = int(input('a')<<|)>>\nf()\n",
        "def f():\n    g()\n<<   |    >>h()\n", "if a <<=|==>> 1:\n    f()\n", "print(\"a<<|\">>)\n"})
    bench.expect_edit(code);
}

TEST(Edits, PutTheLabsWordsAroundPlaceholders) {
  EditBench bench("python", "a.py");
  for (const char* code :
       {"print(f'Player {n} <<wins|won the game>>!')\n", "print('<<A tie|Draw. Nobody wins.>>')\n",
        "print('Player', n, 'won the game<<|!>>')\n", "print(c, end='<<| >>')\n", "f()\n<<print(board)\n|>>"})
    bench.expect_edit(code, Aim::text);
}

TEST(Edits, MendLanguagesWithBraces) {
  const char* body = "int f(int b[], int w) {\n    int n = 0;\n$    return n;\n}\n";
  EditBench java("java", "A.java",
                 fill_in("class A {\npublic static void main(String[] a) {}\n$}\n", "$", body));
  EditBench c("c", "a.c", std::string(body) + "int main(void) { return 0; }\n");
  for (const char* code :
       {"    for (int i = 0; i < w; i++) {\n        if (b[i] == 1) {\n            n++;\n"
        "        }<<| else {\n            n = 0;\n        }>>\n    }\n",
        "    for (int i = 0; i < w; i++)\n        if (b[i] == 0)<<| {>>\n            b[i] = 1;\n"
        "<<|            break;\n        }\n>>",
        "    for (int i = <<0; i < w; i++|w - 1; i >= 0; i-->>) n += b[i];\n", "    n = w<<|;>> // all\n",
        "    if (w > 0) {\n        n++;\n<<|    }\n>>", "    if (w > 0)<<;|>> {\n        n++;\n    }\n",
        "    while (n < w)<<;|>>\n        n++;\n"}) {
    java.expect_edit(code);
    c.expect_edit(code);
  }
}

TEST(Edits, LeaveTablesAndLargeFilesAlone) {
  EditBench bench("python", "a.py");
  const auto sum_of = [](std::size_t terms) { return "n = " + join(Strings(terms, "1"), " + ") + "\n"; };
  EXPECT_FALSE(bench.edits_of(sum_of(3)).empty());
  EXPECT_TRUE(bench.edits_of(sum_of(200)).empty());
  const std::string comments = join(Strings(4'000, "# comment\n"), "");
  EXPECT_TRUE(bench.edits_of(sum_of(3) + comments).empty());
  EXPECT_TRUE(bench.edits_of("if a\n  f()\n" + comments).empty());
}

TEST(Edits, ReachTheTopOfATreeThatIsTooDeepToRead) {
  EditBench bench("python", "a.py");
  bench.expect_edit("n = (" + join(Strings(420, "a"), " +\n") + " <<+|->> b)\n");
}

TEST(Edits, KnowWhereAPlaceWasBefore) {
  const Splices splices = {{6, 6, "new "}, {0, 3, "a"}};
  ASSERT_EQ(spliced("one 2 three", splices), "a 2 new three");
  EXPECT_EQ(offset_before(2, splices), 4);
  EXPECT_EQ(offset_before(5, splices), 6);
  EXPECT_EQ(offset_before(9, splices), 7);
}

TEST(SyntaxTrees, LeaveOutWhatLiesOutsideItsParent) {
  const Source source{"python", "a.py", "a.py", {{"a.py", "0123456789"}}};
  const SyntaxTrees trees = read_syntax_trees(
      "1 name none 0 1\nfile b.py\n1 name none 0 1\nfile a.py\n1 call none 2 6\n2 name target 2 9\n3 name "
      "none 2 3\n"
      "2 name target 2 4\n2 name none 3 5\n1 text none 8 11\n1 text none -1 9\n9 x\n",
      source);
  ASSERT_EQ(trees.size(), 1);
  const std::vector<SyntaxNode>& top = trees.at("a.py").children;
  ASSERT_EQ(top.size(), 1);
  ASSERT_EQ(top[0].children.size(), 1);
  EXPECT_EQ(top[0].children[0].end, 4);
}

TEST(RepairDiff, KeepsTheMarkAndTheLineEnds) {
  const std::string original = "\xEF\xBB\xBFone\r\ntwo\nthree";
  EXPECT_EQ(saved_like(original, plain_text(original)), original);
  EXPECT_EQ(saved_like(original, "new\none\ntwo\n3"), "\xEF\xBB\xBFnew\r\none\r\ntwo\n3");
}

TEST(RepairDiff, IsUnified) {
  EXPECT_EQ(unified_diff({{"a b.py", "1\n2\n3\n4\n5\n6"}, {"same.py", "1\n"}},
                         {{"a b.py", "1\n2\n3\n4\n5\nsix"}, {"same.py", "1\n"}}),
            "--- a/a b.py\t\n+++ b/a b.py\t\n@@ -3,4 +3,4 @@\n 3\n 4\n 5\n-6\n\\ No newline at end of file\n"
            "+six\n\\ No newline at end of file\n");
}

TEST(RepairDiff, LeavesOutContextThatJsonCannotHold) {
  EXPECT_EQ(unified_diff({{"a.c", "// caf\xe9\n2\n"}}, {{"a.c", "// caf\xe9\n2\n3\n"}}),
            "--- a/a.c\n+++ b/a.c\n@@ -2,0 +3,1 @@\n+3\n");
}

}  // namespace
}  // namespace fourcheck::mend

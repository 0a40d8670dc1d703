// Which changes to a program leave its sketch as it was, with the real parsers.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "lab/languages.hpp"
#include "reference/dialogue.hpp"
#include "run/class_parser.hpp"
#include "sandbox/probe.hpp"
#include "similarity/ranking.hpp"

namespace fourcheck {
namespace {

using FeatureHashes = std::vector<std::uint64_t>;
/// Ways to write one thing. No two such lists may mean the same.
using Spellings = std::vector<const char*>;

FeatureHashes hashes_of(const Sketch& sketch) {
  FeatureHashes hashes;
  hashes.reserve(sketch.features.size());
  for (const Sketch::Feature& feature : sketch.features) hashes.push_back(feature.hash);
  return hashes;
}

Source one_file(const std::string& language, const std::string& code) {
  const std::string file = "Game" + language_info(language).extensions[0];
  return {language, file, file, {{file, code}}};
}

std::vector<Sketch> sketches_of(const std::string& language, const Strings& programs) {
  std::vector<Source> sources;
  for (const std::string& code : programs) sources.push_back(one_file(language, code));
  std::vector<Sketch> sketches(sources.size());
  parse_programs(LinuxPlatform(probe_sandbox(), 2), sources, [&](std::size_t at, const SyntaxTrees& trees) {
    EXPECT_FALSE(trees.empty()) << programs[at];
    sketches[at] = sketch_of_trees(sources[at], trees, {}).value_or(Sketch{});
  });
  return sketches;
}

/// Each spelling goes in place of the `$` in `frame`, with its lines indented as that is.
void expect_same_and_distinct(const std::string& language, const std::string& frame,
                              const std::vector<Spellings>& table) {
  const std::size_t hole = frame.find('$');
  const std::size_t line_start = frame.rfind('\n', hole) + 1;
  const std::string indent(hole - line_start, ' ');
  Strings programs;
  for (const Spellings& spellings : table) {
    for (const char* one : spellings)
      programs.push_back(reference::fill_in(frame, "$", reference::fill_in(one, "\n", "\n" + indent)));
  }
  const std::vector<Sketch> sketches = sketches_of(language, programs);
  std::map<FeatureHashes, const char*> meanings;
  std::size_t at = 0;
  for (const Spellings& spellings : table) {
    const FeatureHashes first = hashes_of(sketches[at]);
    EXPECT_TRUE(meanings.emplace(first, spellings[0]).second) << spellings[0] << "\nis taken for\n"
                                                              << meanings[first];
    for (const char* one : spellings)
      EXPECT_TRUE(hashes_of(sketches[at++]) == first) << one << "\nis not\n" << spellings[0];
  }
}

constexpr const char* k_python_frame = "def show(rows, n):\n  $\nshow(input(), int(input()))\n";

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long spellings run over two lines.
TEST(NormalForm, PythonLoops) {
  expect_same_and_distinct(
      "python", k_python_frame,
      {{"for i in range(n): print(i)", "for k in range(0, n, 1):\n  print(k)",
        "i = 0\nwhile i < n:\n  print(i)\n  i += 1", "i = 0\nwhile i <= n - 1:\n  print(i)\n  i = 1 + i",
        "i = -1\nwhile i + 1 < n:\n  i += 1\n  print(i)", "i = 0 - 1\nwhile n - 1 > i:\n  i += 1\n  print(i)",
        "k, end = 0, n\nwhile k != end:\n  i = k\n  k += 1\n  print(i)",
        "i = 0\nwhile True:\n  if i >= n: break\n  print(i)\n  i += 1",
        "i = -1\nwhile True:\n  i += 1\n  if not i < n: break\n  print(i)",
        "by = 1\ni = 0\nwhile (i < n if by > 0 else i > n):\n  print(i)\n  i += by",
        "i = 0\nwhile i in range(n):\n  print(i)\n  i += 1",
        "all_ = list(range(n))\nk = 0\nwhile k < len(all_):\n  i = all_[k]\n  k += 1\n  print(i)",
        "all_ = tuple(range(n))\nk = -1\nwhile k + 1 < len(all_):\n  k += 1\n  i = all_[k]\n  print(i)",
        "it = iter(range(n))\nwhile True:\n  try:\n    i = next(it)\n  except StopIteration:\n    break\n  "
        "print(i)"},
       {"for i in range(1, n): print(i)"},
       {"for i in range(n - 1, -1, -1): print(i)", "for i in reversed(range(n)): print(i)",
        "i = n - 1\nwhile i >= 0:\n  print(i)\n  i -= 1", "i = n\nwhile i > 0:\n  i -= 1\n  print(i)"},
       {"for row in rows: print(row)", "for i in range(len(rows)): print(rows[i])",
        "for i, row in enumerate(rows): print(row)",
        "k = 0\nsize = len(rows)\nwhile k < size:\n  row = rows[k]\n  print(row)\n  k += 1",
        "rest = list(rows)\nwhile rest:\n  row = rest.pop(0)\n  print(row)",
        "rest = list(rows)\nwhile len(rest) > 0:\n  row = rest[0]\n  rest = rest[1:]\n  print(row)",
        "it = iter(rows)\nwhile True:\n  row = next(it, None)\n  if row is None: break\n  print(row)",
        "it = iter(rows)\nrow = next(it, None)\nwhile row is not None:\n  print(row)\n  row = next(it, None)",
        "it, end = iter(rows), object()\nwhile (row := next(it, end)) is not end:\n  print(row)"},
       {"for i in range(n):\n  if rows[i] == 'x': print(i)",
        "for i in range(n):\n  if rows[i] != 'x': continue\n  print(i)",
        "i = 0\nwhile i < n:\n  if rows[i] != 'x':\n    i += 1\n    continue\n  print(i)\n  i += 1",
        "i = 0\nwhile i < n:\n  try:\n    if rows[i] != 'x': continue\n    print(i)\n  finally:\n    i += 1"},
       {"for i in range(n):\n  if rows[i]: return i",
        "i = 0\nwhile i < n:\n  if not rows[i]:\n    i += 1\n    continue\n  return i"},
       {"out = [row * 2 for row in rows]\nprint(out, out)",
        "out = []\nfor row in rows: out.append(row * 2)\nprint(out, out)"},
       {"for i in range(n):\n  if rows[i]: break\nelse:\n  return\nprint(rows[n])"},
       {"for i in range(n):\n  if rows[i]: break\nelse:\n  return\nprint(rows[n] + 1)"}});
}

TEST(NormalForm, PythonStatementsThatFeedNoOutput) {
  expect_same_and_distinct(
      "python", "import math\ndef idle(x):\n  return x + 1\n" + std::string(k_python_frame),
      {{"t = n * n\nprint(t, t)", "a = 7\nt = n * n\nb = 'spare'\nprint(t, t)\nc = len(rows) + t",
        "a = 1\nb = a + n\nt = n * n\na += b\nprint(t, t)",
        "t = 5\nt = n * n\nt = t\nt += 0\nprint(t, t)\nt = 9",
        "bag = []\nt = n * n\nbag.append(t)\nbag[0] = 2\nprint(t, t)",
        "t = n * n\nif t > 3:\n  a = 1\nfor k in range(3):\n  pass\nprint(t, t)",
        "t = n * n\nif False: print(rows)\nwhile 1 > 2: print(n)\nif True: print(t, t)",
        "loud = False\nt = n * n\nif loud: print(rows)\nprint(t, t)\nreturn\nprint(n)",
        "global spare\nspare = n\nt = n * n\nidle(t)\na = idle(n) + math.sqrt(t)\nabs(t)\nprint(t, t)",
        "t = n * n\nwhile True:\n  a = 1\n  break\nb = dict(k=t)\nc = [t].pop()\nprint(t, t)",
        "a = 0\nwhile a < 3: a += 1\nt = n * n\nassert True\ndel a\nprint(t, t)"},
       {"t = n * n\nrows.append(t)\nprint(t, t)"},
       {"t = n * n\nrow = rows[0]\nrow[1] = t\nprint(t, t)"},
       {"t = n * n\nprint(f'{t}{t}')"},
       {"t = n + n\nprint(f'{t}{t}')"},
       {"t = n * n\nrows = input(rows)\nprint(t, t)", "t = n * n\ninput(rows)\nprint(t, t)"}});
}

TEST(NormalForm, PythonTestsAndTemporaries) {
  expect_same_and_distinct(
      "python", k_python_frame,
      {{"if n > 3 and rows == 'x': print(n)\nelse: print(rows[0])",
        "if 3 >= n or 'o' != rows: print(rows[0])\nelse: print(n)",
        "if not (rows == 'x' and n > 3) == False: print(n)\nelse: print(rows[0])",
        "most = 3\nis_big = n > most\nif is_big and (rows == 'x'): print(n)\nelse: print(rows[0])"},
       {"if n > 4 and rows == 'x': print(n)\nelse: print(rows[0])"},
       {"if n and rows: print(n)", "if n:\n  if rows: print(n)"},
       {"return n if rows else 2", "if rows: return n\nreturn 2", "if not rows: return 2\nelse: return n"},
       {"print(rows[n])", "print(rows[n])\nprint(n, '号玩家赢了')",
        "print('Player 1: x')\nprint(rows[n])\nprint(f'Player {n} won the game!')"}});
}

TEST(NormalForm, Java) {
  expect_same_and_distinct(
      "java",
      "import java.util.*;\nclass Game {\n static int spare;\n static void show(int[] a, List<Integer> all, "
      "int n) {\n$\n}}",
      {{"for (int i = 0; i < n; i++) System.out.print(i);",
        "int k = 0; while (n > k) { System.out.print(k); k += 1; }",
        "int i; for (i = 0; ; ++i) { if (i >= n) break; System.out.print(i); }",
        "int i = -1; while (++i < n) System.out.print(i);", "int i = 0; while (i < n) System.out.print(i++);",
        "{ int i = 0; if (i < n) do { System.out.print(i); i++; } while (i < n); }",
        "int u = 3; for (int i = 0; i < n; i++) { u += i; spare = Math.max(u, n); String s = \"\" + u; "
        "System.out.print(i); }"},
       {"for (int x : a) System.out.print(x);", "for (int i = 0; i < a.length; i++) System.out.print(a[i]);",
        "int[] b = a; int k = 0; while (k < b.length) { int x = b[k++]; System.out.print(x); }",
        "for (int i = 0; i < all.size(); i++) System.out.print(all.get(i));",
        "Iterator<Integer> it = all.iterator(); while (it.hasNext()) { int x = it.next(); "
        "System.out.print(x); }"},
       {"for (int i = 0; i < n && a[i] > 0; i++) { if (a[i] == 2) continue; System.out.print(i); }",
        "int i = 0; while (i < n && a[i] > 0) { if (a[i] == 2) { i++; continue; } System.out.print(i); i++; "
        "}"},
       {"int t = 0; switch (n) { case 1: t = a[0]; break; default: t = 2; } System.out.print(t);"},
       {"int t = 0; switch (n) { case 1: t = a[1]; break; default: t = 2; } System.out.print(t);"}});
}

TEST(NormalForm, CAndCpp) {
  expect_same_and_distinct(
      "c", "#include <stdio.h>\nvoid show(int* a, int n) {\n$\n}",
      {{"for (int i = 0; i < n; i++) putchar(a[i]);",
        "int i = 0, u = 1; while (i < n) { u *= 2; putchar((char) a[i]); i++; }",
        "#define PUT 1\nint i; i = 0; while (1) { if (!(i < n)) break; putchar(a[i++]); }"},
       {"int t = 0; scanf(\"%d\", &t); if (t < 4) putchar(t);"},
       {"int t = 0; scanf(\"%d\", &t); if (t < 5) putchar(t);"},
       {"int t, u; switch (n) { case 1: t = 1; u = a[0]; break; case 2: t = 2; u = 0; } putchar(t + u);"},
       {"int t, u; switch (n) { case 1: t = 1; u = a[1]; break; case 2: t = 2; u = 0; } putchar(t + u);"},
       {"*a = n;"},
       {"*a = n + 1;"}});
  expect_same_and_distinct(
      "cpp", "#include <iostream>\n#include <vector>\nvoid show(std::vector<int>& v, int& out) {\n$\n}",
      {{"for (int x : v) std::cout << x;",
        "for (int i = 0; i < static_cast<int>(v.size()); ++i) std::cout << v.at(i);",
        "for (auto it = v.begin(); it != v.end(); ++it) std::cout << *it;",
        "auto it = std::begin(v); while (it != std::end(v)) { auto& x = *it++; std::cout << x; }"},
       {"out = v[0];"},
       {"out = v[1];"}});
}

// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(NormalForm, NamesAndTheOrderOfFunctionsDoNotCount) {
  const std::vector<Sketch> sketches = sketches_of(
      "python",
      {"EMPTY = '-'\ndef fill(board, max):\n  board[max] = EMPTY\ndef show(board):\n  print(max(board))\n"
       "board = input()\nfill(board, 2)\nshow(board)\n",
       "def b(q):\n    '''Shows it.'''\n    print(max(q))  # Here.\n\ndef a(p,\n      r): p[r] = \"-\"\n"
       "if __name__ == '__main__':\n    z = input()\n    a(z, 2); b(z)\n"});
  EXPECT_FALSE(sketches[0].features.empty());
  EXPECT_EQ(hashes_of(sketches[0]), hashes_of(sketches[1]));
}

TEST(NormalForm, NorDoHintsKeywordsOrAMethodNamedLikeTheLibrarys) {
  const auto program = [](const std::string& method, const std::string& parameters,
                          const std::string& arguments) {
    return fmt::format("class Game:\n  def {0}(self, {1}):\n    print(rows[n])\nGame().{0}({2})\n", method,
                       parameters, arguments);
  };
  const std::vector<Sketch> sketches = sketches_of(
      "python",
      {program("show", "rows, n", "input(), 2"), program("show", "rows: list, n: int", "input(), n=2"),
       program("insert", "n, rows", "2, input()"), program("print", "rows, n", "input(), 2")});
  EXPECT_GE(sketches[0].statements.size(), 4U);
  for (const Sketch& sketch : sketches) EXPECT_EQ(hashes_of(sketch), hashes_of(sketches[0]));
}

TEST(NormalForm, AProgramThatWouldTakeEndlessWorkGetsNoSketch) {
  std::string updates = "0";
  for (int depth = 0; depth < 40; ++depth) updates = "a[" + updates + "]++";
  const std::vector<Sketch> sketches = sketches_of(
      "java",
      {"class G { void f(int[] a) { " + updates + "; } }", "class G { void f(int[] a) { a[0]++; } }"});
  EXPECT_TRUE(sketches[0].features.empty());
  EXPECT_FALSE(sketches[1].features.empty());
}

TEST(NormalForm, TokensAloneSeeThroughNamesLayoutAndUnreadVariables) {
  const auto by_tokens = [](const char* code) { return hashes_of(sketch_of_tokens(one_file("java", code))); };
  const FeatureHashes plain = by_tokens("void f(int n { int t = n * 2; if (t > 3) { print(t); }");
  EXPECT_EQ(plain, by_tokens("void g(int m {\n int spare; spare = 7; spare++; // Why?\n int u = m*2;\n if (u "
                             "> 3)\n {\n print(u);\n }"));
  EXPECT_NE(plain, by_tokens("void f(int n { int t = n * 2; if (t > 4) { print(t); }"));
}

TEST(NormalForm, RegionsAreTheLinesThatMatch) {
  std::vector<Sketch> sketches = sketches_of(
      "python", {"def f(a):\n  for x in a:\n    if x > 2:\n      print(x)\nf(input())\n",
                 "def other(b):\n  print(b[7])\n\ndef g(b):\n  k = 0\n  while k < len(b):\n    spare = 1\n"
                 "    if b[k] > 2:\n      print(b[k])\n    k += 1\nother(g(input()))\n"});
  EXPECT_TRUE(matching_regions(sketches[0], sketches[1]).empty()) << "what has no weight is no region";
  for (Sketch::Feature& feature : sketches[0].features) feature.weight = 1;
  const std::vector<Region> regions = matching_regions(sketches[0], sketches[1]);
  ASSERT_EQ(regions.size(), 1U);
  const auto match = [](int a, int b, bool counts) { return Match{{0, a, a}, {0, b, b}, counts}; };
  EXPECT_EQ(regions[0],
            (Region{match(1, 4, false), match(2, 6, true), match(3, 8, true), match(4, 9, true)}));
}

}  // namespace
}  // namespace fourcheck

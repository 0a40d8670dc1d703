// The trees of a whole class, from the real parsers.
#include "run/class_parser.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "os/terminal.hpp"
#include "run/native/libclang.hpp"
#include "run/native/native.hpp"
#include "sandbox/probe.hpp"

namespace fourcheck {
namespace {

Source class_member(const std::string& language, const std::string& code, Files others = {}) {
  const std::string file = "Game" + language_info(language).extensions[0];
  others[file] = code;
  return {language, file, file, std::move(others)};
}

std::vector<SyntaxTrees> trees_of_class(const std::vector<Source>& sources, std::string* why_not = nullptr) {
  std::vector<SyntaxTrees> all(sources.size());
  std::vector<int> calls(sources.size());
  const std::string reason = parse_programs(LinuxPlatform(probe_sandbox(), 2), sources,
                                            [&](std::size_t i, const SyntaxTrees& trees) {
                                              all.at(i) = trees;
                                              ++calls.at(i);
                                            });
  EXPECT_EQ(calls, std::vector<int>(sources.size(), 1));
  if (why_not != nullptr) *why_not = reason;
  EXPECT_EQ(reason.empty(), why_not == nullptr) << reason;
  return all;
}

void collect_returns(const SyntaxNode& node, const std::string& code, Strings& found) {
  if (node.kind == Syntax::returns) found.push_back(code.substr(node.begin, node.end - node.begin));
  for (const SyntaxNode& child : node.children) collect_returns(child, code, found);
}

/// For each program, its `return` statements, or "no trees".
Strings returns_of_class(const std::vector<Source>& sources) {
  Strings all;
  for (const SyntaxTrees& trees : trees_of_class(sources)) {
    Strings found;
    for (const auto& [path, root] : trees) collect_returns(root, sources[all.size()].files.at(path), found);
    all.push_back(trees.empty() ? "no trees" : join(found, " "));
  }
  return all;
}

std::string every_node_of(const SyntaxNode& node) {
  std::string text = fmt::format("({} {} {} {}", static_cast<int>(node.kind), static_cast<int>(node.slot),
                                 node.begin, node.end);
  for (const SyntaxNode& child : node.children) text += every_node_of(child);
  return text + ")";
}

TEST(ClassParser, GivesEachOfManyProgramsItsOwnTree) {
  EXPECT_TRUE(trees_of_class({}).empty());
  std::vector<Source> sources;
  Strings expected;
  for (int i = 0; i < 40; ++i) {
    expected.push_back(fmt::format("return {}", i * i));
    sources.push_back(class_member("python", "def f():\n  " + expected.back()));
  }
  EXPECT_EQ(returns_of_class(sources), expected);
}

TEST(ClassParser, PythonThatDoesNotParseCostsOnlyItself) {
  EXPECT_EQ(returns_of_class({class_member("python", "print 'old'"),
                              class_member("python", "def f(): return 1", {{"board.py", "def g(:"}}),
                              class_member("python", "x = " + std::string(100'000, '-') + "1"),
                              class_member("python", "while True: pass", {{"b.py", "def g(): return 2"}})}),
            (Strings{"no trees", "no trees", "no trees", "return 2"}));
}

TEST(ClassParser, PythonIsUtf8WhateverItDeclares) {
  EXPECT_EQ(returns_of_class({class_member("python", "# coding: latin-1\ndef é(): 'é'; return 'ü'"),
                              class_member("python", "# coding: nonsense\ndef f(): return 1"),
                              class_member("python",
                                           "\xEF\xBB\xBF"
                                           "def f(): return 2\ndef g(): return 3")}),
            (Strings{"return 'ü'", "return 1", "return 2 return 3"}));
}

TEST(ClassParser, JavaThatDoesNotParseCostsOnlyItself) {
  const auto returning = [](const std::string& value, Files others = {}) {
    return class_member("java", "public class Game { int f() { return " + value + "; } }", std::move(others));
  };
  EXPECT_EQ(returns_of_class({returning("\"é\""), returning("1 +"), returning(std::string(100'000, '(')),
                              returning("1", {{"Board.java", "class Board {"}}), returning("undeclared")}),
            (Strings{"return \"é\";", "no trees", "no trees", "no trees", "return undeclared;"}));
}

TEST(ClassParser, WhatDefeatsLibclangCostsOnlyItself) {
  if (!find_libclang()) GTEST_SKIP() << "libclang is not installed";
  // Some 4 million statements, which is past the parser's limits but does end.
  std::string bomb = "#define A0 n++;\n";
  for (int i = 0; i < 22; ++i) bomb += fmt::format("#define A{0} A{1} A{1}\n", i + 1, i);
  const Source plain = class_member("c", "int main(void) { return 0; }");
  EXPECT_EQ(returns_of_class({plain, class_member("c", "int n = " + std::string(200'000, '!') + "1;"), plain,
                              class_member("c", bomb + "void f(int n) { A22 }"), plain}),
            (Strings{"return 0;", "no trees", "return 0;", "no trees", "return 0;"}));
}

TEST(ClassParser, CWithErrorsHasTreesOnlyIfNoStatementIsLost) {
  if (!find_libclang()) GTEST_SKIP() << "libclang is not installed";
  const auto with = [](const std::string& head, const std::string& body, Files others = {}) {
    return class_member("c", head + "\nint main(void) { int n = 0; " + body + " return n; }",
                        std::move(others));
  };
  EXPECT_EQ(returns_of_class({
                with("#include <conio.h>\n#define STEP n++;\n#ifdef _WIN32\nint windows;\n#endif",
                     "for (;;) { STEP; if (getch()) break; }"),
                with("", "bool is_newer = true;"),
                with("int time;", "time++;"),
                with("#include \"a/b.h\"", "", {{"a/b.h", "int f(void) { return 1; }"}}),
                with("#include \"a/b.h\"\nint g(void) { return 2; }", ""),
            }),
            (Strings{"return n;", "return n;", "return n;", "return n; return 1;", "return 2; return n;"}));
  EXPECT_EQ(returns_of_class({with("", "if (n) n = = 1;"), with("", "int nested(void) { return 1; }"),
                              with("void unclosed(void) {", ""), class_member("c", "def f():\n  pass\n")}),
            Strings(4, "no trees"));
}

TEST(ClassParser, CppHasTheTreesThatTheRepairSees) {
  if (!find_libclang()) GTEST_SKIP() << "libclang is not installed";
  const std::vector<Source> sources = {class_member("cpp", R"(#include <cstdio>
#include <vector>
int main() {
  std::vector<std::vector<char>> board(2, std::vector<char>(3, '-'));
  for (auto& row : board) if (row != board[0]) row[1] = EOF;
})"),
                                       // Its name clashes with a header that it does not include.
                                       class_member("cpp", R"(#include <cstdio>
using namespace std;
int vector[3];
int main() { vector[0] = 1; })")};
  const std::vector<SyntaxTrees> trees = trees_of_class(sources);
  const Toolchain& toolchain = toolchain_for("cpp", probe_sandbox());
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const SyntaxTrees alone = parse_with_libclang(sources[i], toolchain, usual_standard(toolchain));
    EXPECT_EQ(every_node_of(trees[i].at("Game.cpp")), every_node_of(alone.at("Game.cpp")));
  }
}

TEST(ClassParser, SaysWhatToInstallIfLibclangIsMissingOrBroken) {
  const std::string chosen = environment_variable("FOURCHECK_LIBCLANG");
  const TemporaryFolder folder;
  write_file(folder.path() / "broken.so", "");
  for (const char* name : {"missing.so", "broken.so"}) {
    ::setenv("FOURCHECK_LIBCLANG", (folder.path() / name).c_str(), 1);
    std::string why_not;
    EXPECT_TRUE(trees_of_class({class_member("c", "int n;")}, &why_not)[0].empty());
    EXPECT_TRUE(contains(why_not, "apt install libclang1")) << why_not;
  }
  ::setenv("FOURCHECK_LIBCLANG", chosen.c_str(), 1);
}

}  // namespace
}  // namespace fourcheck

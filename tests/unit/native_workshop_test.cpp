// Drafts and syntax trees of C and C++, with the real compilers and libclang.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "model/workshop.hpp"
#include "run/linux_platform.hpp"
#include "run/native/cursors.hpp"
#include "run/native/libclang.hpp"
#include "sandbox/probe.hpp"

namespace fourcheck {
namespace {

Source native_draft(const std::string& file, const std::string& code) {
  return {file.ends_with(".c") ? "c" : "cpp", file, file, {{file, code}}};
}

std::unique_ptr<Workshop> native_workshop(const Source& source) {
  return LinuxPlatform(probe_sandbox()).workshop(source, {});
}

Outcome play_native_draft(Workshop& workshop, const Source& draft, const std::string& input) {
  const std::optional<Fault> complaint = workshop.load(draft);
  if (complaint) throw std::runtime_error(complaint->message);
  return workshop.run_one({input, {60, 60, 256 * k_megabyte, 64 * k_kilobyte}});
}

TEST(NativeWorkshop, PlaysARightDraftAfterOnesThatDoNotCompileOrRunAway) {
  const auto draft = [](const std::string& statement) {
    return native_draft("a.cpp", R"(#include <iostream>
#include <vector>
int games;
int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cout << ++games << "? ";
  std::cin >> n;
  )" + statement + "\n}\n");
  };
  const Source broken = draft("n = missing;");
  const auto workshop = native_workshop(broken);
  const Fault complaint = workshop->load(broken).value();
  EXPECT_EQ(complaint.file, "a.cpp");
  EXPECT_EQ(complaint.line, 9);
  EXPECT_TRUE(contains(complaint.message, "missing"));
  EXPECT_EQ(workshop->load(draft("void absent(); absent();")).value().line, 9);

  // It would end well within its time, so only counting steps can stop it.
  EXPECT_EQ(play_native_draft(*workshop, draft("while (n < 50000000) ++n;"), "1\n").exit.breach, Breach::cpu);
  EXPECT_NE(play_native_draft(*workshop, draft("while (++n < 100000) std::cout << n;"), "1\n").exit.breach,
            Breach::none);
  EXPECT_FALSE(play_native_draft(*workshop, draft("std::vector<int>(2)[n] = 0;"), "2\n").exit.succeeded());

  const Outcome right = play_native_draft(*workshop, draft("std::cout << n * 2;"), "21\n");
  EXPECT_EQ(right.output, "1? 42");
  EXPECT_EQ(right.reads, std::vector<std::size_t>{3});
  EXPECT_TRUE(right.exit.succeeded());
  EXPECT_EQ(workshop->run_one({"4\n", {60, 60, 256 * k_megabyte, k_kilobyte}}).output, "1? 8");
}

TEST(NativeWorkshop, CountsStepsAfreshAtEachLineAndChecksTheHeap) {
  const Source source = native_draft("a.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
  char* cells = malloc(3);
  for (int n; scanf("%d", &n) == 1; cells[n] = true)
    for (int i = 0; i < 400000; ++i) {}
})");
  const auto workshop = native_workshop(source);
  EXPECT_TRUE(play_native_draft(*workshop, source, "0\n1\n2\n0\n1\n2\n0\n1\n").exit.succeeded());
  EXPECT_EQ(play_native_draft(*workshop, source, "3\n").fault.value().kind, Fault::Kind::bounds);
}

/// Such as "comparison(a 1)". A leaf is its text, after its kind unless that is a name, a number or a text.
std::string native_outline(const SyntaxNode& node, const std::string& code) {
  static const Strings kinds = split_words(
      "other function block branch loop declaration expression returns breaks continues statement assignment "
      "update comparison arithmetic logical negation choice call subscript member group list name number "
      "truth text");
  static const Strings slots = split_words("none name parameter test body otherwise start step target value");
  const std::string slot = node.slot == Slot::none ? "" : slots.at(static_cast<int>(node.slot)) + ":";
  const std::string& kind = kinds.at(static_cast<int>(node.kind));
  const std::string text = code.substr(node.begin, node.end - node.begin);
  if (node.kind == Syntax::name || node.kind == Syntax::number || node.kind == Syntax::text)
    return slot + text;
  Strings children;
  for (const SyntaxNode& child : node.children) children.push_back(native_outline(child, code));
  return fmt::format("{}{}({})", slot, kind, children.empty() ? text : join(children, " "));
}

using NativeOutlines = std::vector<std::pair<std::string, std::string>>;

/// Each statement must be a node of exactly its extent, with that outline.
void expect_native_outlines(const std::string& file, std::string code, const NativeOutlines& statements) {
  for (const auto& [statement, expected] : statements) code += "  " + statement + " /* é; */\n";
  code += "}\n";
  const Source source = native_draft(file, code);
  const SyntaxNode body = native_workshop(source)->parse(source).at(file).children.back().children.back();
  ASSERT_EQ(body.children.size(), statements.size());
  for (std::size_t i = 0; i < statements.size(); ++i) {
    const SyntaxNode& node = body.children[i];
    EXPECT_EQ(code.substr(node.begin, node.end - node.begin), statements[i].first);
    EXPECT_EQ(native_outline(node, code), statements[i].second);
  }
}

TEST(NativeSyntax, StatementsHaveTheirSlotsAndSemicolons) {
  if (!find_libclang()) GTEST_SKIP() << "libclang is not installed";
  expect_native_outlines(
      "a.c",
      "#include <stdbool.h>\n#define MAX(a, b) (a > b ? a : b)\n#define ROWS 6\nint f(int n, int* p) {\n",
      {{"int a = 1, b[2], c = ROWS;", "declaration(target:a value:1 target:b 2 target:c value:ROWS)"},
       {"for (; a < n;) break;", "loop(test:comparison(a n) body:breaks(break;))"},
       {"for (;; a++) continue;", "loop(step:update(target:a) body:continues(continue;))"},
       {"for (a = 0;;) {}", "loop(start:assignment(target:a value:0) body:block({}))"},
       {"do a -= 2; while (true);", "loop(body:expression(update(target:a value:2)) test:truth(true))"},
       {"if (!a) return 1; else if (a && (n)) ; else p[a] = 'x';",
        "branch(test:negation(a) body:returns(value:1) otherwise:branch(test:logical(a group(n)) "
        "body:statement(;) otherwise:expression(assignment(target:subscript(target:p value:a) value:'x'))))"},
       {"return a ? f(a, p) : 1 + MAX(a, n);",
        "returns(value:choice(test:a body:call(target:f a p) otherwise:arithmetic(1 other(MAX(a, n)))))"}});
}

TEST(NativeSyntax, OverloadedOperatorsLookLikeTheBuiltInOnes) {
  if (!find_libclang()) GTEST_SKIP() << "libclang is not installed";
  expect_native_outlines(
      "a.cpp", "#include <iostream>\n#include <string>\nusing namespace std;\nvoid f(string s) {\n",
      {{"string t = \"a\", u, v(2, 'x');", "declaration(target:t value:\"a\" target:u target:v 2 'x')"},
       {"t = s;", "expression(assignment(target:t value:s))"},
       {"t += s[0];", "expression(update(target:t value:subscript(target:s value:0)))"},
       {"cout << s.size() << endl;",
        "expression(arithmetic(arithmetic(cout call(target:member(target:s))) endl))"},
       {"while (!cin || t != s);", "loop(test:logical(negation(cin) comparison(t s)) body:statement(;))"},
       {"f(t < s && \"a\" != s ? t : u);",
        "expression(call(target:f choice(test:logical(comparison(t s) comparison(\"a\" s)) body:t "
        "otherwise:u)))"},
       {"for (auto i = s.begin(); i == s.end(); i++) {}",
        "loop(start:declaration(target:i value:call(target:member(target:s))) "
        "test:comparison(i call(target:member(target:s))) step:update(target:i) body:block({}))"},
       {"for (char c : s) return;", "loop(target:c value:s body:returns(return;))"}});
}

TEST(NativeSyntax, AHeaderIsListedOnceWithItsFunctionsAndConstants) {
  if (!find_libclang()) GTEST_SKIP() << "libclang is not installed";
  const std::string header = "#define ROWS 6\nstatic int a = 1, b = 2;\nstatic void f(int x, char* y) {}\n";
  Source source = native_draft("a.c", "#include \"a.h\"\nint main(void) {}\n");
  source.files.insert({{"a.h", header}, {"b.c", "#include \"a.h\"\n"}});
  EXPECT_EQ(native_outline(native_workshop(source)->parse(source).at("a.h"), header),
            "other(other(ROWS 6) declaration(target:a value:1 target:b value:2) "
            "function(name:f parameter:x parameter:y body:block({})))");
}

TEST(NativeSyntax, CursorsThatMakeNoSenseAreLeftOut) {
  const std::string code = "int a = 1;";
  const auto files = read_cursors(
      "1 D 0 3 0 Early\nfile ./a.c\n1 D 0 9 4 VarDecl\n2 E 8 9 8 IntegerLiteral\n2 E 8 99 8 IntegerLiteral\n"
      "9 E 8 9 8 TooDeep\n1 S 2 5 99 IfStmt\n1 D 9 -1 -1 FunctionDecl\nnoise\nfile b.c\n1 D 9 10 9 VarDecl\n",
      native_draft("a.c", code));
  EXPECT_EQ(native_outline(shape_cursors(files.at("a.c"), code), code),
            "other(declaration(target:a value:1))");
}

}  // namespace
}  // namespace fourcheck

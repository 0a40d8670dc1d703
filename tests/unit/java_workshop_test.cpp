// Drafts of Java programs, in a real warm JVM.
#include <gtest/gtest.h>

#include "model/workshop.hpp"
#include "run/linux_platform.hpp"
#include "sandbox/probe.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_java_draft_path = "lab/My Game.java";

Source java_draft(const std::string& text) {
  return {"java", k_java_draft_path, k_java_draft_path, {{k_java_draft_path, text}}};
}

Source java_draft_of_main(const std::string& statements) {
  return java_draft(
      "package lab; class Other {}\npublic class Game { static int games; static Object kept;\n"
      "static int down(int n) { return down(n + 1) + 1; }\n"
      "public static void main(String[] arguments) throws Exception {\n" +
      statements + "\n} }");
}

/// A node as "slot=kind(children)", or with its text in place of children that it does not have.
std::string java_outline(const SyntaxNode& node, const std::string& text) {
  static const Strings kinds = split_words(
      "other function block branch loop declaration expression returns breaks continues statement assignment "
      "update comparison arithmetic logical negation choice call subscript member group list name number "
      "truth text");
  static const Strings slots = split_words("none name parameter test body otherwise start step target value");
  Strings parts;
  for (const SyntaxNode& child : node.children) parts.push_back(java_outline(child, text));
  const std::string inside =
      parts.empty() ? text.substr(node.begin, node.end - node.begin) : join(parts, " ");
  return (node.slot == Slot::none ? "" : slots.at(static_cast<int>(node.slot)) + "=") +
         (node.kind == Syntax::name ? inside : kinds.at(static_cast<int>(node.kind)) + "(" + inside + ")");
}

class JavaWorkshop : public testing::Test {
 protected:
  Outcome play(const std::string& input = "") {
    return workshop->run_one({input, {20, 20, 64 * k_megabyte, 64 * k_kilobyte}});
  }
  Outcome play_main(const std::string& statements) {
    EXPECT_EQ(workshop->load(java_draft_of_main(statements)).value_or(Fault{}).message, "");
    return play();
  }
  SyntaxNode parse(const std::string& text) {
    return workshop->parse(java_draft(text)).at(k_java_draft_path);
  }

  LinuxPlatform platform{probe_sandbox()};
  std::unique_ptr<Workshop> workshop = platform.workshop(java_draft("class {"), {64, std::nullopt});
};

TEST_F(JavaWorkshop, NamesTheFirstComplaintAndThenPlaysARightDraftFromACleanStart) {
  for (const auto& [statements, message] :
       std::map<std::string, std::string>{{"int n = 1", "';' expected"},
                                          {"absent();", "cannot find symbol"},
                                          {"fourcheck.Game.exit(0);", "package fourcheck does not exist"}}) {
    const Fault fault = workshop->load(java_draft_of_main(statements)).value_or(Fault{});
    EXPECT_EQ(std::tie(fault.file, fault.line, fault.message), std::tuple(k_java_draft_path, 5, message));
  }
  EXPECT_FALSE(workshop->load(
      java_draft_of_main("System.out.print(\"\xe9\" + ++games); Thread.sleep(60000);"
                         "System.out.print(new java.util.Scanner(System.in).next()); System.exit(3);")));
  for (const std::string word : {"a", "b"}) {
    const Outcome outcome = play(word + "\n");
    EXPECT_EQ(outcome.output, "é1" + word);
    EXPECT_EQ(outcome.reads, std::vector<std::size_t>{3});
    EXPECT_EQ(outcome.exit.status, 3);
  }
}

TEST_F(JavaWorkshop, KeepsNothingOfEarlierDrafts) {
  const std::string start = "class A { public static void main(String[] a) { System.out.print(B.N); } ";
  for (const std::string number : {"1", "2"}) {
    EXPECT_FALSE(workshop->load(java_draft(start + "} class B { static final int N = " + number + "; }")));
    EXPECT_EQ(play().output, number);
  }
  EXPECT_TRUE(workshop->load(java_draft(start + "}")));
  EXPECT_FALSE(workshop->load(java_draft("class A { record R(int x) { R {} } }")));
  EXPECT_FALSE(workshop->load(java_draft("class A { record R(int x, int y) {} Object r = new R(1, 2); }")));
}

TEST_F(JavaWorkshop, OutlivesDraftsThatRunAway) {
  const std::string mark = R"(System.out.print(System.setProperty("mark", "kept"));)";
  EXPECT_EQ(play_main(mark).output, "null");
  for (const std::string turn :
       {"games++;", "System.out.print(\"-\");", "System.err.print(\"-\".repeat(999));", "kept += \"-\";",
        "try { for (int j = 0; j < 1e7; j++); } catch (Throwable error) {}",
        "try { Integer.parseInt(\"x\"); } catch (Exception error) {}",
        "try { down(0); } finally { continue; }"}) {
    SCOPED_TRACE(turn);
    EXPECT_EQ(play_main("for (int i = 0; i < 1e7; i++) { " + turn + " }").exit.breach, Breach::cpu);
  }
  const Fault overflow = play_main("down(0);").fault.value_or(Fault{});
  EXPECT_EQ(std::tie(overflow.file, overflow.line, overflow.message),
            std::tuple(k_java_draft_path, 3, "StackOverflowError"));
  const Outcome hoard = play_main("for (int i = 0; i < 1e5; i++) kept = new Object[] {kept, new int[999]};");
  EXPECT_EQ(hoard.fault.value_or(Fault{}).kind, Fault::Kind::memory);
  EXPECT_EQ(play_main(mark).output, "kept");
}

TEST_F(JavaWorkshop, GivesTheSyntaxTreeInBytes) {
  for (const auto& [statement, outline] : std::map<std::string, std::string>{
           {"final int a = -1, /* b */ b[] = {2}, c;",
            "declaration(target=a value=number(-1) target=b value=list(number(2)) target=c)"},
           {"var a = new char[b][c + 1];", "declaration(target=a value=other(b arithmetic(c number(1))))"},
           {"if (!a && (b < 1)) return true; else if (c) break; else {}",
            "branch(test=logical(negation(a) group(comparison(b number(1)))) body=returns(value=truth(true)) "
            "otherwise=branch(test=c body=breaks(break;) otherwise=block({})))"},
           {"for (int i = 0, j = 1; a; i++, j -= 2) continue;",
            "loop(start=declaration(target=i value=number(0) target=j value=number(1)) test=a "
            "step=update(target=i) step=update(target=j value=number(2)) body=continues(continue;))"},
           {"for (a = 0;;);", "loop(start=assignment(target=a value=number(0)) body=statement(;))"},
           {"for (char[] row : a) {}", "loop(target=row value=a body=block({}))"},
           {"do {} while (a);", "loop(body=block({}) test=a)"},
           {"a[0].b(\"é😀\" + \"€\", new C(d ? 'x' : (char) e));",
            "expression(call(target=member(target=subscript(target=a value=number(0))) "
            "arithmetic(text(\"é😀\") text(\"€\")) "
            "call(target=C choice(test=d body=text('x') otherwise=other(e)))))"},
           {"a = \"\xe9\" + b;", "expression(assignment(target=a value=arithmetic(text(\"\xe9\") b)))"},
           {"switch (a) { case 1: b++; break; default: }",
            "statement(a statement(number(1) expression(update(target=b)) breaks(break;)) "
            "statement(default:))"},
           {"try {} catch (Exception e) {} finally {}", "statement(block({}) block({}) block({}))"}}) {
    const std::string text =
        "\xEF\xBB\xBFimport a.B; // é\r\nclass A {\r\n\tA() {}\r\n\tA[] /* A */ A(int A, A b[]) {\r\n\t" +
        statement + "\r\n} }";
    EXPECT_EQ(
        java_outline(parse(text), text),
        "other(other(function(name=A body=block({})) function(name=A parameter=A parameter=b body=block(" +
            outline + "))))");
  }
  const std::string fields = "class A { static int a, b = 1; }";
  const SyntaxNode both = parse(fields).children.at(0).children.at(0);
  EXPECT_EQ(fields.substr(both.begin, both.end - both.begin), "static int a, b = 1;");
}

}  // namespace
}  // namespace fourcheck

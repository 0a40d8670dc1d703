// Statements that are in the wrong order or block, or that should not be there.
#include "repair/edits/catalogue.hpp"

namespace fourcheck {
namespace {

constexpr int k_longest_run_removed = 4;
constexpr int k_furthest_move = 4;

bool is_in_a_block(const Node& node) {
  return node.is_statement() && node.parent->is(Syntax::block);
}

bool is_compound(const Node& node) {
  return node.is(Syntax::branch) || node.is(Syntax::loop);
}

const Node& last_arm(const Node& branch) {
  const Node* next = branch.child(Slot::otherwise);
  return next != nullptr && next->is_later_arm() ? last_arm(*next) : branch;
}

void reorder(Editor& editor, const Node& statement) {
  for (int step = 1; step <= k_furthest_move; ++step) {
    const Node* later = statement.sibling(step);
    if (later == nullptr || !later->is_statement() || later->is_jump()) break;
    const bool are_tests = statement.is(Syntax::branch) && later->is(Syntax::branch);
    const int cost = step - 1 + (are_tests ? 0 : is_compound(statement) || is_compound(*later) ? 3 : 5);
    editor.offer(cost, statement,
                 {editor.remove(statement), editor.insert_after(*later, editor.code_of(statement))});
    if (step > 1)
      editor.offer(cost + 1, *later,
                   {editor.remove(*later), editor.insert_before(statement, editor.code_of(*later))});
  }
}

/// Out of the block that it ends or begins, or into the one beside it.
void change_block(Editor& editor, const Node& statement) {
  const std::string code = editor.code_of(statement);
  const Node* owner = statement.parent->parent;
  while (owner != nullptr && owner->is_later_arm()) owner = owner->parent;
  if (owner != nullptr && is_compound(*owner)) {
    const Node& last = *statement.parent->children.back();
    if (&statement == &last || statement.sibling(1) == &last || statement.sibling(2) == &last) {
      editor.offer(
          &statement != &last                                   ? 5
          : statement.is(Syntax::branch) || statement.is_jump() ? 1
                                                                : 2,
          statement,
          {editor.remove(statement, last), editor.insert_after(*owner, editor.code_of(statement, last))});
    }
    if (statement.sibling(-1) == nullptr)
      editor.offer(3, statement, {editor.remove(statement), editor.insert_before(*owner, code)});
  }
  for (const int side : {-1, 1}) {
    const Node* neighbour = statement.sibling(side);
    const Node* body =
        neighbour != nullptr && is_compound(*neighbour) ? neighbour->child(Slot::body) : nullptr;
    const Nodes inside = body != nullptr ? body->statements() : Nodes{};
    if (inside.empty()) continue;
    editor.offer(neighbour->is(Syntax::loop) ? 3 : 4, statement,
                 {editor.remove(statement), side < 0 ? editor.insert_after(*inside.back(), code)
                                                     : editor.insert_before(*inside.front(), code)});
  }
}

void remove_runs(Editor& editor, const Node& first) {
  const bool is_needed = first.is(Syntax::declaration) || first.is(Syntax::statement);
  // A whole scan goes before any part of it.
  for (int length = k_longest_run_removed; length > 1; --length) {
    const Node* last = first.sibling(length - 1);
    if (last != nullptr && last->is(Syntax::loop) && !first.is(Syntax::statement))
      editor.offer(3,
                   first.is(Syntax::loop) || !first.sibling(1)->is(Syntax::loop) ? first : *first.sibling(1),
                   {editor.remove(first, *last)});
  }
  if (!is_needed) editor.offer(is_compound(first) || first.is_jump() ? 3 : 5, first, {editor.remove(first)});
}

void change_arms(Editor& editor, const Node& branch) {
  const Node* test = branch.child(Slot::test);
  const Node* body = branch.child(Slot::body);
  const Node* other = branch.child(Slot::otherwise);
  if (test == nullptr || body == nullptr) return;
  const bool has_braces = editor.spelling.has_braces;
  if (other != nullptr && other->is_later_arm() && other->child(Slot::body) != nullptr &&
      other->child(Slot::test) != nullptr) {
    const Node& other_test = *other->child(Slot::test);
    const Node& other_body = *other->child(Slot::body);
    editor.offer(0, branch,
                 {Editor::replace(*test, std::string(other_test.text)),
                  Editor::replace(other_test, std::string(test->text)),
                  Editor::replace(*body, std::string(other_body.text)),
                  Editor::replace(other_body, std::string(body->text))});
    const std::string indent(indent_of(line_around(editor.text, branch.begin)));
    editor.offer(2, *other,
                 {{has_braces ? Splice{body->end, other->begin, "\n" + indent}
                              : Splice{other->begin, other->begin + 2}}});
  }
  // An `else` that returns too soon, or an arm that is not wanted.
  if (other != nullptr) {
    editor.offer(4, *other, {{{body->end, other->end}}});
    const Node* loop = branch.enclosing(Syntax::loop);
    if (loop != nullptr && !other->is_later_arm() && other->statements().size() == 1 &&
        other->statements()[0]->is(Syntax::returns))
      editor.offer(2, *other->statements()[0],
                   {{{body->end, other->end}}, editor.insert_after(*loop, editor.inside(*other))});
  } else if (!branch.is_later_arm()) {
    editor.offer(6, branch, {editor.rewrite(branch, editor.inside(*body))});
  }
  const Node* before = branch.is_later_arm() ? nullptr : branch.sibling(-1);
  if (before != nullptr && before->is(Syntax::branch) && last_arm(*before).child(Slot::otherwise) == nullptr)
    editor.offer(1, branch, {{{branch.begin, branch.begin + 2, editor.spelling.else_if}}});
  // A test that is made once, where it should be made until it holds.
  if (other == nullptr && !branch.is_later_arm())
    editor.offer(5, branch, {{{branch.begin, branch.begin + 2, "while"}}});
}

/// The ways that a function already leaves a loop or itself, and the plain ones.
Strings ways_out(const Editor& editor, const Node& branch) {
  Strings ways;
  if (branch.enclosing(Syntax::loop) != nullptr)
    ways = {editor.statement("break"), editor.statement("continue")};
  const auto is_a_way = [&](const Node& node) {
    const bool sets_a_flag = node.is(Syntax::expression) && node.children.size() == 1 &&
                             node.children[0]->is(Syntax::assignment) &&
                             node.children[0]->children.back()->is(Syntax::truth);
    return &node.scope() == &branch.scope() && (node.is(Syntax::returns) || sets_a_flag);
  };
  for (const std::string& way : distinct_texts(branch.scope().all(is_a_way))) ways.push_back(way);
  for (const Node* flag : branch.scope().all(Syntax::loop)) {
    const Node* test = flag->child(Slot::test);
    if (test == nullptr || !flag->holds(branch)) continue;
    for (const Node* name : test->all(Syntax::name)) {
      const bool is_negated = name->parent->is(Syntax::negation);
      if (name == test || is_negated || name->parent->is(Syntax::logical))
        ways.push_back(editor.statement(std::string(name->text) + " = " +
                                        (is_negated ? editor.spelling.yes : editor.spelling.no)));
    }
  }
  if (!branch.scope().is(Syntax::function)) return ways;
  ways.push_back(editor.statement("return"));
  if (const Node* loop = branch.enclosing(Syntax::loop); loop != nullptr && !loop->all(Syntax::name).empty())
    ways.push_back(editor.statement("return " + std::string(loop->all(Syntax::name)[0]->text)));
  return ways;
}

void add_ways_out(Editor& editor, const Node& branch) {
  for (const Slot slot : {Slot::body, Slot::otherwise}) {
    const Node* body = branch.child(slot);
    if (body == nullptr || body->is_later_arm() || body->statements().empty()) continue;
    const Node& last = *body->statements().back();
    if (last.is_jump()) continue;
    // Anywhere else, a `break` can hide a wrong scan in place of mending it.
    const bool ends_something = tells_of_a_win(*body, editor.lab) || tells_of_a_draw(*body, editor.lab);
    const bool says_something = last.is(Syntax::expression) && !last.all(Syntax::text).empty();
    const bool stores = last.is(Syntax::expression) && !last.all(Syntax::subscript).empty();
    for (const std::string& way : ways_out(editor, branch))
      editor.offer(ends_something             ? 1
                   : says_something || stores ? 3
                                              : 7,
                   last, {editor.insert_after(last, way)});
  }
}

void change_jump(Editor& editor, const Node& jump) {
  if (jump.enclosing(Syntax::branch) == nullptr) return;
  for (const std::string& way : ways_out(editor, *jump.enclosing(Syntax::branch)))
    editor.offer(jump.is(Syntax::returns) ? 6 : 4, jump, way);
}

}  // namespace

void offer_flow_edits(Editor& editor) {
  for (const Node* statement : editor.root.all(is_in_a_block)) {
    reorder(editor, *statement);
    change_block(editor, *statement);
    remove_runs(editor, *statement);
  }
  for (const Node* branch : editor.root.all(Syntax::branch)) {
    change_arms(editor, *branch);
    add_ways_out(editor, *branch);
  }
  for (const Node* jump : editor.root.all(&Node::is_jump)) change_jump(editor, *jump);
}

}  // namespace fourcheck

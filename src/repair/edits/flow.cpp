// Statements that are in the wrong order or block, or that should not be there.
#include "repair/edits/catalogue.hpp"

namespace fourcheck::mend {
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
    const Node* exit = branch.lone_else();
    if (loop != nullptr && exit != nullptr && exit->is(Syntax::returns))
      editor.offer(2, *exit, {{{body->end, other->end}}, editor.insert_after(*loop, editor.inside(*other))});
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

/// `if (won);`, which leaves the next statement to run whatever the test says.
void remove_empty_body(Editor& editor, const Node& compound) {
  const Node* body = compound.child(Slot::body);
  if (body != nullptr && body->text == ";") editor.offer(0, compound, {{{body->begin, body->end}}});
}

}  // namespace

void offer_flow_edits(Editor& editor) {
  for (const Node* statement : editor.root.all(is_in_a_block)) {
    reorder(editor, *statement);
    change_block(editor, *statement);
    remove_runs(editor, *statement);
  }
  for (const Node* branch : editor.root.all(Syntax::branch)) change_arms(editor, *branch);
  for (const Node* compound : editor.root.all(is_compound)) remove_empty_body(editor, *compound);
}

}  // namespace fourcheck::mend

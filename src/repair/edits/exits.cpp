// Loops, functions and cases that are not left when they should be, or are left the wrong way.
#include "repair/edits/catalogue.hpp"

namespace fourcheck::mend {
namespace {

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
    const bool stores = std::ranges::any_of(body->all(Syntax::assignment), [](const Node* change) {
      return !change->children.empty() && change->children[0]->is(Syntax::subscript);
    });
    for (const std::string& way : ways_out(editor, branch))
      editor.offer(ends_something             ? 1
                   : says_something || stores ? 3
                                              : 7,
                   last, {editor.insert_after(last, way)});
  }
}

/// A flag that is set in a loop and does not stop it.
void heed_flag(Editor& editor, const Node& change) {
  const Node* loop = change.enclosing(Syntax::loop);
  const std::string_view flag = variable_of(change);
  if (loop == nullptr || flag.empty() || !change.children.back()->is(Syntax::truth)) return;
  const Node* test = loop->child(Slot::test);
  if (test == nullptr || test->mentions(flag)) return;
  const bool stops = lower(change.children.back()->text) == "true";
  editor.offer(2, *test,
               Editor::operand(*test, Syntax::comparison) + " " + editor.spelling.both + " " +
                   filled(stops ? editor.spelling.negated : "$", flag));
}

/// A second half of a turn that is played whether or not the game's loop would go on.
void guard_else(Editor& editor, const Node& branch) {
  const Node* other = branch.child(Slot::otherwise);
  const Node* loop = branch.enclosing(Syntax::loop);
  const Node* test = loop != nullptr ? loop->child(Slot::test) : nullptr;
  if (other == nullptr || other->is_later_arm() || test == nullptr || test->is(Syntax::truth) ||
      loop->child(Slot::step) != nullptr)
    return;
  const std::size_t word = editor.text.rfind("else", other->begin);
  for (const Node* part : test->is(Syntax::logical) ? test->children : Nodes{test})
    editor.offer(
        4, *other,
        {{{word, word + 4,
           editor.spelling.else_if + filled(editor.spelling.has_braces ? " ($)" : " $", part->text)}}});
}

/// A `case` that the one before runs into.
void end_case(Editor& editor, const Node& label) {
  const Node* before = label.sibling(-1);
  if (!editor.spelling.has_braces || before == nullptr || !before->is_statement() ||
      !(label.text.starts_with("case ") || label.text.starts_with("default")))
    return;
  const Node* last = before;
  while (last->is(Syntax::statement) && !last->children.empty() && last->children.back()->is_statement())
    last = last->children.back();
  if (!last->is_jump()) editor.offer(1, *last, {editor.insert_after(*last, editor.statement("break"))});
}

void change_jump(Editor& editor, const Node& jump) {
  if (jump.enclosing(Syntax::branch) == nullptr) return;
  for (const std::string& way : ways_out(editor, *jump.enclosing(Syntax::branch)))
    editor.offer(jump.is(Syntax::returns) ? 6 : 4, jump, way);
}

}  // namespace

void offer_exit_edits(Editor& editor) {
  for (const Node* branch : editor.root.all(Syntax::branch)) {
    add_ways_out(editor, *branch);
    guard_else(editor, *branch);
  }
  for (const Node* label : editor.root.all(Syntax::statement)) end_case(editor, *label);
  for (const Node* change : editor.root.all(Syntax::assignment)) heed_flag(editor, *change);
  for (const Node* jump : editor.root.all(&Node::is_jump)) change_jump(editor, *jump);
}

}  // namespace fourcheck::mend

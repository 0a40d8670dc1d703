#include <fmt/format.h>

#include "repair/edits/catalogue.hpp"

namespace fourcheck::mend {
namespace {

/// `count += 1`, `count++`, or any assignment that reads its own variable.
bool counts(const Node& node) {
  const std::string_view variable = variable_of(node);
  return !variable.empty() && node.slot != Slot::step &&
         (node.is(Syntax::update) || node.children.back()->mentions(variable));
}

/// The number that it is first given.
std::string first_value(const Node& scope, std::string_view variable) {
  for (const Node* name : scope.all(Syntax::name)) {
    const Node* value = name->sibling(1);
    if (name->text == variable && name->slot == Slot::target && !name->parent->is(Syntax::update) &&
        value != nullptr && value->is(Syntax::number))
      return std::string(value->text);
  }
  return "0";
}

void add_resets(Editor& editor, const Node& count) {
  const std::string_view variable = variable_of(count);
  const std::string reset =
      editor.statement(fmt::format("{} = {}", variable, first_value(count.scope(), variable)));
  for (const Node* loop = count.enclosing(Syntax::loop); loop != nullptr;
       loop = loop->enclosing(Syntax::loop))
    editor.offer(1, *loop, {editor.insert_before(*loop, reset)});

  const Nodes tests = count.scope().all([&](const Node& node) {
    return node.is(Syntax::branch) && node.child(Slot::test) != nullptr &&
           node.child(Slot::body) != nullptr && node.child(Slot::test)->mentions(variable) &&
           !node.holds(count);
  });
  const Node* arm = count.enclosing(Syntax::branch);
  const Node* loop = count.enclosing(Syntax::loop);
  const bool can_reset =
      arm != nullptr && loop != nullptr && loop->holds(*arm) && arm->child(Slot::otherwise) == nullptr;
  if (can_reset) {
    editor.offer(1, *arm, {editor.add_else(*arm, reset)});
    editor.offer(2, *arm, {editor.add_else(*arm, editor.statement("break"))});
  }
  // A scan that gives up at the first other chip.
  const Node* jump = arm != nullptr && loop != nullptr ? arm->lone_else() : nullptr;
  if (jump != nullptr && jump->is_jump()) {
    editor.offer(2, *jump, reset);
    if (jump->is(Syntax::returns))
      editor.offer(2, *jump,
                   {Editor::replace(*jump, reset), editor.insert_after(*loop, editor.code_of(*jump))});
  }
  // The count is tested only once it may have been lost.
  const auto next = std::ranges::find_if(tests, [&](const Node* test) { return test->begin > count.begin; });
  if (next == tests.end() || count.statement()->sibling(1) == *next) return;
  const Node& test = **next;
  const Splices early = editor.insert_after(
      *count.statement(),
      editor.branch(test.child(Slot::test)->text, editor.inside(*test.child(Slot::body))));
  editor.offer(3, test, {early});
  if (can_reset) editor.offer(3, *arm, {early, editor.add_else(*arm, reset)});
}

/// A change that is made in one arm or turn and is missing from another, or that is made nowhere.
void add_changes(Editor& editor, const Node& scope) {
  const auto is_own = [&](const Node& node) { return &node.scope() == &scope; };
  Strings changes;
  const auto add = [&](const std::string& change) {
    if (!has(changes, change)) changes.push_back(change);
  };
  for (const Node* change :
       scope.all([&](const Node& node) { return is_own(node) && !variable_of(node).empty(); })) {
    const bool is_simple = change->is(Syntax::update) || change->all(Syntax::call).empty();
    if (is_simple && change->parent->is(Syntax::expression) && change->enclosing(Syntax::loop) != nullptr)
      add(editor.code_of(*change->parent));
  }
  const std::size_t copies = changes.size();
  for (const Node* name : scope.all(Syntax::name)) {
    const Node* value = name->sibling(1);
    const auto changes_it = [&](const Node& node) {
      return variable_of(node) == name->text && node.enclosing(Syntax::loop) != nullptr;
    };
    if (!is_own(*name) || name->slot != Slot::target || value == nullptr ||
        name->parent->is(Syntax::subscript) || name->parent->is(Syntax::call) ||
        !scope.all(changes_it).empty())
      continue;
    if (value->is(Syntax::number)) add(editor.statement(fmt::format("{} += 1", name->text)));
    if (value->text == "1") add(editor.statement(fmt::format("{0} = 3 - {0}", name->text)));
    if (value->is(Syntax::truth))
      add(editor.statement(fmt::format("{} = {}", name->text, filled(editor.spelling.negated, name->text))));
  }
  for (const Node* block : scope.all(Syntax::block)) {
    if (!is_own(*block) || block->enclosing(Syntax::loop) == nullptr) continue;
    for (const Node* statement : block->children) {
      const bool is_last = statement == block->children.back();
      const bool acts = statement->is(Syntax::branch) || !statement->all(Syntax::call).empty();
      for (std::size_t i = 0; i < changes.size() && (is_last || acts); ++i) {
        const int cost = (i < copies ? 7 : 4) + (is_last ? 0 : 1);
        editor.offer(cost, *statement,
                     {statement->is_jump() ? editor.insert_before(*statement, changes[i])
                                           : editor.insert_after(*statement, changes[i])});
      }
    }
  }
}

}  // namespace

std::string_view variable_of(const Node& change) {
  const Node* target =
      change.is(Syntax::assignment) || change.is(Syntax::update) ? change.child(Slot::target) : nullptr;
  return target != nullptr && target->is(Syntax::name) ? target->text : "";
}

void offer_counter_edits(Editor& editor) {
  for (const Node* count : editor.root.all(counts)) {
    if (count->statement() != nullptr) add_resets(editor, *count);
  }
  for (const Node* reset : editor.root.all(Syntax::assignment)) {
    const std::string_view variable = variable_of(*reset);
    const auto counts_it = [&](const Node& node) { return counts(node) && variable_of(node) == variable; };
    // Two scans outward from one chip both count it.
    if (reset->children.back()->text == "0" && !reset->scope().all(counts_it).empty())
      editor.offer(6, *reset, fmt::format("{} -= 1", variable));
  }
  add_changes(editor, editor.root);
  for (const Node* function : editor.root.all(Syntax::function)) add_changes(editor, *function);
}

}  // namespace fourcheck::mend

#include <fmt/format.h>

#include "repair/edits/catalogue.hpp"

namespace fourcheck::mend {
namespace {

struct OtherOperator {
  std::string_view written;
  std::string_view meant;
  int cost;
};

constexpr auto k_other_operators = std::to_array<OtherOperator>({
    {"<", "<=", 2},      {"<=", "<", 2},  {">", ">=", 2},  {">=", ">", 2},  {"==", ">=", 3},
    {"==", "!=", 4},     {"!=", "==", 4}, {"<", ">", 5},   {">", "<", 5},   {"<=", ">=", 5},
    {">=", "<=", 5},     {">", "==", 5},  {"<", ">=", 6},  {">=", "<", 6},  {">", "<=", 6},
    {"<=", ">", 6},      {"==", "<=", 6}, {"<=", "==", 5}, {">=", "==", 5}, {"==", ">", 7},
    {"==", "<", 7},      {"is", "==", 2}, {"+", "-", 4},   {"-", "+", 4},   {"+", "*", 4},
    {"*", "+", 7},       {"/", "//", 4},  {"/", "%", 5},   {"//", "%", 5},  {"in", "not in", 4},
    {"not in", "in", 4}, {"+=", "-=", 5}, {"-=", "+=", 5}, {"=+", "+=", 1}, {"+=", "=", 6},
});

/// Other arithmetic on a message may stop a crash, and only garbles it.
bool joins_text(const Node& node) {
  return node.is(Syntax::arithmetic) && std::ranges::any_of(node.children, [](const Node* part) {
           return part->is(Syntax::text) || joins_text(*part);
         });
}

bool is_a_bound(const Node& node) {
  const Node* statement = node.statement();
  return statement != nullptr && statement->is(Syntax::loop) && statement->child(Slot::body) != nullptr &&
         !statement->child(Slot::body)->holds(node);
}

/// What `node` is the length of, with the pattern that says so.
std::optional<std::pair<std::string, std::string>> read_length(const Editor& editor, const Node& node) {
  for (const Node* list : node.all([&](const Node& part) { return &part != &node; })) {
    for (const std::string& pattern : editor.spelling.lengths) {
      if (filled(pattern, list->text) == node.text) return std::pair(pattern, std::string(list->text));
    }
  }
  return std::nullopt;
}

/// The board's other side: the length of a row for the number of rows, and the other way round.
std::optional<std::string> other_side(const Editor& editor, const Node& node) {
  const auto length =
      node.is(Syntax::call) || node.is(Syntax::member) ? read_length(editor, node) : std::nullopt;
  if (!length) return std::nullopt;
  const auto& [pattern, list] = *length;
  return filled(pattern, list.ends_with(']') ? list.substr(0, list.rfind('[')) : list + "[0]");
}

void change_operator(Editor& editor, const Node& node, std::size_t i) {
  const Node& left = *node.children[i];
  const Node& right = *node.children[i + 1];
  const Splice written = editor.operator_between(left, right);
  const auto put = [&](std::string_view meant) {
    return Splices{{written.begin, written.end, std::string(meant)}};
  };
  for (const OtherOperator& other : k_other_operators) {
    if (other.written != written.text || joins_text(node)) continue;
    editor.offer(other.cost, right, {put(other.meant)});
    // A bound that is off by one is often the wrong side as well.
    if (const auto side = other_side(editor, right); side && other.cost == 2)
      editor.offer(5, right, {put(other.meant), Editor::replace(right, *side)});
  }
  if (node.is(Syntax::logical))
    editor.offer(3, right,
                 {put(written.text == editor.spelling.both ? editor.spelling.either : editor.spelling.both)});
  if (node.is(Syntax::assignment) && !node.parent->is(Syntax::expression) && node.slot != Slot::start &&
      node.slot != Slot::step)
    editor.offer(1, node, {put("==")});
  if (node.is(Syntax::assignment) && (right.text == "1" || right.text == "+1" || right.text == "+ 1"))
    editor.offer(4, node, fmt::format("{} += 1", left.text));
  if (node.is(Syntax::comparison) && node.parent->is(Syntax::expression)) editor.offer(1, node, {put("=")});
}

/// Takes out `count` neighbouring children, and what separates them from the rest.
void drop_children(Editor& editor, const Node& node, std::size_t count, int cost) {
  const Nodes& parts = node.children;
  for (std::size_t i = 0; parts.size() > count && i + count <= parts.size(); ++i) {
    const Node& last = *parts[i + count - 1];
    if (parts.size() == 2 && !node.is(Syntax::list)) {
      editor.offer(cost, last, {Editor::replace(node, Editor::operand(*parts[1 - i], node.kind))});
    } else {
      editor.offer(
          cost, *parts[i],
          {{i > 0 ? Splice{parts[i - 1]->end, last.end} : Splice{parts[0]->begin, parts[count]->begin}}});
    }
  }
}

void swap_nodes(Editor& editor, int cost, const Node& a, const Node& b) {
  if (a.text != b.text)
    editor.offer(cost, a, {Editor::replace(a, std::string(b.text)), Editor::replace(b, std::string(a.text))});
}

void change_call(Editor& editor, const Node& call) {
  const Nodes& parts = call.children;
  const bool wraps =
      !parts.empty() && std::ranges::any_of(std::array{"min", "max", "abs", "reversed"},
                                            [&](const char* name) { return parts[0]->text.ends_with(name); });
  for (std::size_t i = 1; i < parts.size(); ++i) {
    if (wraps) editor.offer(3, call, Editor::operand(*parts[i], Syntax::negation));
    for (std::size_t j = i + 1; j < parts.size(); ++j) {
      if (!parts[i]->is(Syntax::text) && !parts[j]->is(Syntax::text))
        swap_nodes(editor, j == i + 1 ? 3 : 6, *parts[i], *parts[j]);
    }
  }
  // A result that is thrown away.
  if (call.parent->is(Syntax::expression) && call.parent->sibling(1) == nullptr &&
      call.scope().is(Syntax::function))
    editor.offer(6, call, "return " + std::string(call.text));
}

/// A number is put right where it stands, and anything else by adding to it.
void shift(Editor& editor, const Node& node) {
  const Syntax around = node.parent->kind;
  const bool is_a_limit = around == Syntax::comparison ||
                          (is_a_bound(node) && node.slot != Slot::target && around != Syntax::arithmetic);
  const bool is_an_index = around == Syntax::subscript && node.slot == Slot::value;
  const bool is_printed =
      node.is(Syntax::name) && node.slot == Slot::none &&
      (joins_text(*node.parent) || (around == Syntax::call && !node.parent->all(Syntax::text).empty()));
  const std::optional<long long> number = node.is(Syntax::number) ? to_integer(node.text) : std::nullopt;
  for (const int step : {-1, 1}) {
    if (number) {
      const bool nears_the_rule = *number + step == editor.lab.rules.connect;
      // Adding nothing is written by leaving it out.
      if (*number + step == 0 && around == Syntax::arithmetic) continue;
      editor.offer(nears_the_rule && is_a_limit                 ? 1
                   : is_a_limit || around == Syntax::arithmetic ? 3
                                                                : 4,
                   node, std::to_string(*number + step));
    } else if (!node.is(Syntax::text) && !node.is(Syntax::truth) && !node.is(Syntax::subscript) &&
               node.kind > Syntax::comparison && !node.is(Syntax::logical) &&
               (is_a_limit || is_an_index || around == Syntax::returns || is_printed) &&
               !(node.is(Syntax::arithmetic) && node.children.back()->is(Syntax::number))) {
      editor.offer(is_a_bound(node) || is_printed ? 5 : 7, node,
                   fmt::format("{} {} 1", Editor::operand(node, Syntax::arithmetic), step < 0 ? '-' : '+'));
    }
  }
  const reference::Rules& rules = editor.lab.rules;
  for (const int known : {0, rules.connect - 1, rules.connect, rules.rows().min, rules.rows().max}) {
    if (number && std::abs(*number - known) > 1 && known < reference::k_longest_side)
      editor.offer(is_a_limit ? 6 : 8, node, std::to_string(known));
  }
}

/// A column that is checked against the width alone.
void add_lower_bound(Editor& editor, const Node& test) {
  const std::string sign = editor.operator_between(*test.children[0], *test.children[1]).text;
  const std::string_view value = test.children[0]->text;
  if (sign.starts_with('>') && !test.children[1]->is(Syntax::number))
    editor.offer(
        5, test,
        fmt::format(fmt::runtime(test.parent->is(Syntax::logical) ? "({} < 0 {} {})" : "{} < 0 {} {}"), value,
                    editor.spelling.either, test.text));
  if (sign.starts_with('<') && !test.children[1]->is(Syntax::number) && !is_a_bound(test))
    editor.offer(5, test, fmt::format("{} >= 0 {} {}", value, editor.spelling.both, test.text));
}

/// An index that a loop moves, and that its test does not keep on the board.
void guard_indexes(Editor& editor, const Node& test) {
  for (const Node* item : test.all(Syntax::subscript)) {
    const Node* index = item->child(Slot::value);
    if (index == nullptr || index->is(Syntax::number) || item->child(Slot::target) == nullptr) continue;
    Strings guards = {fmt::format("{} >= 0", index->text)};
    for (const std::string& length : editor.spelling.lengths)
      guards.push_back(fmt::format("{} < {}", index->text, filled(length, item->child(Slot::target)->text)));
    for (const std::string& guard : guards)
      editor.offer(is_a_bound(test) || index->is(Syntax::arithmetic) ? 5 : 8, test,
                   fmt::format("{} {} {}", guard, editor.spelling.both,
                               contains(test.text, editor.spelling.either + " ") ? filled("($)", test.text)
                                                                                 : std::string(test.text)));
  }
}

void reverse_loop(Editor& editor, const Node& loop) {
  if (const Node* items = loop.child(Slot::value)) {
    for (const std::string& pattern : editor.spelling.reversed)
      editor.offer(5, *items, filled(pattern, items->text));
  }
  const Node* start = loop.child(Slot::start);
  const Node* test = loop.child(Slot::test);
  const Node* step = loop.child(Slot::step);
  if (start == nullptr || start->children.size() != 2 || test == nullptr || test->children.size() != 2 ||
      step == nullptr)
    return;
  const Node& first = *start->children[1];
  const std::string_view index = start->children[0]->text;
  const bool rises = first.text == "0";
  if (!rises && (!first.is(Syntax::arithmetic) || first.children.back()->text != "1")) return;
  editor.offer(5, loop,
               {Editor::replace(first, rises ? fmt::format("{} - 1", test->children[1]->text) : "0"),
                Editor::replace(*test, rises ? fmt::format("{} >= 0", index)
                                             : fmt::format("{} < {}", index, first.children[0]->text)),
                Editor::replace(*step, fmt::format("{}{}", index, rises ? "--" : "++"))});
}

/// The language's own traps: a number that is joined to a text, a line that is taken for a number, and a
/// board whose rows are all one list.
void convert(Editor& editor, const Node& node) {
  const Spelling& spelling = editor.spelling;
  if (!spelling.as_text.empty() && joins_text(*node.parent) && !node.is(Syntax::text) && !joins_text(node))
    editor.offer(1, node, filled(spelling.as_text, node.text));
  if (!spelling.as_number.empty() && node.is(Syntax::call) && node.text.starts_with("input"))
    editor.offer(3, node, filled(spelling.as_number, node.text));
  if (!spelling.copies.empty() && node.is(Syntax::arithmetic) && node.children.size() == 2 &&
      node.children[0]->is(Syntax::list) && node.children[0]->children.size() == 1)
    editor.offer(3, node,
                 filled(reference::fill_in(spelling.copies, "?", node.children[1]->text),
                        node.children[0]->children[0]->text));
}

void change_expression(Editor& editor, const Node& node) {
  const bool has_operands = node.kind >= Syntax::assignment && node.kind <= Syntax::logical;
  for (std::size_t i = 0; has_operands && i + 1 < node.children.size(); ++i) change_operator(editor, node, i);
  if (node.is(Syntax::logical) || node.is(Syntax::arithmetic))
    drop_children(editor, node, 1,
                  node.is(Syntax::logical) || node.children.back()->is(Syntax::number) ? 2 : 6);
  if (node.is(Syntax::list)) {
    drop_children(editor, node, 2, 2);
    drop_children(editor, node, 1, 3);
  }
  if (node.is(Syntax::update) && node.children.size() == 1)
    editor.offer(5, node,
                 fmt::format("{}{}", node.children[0]->text, contains(node.text, "++") ? "--" : "++"));
  if (node.is(Syntax::call)) change_call(editor, node);
  if (const auto side = other_side(editor, node)) editor.offer(2, node, *side);
  if (node.is(Syntax::subscript) && node.children.size() == 2 && node.children[0]->is(Syntax::subscript))
    swap_nodes(editor, 3, *node.children[0]->children.back(), *node.children[1]);
  if (node.is(Syntax::choice) && node.child(Slot::body) != nullptr && node.child(Slot::otherwise) != nullptr)
    swap_nodes(editor, 4, *node.child(Slot::body), *node.child(Slot::otherwise));
  if (node.is(Syntax::truth)) {
    const bool is_true = lower(node.text) == "true";
    editor.offer(4, node,
                 node.text[0] == 'T' || node.text[0] == 'F' ? (is_true ? "False" : "True")
                 : is_true                                  ? "false"
                                                            : "true");
  }
  if (node.is(Syntax::negation) ||
      (node.slot == Slot::test && !node.is(Syntax::comparison) && !node.is(Syntax::truth)))
    editor.offer(5, node, editor.negation_of(node));
  if (node.is(Syntax::comparison) && node.children.size() == 2) add_lower_bound(editor, node);
  if (node.slot == Slot::test) guard_indexes(editor, node);
  shift(editor, node);
  convert(editor, node);
}

}  // namespace

void offer_expression_edits(Editor& editor) {
  for (const Node* node : editor.root.all([](const Node& node) { return node.kind >= Syntax::assignment; }))
    change_expression(editor, *node);
  for (const Node* loop : editor.root.all(Syntax::loop)) reverse_loop(editor, *loop);
}

}  // namespace fourcheck::mend

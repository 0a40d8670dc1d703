// One name or symbol in place of another.
#include <map>
#include <set>

#include "repair/edits/catalogue.hpp"

namespace fourcheck::mend {
namespace {

/// How a variable is used, as far as that shows without types. Only names with a use in common are exchanged.
enum Use : unsigned { as_a_list = 1, as_a_number = 2, as_a_symbol = 4, as_a_function = 8 };

bool is_a_cell(const Node* node) {
  return node->is(Syntax::text) || node->is(Syntax::subscript);
}

unsigned use_of(const Node& name) {
  const Node& parent = *name.parent;
  if (name.slot == Slot::name || (parent.is(Syntax::call) && name.slot == Slot::target)) return as_a_function;
  if (parent.is(Syntax::subscript) || parent.is(Syntax::member))
    return name.slot == Slot::target ? as_a_list : as_a_number;
  if (parent.is(Syntax::arithmetic) || parent.is(Syntax::update)) return as_a_number;
  if (!parent.is(Syntax::comparison) && !parent.is(Syntax::assignment) && !parent.is(Syntax::declaration))
    return 0;
  if (std::ranges::any_of(parent.children, is_a_cell)) return as_a_symbol;
  if (parent.is(Syntax::comparison) || parent.children.back()->is(Syntax::number)) return as_a_number;
  return 0;
}

bool defines(const Node& name) {
  const Syntax around = name.parent->kind;
  if (around == Syntax::list) return name.parent->slot == Slot::target;
  return name.slot == Slot::parameter || (name.slot == Slot::target && around != Syntax::call &&
                                          around != Syntax::subscript && around != Syntax::member);
}

class Variables {
 public:
  explicit Variables(const Node& root) : root_(root) {
    for (const Node* name : root.all(Syntax::name)) {
      uses_[name->text] |= use_of(*name);
      if (defines(*name)) first_defined_[&name->scope()].emplace(name->text, name->begin);
    }
  }

  /// Those that have a value by then.
  std::set<std::string_view> at(const Node& node) const {
    std::set<std::string_view> names;
    for (const Node* scope : {&node.scope(), &root_}) {
      if (!first_defined_.contains(scope)) continue;
      for (const auto& [name, offset] : first_defined_.at(scope)) {
        if (offset < node.begin || scope != &node.scope()) names.insert(name);
      }
    }
    return names;
  }

  unsigned use(std::string_view name) const { return uses_.at(name); }
  bool are_alike(std::string_view a, std::string_view b) const {
    return (use(a) & use(b)) != 0 || use(a) == 0 || use(b) == 0;
  }

 private:
  const Node& root_;
  std::map<std::string_view, unsigned> uses_;
  std::map<const Node*, std::map<std::string_view, std::size_t>> first_defined_;
};

/// Such as `rows` and `columns`, or `player1` and `player2`: the ones that are most often mixed up.
bool are_a_pair(std::string_view a, std::string_view b) {
  const auto side = [](std::string_view name) {
    const auto says = [&](const char* word) { return contains(lower(name), word); };
    if (says("row") || says("height") || name == "r" || name == "h" || name == "i" || name == "y") return 1;
    return says("col") || says("width") || says("len") || (name.size() == 1 && contains("cwljx", name)) ? 2
                                                                                                        : 0;
  };
  const auto is_a_size = [](std::string_view name) {
    return name.ends_with('s') || name.ends_with("th") || name.ends_with("ht") || contains("hwl", name);
  };
  const bool are_of_a_kind = is_a_size(a) == is_a_size(b) && (a.size() == 1) == (b.size() == 1);
  return (side(a) + side(b) == 3 && are_of_a_kind) || (a.size() > 2 && edit_distance(a, b) <= a.size() / 3);
}

void exchange_name(Editor& editor, const Variables& variables, const Node& name) {
  for (const auto& [written, meant] : editor.spelling.slips) {
    if (name.text == written && !contains(meant, written)) editor.offer(2, name, meant);
  }
  const std::set<std::string_view> known = variables.at(name);
  if (!known.contains(name.text) || name.slot == Slot::parameter ||
      (name.parent->is(Syntax::declaration) && name.slot == Slot::target))
    return;
  // A loop's header rightly names its own variable.
  const Node* start = name.statement() != nullptr ? name.statement()->child(Slot::start) : nullptr;
  if (start != nullptr && !start->children.empty() && start->children[0]->text == name.text) return;
  const bool is_a_limit = name.parent->is(Syntax::comparison) ||
                          (name.statement() != nullptr && name.statement()->is(Syntax::loop));
  for (const std::string_view other : known) {
    if (other == name.text || !variables.are_alike(name.text, other)) continue;
    editor.offer((are_a_pair(name.text, other) ? 4 : 8) - (is_a_limit ? 1 : 0), name, std::string(other));
  }
}

/// A chip, a size or a player that is written out where a variable belongs, or another one.
void exchange_constant(Editor& editor, const Variables& variables, const Node& constant) {
  const reference::Rules& rules = editor.lab.rules;
  const bool is_a_symbol =
      constant.is(Syntax::text) && constant.text.size() == 3 && !is_space(constant.text[1]);
  if (!is_a_symbol && !constant.is(Syntax::number)) return;
  for (int player = 0; is_a_symbol && player <= 2; ++player)
    editor.offer(4, constant, std::string{constant.text[0], rules.symbol(player), constant.text[2]});
  for (const std::string_view name : variables.at(constant)) {
    if (variables.use(name) == 0 || (variables.use(name) & (is_a_symbol ? as_a_symbol : as_a_number)) != 0)
      editor.offer(is_a_symbol ? 5 : 9, constant, std::string(name));
  }
}

/// A loop that runs to a fixed number or to the wrong thing, where other loops have the board's sides.
void exchange_bounds(Editor& editor) {
  Nodes bounds;
  for (const Node* loop : editor.root.all(Syntax::loop)) {
    for (const Node* head : {loop->child(Slot::test), loop->child(Slot::value)}) {
      if (head != nullptr && head->children.size() >= 2)
        bounds.push_back(head->children[head->is(Syntax::call) && head->children.size() > 2 ? 2 : 1]);
    }
  }
  for (const Node* bound : bounds) {
    const Strings in_scope = distinct_texts(bound->scope().all(Syntax::name));
    for (const Node* other : bounds) {
      const auto is_known = [&](const Node* name) {
        return has(in_scope, name->text) || use_of(*name) == as_a_function;
      };
      if (std::ranges::all_of(other->all(Syntax::name), is_known))
        editor.offer(6, *bound, std::string(other->text));
    }
  }
}

/// The other player's number in a message, or another of the program's messages.
void exchange_message(Editor& editor, const Node& message, const Nodes& messages) {
  for (const auto& [from, to] : {std::pair("1", "2"), {"2", "1"}})
    editor.offer(3, message, reference::fill_in(std::string(message.text), from, to));
  const reference::Dialogue& dialogue = editor.lab.dialogue;
  const auto is_an_error = [](const Node* text) { return contains(lower(text->text), "error"); };
  if (!is_an_error(&message)) return;
  for (const Node* other : messages) {
    if (is_an_error(other)) editor.offer(6, message, std::string(other->text));
  }
  Strings errors;
  for (const auto& [refusal, error] : dialogue.question(reference::Subject::column)->errors) {
    if (!has(errors, error) && !reference::next_placeholder(error)) errors.push_back(error);
  }
  for (const std::string& error : errors) {
    const std::size_t start = message.text.find_first_of("\"'") + 1;
    const std::size_t end =
        message.text.size() - (message.text.substr(0, message.text.size() - 1).ends_with("\\n") ? 3 : 1);
    editor.offer(5, message, {{{message.begin + start, message.begin + end, std::string(trim(error))}}});
  }
}

}  // namespace

void offer_name_edits(Editor& editor) {
  const Variables variables(editor.root);
  for (const Node* name : editor.root.all(Syntax::name)) exchange_name(editor, variables, *name);
  const Nodes texts = editor.root.all(Syntax::text);
  for (const Node* number : editor.root.all(Syntax::number)) exchange_constant(editor, variables, *number);
  for (const Node* text : texts) {
    exchange_constant(editor, variables, *text);
    exchange_message(editor, *text, texts);
  }
  exchange_bounds(editor);
}

}  // namespace fourcheck::mend

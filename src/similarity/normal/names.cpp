#include "similarity/normal/names.hpp"

#include <array>

#include "intake/source.hpp"

namespace fourcheck::normal {
namespace {

/// The names that Python's `global` and `nonlocal` statements list, anywhere under `node`.
void add_outer_names(const SyntaxNode& node, const FileText& file, Strings& names) {
  if (node.kind == Syntax::statement && node.children.empty()) {
    const Strings words = identifiers_in(file.code(node));
    if (words.size() > 1 && (words[0] == "global" || words[0] == "nonlocal"))
      names.insert(names.end(), words.begin() + 1, words.end());
  }
  for (const SyntaxNode& child : node.children) add_outer_names(child, file, names);
}

template <typename Visit>
void each_target_name(const SyntaxNode& target, const Visit& visit) {
  if (target.kind == Syntax::name) visit(target);
  for (const SyntaxNode& part : target.children) {
    if (target.kind == Syntax::list) each_target_name(part, visit);
  }
}

}  // namespace

FileText::FileText(int position, std::string_view text, std::string_view language)
    : position_(position), text_(text), code_(bare_code(text, language)), line_starts_{0} {
  for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
    line_starts_.push_back(at + 1);
}

std::string_view FileText::last_word(const SyntaxNode& node) const {
  const std::string_view whole = code(node);
  return whole.substr(whole.rend() - std::find_if_not(whole.rbegin(), whole.rend(), is_name_byte));
}

Place FileText::place(std::size_t begin, std::size_t end) const {
  const auto line_of = [&](std::size_t offset) {
    return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
  };
  return {position_, line_of(begin), line_of(std::max(begin + 1, end) - 1)};
}

const SyntaxNode* child_in(const SyntaxNode& node, Slot slot) {
  const auto found = std::ranges::find(node.children, slot, &SyntaxNode::slot);
  return found == node.children.end() ? nullptr : &*found;
}

bool is_inner_scope(const SyntaxNode& node, const FileText& file) {
  if (node.kind != Syntax::other || node.children.empty()) return false;
  const bool is_comprehension =
      child_in(node, Slot::target) != nullptr && node.children[0].slot != Slot::target;
  return is_comprehension || file.first_word(node) == "lambda";
}

void Names::survey(const SyntaxNode& root, const FileText& file) {
  const Strings words = identifiers_in(file.code());
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (has(std::array{"class", "struct", "enum", "interface", "record", "as", "define"}, words[at - 1]))
      types_.insert(words[at]);
  }
  declare_all(root, file, scopes_[0], {});
  Strings globals;
  if (is_python_) add_outer_names(root, file, globals);
  for (const std::string& name : globals) declare(name, scopes_[0]);
  if (!is_python_) declare_all(root, file, fields_, {});
  for (const SyntaxNode& child : root.children) survey_members(child, file, false);
}

void Names::survey_members(const SyntaxNode& node, const FileText& file, bool is_in_class) {
  const bool is_class = is_python_ ? node.kind == Syntax::statement && file.first_word(node) == "class"
                                   : node.kind == Syntax::other;
  if (is_class) declare_all(node, file, fields_, {});
  if (const SyntaxNode* name = child_in(node, Slot::name)) {
    (is_in_class ? methods_ : free_functions_).emplace(file.code(*name));
    if (functions_.try_emplace(std::string(file.code(*name)), static_cast<int>(functions_.size())).second)
      program_.takes_references.push_back(false);
  }
  for (const SyntaxNode& child : node.children) {
    if (is_python_ && node.kind == Syntax::assignment && child.slot == Slot::target &&
        child.kind == Syntax::member)
      declare(file.last_word(child), fields_);
    survey_members(child, file, is_class || (is_in_class && node.kind != Syntax::function));
  }
}

void Names::declare_all(const SyntaxNode& node, const FileText& file, Scope& scope, const Strings& outer) {
  const bool declares = node.kind == Syntax::declaration || node.kind == Syntax::loop ||
                        (is_python_ && (node.kind == Syntax::assignment || node.kind == Syntax::other));
  for (const SyntaxNode& child : node.children) {
    if (child.slot == Slot::parameter) {
      const bool is_reference = trim_end(file.code(0, child.begin)).ends_with('&');
      declare(file.first_word(child), scope, {.is_parameter = true, .is_reference = is_reference});
    } else if (declares && child.slot == Slot::target) {
      each_target_name(child, [&](const SyntaxNode& name) {
        if (!has(outer, file.code(name))) declare(file.code(name), scope);
      });
    } else if (child.kind != Syntax::function && !is_inner_scope(child, file)) {
      declare_all(child, file, scope, outer);
    }
  }
}

void Names::declare(std::string_view name, Scope& scope, Variable variable) {
  // A field is the same variable with its object or class before it as without.
  if (const auto global = scopes_[0].variables.find(name);
      &scope == &fields_ && global != scopes_[0].variables.end()) {
    scope.variables.insert(*global);
  } else if (scope.variables.try_emplace(std::string(name), program_.variables.size()).second) {
    program_.variables.push_back(variable);
  }
}

void Names::enter(const SyntaxNode& node, const FileText& file) {
  const bool is_function = node.kind == Syntax::function;
  Strings outer;
  if (is_python_ && is_function) add_outer_names(node, file, outer);
  scopes_.push_back({.depth = scopes_.back().depth + (is_function ? 1 : 0)});
  declare_all(node, file, scopes_.back(), outer);
  const SyntaxNode* name = child_in(node, Slot::name);
  for (const auto& [variable, at] : scopes_.back().variables) {
    if (name != nullptr && program_.variables[at].is_reference)
      program_.takes_references[function_named(file.code(*name))] = true;
  }
}

void Names::leave() {
  scopes_.pop_back();
}

Term Names::resolve(std::string_view name) {
  for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
    const auto found = scope->variables.find(name);
    if (found == scope->variables.end()) continue;
    program_.variables[found->second].is_shared |= scope->depth != scopes_.back().depth;
    return variable_term(found->second);
  }
  if (is_python_ ? free_functions_.contains(name) : functions_.contains(name))
    return {.kind = Term::Kind::routine, .number = function_named(name)};
  return {Term::Kind::word, std::string(is_own_type(name) || name == "this" ? "" : name)};
}

std::optional<Term> Names::own_member(std::string_view name, bool is_called) {
  if (const auto field = fields_.variables.find(name); !is_called && field != fields_.variables.end()) {
    program_.variables[field->second].is_shared = true;
    return variable_term(field->second);
  }
  if (!is_called || !functions_.contains(name)) return std::nullopt;
  return Term{.kind = Term::Kind::routine, .number = function_named(name)};
}

}  // namespace fourcheck::normal

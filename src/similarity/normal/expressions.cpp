#include "similarity/normal/expressions.hpp"

#include "similarity/normal/vocabulary.hpp"

namespace fourcheck::normal {
namespace {

std::string signs_in(std::string_view code) {
  std::string signs;
  for (std::size_t at = 0, length = 0; at < code.size(); at += std::max<std::size_t>(length, 1)) {
    length = first_word(code.substr(at)).size();
    if (is_keyword(code.substr(at, length))) signs += code.substr(at, length);
    if (length == 0 && !has(std::string_view(" \t\n()\\,;"), code[at])) signs += code[at];
  }
  return signs;
}

/// No tree declares some of a student's own names, such as macros and the constants of an enum.
Term without_unknown_name(Term term) {
  if (!term.label.empty() && !is_keyword(term.label) && !is_library_name(term.label)) term.label = "?";
  return term;
}

}  // namespace

Term text_term(std::string_view content) {
  // Some scripts have no spaces. Twelve bytes outside ASCII are more than any one symbol for a chip.
  const bool has_words = (contains(content, " ") && std::ranges::count_if(content, is_letter) > 3) ||
                         std::ranges::count_if(content, [](unsigned char c) { return c > 127; }) >= 12;
  return {has_words ? Term::Kind::message : Term::Kind::text};
}

Term TermReader::read(const SyntaxNode& node) {
  using Kind = Term::Kind;
  Budget::spend(Budget::k_to_keep);
  switch (node.kind) {
    case Syntax::name:
      return without_unknown_name(names_.resolve(file_.last_word(node)));
    case Syntax::number: {
      const std::string digits = join(split_words(file_.code(node), " ()"), "");
      const std::optional<long long> value = to_integer(digits);
      return value ? number_term(*value) : Term{Kind::number, digits};
    }
    case Syntax::truth:
      return {.kind = Kind::truth, .number = lower(file_.code(node)) == "true" ? 1 : 0};
    case Syntax::text:
      return text(node);
    case Syntax::member:
      return without_unknown_name(member(node, false));
    case Syntax::call:
      return call(node);
    case Syntax::subscript:
      return with_parts({Kind::subscript}, node);
    case Syntax::list:
      return with_parts({Kind::list}, node);
    case Syntax::assignment:
      return with_parts(operation("="), node);
    case Syntax::update: {
      if (node.children.empty()) return {};
      const bool gives_old_value = node.children.size() == 1 && node.children[0].begin == node.begin;
      return operation(gives_old_value ? k_late_update : "=", read(node.children[0]), updated(node));
    }
    case Syntax::choice: {
      Term choice = operation("?");
      for (const Slot slot : {Slot::test, Slot::body, Slot::otherwise}) {
        if (const SyntaxNode* part = child_in(node, slot)) choice.parts.push_back(read(*part));
      }
      return choice;
    }
    default:
      break;
  }
  const std::string label = signs(node);
  const bool is_keyword_argument = label == "=" && node.children.size() == 1;
  if (is_keyword_argument) return read(node.children[0]);
  if (!is_inner_scope(node, file_)) return with_parts(operation(label == ":=" ? "=" : label), node);
  names_.enter(node, file_);
  Term inner = with_parts(operation(label), node);
  names_.leave();
  return inner;
}

Term TermReader::updated(const SyntaxNode& update) {
  std::string sign = signs(update);
  if (!sign.empty()) sign.pop_back();
  Term value = with_parts(operation(sign), update);
  if (value.parts.size() == 1) value.parts.push_back(number_term(1));
  return value;
}

Term TermReader::with_parts(Term term, const SyntaxNode& node, const SyntaxNode* left_out) {
  for (const SyntaxNode& child : node.children) {
    if (&child != left_out) term.parts.push_back(read(child));
  }
  return term;
}

/// The parser lists nothing inside an f-string, so the names in its braces are taken from the text.
Term TermReader::text(const SyntaxNode& node) {
  const std::string_view written = file_.written(node);
  const std::size_t quote = std::min(written.find_first_of("\"'"), written.size());
  const bool is_filled = contains(lower(written.substr(0, quote)), "f");
  std::string fixed;
  std::string filled;
  int depth = 0;
  for (const char c : written.substr(quote)) {
    if (is_filled && c == '{') ++depth;
    (depth > 0 ? filled : fixed) += c;
    if (c == '}' && depth > 0) --depth;
  }
  Term term = text_term(fixed);
  for (const std::string& name : identifiers_in(filled)) {
    Term part = names_.resolve(name);
    if (part.is(Term::Kind::word))
      part = names_.own_member(name, false).value_or(names_.own_member(name, true).value_or(Term{}));
    if (!part.is(Term::Kind::none)) term.parts.push_back(std::move(part));
  }
  return term;
}

Term TermReader::member(const SyntaxNode& node, bool is_called) {
  const std::string_view name = file_.last_word(node);
  const SyntaxNode* object = child_in(node, Slot::target);
  Term owner = object != nullptr ? read(*object) : Term{Term::Kind::word};
  const bool is_own = owner.is(Term::Kind::word, "") || (object != nullptr && file_.code(*object) == "self");
  // A student's `length` or `print` is not that of an array or a stream.
  const bool may_be_own_method =
      is_called && names_.is_method(name) && !owner.is(Term::Kind::word) && !owner.is(Term::Kind::member);
  if (is_own || may_be_own_method || !is_library_name(name)) {
    std::optional<Term> own = names_.own_member(name, is_called);
    if (own) return std::move(*own);
  }
  return term_of(is_called ? Term::Kind::method : Term::Kind::member, std::string(name), std::move(owner));
}

Term TermReader::call(const SyntaxNode& node) {
  const SyntaxNode* target = child_in(node, Slot::target);
  Term called = target == nullptr                ? Term{Term::Kind::call}
                : target->kind == Syntax::member ? member(*target, true)
                : target->kind == Syntax::name   ? names_.resolve(file_.last_word(*target))
                                                 : read(*target);
  if (called.is(Term::Kind::word)) called.kind = Term::Kind::call;
  if (called.is(Term::Kind::variable) || called.is(Term::Kind::subscript))
    called = term_of(Term::Kind::call, "", std::move(called));
  return with_parts(std::move(called), node, target);
}

std::string TermReader::signs(const SyntaxNode& node) const {
  Strings all;
  std::size_t from = node.begin;
  const auto add = [&](std::size_t until) {
    if (std::string one = signs_in(file_.code(from, until)); !one.empty() && !has(all, one))
      all.push_back(std::move(one));
  };
  for (const SyntaxNode& child : node.children) {
    add(child.begin);
    from = child.end;
  }
  add(node.end);
  return join(all, " ");
}

}  // namespace fourcheck::normal

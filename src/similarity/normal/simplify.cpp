#include <array>

#include "similarity/normal/term.hpp"

namespace fourcheck::normal {
namespace {

using Kind = Term::Kind;

/// Sums and products of numbers below this cannot overflow.
constexpr long long k_largest_folded = 1'000'000'000;

constexpr auto k_synonyms = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"&&", "and"}, {"||", "or"}, {"!", "not"}, {"is", "=="}, {"isnot", "!="}, {"not_eq", "!="}});

bool is_small_number(const Term& term) {
  return term.is(Kind::number, "") && term.number > -k_largest_folded && term.number < k_largest_folded;
}

Term truth_term(bool value) {
  return {.kind = Kind::truth, .number = value ? 1 : 0};
}

void become_part(Term& term, std::size_t at) {
  term = Term(std::move(term.parts[at]));
}

void sort_parts(Term& term) {
  std::vector<std::pair<Hash, Term>> shaped;
  for (Term& part : term.parts) shaped.emplace_back(part.shape(), std::move(part));
  std::ranges::stable_sort(shaped, {}, &std::pair<Hash, Term>::first);
  for (std::size_t at = 0; at < shaped.size(); ++at) term.parts[at] = std::move(shaped[at].second);
}

/// `(a + b) + c` has three parts, in an order that does not depend on how they were written.
void flatten(Term& term) {
  std::vector<Term> parts;
  for (Term& part : term.parts) {
    if (part.is_operation(term.label) && part.parts.size() > 1) {
      std::ranges::move(part.parts, std::back_inserter(parts));
    } else {
      parts.push_back(std::move(part));
    }
  }
  term.parts = std::move(parts);
  sort_parts(term);
}

/// The numbers of a sum or a product become one, which stands last.
void fold_numbers(Term& term) {
  const bool is_sum = term.label == "+";
  const long long neutral = is_sum ? 0 : 1;
  Term folded = number_term(neutral);
  std::erase_if(term.parts, [&](const Term& part) {
    if (!is_small_number(part) || !is_small_number(folded)) return false;
    folded.number = is_sum ? folded.number + part.number : folded.number * part.number;
    return true;
  });
  if (folded.number != neutral || term.parts.empty()) term.parts.push_back(std::move(folded));
  if (term.parts.size() == 1) become_part(term, 0);
}

Term minus(Term term) {
  if (is_small_number(term)) return number_term(-term.number);
  if (term.is_operation("-") && term.parts.size() == 1) return std::move(term.parts[0]);
  if (!term.is_operation("+")) return operation("-", std::move(term));
  for (Term& part : term.parts) part = minus(std::move(part));
  return simplified(std::move(term));
}

void simplify_comparison(Term& term) {
  if (term.label[0] == '>') {
    term.label[0] = '<';
    std::swap(term.parts[0], term.parts[1]);
  }
  const bool holds_if_equal = term.label == "==" || term.label == "<=";
  if (is_small_number(term.parts[0]) && is_small_number(term.parts[1])) {
    const long long gap = term.parts[1].number - term.parts[0].number;
    term = truth_term(gap == 0 ? holds_if_equal : term.label == "!=" || (term.label[0] == '<' && gap > 0));
    return;
  }
  if (term.label[0] == '<') return;
  sort_parts(term);
  for (const std::size_t at : {0, 1}) {
    if (!term.parts[at].is(Kind::truth)) continue;
    const bool is_kept = (term.parts[at].number != 0) == holds_if_equal;
    become_part(term, 1 - at);
    if (!is_kept) term = negated(std::move(term));
    return;
  }
}

void simplify_logic(Term& term) {
  const bool decides = term.label == "or";
  flatten(term);
  std::erase_if(term.parts, [&](const Term& part) { return part == truth_term(!decides); });
  if (term.parts.empty() || has(term.parts, truth_term(decides))) {
    term = truth_term(term.parts.empty() != decides);
  } else if (term.parts.size() == 1) {
    become_part(term, 0);
  }
}

bool is_cast(std::string_view sign) {
  if (sign.starts_with('<')) sign = sign.substr(1, sign.size() - 2);
  return has(std::array{"", "int", "char", "long", "unsigned", "unsignedint", "double"}, sign);
}

void simplify_operation(Term& term) {
  for (const auto& [written, plain] : k_synonyms) {
    if (term.label == written) term.label = plain;
  }
  const std::string sign = term.label;
  if (term.parts.size() == 1) {
    if (sign == "not") term = negated(std::move(term.parts[0]));
    if (sign == "-") term = minus(std::move(term.parts[0]));
    // Brackets, a cast, and what a pointer or an iterator leads to.
    if (sign == "+" || sign == "*" || is_cast(sign)) become_part(term, 0);
  } else if (const auto fixed =
                 sign == "?" && term.parts.size() == 3 ? term.parts[0].fixed_truth() : std::nullopt) {
    become_part(term, *fixed ? 1 : 2);
  } else if (sign == "and" || sign == "or") {
    simplify_logic(term);
  } else if (term.parts.size() == 2 && sign == "-") {
    term = simplified(operation("+", std::move(term.parts[0]), minus(std::move(term.parts[1]))));
  } else if (sign == "+" || sign == "*") {
    flatten(term);
    fold_numbers(term);
  } else if (term.parts.size() == 2 &&
             (sign == "==" || sign == "!=" || sign == "<" || sign == "<=" || sign == ">" || sign == ">=")) {
    simplify_comparison(term);
  }
}

/// A copy of a sequence, or an iterator over it, has the same items.
void unwrap_sequence(Term& term) {
  while (term.parts.size() == 1 && (term.is(Kind::call, "list") || term.is(Kind::call, "tuple") ||
                                    term.is(Kind::call, "iter") || term.is(Kind::method, "iterator")))
    become_part(term, 0);
}

void simplify_call(Term& term) {
  unwrap_sequence(term);
  if (term.parts.size() == 1 && (term.label == "size" || term.label == "ssize")) {
    term.label = "len";
  } else if (term.label == "int" && term.parts.size() == 1 && term.parts[0].is(Kind::call, "len")) {
    become_part(term, 0);
  } else if (term.is(Kind::call, "range") && !term.parts.empty()) {
    if (term.parts.size() == 1) term.parts.insert(term.parts.begin(), number_term(0));
    if (term.parts.size() == 2) term.parts.push_back(number_term(1));
  } else if (term.is(Kind::call, "reversed") && term.parts.size() == 1 && is_range(term.parts[0]) &&
             term.parts[0].parts[2].is_number(1)) {
    const auto before = [&](int at) { return operation("+", term.parts[0].parts[at], number_term(-1)); };
    term = simplified(term_of(Kind::call, "range", before(1), before(0), number_term(-1)));
  }
}

void simplify_method(Term& term) {
  const std::string& name = term.label;
  if (term.parts.size() == 1 && (name == "length" || name == "size")) {
    term = term_of(Kind::call, "len", std::move(term.parts[0]));
  } else if (term.parts.size() == 2 && (name == "get" || name == "at" || name == "charAt")) {
    term = {Kind::subscript, "", std::move(term.parts)};
  } else {
    unwrap_sequence(term);
  }
}

}  // namespace

void simplify(Term& term) {
  term.change([](Term& one) {
    if (one.is(Kind::operation)) {
      simplify_operation(one);
    } else if (one.is(Kind::routine)) {
      sort_parts(one);  // Whoever can edit a function can reorder its parameters.
    } else if (one.is(Kind::call)) {
      simplify_call(one);
    } else if (one.is(Kind::method) || one.is(Kind::member)) {
      simplify_method(one);
    }
  });
}

Term simplified(Term term) {
  simplify(term);
  return term;
}

Term negated(Term test) {
  if (const std::optional<bool> fixed = test.fixed_truth()) return truth_term(!*fixed);
  const std::string sign = test.is(Kind::operation) ? test.label : "";
  if (sign == "not" && test.parts.size() == 1) return std::move(test.parts[0]);
  if (sign == "and" || sign == "or") {
    test.label = sign == "or" ? "and" : "or";
    for (Term& part : test.parts) part = negated(std::move(part));
    flatten(test);
  } else if (sign == "==" || sign == "!=") {
    test.label = sign == "==" ? "!=" : "==";
  } else if (sign == "in" || sign == "notin") {
    test.label = sign == "in" ? "notin" : "in";
  } else if ((sign == "<" || sign == "<=") && test.parts.size() == 2) {
    test.label = sign == "<" ? "<=" : "<";
    std::swap(test.parts[0], test.parts[1]);
  } else {
    return operation("not", std::move(test));
  }
  return test;
}

bool is_negative(const Term& test) {
  return test.is(Kind::operation) && (test.label == "not" || test.label == "!=" || test.label == "<=" ||
                                      test.label == "or" || test.label == "notin");
}

}  // namespace fourcheck::normal

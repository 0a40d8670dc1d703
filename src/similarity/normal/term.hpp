#pragma once

#include <cstdint>
#include <optional>

#include "similarity/normal/budget.hpp"
#include "util/text.hpp"

// Expressions, in one form for all four languages and without the names that a student chose.
namespace fourcheck::normal {

using Hash = std::uint64_t;

/// The same on every machine.
Hash hash_of(std::string_view text);
Hash mix(Hash first, Hash second);

struct Term {
  enum class Kind : std::uint8_t {
    none,
    variable,  ///< `number` says which.
    number,
    truth,
    text,       ///< Its parts are what is filled into it.
    message,    ///< A text of several words. The handout dictates nearly all of them.
    word,       ///< A name from the language or its library.
    routine,    ///< A call of the student's own function `number`, with its arguments.
    call,       ///< Of the library's `label`, with its arguments.
    method,     ///< The same, after what it is called on.
    member,     ///< The library's `label` of its one part.
    subscript,  ///< What is indexed, and the index.
    list,
    operation,  ///< Anything else, with its signs as the `label`.
  };

  Kind kind = Kind::none;
  std::string label{};
  std::vector<Term> parts{};
  long long number = 0;
  [[no_unique_address]] Metered metered{};

  bool operator==(const Term&) const = default;

  bool is(Kind wanted) const { return kind == wanted; }
  bool is(Kind wanted, std::string_view name) const { return kind == wanted && label == name; }
  bool is_operation(std::string_view sign) const { return is(Kind::operation, sign); }
  bool is_number(long long value) const { return kind == Kind::number && label.empty() && number == value; }
  /// A number, truth or text that depends on nothing.
  bool is_literal() const { return kind >= Kind::number && kind <= Kind::message && parts.empty(); }
  /// What it comes to as a test, if that is fixed.
  std::optional<bool> fixed_truth() const;

  /// Of this term and all inside it.
  template <typename Test>
  bool any(const Test& test) const {
    Budget::spend();
    return test(*this) || std::ranges::any_of(parts, [&](const Term& part) { return part.any(test); });
  }
  template <typename Visit>
  void visit(const Visit& visit_one) const {
    Budget::spend();
    visit_one(*this);
    for (const Term& part : parts) part.visit(visit_one);
  }
  /// Innermost first.
  template <typename Change>
  void change(const Change& change_one) {
    Budget::spend();
    for (Term& part : parts) part.change(change_one);
    change_one(*this);
  }
  bool holds(const Term& other) const {
    return any([&](const Term& part) { return part == other; });
  }
  /// The variable that `board[row][column]` or `board[row].append` starts from, or null.
  const Term* root() const;
  /// Tells no variable or function of the student's from another.
  Hash shape() const;
};

/// The sign of `i++` inside an expression. Like "=", it has the target and its new value.
inline constexpr const char* k_late_update = "then =";

inline bool is_range(const Term& term) {
  return term.is(Term::Kind::call, "range") && term.parts.size() == 3;
}

inline bool is_assignment(const Term& term) {
  return term.is_operation("=") || term.is_operation(k_late_update);
}

inline Term number_term(long long value) {
  return {.kind = Term::Kind::number, .number = value};
}
inline Term variable_term(std::size_t index) {
  return {.kind = Term::Kind::variable, .number = static_cast<long long>(index)};
}
template <typename... Parts>
Term term_of(Term::Kind kind, std::string label, Parts... parts) {
  Term term{kind, std::move(label)};
  (term.parts.push_back(std::move(parts)), ...);
  return term;
}
template <typename... Parts>
Term operation(std::string sign, Parts... parts) {
  return term_of(Term::Kind::operation, std::move(sign), std::move(parts)...);
}

// simplify.cpp

/// Writes the ways to say one thing in one way: `a > b` is `b < a`, and `n - 1 + 1` is `n`.
void simplify(Term& term);
Term simplified(Term term);
Term negated(Term test);
/// Of a test and its opposite, exactly one is.
bool is_negative(const Term& test);

}  // namespace fourcheck::normal

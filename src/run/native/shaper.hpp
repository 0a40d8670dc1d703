#pragma once

#include "run/native/cursors.hpp"

namespace fourcheck {

/// Sorts cursors into the kinds and slots of model/syntax.hpp. libclang does not say which child is which, or
/// what an operator is, so those are read from the text.
class Shaper {
 public:
  explicit Shaper(std::string_view code) : code_(code) {}

  /// A file, a namespace, a class or anything else that holds declarations.
  SyntaxNode scope(const Cursor& cursor) const;

 private:
  SyntaxNode any(const Cursor& cursor) const;
  SyntaxNode function(const Cursor& cursor) const;
  SyntaxNode definition(const Cursor& macro) const;
  void add_variable(SyntaxNode& declaration, const Cursor& variable) const;
  void add_initialisers(SyntaxNode& declaration, const Cursor& cursor, std::size_t end_of_name) const;
  SyntaxNode statement(const Cursor& cursor) const;
  SyntaxNode headed(const Cursor& cursor, Syntax kind) const;

  // shaper_expressions.cpp
  SyntaxNode expression(const Cursor& cursor) const;
  SyntaxNode operation(const Cursor& cursor) const;
  SyntaxNode call(const Cursor& cursor) const;
  SyntaxNode with_children(const Cursor& cursor, Syntax kind, std::initializer_list<Slot> slots = {}) const;

  /// Leaves out a child that is empty, lies outside `parent` or overlaps the one before it.
  static void add(SyntaxNode& parent, SyntaxNode child, Slot slot = Slot::none);
  std::string_view text(std::size_t begin, std::size_t end) const;
  /// Empty if no word starts there.
  std::string_view word_at(std::size_t offset) const;
  SyntaxNode name_at(std::size_t offset) const;
  /// Whether `sign` is the next thing after `offset`.
  bool is_next(char sign, std::size_t offset) const;
  std::size_t past_semicolon(std::size_t end) const;

  std::string_view code_;
};

}  // namespace fourcheck

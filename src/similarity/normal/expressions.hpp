#pragma once

#include "similarity/normal/names.hpp"

namespace fourcheck::normal {

/// Makes terms of one file's expressions.
class TermReader {
 public:
  TermReader(Names& names, const FileText& file) : names_(names), file_(file) {}

  Term read(const SyntaxNode& node);
  /// The new value of the target of `+=`, `++` or the like.
  Term updated(const SyntaxNode& update);

 private:
  Term with_parts(Term term, const SyntaxNode& node, const SyntaxNode* left_out = nullptr);
  Term text(const SyntaxNode& node);
  Term member(const SyntaxNode& node, bool is_called);
  Term call(const SyntaxNode& node);
  /// The operators and keywords that stand beside a node's children, without brackets or repeats.
  std::string signs(const SyntaxNode& node) const;

  Names& names_;
  const FileText& file_;
};

/// A `text` or a `message`, for what stands between its quotes.
Term text_term(std::string_view content);

}  // namespace fourcheck::normal

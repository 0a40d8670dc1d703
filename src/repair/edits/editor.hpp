#pragma once

#include "model/spelling.hpp"
#include "reference/dialogue.hpp"
#include "repair/edits/edit.hpp"
#include "repair/edits/tree.hpp"

namespace fourcheck::mend {

/// Collects the edits of one file, and writes them in its own layout. Code that is passed in or given back
/// as text is not indented, and may have several lines.
class Editor {
 public:
  /// `text` has LF line ends. All must outlive it.
  Editor(const std::string& file, std::string_view text, const Node& root, const Spelling& spelling,
         const reference::Lab& lab);

  /// `place` is in the line to name. Nothing is offered if any part is empty.
  void offer(int cost, const Node& place, const std::vector<Splices>& parts);
  void offer(int cost, const Node& node, std::string replacement);
  /// With each edit that fits a few copies of one line also made in all of them.
  std::vector<Edit> take();

  static Splices replace(const Node& node, std::string text) {
    return {{node.begin, node.end, std::move(text)}};
  }
  /// Of neighbouring statements. Empty if Python would be left with an empty block.
  Splices remove(const Node& first, const Node& last) const;
  Splices remove(const Node& statement) const { return remove(statement, statement); }
  Splices insert_before(const Node& statement, const std::string& code) const;
  Splices insert_after(const Node& statement, const std::string& code) const;
  Splices rewrite(const Node& statement, const std::string& code) const;
  /// The branch must have no `else` yet.
  Splices add_else(const Node& branch, const std::string& code) const;
  /// The operator between two operands, without the brackets and spaces around it.
  Splice operator_between(const Node& left, const Node& right) const;

  std::string code_of(const Node& first, const Node& last) const;
  std::string code_of(const Node& node) const { return code_of(node, node); }
  /// The statements of a body, without its braces.
  std::string inside(const Node& body) const;
  std::string statement(const std::string& expression) const;
  std::string branch(std::string_view test, const std::string& body) const;
  /// In brackets, unless it binds more tightly than a node of the kind `within`.
  static std::string operand(const Node& node, Syntax within);
  std::string negation_of(const Node& test) const;

  const std::string_view text;
  const Node& root;
  const Spelling& spelling;
  const reference::Lab& lab;

 private:
  std::string indented(std::string_view code, std::size_t like) const;
  std::string with_body(const std::string& header, const std::string& body) const;
  bool starts_its_line(const Node& node) const;
  bool ends_its_line(const Node& node) const;
  bool needs_braces(const Node& statement) const;

  const std::string& file_;
  std::string step_ = "    ";
  bool braces_stand_alone_ = false;
  std::vector<Edit> edits_;
};

/// `pattern` with `value` for its `$`.
std::string filled(const std::string& pattern, std::string_view value);

}  // namespace fourcheck::mend

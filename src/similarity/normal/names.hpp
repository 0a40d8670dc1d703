#pragma once

#include <deque>
#include <set>

#include "similarity/normal/program.hpp"

namespace fourcheck::normal {

/// One file, and how to read its nodes.
class FileText {
 public:
  FileText(int position, std::string_view text, std::string_view language);

  std::string_view written(const SyntaxNode& node) const {
    return text_.substr(node.begin, node.end - node.begin);
  }
  /// With comments and literals blanked.
  std::string_view code(std::size_t begin, std::size_t end) const {
    return std::string_view(code_).substr(begin, end - begin);
  }
  std::string_view code(const SyntaxNode& node) const { return code(node.begin, node.end); }
  std::string_view code() const { return code_; }
  std::string_view first_word(const SyntaxNode& node) const { return fourcheck::first_word(code(node)); }
  /// For a member, its name.
  std::string_view last_word(const SyntaxNode& node) const;
  Place place(std::size_t begin, std::size_t end) const;

 private:
  int position_;
  std::string_view text_;
  std::string code_;
  std::vector<std::size_t> line_starts_;
};

/// Null if there is none.
const SyntaxNode* child_in(const SyntaxNode& node, Slot slot);

/// Says what each name stands for, so that the name itself can be forgotten.
class Names {
 public:
  Names(NormalProgram& program, bool is_python) : program_(program), is_python_(is_python), scopes_(1) {}

  /// Takes in a file's functions, classes, fields and global variables. Call it for all before any other.
  void survey(const SyntaxNode& root, const FileText& file);

  /// For a function, a comprehension or a lambda.
  void enter(const SyntaxNode& node, const FileText& file);
  void leave();

  Term resolve(std::string_view name);
  /// A field or method of the student's own, whichever object it is taken from.
  std::optional<Term> own_member(std::string_view name, bool is_called);
  bool is_method(std::string_view name) const { return methods_.contains(name); }
  int function_named(std::string_view name) const { return functions_.find(name)->second; }
  bool is_own_type(std::string_view name) const { return types_.contains(name); }

 private:
  struct Scope {
    std::map<std::string, std::size_t, std::less<>> variables{};
    int depth = 0;  ///< How many functions it is inside.
  };

  void survey_members(const SyntaxNode& node, const FileText& file, bool is_in_class);
  /// What `node` declares, or in Python assigns, without looking into functions.
  void declare_all(const SyntaxNode& node, const FileText& file, Scope& scope, const Strings& outer);
  void declare(std::string_view name, Scope& scope, Variable variable = {});

  NormalProgram& program_;
  bool is_python_;
  std::deque<Scope> scopes_;
  Scope fields_;
  std::map<std::string, int, std::less<>> functions_;
  std::set<std::string, std::less<>> methods_;  ///< Those functions that stand in a class.
  std::set<std::string, std::less<>> free_functions_;
  std::set<std::string, std::less<>> types_;
};

/// A comprehension or a lambda, which has names of its own.
bool is_inner_scope(const SyntaxNode& node, const FileText& file);

}  // namespace fourcheck::normal

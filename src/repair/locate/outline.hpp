#pragma once

#include <map>

#include "model/source.hpp"
#include "repair/locate/statement.hpp"

namespace fourcheck::locate {

/// The statements of a whole submission; none if it is far longer than any lab needs.
class Outline {
 public:
  explicit Outline(const Source& source);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  const Statements& all() const { return all_; }
  /// The first one on this line, or the one that runs over it. Null if the line has no code.
  const Statement* at(std::string_view file, int line) const;
  /// The statements that begin on the line where this one ends, after it.
  Statements beside(const Statement* first) const;
  /// The contents of the function that it is in, or else everything outside functions.
  Statements scope_of(const Statement* statement) const;
  /// Null unless just one has this name.
  const Statement* function_named(std::string_view name) const;
  /// The one statement that gives this name a value; null if there are several.
  const Statement* definition_of(std::string_view name) const;
  /// The value of a number, or of a name that only ever holds one.
  std::optional<long long> number(std::string_view token) const;

 private:
  std::deque<Statement> statements_;
  Statements all_;
  Statements functions_;
  std::map<std::string, std::map<int, Statements>, std::less<>> lines_;
};

}  // namespace fourcheck::locate

#pragma once

#include <set>

#include "model/report.hpp"
#include "repair/edits/edit.hpp"
#include "repair/screen.hpp"

namespace fourcheck::mend {

/// Where the findings point. It goes by the text of a line, which stays the same when edits move it.
class Suspicion {
 public:
  Suspicion(const std::vector<Finding>& findings, const Source& source);

  /// What an edit costs for being there: 0 on a suspect line, and most where the faulty moves never went.
  int cost_of(std::string_view line, std::string_view function) const;

 private:
  using Texts = std::set<std::string, std::less<>>;

  Texts suspects_;
  Texts functions_;
  Texts ran_;
};

/// What keeps a draft from its first move, if anything does.
struct Obstacle {
  enum class Kind { none, does_not_compile, crashes, ends };

  Kind kind = Kind::none;
  Fault fault{};
};

/// The edits to try on a draft, cheapest first. `trees` is empty if it does not compile.
std::vector<Edit> candidate_edits(const Source& draft, const SyntaxTrees& trees, const Obstacle& obstacle,
                                  Aim aim, const Suspicion& suspicion, const Spelling& spelling,
                                  const reference::Lab& lab);

}  // namespace fourcheck::mend

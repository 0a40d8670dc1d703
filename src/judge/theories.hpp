#pragma once

#include <set>

#include "judge/mistakes.hpp"

// Finds the few theories that explain a set of failures and that no other game refutes.
namespace fourcheck {

/// Games that were played, each with how far the program got it right.
class Evidence {
 public:
  Evidence(const reference::Lab& lab, const std::vector<Failure>& failures,
           const std::vector<Strings>& passes);

  /// `failed` holds each failure's features.
  std::vector<Theory> explain_false_wins(const std::vector<unsigned>& failed) const;
  std::vector<Theory> explain_endings(const std::vector<unsigned>& failed) const;
  /// Whether the program ever got an ending with these traits right.
  bool passes_some(unsigned traits) const;

 private:
  void add(const reference::Lab& lab, const Strings& inputs, const Judgement* failure);

  std::array<long long, 32> fell_for_{};
  std::array<long long, 32> saw_through_{};
  std::set<unsigned> right_endings_;
};

/// Lookalikes that one slip in a program tends to let through together.
unsigned family_of(unsigned lookalikes);

}  // namespace fourcheck

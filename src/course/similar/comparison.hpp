#pragma once

#include "course/similar/works.hpp"
#include "run/linux_platform.hpp"
#include "similarity/ranking.hpp"

namespace fourcheck {

/// One run of `fourcheck similar`.
struct ClassComparison : Gathered, RankedPairs {
  std::string title;
  Strings notes;  ///< Sentences on what limits it.

  /// Its name in the ledger.
  std::string key_of(const SimilarPair& pair) const;
  std::size_t count_in_class() const;
  /// The works that a cluster joins, one for each id.
  std::vector<std::size_t> members_of(const std::vector<std::size_t>& cluster) const;
};

ClassComparison compare_class(Gathered gathered, std::vector<Work> starters, const Spec& spec,
                              const LinuxPlatform& platform);

/// What --json writes; docs/similarity.md lists its fields.
std::string comparison_to_json(const ClassComparison& comparison, const Dismissals& dismissals);
/// What the page shows of it, in the form that an output folder keeps. `results` may be empty.
std::string comparison_to_store(const ClassComparison& comparison, const ClassResults& results);

}  // namespace fourcheck

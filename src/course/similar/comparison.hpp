#pragma once

#include "course/similar/works.hpp"
#include "run/linux_platform.hpp"
#include "similarity/ranking.hpp"

namespace fourcheck {

/// One run of `fourcheck similar`.
struct ClassComparison : Gathered, RankedPairs {
  std::string title;
  Strings digests;  ///< Of each work's files.
  Strings options;  ///< The --base and --earlier that it was given, as they were typed.
  Strings notes;    ///< Sentences on what limits it.

  /// Its name in the ledger.
  std::string key_of(const SimilarPair& pair) const;
  /// Changes when either program does.
  std::string files_of(const SimilarPair& pair) const;
  /// Null unless it is dismissed.
  const Entry* dismissal(const SimilarPair& pair, const Dismissals& dismissals) const {
    return dismissals.empty() ? nullptr : dismissal_of(dismissals, key_of(pair));
  }
  Strings remarks_on(const SimilarPair& pair) const;
  std::size_t count_in_class() const;
  long long count_earlier() const { return std::ranges::count(works, false, &Work::is_in_class); }
  /// The works that a cluster joins, one for each id.
  std::vector<std::size_t> members_of(const std::vector<std::size_t>& cluster) const;
};

ClassComparison compare_class(Gathered gathered, std::vector<Work> starters, const Spec& spec,
                              const LinuxPlatform& platform);

/// For a terminal.
std::string comparison_to_text(const ClassComparison& comparison, const Dismissals& dismissals);
/// What --json writes; docs/similarity.md lists its fields.
std::string comparison_to_json(const ClassComparison& comparison, const Dismissals& dismissals);
/// What the page shows of it, in the form that an output folder keeps. `results` may be empty.
std::string comparison_to_store(const ClassComparison& comparison, const ClassResults& results);

}  // namespace fourcheck

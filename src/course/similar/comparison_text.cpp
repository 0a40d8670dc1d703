#include <fmt/format.h>

#include <cmath>

#include "course/similar/comparison.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_clusters_printed = 20;

std::string cluster_line(const ClassComparison& comparison, const std::vector<std::size_t>& cluster) {
  Strings labels;
  for (const std::size_t at : comparison.members_of(cluster)) {
    const Work& work = comparison.works[at];
    labels.push_back(label_of({work.id, work.name}) + (work.is_in_class() ? "" : " [earlier]"));
  }
  const SimilarPair& best = comparison.pairs[cluster[0]];
  // Rounded down, as on the page, so that 1.00 means the same throughout.
  std::string line =
      fmt::format("  {:.2f}  {}\n", std::floor(100 * best.score + 1e-6) / 100, list_some(labels));
  for (const std::string& remark : comparison.remarks_on(best)) line += "        " + remark + "\n";
  return line;
}

}  // namespace

std::string comparison_to_text(const ClassComparison& comparison, const Dismissals& dismissals) {
  const long long earlier = comparison.count_earlier();
  std::string text = count_of(comparison.count_in_class(), "student") +
                     (earlier == 0 ? "\n" : ", and " + count_of(earlier, "earlier program") + "\n");
  Strings lines;
  Strings changed;
  long long dismissed = 0;
  for (std::vector<std::size_t> cluster : comparison.clusters) {
    dismissed += std::erase_if(cluster, [&](std::size_t at) {
      const SimilarPair& pair = comparison.pairs[at];
      const Entry* dismissal = comparison.dismissal(pair, dismissals);
      if (dismissal != nullptr && dismissal->files != comparison.files_of(pair))
        changed.push_back(comparison.works[pair.a].id + " with " + comparison.works[pair.b].id);
      return dismissal != nullptr;
    });
    if (!cluster.empty()) lines.push_back(cluster_line(comparison, cluster));
  }
  text += lines.empty()
              ? "No pair is flagged as similar.\n"
              : count_of(std::ssize(lines), "cluster") + " of similar programs, by highest score:\n";
  for (std::size_t at = 0; at < std::min(lines.size(), k_most_clusters_printed); ++at) text += lines[at];
  if (lines.size() > k_most_clusters_printed)
    text += fmt::format("  and {} more\n", lines.size() - k_most_clusters_printed);
  if (!lines.empty())
    text += "A score does not say why two programs are alike. Read them before you act on it.\n";
  if (dismissed > 0) text += "Dismissed in review, and not listed: " + count_of(dismissed, "pair") + ".\n";
  if (!changed.empty())
    text += "Changed after being dismissed, and still similar: " + list_some(changed) + ".\n";
  for (const std::string& note : comparison.notes) text += visible(note) + "\n";
  if (!comparison.skipped.empty()) text += fmt::format("Skipped ({}):\n", comparison.skipped.size());
  for (const SkippedEntry& entry : comparison.skipped)
    text += "  " + visible_line(entry.name + ": " + entry.reason, 500) + "\n";
  return text;
}

}  // namespace fourcheck

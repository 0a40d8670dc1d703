#include "course/similar/comparison.hpp"

#include <fmt/format.h>

#include "course/progress.hpp"
#include "lab/languages.hpp"
#include "os/digest.hpp"
#include "run/class_parser.hpp"

namespace fourcheck {
namespace {

/// Where more of a class's code than this is common to nearly all of it, staff should know.
constexpr double k_notable_common_share = 0.5;

/// Returns why the language's parser cannot be used, if so.
std::string sketch_all(const std::vector<Work*>& works, const LanguageSpec* asked,
                       const LinuxPlatform& platform, Progress& progress) {
  Strings required;
  for (const FunctionContract& function :
       asked != nullptr ? asked->functions : std::vector<FunctionContract>{})
    required.push_back(function.name);
  std::vector<Source> sources;
  sources.reserve(works.size());
  for (const Work* work : works) sources.push_back(work->source);
  return parse_programs(platform, sources, [&](std::size_t at, const SyntaxTrees& trees) {
    if (!trees.empty()) works[at]->by_tree = sketch_of_trees(sources[at], trees, required);
    works[at]->by_tokens = sketch_of_tokens(sources[at]);
    progress.advance();
  });
}

void note_limits(ClassComparison& comparison) {
  Strings unparsed;
  Strings short_ones;
  for (const Work& work : comparison.works) {
    if (!work.by_tree) unparsed.push_back(work.id);
    if (work.is_in_class() && is_too_short_to_flag(work.sketch(false))) short_ones.push_back(work.id);
  }
  for (Strings* ids : {&unparsed, &short_ones}) ids->erase(std::unique(ids->begin(), ids->end()), ids->end());
  if (!short_ones.empty())
    comparison.notes.push_back(
        "Too little code feeds any output for a pair to be flagged: " + list_some(short_ones) + ".");
  if (!unparsed.empty())
    comparison.notes.push_back("Not parsed, and so compared by tokens, which sees through fewer changes: " +
                               list_some(unparsed) + ".");
  for (const Spread& spread : comparison.spreads) {
    if (!spread.by_tokens && spread.common_share > k_notable_common_share)
      comparison.notes.push_back(fmt::format(
          "Most of the class shares {:.0f}% of its {} code. That was taken for starter code, and does "
          "not count. If you gave none out, read it.",
          100 * spread.common_share, title_of(spread)));
  }
}

}  // namespace

std::string ClassComparison::key_of(const SimilarPair& pair) const {
  const auto [low, high] = std::minmax(works[pair.a].id, works[pair.b].id);
  return slot::k_dismissed + Digest().add(low, high).hex().substr(0, 16);
}

std::size_t ClassComparison::count_in_class() const {
  std::set<std::string_view> ids;
  for (const Work& work : works) {
    if (work.is_in_class()) ids.insert(work.id);
  }
  return ids.size();
}

std::vector<std::size_t> ClassComparison::members_of(const std::vector<std::size_t>& cluster) const {
  std::set<std::size_t> all;
  for (const std::size_t at : cluster) all.insert({pairs[at].a, pairs[at].b});
  std::vector<std::size_t> members;
  for (const std::size_t at : all) {
    if (members.empty() || works[members.back()].id != works[at].id) members.push_back(at);
  }
  return members;
}

ClassComparison compare_class(Gathered gathered, std::vector<Work> starters, const Spec& spec,
                              const LinuxPlatform& platform) {
  ClassComparison comparison{std::move(gathered), {}, spec.title, {}};
  std::map<std::string, std::vector<Work*>> by_language;
  for (std::vector<Work>* works : {&comparison.works, &starters}) {
    for (Work& work : *works) by_language[work.source.language].push_back(&work);
  }
  {
    Progress progress("Reading programs", comparison.works.size() + starters.size());
    for (const auto& [language, works] : by_language) {
      const std::string trouble = sketch_all(works, spec.language(language), platform, progress);
      if (!trouble.empty() && !has(comparison.notes, trouble)) comparison.notes.push_back(trouble);
    }
  }
  static_cast<RankedPairs&>(comparison) = rank_pairs(comparison.works, starters, platform);
  note_limits(comparison);
  return comparison;
}

}  // namespace fourcheck

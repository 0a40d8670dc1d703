#include "course/similar/comparison.hpp"

#include <fmt/format.h>

#include "course/progress.hpp"
#include "lab/languages.hpp"
#include "os/digest.hpp"
#include "run/class_parser.hpp"

namespace fourcheck {
namespace {

/// Where more of a class's code than this is common to most of it, staff should know.
constexpr double k_notable_common_share = 0.5;

/// Returns why the language's parser cannot be used, if so.
std::string sketch_all(const std::vector<Work*>& works, Strings required, const LanguageSpec* asked,
                       const LinuxPlatform& platform, Progress& progress) {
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

void note_limits(ClassComparison& comparison, const std::vector<Work>& starters) {
  const auto note = [&](const std::string& what, const std::function<bool(const Work&)>& test) {
    Strings ids;
    for (const Work& work : comparison.works) {
      if (test(work) && (ids.empty() || ids.back() != work.id)) ids.push_back(work.id);
    }
    if (!ids.empty()) comparison.notes.push_back(what + ": " + list_some(ids) + ".");
  };
  std::map<std::string, std::set<std::string>> owners;
  std::set<std::string> in_class;
  for (const Work& work : comparison.works) {
    owners[work.family()].insert(work.owner);
    if (work.is_in_class()) in_class.insert(work.family());
  }
  const auto is_alone = [&](const Work& work) {
    return owners[work.family()].size() < 2 || !in_class.contains(work.family());
  };
  note("Compared with nobody, as no other student uses the language", is_alone);
  note("Too little of their own code counts for any pair to be flagged", [&](const Work& work) {
    return work.is_in_class() && !is_alone(work) &&
           comparison.too_slight.contains(&work - comparison.works.data());
  });
  note("No syntax tree, and so compared by tokens, which sees through fewer changes",
       [&](const Work& work) { return !work.by_tree && !is_alone(work); });
  if (!starters.empty() &&
      std::ranges::none_of(starters, [&](const Work& one) { return in_class.contains(one.family()); }))
    comparison.notes.emplace_back("The starter code is in no language that the class uses.");
  if (starters.empty() && !comparison.clusters.empty())
    comparison.notes.emplace_back(
        "If you gave out starter code, name it with --base: students who used it may be flagged for it.");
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

std::string ClassComparison::files_of(const SimilarPair& pair) const {
  const auto [low, high] = std::minmax(digests[pair.a], digests[pair.b]);
  return low + high;
}

Strings ClassComparison::remarks_on(const SimilarPair& pair) const {
  Strings remarks = {works[pair.a].remark, works[pair.b].remark};
  std::erase(remarks, "");
  return remarks;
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
  ClassComparison comparison{std::move(gathered), {}, spec.title, {}, {}, {}};
  for (const Work& work : comparison.works)
    comparison.digests.push_back(Digest().add(work.source.files).hex().substr(0, 8));
  std::map<std::string, std::vector<Work*>> by_language;
  for (std::vector<Work>* works : {&comparison.works, &starters}) {
    for (Work& work : *works) by_language[work.source.language].push_back(&work);
  }
  {
    Progress progress("Reading programs", comparison.works.size() + starters.size());
    for (const auto& [language, works] : by_language) {
      const std::string trouble = sketch_all(works, spec.called, spec.language(language), platform, progress);
      if (!trouble.empty() && !has(comparison.notes, trouble)) comparison.notes.push_back(trouble);
    }
  }
  static_cast<RankedPairs&>(comparison) = rank_pairs(comparison.works, starters, platform);
  note_limits(comparison, starters);
  return comparison;
}

}  // namespace fourcheck

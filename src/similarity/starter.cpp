// A starter's own normal form is not enough. Its functions are stubs, so much of it feeds no output until a
// student fills them in, and it may not parse. So its lines are found in each program by their tokens.
#include "similarity/starter.hpp"

#include <set>

namespace fourcheck {
namespace {

using Neighbours = std::pair<std::uint64_t, std::uint64_t>;

void add_features(const Sketch& sketch, const std::set<std::pair<int, int>>& lines, FeatureSet& features) {
  for (const Sketch::Feature& feature : sketch.features) {
    const Place& place = sketch.statements[feature.statement].place;
    if (lines.contains({place.file, place.first})) features.insert(feature.hash);
  }
}

}  // namespace

FeatureSet features_from_starter(std::span<const Work> starters, std::span<const Work> works) {
  FeatureSet features;
  std::set<Neighbours> given;
  for (const Work& starter : starters) {
    const std::vector<Sketch::Statement> statements = statements_as_written(starter.source);
    for (std::size_t at = 1; at < statements.size(); ++at)
      given.emplace(statements[at - 1].label, statements[at].label);
    for (const Sketch& sketch : {starter.by_tokens, starter.by_tree.value_or(Sketch{})}) {
      for (const Sketch::Feature& feature : sketch.features) features.insert(feature.hash);
    }
  }
  for (const Work& work : starters.empty() ? std::span<const Work>() : works) {
    const std::vector<Sketch::Statement> statements = statements_as_written(work.source);
    std::set<std::pair<int, int>> lines;
    for (std::size_t at = 1; at < statements.size(); ++at) {
      if (!given.contains({statements[at - 1].label, statements[at].label})) continue;
      for (const std::size_t one : {at - 1, at})
        lines.emplace(statements[one].place.file, statements[one].place.first);
    }
    add_features(work.by_tokens, lines, features);
    if (work.by_tree) add_features(*work.by_tree, lines, features);
  }
  return features;
}

}  // namespace fourcheck

#include "course/similar/comparison.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

constexpr int k_similar_schema = 1;
// The page holds the sources of every pair that it lists.
constexpr std::size_t k_most_pairs_listed = 2000;
constexpr std::size_t k_most_pairs_of_a_cluster = 45;
constexpr std::size_t k_unflagged_pairs_listed = 10;

Json skipped_to_json(const std::vector<SkippedEntry>& skipped) {
  Json list = Json::array();
  for (const SkippedEntry& entry : skipped) list.push_back({{"name", entry.name}, {"reason", entry.reason}});
  return list;
}

Json region_to_json(const Region& region) {
  Json list = Json::array();
  for (const auto& [a, b, counts] : region)
    list.push_back({{a.file, a.first, a.last}, {b.file, b.first, b.last}, counts ? 1 : 0});
  return list;
}

/// Lists works as the page's pairs come to need them.
class PageData {
 public:
  explicit PageData(const ClassComparison& comparison) : comparison_(comparison) {}

  /// In a large cluster, each member's best pair comes before any other.
  Json cluster(const std::vector<std::size_t>& pairs) {
    std::set<std::size_t> listed;
    std::set<std::size_t> seen;
    const auto has_room = [&] { return pairs_.size() + listed.size() < k_most_pairs_listed; };
    for (const std::size_t at : pairs) {
      const std::size_t before = seen.size();
      seen.insert({comparison_.pairs[at].a, comparison_.pairs[at].b});
      if (seen.size() > before && (has_room() || listed.empty())) listed.insert(at);
    }
    for (const std::size_t at : pairs) {
      if (listed.size() < k_most_pairs_of_a_cluster && has_room()) listed.insert(at);
    }
    Json cluster = {{"members", Json::array()}, {"pairs", Json::array()}, {"unlisted", Json::array()}};
    for (const std::size_t at : comparison_.members_of(pairs)) cluster["members"].push_back(work(at));
    for (const std::size_t at : listed) cluster["pairs"].push_back(pair(comparison_.pairs[at]));
    for (const std::size_t at : pairs) {
      const SimilarPair& one = comparison_.pairs[at];
      if (!listed.contains(at))
        cluster["unlisted"].push_back(
            {comparison_.key_of(one), comparison_.files_of(one), work(one.a), work(one.b)});
    }
    return cluster;
  }

  std::size_t pair(const SimilarPair& pair) {
    const Work& a = comparison_.works[pair.a];
    const Work& b = comparison_.works[pair.b];
    const bool by_tokens = comparison_.spreads[pair.spread].by_tokens;
    Json regions = Json::array();
    for (const Region& region : matching_regions(a.sketch(by_tokens), b.sketch(by_tokens)))
      regions.push_back(region_to_json(region));
    pairs_.push_back({{"key", comparison_.key_of(pair)},
                      {"files", comparison_.files_of(pair)},
                      {"a", work_with_files(pair.a)},
                      {"b", work_with_files(pair.b)},
                      {"score", pair.score},
                      {"code", pair.code},
                      {"flagged", pair.is_flagged},
                      {"spread", pair.spread},
                      {"clues", pair.clues},
                      {"remarks", comparison_.remarks_on(pair)}});
    pairs_.back()["regions"] = std::move(regions);
    return pairs_.size() - 1;
  }

  void move_to(Json& json) {
    json["pairs"] = std::move(pairs_);
    json["works"] = std::move(works_);
  }

 private:
  std::size_t work(std::size_t at) {
    const Work& one = comparison_.works[at];
    const auto [found, is_new] = positions_.emplace(at, works_.size());
    if (is_new)
      works_.push_back({{"id", one.id},
                        {"name", one.name},
                        {"earlier", one.earlier},
                        {"parsed", one.by_tree.has_value()}});
    return found->second;
  }

  std::size_t work_with_files(std::size_t at) {
    const std::size_t position = work(at);
    if (works_[position].contains("files")) return position;
    Json& files = works_[position]["files"] = Json::array();
    for (const auto& [path, text] : comparison_.works[at].source.files)
      files.push_back(Json::array({path, text}));
    return position;
  }

  const ClassComparison& comparison_;
  std::map<std::size_t, std::size_t> positions_;
  Json works_ = Json::array();
  Json pairs_ = Json::array();
};

}  // namespace

std::string comparison_to_json(const ClassComparison& comparison, const Dismissals& dismissals) {
  // A line for each pair: as one tree, those of a large class would take several times the memory.
  Strings pairs;
  for (const SimilarPair& pair : comparison.pairs) {
    const Entry* dismissal = comparison.dismissal(pair, dismissals);
    const Spread& spread = comparison.spreads[pair.spread];
    pairs.push_back(json_text(
        Json{{"a", comparison.works[pair.a].id},
             {"b", comparison.works[pair.b].id},
             {"score", pair.score},
             {"flagged", pair.is_flagged && dismissal == nullptr},
             {"code_score", pair.code},
             {"threshold", spread.threshold},
             {"by", spread.by_tokens ? "tokens" : "syntax"},
             {"shared_findings", pair.clues},
             {"remarks", comparison.remarks_on(pair)},
             {"earlier", or_null(comparison.works[pair.b].earlier)},
             {"dismissed", dismissal == nullptr
                               ? Json()
                               : Json{{"reason", value_of(dismissal->values, "reason")},
                                      {"who", dismissal->who},
                                      {"when", dismissal->when},
                                      {"changed_since", dismissal->files != comparison.files_of(pair)}}}}));
  }
  Json clusters = Json::array();
  for (const std::vector<std::size_t>& cluster : comparison.clusters) {
    Strings ids;
    for (const std::size_t at : comparison.members_of(cluster)) ids.push_back(comparison.works[at].id);
    clusters.push_back(ids);
  }
  const Json rest = {{"schema", k_similar_schema},
                     {"students", comparison.count_in_class()},
                     {"clusters", clusters},
                     {"skipped", skipped_to_json(comparison.skipped)},
                     {"notes", comparison.notes}};
  const std::string head = json_text(rest, 2);
  return head.substr(0, head.rfind('\n')) + ",\n  \"pairs\": [" + (pairs.empty() ? "" : "\n    ") +
         join(pairs, ",\n    ") + "\n  ]\n}\n";
}

std::string comparison_to_store(const ClassComparison& comparison, const ClassResults& results) {
  Json json = {{"format", k_stored_comparison_format},
               {"version", version()},
               {"title", visible_line(comparison.title)},
               {"students", comparison.count_in_class()},
               {"earlier", comparison.count_earlier()},
               {"graded", !results.students.empty()},
               {"options", comparison.options},
               {"notes", comparison.notes},
               {"skipped", skipped_to_json(comparison.skipped)}};
  json["submissions"] = stamps_of_submissions(results.students);
  json["spreads"] = json["clusters"] = Json::array();
  for (const Spread& spread : comparison.spreads) {
    json["spreads"].push_back({{"language", title_of(spread)},
                               {"byTokens", spread.by_tokens},
                               {"threshold", spread.threshold},
                               {"median", quantile(spread.counts, 0.5)},
                               {"counts", spread.counts}});
  }
  PageData data(comparison);
  for (const std::vector<std::size_t>& cluster : comparison.clusters)
    json["clusters"].push_back(data.cluster(cluster));
  std::set<std::pair<std::string, std::string>> owners;
  for (const SimilarPair& pair : comparison.pairs) {
    if (!pair.is_flagged && owners.size() < k_unflagged_pairs_listed &&
        owners.insert(std::minmax(comparison.works[pair.a].owner, comparison.works[pair.b].owner)).second)
      data.pair(pair);
  }
  data.move_to(json);
  return json_text(json);
}

}  // namespace fourcheck

#include "course/similar/stored.hpp"

#include "course/class_results.hpp"
#include "os/digest.hpp"
#include "report/html.hpp"
#include "util/json.hpp"

namespace fourcheck {

Dismissals dismissals_in(const Ledger& ledger) {
  Dismissals dismissals = ledger.all_standing(k_whole_class);
  std::erase_if(dismissals, [](const auto& entry) { return !entry.first.starts_with(slot::k_dismissed); });
  return dismissals;
}

const Entry* dismissal_of(const Dismissals& dismissals, const std::string& key) {
  const auto found = dismissals.find(key);
  return found == dismissals.end() || found->second.is_conflict() ? nullptr : found->second.latest();
}

std::string dismissals_to_json(const Dismissals& dismissals) {
  Json all = Json::object();
  for (const auto& [key, in_force] : dismissals) {
    Json one = {{"dismissed", dismissal_of(dismissals, key) != nullptr}, {"ids", Json::array()}};
    for (const Entry& entry : in_force.entries) one["ids"].push_back(entry.id);
    if (const Entry* latest = in_force.latest()) {
      one["last"] = {{"reason", value_of(latest->values, "reason")},
                     {"who", latest->who},
                     {"when", latest->when},
                     {"files", latest->files}};
    }
    all[key] = std::move(one);
  }
  return json_text(all);
}

std::string stamp_of_submission(const StudentResult& result) {
  return Digest().add(result.student.id, result.files).hex().substr(0, 12);
}

std::shared_ptr<const StoredComparison> StoredComparison::read(std::string text) {
  try {
    const Json json = parse_json(text);
    if (json.at("format") != k_stored_comparison_format) return nullptr;
    StoredComparison stored{
        std::move(text), json.at("title"), {}, json.at("submissions").get<std::set<std::string>>()};
    for (const Json& pair : json.at("pairs")) {
      const auto id = [&](const char* side) {
        return json.at("works").at(pair.at(side).get<std::size_t>()).at("id");
      };
      stored.pairs[pair.at("key")] = {id("a"), id("b"), pair.at("files"), pair.at("flagged")};
    }
    return std::make_shared<StoredComparison>(std::move(stored));
  } catch (const Json::exception&) {
    return nullptr;
  }
}

std::size_t StoredComparison::count_open(const Dismissals& dismissals) const {
  return std::ranges::count_if(pairs, [&](const auto& pair) {
    return pair.second.is_flagged && dismissal_of(dismissals, pair.first) == nullptr;
  });
}

std::string StoredComparison::age(const std::vector<StudentResult>& students) const {
  const auto changed = std::ranges::count_if(students, [&](const StudentResult& result) {
    return !result.file_stem.empty() && !submissions.contains(stamp_of_submission(result));
  });
  return changed == 0 ? ""
                      : "Since this comparison, the program of " + count_of(changed, "student") +
                            " is new or has changed. Run 'fourcheck similar' on this folder again.";
}

std::string similarity_page(const StoredComparison& comparison, const Dismissals& dismissals,
                            const std::vector<StudentResult>& students, PageUse use) {
  const std::string age = comparison.age(students);
  const Fields fields = FieldMap{{"lab", comparison.title},
                                 {"in_folder", use != PageUse::alone},
                                 {"is_old", !age.empty()},
                                 {"age", age},
                                 {"data", json_for_script(comparison.text)},
                                 {"dismissals", json_for_script(dismissals_to_json(dismissals))}};
  PageParts parts{.title = comparison.title + ": similar programs",
                  .body = render_template("course/web/similar.html", fields),
                  .style = "course/web/similar.css",
                  .scripts = {"report/web/dom.js", "course/web/similar_code.js", "course/web/similar.js"},
                  .is_served = use == PageUse::in_review};
  if (parts.is_served)
    parts.scripts.insert(parts.scripts.end(), {"review/web/store.js", "review/web/dismiss.js"});
  parts.scripts.emplace_back("course/web/similar_start.js");
  return html_page(parts);
}

}  // namespace fourcheck

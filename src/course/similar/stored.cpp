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
    one["said"] = Json::array();
    for (const Entry& entry : in_force.entries) {
      if (!entry.values.empty())
        one["said"].push_back({{"reason", value_of(entry.values, "reason")},
                               {"who", entry.who},
                               {"when", entry.when},
                               {"files", entry.files}});
    }
    all[key] = std::move(one);
  }
  return json_text(all);
}

std::set<std::string> stamps_of_submissions(const std::vector<StudentResult>& students) {
  std::set<std::string> stamps;
  for (const StudentResult& result : students) {
    if (!result.file_stem.empty())
      stamps.insert(Digest().add(result.student.id, result.files).hex().substr(0, 12));
  }
  return stamps;
}

std::shared_ptr<const StoredComparison> StoredComparison::read(std::string text) {
  try {
    const Json json = parse_json(text);
    if (json.at("format") != k_stored_comparison_format) return nullptr;
    StoredComparison stored{std::move(text),
                            json.at("title"),
                            {},
                            json.at("submissions").get<std::set<std::string>>(),
                            json.at("options").get<Strings>()};
    const auto id = [&](const Json& work) { return json.at("works").at(work.get<std::size_t>()).at("id"); };
    for (const Json& pair : json.at("pairs"))
      stored.pairs[pair.at("key")] = {id(pair.at("a")), id(pair.at("b")), pair.at("files"),
                                      pair.at("flagged")};
    for (const Json& cluster : json.at("clusters")) {
      for (const Json& pair : cluster.at("unlisted"))
        stored.pairs[pair.at(0)] = {id(pair.at(2)), id(pair.at(3)), pair.at(1), true};
    }
    return std::make_shared<StoredComparison>(std::move(stored));
  } catch (const Json::exception&) {
    return nullptr;
  }
}

std::string StoredComparison::summary(const Dismissals& dismissals) const {
  long long open = 0;
  long long changed = 0;
  for (const auto& [key, pair] : pairs) {
    if (!pair.is_flagged) continue;
    const Entry* dismissal = dismissal_of(dismissals, key);
    open += dismissal == nullptr ? 1 : 0;
    changed += dismissal != nullptr && dismissal->files != pair.files ? 1 : 0;
  }
  return (open == 0 ? "No similar pair is open" : count_of(open, "similar pair") + " to read") +
         (changed == 0 ? "" : "; " + count_of(changed, "pair") + " changed after being dismissed");
}

std::string StoredComparison::age(const std::vector<StudentResult>& students) const {
  if (stamps_of_submissions(students) == submissions) return "";
  return "Students or their programs have changed since this comparison. Run 'fourcheck similar' on this "
         "folder again" +
         (options.empty() ? "." : ", with " + join(options, " ") + ".");
}

std::string similarity_page(const StoredComparison& comparison, const Dismissals& dismissals,
                            const std::vector<StudentResult>& students, PageUse use) {
  const std::string age = use == PageUse::alone ? "" : comparison.age(students);
  const Fields fields = FieldMap{{"lab", comparison.title},
                                 {"in_folder", use != PageUse::alone},
                                 {"is_old", !age.empty()},
                                 {"age", age},
                                 {"data", json_for_script(comparison.text)},
                                 {"dismissals", json_for_script(dismissals_to_json(dismissals))}};
  PageParts parts{.title = comparison.title + ": similar programs",
                  .body = render_template("course/web/similar.html", fields),
                  .styles = {"course/web/similar.css"},
                  .scripts = {"report/web/dom.js", "course/web/similar_code.js", "course/web/similar.js"},
                  .is_served = use == PageUse::in_review};
  if (parts.is_served)
    parts.scripts.insert(parts.scripts.end(), {"review/web/store.js", "review/web/dismiss.js"});
  parts.scripts.emplace_back("course/web/similar_start.js");
  return html_page(parts);
}

}  // namespace fourcheck

#include "course/ledger_files.hpp"

#include <fmt/format.h>

#include <chrono>

#include "os/digest.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_change_format = 1;
constexpr std::size_t k_change_size_limit = 64 * k_megabyte;

Change read_change(const fs::path& path) {
  const std::string file = visible_line(path.string(), 500);
  try {
    const Json json = parse_json(without_byte_order_mark(read_file(path, k_change_size_limit)));
    if (json.at("format").get<int>() > k_change_format)
      throw InputError(file + ": a later fourcheck wrote this change; please upgrade");
    Change change{json.at("id"), json.at("who"), json.at("when")};
    if (change.id.empty() || !std::ranges::all_of(change.id, is_name_byte))
      throw InputError(file + ": the id of this change must be letters and digits");
    for (const Json& edit : json.at("edits")) {
      change.edits.push_back({edit.at("student"), edit.at("key"), edit.at("values").get<EditValues>(),
                              edit.at("files"), edit.at("replaces").get<Strings>()});
    }
    return change;
  } catch (const Json::exception&) {
    throw InputError(file +
                     ": this saved change is damaged; put it back from a copy, or move it away to go on "
                     "without it");
  }
}

}  // namespace

Change new_change(const std::string& who, std::vector<LedgerEdit> edits) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  // Ids sort as the changes were made.
  return {fmt::format("{:016x}{}", std::chrono::nanoseconds(now).count(), random_hex(6)), who,
          Timestamp{std::chrono::floor<std::chrono::seconds>(now).count(), 0}.text(), std::move(edits)};
}

void save_change(const OutputFolder& folder, const Change& change) {
  Json json = {{"format", k_change_format}, {"id", change.id}, {"who", change.who}, {"when", change.when}};
  json["edits"] = Json::array();
  for (const LedgerEdit& edit : change.edits) {
    json["edits"].push_back({{"student", edit.student},
                             {"key", edit.key},
                             {"values", edit.values},
                             {"files", edit.files},
                             {"replaces", edit.replaces}});
  }
  write_file(folder.review_path() / (change.id + ".json"), json_text(json, 1) + "\n", Flush::to_disk);
}

std::vector<Change> load_changes(const OutputFolder& folder, const Ledger& known) {
  std::vector<Change> changes;
  for (const std::string& stem : json_stems_in(folder.review_path())) {
    if (!known.holds(stem)) changes.push_back(read_change(folder.review_path() / (stem + ".json")));
  }
  return changes;
}

Ledger load_ledger(const OutputFolder& folder) {
  Ledger ledger;
  for (const Change& change : load_changes(folder, ledger)) ledger.add(change);
  return ledger;
}

}  // namespace fourcheck

#include "course/state.hpp"

#include "course/shards.hpp"
#include "os/digest.hpp"
#include "util/json.hpp"

namespace fourcheck {
namespace {

using Stored = nlohmann::json;

constexpr int k_deepest_nesting = 16;

// The fields that are stored just as they are, and may be absent.

void folder_fields(auto& state, auto&& field) {
  field("family", state.family);
  field("fingerprint", state.fingerprint);
  field("listing", state.listing);
  field("shard_count", state.shard_count);
  field("finished_shards", state.finished_shards);
  field("due", state.late.due);
  field("late_reset", state.late.resets);
  field("files", state.files);
}

void record_fields(auto& record, auto&& field) {
  field("name", record.student.name);
  field("email", record.student.email);
  field("layout", record.student.layout);
  field("team", record.student.team);
  field("attempt", record.student.attempt);
  field("marked_late", record.student.marked_late);
  field("return_prefix", record.student.return_prefix);
  field("owner_doubts", record.student.doubts);
  field("other_ids", record.student.other_ids);
  field("unread_time", record.student.unread_time);
  field("other_words", record.student.other_words);
  field("name_doubt", record.name_doubt);
  field("program_doubt", record.program_doubt);
  field("newest_file", record.student.newest_file);
  field("newest_in_download", record.student.newest_in_download);
  field("submission_digest", record.submission_digest);
  field("fingerprint", record.fingerprint);
  field("toolchain", record.toolchain);
  field("prices", record.prices);
  field("report_digest", record.report_digest);
  field("passed_over", record.passed_over);
  field("doubts", record.doubts);
  field("sources", record.sources);
  field("unused_files", record.unused_files);
}

std::string text_of(Stored json) {
  json["format"] = k_folder_format;
  return json_text(json, 1) + "\n";
}

void read(const Stored& object, const char* key, auto& target) {
  if (const auto member = object.find(key); member != object.end() && !member->is_null())
    member->get_to(target);
}

template <typename Value>
std::optional<Value> parse(std::string_view text, Value (*convert)(const Stored&)) {
  try {
    const Stored json = parse_json<Stored>(text, k_deepest_nesting);
    if (json.at("format").get<int>() > k_folder_format) throw LaterFormat();
    return convert(json);
  } catch (const Stored::exception&) {
    return std::nullopt;
  }
}

FolderState folder_state(const Stored& json) {
  FolderState state{json.at("spec")};
  folder_fields(state, [&](const char* key, auto& member) { read(json, key, member); });
  state.shard_count = std::clamp(state.shard_count, 1, k_most_shards);
  std::erase_if(state.finished_shards, [&](int shard) { return shard < 1 || shard > state.shard_count; });
  if (json.value("late_penalty", Stored()).is_number()) state.late.per_day = json["late_penalty"];
  for (const Stored& entry : json.value("skipped", Stored::array()))
    state.skipped[entry.at("download")].push_back({entry.at("name"), entry.at("reason")});
  if (json.contains("scores")) {
    Scores& scores = state.scores.emplace();
    for (const auto& [stem, score] : json["scores"].items())
      scores[stem] = score.is_null() ? std::nullopt : std::optional(score.get<double>());
  }
  return state;
}

StudentRecord student_record(const Stored& json) {
  StudentRecord record{{json.at("id")}};
  record_fields(record, [&](const char* key, auto& member) { read(json, key, member); });
  record.student.time = parse_timestamp(json.value("time", ""));
  for (const Stored& one : json.value("candidates", Stored::array()))
    record.candidates.push_back({one.at("file"), one.at("report"), one.at("sources").get<Files>()});
  return record;
}

}  // namespace

std::string StudentRecord::graded_files() const {
  std::set<std::string> contents;
  for (const auto& [path, text] : sources) contents.insert(sha256(text));
  return contents.empty() ? submission_digest : sha256(join({contents.begin(), contents.end()}, ""));
}

std::string to_json(const FolderState& state) {
  Stored skipped = Stored::array();
  for (const auto& [download, entries] : state.skipped) {
    for (const SkippedEntry& entry : entries)
      skipped.push_back({{"download", download}, {"name", entry.name}, {"reason", entry.reason}});
  }
  Stored scores = Stored::object();
  for (const auto& [stem, score] : state.scores.value_or(Scores{})) scores[stem] = or_null(score);
  Stored json = {{"spec", state.spec},
                 {"late_penalty", or_null(state.late.per_day)},
                 {"skipped", skipped},
                 {"scores", scores}};
  folder_fields(state, [&](const char* key, const auto& member) { json[key] = member; });
  return text_of(std::move(json));
}

std::string to_json(const StudentRecord& record) {
  const Student& student = record.student;
  Stored json = {{"id", student.id}, {"time", student.time ? student.time->text() : ""}};
  record_fields(record, [&](const char* key, const auto& member) { json[key] = member; });
  for (const Candidate& one : record.candidates)
    json["candidates"].push_back({{"file", one.file}, {"report", one.report_text}, {"sources", one.sources}});
  return text_of(std::move(json));
}

std::optional<FolderState> parse_folder_state(std::string_view text) {
  return parse(text, folder_state);
}

std::optional<StudentRecord> parse_student_record(std::string_view text) {
  return parse(text, student_record);
}

}  // namespace fourcheck

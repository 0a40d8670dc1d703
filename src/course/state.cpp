#include "course/state.hpp"

#include <nlohmann/json.hpp>

#include "course/shards.hpp"

namespace fourcheck {
namespace {

using Stored = nlohmann::json;

constexpr int k_deepest_nesting = 16;

std::string text_of(Stored json) {
  json["format"] = k_folder_format;
  return json.dump(1, ' ', false, Stored::error_handler_t::replace) + "\n";
}

template <typename Value>
void read(const Stored& object, const char* key, Value& target) {
  if (const auto member = object.find(key); member != object.end() && !member->is_null())
    member->get_to(target);
}

template <typename Value>
std::optional<Value> parse(std::string_view text, Value (*convert)(const Stored&)) {
  try {
    const Stored json = Stored::parse(
        text, [](int depth, Stored::parse_event_t, Stored&) { return depth <= k_deepest_nesting; });
    if (json.at("format").get<int>() > k_folder_format) throw LaterFormat();
    return convert(json);
  } catch (const Stored::exception&) {
    return std::nullopt;
  }
}

FolderState folder_state(const Stored& json) {
  FolderState state{json.at("spec")};
  read(json, "family", state.family);
  read(json, "fingerprint", state.fingerprint);
  read(json, "listing", state.listing);
  read(json, "shard_count", state.shard_count);
  read(json, "finished_shards", state.finished_shards);
  state.shard_count = std::clamp(state.shard_count, 1, k_most_shards);
  std::erase_if(state.finished_shards, [&](int shard) { return shard < 1 || shard > state.shard_count; });
  read(json, "due", state.late.due);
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
  Student& student = record.student;
  read(json, "name", student.name);
  read(json, "email", student.email);
  read(json, "layout", student.layout);
  read(json, "team", student.team);
  read(json, "attempt", student.attempt);
  student.time = parse_timestamp(json.value("time", ""));
  read(json, "marked_late", student.marked_late);
  read(json, "return_prefix", student.return_prefix);
  read(json, "submission_digest", record.submission_digest);
  read(json, "fingerprint", record.fingerprint);
  read(json, "toolchain", record.toolchain);
  read(json, "prices", record.prices);
  read(json, "report_digest", record.report_digest);
  read(json, "passed_over", record.passed_over);
  read(json, "doubts", record.doubts);
  read(json, "sources", record.sources);
  return record;
}

}  // namespace

std::string to_json(const FolderState& state) {
  Stored skipped = Stored::array();
  for (const auto& [download, entries] : state.skipped) {
    for (const SkippedEntry& entry : entries)
      skipped.push_back({{"download", download}, {"name", entry.name}, {"reason", entry.reason}});
  }
  Stored scores = Stored::object();
  for (const auto& [stem, score] : state.scores.value_or(Scores{}))
    scores[stem] = score ? Stored(*score) : Stored();
  return text_of({{"spec", state.spec},
                  {"family", state.family},
                  {"fingerprint", state.fingerprint},
                  {"listing", state.listing},
                  {"shard_count", state.shard_count},
                  {"finished_shards", state.finished_shards},
                  {"due", state.late.due},
                  {"late_penalty", state.late.per_day ? Stored(*state.late.per_day) : Stored()},
                  {"skipped", skipped},
                  {"scores", scores}});
}

std::string to_json(const StudentRecord& record) {
  const Student& student = record.student;
  return text_of({{"id", student.id},
                  {"name", student.name},
                  {"email", student.email},
                  {"layout", student.layout},
                  {"team", student.team},
                  {"attempt", student.attempt},
                  {"time", student.time ? student.time->text() : ""},
                  {"marked_late", student.marked_late},
                  {"return_prefix", student.return_prefix},
                  {"submission_digest", record.submission_digest},
                  {"fingerprint", record.fingerprint},
                  {"toolchain", record.toolchain},
                  {"prices", record.prices},
                  {"report_digest", record.report_digest},
                  {"passed_over", record.passed_over},
                  {"doubts", record.doubts},
                  {"sources", record.sources}});
}

std::optional<FolderState> parse_folder_state(std::string_view text) {
  return parse(text, folder_state);
}

std::optional<StudentRecord> parse_student_record(std::string_view text) {
  return parse(text, student_record);
}

}  // namespace fourcheck

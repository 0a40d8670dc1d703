#pragma once

#include <map>
#include <set>

#include "lms/download.hpp"

// What an output folder remembers. Folders from every release must open in all later ones: add fields
// with a default, never rename one, and raise the format only for what an older release would misread.
namespace fourcheck {

inline constexpr int k_folder_format = 1;

/// What the command line says about late work, over what the spec says.
struct LateFlags {
  std::string due;
  std::optional<double> per_day;
  bool resets = false;  ///< The flags that a folder keeps from earlier runs no longer count.

  /// These, with those of `kept` that they leave out.
  LateFlags over(const LateFlags& kept) const {
    return {due.empty() ? kept.due : due, per_day ? per_day : kept.per_day, resets};
  }
};

/// Reports' scores, by the stem of a student's files.
using Scores = std::map<std::string, std::optional<double>>;

/// state/folder.json: the last run.
struct FolderState {
  std::string spec;           ///< As YAML, with `extends` resolved.
  std::string family{};       ///< The lab at the root of its `extends` lines.
  std::string fingerprint{};  ///< See `fingerprint_of`.
  std::string listing{};      ///< See `Download::listing_digest`.
  int shard_count = 1;
  std::set<int> finished_shards{};
  LateFlags late{};
  std::map<std::string, std::vector<SkippedEntry>> skipped{};  ///< By download.
  /// As last published, to tell whose score a run has moved, also if it is stopped and resumed.
  std::optional<Scores> scores{};              ///< Absent in a folder from 1.0.0.
  std::map<std::string, std::string> files{};  ///< Each `graded_files` then, by stem.

  bool is_complete() const { return static_cast<int>(finished_shards.size()) == shard_count; }
};

/// A file that staff may choose as a student's program, graded already.
struct Candidate {
  std::string file;  ///< Empty for the grading that stands while nobody has chosen.
  std::string report_text{};
  Files sources{};
};

/// state/students/<id>.json. It is written after the report, and so marks the report as finished.
struct StudentRecord {
  Student student;
  std::string submission_digest{};
  std::string fingerprint{};
  std::string toolchain{};
  std::string prices{};  ///< See `prices_of`.
  /// Tells whether the report on disk is the one that was written with this record.
  std::string report_digest{};
  Strings passed_over{};
  Strings doubts{};
  Files sources{};                      ///< For the feedback page; see `sources_to_show`.
  Strings unused_files{};               ///< Sources that are no part of the graded program.
  std::vector<Candidate> candidates{};  ///< None, or first the one without a file.
  /// Those of the student's doubts that come from other downloads; see `store_in_turn`.
  std::string name_doubt{};
  std::string program_doubt{};

  /// Changes when the graded program does, and not when it is only renamed or graded again.
  std::string graded_files() const;
};

std::string to_json(const FolderState& state);
std::string to_json(const StudentRecord& record);

/// A later fourcheck wrote the file. Unlike damage, this must not be repaired by writing over it.
struct LaterFormat {};

/// Nothing if the text is damaged. Both throw LaterFormat.
std::optional<FolderState> parse_folder_state(std::string_view text);
std::optional<StudentRecord> parse_student_record(std::string_view text);

}  // namespace fourcheck

#pragma once

#include "course/ledger.hpp"
#include "course/state.hpp"
#include "model/report.hpp"
#include "os/descriptor.hpp"

namespace fourcheck {

/// What is stored for one student.
struct StoredResult {
  StudentRecord record;
  /// The report's JSON; absent if the file is lost or damaged, or a run stopped while replacing it.
  std::optional<std::string> report_text{};

  /// A `grader-error` that says so, if the report cannot be read.
  Report report() const;
  /// Makes a candidate's report and sources the student's.
  void take(const Candidate& candidate);
  /// Takes the one that staff chose for this submission, or else the first.
  void choose(const Ledger& ledger);
};

/// The folder that `grade` and `merge` write. It is locked while this lives; another run waits its turn.
class OutputFolder {
 public:
  /// To `watch` takes no lock, and so holds up no run. Every file is whole at all times.
  enum class Access { read, write, watch };

  /// To write, makes the folder if need be. Throws InputError for a folder that is not fourcheck's.
  OutputFolder(fs::path path, Access access);

  static bool is_one(const fs::path& path);
  /// The name, without an extension, of a student's files: the id, unless that cannot be a file's name.
  static std::string stem_for(const std::string& id);

  const fs::path& path() const { return path_; }
  /// The path, for messages.
  std::string shown() const;
  fs::path overrides_path() const { return path_ / "overrides.csv"; }
  fs::path class_path() const { return path_ / "class.json"; }
  fs::path review_path() const { return path_ / "review"; }
  fs::path state_path() const { return path_ / "state" / "folder.json"; }
  fs::path comparison_path() const { return path_ / "state" / "similar.json"; }
  fs::path similarity_page_path() const { return path_ / "similar.html"; }
  fs::path page_path(const std::string& stem) const { return path_ / "feedback" / (stem + ".html"); }

  std::optional<FolderState> state() const;
  /// Throws InputError if part of the class is ungraded, since they would seem to have handed in nothing.
  FolderState finished_state() const;
  void save(const FolderState& state) const;
  /// Makes the folder read as unfinished, and keeps its results.
  void forget_state() const;

  // Different students may be loaded and saved from several threads at once.

  /// Of all stored students, in natural order.
  Strings stems() const;
  /// Nothing if there is no record, or it is damaged.
  std::optional<StoredResult> load(const std::string& stem) const;
  /// Sets the record's `report_digest`.
  void save(StudentRecord record, const std::string& report_text) const;
  void remove(const std::string& stem) const;

 private:
  void claim() const;
  void lock(Access access);
  void remove_partial_files() const;
  /// Nothing if the file is lost or damaged. Throws InputError if a later fourcheck wrote it.
  template <typename Value>
  std::optional<Value> read(const fs::path& file, std::optional<Value> (*parse)(std::string_view)) const;
  fs::path record_path(const std::string& stem) const {
    return path_ / "state" / "students" / (stem + ".json");
  }
  fs::path report_path(const std::string& stem) const { return path_ / "reports" / (stem + ".json"); }

  fs::path path_;
  Descriptor lock_;
};

/// The names of a folder's JSON files, without the extension, in natural order.
Strings json_stems_in(const fs::path& folder);

/// A file's content; nothing if there is no such file. Throws GraderError if there is and it cannot be read.
std::optional<std::string> read_if_present(const fs::path& path);

}  // namespace fourcheck

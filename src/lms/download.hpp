#pragma once

#include <memory>
#include <optional>
#include <set>

#include "lab/spec.hpp"
#include "lms/attempts.hpp"
#include "lms/submission.hpp"
#include "lms/timestamp.hpp"

namespace fourcheck {

inline constexpr std::size_t k_download_entry_limit = 200'000;

/// How a download's entries are named. Stored in output folders, by these names.
namespace layout {
inline constexpr const char* k_canvas = "canvas";
inline constexpr const char* k_moodle = "moodle";
inline constexpr const char* k_gradescope = "gradescope";
inline constexpr const char* k_brightspace = "brightspace";
inline constexpr const char* k_blackboard = "blackboard";
inline constexpr const char* k_pattern = "pattern";
/// A folder, archive or file for each student, named after them. Git clones are such folders.
inline constexpr const char* k_plain = "plain";
}  // namespace layout

/// Who handed something in, and when. Texts are safe to show on one line.
struct Student {
  std::string id{};
  std::string name{};
  std::string email{};
  std::string layout{};
  std::string team{};     ///< The same for students who share one submission.
  std::string attempt{};  ///< Larger, in natural order, for a later upload; may be empty.
  std::optional<Timestamp> time{};
  bool marked_late = false;
  std::string return_prefix{};  ///< See `EntryName`.
  /// Why this may not be their work, or not all of it: sentences. They get no grade until a person has
  /// looked.
  Strings doubts{};
  Strings other_ids{};        ///< Whose it may be instead.
  std::string unread_time{};  ///< What stands in the place of `time`, if that could not be read.
  std::string other_words{};  ///< See `EntryName`.
  /// Where only an archive's entry times tell old work from new: those of the student's newest file, and of
  /// the newest in the whole download. Seconds from 1970, or 0.
  long long newest_file = 0;
  long long newest_in_download = 0;
  /// Seconds past the LMS's own deadline, 0 if on time, where a worksheet says. See `add_roster_facts`.
  std::optional<long long> delay{};
};

/// "4412 (Mina Okafor)", or the id alone where it is also the name.
std::string label_of(const Student& student);
/// The first few of `labels` as prose, and how many more there are.
std::string list_some(Strings labels);

struct HandIn {
  Student student;
  std::vector<Node> parts{};      ///< Oldest first, named as the student named them.
  Strings entries{};              ///< The parts' names in the download.
  std::vector<HandIn> earlier{};  ///< Their earlier attempts, newest first.
};

/// An entry of a download that is part of nobody's graded work.
struct SkippedEntry {
  std::string name;
  std::string reason;
};

struct DownloadOptions {
  std::string layout;  ///< Empty to recognise it.
  std::string id_pattern;
  std::set<std::string> known_ids{};  ///< A roster's, to settle names that have two readings.
};

/// A class's submissions, in a folder or an archive. Only names, receipts and the files of students with
/// several attempts are read until a submission is asked for.
class Download {
 public:
  /// Throws InputError, also if there is no submission.
  Download(const fs::path& path, const Spec& spec, const DownloadOptions& options);

  const std::string& name() const { return name_; }
  const std::string& layout() const { return layout_; }
  /// In natural order of id, one for each.
  const std::vector<HandIn>& hand_ins() const { return hand_ins_; }
  const std::vector<SkippedEntry>& skipped() const { return skipped_; }
  /// A hash of who handed in what, by name alone.
  std::string listing_digest() const;

  /// Safe to call from several threads at once.
  Submission read(const HandIn& hand_in) const;

 private:
  Submission read_attempt(const HandIn& attempt) const;
  CombinedAttempts read_all(const HandIn& hand_in) const;
  /// Gives the student the time and the doubts of the work that will be graded, and skips what is unused.
  void weigh_attempts(HandIn& hand_in);
  void note_entry_times();

  const Spec& spec_;
  std::unique_ptr<Tree> tree_;
  std::string name_;
  std::string layout_;
  std::vector<HandIn> hand_ins_;
  std::vector<SkippedEntry> skipped_;
};

/// Marks a folder as fourcheck's output, so that it is never taken for a student's.
inline constexpr const char* k_output_marker = "fourcheck.lock";

}  // namespace fourcheck

#pragma once

#include "course/output_folder.hpp"

// What a run does to what a folder already holds: whose work is replaced, and which late rule stands.
// `grade` and `merge` share it.
namespace fourcheck {

/// Whether `stored` is from a later upload than `student`'s, which must then not replace it.
bool is_later_attempt(const Student& stored, const Student& student);

/// Stores a result, unless the folder holds later work under its id. Either way the student gets a doubt if
/// the two may be different people's, or if the program was in the work that is replaced and not in the new.
void store_in_turn(const OutputFolder& folder, const Spec& spec, StudentRecord record,
                   const std::string& report_text);

/// For work that was not graded because `stored` is later: notes if it came under another name.
void note_older_work(const OutputFolder& folder, StoredResult stored, const Student& older,
                     const std::string& submission_digest);

/// Gives a record its student as a new download has them, and keeps the doubts that earlier ones raised.
void renew_student(StudentRecord& record, Student student);

/// Tells whose files a run has replaced, and whose it has kept.
class Replacements {
 public:
  /// Before anything is stored: starts `state.files` from what was last published.
  static void begin(const OutputFolder& folder, const std::optional<FolderState>& earlier,
                    FolderState& state);

  /// Notes work that is on offer, before it is stored.
  void offer(const OutputFolder& folder, const Student& student);
  /// After all is stored: prints both lists, and brings `state.files` up to date.
  void print(const OutputFolder& folder, FolderState& state) const;

 private:
  Strings kept_;
};

/// The late flags for a run: those given, over those that the folder keeps. Says so if the rule changes.
/// Throws InputError for a due date that cannot be read.
LateFlags carry_late_rule(const OutputFolder& folder, const std::optional<FolderState>& earlier,
                          const Spec& spec, const LateFlags& given);

}  // namespace fourcheck

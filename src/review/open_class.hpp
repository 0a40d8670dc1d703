#pragma once

#include "course/policy.hpp"
#include "course/stored_class.hpp"

namespace fourcheck {

/// A graded class, kept in memory and in step with its folder. It holds no lock, so `grade`, `merge` and
/// `export` can run meanwhile. One thread at a time.
class OpenClass {
 public:
  /// Throws InputError unless the folder holds a whole, finished class.
  OpenClass(const fs::path& path, int jobs);

  /// Takes in what others have changed. Returns whether there was anything. Throws InputError, and then stays
  /// as it was.
  bool refresh();
  /// Saves a change, and works the grades out again.
  void save(const Change& change);

  const OutputFolder& folder() const { return folder_; }
  const FolderState& state() const { return now_.state; }
  const Spec& spec() const { return now_.spec; }
  const Policy& policy() const { return now_.policy; }
  const ClassResults& results() const { return results_; }
  const Strings& warnings() const { return warnings_; }
  /// A run of `grade` has begun and not finished, so `results` are from before it.
  bool is_being_graded() const { return is_being_graded_; }
  bool hides_names() const;

  /// Stands for a student in the page's addresses, and tells nothing of who they are.
  static std::string key_of(const std::string& id);
  /// Throws InputError if there is no such student.
  const StudentResult& student(const std::string& key) const;

 private:
  struct Loaded {
    FolderState state;
    Spec spec;
    Policy policy;
    ClassResults ungraded;
  };

  Loaded load(FolderState state) const;
  void take(const std::vector<Change>& changes);
  void grade();
  /// Changes whenever a file does that `load` depends on.
  std::string stamp() const;

  OutputFolder folder_;
  int jobs_;
  std::string stamp_;
  Loaded now_;
  ClassResults results_;
  std::map<std::string, std::size_t> by_key_;
  Strings warnings_;
  bool is_being_graded_ = false;
};

}  // namespace fourcheck

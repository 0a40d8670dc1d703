#pragma once

#include <set>

#include "course/output_folder.hpp"
#include "course/succession.hpp"

namespace fourcheck {

inline constexpr int k_most_shards = 1000;

/// One of `count` parts of a class, from 1.
struct Shard {
  int index = 1;
  int count = 1;

  /// Reads "2/8". Throws InputError.
  static Shard parse(const std::string& text);
  /// Goes by a hash of the id alone, so a late submission moves nobody else to another shard.
  bool holds(const std::string& id) const;
};

/// "shards 1 and 3 of 4".
std::string describe_shards(const std::set<int>& indexes, int count);
std::set<int> missing_shards(const std::set<int>& finished, int count);

/// Throws InputError if the folder holds results for a lab that has nothing to do with `family`.
void refuse_another_lab(const OutputFolder& folder, const std::optional<FolderState>& state,
                        const std::string& family);

/// `path` if it is an output folder, and otherwise those in it but `target`: a CI system puts each job's
/// files in a folder of its own, side by side. Throws InputError if there is none.
std::vector<fs::path> output_folders_at(const fs::path& path, const fs::path& target);

/// The shards of one run, checked against each other.
class ShardSet {
 public:
  /// Throws InputError for shards that do not belong together or do not make a whole class.
  ShardSet(const std::vector<fs::path>& folders, const fs::path& target);

  /// Adds every shard's results to `target`, and returns the state to publish it with. Prints whose files
  /// that replaced.
  FolderState copy_to(const OutputFolder& target) const;

 private:
  void add(const fs::path& path);

  std::map<fs::path, std::set<int>> folders_;
  fs::path first_;
  FolderState state_;
};

}  // namespace fourcheck

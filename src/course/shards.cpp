#include "course/shards.hpp"

#include <fmt/format.h>

#include "course/override_owners.hpp"
#include "course/publish.hpp"
#include "course/rescore.hpp"
#include "course/roster_facts.hpp"
#include "os/digest.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string shown(const fs::path& path) {
  return visible_line(path.string(), 500);
}

/// Why two runs are not shards of one; empty if they are.
std::string difference(const FolderState& a, const FolderState& b) {
  if (a.shard_count != b.shard_count)
    return fmt::format("one splits the class in {} and the other in {}", a.shard_count, b.shard_count);
  if (a.spec != b.spec) return "they were graded with different specs";
  if (a.fingerprint != b.fingerprint)
    return "they were graded with different cases, options or builds of fourcheck";
  if (a.listing != b.listing) return "they were graded from different downloads";
  return a.late.due == b.late.due && a.late.per_day == b.late.per_day
             ? ""
             : "they were given different --due or --late-penalty";
}

}  // namespace

Shard Shard::parse(const std::string& text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const long long index = to_integer(trim(parts.front())).value_or(0);
  const long long count = to_integer(trim(parts.back())).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count || count > k_most_shards) {
    throw InputError(fmt::format("--shard takes I/N, as in 2/8, with I from 1 to N and N up to {}; not {}",
                                 k_most_shards, quote(text)));
  }
  return {static_cast<int>(index), static_cast<int>(count)};
}

bool Shard::holds(const std::string& id) const {
  return static_cast<int>(std::stoull(sha256(id).substr(0, 12), nullptr, 16) % count) + 1 == index;
}

std::string describe_shards(const std::set<int>& indexes, int count) {
  Strings numbers;
  for (const int index : indexes) numbers.push_back(std::to_string(index));
  return fmt::format("shard{} {} of {}", numbers.size() == 1 ? "" : "s", join_prose(numbers, "and"), count);
}

std::set<int> missing_shards(const std::set<int>& finished, int count) {
  std::set<int> missing;
  for (int index = 1; index <= count; ++index) {
    if (!finished.contains(index)) missing.insert(index);
  }
  return missing;
}

void refuse_another_lab(const OutputFolder& folder, const std::optional<FolderState>& state,
                        const std::string& family) {
  if (!state || state->family == family || folder.stems().empty()) return;
  throw InputError(fmt::format("{}: this folder holds results for {}, not {}; give --out another one",
                               folder.shown(), visible_line(state->family), visible_line(family)));
}

std::vector<fs::path> output_folders_at(const fs::path& path, const fs::path& target) {
  if (OutputFolder::is_one(path)) return {path};
  std::error_code error;
  std::vector<fs::path> found;
  for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code absent;
    if (OutputFolder::is_one(entry->path()) && !fs::equivalent(entry->path(), target, absent))
      found.push_back(entry->path());
  }
  if (error) throw InputError(shown(path) + ": " + error.message());
  if (found.empty())
    throw InputError(shown(path) + ": this is not a folder that 'fourcheck grade' wrote, and holds none");
  std::ranges::sort(found);
  return found;
}

ShardSet::ShardSet(const std::vector<fs::path>& folders, const fs::path& target) {
  for (const fs::path& folder : folders) {
    std::error_code absent;
    if (fs::equivalent(folder, target, absent))
      throw InputError(shown(folder) + ": --out must not be one of the shards");
    add(folder);
  }
  if (!state_.is_complete()) {
    const std::set<int> missing = missing_shards(state_.finished_shards, state_.shard_count);
    throw InputError(fmt::format("{} {} missing; nothing was merged",
                                 describe_shards(missing, state_.shard_count),
                                 missing.size() == 1 ? "is" : "are"));
  }
}

void ShardSet::add(const fs::path& path) {
  const std::optional<FolderState> state = OutputFolder(path, OutputFolder::Access::read).state();
  if (!state || state->finished_shards.empty())
    throw InputError(shown(path) +
                     ": its run did not finish; run the same 'fourcheck grade' command again to resume it");
  if (folders_.empty()) {
    first_ = path;
    state_ = *state;
    state_.finished_shards.clear();
  }
  if (const std::string cause = difference(state_, *state); !cause.empty())
    throw InputError(
        fmt::format("{} and {} are not shards of one run: {}", shown(first_), shown(path), cause));
  for (const int index : state->finished_shards) {
    if (state_.finished_shards.insert(index).second) continue;
    const auto other =
        std::ranges::find_if(folders_, [&](const auto& folder) { return folder.second.contains(index); });
    throw InputError(fmt::format("{} and {} both hold {}; give one of them", shown(other->first), shown(path),
                                 describe_shards({index}, state_.shard_count)));
  }
  folders_[path] = state->finished_shards;
}

FolderState ShardSet::copy_to(const OutputFolder& target) const {
  const std::optional<FolderState> earlier = target.state();
  refuse_another_lab(target, earlier, state_.family);
  tie_overrides_to_files(target);
  FolderState merged = state_;
  merged.shard_count = 1;
  merged.finished_shards.clear();
  const Spec spec = stored_spec(target, state_);
  merged.late = carry_late_rule(target, earlier, spec, state_.late);
  merged.late.resets = false;
  Replacements::begin(target, earlier, merged);
  merged.scores = published_scores(target, earlier);
  if (earlier) merged.skipped.insert(earlier->skipped.begin(), earlier->skipped.end());
  target.save(merged);

  Replacements replacements;
  for (const auto& [path, indexes] : folders_) {
    const OutputFolder folder(path, OutputFolder::Access::read);
    std::set<std::string> ids;
    for (const std::string& stem : folder.stems()) {
      const std::optional<StoredResult> stored = folder.load(stem);
      if (!stored || !stored->report_text)
        throw InputError(fmt::format("{}: the result for {} is lost or damaged; grade this shard again",
                                     folder.shown(), quote(stem)));
      const Student& student = stored->record.student;
      const auto holds = [&](int index) { return Shard{index, state_.shard_count}.holds(student.id); };
      if (std::ranges::none_of(indexes, holds)) continue;
      replacements.offer(target, student);
      store_in_turn(target, spec, stored->record, *stored->report_text);
      ids.insert(student.id);
    }
    copy_remembered_facts(folder, target, ids);
  }
  replacements.print(target, merged);
  merged.finished_shards = {1};
  return merged;
}

}  // namespace fourcheck

#include "lms/layouts.hpp"

#include <functional>
#include <set>

#include "lms/archive.hpp"
#include "lms/blackboard.hpp"
#include "lms/canvas_ids.hpp"
#include "lms/gradescope.hpp"
#include "lms/lms_names.hpp"
#include "lms/names.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

bool is_gradescope_folder(const Node& entry) {
  constexpr std::string_view prefix = "submission_";
  return entry.is_folder() && entry.name.starts_with(prefix) && is_number(entry.name.substr(prefix.size()));
}

void sort_by_name(Sorter& sorter, const std::vector<Node>& entries, const std::string& reason,
                  const std::function<std::optional<EntryName>(std::string_view)>& parse) {
  for (const Node& entry : entries) {
    if (const std::optional<EntryName> name = parse(entry.name)) {
      sorter.add(entry, *name);
    } else {
      sorter.skip(entry, reason);
    }
  }
}

auto look_up_in(EntryNames names) {
  return [names = std::move(names)](std::string_view entry) {
    const auto found = names.find(entry);
    return found == names.end() ? std::nullopt : std::optional(found->second);
  };
}

std::map<std::string, GradescopeSubmission> read_metadata(const Tree& tree,
                                                          const std::vector<Node>& entries) {
  for (const Node& entry : entries) {
    if (entry.name != k_gradescope_metadata || !entry.is_file()) continue;
    std::string bytes;
    try {
      bytes = tree.read(entry, k_gradescope_metadata_limit);
    } catch (const InputError& error) {
      throw InputError(entry.name + ": " + error.what());
    }
    return parse_gradescope_metadata(bytes);
  }
  return {};
}

void sort_gradescope(Sorter& sorter, const Tree& tree, const std::vector<Node>& entries) {
  auto metadata = read_metadata(tree, entries);
  for (const Node& entry : entries) {
    if (entry.name == k_gradescope_metadata) continue;
    if (!is_gradescope_folder(entry) && !metadata.contains(entry.name)) {
      sorter.skip(entry, "not a Gradescope submission");
      continue;
    }
    GradescopeSubmission& submission = metadata[entry.name];
    if (submission.submitters.empty()) submission.submitters.emplace_back();
    for (const GradescopeSubmitter& who : submission.submitters) {
      EntryName name{!who.sid.empty() ? who.sid : !who.email.empty() ? who.email : entry.name, who.name};
      name.time = parse_timestamp(submission.created_at);
      if (!name.time) name.unread_time = submission.created_at;
      name.attempt = std::to_string(name.time ? name.time->utc() : 0) + " " + entry.name;
      sorter.add(entry, name, who.email, submission.submitters.size() > 1 ? entry.name : "");
    }
    metadata.erase(entry.name);
  }
  for (const auto& [folder, submission] : metadata)
    sorter.skip({folder}, "listed in the metadata, but its folder is not in the download");
}

/// What the names of clones such as `lab5-mina` and `lab5-omar` start with.
std::string shared_prefix(const Tree& tree, const std::vector<Node>& entries) {
  Strings names;
  for (const Node& entry : entries) {
    if (entry.is_folder()) names.push_back(entry.name);
  }
  if (names.size() < 2) return "";
  const std::string prefix(names[0].begin(), std::ranges::mismatch(names[0], names.back()).in1);
  const auto is_clone = [&](const Node& entry) {
    if (!entry.is_folder()) return false;
    try {
      const std::vector<Node> inside = tree.list(entry, k_submission_entry_limit);
      return std::ranges::any_of(inside, [](const Node& node) { return node.name == ".git"; });
    } catch (const InputError&) {
      return false;
    }
  };
  const std::size_t hyphen = prefix.rfind('-');
  if (hyphen == std::string::npos || std::ranges::none_of(entries, is_clone)) return "";
  return prefix.substr(0, hyphen + 1);
}

void sort_plain(Sorter& sorter, const Tree& tree, const std::vector<Node>& entries) {
  const std::string prefix = shared_prefix(tree, entries);
  for (const Node& entry : entries) {
    if (!could_be_work(entry)) {
      sorter.skip(entry, "not a program, a folder or an archive");
    } else if (entry.is_folder()) {
      sorter.add(entry, {entry.name, entry.name.substr(prefix.size())});
    } else {
      sorter.add(entry, {std::string(stem_of(entry.name))});
    }
  }
}

}  // namespace

std::string recognise_layout(const std::vector<Node>& entries) {
  std::size_t others = 0;
  std::size_t moodle = 0;
  std::size_t gradescope = 0;
  std::size_t canvas = 0;
  std::size_t brightspace = 0;
  std::size_t blackboard = 0;
  bool is_surely_blackboard = false;
  std::set<std::string> attachments;
  for (const Node& entry : entries) {
    if (entry.name == k_gradescope_metadata) return layout::k_gradescope;
    const auto readings = entry.is_folder() ? std::vector<EntryName>{} : canvas_readings(entry.name);
    if (const std::optional<EntryName> attempt = parse_blackboard_name(entry.name)) {
      ++blackboard;
      is_surely_blackboard |= attempt->is_receipt || contains(entry.name, "_attempt_");
    }
    if (parse_moodle_name(entry.name)) {
      ++moodle;
    } else if (parse_brightspace_name(entry.name)) {
      ++brightspace;
    } else if (is_gradescope_folder(entry)) {
      ++gradescope;
    } else if (!readings.empty()) {
      ++canvas;
      attachments.insert(
          readings.back().attempt.empty() ? entry.name : readings[0].attempt + " " + readings.back().attempt);
    } else if (could_be_work(entry)) {
      ++others;
    }
  }
  if (moodle > 0 && moodle >= others) return layout::k_moodle;
  if (brightspace > 0 && brightspace >= others) return layout::k_brightspace;
  // Blackboard's entries are among those counted as Canvas's or as others.
  if (is_surely_blackboard && 2 * blackboard >= canvas + others && blackboard >= canvas)
    return layout::k_blackboard;
  // Names like `lab_5_2031_mina.py` look like Canvas's, but no two of Canvas's share the second number.
  if (canvas > 0 && canvas >= others && 2 * attachments.size() > canvas) return layout::k_canvas;
  return gradescope > 0 && others == 0 ? layout::k_gradescope : layout::k_plain;
}

SortedEntries sort_entries(const Tree& tree, const std::vector<Node>& entries,
                           const DownloadOptions& options) {
  Sorter sorter(options.layout);
  if (options.layout == layout::k_pattern) {
    const IdPattern pattern(options.id_pattern);
    sort_by_name(sorter, entries, "its name does not match --id-pattern",
                 [&](std::string_view name) { return pattern.parse(name); });
  } else if (options.layout == layout::k_canvas) {
    sort_by_name(sorter, entries, "not named as Canvas names a submission",
                 look_up_in(name_canvas_entries(entries, options.known_ids)));
  } else if (options.layout == layout::k_moodle) {
    sort_by_name(sorter, entries, "not named as Moodle names a submission", parse_moodle_name);
  } else if (options.layout == layout::k_brightspace) {
    std::vector<Node> handed_in = entries;
    std::erase_if(handed_in, [](const Node& entry) { return entry.name == "index.html"; });
    sort_by_name(sorter, handed_in, "not named as Brightspace names a submission", parse_brightspace_name);
  } else if (options.layout == layout::k_blackboard) {
    sort_by_name(sorter, entries, "not named as Blackboard names a submission",
                 look_up_in(name_blackboard_entries(tree, entries)));
  } else if (options.layout == layout::k_gradescope) {
    sort_gradescope(sorter, tree, entries);
  } else {
    sort_plain(sorter, tree, entries);
  }
  return sorter.finish();
}

}  // namespace fourcheck

#include "lms/download.hpp"

#include <fmt/format.h>

#include <set>

#include "intake/source.hpp"
#include "lab/languages.hpp"
#include "lms/archive.hpp"
#include "lms/layouts.hpp"
#include "lms/lms_names.hpp"
#include "lms/names.hpp"
#include "lms/withhold.hpp"
#include "os/digest.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_most_wrappers = 4;

/// Finds the folder of a download that holds the students' entries.
class TopFinder {
 public:
  TopFinder(const Tree& tree, const Spec& spec, const DownloadOptions& options, bool is_archive)
      : tree_(tree), spec_(spec), options_(options), is_archive_(is_archive) {}

  std::vector<Node> entries(std::vector<SkippedEntry>& skipped) const {
    std::vector<Node> entries = list(tree_.root(), skipped);
    for (int depth = 0; depth < k_most_wrappers; ++depth) {
      const auto wrapper = std::ranges::find_if(entries, could_be_work);
      if (std::ranges::count_if(entries, could_be_work) != 1 || !wrapper->is_folder() ||
          recognise_layout(entries) != layout::k_plain || !holds_a_class(*wrapper)) {
        break;
      }
      for (const Node& entry : entries) {
        if (&entry != &*wrapper)
          skipped.push_back({visible_line(entry.name), "outside the folder of submissions"});
      }
      entries = list(*wrapper, skipped);
    }
    return entries;
  }

 private:
  std::vector<Node> list(const Node& folder, std::vector<SkippedEntry>& skipped) const {
    std::vector<Node> entries = tree_.list(folder, k_download_entry_limit);
    if (entries.size() > k_download_entry_limit)
      throw InputError("it holds more than the limit of " + count_of(k_download_entry_limit, "file"));
    std::erase_if(entries, [&](const Node& entry) {
      if (entry.kind == Node::Kind::escaping) {
        skipped.push_back({visible_line(entry.name), "its path leads outside the archive"});
      } else if (is_clutter(entry.name)) {
        skipped.push_back({visible_line(entry.name), "a hidden or system file"});
      } else if (!is_archive_ && is_labs_own(entry.key, spec_, solution_)) {
        skipped.push_back({visible_line(entry.name), "the lab's solution"});
      } else {
        // An output folder inside the download is not listed, so that a rerun finds what the first run did.
        std::error_code error;
        return !is_archive_ && entry.is_folder() &&
               fs::exists(fs::path(entry.key) / k_output_marker, error) &&
               fs::exists(fs::path(entry.key) / "state", error);
      }
      return true;
    });
    return entries;
  }

  /// A lone folder is either a wrapper or the one student who has handed in so far.
  bool holds_a_class(const Node& folder) const {
    std::vector<SkippedEntry> hidden;
    const std::vector<Node> inside = list(folder, hidden);
    if (!options_.id_pattern.empty()) {
      const IdPattern pattern(options_.id_pattern);
      const auto matches = [&](const Node& node) { return pattern.parse(node.name).has_value(); };
      if (!matches(folder)) return true;
      if (std::ranges::count_if(inside, matches) < 2) return false;
    }
    if (recognise_layout(inside) != layout::k_plain || folder.name.ends_with("submissions")) return true;
    const auto marks_a_project = [&](const auto& entry) {
      return entry.name == ".git" || entry.name == "src" || is_lab_file(spec_, entry.name);
    };
    if (std::ranges::any_of(inside, marks_a_project) || std::ranges::any_of(hidden, marks_a_project)) {
      return false;
    }
    const auto is_source = [](const Node& node) { return language_of_file(node.name) != nullptr; };
    if (is_archive_) return std::ranges::any_of(inside, could_be_work);
    return std::ranges::count_if(inside, could_be_work) > 1 && std::ranges::none_of(inside, is_source);
  }

  const Tree& tree_;
  const Spec& spec_;
  const DownloadOptions& options_;
  bool is_archive_;
  std::vector<fs::path> solution_ = solution_paths(spec_);
};

/// Gives files back the names that the student chose; of two that then share a name, the later counts.
Submission read_canvas_parts(const Tree& tree, const std::vector<Node>& uploaded, const Spec& spec) {
  const auto may_be_renamed = [](const Node& part) { return without_canvas_suffix(part.name).has_value(); };
  const Files files =
      std::ranges::any_of(uploaded, may_be_renamed) ? read_parts(tree, uploaded).files : Files{};
  std::set<std::string> names;
  for (const Node& part : uploaded) names.insert(part.name);

  std::map<std::string, Node> latest;
  Strings replaced;
  for (const Node& part : uploaded) {
    const std::optional<CanvasOriginal> original = without_canvas_suffix(part.name);
    const bool undo = original && (original->is_certain || is_lab_file(spec, original->file) ||
                                   names.contains(original->file) || is_referred_to(original->file, files));
    Node& kept = latest[undo ? original->file : part.name];
    if (!kept.name.empty()) replaced.push_back(visible_line(kept.name) + " (replaced by a later upload)");
    kept = part;
  }
  std::vector<Node> parts;
  for (auto& [name, part] : latest) {
    part.name = name;
    parts.push_back(part);
  }
  Submission submission = read_parts(tree, parts);
  submission.passed_over.insert(submission.passed_over.end(), replaced.begin(), replaced.end());
  return submission;
}

/// A loose file is named after its student, so it cannot also have the name that the lab asks for.
Node as_lab_file(Node file, const Spec& spec) {
  const LanguageInfo* info = file.is_file() ? language_of_file(file.name) : nullptr;
  const LanguageSpec* language = info != nullptr ? spec.language(info->id) : nullptr;
  if (language != nullptr && !language->files.empty() && !has(language->files, file.name))
    file.name = language->files[0];
  return file;
}

/// 0 if no time is known. Zip writers that keep none put the format's first day, in 1980.
long long newest_time(const Tree& tree, const Node& node, int depth = 0) {
  constexpr long long earliest_real = 365LL * 11 * k_seconds_a_day;
  long long newest = node.modified > earliest_real ? node.modified : 0;
  if (!node.is_folder() || depth > k_submission_depth_limit) return newest;
  for (const Node& inside : tree.list(node, k_submission_entry_limit))
    newest = std::max(newest, newest_time(tree, inside, depth + 1));
  return newest;
}

}  // namespace

std::string label_of(const Student& student) {
  return contains(student.id, student.name) ? student.id : student.id + " (" + student.name + ")";
}

std::string list_some(Strings labels) {
  constexpr std::size_t most = 5;
  if (const std::size_t count = labels.size(); count > most + 1) {
    labels.resize(most);
    labels.push_back(fmt::format("{} more", count - most));
  }
  return join_prose(labels, "and");
}

Download::Download(const fs::path& path, const Spec& spec, const DownloadOptions& options) : spec_(spec) {
  if (!options.id_pattern.empty()) static_cast<void>(IdPattern(options.id_pattern));
  try {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw InputError(error.message());
    const bool is_archive = !fs::is_directory(real, error);
    if (is_archive && language_of_file(real.string()) != nullptr)
      throw InputError(
          "this is one program; use 'fourcheck check' for it, or give the folder of the whole class");
    if (is_archive && !fs::is_regular_file(real, error))
      throw InputError("this is neither a folder nor a file");
    ArchiveBudget budget = ArchiveBudget::for_a_class();
    tree_ = is_archive ? open_archive_file(real, budget) : std::make_unique<FolderTree>(real);
    name_ = visible_line(clean_name(real.filename().string()));

    const std::vector<Node> entries = TopFinder(*tree_, spec, options, is_archive).entries(skipped_);
    layout_ = !options.id_pattern.empty() ? layout::k_pattern
              : options.layout.empty()    ? recognise_layout(entries)
                                          : options.layout;
    SortedEntries sorted = sort_entries(*tree_, entries, {layout_, options.id_pattern, options.known_ids});
    hand_ins_ = std::move(sorted.hand_ins);
    skipped_.insert(skipped_.end(), sorted.skipped.begin(), sorted.skipped.end());
    for (HandIn& hand_in : hand_ins_) weigh_attempts(hand_in);
    if (is_archive && layout_ == layout::k_moodle) note_entry_times();
    if (hand_ins_.empty() && skipped_.empty()) throw InputError("there is nothing in it");
    if (hand_ins_.empty()) {
      throw InputError(fmt::format("there is no submission in it; {} skipped, such as {} ({})",
                                   count_of(skipped_.size(), "file"), skipped_.back().name,
                                   skipped_.back().reason));
    }
  } catch (const InputError& error) {
    throw InputError(visible_line(path.string(), 500) + ": " + error.what());
  }
}

std::string Download::listing_digest() const {
  Digest digest;
  for (const HandIn& hand_in : hand_ins_) {
    digest.add(hand_in.student.id, hand_in.student.attempt);
    for (const Node& part : hand_in.parts) digest.add(part.name, std::to_string(part.size));
    for (const HandIn& earlier : hand_in.earlier) digest.add("earlier", join(earlier.entries, "/"));
  }
  return digest.hex();
}

void Download::weigh_attempts(HandIn& hand_in) {
  if (hand_in.earlier.empty()) return;
  const CombinedAttempts combined = read_all(hand_in);
  Student& student = hand_in.student;
  student.doubts.insert(student.doubts.end(), combined.doubts.begin(), combined.doubts.end());
  if (combined.timed_by > 0) {
    const Student& then = hand_in.earlier[combined.timed_by - 1].student;
    student.time = then.time;
    student.unread_time = then.unread_time;
    student.marked_late = then.marked_late;
  }
  for (std::size_t at = hand_in.earlier.size(); at > 0; --at) {
    if (combined.used.contains(at)) continue;
    for (const std::string& entry : hand_in.earlier[at - 1].entries)
      skipped_.push_back({entry, "an earlier attempt of " + student.id});
  }
}

void Download::note_entry_times() {
  long long newest = 0;
  for (HandIn& hand_in : hand_ins_) {
    long long& own = hand_in.student.newest_file;
    for (const Node& part : hand_in.parts) own = std::max(own, newest_time(*tree_, part));
    newest = std::max(newest, own);
  }
  for (HandIn& hand_in : hand_ins_) hand_in.student.newest_in_download = newest;
}

Submission Download::read_attempt(const HandIn& attempt) const {
  const std::vector<Node>& parts = attempt.parts;
  const bool is_loose = parts.size() == 1 && (layout_ == layout::k_plain || layout_ == layout::k_pattern) &&
                        contains(parts[0].name, attempt.student.id);
  return layout_ == layout::k_canvas ? read_canvas_parts(*tree_, parts, spec_)
         : is_loose                  ? read_parts(*tree_, {as_lab_file(parts[0], spec_)})
                                     : read_parts(*tree_, parts);
}

CombinedAttempts Download::read_all(const HandIn& hand_in) const {
  std::vector<Submission> attempts = {read_attempt(hand_in)};
  for (const HandIn& earlier : hand_in.earlier) attempts.push_back(read_attempt(earlier));
  return combine_attempts(std::move(attempts), spec_);
}

Submission Download::read(const HandIn& hand_in) const {
  Submission submission = read_all(hand_in).submission;
  submission.id = hand_in.student.id;
  submission.name = hand_in.student.name;
  return submission;
}

}  // namespace fourcheck

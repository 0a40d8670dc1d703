#include "course/output_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "course/shards.hpp"
#include "lms/names.hpp"
#include "os/digest.hpp"
#include "os/terminal.hpp"
#include "report/json.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_stored_file_limit = 256 * k_megabyte;
constexpr std::size_t k_longest_stem = 120;

Strings names_in(const fs::path& folder) {
  Strings names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
    names.push_back(entry->path().filename().string());
  if (error && error != std::errc::no_such_file_or_directory)
    throw InputError(visible_line(folder.string(), 500) + ": " + error.message());
  return names;
}

}  // namespace

Strings json_stems_in(const fs::path& folder) {
  Strings stems;
  for (const std::string& name : names_in(folder)) {
    if (name.ends_with(".json") && !name.starts_with('.')) stems.push_back(name.substr(0, name.rfind('.')));
  }
  std::ranges::sort(stems, natural_less);
  return stems;
}

std::optional<std::string> read_if_present(const fs::path& path) {
  std::error_code error;
  if (!fs::exists(path, error) && !error) return std::nullopt;
  try {
    return read_file(path, k_stored_file_limit);
  } catch (const InputError& failure) {
    throw GraderError(failure.what());
  }
}

Report StoredResult::report() const {
  std::string cause = "The stored report is lost or damaged.";
  try {
    if (report_text) return report_from_json(*report_text, "the stored report");
  } catch (const InputError& error) {
    cause = error.what();
  }
  return {.id = record.student.id,
          .name = record.student.name,
          .error = cause + " Grade this student's download again."};
}

void StoredResult::choose(const Ledger& ledger) {
  if (record.candidates.empty()) return;
  const InForce choice = ledger.standing(record.student.id, slot::k_file);
  auto chosen = std::ranges::find(record.candidates, choice.value("path"), &Candidate::file);
  if (chosen == record.candidates.end() || choice.is_conflict() ||
      !choice.was_made_for(record.submission_digest))
    chosen = record.candidates.begin();
  take(*chosen);
}

void StoredResult::take(const Candidate& candidate) {
  report_text = candidate.report_text;
  record.report_digest = sha256(candidate.report_text);
  record.sources = candidate.sources;
}

OutputFolder::OutputFolder(fs::path path, Access access) : path_(std::move(path)) {
  std::error_code error;
  if (access == Access::write) {
    claim();
  } else if (!is_one(path_)) {
    throw InputError(shown() + (fs::exists(path_, error)
                                    ? ": this is not a folder that 'fourcheck grade' wrote"
                                    : ": there is no such folder"));
  }
  if (access != Access::watch) lock(access);
  if (access == Access::write) remove_partial_files();
}

bool OutputFolder::is_one(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path / k_output_marker, error);
}

std::string OutputFolder::stem_for(const std::string& id) {
  std::string stem = id;
  const auto is_forbidden = [](char c) { return has(std::string_view("/\\:*?\"<>|"), c); };
  std::ranges::replace_if(stem, is_forbidden, '_');
  if (stem.starts_with('.')) stem[0] = '_';
  if (stem.size() > k_longest_stem) stem.resize(k_longest_stem);
  while (!is_valid_utf8(stem)) stem.pop_back();
  return stem == id ? stem : stem + "-" + sha256(id).substr(0, 10);
}

std::string OutputFolder::shown() const {
  return visible_line(path_.string(), 500);
}

void OutputFolder::claim() const {
  std::error_code error;
  if (fs::exists(path_, error) && !fs::is_directory(path_, error))
    throw InputError(shown() + ": --out must be a folder, and this is a file");
  // The marker is the first file that any run makes, so looking for it second cannot miss a run that just
  // began.
  const auto is_users = [](const std::string& name) { return name != ".DS_Store" && name != "lost+found"; };
  const Strings names = names_in(path_);
  if (std::ranges::any_of(names, is_users) && !is_one(path_))
    throw InputError(shown() +
                     ": this folder has files that fourcheck did not write; give --out a new or empty one");
  fs::create_directories(path_, error);
  if (error == std::errc::no_space_on_device)
    throw GraderError("cannot make " + shown() + ": " + error.message());
  if (error) throw InputError("cannot make " + shown() + ": " + error.message());
}

void OutputFolder::lock(Access access) {
  const bool writes = access == Access::write;
  lock_ = Descriptor(
      ::open((path_ / k_output_marker).c_str(), (writes ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC, 0666));
  if (!lock_) throw_system_error("cannot use " + shown());
  const int kind = writes ? LOCK_EX : LOCK_SH;
  // Some cluster file systems have no locks. Every file is still replaced in one step there.
  if (::flock(lock_.get(), kind | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  tell("fourcheck: waiting for another run to finish with {}\n", shown());
  while (::flock(lock_.get(), kind) != 0) {
    if (errno != EINTR) throw_system_error("cannot lock " + shown());
  }
}

void OutputFolder::remove_partial_files() const {
  for (const char* folder : {".", "reports", "feedback", "state", "state/students"}) {
    for (const std::string& name : names_in(path_ / folder)) {
      std::error_code error;
      if (name.starts_with(".partial-")) fs::remove(path_ / folder / name, error);
    }
  }
}

template <typename Value>
std::optional<Value> OutputFolder::read(const fs::path& file,
                                        std::optional<Value> (*parse)(std::string_view)) const {
  try {
    return parse(read_if_present(file).value_or(""));
  } catch (const LaterFormat&) {
    throw InputError(shown() + ": a later fourcheck wrote this folder; please upgrade");
  }
}

std::optional<FolderState> OutputFolder::state() const {
  return read(state_path(), parse_folder_state);
}

FolderState OutputFolder::finished_state() const {
  std::optional<FolderState> last = state();
  if (!last || last->finished_shards.empty())
    throw InputError(shown() + ": its last run did not finish; run the same command again to resume it");
  if (!last->is_complete()) {
    throw InputError(shown() + ": this is only " + describe_shards(last->finished_shards, last->shard_count) +
                     "; put the class together with 'fourcheck merge' first");
  }
  return std::move(*last);
}

void OutputFolder::save(const FolderState& state) const {
  write_file(state_path(), to_json(state));
}

void OutputFolder::forget_state() const {
  fs::remove(state_path());
}

Strings OutputFolder::stems() const {
  return json_stems_in(record_path("any").parent_path());
}

std::optional<StoredResult> OutputFolder::load(const std::string& stem) const {
  std::optional<StudentRecord> record = read(record_path(stem), parse_student_record);
  if (!record || stem_for(record->student.id) != stem) return std::nullopt;
  StoredResult stored{std::move(*record), read_if_present(report_path(stem))};
  if (stored.report_text && sha256(*stored.report_text) != stored.record.report_digest)
    stored.report_text.reset();
  return stored;
}

void OutputFolder::save(StudentRecord record, const std::string& report_text) const {
  const std::string stem = stem_for(record.student.id);
  record.report_digest = sha256(report_text);
  write_file(report_path(stem), report_text);
  write_file(record_path(stem), to_json(record));
}

void OutputFolder::remove(const std::string& stem) const {
  for (const fs::path& file : {page_path(stem), report_path(stem), record_path(stem)}) fs::remove(file);
}

}  // namespace fourcheck

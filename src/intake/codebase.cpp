#include "intake/codebase.hpp"

#include "lab/languages.hpp"
#include "util/sizes.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_data_size_limit = 256 * k_kilobyte;

using CodeFiles = std::vector<const CodeFile*>;

bool is_copy_of(const Unwrapped& file, const CodeFile& provided) {
  // A Java class is the same one in whatever folder.
  const fs::path name = provided.language == "java" ? provided.path.filename() : provided.path;
  return ("/" + file.path).ends_with("/" + name.string()) ||
         (!trim(file.bytes).empty() && file.bytes == provided.content.bytes);
}

/// Beside a plain program, `old.cpp.txt` is there to be left out of the build.
bool is_set_aside(const CodeFile& file, const CodeFile& entry) {
  return entry.content.is_plain() && file.path != file.content.handed_in_as;
}

/// How the sources write a file's name, since Windows and macOS open it in any letter case; empty if none
/// does.
std::string spelling_in(const Files& sources, const std::string& name) {
  std::string spelling;
  for (const auto& [path, bytes] : sources) {
    if (contains(bytes, name)) return name;
    if (const std::size_t at = lower(bytes).find(lower(name)); at != std::string::npos)
      spelling = bytes.substr(at, name.size());
  }
  return spelling;
}

}  // namespace

/// Follows the references from one entry.
class Codebase::Gathering {
 public:
  Gathering(const Codebase& codebase, const CodeFile& entry)
      : entry_(entry),
        has_whole_folder_(codebase.submission_.named_file.empty()),
        provided_(codebase.provided_beside(entry)) {
    for (const CodeFile& file : provided_) within_reach_.push_back(&file);
    for (const CodeFile& file : codebase.files_) {
      // A module or a header is wanted where it lies. Anything else would be compiled twice.
      if (!file.is_provided || file.language == "python" || file.language.empty())
        within_reach_.push_back(&file);
    }
    main_file_ = find_main_file();
    add(entry);
    add(*main_file_);
    for (const CodeFile* file : within_reach_) {
      if (entry.is_native() && !file->has_main && is_neighbour(*file) &&
          (has_whole_folder_ || file->is_provided))
        add(*file);
    }
  }

  bool defines(const std::string& name) const {
    return std::ranges::any_of(
        parts_, [&](const CodeFile* part) { return !part->is_provided && part->defines(name); });
  }

  /// A class is tested even if the menu does not use it yet.
  void add_definition_of(const std::string& name) {
    if (!has_whole_folder_ || defines(name)) return;
    const CodeFiles homes = neighbours([&](const CodeFile& file) { return file.defines(name); });
    if (homes.size() == 1) add(*homes[0]);
  }

  Source source() const {
    Source source{entry_.language, entry_.path.string(), main_file_->path.string()};
    for (const CodeFile* part : parts_) {
      source.files.emplace(part->path.string(), part->content.bytes);
      if (part->is_provided) source.provided.insert(part->path.string());
    }
    return source;
  }

 private:
  /// In the folder of the entry, or of a Java package that it is known to use.
  bool is_neighbour(const CodeFile& file) const {
    const auto lies_beside = [&](const CodeFile* other) {
      return file.path.parent_path() == other->path.parent_path();
    };
    return file.language == entry_.language && !is_set_aside(file, entry_) &&
           (file.is_provided || lies_beside(&entry_) ||
            (file.language == "java" && std::ranges::any_of(parts_, lies_beside)));
  }

  /// Of those with the same content, only the first.
  CodeFiles neighbours(const auto& test) const {
    CodeFiles found;
    for (const CodeFile* file : within_reach_) {
      const auto is_copy = [&](const CodeFile* other) { return other->content.bytes == file->content.bytes; };
      if (is_neighbour(*file) && test(*file) && std::ranges::none_of(found, is_copy)) found.push_back(file);
    }
    return found;
  }

  const CodeFile* find_main_file() const {
    if (entry_.starts_itself) return &entry_;
    const CodeFiles mains = neighbours([&](const CodeFile& file) {
      // Any Python file can be run, so only the lab's own driver takes the place of one.
      if (!file.starts_itself || (entry_.has_main && !file.is_provided)) return false;
      return file.is_native() ? has_whole_folder_ || file.is_provided : file.refers_to(entry_);
    });
    return mains.size() == 1 ? mains[0] : &entry_;
  }

  void add(const CodeFile& first) {
    for (CodeFiles pending = {&first}; !pending.empty();) {
      const CodeFile& file = *pending.back();
      pending.pop_back();
      if (!paths_.insert(file.path.string()).second) continue;
      parts_.push_back(&file);
      for (const CodeFile* other : within_reach_) {
        if (file.refers_to(*other)) pending.push_back(other);
      }
    }
  }

  const CodeFile& entry_;
  const bool has_whole_folder_;
  const std::vector<CodeFile> provided_;
  CodeFiles within_reach_;
  const CodeFile* main_file_ = nullptr;
  CodeFiles parts_;
  std::set<std::string> paths_;
};

Codebase::Codebase(const Submission& submission, const Spec& spec) : submission_(submission), spec_(spec) {
  for (const auto& [path, bytes] : spec.provided) {
    if (language_of_file(path) != nullptr || is_header_file(path))
      provided_.emplace_back(Unwrapped{path, bytes, path}).is_provided = true;
  }
  for (Unwrapped& file : unwrap(submission, spec)) {
    const auto original =
        std::ranges::find_if(provided_, [&](const CodeFile& provided) { return is_copy_of(file, provided); });
    if (original != provided_.end()) file = {file.path, original->content.bytes, file.handed_in_as};
    files_.emplace_back(std::move(file)).is_provided = original != provided_.end();
  }
}

bool Codebase::is_used(const CodeFile& file) const {
  const auto uses_it = [&](const CodeFile& other) { return !other.is_test() && other.refers_to(file); };
  return std::ranges::any_of(files_, uses_it) || std::ranges::any_of(provided_beside(file), uses_it);
}

bool Codebase::defines_what_is_called(const CodeFile& entry) const {
  const Gathering gathering(*this, entry);
  return std::ranges::any_of(spec_.called, [&](const std::string& name) { return gathering.defines(name); });
}

Source Codebase::gather(const CodeFile& entry) const {
  Gathering gathering(*this, entry);
  for (const std::string& name : spec_.called) gathering.add_definition_of(name);
  Source source = gathering.source();
  const fs::path folder = entry.path.parent_path();
  if (submission_.named_file.empty()) gather_data(folder, source);
  for (const auto& [path, bytes] : spec_.provided) {
    if (!source.files.contains((folder / path).string())) source.data[path] = bytes;
  }
  return source;
}

std::vector<CodeFile> Codebase::provided_beside(const CodeFile& entry) const {
  std::vector<CodeFile> beside;
  for (const CodeFile& file : provided_) {
    // A lab for both C and C++ may provide each its own edition.
    if (file.language != entry.language && spec_.language(file.language) != nullptr) continue;
    CodeFile& moved = beside.emplace_back(file);
    moved.path = entry.path.parent_path() / file.path;
    moved.content.path = moved.content.handed_in_as = moved.path.string();
  }
  return beside;
}

/// Only files that the source names, so that a program with no use for data pays nothing per game.
void Codebase::gather_data(const fs::path& folder, Source& source) const {
  std::size_t size = 0;
  for (const auto& [path, bytes] : submission_.files) {
    const std::string name = fs::path(path).filename().string();
    if (fs::path(path).parent_path() != folder || language_of_file(path) != nullptr || is_header_file(path))
      continue;
    const std::string spelling = spelling_in(source.files, name);
    const bool is_anothers = spelling != name && submission_.files.contains((folder / spelling).string());
    if (spelling.empty() || is_anothers) continue;
    if ((size += bytes.size()) <= k_data_size_limit) source.data.emplace(spelling, bytes);
  }
}

}  // namespace fourcheck

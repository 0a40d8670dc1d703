#include "package/renamed_handin.hpp"

#include "intake/file_kind.hpp"
#include "lms/archive.hpp"
#include "run/java/java.hpp"

namespace fourcheck {
namespace {

/// A damaged one counts, so that it is reported as damaged.
bool holds_an_archive(const fs::path& file) {
  try {
    const std::string bytes = read_file(file, k_archive_size_limit);
    if (const std::optional<FileKind> kind = kind_other_than_source(bytes)) return kind->may_be_archive;
    ArchiveBudget budget;
    open_archive(bytes, budget);
  } catch (const NotAnArchive&) {
    return false;
  } catch (const InputError&) {
    return true;
  }
  return true;
}

std::string name_in(const LanguageSpec& language, const fs::path& file, const std::string& bytes) {
  const std::string given = file.filename();
  if (!language.files.empty()) return has(language.files, given) ? given : language.files[0];
  const std::string java_class = language.language == "java" ? read_declarations(bytes).public_class : "";
  const bool has_class = !java_class.empty() && !contains(java_class, "/");
  return (has_class ? java_class : std::string(stem_of(given))) +
         language_info(language.language).extensions.at(0);
}

Strings names_for(const fs::path& file, const Spec& spec) {
  if (holds_an_archive(file)) return {"handin.zip"};
  const std::string bytes = read_file(file, k_archive_size_limit);
  const LanguageInfo* seen = language_by_content(bytes);
  const LanguageInfo* named = language_of_file(file.string());
  Strings names;
  for (const LanguageSpec& language : spec.languages) {
    const std::string& id = language.language;
    // C++ can look just like C.
    if (seen != nullptr && id != seen->id && !(seen->id == "c" && id == "cpp")) continue;
    names.insert(named != nullptr && named->id == id ? names.begin() : names.end(),
                 name_in(language, file, bytes));
  }
  if (names.empty() && seen != nullptr) names.push_back("handin" + seen->extensions.at(0));
  return names;
}

}  // namespace

std::vector<Submission> readings_of_handin(const fs::path& folder, const Spec& spec) {
  std::error_code error;
  const std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
  if (entries.size() != 1 || !fs::is_regular_file(entries[0].symlink_status()))
    return {read_submission(folder, Neighbours::ignore)};
  std::vector<Submission> readings;
  for (const std::string& name : names_for(entries[0], spec)) {
    const TemporaryFolder renamed;
    fs::copy_file(entries[0], renamed.path() / name);
    readings.push_back(read_submission(renamed.path() / name, Neighbours::ignore));
  }
  return readings;
}

}  // namespace fourcheck

#include "intake/source.hpp"

#include <fmt/format.h>

#include <functional>

#include "intake/code_file.hpp"
#include "intake/file_kind.hpp"
#include "lab/languages.hpp"
#include "util/charset.hpp"
#include "util/paths.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_data_size_limit = 256 * k_kilobyte;
constexpr std::size_t k_most_files_named = 8;

class Chooser {
 public:
  Chooser(const Submission& submission, const Spec& spec) : submission_(submission), spec_(spec) {
    for (Unwrapped& file : unwrap(submission, spec)) files_.emplace_back(std::move(file));
  }

  SourceChoice choose() const {
    Candidates found = candidates();
    if (found.empty()) return {std::nullopt, why_nothing()};
    if (std::ranges::any_of(found, is_plain)) std::erase_if(found, std::not_fn(is_plain));
    if (found.size() > 1) {
      return {std::nullopt,
              fmt::format("More than one file could be the program: {}. Keep just one, named {}.",
                          list(paths_of(found)), wanted_names(spec_.language(found[0]->language))),
              true};
    }
    return take(*found[0]);
  }

  Strings choices() const {
    Strings paths;
    for (const Candidates& files : {candidates(), programs()}) {
      for (const CodeFile* file : files) {
        if (!has(paths, file->content.handed_in_as)) paths.push_back(file->content.handed_in_as);
      }
    }
    return paths;
  }

 private:
  using Candidates = std::vector<const CodeFile*>;

  static bool is_plain(const CodeFile* file) { return file->content.is_plain(); }

  SourceChoice take(const CodeFile& entry) const {
    Source source = gather(entry);
    Strings remarks;
    for (const CodeFile& file : files_) {
      if (!source.files.contains(file.path.string())) continue;
      if (!file.content.problem.empty()) return {std::nullopt, file.content.problem, true};
      remarks.insert(remarks.end(), file.content.remarks.begin(), file.content.remarks.end());
    }
    remarks.resize(std::min(remarks.size(), k_most_files_named));
    SourceChoice choice{std::move(source), ""};
    // Cells may have been run in another order, and the work may be in another file.
    if (entry.content.is_notebook || (!is_plain(&entry) && programs().size() > 1))
      choice.doubt = entry.content.remarks.at(0);
    if (!has_right_name(entry)) remarks.push_back(wrong_name_remark(entry));
    choice.remark = join(remarks, " ");
    return choice;
  }

  template <typename Test>
  Candidates select(Test test) const {
    Candidates found;
    for (const CodeFile& file : files_) {
      const auto is_copy = [&](const CodeFile* other) {
        return other->content.bytes == file.content.bytes && (is_plain(other) || !is_plain(&file));
      };
      if (spec_.language(file.language) != nullptr && test(file) && std::ranges::none_of(found, is_copy)) {
        found.push_back(&file);
      }
    }
    return found;
  }

  Candidates programs() const {
    return select([&](const CodeFile& file) {
      const auto imports_it = [&](const CodeFile& other) { return !is_test(other) && other.refers_to(file); };
      const bool is_module = file.language == "python" && std::ranges::any_of(files_, imports_it);
      return file.has_main && !is_module && !is_test(file);
    });
  }

  Candidates candidates() const {
    const std::string& given =
        submission_.chosen_file.empty() ? submission_.named_file : submission_.chosen_file;
    if (!given.empty())
      return select([&](const CodeFile& file) { return file.content.handed_in_as == given; });
    Candidates found = select([&](const CodeFile& file) {
      return has(spec_.language(file.language)->files, file.path.filename().string());
    });
    if (!found.empty()) return found;
    found = programs();
    if (found.empty()) return select([](const CodeFile&) { return true; });
    Candidates about_the_lab = found;
    std::erase_if(about_the_lab, [&](const CodeFile* file) { return !mentions_game(*file); });
    return about_the_lab.empty() ? found : about_the_lab;
  }

  static bool is_test(const CodeFile& file) {
    const std::string stem = lower(file.path.stem().string());
    return stem.starts_with("test_") || stem.ends_with("_test") ||
           file.path.stem().string().ends_with("Test");
  }

  /// Loose on purpose: it only has to tell a game from the other labs in a course folder.
  bool mentions_game(const CodeFile& file) const {
    for (const auto& [path, bytes] : gather(file).files) {
      if (contains(lower(decode(bytes).text), "board")) return true;
    }
    return false;
  }

  bool has_right_name(const CodeFile& file) const {
    const Strings& names = spec_.language(file.language)->files;
    return names.empty() || has(names, file.path.filename().string());
  }

  /// Beside a plain program, `old.cpp.txt` is there to be left out of the build.
  static bool is_set_aside(const CodeFile& file, const CodeFile& entry) {
    return is_plain(&entry) && file.path != file.content.handed_in_as;
  }

  const CodeFile& main_file_for(const CodeFile& entry) const {
    if (entry.has_main) return entry;
    const Candidates mains = select([&](const CodeFile& file) {
      return file.language == entry.language && file.has_main && !is_set_aside(file, entry) &&
             file.path.parent_path() == entry.path.parent_path() &&
             (file.is_native() ? submission_.named_file.empty() : file.refers_to(entry));
    });
    return mains.size() == 1 ? *mains[0] : entry;
  }

  Source gather(const CodeFile& entry) const {
    const CodeFile& main_file = main_file_for(entry);
    Source source{entry.language, entry.path.string(), main_file.path.string()};
    Candidates pending = {&entry, &main_file};
    const bool whole_folder = submission_.named_file.empty();
    for (const CodeFile& file : files_) {
      const bool is_part = entry.is_native() && file.language == entry.language && !file.has_main;
      if (whole_folder && is_part && !is_set_aside(file, entry) &&
          file.path.parent_path() == entry.path.parent_path())
        pending.push_back(&file);
    }
    while (!pending.empty()) {
      const CodeFile& file = *pending.back();
      pending.pop_back();
      if (!source.files.emplace(file.path.string(), file.content.bytes).second) continue;
      for (const CodeFile& other : files_) {
        if (file.refers_to(other)) pending.push_back(&other);
      }
    }
    if (whole_folder) gather_data(entry.path.parent_path(), source);
    return source;
  }

  /// Only files that the source names, so that a program with no use for data pays nothing per game.
  void gather_data(const fs::path& folder, Source& source) const {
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

  /// How the sources write a file's name, since Windows and macOS open it in any letter case; empty if none
  /// does.
  static std::string spelling_in(const Files& sources, const std::string& name) {
    std::string spelling;
    for (const auto& [path, bytes] : sources) {
      if (contains(bytes, name)) return name;
      if (const std::size_t at = lower(bytes).find(lower(name)); at != std::string::npos)
        spelling = bytes.substr(at, name.size());
    }
    return spelling;
  }

  std::string wrong_name_remark(const CodeFile& file) const {
    std::string remark =
        fmt::format("The file is named {}, but the lab asks for {}.", quote(file.path.filename().string()),
                    wanted_names(spec_.language(file.language)));
    Candidates others = submission_.named_file.empty() ? programs() : Candidates{};
    std::erase(others, &file);
    if (!others.empty())
      remark += " Not graded, as they are not about a board game: " + list(paths_of(others)) + ".";
    return remark;
  }

  std::string why_nothing() const {
    Strings seen = submission_.passed_over;
    for (const auto& [path, bytes] : submission_.files) {
      if (!submission_.named_file.empty() && path != submission_.named_file) continue;
      const auto is_it = [&, &given = path](const CodeFile& file) {
        return file.content.handed_in_as == given;
      };
      const auto file = std::ranges::find_if(files_, is_it);
      const std::string reason =
          file != files_.end() && !file->language.empty()
              ? "this lab does not accept " + language_info(file->language).title
              : std::string(kind_other_than_source(bytes).value_or(FileKind{"not a source file", ""}).name);
      seen.push_back(visible_line(path) + " (" + reason + ")");
    }
    return fmt::format("No program was found. The lab asks for {}. {}", wanted_names(nullptr),
                       seen.empty() ? "There are no files here." : "Found instead: " + list(seen) + ".");
  }

  std::string wanted_names(const LanguageSpec* only) const {
    Strings names;
    for (const LanguageSpec& language : spec_.languages) {
      if (only != nullptr && only != &language) continue;
      names.push_back(language.files.empty() ? "a " + language_info(language.language).title + " file"
                                             : visible_line(language.files[0]));
    }
    return join_prose(names, "or");
  }

  static Strings paths_of(const Candidates& files) {
    Strings paths;
    for (const CodeFile* file : files) paths.push_back(visible_line(file->content.handed_in_as));
    return paths;
  }

  static std::string list(Strings items) {
    if (const std::size_t count = items.size(); count > k_most_files_named) {
      items.resize(k_most_files_named);
      items.push_back(fmt::format("{} more", count - k_most_files_named));
    }
    return join_prose(items, "and");
  }

  const Submission& submission_;
  const Spec& spec_;
  std::vector<CodeFile> files_;
};

}  // namespace

SourceChoice choose_source(const Submission& submission, const Spec& spec) {
  if (!submission.refusal.empty())
    return {std::nullopt, "The submission was not read: " + submission.refusal + ".", true};
  return Chooser(submission, spec).choose();
}

Strings programs_in(const Submission& submission, const Spec& spec) {
  return Chooser(submission, spec).choices();
}

}  // namespace fourcheck

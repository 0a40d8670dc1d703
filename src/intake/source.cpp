#include "intake/source.hpp"

#include <fmt/format.h>

#include <set>

#include "lab/languages.hpp"
#include "util/charset.hpp"
#include "util/paths.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_data_size_limit = 256 * k_kilobyte;
constexpr std::size_t k_most_files_named = 8;

/// A source or header, with what a quick look at its text shows.
struct CodeFile {
  fs::path path;
  std::string_view bytes;
  std::string language;  ///< Empty for a header.
  bool has_main = false;
  std::set<std::string> refers_to{};  ///< Modules, class names or included files.
};

void scan_lines(CodeFile& file, const std::string& text) {
  for (const std::string_view line : split_lines(text)) {
    if (file.language == "python" && contains(line, "import")) {
      for (const std::string& word : identifiers_in(line)) file.refers_to.insert(word);
    } else if (trim(line).starts_with('#') && contains(line, "include")) {
      const Strings parts = split_words(line, "\"<>");
      if (parts.size() > 1) file.refers_to.insert(fs::path(parts[1]).filename().string());
    }
  }
}

CodeFile scan(const std::string& path, std::string_view bytes) {
  const LanguageInfo* language = language_of_file(path);
  CodeFile file{path, bytes, language != nullptr ? language->id : ""};
  const std::string text = decode(bytes).text;
  const std::string code = bare_code(text, file.language);
  const Strings words = identifiers_in(code);
  file.has_main = file.language == "python" ? !words.empty() : has(words, "main");
  if (file.language == "java") {
    file.refers_to = {words.begin(), words.end()};
  } else {
    scan_lines(file, file.language == "python" ? code : text);
  }
  return file;
}

bool is_native(const CodeFile& file) {
  return file.language != "python" && file.language != "java";
}

bool refers_to(const CodeFile& from, const CodeFile& to) {
  if (&from == &to) return false;
  if (is_native(from)) {
    const bool implements_header =
        from.language.empty() && !to.has_main && to.path.stem() == from.path.stem();
    return is_native(to) && (implements_header || from.refers_to.contains(to.path.filename().string()));
  }
  if (to.language != from.language) return false;
  const fs::path name = to.path.stem() == "__init__" ? to.path.parent_path().filename() : to.path.stem();
  if (!from.refers_to.contains(name.string())) return false;
  // A namesake in an unrelated folder is another project's file.
  return to.path.parent_path() == from.path.parent_path() ||
         from.refers_to.contains(to.path.parent_path().filename().string());
}

class Chooser {
 public:
  Chooser(const Submission& submission, const Spec& spec) : submission_(submission), spec_(spec) {
    for (const auto& [path, bytes] : submission.files) {
      if (language_of_file(path) != nullptr || is_header_file(path)) files_.push_back(scan(path, bytes));
    }
  }

  SourceChoice choose() const {
    const Candidates found = candidates();
    if (found.empty()) return {std::nullopt, why_nothing()};
    if (found.size() > 1) {
      return {std::nullopt,
              fmt::format("More than one file could be the program: {}. Keep just one, named {}.",
                          list(paths_of(found)), wanted_names(spec_.language(found[0]->language))),
              true};
    }
    return {gather(*found[0]), has_right_name(*found[0]) ? "" : wrong_name_remark(*found[0])};
  }

  Strings choices() const {
    Strings paths;
    for (const Candidates& files : {candidates(), programs()}) {
      for (const CodeFile* file : files) {
        if (!has(paths, file->path.string())) paths.push_back(file->path.string());
      }
    }
    return paths;
  }

 private:
  using Candidates = std::vector<const CodeFile*>;

  template <typename Test>
  Candidates select(Test test) const {
    Candidates found;
    for (const CodeFile& file : files_) {
      const auto is_copy = [&](const CodeFile* other) { return other->bytes == file.bytes; };
      if (spec_.language(file.language) != nullptr && test(file) && std::ranges::none_of(found, is_copy)) {
        found.push_back(&file);
      }
    }
    return found;
  }

  Candidates programs() const {
    return select([&](const CodeFile& file) {
      const auto imports_it = [&](const CodeFile& other) {
        return !is_test(other) && refers_to(other, file);
      };
      const bool is_module = file.language == "python" && std::ranges::any_of(files_, imports_it);
      return file.has_main && !is_module && !is_test(file);
    });
  }

  Candidates candidates() const {
    const std::string& given =
        submission_.chosen_file.empty() ? submission_.named_file : submission_.chosen_file;
    if (!given.empty()) return select([&](const CodeFile& file) { return file.path == given; });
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

  const CodeFile& main_file_for(const CodeFile& entry) const {
    if (entry.has_main) return entry;
    const Candidates mains = select([&](const CodeFile& file) {
      return file.language == entry.language && file.has_main &&
             file.path.parent_path() == entry.path.parent_path() &&
             (is_native(file) ? submission_.named_file.empty() : refers_to(file, entry));
    });
    return mains.size() == 1 ? *mains[0] : entry;
  }

  Source gather(const CodeFile& entry) const {
    const CodeFile& main_file = main_file_for(entry);
    Source source{entry.language, entry.path.string(), main_file.path.string()};
    Candidates pending = {&entry, &main_file};
    const bool whole_folder = submission_.named_file.empty();
    for (const CodeFile& file : files_) {
      const bool is_part = is_native(entry) && file.language == entry.language && !file.has_main;
      if (whole_folder && is_part && file.path.parent_path() == entry.path.parent_path())
        pending.push_back(&file);
    }
    while (!pending.empty()) {
      const CodeFile& file = *pending.back();
      pending.pop_back();
      if (!source.files.emplace(file.path.string(), file.bytes).second) continue;
      for (const CodeFile& other : files_) {
        if (refers_to(file, other)) pending.push_back(&other);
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
      const auto names_it = [&](const auto& file) { return contains(file.second, name); };
      if (fs::path(path).parent_path() != folder || language_of_file(path) != nullptr || is_header_file(path))
        continue;
      if (std::ranges::none_of(source.files, names_it)) continue;
      if ((size += bytes.size()) <= k_data_size_limit) source.data.emplace(name, bytes);
    }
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
      const LanguageInfo* language = language_of_file(path);
      seen.push_back(visible_line(path) + (language != nullptr
                                               ? " (this lab does not accept " + language->title + ")"
                                               : " (not a source file)"));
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
    for (const CodeFile* file : files) paths.push_back(visible_line(file->path.string()));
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

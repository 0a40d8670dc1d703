#include "intake/source.hpp"

#include <fmt/format.h>

#include <functional>
#include <set>

#include "intake/codebase.hpp"
#include "intake/file_kind.hpp"
#include "lab/languages.hpp"
#include "util/charset.hpp"
#include "util/paths.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_files_named = 8;

class Chooser {
 public:
  Chooser(const Submission& submission, const Spec& spec)
      : submission_(submission), spec_(spec), code_(submission, spec) {}

  SourceChoice choose() const {
    Candidates found = candidates();
    if (found.empty()) return {std::nullopt, why_nothing()};
    prefer(found, [](const CodeFile* file) { return is_plain(file); });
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
    Source source = code_.gather(entry);
    Strings remarks;
    for (const CodeFile& file : files_) {
      if (file.is_provided || !source.files.contains(file.path.string())) continue;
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
      if (spec_.language(file.language) != nullptr && !file.is_provided && test(file) &&
          std::ranges::none_of(found, is_copy)) {
        found.push_back(&file);
      }
    }
    return found;
  }

  Candidates programs() const {
    return select([&](const CodeFile& file) {
      const bool is_module = file.language == "python" && code_.is_used(file);
      return file.has_main && !is_module && !file.is_test();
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
    found = select([&](const CodeFile& file) {
      const std::string& start = spec_.language(file.language)->start;
      return !start.empty() && file.defines(first_word(start));
    });
    if (!found.empty()) return found;
    found = programs();
    if (spec_.console) return console_candidates(std::move(found));
    if (found.empty()) return select([](const CodeFile&) { return true; });
    prefer(found, [&](const CodeFile* file) { return mentions_game(*file); });
    return found;
  }

  Candidates console_candidates(Candidates found) const {
    const auto is_about_the_lab = [&](const CodeFile* file) { return code_.defines_what_is_called(*file); };
    if (std::ranges::none_of(found, is_about_the_lab)) {
      // Functions and classes need no main program.
      Candidates parts = select([&](const CodeFile& file) { return is_about_the_lab(&file); });
      if (found.empty() && parts.empty()) parts = select([](const CodeFile&) { return true; });
      prefer(parts, [](const CodeFile* file) { return !file->is_test(); });
      prefer(parts, [&](const CodeFile* file) { return !code_.is_used(*file); });
      if (!parts.empty()) found = std::move(parts);
    }
    prefer(found, is_about_the_lab);
    prefer(found, [](const CodeFile* file) { return file->starts_itself; });
    // Where nothing starts, two ways into the same files are one program.
    std::set<Files> seen;
    std::erase_if(found, [&](const CodeFile* file) {
      return !file->starts_itself && !seen.insert(code_.gather(*file).files).second;
    });
    return found;
  }

  static void prefer(Candidates& files, const auto& test) {
    if (std::ranges::any_of(files, test)) std::erase_if(files, std::not_fn(test));
  }

  /// Loose on purpose: it only has to tell a game from the other labs in a course folder.
  bool mentions_game(const CodeFile& file) const {
    for (const auto& [path, bytes] : code_.gather(file).own_files()) {
      if (contains(lower(decode(bytes).text), "board")) return true;
    }
    return false;
  }

  bool has_right_name(const CodeFile& file) const {
    const Strings& names = spec_.language(file.language)->files;
    return names.empty() || has(names, file.path.filename().string());
  }

  std::string wrong_name_remark(const CodeFile& file) const {
    std::string remark =
        fmt::format("The file is named {}, but the lab asks for {}.", quote(file.path.filename().string()),
                    wanted_names(spec_.language(file.language)));
    Candidates others = submission_.named_file.empty() ? programs() : Candidates{};
    std::erase(others, &file);
    if (!others.empty())
      remark += fmt::format(
          " Not graded, as they are not about {}: {}.",
          spec_.console || !spec_.language(file.language)->start.empty() ? "this lab" : "a board game",
          list(paths_of(others)));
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
          file != files_.end() && file->is_provided ? "the lab provides this file"
          : file != files_.end() && !file->language.empty()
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
  const Codebase code_;
  const std::vector<CodeFile>& files_ = code_.files();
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

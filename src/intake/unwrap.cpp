#include "intake/unwrap.hpp"

#include <fmt/format.h>

#include <set>

#include "intake/file_kind.hpp"
#include "intake/includes.hpp"
#include "util/paths.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

bool has_code_name(std::string_view path) {
  return language_of_file(path) != nullptr || is_header_file(path);
}

bool has_the_labs_stem(const fs::path& path, const Spec& spec) {
  const auto has_it = [&](const fs::path& name) {
    return lower(name.stem().string()) == lower(path.stem().string());
  };
  return std::ranges::any_of(spec.languages, [&](const LanguageSpec& language) {
    return std::ranges::any_of(language.files, has_it);
  });
}

/// A file whose name says one language and whose content another goes by its content.
std::string in_own_language(const std::string& path, std::string_view bytes) {
  const LanguageInfo* named = language_of_file(path);
  const LanguageInfo* seen = is_header_file(path) ? nullptr : language_by_content(bytes);
  if (seen == nullptr || seen == named || (named != nullptr && named->id == "cpp" && seen->id == "c"))
    return path;
  return fs::path(path).replace_extension(seen->extensions.at(0)).string();
}

/// `is_alone` says that the submission has no file with a source's name, so that notes cannot be taken for
/// a part of the program.
std::string meant_path(const Unwrapped& file, const Spec& spec, bool is_alone) {
  const std::string& path = file.handed_in_as;
  const bool is_wanted = is_alone || has_the_labs_stem(path, spec);
  const std::string inner = has_code_name(path) ? path : inner_source_name(path);
  if (file.is_notebook) {
    if (!is_wanted && !has_code_name(path) && !contains(file.bytes, "input(")) return "";
    return in_own_language(fs::path(inner.empty() ? path : inner).replace_extension(".py").string(),
                           file.bytes);
  }
  if (inner.empty()) return is_wanted ? in_own_language(path, file.bytes) : "";
  // Beside a program, `game.py.txt` may be its output and `game.py.pdf` its printout.
  const bool is_code =
      is_alone || inner == path || is_header_file(inner) || language_by_content(file.bytes) != nullptr;
  return is_code ? in_own_language(inner, file.bytes) : "";
}

void describe_wrapping(Unwrapped& file) {
  const std::string given = quote(fs::path(file.handed_in_as).filename().string());
  const std::string meant = quote(fs::path(file.path).filename().string());
  if (const auto kind = kind_other_than_source(file.bytes)) {
    file.problem = fmt::format("{} is really {}, and not source code. {}", given, kind->name, kind->remedy);
  } else if (file.is_notebook) {
    file.remarks.push_back(
        fmt::format("{} is a Jupyter notebook. Its code cells were graded as one file, {}, in which line "
                    "numbers are counted. To hand in such a file, export the notebook as a script.",
                    given, meant));
  } else if (file.path != file.handed_in_as) {
    const LanguageInfo* language = language_of_file(file.path);
    file.remarks.push_back(fmt::format("{} holds {}, so it was read as {}. Give it the right ending.", given,
                                       language != nullptr ? language->title : "a header", meant));
  }
}

}  // namespace

std::vector<Unwrapped> unwrap(const Submission& submission, const Spec& spec) {
  std::set<std::string> taken;
  for (const auto& [path, bytes] : submission.files) {
    if (has_code_name(path)) taken.insert(path);
  }
  const bool is_alone = std::ranges::all_of(taken, is_header_file);
  std::vector<Unwrapped> files;
  PathsByName paths;
  for (const auto& [path, bytes] : submission.files) {
    const std::optional<std::string> cells = notebook_code(bytes);
    Unwrapped file{
        .path = {}, .bytes = cells.value_or(bytes), .handed_in_as = path, .is_notebook = cells.has_value()};
    const bool is_named = path == submission.named_file;
    file.path = meant_path(file, spec, is_alone || is_named);
    if (file.path != path && has_code_name(file.path) && !taken.insert(file.path).second) {
      // The file that has the name keeps it. One that was asked for is graded all the same.
      file.path = is_named && !has_code_name(path) ? path + fs::path(file.path).extension().string() : path;
    }
    if (!has_code_name(file.path)) continue;
    describe_wrapping(file);
    paths.emplace(lower(fs::path(file.path).filename().string()), file.path);
    files.push_back(std::move(file));
  }
  // The lab's headers will lie beside the sources, wherever the student keeps copies.
  for (const Unwrapped& file : files) {
    for (const auto& [name, bytes] : spec.provided) {
      const fs::path beside = fs::path(file.path).parent_path() / name;
      if (is_header_file(name) && !is_header_file(file.path) && taken.insert(beside.string()).second)
        paths.emplace(lower(beside.filename().string()), beside.string());
    }
  }
  for (Unwrapped& file : files) {
    const LanguageInfo* language = language_of_file(file.path);
    if (language != nullptr && language->id != "c" && language->id != "cpp") continue;
    for (std::string& remark : mend_includes(file.path, file.bytes, paths))
      file.remarks.push_back(std::move(remark));
  }
  return files;
}

}  // namespace fourcheck

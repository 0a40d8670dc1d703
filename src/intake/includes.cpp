#include "intake/includes.hpp"

#include <fmt/format.h>

#include "intake/source.hpp"
#include "util/charset.hpp"
#include "util/paths.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::string_view k_standard_headers = R"(
  assert.h ctype.h limits.h math.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h
  algorithm array cassert cctype chrono climits cmath cstdio cstdlib cstring ctime fstream iomanip iostream limits
  map memory random set sstream stdexcept string thread utility vector
)";

/// Far past what a person writes. It bounds the copies that each include keeps.
constexpr std::size_t k_deepest_condition = 64;

/// One open `#if`, in the branch at hand.
struct Branch {
  enum class Truth { unknown, always, never };
  Truth truth = Truth::unknown;
  std::string needs{};
};

/// `words` are those of a directive.
void follow_condition(const Strings& words, std::vector<Branch>& open) {
  using Truth = Branch::Truth;
  const std::string& directive = words[0];
  const std::string condition = words.size() == 2 ? words[1] : "";
  if (directive == "if") {
    open.push_back({condition == "0" ? Truth::never : condition == "1" ? Truth::always : Truth::unknown});
  } else if (directive == "ifdef" || directive == "ifndef") {
    open.push_back({Truth::unknown, directive == "ifdef" ? condition : ""});
  } else if (directive == "endif" && !open.empty()) {
    open.pop_back();
  } else if (directive.starts_with("el") && !open.empty()) {
    open.back() = {open.back().truth == Truth::always ? Truth::never : Truth::unknown};
  }
}

bool may_be_defined(const std::string& macro, const Files& files) {
  // Some compiler defines these, and what is meant for another system must stay out of the build.
  if (macro.starts_with('_') || has(Strings{"WIN32", "linux", "unix"}, macro)) return true;
  return std::ranges::any_of(files, [&](const auto& file) {
    const Strings words = identifiers_in(bare_code(file.second, "c"));
    const Strings definition = {"define", macro};
    return std::search(words.begin(), words.end(), definition.begin(), definition.end()) != words.end();
  });
}

std::string with_slashes(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return name;
}

/// How `include` must be written to work here; empty if it does work, or if that cannot be told.
std::string working_name(const Include& include, const fs::path& includer, const PathsByName& paths) {
  static const Strings standard_headers = split_words(k_standard_headers);
  std::string lowered = lower(with_slashes(include.name));
  const bool is_standard = has(standard_headers, lowered);
  if (!include.needs.empty() || (is_standard && lowered == include.name)) return "";
  if (include.is_bracketed) return is_standard ? lowered : "";

  const fs::path folder = includer.parent_path();
  const std::string as_written = (folder / include.name).lexically_normal().string();
  const std::string on_windows = lower((folder / lowered).lexically_normal().string());
  Strings there;
  Strings anywhere;
  const auto [first, last] = paths.equal_range(fs::path(lowered).filename().string());
  for (auto namesake = first; namesake != last; ++namesake) {
    const std::string& path = namesake->second;
    if (path == as_written) return "";
    if (path != includer.string()) (lower(path) == on_windows ? there : anywhere).push_back(path);
  }
  const Strings& found = there.empty() ? anywhere : there;
  if (found.empty() && is_standard) return lowered;
  if (found.size() != 1) return "";
  const std::string name = fs::path(found[0]).lexically_relative(folder.empty() ? "." : folder).string();
  return name.find_first_of("\"\r\n") == std::string::npos ? name : "";
}

}  // namespace

std::vector<Include> includes_in(std::string_view bytes) {
  const std::string code = bare_code(bytes, "c");
  std::vector<Include> includes;
  std::vector<Branch> open;
  for (const std::string_view line : split_lines(code)) {
    const std::string_view directive = trim(without_byte_order_mark(line));
    if (!directive.starts_with('#')) continue;
    const Strings words = split_words(directive.substr(1), " \t<");
    if (words.empty()) continue;
    follow_condition(words, open);
    const auto is_dead = [](const Branch& branch) { return branch.truth == Branch::Truth::never; };
    if (words[0] != "include" || open.size() > k_deepest_condition || std::ranges::any_of(open, is_dead))
      continue;
    // The bare code has lost a name in quotes.
    const std::size_t keyword = line.find("include");
    const std::string_view written = bytes.substr(line.data() - code.data() + keyword, line.size() - keyword);
    const std::size_t begin = written.find_first_of("\"<");
    const std::size_t end = written.find_first_of("\">", begin + 1);
    if (begin == std::string_view::npos || end == std::string_view::npos) continue;
    Include& include =
        includes.emplace_back(Include{std::string(written.substr(begin + 1, end - begin - 1)),
                                      written.data() - bytes.data() + begin + 1, written[begin] == '<'});
    for (const Branch& branch : open) {
      if (!branch.needs.empty()) include.needs.push_back(branch.needs);
    }
  }
  return includes;
}

bool is_included(const std::string& path, const Files& files) {
  const std::string name = fs::path(path).filename().string();
  const auto is_defined = [&](const std::string& macro) { return may_be_defined(macro, files); };
  const auto takes_it_in = [&](const Include& include) {
    return fs::path(include.name).filename() == name && std::ranges::all_of(include.needs, is_defined);
  };
  return std::ranges::any_of(files, [&](const auto& file) {
    return file.first != path && contains(file.second, name) &&
           std::ranges::any_of(includes_in(file.second), takes_it_in);
  });
}

Strings mend_includes(const std::string& path, std::string& bytes, const PathsByName& paths) {
  Strings remarks;
  std::string mended;
  std::size_t copied = 0;
  for (const Include& include : includes_in(bytes)) {
    const std::string name = working_name(include, path, paths);
    if (name.empty()) continue;
    mended.append(bytes, copied, include.offset - copied).append(name);
    copied = include.offset + include.name.size();
    const char* cause = lower(include.name) == lower(name) ? "letter case counts on Linux"
                        : contains(include.name, "\\")     ? "a backslash in a path works only on Windows"
                                                           : "that is where the file is";
    remarks.push_back(fmt::format("{} includes {}, which was read as {}, since {}.", quote(path),
                                  quote(include.name), quote(name), cause));
  }
  bytes.replace(0, copied, mended);
  return remarks;
}

}  // namespace fourcheck

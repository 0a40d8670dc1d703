// A dropped statement leaves its semicolon behind, where no cursor ends.
#include "run/native/losses.hpp"

#include "intake/source.hpp"
#include "run/native/cursors.hpp"
#include "run/native/native.hpp"

namespace fourcheck {
namespace {

/// A few lines that use windows.h leave a tree that says more than the tokens do.
constexpr std::size_t k_statements_for_one_lost = 15;

void mark_ends(const Cursor& parent, std::vector<bool>& is_end) {
  for (const Cursor& cursor : parent.children) {
    if (cursor.end < is_end.size()) is_end[cursor.end] = true;
    mark_ends(cursor, is_end);
  }
}

std::size_t count_stray_semicolons(const Cursor& file, std::string_view code) {
  std::vector<bool> is_end(code.size() + 1);
  mark_ends(file, is_end);
  // Directives, uses of macros and skipped lines need no cursors inside them.
  std::vector<std::size_t> excused_until(code.size());
  for (const Cursor& cursor : file.children) {
    if (cursor.type == Cursor::Class::macro && cursor.begin < code.size())
      excused_until[cursor.begin] = std::max(excused_until[cursor.begin], cursor.end);
  }
  std::size_t excused = 0;
  std::size_t strays = 0;
  bool may_end = true;
  for (std::size_t at = 0; at < code.size(); ++at) {
    excused = std::max(excused, excused_until[at]);
    if (is_space(code[at])) continue;
    if (code[at] == ';' && !may_end && !is_end[at + 1] && at >= excused) ++strays;
    // After these signs, it ends nothing or is part of a `for`.
    may_end =
        is_end[at + 1] || at < excused || std::string_view(";({:").find(code[at]) != std::string_view::npos;
  }
  return strays;
}

}  // namespace

bool has_lost_statements(std::string_view listing, const Source& source) {
  const Strings units = translation_units(source);
  const std::map<std::string, Cursor> files = read_raw_cursors(listing, source);
  // Text in another language may have no semicolons at all.
  const auto has_code = [](const auto& file) {
    return std::ranges::any_of(file.second.children,
                               [](const Cursor& cursor) { return cursor.type != Cursor::Class::macro; });
  };
  if (std::ranges::none_of(files, has_code)) return true;
  return std::ranges::any_of(files, [&](const auto& file) {
    const auto& [path, root] = file;
    const bool was_read = !root.children.empty() || has(units, "./" + path);
    const std::string code = bare_code(source.files.at(path), source.language);
    return was_read &&
           count_stray_semicolons(root, code) > std::ranges::count(code, ';') / k_statements_for_one_lost;
  });
}

}  // namespace fourcheck

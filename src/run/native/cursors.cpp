// Reads libclang's tree, and takes out of it what the text does not show.
#include "run/native/cursors.hpp"

#include "util/paths.hpp"
#include "util/text.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_deepest_cursor = 400;

/// The ends of the outermost uses of macros, by their starts.
using MacroUses = std::map<std::size_t, std::size_t>;

MacroUses take_macro_uses(Cursor& file) {
  MacroUses all;
  std::erase_if(file.children, [&](const Cursor& cursor) {
    if (cursor.kind == k_macro_use) all[cursor.begin] = std::max(all[cursor.begin], cursor.end);
    return cursor.kind == k_macro_use;
  });
  MacroUses outermost;
  for (const auto& use : all) {
    if (outermost.empty() || outermost.rbegin()->second <= use.first) outermost.insert(use);
  }
  return outermost;
}

/// A cursor that starts or ends in a macro's arguments takes in the whole use.
void widen_to_macros(Cursor& cursor, const MacroUses& macros) {
  const auto use_around = [&](std::size_t offset) {
    auto use = macros.lower_bound(offset);
    return use != macros.begin() && (--use)->second > offset ? use : macros.end();
  };
  if (const auto use = use_around(cursor.begin); use != macros.end()) cursor.begin = use->first;
  if (const auto use = use_around(cursor.end); use != macros.end()) cursor.end = use->second;
  if (const auto use = macros.find(cursor.begin); use != macros.end() && cursor.end <= use->second) {
    cursor.end = use->second;
    cursor.kind = k_macro_use;
    cursor.children.clear();
  }
}

/// The operator that this is only the name of, if any.
std::string operator_named(const Cursor& cursor) {
  if (cursor.kind == "UnexposedExpr" && cursor.children.size() == 1)
    return operator_named(cursor.children[0]);
  constexpr std::string_view prefix = "operator";
  return cursor.kind.starts_with(prefix) ? cursor.kind.substr(prefix.size()) : "";
}

/// C++20 rewrites `a != b` as `!(a == b)`, `a < b` as `(a <=> b) < 0`, and may swap the operands. The parts
/// that it adds do not span their children.
void span_children(Cursor& part, const Cursor& whole) {
  if (part.begin == whole.begin && part.end == whole.end) return;
  for (Cursor& child : part.children) {
    span_children(child, whole);
    if (child.begin < whole.begin || child.end > whole.end) continue;
    part.begin = std::min(part.begin, child.begin);
    part.end = std::max(part.end, child.end);
  }
}

void tidy(Cursor& cursor, const MacroUses& macros) {
  if (cursor.kind == "UnexposedExpr" && cursor.children.size() == 1)
    span_children(cursor.children[0], cursor);
  for (Cursor& child : cursor.children) widen_to_macros(child, macros);
  std::erase_if(cursor.children, [&](const Cursor& child) {
    // Written out, as in `operator<<(a, b)`, the name is what is called.
    const std::string name = cursor.kind == "CallExpr" ? operator_named(child) : "";
    const bool is_sign =
        !name.empty() && (child.begin > cursor.begin || child.end - child.begin == name.size());
    if (is_sign) cursor.overloads = name;
    return is_sign || child.begin < cursor.begin || child.end > cursor.end || child.begin >= child.end;
  });
  // A postfix operator has a second operand that is not written.
  if ((cursor.overloads == "++" || cursor.overloads == "--") && cursor.children.size() == 2)
    cursor.children.pop_back();
  std::ranges::stable_sort(cursor.children, {}, &Cursor::begin);
  for (Cursor& child : cursor.children) tidy(child, macros);

  const auto same = std::ranges::find_if(cursor.children, [&](const Cursor& child) {
    return child.begin == cursor.begin && child.end == cursor.end && child.type == cursor.type;
  });
  if (cursor.type == Cursor::Class::expression && same != cursor.children.end())
    cursor = Cursor(std::move(*same));
}

}  // namespace

std::map<std::string, Cursor> read_raw_cursors(std::string_view text, const Source& source) {
  std::map<std::string, Cursor> files;
  for (const auto& [path, bytes] : source.files) files[path].end = bytes.size();
  std::vector<Cursor*> open;
  for (const std::string_view line : split_lines(text)) {
    if (constexpr std::string_view heading = "file "; line.starts_with(heading)) {
      const auto file = files.find(fs::path(line.substr(heading.size())).lexically_normal());
      open.clear();
      if (file != files.end()) open.push_back(&file->second);
      continue;
    }
    const std::vector<std::string_view> fields = split(line, ' ');
    if (fields.size() < 6 || fields[1].empty()) continue;
    const auto number = [&](int field) {
      return static_cast<std::size_t>(to_integer(fields[field]).value_or(0));
    };
    if (number(0) == 0 || number(0) > std::min(open.size(), k_deepest_cursor)) continue;
    open.resize(number(0));
    open.push_back(&open.back()->children.emplace_back(
        Cursor{static_cast<Cursor::Class>(fields[1][0]),
               std::string(line.substr(fields[5].data() - line.data())), number(2), number(3), number(4)}));
  }
  return files;
}

std::map<std::string, Cursor> read_cursors(std::string_view text, const Source& source) {
  std::map<std::string, Cursor> files = read_raw_cursors(text, source);
  for (auto& [path, file] : files) {
    std::erase_if(file.children, [](const Cursor& cursor) { return cursor.kind == "skipped"; });
    tidy(file, take_macro_uses(file));
    // Each unit that includes a header lists it again.
    const auto repeats =
        std::unique(file.children.begin(), file.children.end(),
                    [](const Cursor& a, const Cursor& b) { return a.begin == b.begin && a.end == b.end; });
    file.children.erase(repeats, file.children.end());
  }
  return files;
}

}  // namespace fourcheck

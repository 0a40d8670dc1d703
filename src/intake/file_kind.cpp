#include "intake/file_kind.hpp"

#include <array>

#include "intake/includes.hpp"
#include "intake/listing.hpp"
#include "intake/source.hpp"
#include "util/charset.hpp"
#include "util/json.hpp"
#include "util/sizes.hpp"

namespace fourcheck {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view k_save_as_text = "Copy the code into a code editor, and save it as plain text.";
constexpr std::string_view k_hand_in_source = "Hand in the source file itself.";
constexpr std::string_view k_hand_in_target = "Hand in the file that it leads to.";
constexpr std::string_view k_unpack = "Hand in the files that it holds.";

struct Signature {
  std::string_view start;  ///< In lower case.
  FileKind kind;
  std::string_view inside{};
};

/// The first that fits counts.
constexpr auto k_signatures = std::to_array<Signature>({
    {"{\\rtf", {"a Rich Text document", k_save_as_text}},
    {"%pdf-", {"a PDF", k_save_as_text}},
    {"pk\3\4", {"a Word document", k_save_as_text}, "word/document.xml"},
    {"pk\3\4", {"an OpenDocument file", k_save_as_text}, "vnd.oasis.opendocument"},
    {"pk\3\4", {"a Pages document", k_save_as_text}, "Index/Document.iwa"},
    {"\xd0\xcf\x11\xe0", {"a Microsoft Office document", k_save_as_text}},
    {"<!doctype html", {"a web page", k_hand_in_source}},
    {"<html", {"a web page", k_hand_in_source}},
    {"<?xml", {"an XML file", k_hand_in_source}},
    {"{", {"a Jupyter notebook that cannot be read", k_save_as_text}, "\"cell_type\""},
    {"pk\3\4", {"a zip archive", k_unpack, true}},
    {"7z\xbc\xaf", {"a 7z archive", k_unpack, true}},
    {"rar!", {"a RAR archive", k_unpack, true}},
    {"\x1f\x8b", {"a gzip archive", k_unpack, true}},
    {"\177elf", {"a compiled program", k_hand_in_source}},
    {"mz", {"a compiled program", k_hand_in_source}, "PE\0\0"sv},
    {"\xcf\xfa\xed\xfe", {"a compiled program", k_hand_in_source}},
    {"\xca\xfe\xba\xbe", {"a compiled program", k_hand_in_source}},
    {"\x89png", {"a picture", k_hand_in_source}},
    {"\xff\xd8\xff", {"a picture", k_hand_in_source}},
    {"l\0\0\0\1\x14\2\0"sv, {"a Windows shortcut", k_hand_in_target}},
    {"[internetshortcut]", {"a link to a web page", k_hand_in_target}},
    {"book\0\0\0\0mark"sv, {"a macOS alias", k_hand_in_target}},
    {"version https://git-lfs", {"a Git LFS pointer", k_hand_in_target}},
    {"python 3.", {"a saved session of Python's shell", k_hand_in_source}, "\"copyright\", \"credits\""},
});

bool is_binary(std::string_view bytes) {
  const std::string start = decode(bytes.substr(0, k_kilobyte)).text;
  const auto controls = std::ranges::count_if(start, [](unsigned char c) { return c < 9; });
  return controls > std::max<std::ptrdiff_t>(8, std::ssize(start) / 50);
}

bool looks_like_python(const std::string& text) {
  const std::string code = bare_code(text, "python");
  const auto starts_a_function = [](std::string_view line) {
    return trim(line).starts_with("def ") && trim(line).ends_with(':');
  };
  return std::ranges::any_of(split_lines(code), starts_a_function) ||
         (contains(code, "input(") && contains(code, "print(") && !contains(code, ";"));
}

bool looks_like_java(const std::string& text) {
  const std::string code = bare_code(text, "java");
  return contains(code, ";") && (contains(code, "System.out.print") || contains(code, "public class "));
}

/// "c", "cpp", or empty.
std::string_view native_language_of(const std::string& text) {
  const std::vector<Include> includes = includes_in(text);
  if (includes.empty() || !contains(bare_code(text, "c"), ";")) return "";
  const auto is_for_cpp = [](const Include& include) {
    return include.is_bracketed && (!contains(include.name, ".") || include.name == "bits/stdc++.h");
  };
  return std::ranges::any_of(includes, is_for_cpp) && !contains(text, "__cplusplus") ? "cpp" : "c";
}

/// `pass` keeps a block valid that held only such a command.
std::string without_ipython_commands(const std::string& cell) {
  const std::string bare = bare_code(cell, "python");
  std::string code;
  for (const std::string_view line : split_lines(cell)) {
    const std::string_view live = trim(std::string_view(bare).substr(line.data() - cell.data(), line.size()));
    const bool is_command =
        live.size() > 1 && (live[0] == '%' || live[0] == '!') && !contains("= (", live.substr(1, 1));
    const std::size_t indent = is_command ? line.find(live[0]) : 0;
    code.append(line.substr(0, indent)).append(is_command ? "pass  # " : "").append(line.substr(indent)) +=
        '\n';
  }
  return code;
}

}  // namespace

std::optional<FileKind> kind_other_than_source(std::string_view bytes) {
  const std::string start = lower(trim(without_byte_order_mark(bytes)).substr(0, 64));
  for (const Signature& signature : k_signatures) {
    if (start.starts_with(signature.start) && contains(bytes, signature.inside)) return signature.kind;
  }
  if (is_binary(bytes)) return FileKind{"a file that is not text", k_hand_in_source, true};
  return std::nullopt;
}

const LanguageInfo* language_by_content(std::string_view bytes) {
  if (kind_other_than_source(bytes)) return nullptr;
  const std::string text = source_text(bytes);
  std::vector<std::string_view> found = {native_language_of(text), looks_like_python(text) ? "python" : "",
                                         looks_like_java(text) ? "java" : ""};
  std::erase(found, "");
  return found.size() == 1 ? &language_info(found[0]) : nullptr;
}

std::optional<std::string> notebook_code(std::string_view bytes) {
  if (!contains(bytes, "\"cell_type\"")) return std::nullopt;
  const Json notebook = parse_json(decode(bytes).text);
  if (!notebook.is_object() || !notebook.contains("cells") || !notebook["cells"].is_array())
    return std::nullopt;
  Strings cells;
  for (const Json& cell : notebook["cells"]) {
    if (!cell.contains("cell_type") || cell["cell_type"] != "code" || !cell.contains("source")) continue;
    // It is a list of lines or one text, and a text iterates as a list of one.
    std::string text;
    for (const Json& piece : cell["source"]) {
      if (!piece.is_string()) return std::nullopt;
      text += piece.get_ref<const std::string&>();
    }
    cells.push_back(without_ipython_commands(text));
  }
  return join(cells, "\n");
}

}  // namespace fourcheck

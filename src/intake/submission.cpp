#include "intake/submission.hpp"

#include "lab/languages.hpp"
#include "util/paths.hpp"

namespace fourcheck {
namespace {

bool has_extension(std::string_view path, const Strings& extensions) {
  return has(extensions, lower(fs::path(path).extension().string()));
}

}  // namespace

bool is_clutter(std::string_view name) {
  return name.starts_with('.') ||
         has(Strings{"__MACOSX", "__pycache__", "node_modules", "site-packages", "CMakeFiles", "Thumbs.db"},
             name);
}

bool is_header_file(std::string_view path) {
  return has_extension(path, {".h", ".hpp", ".hh", ".hxx"});
}

bool is_useful_file(std::string_view path) {
  return could_be_source(path) || is_header_file(path) || !inner_source_name(path).empty() ||
         has_extension(path, {".txt", ".csv", ".dat", ".json", ".ini", ".cfg"});
}

std::string inner_source_name(std::string_view path) {
  if (has_extension(path, {".pyw", ".py3"})) return std::string(path.substr(0, path.size() - 1));
  std::string_view name = path;
  if (has_extension(name,
                    {".txt", ".text", ".rtf", ".doc", ".docx", ".odt", ".pdf", ".htm", ".html", ".lnk"}))
    name = name.substr(0, name.rfind('.'));
  const std::size_t end = name.find_last_not_of(" .-_()0123456789") + 1;
  if (end < name.size() && is_digit(name[end])) return "";  // Such as "saved.c4".
  name = name.substr(0, end);
  const bool is_code = language_of_file(name) != nullptr || is_header_file(name);
  return std::string(is_code && name != path ? name : "");
}

bool could_be_source(std::string_view path) {
  return language_of_file(path) != nullptr || language_of_file(inner_source_name(path)) != nullptr ||
         has_extension(path, {".ipynb"});
}

}  // namespace fourcheck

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
  return language_of_file(path) != nullptr || is_header_file(path) ||
         has_extension(path, {".txt", ".csv", ".dat", ".json", ".ini", ".cfg"});
}

}  // namespace fourcheck

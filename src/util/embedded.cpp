#include "util/embedded.hpp"

#include "util/errors.hpp"

namespace fourcheck {

std::string_view embedded_file(std::string_view path) {
  for (const EmbeddedFile& file : all_embedded_files()) {
    if (file.path == path) return file.bytes;
  }
  throw GraderError("this build of fourcheck lacks " + std::string(path));
}

std::vector<EmbeddedFile> embedded_files_under(std::string_view folder) {
  std::vector<EmbeddedFile> found;
  for (const EmbeddedFile& file : all_embedded_files()) {
    if (file.path.starts_with(folder)) found.push_back({file.path.substr(folder.size()), file.bytes});
  }
  return found;
}

}  // namespace fourcheck

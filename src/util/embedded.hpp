#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace fourcheck {

/// A file built into the binary, named by its path from the project's root.
struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

std::span<const EmbeddedFile> all_embedded_files();

/// Throws GraderError if there is no such file.
std::string_view embedded_file(std::string_view path);

/// The files under `folder` (which ends in a slash), with paths relative to it.
std::vector<EmbeddedFile> embedded_files_under(std::string_view folder);

}  // namespace fourcheck

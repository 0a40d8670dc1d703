#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fourcheck {

/// libarchive has no Deflate64. It differs from Deflate only in matches that are very long or over 32 KB
/// back, which a source file seldom has, and the entry's checksum shows whether it had one.
/// Gives the zip with such entries labelled as Deflate, or nothing if it has none.
std::optional<std::string> deflate64_as_deflate(std::string_view zip);

}  // namespace fourcheck

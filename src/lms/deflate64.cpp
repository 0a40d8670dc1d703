#include "lms/deflate64.hpp"

namespace fourcheck {
namespace {

constexpr char k_deflate = 8;
constexpr char k_deflate64 = 9;

/// Where the fields are in one of a zip's two headers for an entry.
struct ZipHeader {
  std::string_view signature;
  std::size_t method;
  std::size_t name_length;
  std::size_t name;
};
constexpr ZipHeader k_in_index{"PK\1\2", 10, 28, 46};
constexpr ZipHeader k_before_data{"PK\3\4", 8, 26, 30};
constexpr std::size_t k_offset_in_index = 42;

std::size_t little_endian(std::string_view bytes) {
  std::size_t number = 0;
  for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte)
    number = number << 8 | static_cast<unsigned char>(*byte);
  return number;
}

/// Empty unless such a header for a Deflate64 entry starts at `at`.
std::string_view deflate64_name(std::string_view zip, std::size_t at, const ZipHeader& header) {
  if (at + header.name > zip.size()) return {};
  zip.remove_prefix(at);
  if (!zip.starts_with(header.signature) || little_endian(zip.substr(header.method, 2)) != k_deflate64)
    return {};
  return zip.substr(header.name, little_endian(zip.substr(header.name_length, 2)));
}

}  // namespace

std::optional<std::string> deflate64_as_deflate(std::string_view zip) {
  std::optional<std::string> relabelled;
  for (std::size_t at = zip.find(k_in_index.signature); at != std::string_view::npos;
       at = zip.find(k_in_index.signature, at + 1)) {
    const std::string_view name = deflate64_name(zip, at, k_in_index);
    if (name.empty()) continue;
    // The index of a zip that is stored inside this one leads nowhere from here.
    const std::size_t data = little_endian(zip.substr(at + k_offset_in_index, 4));
    if (deflate64_name(zip, data, k_before_data) != name) continue;
    if (!relabelled) relabelled.emplace(zip);
    (*relabelled)[at + k_in_index.method] = (*relabelled)[data + k_before_data.method] = k_deflate;
    at += name.size();
  }
  return relabelled;
}

}  // namespace fourcheck

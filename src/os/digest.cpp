#include "os/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <array>

namespace fourcheck {

std::string sha256(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), hash.data());
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

Digest& Digest::add(std::string_view label, std::string_view value) {
  fields_ += fmt::format("{}:{}={}\n", label.size(), label, sha256(value));
  return *this;
}

Digest& Digest::add(const std::map<std::string, std::string>& fields) {
  for (const auto& [label, value] : fields) add(label, value);
  return *this;
}

}  // namespace fourcheck

#include "os/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <array>
#include <vector>

#include "util/errors.hpp"

namespace fourcheck {

std::string sha256(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), hash.data());
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

std::string random_hex(int bytes) {
  std::vector<unsigned char> random(bytes);
  if (RAND_bytes(random.data(), bytes) != 1) throw GraderError("this machine gives no random numbers");
  return fmt::format("{:02x}", fmt::join(random, ""));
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

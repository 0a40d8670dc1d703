#pragma once

#include <map>
#include <string>
#include <string_view>

namespace fourcheck {

/// SHA-256 in lower-case hex.
std::string sha256(std::string_view bytes);

/// Bytes that nobody can guess, in hex.
std::string random_hex(int bytes);

/// A hash of labelled fields, kept apart so that no two lists of fields give the same bytes.
class Digest {
 public:
  Digest& add(std::string_view label, std::string_view value);
  /// A field for each entry.
  Digest& add(const std::map<std::string, std::string>& fields);
  std::string hex() const { return sha256(fields_); }

 private:
  std::string fields_;
};

}  // namespace fourcheck

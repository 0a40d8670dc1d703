#pragma once

#include <map>
#include <optional>
#include <vector>

#include "lab/yaml.hpp"
#include "util/paths.hpp"

namespace fourcheck {

/// File contents by relative path.
using Files = std::map<std::string, std::string>;

/// Where an instructor's specs and cases are found. This one has none, which leaves the built-in labs.
struct LabFiles {
  virtual ~LabFiles() = default;

  virtual bool has_spec(const fs::path& /*path*/) const { return false; }
  virtual std::optional<YamlNode> spec(const fs::path& /*path*/) const { return std::nullopt; }
  /// The case file at `path`, or those in the folder there.
  virtual std::optional<std::vector<YamlNode>> cases(const fs::path& /*path*/) const { return std::nullopt; }
  /// The file at `path` by its name, or those under the folder there by their paths inside it.
  virtual std::optional<Files> contents(const fs::path& /*path*/) const { return std::nullopt; }
  /// The other sources and headers in the folder of the file at `path`, which it may use.
  virtual Files sources_beside(const fs::path& /*path*/) const { return {}; }
};

}  // namespace fourcheck

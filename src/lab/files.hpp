#pragma once

#include <optional>
#include <vector>

#include "lab/yaml.hpp"
#include "util/paths.hpp"

namespace fourcheck {

/// Where an instructor's specs and cases are found. This one has none, which leaves the built-in labs.
struct LabFiles {
  virtual ~LabFiles() = default;

  virtual bool has_spec(const fs::path& /*path*/) const { return false; }
  virtual std::optional<YamlNode> spec(const fs::path& /*path*/) const { return std::nullopt; }
  /// The case file at `path`, or those in the folder there.
  virtual std::optional<std::vector<YamlNode>> cases(const fs::path& /*path*/) const { return std::nullopt; }
};

}  // namespace fourcheck

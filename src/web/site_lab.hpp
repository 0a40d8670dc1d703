#pragma once

#include "grading/exercise.hpp"
#include "web/message.hpp"

// The one file from which a site's core gets its lab, and all else that the native binary embeds. YAML is
// parsed when that file is made, since the browser's build has no parser for it.
namespace fourcheck::web {

/// `copy` is a lab that refers to nothing outside itself, with its spec in `spec_file`. Throws InputError.
Message site_lab(const Files& copy, const std::string& spec_file, const GradingOptions& options);

struct LoadedLab {
  Spec spec;
  GradingOptions options;
};

/// Throws InputError.
LoadedLab load_site_lab(const Message& lab);

/// A parsed YAML file as JSON, and back. `file` is for messages.
std::string tree_to_json(const YamlNode& node);
YamlNode tree_from_json(std::string_view text, const std::string& file);

}  // namespace fourcheck::web

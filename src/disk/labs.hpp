#pragma once

#include "lab/catalog.hpp"
#include "os/files.hpp"

// Specs and cases as files on this machine. Each function throws InputError.
namespace fourcheck {

YamlNode load_yaml(const fs::path& path);

/// A built-in lab by name, or an instructor's spec file. A relative path is taken from `folder`.
Spec load_lab(const std::string& name_or_path, const fs::path& folder = {});
/// The same, for a command that has no use for a console lab.
Spec load_game_lab(const std::string& name_or_path);
/// The cases that a spec's `cases` key names.
std::vector<Case> load_lab_cases(const Spec& spec);

/// A YAML file, or every YAML file in a folder in name order.
std::vector<YamlNode> load_case_files(const fs::path& path);
/// The cases in a file or folder. It is an error if there are none.
std::vector<Case> load_cases(const fs::path& path, const Spec& spec);

}  // namespace fourcheck

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lab/cases.hpp"
#include "lab/spec.hpp"

namespace fourcheck {

/// The labs built into the binary, each before the labs whose names extend its own.
Strings built_in_lab_names();
std::vector<Spec> built_in_labs();
/// A built-in spec as written, comments included.
std::string_view built_in_lab_text(const std::string& name);

/// A built-in lab by name, or a spec among `files`, with `extends` resolved.
/// A relative path is taken from `folder`. Throws InputError.
Spec resolve_lab(const std::string& name_or_path, const LabFiles& files = {}, const fs::path& folder = {});

/// The cases that a spec's `cases` key names. Built-in cases that it borrows were written for other
/// rules, so those that its own rules or rubric do not allow are left out.
std::vector<Case> resolve_cases(const Spec& spec, const LabFiles& files = {});

}  // namespace fourcheck

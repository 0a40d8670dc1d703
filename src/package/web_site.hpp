#pragma once

#include "grading/exercise.hpp"
#include "run/linux_platform.hpp"

namespace fourcheck {

/// The WebAssembly core and Pyodide, from beside this fourcheck. Throws GraderError with how to build them.
Files web_part();

/// A static site on which students check their work, with no hidden case and no solution. `built_in_name` is
/// how they would name the lab to `check`, if they can. Throws InputError.
Files web_site(const Exercise& exercise, const LinuxPlatform& platform, Files web_part,
               const std::string& built_in_name);

/// Ways in which the site will differ from grading, or tell of it.
Strings web_site_warnings(const Exercise& exercise);

/// Writes the site into a folder that is new, empty or holds an earlier one. Throws InputError.
void write_web_site(const Files& site, const fs::path& folder);

}  // namespace fourcheck

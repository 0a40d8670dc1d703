#pragma once

#include "hosting/compile_error.hpp"

// Building Python with run/python/fourcheck_host/prepare.py, wherever it runs. `built` is what that wrote,
// and `python` is a name and a version.
namespace fourcheck {

/// Its arguments.
Strings python_paths(const Source& source);
/// Throws the CompileError for what it printed.
[[noreturn]] void throw_python_error(const std::string& log, const Source& source, const std::string& python,
                                     Breach breach);

/// `built`, with the data files where the program's modules look for them.
Files with_python_data(const Source& source, Files built);
bool can_share_a_process(const Files& built);
Observing observing_for(const Files& built);

/// The top-level module that a fault's message says is not there, or nothing.
std::string missing_module(std::string_view message);
bool is_windows_module(const std::string& name);

/// Throws GraderError for a package that the lab allows and that cannot be imported.
using RefusePackage = std::function<void(const std::string& name, const std::string& evidence)>;
/// The hook for `BuildFacts::why_it_stopped`.
WhyItStopped explain_python_start(const Source& source, const Files& built, const std::string& python,
                                  const BuildOptions& options, RefusePackage refuse);

}  // namespace fourcheck

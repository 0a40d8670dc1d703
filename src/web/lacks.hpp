#pragma once

#include <optional>

#include "model/outcome.hpp"
#include "util/text.hpp"

// What a browser lacks and the grading machine may have. A program that meets one of these gets a GraderError
// in place of a score. `packages` is `LanguageSpec::packages`.
namespace fourcheck::web {

/// `what` follows "The program uses".
[[noreturn]] void throw_beyond_browser(const std::string& what);

/// For a module that could not be imported. Returns if that is the program's own fault.
void refuse_missing_module(const std::string& name, const std::optional<Strings>& packages);
/// The same for any fault. `own_modules` are the names of the program's files and folders.
void refuse_failed_import(const Fault& fault, const std::optional<Strings>& packages,
                          const Strings& own_modules);

/// A browser's stack runs out long before Python's limit, so it cannot tell deep from endless. `shallow` is
/// what a lower limit showed.
[[noreturn]] void throw_too_deep(const std::optional<Fault>& shallow);

}  // namespace fourcheck::web

#pragma once

#include "run/language.hpp"

// The parts of Java support.
namespace fourcheck {

/// What a source file declares at its top level.
struct Declarations {
  std::string package;
  std::string public_class;
  std::string first_class;
  std::string class_with_main;
  bool has_main_outside_classes = false;  ///< As Java 25 allows; not one that a stray brace left there.

  std::string qualified(const std::string& name) const {
    return package.empty() ? name : package + "." + name;
  }
};

Declarations read_declarations(std::string_view bytes);
/// The line that declares the class `name`; 0 if none is found.
int line_of_class(std::string_view bytes, const std::string& name);

/// Files to keep with the helpers, with which a JVM starts sooner. None if the JDK is too old to make
/// them, as Java 11 is.
Files make_class_archive(const Toolchain& toolchain, const Files& helpers);
/// `assemble_program`, with the class path, and with that archive if there is one.
Program assemble_java(const Source& source, const Toolchain& toolchain, const Files& built,
                      Placeholders placeholders);

std::optional<Fault> diagnose_java(const Complaint& complaint, const Source& source,
                                   const Toolchain& toolchain);
/// The hook for `Program::why_it_stopped`.
WhyItStopped explain_java_start(const Source& source, const std::string& main_class);

}  // namespace fourcheck

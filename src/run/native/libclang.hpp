#pragma once

#include "run/language.hpp"

namespace fourcheck {

/// The library that FOURCHECK_LIBCLANG names, or else the newest that is installed.
std::optional<fs::path> find_libclang();

/// The library with cursors.c, which runs it in the sandbox. Safe to share between threads.
class Libclang {
 public:
  Libclang(fs::path library, Toolchain toolchain);

  const Toolchain& toolchain() const { return toolchain_; }
  /// The flags that put `text` ahead of a program, precompiled for `standard`; none if it does not compile.
  /// `name` must be new.
  Strings precompile(const std::string& name, const std::string& text, const Strings& standard) const;

 private:
  friend class CursorLister;

  Strings flags(std::string_view language_suffix, const Strings& more) const;
  Program host(const fs::path& sources) const;

  fs::path library_;
  Toolchain toolchain_;
  Workspace workspace_;
  fs::path folder_;
  std::string compilers_headers_;
};

/// A warm host of cursors.c. `libclang` must outlive it.
class CursorLister {
 public:
  CursorLister(const Libclang& libclang, std::size_t memory_bytes);

  bool works() { return host_.start(); }
  /// What `read_cursors` takes; nothing if the library fails or is late. Throws OutOfTime.
  std::optional<std::string> list(const Source& source, const Strings& flags, double seconds);

 private:
  const Libclang& libclang_;
  Workspace workspace_;
  ParserHost host_;
};

SyntaxTrees shape_listing(std::string_view listing, const Source& source);

/// Empty if the library is not installed, or fails. Throws OutOfTime.
SyntaxTrees parse_with_libclang(const Source& source, const Toolchain& toolchain, const Strings& standard);

}  // namespace fourcheck

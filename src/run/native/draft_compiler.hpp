#pragma once

#include "run/language.hpp"

namespace fourcheck {

/// Compiles drafts of one submission with as little work as screening them needs. Safe to share between
/// threads.
class DraftCompiler {
 public:
  /// The workshops of one submission that are open at once get the same one. Throws OutOfTime.
  static std::shared_ptr<const DraftCompiler> shared(const Source& source, const Toolchain& toolchain,
                                                     const BuildOptions& options);
  DraftCompiler(const Source& source, Toolchain toolchain, const BuildOptions& options);

  /// Nothing is cached.
  Compiled compile(const Source& draft, Deadline deadline) const;
  /// The flags that say which standard the submission is written for.
  const Strings& standard() const { return standard_; }

 private:
  bool needs_newer_standard(const Source& source, const BuildOptions& options) const;
  void precompile_headers(const Source& source);
  void choose_linker();

  Toolchain toolchain_;
  Workspace workspace_;
  fs::path folder_;
  Strings command_;
  Strings flags_;
  Strings standard_;
};

}  // namespace fourcheck

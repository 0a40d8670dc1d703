#pragma once

#include <array>
#include <mutex>

#include "run/native/libclang.hpp"

namespace fourcheck {

/// Precompiled sets of the standard library's headers, which are nearly all the work of parsing a program.
/// The sets are fixed, so that a program's tree does not depend on what its classmates include, and so that
/// they can be cached. Safe to share between threads.
class LibraryHeaders {
 public:
  /// `libclang` must outlive it.
  LibraryHeaders(const Libclang& libclang, Strings standard)
      : libclang_(libclang), standard_(std::move(standard)) {}

  /// The flags for the smallest set that serves `source`, which is made when first needed. None if it cannot
  /// be made.
  const Strings& flags_for(const Source& source);

 private:
  struct Set {
    std::mutex mutex;
    std::optional<Strings> flags;
  };

  const Libclang& libclang_;
  Strings standard_;
  std::array<Set, 3> sets_;
};

}  // namespace fourcheck

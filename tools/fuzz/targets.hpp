#pragma once

#include <span>
#include <string_view>

#include "util/text.hpp"

namespace fourcheck {

/// One parser, for libFuzzer and for the seeded tests. `run` may throw InputError and nothing else.
struct FuzzTarget {
  std::string_view name;
  void (*run)(std::string_view bytes);
  /// Valid inputs to start from.
  Strings (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace fourcheck

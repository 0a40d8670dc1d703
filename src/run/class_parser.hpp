#pragma once

#include <functional>
#include <span>

#include "model/syntax.hpp"
#include "run/linux_platform.hpp"

namespace fourcheck {

/// Parses many programs that are all in one language, in the sandbox, without running them. `take` is called
/// once for each, from any of the platform's workers, with no trees if any file of that program does not
/// parse. Returns why the language's parser cannot be used here, with what to install (every program then got
/// no trees); empty if it can.
std::string parse_programs(const LinuxPlatform& platform, std::span<const Source> sources,
                           const std::function<void(std::size_t, const SyntaxTrees&)>& take);

}  // namespace fourcheck

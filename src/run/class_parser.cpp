#include "run/class_parser.hpp"

#include "run/language.hpp"
#include "run/native/libclang.hpp"
#include "util/errors.hpp"

namespace fourcheck {

std::string parse_programs(const LinuxPlatform& platform, std::span<const Source> sources,
                           const std::function<void(std::size_t, const SyntaxTrees&)>& take) {
  if (sources.empty()) return "";
  const std::string& language = sources[0].language;
  const bool is_native = language == "c" || language == "cpp";
  const Toolchain* toolchain = nullptr;
  try {
    toolchain = &toolchain_for(language, platform.sandbox());
    if (is_native && !find_libclang())
      throw GraderError("libclang is not installed. On Debian or Ubuntu: sudo apt install libclang1");
  } catch (const GraderError& error) {
    for (std::size_t i = 0; i < sources.size(); ++i) take(i, {});
    return error.what();
  }
  const std::string file = "empty" + toolchain->info->extensions[0];
  std::vector<std::unique_ptr<Workshop>> workshops(platform.workers());
  platform.for_each(sources.size(), [&](std::size_t i, int worker) {
    if (is_native) {
      return take(
          i, parse_with_libclang(sources[i], *toolchain, {language == "c" ? "-std=gnu17" : "-std=gnu++20"}));
    }
    if (!workshops[worker]) workshops[worker] = platform.workshop({language, file, file, {{file, ""}}}, {});
    take(i, workshops[worker]->parse(sources[i]));
  });
  return "";
}

}  // namespace fourcheck

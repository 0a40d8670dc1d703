#include "run/class_parser.hpp"

#include "run/language.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// Fewer are parsed before another host would have started.
constexpr std::size_t k_programs_worth_a_host = 16;

}  // namespace

std::string parse_programs(const LinuxPlatform& platform, std::span<const Source> sources,
                           const std::function<void(std::size_t, const SyntaxTrees&)>& take) {
  if (sources.empty()) return "";
  ParserMaker make_parser;
  std::unique_ptr<Parser> first;
  try {
    const Toolchain& toolchain = toolchain_for(sources[0].language, platform.sandbox());
    make_parser = language_support(sources[0].language).prepare_parsers(toolchain);
    first = make_parser();
    if (!first->works()) throw_broken_toolchain(toolchain, "its parser does not start");
  } catch (const GraderError& error) {
    platform.for_each(sources.size(), [&](std::size_t i, int) { take(i, {}); });
    return error.what();
  }

  const std::size_t hosts =
      std::min<std::size_t>(platform.workers(), 1 + sources.size() / k_programs_worth_a_host);
  std::atomic<std::size_t> next = 0;
  platform.for_each(hosts, [&](std::size_t host, int) {
    const std::unique_ptr<Parser> parser = host == 0 ? std::move(first) : make_parser();
    try {
      for (std::size_t i = next++; i < sources.size(); i = next++) {
        SyntaxTrees trees = parser->parse(sources[i]);
        if (trees.size() != sources[i].files.size()) trees.clear();
        take(i, trees);
      }
    } catch (...) {
      next = sources.size();
      throw;
    }
  });
  return "";
}

}  // namespace fourcheck

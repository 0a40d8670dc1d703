#include "hosting/screen_clearing.hpp"

#include <array>

namespace fourcheck {
namespace {

/// What follows the escape character: reset, erase, and go to the top left.
constexpr std::array<std::string_view, 10> k_clearing_codes = {"c",  "[J",  "[0J",   "[2J",   "[3J",
                                                               "[H", "[;H", "[0;0H", "[1;1H", "[1;1f"};

std::size_t clearing_length(std::string_view text) {
  for (const std::string_view code : k_clearing_codes) {
    if (text.substr(1).starts_with(code))
      return 1 + code.size() + (text.substr(1 + code.size()).starts_with('\n') ? 1 : 0);
  }
  return 0;
}

}  // namespace

void drop_screen_clearing(Outcome& outcome) {
  const std::string_view output = outcome.output;
  std::string kept;
  std::size_t from = 0;
  auto read = outcome.reads.begin();
  auto call = outcome.returns.begin();
  const auto move = [&](std::size_t& offset) { offset = kept.size() + std::max(offset, from) - from; };
  const auto keep_until = [&](std::size_t end) {
    for (; read != outcome.reads.end() && *read <= end; ++read) move(*read);
    for (; call != outcome.returns.end() && call->printed <= end; ++call) move(call->printed);
    kept += output.substr(from, end - from);
  };
  for (auto at = output.find('\x1b'); at != std::string_view::npos; at = output.find('\x1b', at + 1)) {
    const std::size_t length = clearing_length(output.substr(at));
    if (length == 0) continue;
    keep_until(at);
    from = at + length;
  }
  if (from == 0) return;
  keep_until(output.size());
  outcome.output = std::move(kept);
  outcome.cleared_the_screen = true;
}

}  // namespace fourcheck

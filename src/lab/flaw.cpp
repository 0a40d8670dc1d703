#include "lab/flaw.hpp"

#include <array>

namespace fourcheck {
namespace {

struct FlawWords {
  std::string_view name;
  std::string_view reason;
  std::string_view console_reason{};  ///< Where it differs.
};

constexpr std::array<FlawWords, 6> k_flaws = {{
    {"handout_game", "Fails the handout's own game", "Fails the handout's own example"},
    {"out_of_bounds", "Goes out of bounds"},
    {"harmless_out_of_bounds", "Goes out of bounds in a right game", "Goes out of bounds in a right run"},
    {"crash_after_ending", "Crashes or hangs after the right ending",
     "Crashes or hangs after the right output"},
    {"undefined_behaviour", "Has undefined behaviour"},
    {"dialect", "Has a slip that changes every game"},
}};

}  // namespace

std::string_view name_of(Flaw flaw) {
  return k_flaws.at(static_cast<std::size_t>(flaw)).name;
}

std::optional<Flaw> flaw_named(std::string_view name) {
  for (std::size_t i = 0; i < k_flaws.size(); ++i) {
    if (k_flaws[i].name == name) return static_cast<Flaw>(i);
  }
  return std::nullopt;
}

Strings flaw_names() {
  Strings names;
  for (const FlawWords& words : k_flaws) names.emplace_back(words.name);
  return names;
}

std::string_view reason_for(Flaw flaw, bool is_console) {
  const FlawWords& words = k_flaws.at(static_cast<std::size_t>(flaw));
  return is_console && !words.console_reason.empty() ? words.console_reason : words.reason;
}

}  // namespace fourcheck

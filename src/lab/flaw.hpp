#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "util/text.hpp"

namespace fourcheck {

/// Something wrong with a program as a whole, for which a spec may take points once.
enum class Flaw : std::uint8_t {
  handout_game,
  out_of_bounds,
  harmless_out_of_bounds,
  crash_after_ending,
  undefined_behaviour,
  dialect,
};

/// Points out of 100 for each flaw that has a price.
using Deductions = std::map<Flaw, double>;

/// Its key in a spec's `deductions`, and its name in reports.
std::string_view name_of(Flaw flaw);
std::optional<Flaw> flaw_named(std::string_view name);
Strings flaw_names();

/// For people: "Goes out of bounds".
std::string_view reason_for(Flaw flaw, bool is_console = false);

}  // namespace fourcheck

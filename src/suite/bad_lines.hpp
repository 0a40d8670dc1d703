#pragma once

#include <array>

#include "reference/session.hpp"
#include "util/text.hpp"

namespace fourcheck {

inline constexpr const char* k_huge_number = "123456789012345678901234567890";

/// Those that depend on the question alone, and not on the board's chips.
inline constexpr std::array k_kinds_of_bad_line = {
    reference::Refusal::not_a_number,   reference::Refusal::too_small,      reference::Refusal::too_large,
    reference::Refusal::column_too_low, reference::Refusal::no_such_column, reference::Refusal::too_long,
    reference::Refusal::taken,          reference::Refusal::not_a_choice};

/// Lines that any right program refuses for this one reason. There are none if the lab has no error for it.
Strings bad_lines(const reference::Question& question, const reference::Facts& facts,
                  reference::Refusal refusal);
/// The same for the question that `game` is asking.
Strings bad_lines(const reference::Session& game, reference::Refusal refusal);

}  // namespace fourcheck

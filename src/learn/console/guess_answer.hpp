#pragma once

#include "learn/console/reaction.hpp"

namespace fourcheck::learn {

/// What the program takes at the prompt where it waits, found by trying.
DomainGuess guess_answer(Waiting& program, const Source& source, const Outline& outline);

/// Digits of the base that `wording` names, if it names one.
std::optional<DomainGuess> digits_named_in(std::string_view wording);

}  // namespace fourcheck::learn

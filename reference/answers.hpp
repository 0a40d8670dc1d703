#pragma once

#include "reference/dialogue.hpp"

// What makes a line a good answer to one question.
namespace reference {

/// Reads an integer as Python's `int()` does. Huge values stay huge: they stop at plus or minus 10^15.
std::optional<long long> parse_integer(std::string_view line);

/// The numbers that the question takes now.
Range range_of(const Question& question, const Facts& facts);
/// `facts` as the question's own texts see them: its prompt, or its error for `refusal`.
Facts facts_for(const Question& question, Facts facts, std::optional<Refusal> refusal = {});

/// Why `line` does not answer the question. Whether a column has room is for the caller to say.
std::optional<Refusal> check_answer(const Question& question, const Facts& facts, std::string_view line);
/// Notes a good answer to a question of the setup.
void take_answer(const Question& question, std::string_view line, Facts& facts);
/// The answer to a question of the setup that leads to a game with these rules and this size.
std::string usual_answer(const Question& question, const Rules& rules, Size size);
/// A refusal in plain words, for people and not for the transcript.
std::string explain_refusal(const Question& question, const Facts& facts, Refusal refusal);

}  // namespace reference

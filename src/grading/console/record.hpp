#pragma once

#include "grading/console/conversation.hpp"
#include "grading/exercise.hpp"

namespace fourcheck::console {

/// Runs the solution on the written cases and on generated ones, and checks that it always does the same.
/// Adds to `warnings` what the lab's author should know. Throws InputError, and WarmRunsDiffer.
AnswerKey record_answer_key(const Platform& platform, const Spec& spec, const GradingOptions& options,
                            const Conversation& conversation, Strings& warnings);

}  // namespace fourcheck::console

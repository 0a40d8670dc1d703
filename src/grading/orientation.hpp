#pragma once

#include "grading/function_tests.hpp"

namespace fourcheck {

/// Tests the functions on boards that are stored the way that suits them best, so that one habit does not
/// fail them all. Gives a result for each of `function_cases`, whose last pays for that habit.
std::vector<FunctionResult> test_in_own_orientation(const FunctionTester& tester,
                                                    const std::vector<FunctionContract>& contracts);

}  // namespace fourcheck

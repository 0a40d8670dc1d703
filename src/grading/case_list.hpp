#pragma once

#include <array>

#include "judge/judge.hpp"
#include "model/report.hpp"
#include "suite/suite.hpp"

// The cases that a program is scored on. Which they are depends on the lab and the language, never on the
// program.
namespace fourcheck {

inline constexpr const char* k_orientation_case = "the board's orientation";

/// What games and calls have shown of a program's text.
struct FormatTally {
  std::array<long long, k_part_count> right{};
  std::array<long long, k_part_count> wrong{};
  long long exact = 0;  ///< Right games with no slip.
  long long misformatted = 0;

  void add(const Judgement& judgement);
  void add_slip(Parts parts);
  Parts wrong_parts() const;
};

/// The required functions that are scored.
std::vector<FunctionContract> contracts_for(const Spec& spec, std::string_view language);

// These three are skipped until results are filled in.
CaseResult case_of(const Spec& spec, const GameSet& set, std::string_view language);
/// One for each function, and one for the orientation if they can show it.
std::vector<CaseResult> function_cases(const std::vector<FunctionContract>& contracts);
std::vector<CaseResult> all_cases(const Spec& spec, const Suite& suite, std::string_view language);

/// For a part of the text that was right and wrong so many times.
CaseResult format_case(std::string_view name, long long right, long long wrong, bool is_console = false);
/// One for each part of the dialogue that the suite holds, and one for the text as a whole.
std::vector<CaseResult> format_cases(const Spec& spec, const Suite& suite, std::string_view language,
                                     const FormatTally& tally);

}  // namespace fourcheck

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace fourcheck {

/// From the mildest to the gravest, so that a submission's verdict is the largest.
enum class Verdict : std::uint8_t {
  skipped,
  pass,
  wrong_format,
  wrong_answer,
  timeout,
  output_limit,
  memory_limit,
  crash,
  out_of_bounds,
  compile_error,
  missing,
  grader_error,
};

enum class FindingKind : std::uint8_t {
  missed_win,
  false_win,
  diagonal_win,
  wrong_winner,
  missed_draw,
  false_draw,
  last_cell_win,
  wrong_board,
  input_validation,
  wording,
  spacing,
  out_of_bounds,
  negative_index,
  function,
  crash,
  limit,
  compile,
  file_name,
  flaky,
  undefined_behaviour,
  no_prompt,
  wrong_player,
  dialect,
  early_stop,
  dialogue,
  wrong_output,
  no_ending,
};

/// The names in reports, such as `wrong-answer` and `missed-win`.
std::string_view name_of(Verdict verdict);
std::string_view name_of(FindingKind kind);
std::optional<Verdict> verdict_named(std::string_view name);
std::optional<FindingKind> finding_kind_named(std::string_view name);

/// A short heading for people: "A win was missed".
std::string_view title_of(FindingKind kind);

inline bool is_limit(Verdict verdict) {
  return verdict == Verdict::timeout || verdict == Verdict::output_limit || verdict == Verdict::memory_limit;
}

}  // namespace fourcheck

#include "model/verdict.hpp"

#include <array>

namespace fourcheck {
namespace {

constexpr std::array<std::string_view, 12> k_verdict_names = {
    "skipped",      "pass",  "wrong-format",  "wrong-answer",  "timeout", "output-limit",
    "memory-limit", "crash", "out-of-bounds", "compile-error", "missing", "grader-error"};

struct KindWords {
  std::string_view name;
  std::string_view title;
};

constexpr std::array<KindWords, 27> k_kinds = {{
    {"missed-win", "A win is missed"},
    {"false-win", "A win is announced that is not one"},
    {"diagonal-win", "A diagonal counts as a win"},
    {"wrong-winner", "The wrong player wins"},
    {"missed-draw", "A draw is missed"},
    {"false-draw", "A draw is announced that is not one"},
    {"last-cell-win", "A win on the last cell is called a draw"},
    {"wrong-board", "The board is wrong"},
    {"input-validation", "Input is checked wrongly"},
    {"wording", "The wording differs"},
    {"spacing", "The spacing differs"},
    {"out-of-bounds", "An index is out of bounds"},
    {"negative-index", "A negative index wraps around"},
    {"function", "A required function breaks its contract"},
    {"crash", "The program crashes"},
    {"limit", "The program reaches a limit"},
    {"compile", "The program does not compile"},
    {"file-name", "The file is not the one that the lab asks for"},
    {"flaky", "A failure comes and goes"},
    {"undefined-behaviour", "The program has undefined behaviour"},
    {"no-prompt", "The program never reaches its first prompt"},
    {"wrong-player", "The wrong player is asked to move"},
    {"dialect", "One slip runs through every game"},
    {"early-stop", "The program stops too soon"},
    {"dialogue", "The lab's dialogue is not followed"},
    {"wrong-output", "The output is wrong"},
    {"no-ending", "The program does not end"},
}};

}  // namespace

std::string_view name_of(Verdict verdict) {
  return k_verdict_names.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(FindingKind kind) {
  return k_kinds.at(static_cast<std::size_t>(kind)).name;
}

std::string_view title_of(FindingKind kind) {
  return k_kinds.at(static_cast<std::size_t>(kind)).title;
}

std::optional<Verdict> verdict_named(std::string_view name) {
  for (std::size_t i = 0; i < k_verdict_names.size(); ++i) {
    if (k_verdict_names[i] == name) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

std::optional<FindingKind> finding_kind_named(std::string_view name) {
  for (std::size_t i = 0; i < k_kinds.size(); ++i) {
    if (k_kinds[i].name == name) return static_cast<FindingKind>(i);
  }
  return std::nullopt;
}

}  // namespace fourcheck

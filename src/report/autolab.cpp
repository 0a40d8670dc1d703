#include "report/autolab.hpp"

#include <fmt/format.h>

#include "report/terminal.hpp"
#include "util/json.hpp"
#include "util/sizes.hpp"

namespace fourcheck {
namespace {

/// Autolab cuts the middle out of more than 1,000 KiB, perhaps within a character.
constexpr std::size_t k_longest_autolab_feedback = 500 * k_kilobyte;

/// Before it parses the line, Autolab puts quotes around any word that a colon follows, even in a string.
/// Quotes and dollars are escaped too, so that a makefile can print the line.
std::string problem_key(const std::string& problem) {
  std::string key;
  for (const char c : json_text(Json(problem)))
    key +=
        c == ':' || c == '\'' || c == '$' ? fmt::format("\\u{:04x}", static_cast<int>(c)) : std::string(1, c);
  return key;
}

/// Autolab would show a JSON object on the last line but one in place of the feedback, so that is blank.
std::string with_score_line(const std::string& feedback, const Json& score, const ResultOptions& options) {
  return fmt::format("{}\n\n{{\"scores\":{{{}:{}}}}}\n",
                     trim_end(without_middle(feedback, k_longest_autolab_feedback)),
                     problem_key(options.problem), score.dump());
}

std::string graded_for_autolab(const Report& report, const reference::Rules& rules,
                               const ResultOptions& options) {
  return with_score_line(report_for_terminal(student_view(report), rules, Palette()),
                         options.scaled(report.score.value_or(0)), options);
}

/// Autolab stores null as a blank score. For a line without a score it would record 0.
std::string not_graded_for_autolab(const std::string& notice, const ResultOptions& options) {
  return with_score_line(notice, nullptr, options);
}

}  // namespace

const ResultFormat k_autolab_results{graded_for_autolab, not_graded_for_autolab};

}  // namespace fourcheck

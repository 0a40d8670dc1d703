#include "report/prairielearn.hpp"

#include "report/terminal.hpp"
#include "util/json.hpp"
#include "util/sizes.hpp"

// PrairieLearn escapes every text itself, so none is escaped here.
namespace fourcheck {
namespace {

/// PrairieLearn refuses results over 1 MB, and JSON can double a text's length.
constexpr std::size_t k_longest_prairielearn_output = 250 * k_kilobyte;
constexpr std::size_t k_longest_prairielearn_details = 100 * k_kilobyte;

std::string graded_for_prairielearn(const Report& report, const reference::Rules& rules,
                                    const ResultOptions& /*options*/) {
  const Report shown = student_view(report);
  Json results = {{"gradable", true},
                  {"score", ResultOptions{.points = 1}.scaled(report.score.value_or(0))},
                  {"needs_review", !report.review.empty()},
                  {"output", without_middle(report_for_terminal(shown, rules, Palette()),
                                            k_longest_prairielearn_output)}};
  const std::vector<ScoreRow> rows = score_rows(shown, rules);
  for (const ScoreRow& row : rows) {
    results["tests"].push_back(
        {{"name", row.name},
         {"points", row.score},
         {"max_points", row.max_score},
         {"message", without_middle(row.details, k_longest_prairielearn_details / rows.size())}});
  }
  return json_text(results, 1) + "\n";
}

std::string not_graded_for_prairielearn(const std::string& notice, const ResultOptions& /*options*/) {
  const Json results = {
      {"gradable", false},
      {"needs_review", true},
      {"format_errors", Json::array({"This submission has no score, and used up no attempt."})},
      {"message", notice}};
  return json_text(results, 1) + "\n";
}

}  // namespace

const ResultFormat k_prairielearn_results{graded_for_prairielearn, not_graded_for_prairielearn};

}  // namespace fourcheck

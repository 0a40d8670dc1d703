#include "grading/case_list.hpp"

#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::optional<Strings> first_fair_game(const Spec& spec, const GameSet& set, std::string_view language) {
  for (std::size_t i = 0; i < set.count; ++i) {
    if (Strings inputs = set.game(i); is_fair_game(spec.lab, inputs, language)) return inputs;
  }
  return std::nullopt;
}

}  // namespace

CaseResult format_case(std::string_view name, long long right, long long wrong, bool is_console) {
  CaseResult result{std::string(name), group::k_format, wrong > 0 ? Verdict::wrong_format : Verdict::pass};
  result.games = right + wrong;
  result.failed = wrong;
  if (result.games > 0) return result;
  result.verdict = Verdict::skipped;
  result.note = std::string(is_console ? "No run that shows this had the right logic"
                                       : "No game that shows this was played rightly") +
                ", so there is no text to compare.";
  return result;
}

void FormatTally::add(const Judgement& judgement) {
  if (!judgement.is_right_game()) return;
  const Parts exactly = judgement.shown_parts & ~judgement.wrong_parts;
  for (std::size_t part = 0; part < k_part_count; ++part) right.at(part) += exactly[part] ? 1 : 0;
  if (judgement.wrong_parts.any()) return add_slip(judgement.wrong_parts);
  ++exact;
}

void FormatTally::add_slip(Parts parts) {
  ++misformatted;
  for (std::size_t part = 0; part < k_part_count; ++part) wrong.at(part) += parts[part] ? 1 : 0;
}

Parts FormatTally::wrong_parts() const {
  Parts parts;
  for (std::size_t part = 0; part < k_part_count; ++part) parts[part] = wrong.at(part) > 0;
  return parts;
}

std::vector<FunctionContract> contracts_for(const Spec& spec, std::string_view language) {
  const LanguageSpec* found = spec.language(language);
  return found != nullptr && spec.has_group(group::k_functions) ? found->functions
                                                                : std::vector<FunctionContract>{};
}

CaseResult case_of(const Spec& spec, const GameSet& set, std::string_view language) {
  CaseResult result{visible_line(set.name), set.group, Verdict::skipped, set.hidden};
  result.is_scored = first_fair_game(spec, set, language).has_value();
  if (!result.is_scored) result.note = "Not scored: the lab leaves this input open in this language.";
  return result;
}

std::vector<CaseResult> function_cases(const std::vector<FunctionContract>& contracts) {
  std::vector<CaseResult> cases;
  bool shows_orientation = false;
  for (const FunctionContract& contract : contracts) {
    cases.push_back({contract.title(), group::k_functions});
    shows_orientation = shows_orientation || contract.shows_orientation();
  }
  if (shows_orientation) cases.push_back({k_orientation_case, group::k_functions});
  return cases;
}

std::vector<CaseResult> format_cases(const Spec& spec, const Suite& suite, std::string_view language,
                                     const FormatTally& tally) {
  if (!spec.has_group(group::k_format)) return {};
  Parts asked;
  for (const GameSet& set : suite.sets) {
    if (const auto inputs = first_fair_game(spec, set, language))
      asked |= parts_in(reference::play(spec.lab, *inputs));
  }
  std::vector<CaseResult> cases;
  for (std::size_t i = 0; i < k_part_count; ++i) {
    if (asked[i])
      cases.push_back(format_case(name_of_part(static_cast<Part>(i)), tally.right.at(i), tally.wrong.at(i)));
  }
  cases.push_back(format_case(k_exact_text_case, tally.exact, tally.misformatted));
  return cases;
}

std::vector<CaseResult> all_cases(const Spec& spec, const Suite& suite, std::string_view language) {
  std::vector<CaseResult> cases = function_cases(contracts_for(spec, language));
  for (const GameSet& set : suite.sets) cases.push_back(case_of(spec, set, language));
  for (CaseResult& result : format_cases(spec, suite, language, {})) {
    result.note.clear();
    cases.push_back(std::move(result));
  }
  return cases;
}

}  // namespace fourcheck

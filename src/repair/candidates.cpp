#include "repair/candidates.hpp"

#include "repair/edits/catalogue.hpp"

namespace fourcheck::mend {
namespace {

constexpr int k_cost_in_a_suspect_function = 1;
constexpr int k_cost_on_the_faulty_move = 3;
constexpr int k_cost_elsewhere = 5;
/// The number of edits grows with the square of a function's length.
constexpr std::size_t k_largest_file_edited = 32 * k_kilobyte;

std::string_view function_at(const Nodes& functions, std::size_t offset) {
  std::string_view name;
  for (const Node* function : functions) {
    if (function->begin <= offset && offset < function->end && function->child(Slot::name) != nullptr)
      name = function->child(Slot::name)->text;
  }
  return name;
}

void offer_edits(Editor& editor, const Obstacle& obstacle, Aim aim) {
  if (aim == Aim::text) return offer_wording_edits(editor);
  if (obstacle.kind == Obstacle::Kind::ends) offer_calls_of_main(editor);
  offer_ending_edits(editor);
  offer_counter_edits(editor);
  offer_exit_edits(editor);
  offer_flow_edits(editor);
  offer_expression_edits(editor);
  offer_name_edits(editor);
}

}  // namespace

Suspicion::Suspicion(const std::vector<Finding>& findings, const Source& source) {
  const auto add = [&](Texts& texts, const std::string& file, int line) {
    if (!source.files.contains(file)) return;
    const auto lines = split_lines(source.files.at(file));
    if (line > 0 && line <= std::ssize(lines)) texts.emplace(trim(lines[line - 1]));
  };
  for (const Finding& finding : findings) {
    add(suspects_, finding.file, finding.line);
    if (!finding.function.empty()) functions_.insert(finding.function);
    for (const Suspect& suspect : finding.suspects) {
      add(suspects_, suspect.file, suspect.line);
      if (!suspect.function.empty()) functions_.insert(suspect.function);
    }
    for (const SourceLine& line : finding.ran) add(ran_, line.file, line.line);
  }
}

int Suspicion::cost_of(std::string_view line, std::string_view function) const {
  if (suspects_.contains(trim(line))) return 0;
  if (functions_.contains(function)) return k_cost_in_a_suspect_function;
  return ran_.empty() || ran_.contains(trim(line)) ? k_cost_on_the_faulty_move : k_cost_elsewhere;
}

std::vector<Edit> candidate_edits(const Source& draft, const SyntaxTrees& trees, const Obstacle& obstacle,
                                  Aim aim, const Suspicion& suspicion, const Spelling& spelling,
                                  const reference::Lab& lab) {
  std::vector<Edit> edits;
  const auto is_edited = [&](const std::string& file) {
    return !draft.provided.contains(file) && draft.files.at(file).size() <= k_largest_file_edited;
  };
  const std::string& stopped =
      draft.files.contains(obstacle.fault.file) ? obstacle.fault.file : draft.main_file;
  if (obstacle.kind != Obstacle::Kind::none && is_edited(stopped))
    edits = start_edits(draft, stopped, obstacle.fault.line, spelling);
  for (const auto& [file, syntax] : trees) {
    if (!is_edited(file)) continue;
    const std::string& text = draft.files.at(file);
    const Tree tree(text, syntax);
    const Nodes functions = tree.root().all(Syntax::function);
    Editor editor(file, text, tree.root(), spelling, lab);
    offer_edits(editor, obstacle, aim);
    for (Edit& edit : editor.take()) {
      int cost = k_cost_elsewhere;
      for (const std::size_t place : edit.places)
        cost = std::min(cost, suspicion.cost_of(line_around(text, place), function_at(functions, place)));
      edit.cost += cost;
      edits.push_back(std::move(edit));
    }
  }
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  return edits;
}

}  // namespace fourcheck::mend

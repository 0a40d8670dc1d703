#include "cli/console_lab.hpp"

#include <fmt/format.h>

#include "grading/console/console_exercise.hpp"
#include "judge/score.hpp"
#include "lab/console/console_spec.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using console::ConsoleExercise;
using console::Message;

constexpr std::size_t k_most_messages_listed = 30;
constexpr std::size_t k_longest_message_listed = 90;

/// As the spec writes it, on one line.
std::string as_written(const YamlNode& node) {
  if (!node.is_list() && !node.is_map()) return node.is_quoted ? yaml_string(node.value) : node.value;
  Strings parts;
  for (const YamlNode& child : node.children)
    parts.push_back((node.is_map() ? child.key + ": " : "") + as_written(child));
  return (node.is_map() ? "{" : "[") + join(parts, ", ") + (node.is_map() ? "}" : "]");
}

void print_entries(const Spec& spec, const char* key, const char* heading) {
  const YamlNode* node = spec.document.find(key);
  if (node == nullptr) return;
  fmt::print("\n{}\n", heading);
  if (!node->is_map()) return fmt::print("  {}\n", visible_line(as_written(*node), 500));
  for (const YamlNode& member : node->children)
    fmt::print("  {}: {}\n", member.key.empty() ? "(any other)" : visible_line(member.key),
               visible_line(as_written(member), 500));
}

/// With each group's points out of 100, which a group without cases has no share in.
void print_cases(const ConsoleExercise& exercise) {
  const Spec& spec = exercise.spec;
  const Score points = score(spec.rubric, {}, exercise.all_cases(exercise.key().language), {}, false);
  for (const RubricGroup& entry : spec.rubric) {
    const auto worth = std::ranges::find(points.groups, entry.name, &GroupScore::name);
    if (worth == points.groups.end()) {
      if (spec.document.find("rubric") != nullptr)
        fmt::print("  {:<12}{:>6}  no cases, so its points go to the others\n", visible_line(entry.name), 0);
      continue;
    }
    Strings lines;
    for (const GameSet& set : exercise.suite.sets) {
      if (set.group == entry.name)
        lines.push_back(fmt::format("{}{}: {}", visible_line(set.name), set.hidden ? " (hidden)" : "",
                                    count_of(set.count, "run")));
    }
    if (entry.name == group::k_format) {
      for (const CaseResult& result : exercise.format_cases({})) lines.push_back(result.name);
    }
    fmt::print("  {:<12}{:>6}  {}\n", visible_line(entry.name), format_score(worth->max_score),
               count_of(lines.size(), "case"));
    for (const std::string& line : lines) fmt::print("{:<24}{}\n", "", line);
  }
}

void print_messages(const ConsoleExercise& exercise, Message::Role role, const char* heading) {
  Strings lines;
  for (const Message& message : exercise.repertoire().messages()) {
    const std::string line = visible_line(
        trim(message.has_words() ? message.outline() : message.example.text), k_longest_message_listed);
    if (message.role == role && !has(lines, line)) lines.push_back(line);
  }
  if (lines.empty()) return;
  fmt::print("\n{}\n", heading);
  for (std::size_t i = 0; i < std::min(lines.size(), k_most_messages_listed); ++i)
    fmt::print("  {}\n", lines[i]);
  if (lines.size() > k_most_messages_listed)
    fmt::print("  (and {} more)\n", lines.size() - k_most_messages_listed);
}

}  // namespace

void print_console_lab(const Spec& spec) {
  const ConsoleSpec& lab = *spec.console;
  fmt::print("\nA console lab, defined by the {} {}\n", lab.is_recorded ? "answer key" : "solution",
             visible_line(lab.solution_path.string(), 500));
  print_entries(spec, "answers", "What is typed at each prompt");
  print_entries(spec, "arguments", "Command-line arguments");
  print_entries(spec, "functions", "Functions, with their arguments");
  print_entries(spec, "classes", "Classes");
  print_entries(spec, "tolerance", "Tolerance for decimals");
  print_entries(spec, "leave_open", "A run is dropped if the solution prints");
  print_entries(spec, "provided", "Provided files");
}

void print_console_suite(const Exercise& exercise) {
  const auto& lab = dynamic_cast<const ConsoleExercise&>(exercise);
  print_cases(lab);
  print_messages(lab, Message::Role::news,
                 "Logic: a program must say these, with the right values, in any wording");
  print_messages(lab, Message::Role::status, "Logic only when the value has changed");
  print_messages(lab, Message::Role::fixed, "Text: a difference in these costs only format points");
}

}  // namespace fourcheck

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/files.hpp"
#include "lab/flaw.hpp"
#include "lab/spec_languages.hpp"
#include "lab/yaml.hpp"
#include "reference/dialogue.hpp"

namespace fourcheck {

/// The rubric groups that fourcheck fills by itself. A rubric may leave any out, and add its own.
namespace group {
inline constexpr const char* k_wins = "wins";
inline constexpr const char* k_non_wins = "non-wins";
inline constexpr const char* k_draws = "draws";
inline constexpr const char* k_sizes = "sizes";
inline constexpr const char* k_logic = "logic";
inline constexpr const char* k_validation = "validation";
inline constexpr const char* k_dialogue = "dialogue";
inline constexpr const char* k_functions = "functions";
inline constexpr const char* k_format = "format";
}  // namespace group

struct RubricGroup {
  std::string name;
  double points = 0;
};

/// Something that people grade, such as style. The tests count for what these leave of 100 points.
struct HandItem {
  std::string name;
  double points = 0;
};

/// Limits for one short game; time and output grow with the expected transcript.
struct LimitSpec {
  double cpu_seconds = 2;
  double wall_seconds = 4;
  int memory_mb = 256;
  int output_kb = 256;
  /// The most that one submission may take, from compiling to the last finding.
  double total_seconds = 300;
};

/// What late work costs, in points out of 100. `grade` and `export` apply it; a report never holds it.
struct LateSpec {
  std::string due;
  double per_day = 0;  ///< For each day begun.
  /// When a download says that work is late and not how late. Without it, that counts as one day.
  std::optional<double> flat;
  double most = 100;
  int grace_minutes = 0;
};

struct ConsoleSpec;

/// A lab: its game, and how it is graded.
struct Spec {
  std::string name;
  std::string title{};
  reference::Lab lab;
  /// Set for a lab that a solution defines. `lab` then means nothing.
  std::shared_ptr<const ConsoleSpec> console{};
  /// Put beside every program, in place of its own files of the same names.
  Files provided{};
  /// The functions and classes that the lab calls by name, for intake to find in whichever file.
  Strings called{};
  std::vector<LanguageSpec> languages{};
  std::vector<RubricGroup> rubric{};
  Deductions deductions{};
  std::vector<HandItem> hand_graded{};
  LimitSpec limits{};
  LateSpec late{};

  bool strict = false;
  bool hints = true;
  bool show_repair = false;
  bool generated_games = true;
  bool caught_index_errors_cost = true;
  bool insert_into_full_column = false;

  /// The spec as written, with every `extends` resolved.
  YamlNode document{};
  /// This lab and the labs it extends, nearest first.
  Strings lineage{};

  const LanguageSpec* language(std::string_view id) const;
  bool has_group(std::string_view group_name) const;
};

/// Validates a spec whose `extends` is already resolved. Throws InputError.
Spec parse_spec(const YamlNode& document);

/// The `rules` and `dialogue` parts of a spec.
reference::Lab parse_game(const YamlNode& document);

}  // namespace fourcheck

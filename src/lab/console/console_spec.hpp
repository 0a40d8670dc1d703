#pragma once

#include "lab/console/domain.hpp"
#include "lab/spec.hpp"

namespace fourcheck {
namespace console {

/// What may be typed at one of the solution's prompts.
struct Answer {
  std::string prompt;  ///< Text in it. If empty, this answers a read that has no prompt.
  Domain domain;
  Strings bad{};
  std::optional<std::string> last{};  ///< What ends the loop that asks this.
  std::string also_group{};           ///< The rubric group for the domain's `also`.
  /// If there are any, it is only for a prompt that follows one of these choices.
  Strings after{};
  std::string place{};

  /// `choices` are those typed since the menu, or since the start.
  bool can_follow(const Strings& choices) const {
    return after.empty() || std::ranges::find_first_of(after, choices) != after.end();
  }
};

struct Function {
  std::string name;
  std::vector<Domain> arguments{};
};

struct Class {
  Function constructor;
  std::vector<Function> methods{};
};

}  // namespace console

/// A lab whose reference is the instructor's own program.
struct ConsoleSpec {
  std::string place;  ///< Of the `solution` key, for messages.
  fs::path solution_path;
  /// A folder's files, or a file and the sources beside it. Empty for a spec that was not read from disk.
  Files solution{};
  std::string solution_file{};  ///< Empty for a folder.
  /// `solution_path` names an answer key, which holds what the solution printed and none of its source.
  bool is_recorded = false;

  std::vector<console::Answer> answers{};
  std::vector<std::vector<console::Domain>> arguments{};  ///< The forms of the command line.
  std::vector<console::Function> functions{};
  std::vector<console::Class> classes{};
  std::optional<double> tolerance{};
  Strings leave_open{};  ///< A generated run is dropped if the solution prints one of these.

  bool has_calls() const { return !functions.empty() || !classes.empty(); }
};

bool is_console_lab(const YamlNode& document);
/// The keys that only such a lab has.
Strings console_keys();
/// Sets `spec.console`, and whatever such a lab need not say. Reads no file. Throws InputError.
void parse_console(const YamlNode& document, Spec& spec);
/// Reads the files that `solution` and `provided` name. Throws InputError.
void load_named_files(Spec& spec, const LabFiles& files);

/// The group that pays for runs of the program: `wanted`, or else the first that is for runs. May be empty.
std::string group_for_runs(const Spec& spec, std::string_view wanted = group::k_logic);

}  // namespace fourcheck

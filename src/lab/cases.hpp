#pragma once

#include <set>
#include <string>
#include <vector>

#include "lab/files.hpp"
#include "lab/spec.hpp"
#include "reference/session.hpp"

namespace fourcheck {

inline constexpr std::size_t k_case_count_limit = 10'000;
inline constexpr std::size_t k_longest_input_line = 1000;
inline constexpr std::size_t k_transcript_size_limit = 64 * k_megabyte;

/// A written case or a recorded game, checked against the reference.
struct Case {
  std::string name{};
  std::string group{};
  bool hidden = false;
  bool is_from_handout = false;  ///< Failing it brings the `handout_game` deduction.
  Strings inputs{};              ///< Every line to type, sizes included.
  reference::Result result = reference::Result::unfinished;
  Strings players{};  ///< The two players' names, in a recording.

  bool operator==(const Case&) const = default;
};

/// Reads case files for one lab, and gathers the author's mistakes to report them together.
class CaseReader {
 public:
  explicit CaseReader(const Spec& spec) : spec_(spec) {}

  /// The lab that the file names may be a spec among `files`.
  void add(const YamlNode& file, const LabFiles& files = {});
  /// Passes over cases that this lab's rules or rubric do not allow.
  void add_those_that_fit(const YamlNode& file);
  /// Throws one InputError with a line per mistake.
  std::vector<Case> finish();

 private:
  void keep(Case parsed, const YamlNode& node);

  const Spec& spec_;
  std::vector<Case> cases_;
  std::set<std::string> names_;
  Strings mistakes_;
};

/// Throws InputError if `count` is over the limit.
void check_case_count(std::size_t count, const YamlNode& where);
/// The nodes of a file's cases: the `cases` list, a bare list, or the file itself as one case.
std::vector<const YamlNode*> case_nodes(const YamlNode& file);
/// Validates one case. With `may_stop_early`, a game may be unfinished without saying so.
Case parse_case(const YamlNode& node, const Spec& spec, bool may_stop_early = false);

/// A case file that reads back as the same cases.
std::string cases_to_yaml(const std::vector<Case>& cases, const Spec& spec);

}  // namespace fourcheck

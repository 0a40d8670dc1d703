#include "course/fingerprint.hpp"

#include <fmt/format.h>

#include "intake/solution_source.hpp"
#include "os/digest.hpp"
#include "sandbox/process.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_largest_binary = 1024 * k_megabyte;
constexpr char k_repair_separator = '+';

/// The parts of a spec that decide what is played and how it is judged. Of the rubric, that is its groups.
YamlNode parts_that_are_played(YamlNode document) {
  // What the keys that name files hold has digests of its own.
  std::erase_if(document.children, [](const YamlNode& member) {
    return has(Strings{"format", "name", "title", "cases", "solution", "answer_key", "provided", "deductions",
                       "hand_graded", "late"},
               canonical_key(member.key));
  });
  for (YamlNode& member : document.children) {
    if (canonical_key(member.key) != "rubric") continue;
    std::erase_if(member.children, [](const YamlNode& group) { return group.is_null(); });
    for (YamlNode& group : member.children) group.value.assign(1, '1');
  }
  return document;
}

}  // namespace

std::string fingerprint_of(const Grader& grader) {
  static const std::string build = sha256(read_file(own_executable(), k_largest_binary));
  const GradingOptions& chosen = grader.options();
  Digest cases;
  for (const Case& entry : chosen.cases)
    cases.add(entry.name, join(entry.inputs, "\n"))
        .add(entry.group, fmt::format("{} {}", entry.hidden, entry.is_from_handout));
  const std::string of_grades =
      Digest()
          .add("build", build)
          .add("spec", to_yaml(parts_that_are_played(grader.spec().document)))
          .add("cases", cases.hex())
          .add("solution", Digest().add(defining_files(grader.spec())).hex())
          .add("provided", Digest().add(grader.spec().provided).hex())
          .add("options",
               fmt::format("{} {} {} {} {} {} {}", !chosen.cases_are_chosen, chosen.strict, chosen.quick,
                           chosen.cold, chosen.exhaustive, chosen.extra_games, chosen.seed))
          .hex();
  return chosen.repair ? of_grades + k_repair_separator + "repair" : of_grades;
}

bool grades_alike(std::string_view a, std::string_view b) {
  return a.substr(0, a.find(k_repair_separator)) == b.substr(0, b.find(k_repair_separator));
}

}  // namespace fourcheck

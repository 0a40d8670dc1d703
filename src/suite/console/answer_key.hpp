#pragma once

#include <set>

#include "lab/console/script.hpp"
#include "model/outcome.hpp"

namespace fourcheck::console {

/// In lower case.
using Vocabulary = std::set<std::string, std::less<>>;

/// What the solution did with one script. Its first turn comes before any line is typed, and each line
/// starts another. With calls, each call is a turn.
struct Run {
  Script script;
  Strings turns{};  ///< What it printed in each.
  /// What each turn answers. Turns that are alike in this could have printed each other's messages.
  Strings situations{};
  Strings prompts{};         ///< The line that asks for more at the end of each turn, if there is one.
  std::vector<int> asked{};  ///< For each line, which of the spec's answers is for it; -1 for none.
  std::vector<Returned> returns{};
  bool goes_on = false;       ///< It was still asking when the lines ran out.
  bool is_ended = false;      ///< The last line tells it to end.
  bool tests_ending = false;  ///< That line is all that the run is about.

  std::string output() const { return join(turns, ""); }
};

/// A case, which passes if all its runs do.
struct RunSet {
  std::string name;
  std::string group;
  std::vector<Run> runs{};
  bool is_generated = true;
  bool hidden = false;
  bool is_from_handout = false;
};

/// All that grading needs of a solution, without its source.
struct AnswerKey {
  std::string language{};
  Vocabulary words{};  ///< Those of its output that it spells out, and so does not compute.
  std::vector<RunSet> sets{};
};

/// `output`, cut at each offset.
Strings cut_at(std::string_view output, const std::vector<std::size_t>& offsets);
/// A program's output, cut at each read or after each call.
Strings turns_in(const Outcome& outcome);

/// Also forgets the words that only they print.
void remove_hidden_sets(AnswerKey& key);

/// False if it is not known when the program read, or it took in all its input at once.
bool has_turns_like(const Run& run, const Outcome& outcome);

std::string key_to_json(const AnswerKey& key);
/// Throws InputError, which names `file`.
AnswerKey parse_answer_key(std::string_view text, const std::string& file);

}  // namespace fourcheck::console

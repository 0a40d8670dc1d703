#pragma once

#include "judge/console/match.hpp"
#include "judge/console/returns.hpp"
#include "judge/console/slips.hpp"
#include "judge/judge.hpp"

namespace fourcheck::console {

/// A judgement with its grounds. In it, `logic.lines` is the turn at fault, and `logic.said` is the same for
/// runs that show the same mistake.
struct Ruling {
  Judgement judgement{};
  /// For a wrong answer or any fault in a call: a sentence. After a run, it follows "After ... was typed, ".
  std::string message{};
  std::string heading{};          ///< The same for every program that makes this mistake.
  std::vector<TextSlip> slips{};  ///< Only where the logic is right.
  FaultyText text{};              ///< For output that is wrong.
  std::string doubt{};            ///< Why a person should look at it.
};

/// Judges one program's runs of a console lab.
class ConsoleJudge {
 public:
  /// `key` and `repertoire` must outlive it. `own_words` are those in the program's literals.
  ConsoleJudge(const AnswerKey& key, const Repertoire& repertoire, std::optional<double> tolerance,
               const std::string& language, Vocabulary own_words, bool strict);

  /// Not to be called while runs are judged.
  void learn_habits(const std::vector<Sample>& samples);
  Ruling judge(const Run& run, const Outcome& outcome) const;

 private:
  Ruling judge_run(const Run& run, const Outcome& outcome) const;
  Ruling judge_calls(const Run& run, const Outcome& outcome) const;
  std::optional<Mismatch> first_mismatch(const Run& run, const Strings& turns, const Outcome& outcome) const;
  Ruling ruling_for(const Run& run, const Mismatch& mismatch) const;
  void judge_text(const Run& run, const Strings& turns, Ruling& ruling) const;

  const Repertoire& repertoire_;
  std::string solutions_language_;
  CallCheck check_;
  Idiom idiom_;
  bool strict_;
  std::set<std::string> valued_;  ///< The functions and methods that the solution returns something from.
};

}  // namespace fourcheck::console

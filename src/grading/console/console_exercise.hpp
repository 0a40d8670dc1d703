#pragma once

#include "grading/case_list.hpp"
#include "grading/console/conversation.hpp"
#include "grading/exercise.hpp"
#include "judge/console/repertoire.hpp"

namespace fourcheck::console {

/// A lab whose reference is the instructor's solution, or an answer key that was made from it.
class ConsoleExercise : public Exercise {
 public:
  /// Throws InputError.
  ConsoleExercise(const Platform& platform, Spec lab, GradingOptions chosen);

  CaseResult case_of(const GameSet& set, std::string_view language) const override;
  std::vector<CaseResult> all_cases(std::string_view language) const override;
  std::unique_ptr<Examiner> examiner(const Built& program, const Source& source, bool strict) const override;

  /// It may hold more runs than the suite plays, since all of them show what the solution can say.
  const AnswerKey& key() const { return key_; }
  const Repertoire& repertoire() const { return *repertoire_; }
  const Run& run_of(const Strings& inputs) const { return *runs_.at(inputs); }
  /// A few short runs for each message in each situation, from which a program's wording is learnt.
  const std::vector<const Run*>& samples() const { return samples_; }
  /// Null with only an answer key, when no new run can be made.
  const Conversation* conversation() const { return conversation_.get(); }
  std::vector<CaseResult> format_cases(const FormatTally& tally) const;

 private:
  void record();
  void choose_samples();
  void build_suite();

  std::unique_ptr<Solution> solution_;
  std::unique_ptr<Conversation> conversation_;
  AnswerKey key_;
  std::unique_ptr<Repertoire> repertoire_;
  std::map<Strings, const Run*> runs_;
  std::vector<const Run*> samples_;
};

/// Only Python's and Java's functions can be called.
bool can_be_called(std::string_view language);

}  // namespace fourcheck::console

#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "grading/exercise.hpp"
#include "suite/calls.hpp"

namespace fourcheck {

/// The game as an exercise. Generating takes a while, so what a run may not need is made on first use.
class Material : public Exercise {
 public:
  /// Throws InputError.
  Material(const Platform& platform, Spec lab, GradingOptions chosen);

  const std::vector<Call>& calls(const FunctionContract& contract) const;
  /// Small games for the shrinker to try, simplest first. They are the same whatever is in the suite.
  const std::vector<Strings>& seeds() const;

  /// The reference's run of `inputs`, which are that game of the suite. A class shares it.
  std::shared_ptr<const reference::Session> played(std::size_t set, std::size_t index,
                                                   const Strings& inputs) const;

  CaseResult case_of(const GameSet& set, std::string_view language) const override;
  std::vector<CaseResult> all_cases(std::string_view language) const override;
  std::unique_ptr<Examiner> examiner(const Built& program, const Source& source, bool strict) const override;

 private:
  const std::vector<GameSet>& aimed() const;

  mutable std::mutex mutex_;
  mutable std::optional<std::vector<GameSet>> aimed_;
  mutable std::map<std::pair<Role, bool>, std::vector<Call>> calls_;
  mutable std::optional<std::vector<Strings>> seeds_;
  mutable std::atomic<int> examiners_ = 0;
  mutable std::mutex played_mutex_;
  mutable std::map<std::pair<std::size_t, std::size_t>, std::shared_ptr<const reference::Session>> played_;
  mutable std::size_t played_bytes_ = 0;
};

}  // namespace fourcheck

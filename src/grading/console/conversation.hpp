#pragma once

#include "grading/console/solution.hpp"

namespace fourcheck::console {

/// How one run is to go.
struct Plan {
  Script start{};
  Strings choices{};  ///< For the menu, which is the first prompt whose answer has a `last`.
  int rounds = 0;     ///< Further choices, which are drawn. For a program that never ends, lines.
  Flavour flavour = Flavour::simplest;
  std::uint64_t stream = 0;
};

/// What became of the runs that could not be used.
struct Dropped {
  long long crashed = 0;
  long long left_open = 0;
  long long too_long = 0;
  std::optional<Attempt> shortest_crash{};

  void add(const Dropped& more);
};

/// Answers the solution's prompts one by one. It is run again for each, which needs nothing of a platform but
/// that it stops a program that asks for more.
class Conversation {
 public:
  /// The arguments must outlive it. Throws InputError.
  Conversation(const Solution& solution, const ConsoleSpec& lab, long long seed);

  /// Nothing if the run had to be dropped. Throws InputError for a hang, or a prompt with no answer.
  std::optional<Run> finish(const Plan& plan, Dropped& dropped) const;
  Dice dice_for(Flavour flavour, std::uint64_t stream) const {
    return {Random(seed_, stream), flavour, solution.landmarks()};
  }
  /// A script with a command line of that form, if the lab has any.
  Script opening(std::size_t form, Dice dice) const;
  /// Which answer is for the menu in `asked`, or -1.
  int menu_in(const std::vector<int>& asked) const;

  const Solution& solution;
  const ConsoleSpec& lab;

 private:
  std::string next_line(const Attempt& so_far, Plan& plan, Dice& dice) const;
  bool never_ends() const;
  [[noreturn]] void fail_unanswered(const Attempt& so_far) const;

  long long seed_;
  bool is_endless_ = false;
  bool reads_to_the_end_ = false;  ///< It is end-of-file that ends it.
};

}  // namespace fourcheck::console

#pragma once

#include "grading/console/conversation.hpp"

// Makes a console lab's cases by trying the solution. Each function throws InputError.
namespace fourcheck::console {

/// What the generators share. Their results depend on the seed alone, and not on the number of workers.
class Generator {
 public:
  Generator(const Platform& platform, const Spec& spec, const Conversation& conversation)
      : platform(platform), spec(spec), conversation(conversation), lab(conversation.lab) {}

  /// A plan with a stream of its own, and the flavour and command line that the `index`th of a set gets.
  Plan plan(std::size_t index, int rounds = 0, Strings choices = {});
  Dice dice(Flavour flavour) { return conversation.dice_for(flavour, ++streams_); }
  /// One for each plan.
  std::vector<std::optional<Run>> try_all(const std::vector<Plan>& plans);
  /// Those that could be used.
  std::vector<Run> finish_all(const std::vector<Plan>& plans);
  /// Adds a case with each distinct run once, the shortest first, unless there are none.
  void add(std::string name, std::string_view group, std::vector<Run>&& runs);
  /// Adds a case for edge values and one for the others, or one for all if there are few.
  void add_by_flavour(const std::string& name, std::string_view group, const std::vector<Plan>& plans,
                      std::vector<std::optional<Run>> runs);

  const Platform& platform;
  const Spec& spec;
  const Conversation& conversation;
  const ConsoleSpec& lab;
  std::vector<RunSet> sets;
  Dropped dropped;
  long long finished = 0;

 private:
  std::uint64_t streams_ = 0;
};

/// Cases that type lines or give arguments. `words` are the solution's.
void generate_runs(Generator& generator, const Vocabulary& words, long long extra_runs);
/// Cases for `functions` and `classes`.
void generate_calls(Generator& generator);

}  // namespace fourcheck::console

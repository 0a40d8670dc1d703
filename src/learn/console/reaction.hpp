#pragma once

#include "learn/console/prompts.hpp"

namespace fourcheck::learn {

/// Two words that no program knows, as unlike each other as can be.
inline constexpr const char* k_nonsense = "qzx";
inline constexpr const char* k_other_nonsense = "Wuvokja";

/// What one answer led to, up to the end of that round of questions: a program may look at it only then.
struct Reaction {
  /// How far from the prompt the round ended.
  enum class Exit { same_prompt, earlier_prompt, end };

  std::string answer;
  std::string text{};
  std::vector<std::size_t> prompts{};  ///< That followed.
  Exit exit = Exit::end;
  bool failed = false;
  bool ran_away = false;
  bool complains = false;
  bool met_a_new_prompt = false;

  bool asks_again() const { return exit == Exit::same_prompt && prompts.size() == 1; }
  bool is_refused() const { return failed || complains; }
  /// Whether it did the same for another answer, but for quoting it. `this` must be for nonsense.
  bool is_like(const Reaction& other) const;
  /// Whether it did the same but for the numbers that it printed.
  bool has_the_shape_of(const Reaction& other) const;
};

/// Whether a line of `text` says that something was wrong.
bool has_a_complaint(std::string_view text);

/// A program that waits at a prompt.
class Waiting {
 public:
  /// The program must ask for more after `lines`. The first two must outlive it.
  Waiting(Conversation& conversation, Prompts& prompts, Strings arguments, const Strings& lines);

  const Talk& talk() const { return talk_; }
  /// The prompt, and the label of the menu item that led to it.
  std::string wording() const;
  /// A prompt with no domain yet gets `filler`, or whatever else it takes.
  Reaction try_answer(const std::string& answer, const std::string& filler = "2");

 private:
  const Talk& go_on(const Talk& talk, std::size_t prompt, const std::string& filler);

  Conversation& conversation_;
  Prompts& prompts_;
  Strings arguments_;
  const Talk& talk_;
  std::vector<std::size_t> path_;  ///< The prompts so far; this one is the last.
};

}  // namespace fourcheck::learn

#pragma once

#include "learn/console/domain_guess.hpp"
#include "learn/conversation.hpp"
#include "learn/outline.hpp"

namespace fourcheck::learn {

struct Prompt {
  std::string line;  ///< As first seen; empty for a read with no prompt.
  Strings fixed;     ///< The parts of it that do not vary.
  std::optional<DomainGuess> domain{};
};

/// The prompts of one program. Two that differ only in a number or an earlier answer are one.
class Prompts {
 public:
  /// `outline` must outlive it.
  explicit Prompts(const Outline& outline) : outline_(outline) {}

  /// The position of the prompt that `talk` shows after so many lines. A new one is added.
  std::size_t identify(const Talk& talk, std::size_t lines);
  Prompt& operator[](std::size_t position) { return all_[position]; }
  const std::vector<Prompt>& all() const { return all_; }
  /// Text that is always in this prompt, and if possible in no other that has an answer.
  std::string key_of(const Prompt& prompt) const;

 private:
  Strings fixed_parts(const std::string& line, const Strings& typed) const;

  const Outline& outline_;
  std::vector<Prompt> all_;
};

}  // namespace fourcheck::learn

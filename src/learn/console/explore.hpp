#pragma once

#include "learn/console/prompts.hpp"

namespace fourcheck::learn {

struct Exploration {
  /// By key, in the order first seen.
  std::vector<std::pair<std::string, DomainGuess>> answers;
  Strings doubts{};  ///< About the program as a whole, each a sentence.
};

/// Finds a program's prompts and what each takes, by following every menu and then wandering at random.
Exploration explore(Conversation& conversation, const Source& source, const Outline& outline,
                    const Strings& arguments);

}  // namespace fourcheck::learn

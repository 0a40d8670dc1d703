#pragma once

#include "learn/conversation.hpp"
#include "learn/outline.hpp"

namespace fourcheck::learn {

/// One shape of command line.
struct ArgumentForm {
  std::string yaml;
  Strings example;
};

/// The command lines that a program takes: one for each flag that its source names, and one without.
std::vector<ArgumentForm> guess_arguments(Conversation& conversation, const Outline& outline);

}  // namespace fourcheck::learn

#pragma once

#include "lab/files.hpp"
#include "util/text.hpp"

namespace fourcheck::learn {

/// The part of a spec that was learnt, and what a person must still look at.
struct Draft {
  bool is_the_game = false;
  std::string program{};  ///< The solution's file that was played, as `Submission::chosen_file` names it.
  std::string summary{};  ///< "a console lab with 3 prompts".
  std::string yaml{};
  Files files{};     ///< That it names.
  Strings doubts{};  ///< Each is marked in `yaml` too.

  /// Notes a doubt, and gives the comment that marks it.
  std::string mark(const std::string& doubt, std::size_t indent = 0);
};

/// `text` as lines of comment. It may hold anything.
std::string yaml_comment(std::string_view text, std::size_t indent = 0);
/// A list on one line, with whole numbers bare and all else in quotes.
std::string yaml_list(const Strings& items);
/// One item of such a list.
std::string yaml_answer(const std::string& text);

}  // namespace fourcheck::learn

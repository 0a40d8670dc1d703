#pragma once

#include <span>

#include "learn/prompt_text.hpp"
#include "reference/facts.hpp"

namespace fourcheck::learn {

/// The line that stands for a whole board.
inline constexpr std::string_view k_board_mark = "\x01\n";

struct Sample {
  std::string text;
  reference::Facts facts;
};

/// One line of a dialogue, as it read each time. All but a prompt's have their line end.
struct Line {
  std::vector<Sample> samples;

  bool is_a_board() const { return samples[0].text == k_board_mark; }
  bool is_blank() const { return trim(samples[0].text).empty(); }
};
using Lines = std::span<const Line>;

bool shows_a_board(Lines lines);

/// What a program prints at one point of its dialogue, from one read to the next.
struct Passage {
  std::vector<Line> lines;
  bool was_heard = false;
  bool varies_in_length = false;  ///< Texts with another number of lines than the first are left out.

  void add(std::string_view text, const reference::Facts& facts);
};

/// Turns lines into texts with placeholders. One is used only where the samples differ, and agree with it.
class Phrasing {
 public:
  /// Finds the words for the players that explain most of `lines`. Of equally good ones, the first seen win.
  void choose_words(Lines lines);
  const std::array<std::string, 2>& words() const { return words_; }

  bool can_say(Lines lines) const;
  /// Whether one text would do for both.
  bool agree(const Line& one, const Line& other) const;
  std::size_t common_start(Lines one, Lines other) const;
  std::size_t common_end(Lines one, Lines other) const;

  /// A line that no text explains adds to `doubts`. Only a question's own texts may speak of its limits.
  std::string text_of(Lines lines, Strings& doubts, bool is_in_a_question = false) const;

 private:
  std::optional<std::string> explain(const std::vector<Sample>& samples, bool is_in_a_question = true) const;

  std::array<std::string, 2> words_;
};

}  // namespace fourcheck::learn

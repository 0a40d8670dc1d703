#pragma once

#include <optional>

#include "reference/session.hpp"
#include "util/text.hpp"

// Reads what a program says between its boards, in the lab's words or in its own.
namespace fourcheck {

inline bool is_word_byte(char c) {
  return is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
}

/// Lower-case words and numbers with a space before and after each; empty if there are none.
std::string words_in(std::string_view text);
/// A frame has none, even if it is drawn with box characters.
bool has_words(std::string_view line);
/// The same for both players: numbers and chips are masked.
std::string for_either_player(std::string words, const reference::Rules& rules);

/// What some lines announce.
struct Announcement {
  bool win = false;
  bool draw = false;
  /// The player named with a win, or in lines that are not understood: 0 for none, -1 for two or no real one.
  int player = 0;

  bool is_ending() const { return win || draw; }
};

/// The lab's own sentences, and the common ways to put them differently.
class Phrasebook {
 public:
  explicit Phrasebook(const reference::Lab& lab);

  /// With `only_labs_words`, other wordings are not taken for endings. `first_player` is the number by
  /// which the program calls player 1.
  void read_ending(const std::string& line, bool only_labs_words, int first_player,
                   Announcement& found) const;
  /// The lab's error messages in `words`, in order. Refusals that share a message come as the first of them.
  std::vector<reference::Refusal> errors_in(const std::string& words) const;
  bool share_a_message(reference::Refusal a, reference::Refusal b) const;
  /// Every word of the lab's prompts and banners.
  const std::string& routine_words() const { return routine_words_; }

 private:
  int player_named(const Strings& words, std::size_t near, int first_player) const;

  const reference::Rules& rules_;
  std::array<std::string, 2> wins_;
  std::string draw_;
  std::vector<std::pair<std::string, reference::Refusal>> errors_;
  std::string routine_words_;
};

/// Whether `words` sound like a complaint about the input.
bool sounds_like_an_error(const std::string& words);

/// Whether `words` are only what printing a function's result gives, such as None.
bool is_a_bare_value(const std::string& words);

}  // namespace fourcheck

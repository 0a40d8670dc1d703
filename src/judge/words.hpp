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
/// The same for each line that has any.
Strings lines_of_words(std::string_view text);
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
  /// With the usual answers. `lab` must outlive it.
  explicit Phrasebook(const reference::Lab& lab) : Phrasebook(lab, first_facts(lab)) {}
  Phrasebook(const reference::Lab& lab, reference::Facts facts);

  /// With `only_labs_words`, other wordings are not taken for endings. `first_player` is the number by
  /// which the program calls player 1.
  void read_ending(const std::string& line, bool only_labs_words, int first_player,
                   Announcement& found) const;

 private:
  int player_named(const Strings& words, std::size_t near, int first_player) const;
  bool is_a_tally(const Strings& words) const;
  int player_called(const std::string& word) const;

  reference::Facts facts_;
  std::array<std::string, 2> wins_;
  std::string draw_;
};

/// The lab's error messages, as they would read at one point of a run.
class ErrorMessages {
 public:
  /// `typed` are the lines that the messages may quote.
  ErrorMessages(const reference::Session& game, const Strings& typed);

  /// Those in `words`, in order. Refusals that share a message come as the first of them.
  std::vector<reference::Refusal> found_in(const std::string& words) const;
  bool are_shared(reference::Refusal a, reference::Refusal b) const;

 private:
  std::vector<std::pair<std::string, reference::Refusal>> errors_;
};

/// Whether a text of the lab has words apart from its placeholders.
bool has_own_words(std::string_view wording);

/// Whether `words` sound like a complaint about the input.
bool sounds_like_an_error(const std::string& words);

/// Whether `words` are only what printing a function's result gives, such as None.
bool is_a_bare_value(const std::string& words);

}  // namespace fourcheck

#pragma once

#include "suite/console/answer_key.hpp"

// Splits a line of output into words and values, and compares values.
namespace fourcheck::console {

struct Atom {
  enum class Kind : std::uint8_t {
    word,  ///< The program spells it out.
    number,
    text,     ///< The program computes it, or repeats what was typed.
    drawing,  ///< A whole line without a letter or a digit.
  };

  Kind kind = Kind::text;
  std::string text{};
  std::string folded{};  ///< In lower case.
  std::string marks{};   ///< What stands before it, without the spaces.
  std::size_t offset = 0;
  double number = 0;
  int places = 0;           ///< After the point; -1 with an exponent.
  bool is_value = true;     ///< All but words are, and so is a word in a place where values stand too.
  bool is_decimal = false;  ///< It has a point or an exponent, or stands where others do.
  bool is_padded = false;   ///< With a zero in front.
  bool is_idle = false;     ///< Its program always repeats an input here, or prints the same.
  int rounded_to = -1;      ///< The places that the solution rounds to here, if it does.
};

struct Line {
  std::string text;  ///< Without its end, and without colours unless it is a drawing.
  std::vector<Atom> atoms{};
  std::string last_marks{};

  std::vector<const Atom*> values() const;
  bool is_drawing() const { return atoms.size() == 1 && atoms[0].kind == Atom::Kind::drawing; }
  /// Its words, with `#` for each stretch of values. Lines of one shape are one message.
  std::string shape() const;
};

/// An atom is a word if either vocabulary has it. Blank lines are left out.
std::vector<Line> lines_in(std::string_view text, const Vocabulary& words, const Vocabulary& more_words = {});
Line read_line(std::string_view text, const Vocabulary& words = {}, const Vocabulary& more_words = {});

/// Adds the words and numbers in some string literals, whose escapes and `%` formats are no part of them.
void add_words_of_literals(std::string_view literals, Vocabulary& words);

/// How near two decimals must be. Whole numbers and texts must be the same.
struct Closeness {
  double absolute = 0;
  double relative = 1e-9;
  bool forgives_last_digit = false;  ///< A half may be rounded either way.
  bool has_tolerance = false;
  bool is_across_languages = false;
};

Closeness closeness_between(std::optional<double> tolerance, std::string_view language,
                            std::string_view other);
bool is_close(double due, double given, const Closeness& closeness);
bool is_same_value(const Atom& due, const Atom& given, const Closeness& closeness);
/// Whether the word, such as "two" or "second", stands for that number.
bool is_name_of(std::string_view word, const Atom& number);
/// Whether one is the other rounded, where only one side rounds.
bool is_rounded_otherwise(const Atom& due, const Atom& given, const Closeness& closeness);

}  // namespace fourcheck::console

#include "judge/console/atoms.hpp"

#include <array>
#include <cmath>

#include "judge/terminal.hpp"

namespace fourcheck::console {
namespace {

/// C and C++ print six digits unless they are told otherwise.
constexpr double k_six_digits = 5e-6;
constexpr double k_rounding_noise = 1e-9;

/// The bytes of the character at `at` if it is a letter or a digit; else 0.
std::size_t letter_at(std::string_view text, std::size_t at) {
  if (at >= text.size()) return 0;
  const auto lead = static_cast<unsigned char>(text[at]);
  if (lead < 0x80) return is_letter(text[at]) || is_digit(text[at]) ? 1 : 0;
  // These begin signs, boxes, arrows and emoji.
  if (lead <= 0xC2 || lead == 0xE2 || lead >= 0xEF) return 0;
  return std::min<std::size_t>(lead < 0xE0 ? 2 : 3, text.size() - at);
}

std::size_t end_of_letters(std::string_view text, std::size_t at) {
  while (const std::size_t size = letter_at(text, at)) at += size;
  return at;
}

std::size_t end_of_digits(std::string_view text, std::size_t at) {
  while (at < text.size() && is_digit(text[at])) ++at;
  return at;
}

/// Commas are taken for thousands only in money and before a point, since `100,200` may be a list.
std::size_t end_of_whole_part(std::string_view text, std::size_t begin) {
  const std::size_t plain = end_of_digits(text, begin);
  std::size_t end = plain;
  while (plain - begin <= 3 && text.substr(end).starts_with(',') && end_of_digits(text, end + 1) == end + 4)
    end += 4;
  const bool has_fraction = text.substr(end).starts_with('.') && end_of_digits(text, end + 1) > end + 1;
  return has_fraction || text.substr(0, begin).ends_with('$') ? end : plain;
}

/// Whether the digits are a field of a time or a date, as in `9:05`.
bool is_a_field(std::string_view text, std::size_t begin, std::size_t end) {
  const auto joins = [&](std::size_t mark, std::size_t digit) {
    return digit < text.size() && is_digit(text[digit]) && contains(":/-", text.substr(mark, 1));
  };
  return end == begin + 2 && (joins(end, end + 1) || (begin > 1 && joins(begin - 1, begin - 2)));
}

/// Nothing for a code such as `0011` or `1F`, which is a text.
std::optional<Atom> number_at(std::string_view text, std::size_t begin) {
  if (!is_digit(text[begin])) return std::nullopt;
  const std::size_t whole = end_of_whole_part(text, begin);
  std::size_t end = whole;
  if (text.substr(end).starts_with('.') && end_of_digits(text, end + 1) > end + 1)
    end = end_of_digits(text, end + 1);
  Atom atom{.kind = Atom::Kind::number,
            .offset = begin,
            .places = static_cast<int>(end > whole ? end - whole - 1 : 0)};
  if (end + 1 < text.size() && lower(text[end]) == 'e') {
    const std::size_t digits = end + (text[end + 1] == '+' || text[end + 1] == '-' ? 2 : 1);
    if (end_of_digits(text, digits) > digits && (end > whole || digits > end + 1)) {
      end = end_of_digits(text, digits);
      atom.places = -1;
    }
  }
  const std::string_view unit = text.substr(end, end_of_letters(text, end) - end);
  atom.is_padded = text[begin] == '0' && whole > begin + 1;
  const bool is_code = (atom.is_padded && !is_a_field(text, begin, whole)) ||
                       (!unit.empty() && (std::ranges::any_of(unit, is_digit) ||
                                          unit.find_first_not_of("abcdefxABCDEF") == std::string::npos));
  if (end == whole && is_code) return std::nullopt;
  atom.text = atom.folded = text.substr(begin, end - begin);
  std::erase(atom.folded, ',');
  atom.folded.erase(0, atom.is_padded ? 1 : 0);
  atom.number = to_number(atom.folded).value_or(0);
  atom.is_decimal = atom.places != 0;
  return atom;
}

/// Takes a minus that is no hyphen out of the marks before a number.
void take_sign(std::string_view text, Atom& atom) {
  std::string_view before = text.substr(0, atom.offset);
  if (before.ends_with('$')) before.remove_suffix(1);
  if (!before.ends_with('-')) return;
  before.remove_suffix(1);
  if (!before.empty() && (is_letter(before.back()) || is_digit(before.back()) || before.back() == '-'))
    return;
  atom.marks.erase(atom.marks.rfind('-'), 1);
  atom.text.insert(0, text.substr(before.size(), atom.offset - before.size()));
  atom.offset = before.size();
  atom.number = -atom.number;
  if (atom.number != 0) atom.folded.insert(0, "-");
}

Atom word_at(std::string_view text, std::size_t begin, const Vocabulary& words,
             const Vocabulary& more_words) {
  Atom atom{.text = std::string(text.substr(begin, end_of_letters(text, begin) - begin)), .offset = begin};
  const std::string_view after = text.substr(begin + atom.text.size(), 2);
  const bool is_a_grade = atom.text.size() == 1 && atom.text[0] >= 'A' && atom.text[0] <= 'F' &&
                          (after.starts_with('+') || after.starts_with('-')) &&
                          (after.size() == 1 || contains(" .,!)", after.substr(1)));
  if (is_a_grade) atom.text += after[0];
  atom.folded = lower(atom.text);
  if (atom.folded == "t" && begin > 1 && lower(text.substr(begin - 2, 2)) == "n'") atom.folded = "not";
  // Each language has its own spelling of these.
  if (atom.folded == "null") atom.folded = "none";
  if (atom.folded == "infinity") atom.folded = "inf";
  const bool is_spelt_by_the_language = contains(" true false none inf nan not ", " " + atom.folded + " ");
  if (is_spelt_by_the_language ||
      (!is_digit(text[begin]) && (words.contains(atom.folded) || more_words.contains(atom.folded)))) {
    atom.kind = Atom::Kind::word;
    atom.is_value = false;
  }
  return atom;
}

}  // namespace

std::vector<const Atom*> Line::values() const {
  std::vector<const Atom*> found;
  for (const Atom& atom : atoms) {
    if (atom.is_value) found.push_back(&atom);
  }
  return found;
}

std::string Line::shape() const {
  if (is_drawing()) return "\n" + atoms[0].text;
  std::string shape;
  for (const Atom& atom : atoms) {
    if (!atom.is_value) {
      (shape += atom.folded) += ' ';
    } else if (!shape.ends_with("# ")) {
      shape += "# ";
    }
  }
  return shape;
}

Line read_line(std::string_view text, const Vocabulary& words, const Vocabulary& more_words) {
  text = trim_end(text);
  Line line{text.find_first_of("\x1b\r\b") == std::string::npos ? std::string(text)
                                                                : as_left_on_screen(text)};
  for (std::size_t at = 0; at < line.text.size();) {
    if (letter_at(line.text, at) == 0) {
      if (!is_space(line.text[at])) line.last_marks += line.text[at];
      ++at;
      continue;
    }
    const std::optional<Atom> number = number_at(line.text, at);
    Atom& atom = line.atoms.emplace_back(number ? *number : word_at(line.text, at, words, more_words));
    at += atom.text.size();
    atom.marks = std::exchange(line.last_marks, "");
    if (number) take_sign(line.text, atom);
  }
  // A coloured background draws with spaces alone.
  const bool is_painted = trim(line.text).size() < line.text.size() && contains(text, "\x1b[4");
  if (line.atoms.empty() && (!line.last_marks.empty() || is_painted))
    return {std::string(text), {{Atom::Kind::drawing, std::string(text), std::string(text)}}};
  return line;
}

std::vector<Line> lines_in(std::string_view text, const Vocabulary& words, const Vocabulary& more_words) {
  std::vector<Line> lines;
  for (const std::string_view one : split_lines(text)) {
    if (Line line = read_line(one, words, more_words); !line.atoms.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

void add_words_of_literals(std::string_view literals, Vocabulary& words) {
  std::string plain(literals);
  for (std::size_t at = 0; at + 1 < plain.size(); ++at) {
    const std::size_t letter = plain[at] == '%' ? plain.find_first_not_of("-+,.0123456789l", at + 1) : at + 1;
    if ((plain[at] == '%' || plain[at] == '\\') && letter < plain.size() && is_letter(plain[letter]))
      std::fill(plain.begin() + static_cast<long>(at), plain.begin() + static_cast<long>(letter) + 1, ' ');
  }
  for (const std::string_view text : {literals, std::string_view(plain)}) {
    for (const Line& line : lines_in(text, {})) {
      for (const Atom& atom : line.atoms) {
        if (!line.is_drawing()) words.insert(atom.folded);
      }
    }
  }
}

Closeness closeness_between(std::optional<double> tolerance, std::string_view language,
                            std::string_view other) {
  Closeness closeness{.absolute = tolerance.value_or(0),
                      .forgives_last_digit = language != other,
                      .has_tolerance = tolerance.has_value(),
                      .is_across_languages = language != other};
  if (language != other && (language.starts_with('c') || other.starts_with('c')))
    closeness.relative = k_six_digits;
  return closeness;
}

bool is_close(double due, double given, const Closeness& closeness) {
  if (!std::isfinite(due) || !std::isfinite(given))
    return due == given || (std::isnan(due) && std::isnan(given));
  return std::abs(due - given) <= closeness.absolute + k_rounding_noise + closeness.relative * std::abs(due);
}

bool is_same_value(const Atom& due, const Atom& given, const Closeness& closeness) {
  if (due.kind == Atom::Kind::word) return due.folded == given.folded;
  if (due.kind != Atom::Kind::number || given.kind != Atom::Kind::number) return due.text == given.text;
  if (!due.is_decimal)
    return given.is_decimal ? is_close(due.number, given.number, {.relative = 1e-15})
                            : due.folded == given.folded;
  Closeness allowed = closeness;
  if (closeness.forgives_last_digit && due.places > 0 && due.places == given.places)
    allowed.absolute = std::max(allowed.absolute, std::pow(10, -due.places));
  return is_close(due.number, given.number, allowed);
}

bool is_name_of(std::string_view word, const Atom& number) {
  constexpr std::array ordinals = {"zeroth", "first", "second",  "third",  "fourth",
                                   "fifth",  "sixth", "seventh", "eighth", "ninth"};
  if (number.kind != Atom::Kind::number || number.folded.size() != 1) return false;
  const int digit = number.folded[0] - '0';
  return word == name_of_digit(digit) || word == ordinals.at(digit);
}

bool is_rounded_otherwise(const Atom& due, const Atom& given, const Closeness& closeness) {
  if (due.kind == Atom::Kind::number && due.rounded_to < 0 && !closeness.has_tolerance && given.places >= 2 &&
      given.places < due.places)
    return is_close(due.number, given.number, {.absolute = std::pow(10, -given.places) / 2});
  return due.rounded_to > 0 && given.kind == Atom::Kind::number &&
         (given.places > due.rounded_to || given.places < 0) &&
         is_close(due.number, given.number, {.absolute = std::pow(10, -due.rounded_to) / 2});
}

}  // namespace fourcheck::console

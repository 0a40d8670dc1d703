#include "judge/boards.hpp"

#include <array>

#include "util/text.hpp"

namespace fourcheck {
namespace {

enum class Class : char { other, separator, cell };

/// Fewer cells than this are a hyphen or a letter in a sentence.
constexpr std::size_t k_fewest_cells = 3;
/// What may stand on either side of a cell that is left blank.
constexpr std::string_view k_left_walls = "|[(";
constexpr std::string_view k_right_walls = "|])";

class RowReader {
 public:
  RowReader(std::string_view output, const reference::Rules& rules, char empty)
      : text_(output),
        rules_(rules),
        reads_blanks_(empty == ' '),
        fewest_cells_(std::min<std::size_t>(k_fewest_cells,
                                            rules.fixed_size ? rules.fixed_size->columns : rules.min_side)) {
    for (const char c : std::string_view(" \t\r|[]()'\",+\0", 13)) set(c, Class::separator, c);
    // The bytes of box-drawing characters.
    for (int byte = 0x80; byte <= 0xFF; ++byte) set(static_cast<char>(byte), Class::separator, ' ');
    for (const char chip : rules.chips) {
      if (is_letter(chip)) set(static_cast<char>(chip ^ ('a' ^ 'A')), Class::cell, chip);
    }
    for (const char chip : rules.chips) set(chip, Class::cell, chip);
    if (!reads_blanks_) set(empty, Class::cell, rules.empty);
  }

  std::vector<PrintedRow> read() {
    for (std::size_t at = 0; at < text_.size(); ++at) {
      const std::size_t begin = at;
      while (at < text_.size() && class_at(at) != Class::other) ++at;
      if (at - begin >= fewest_cells_) read_stretch(begin, at);
    }
    return std::move(rows_);
  }

 private:
  void set(char c, Class kind, char symbol) {
    classes_[static_cast<unsigned char>(c)] = kind;
    symbols_[static_cast<unsigned char>(c)] = symbol;
  }
  Class class_at(std::size_t at) const { return classes_[static_cast<unsigned char>(text_[at])]; }

  void read_stretch(std::size_t begin, std::size_t end) {
    // The o of "to" or "of" is no chip, and nor is the full stop of a sentence.
    if (begin > 0 && is_letter(text_[begin - 1])) {
      while (begin < end && is_letter(text_[begin])) ++begin;
    }
    if (end < text_.size() && is_letter(text_[end]) && text_[end] == lower(text_[end])) {
      while (end > begin && is_letter(text_[end - 1])) --end;
    }
    // Whatever precedes a row's left bar belongs to the prompt.
    const std::string_view stretch = text_.substr(begin, end - begin);
    if (trim_end(stretch).ends_with('|') && stretch.find('|') != stretch.rfind('|') && begin > 0 &&
        text_[begin - 1] != '\n')
      begin += stretch.find('|');

    PrintedRow row{.begin = begin, .end = end};
    std::size_t first_cell = 0;
    for (std::size_t at = begin; at < end; ++at) {
      const std::size_t wall = reads_blanks_ ? k_left_walls.find(text_[at]) : std::string_view::npos;
      const std::size_t next = wall != std::string_view::npos ? text_.find_first_not_of(' ', at + 1) : at;
      const bool is_blank_cell = next > at + 1 && next < end && text_[next] == k_right_walls[wall];
      if (class_at(at) != Class::cell && !is_blank_cell) continue;
      if (row.cells.empty()) first_cell = at;
      if (row.cells.size() == 1 && !reads_blanks_)
        row.separator = text_.substr(first_cell + 1, at - first_cell - 1);
      row.cells += is_blank_cell ? rules_.empty : symbols_[static_cast<unsigned char>(text_[at])];
    }
    if (row.cells.size() >= fewest_cells_) rows_.push_back(std::move(row));
  }

  std::string_view text_;
  const reference::Rules& rules_;
  bool reads_blanks_;
  std::size_t fewest_cells_;
  std::array<Class, 256> classes_{};
  std::array<char, 256> symbols_{};
  std::vector<PrintedRow> rows_;
};

}  // namespace

std::vector<PrintedRow> read_rows(std::string_view output, const reference::Rules& rules, char empty) {
  return RowReader(output, rules, empty).read();
}

std::string without_escapes(std::string_view output) {
  std::string plain;
  for (auto at = output.find("\x1b["); at != std::string_view::npos; at = output.find("\x1b[")) {
    plain += output.substr(0, at);
    const std::size_t last = output.find_first_not_of("0123456789;?", at + 2);
    output.remove_prefix(last == std::string_view::npos ? output.size() : last + 1);
  }
  return plain += output;
}

}  // namespace fourcheck

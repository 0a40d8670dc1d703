#include "judge/console/slips.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_longest_quoted_line = 100;
constexpr std::size_t k_longest_small_change = 8;
/// A double that is printed in full has about 16 digits, the last of which depend on the order of the sums.
constexpr std::size_t k_digits_of_noise = 12;

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

/// A turn's lines, blank ones too, without the blanks at their ends.
Strings rows_of(std::string_view text) {
  Strings rows;
  for (const std::string_view row : split(text, '\n')) rows.emplace_back(trim_end(row));
  return rows;
}

class SlipSearch {
 public:
  SlipSearch(const Closeness& closeness, const Vocabulary& words) : closeness_(closeness), words_(words) {}

  void compare(std::string_view due, std::string_view given, const std::string& prompt, std::size_t turn,
               bool is_last) {
    turn_ = turn;
    if (is_last) {
      due = trim_end(due);
      given = trim_end(given);
    }
    if (due == given) return;
    const std::string text = respelt(due, given);
    const Strings wanted = rows_of(due);
    const Strings printed = rows_of(text);
    if (without_spaces(std::string(due)) != without_spaces(text)) {
      compare_words(wanted, printed, prompt);
    } else if (wanted != printed) {
      compare_spaces(wanted, printed);
    } else if (due != text) {
      const auto [row, other] = first_difference(split(due, '\n'), split(text, '\n'));
      add(TextPart::spacing, "ends",
          fmt::format("The spaces at the end of {} differ from the lab's.",
                      row.empty() ? "a line" : quoted_line(trim_end(row))),
          true)
          .text = {other, row};
    }
  }

  std::vector<TextSlip> slips;

 private:
  template <typename Rows>
  static std::pair<std::string, std::string> first_difference(const Rows& one, const Rows& other) {
    const auto [own, others] = std::ranges::mismatch(one, other);
    return {own == one.end() ? "" : std::string(*own), others == other.end() ? "" : std::string(*others)};
  }

  TextSlip& add(TextPart part, std::string_view key, std::string message, bool is_forgiven = false) {
    return slips.emplace_back(
        TextSlip{part, turn_, std::move(message), fmt::format("{} {}", name_of(part), key), is_forgiven});
  }

  /// The same small change to several lines, such as a missing full stop, is one slip.
  std::string key_for(std::string_view due, std::string_view given) const {
    const auto [own, other] = std::ranges::mismatch(due, given);
    std::string taken(own, due.end());
    std::string put(other, given.end());
    while (!taken.empty() && !put.empty() && taken.back() == put.back()) {
      taken.pop_back();
      put.pop_back();
    }
    const bool is_small =
        taken.size() + put.size() <= k_longest_small_change && std::ranges::none_of(taken + put, is_digit);
    return is_small ? taken + "\n" + put : shape_of(due.empty() ? given : due);
  }

  std::string shape_of(std::string_view row) const { return read_line(row, words_).shape(); }

  /// `given`, with each number spelt as the solution spells that value.
  std::string respelt(std::string_view due, std::string_view given) {
    std::vector<Atom> wanted;
    for (const Line& line : lines_in(due, {}))
      std::ranges::copy_if(line.atoms, std::back_inserter(wanted),
                           [](const Atom& atom) { return atom.kind != Atom::Kind::text; });
    std::string text;
    auto next = wanted.begin();
    for (const std::string_view row : split(given, '\n')) {
      const Line line = read_line(row);
      std::size_t copied = 0;
      for (const Atom& atom : row.starts_with(line.text) ? line.atoms : std::vector<Atom>{}) {
        if (atom.kind == Atom::Kind::text || atom.kind == Atom::Kind::drawing) continue;
        const auto found = std::find_if(next, wanted.end(), [&](Atom one) {
          one.is_decimal = one.is_decimal || atom.is_decimal;
          return is_same_value(one, atom, closeness_);
        });
        if (found == wanted.end()) continue;
        next = found + 1;
        // Python's True is Java's true.
        if (atom.kind == Atom::Kind::word && !closeness_.is_across_languages) continue;
        (text += row.substr(copied, atom.offset - copied)) += found->text;
        copied = atom.offset + atom.text.size();
        note_spelling(*found, atom);
      }
      (text += row.substr(copied)) += '\n';
    }
    text.pop_back();
    return text;
  }

  void note_spelling(const Atom& due, const Atom& given) {
    const bool is_noise = std::max(due.text.size(), given.text.size()) > k_digits_of_noise ||
                          due.places < 0 || given.places < 0;
    if (due.kind == Atom::Kind::number && due.text != given.text && due.number == given.number && !is_noise)
      add(TextPart::wording, due.is_padded || given.is_padded ? "zeros" : "number",
          fmt::format("The lab writes {} where your program writes {}.", due.text, given.text),
          !due.is_padded && !given.is_padded);
  }

  void compare_spaces(const Strings& wanted, const Strings& printed) {
    const auto [own, others] = std::ranges::mismatch(wanted, printed);
    const auto next = std::find_if(own, wanted.end(), [](const std::string& row) { return !row.empty(); });
    const auto previous = std::find_if(std::reverse_iterator(own), wanted.rend(),
                                       [](const std::string& row) { return !row.empty(); });
    const bool is_due_blank = own != wanted.end() && own->empty();
    const bool is_given_blank = others != printed.end() && others->empty();
    if (!is_due_blank && !is_given_blank && own != wanted.end() && others != printed.end()) {
      add(TextPart::spacing, key_for(*own, *others),
          fmt::format("The lab prints {} where your program prints {}. Only the spaces or line ends differ.",
                      quoted_line(*own, *others), quoted_line(*others, *own)))
          .text = {*others, *own};
      return;
    }
    const std::string where = next != wanted.end()        ? "before " + quoted_line(*next)
                              : previous != wanted.rend() ? "after " + quoted_line(*previous)
                                                          : "after a line is typed";
    const bool lacks_one = is_due_blank || others == printed.end();
    const char* what = own == wanted.end() || others == printed.end() ? "line end" : "blank line";
    add(TextPart::spacing, fmt::format("{} {}", lacks_one, shape_of(where)),
        lacks_one ? fmt::format("A {} is missing {}.", what, where)
                  : fmt::format("There is a {} too many {}.", what, where))
        .text = {next != wanted.end()        ? *next
                 : previous != wanted.rend() ? *previous
                                             : "",
                 "", true};
  }

  /// The rows of `one` that `other` lacks, spaces aside.
  static Strings lacking(const Strings& one, const Strings& other) {
    std::multiset<std::string> rows;
    for (const std::string& row : other) rows.insert(without_spaces(row));
    Strings lacked;
    for (const std::string& row : one) {
      if (!trim(row).empty() && rows.extract(without_spaces(row)).empty()) lacked.push_back(row);
    }
    return lacked;
  }

  void compare_words(const Strings& wanted, const Strings& printed, const std::string& prompt) {
    Strings missing = lacking(wanted, printed);
    Strings spare = lacking(printed, wanted);
    if (missing.empty() && spare.empty()) {
      const std::string row = first_difference(lacking(wanted, {}), lacking(printed, {})).first;
      add(TextPart::wording, shape_of(row),
          fmt::format("The lab prints its lines in another order, from {} on.", quoted_line(row)));
      return;
    }
    if (!missing.empty() && !prompt.empty() && missing.back() == trim_end(prompt)) {
      const bool has_own = !spare.empty() && spare.back() == lacking(printed, {}).back();
      describe(TextPart::prompts, missing.back(), has_own ? spare.back() : "");
      missing.pop_back();
      if (has_own) spare.pop_back();
    }
    Strings left_out;
    for (const std::string& row : missing) {
      const auto distance = [&](const std::string& other) {
        return edit_distance(row.substr(0, k_longest_quoted_line), other.substr(0, k_longest_quoted_line));
      };
      auto nearest = std::ranges::min_element(spare, {}, distance);
      const bool is_one_each = &row + spare.size() == missing.data() + missing.size();
      if (nearest != spare.end() && 2 * distance(*nearest) > row.size())
        nearest = is_one_each ? spare.begin() : spare.end();
      if (nearest == spare.end()) {
        left_out.push_back(row);
      } else {
        describe(TextPart::wording, row, *nearest);
        spare.erase(nearest);
      }
    }
    if (!left_out.empty()) describe(TextPart::wording, left_out[0], "", std::ssize(left_out) - 1);
    if (!spare.empty()) describe(TextPart::wording, "", spare[0], std::ssize(spare) - 1);
  }

  void describe(TextPart part, const std::string& due, const std::string& given, long more_lines = 0) {
    const std::string more = more_lines == 0 ? "" : " and " + count_of(more_lines, "more line");
    add(part, key_for(due, given),
        due.empty()     ? fmt::format("Your program prints {}{}, and the lab does not print that there.",
                                      quoted_line(given), more)
        : given.empty() ? fmt::format("The lab prints {}{}, and your program does not print that there.",
                                      quoted_line(due), more)
                        : fmt::format("The lab prints {} where your program prints {}.",
                                      quoted_line(due, given), quoted_line(given, due)))
        .text = {given, due};
  }

  const Closeness& closeness_;
  const Vocabulary& words_;
  std::size_t turn_ = 0;
};

}  // namespace

std::string_view name_of(TextPart part) {
  constexpr std::array<std::string_view, 3> names = {"prompts", "other wording", "spaces and blank lines"};
  return names.at(static_cast<std::size_t>(part));
}

std::string quoted_line(std::string_view line) {
  return "'" + visible_line(line, k_longest_quoted_line) + "'";
}

std::string quoted_line(std::string_view line, std::string_view other) {
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(line, other).in1 - line.begin());
  std::size_t from = same < k_longest_quoted_line * 3 / 4 ? 0 : same - k_longest_quoted_line / 4;
  while (from > 0 && (line[from] & 0xC0) == 0x80) --from;
  return quoted_line((from > 0 ? "..." : "") + std::string(line.substr(from)));
}

std::vector<TextSlip> slips_in(const Run& run, const Strings& turns, const Closeness& closeness,
                               const Vocabulary& words) {
  const auto plain = [](std::string text) { return reference::fill_in(std::move(text), "\r\n", "\n"); };
  SlipSearch whole(closeness, words);
  whole.compare(plain(run.output()), plain(join(turns, "")), "", run.turns.size() - 1, true);
  if (turns.size() != run.turns.size() || whole.slips.empty()) return std::move(whole.slips);
  SlipSearch search(closeness, words);
  for (std::size_t turn = 0; turn < turns.size(); ++turn)
    search.compare(plain(run.turns[turn]), plain(turns[turn]), run.prompts[turn], turn,
                   turn + 1 == turns.size());
  return std::move(search.slips.empty() ? whole.slips : search.slips);
}

}  // namespace fourcheck::console

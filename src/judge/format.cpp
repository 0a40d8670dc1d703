// Lines are no use for lining two outputs up, since a prompt shares its line with whatever follows. So
// this aligns words and symbols, and then looks at the blanks between those that match.
#include "judge/format.hpp"

#include <fmt/format.h>

#include <array>
#include <dtl/dtl.hpp>
#include <utility>

#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using namespace reference;

using Tokens = std::vector<std::string_view>;

/// Bounds the cost of the alignment; a small game has far fewer.
constexpr std::size_t k_most_tokens = 2500;

/// Those that take only a few values in a lab.
constexpr std::array<std::string_view, 10> k_steady_placeholders = {
    "player", "chip", "word", "other_player", "other_chip", "other_word", "side", "limit", "chip1", "chip2"};

Tokens tokens_of(std::string_view text, const Rules& rules) {
  Tokens tokens;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    for (end = at + 1; is_word_byte(text[at]) && end < text.size() && is_word_byte(text[end]);) ++end;
    // Unspaced chips are cells, not a word.
    if (text.substr(at, end - at).find_first_not_of(rules.chips.data(), 0, rules.chips.size()) ==
        std::string_view::npos)
      end = at + 1;
    if (!is_space(text[at])) tokens.push_back(text.substr(at, end - at));
  }
  return tokens;
}

class Differ {
 public:
  Differ(const Sides& sides, Parts wrong_parts, bool strict)
      : game_(sides.game),
        transcript_(sides.expected()),
        expected_(transcript_.output),
        actual_(sides.actual().output),
        may_go_on_(sides.may_go_on()),
        wrong_parts_(wrong_parts),
        strict_(strict) {}

  std::vector<FormatDifference> run() {
    Tokens wanted = tokens_of(expected_, game_.rules());
    Tokens printed = tokens_of(actual_, game_.rules());
    const auto common =
        std::mismatch(wanted.begin(), wanted.end(), printed.begin(), printed.end()).first - wanted.begin();
    for (long i = 0; i < common; ++i) match(wanted[i], printed[i]);
    bool is_cut = false;
    for (Tokens* tokens : {&wanted, &printed}) {
      tokens->erase(tokens->begin(), tokens->begin() + common);
      is_cut = is_cut || tokens->size() > k_most_tokens;
      tokens->resize(std::min(tokens->size(), k_most_tokens));
    }
    if (!wanted.empty() || !printed.empty()) align(wanted, printed, is_cut);
    if (!is_cut && (!may_go_on_ || !missing_.empty()))
      match(expected_.substr(expected_.size()), actual_.substr(actual_.size()));
    return std::move(found_);
  }

 private:
  void align(const Tokens& wanted, const Tokens& printed, bool is_cut) {
    dtl::Diff<std::string_view, Tokens> diff(wanted, printed);
    diff.compose();
    std::size_t e = 0;
    std::size_t a = 0;
    for (const auto& [token, edit] : diff.getSes().getSequence()) {
      if (edit.type == dtl::SES_DELETE) missing_.push_back(wanted[e++]);
      if (edit.type == dtl::SES_ADD) extra_.push_back(printed[a++]);
      if (edit.type == dtl::SES_COMMON) match(wanted[e++], printed[a++]);
      // Near a cut, the two sides stop at different places.
      if (is_cut && !found_.empty() && std::max(e, a) > k_most_tokens / 4) return;
    }
  }

  const Piece& piece_at(std::size_t offset) const {
    const std::vector<Piece>& pieces = transcript_.pieces;
    auto piece = std::upper_bound(pieces.begin(), pieces.end(), offset,
                                  [](std::size_t at, const Piece& next) { return at < next.offset; });
    for (--piece; piece != pieces.begin() && piece->length == 0;) --piece;
    return *piece;
  }

  static std::string name_of(const Piece& piece) {
    if (piece.kind == PieceKind::prompt) return "the prompt";
    if (piece.kind == PieceKind::error) return "the error message";
    if (piece.kind == PieceKind::banner && piece.topic == Part::board) return "the board's heading";
    return std::string(name_of_part(piece.topic));
  }

  static Parts part(const Piece& piece) { return only(piece.topic); }

  void add(FindingKind kind, std::string message, const Piece& piece, bool is_inside_a_board = false) {
    const auto same = std::find_if(found_.begin(), found_.end(),
                                   [&](const FormatDifference& other) { return other.message == message; });
    if (same != found_.end()) return void(same->parts |= suspects_);
    found_.push_back({kind, std::move(message), place_.first, place_.second,
                      static_cast<std::size_t>(piece.lines_typed), is_inside_a_board, suspects_, is_forgiven_,
                      missing_.empty() && !extra_.empty()});
  }

  void add_wording(const Piece& piece) {
    if (piece.kind == PieceKind::board) {
      return add(FindingKind::wording,
                 "The board is not drawn as the lab shows: its frame or symbols differ, or it is left out.",
                 piece, true);
    }
    const auto [text, remark] = as_in_every_game(piece);
    std::string name = name_of(piece);
    name[0] = 'T';
    add(FindingKind::wording,
        fmt::format("{} must read exactly \"{}\"{}", name, fill_in(visible(trim(text)), "\n", "\" and \""),
                    remark),
        piece);
  }

  /// A piece's text and a remark on it, such that one message covers both players and all games.
  std::pair<std::string, const char*> as_in_every_game(const Piece& piece) const {
    std::string text(transcript_.text(piece));
    const std::string first = for_player(piece.wording, 1, game_.lab());
    const std::string second = for_player(piece.wording, 2, game_.lab());
    std::string general;
    std::size_t copied = 0;
    bool varies = false;
    for (auto next = next_placeholder(piece.wording); next;
         next = next_placeholder(piece.wording, next->end)) {
      varies |= !has(k_steady_placeholders, next->name);
      general += fmt::format("{}<{}>", piece.wording.substr(copied, next->begin - copied), next->name);
      copied = next->end;
    }
    if (varies) return {general += piece.wording.substr(copied), ", with each <...> filled in."};
    if (first != second && (text == first || text == second)) return {first, ", and likewise for player 2."};
    return {text, ""};
  }

  /// Where the words begin that stand in place of a piece; `end` if there are none. Of several pieces in one
  /// stretch, the later ones can only be matched with the last line.
  std::size_t start_of_extras(std::size_t end, bool of_last_line) const {
    if (extra_.empty()) return end;
    const std::size_t first = extra_.front().data() - actual_.data();
    return of_last_line ? std::max(first, actual_.rfind('\n', extra_.back().data() - actual_.data()) + 1)
                        : first;
  }

  /// Closes the stretch since the last matching token.
  void match(std::string_view wanted, std::string_view printed) {
    const std::size_t e = wanted.data() - expected_.data();
    const std::size_t a = printed.data() - actual_.data();
    const Piece& before = piece_at(expected_end_ > 0 ? expected_end_ - 1 : 0);
    const Piece& after = piece_at(e);
    place_ = {expected_end_, actual_end_};
    is_forgiven_ = false;
    suspects_ = part(before);
    if (&before != &after || expected_end_ == 0 || wanted.empty() || extra_.size() > 1)
      suspects_ |= only(Part::between);
    if (!missing_.empty()) {
      const Piece* last = nullptr;
      for (const std::string_view token : missing_) {
        const Piece* piece = &piece_at(token.data() - expected_.data());
        suspects_ = part(*piece);
        if (piece == last) continue;
        if (piece != &before) place_ = {token.data() - expected_.data(), start_of_extras(a, last != nullptr)};
        add_wording(*piece);
        last = piece;
      }
    } else if (!extra_.empty()) {
      add_extra(before, after, wanted.empty());
    } else {
      compare_blanks(expected_.substr(expected_end_, e - expected_end_),
                     actual_.substr(actual_end_, a - actual_end_), before, after, wanted.empty());
    }
    missing_.clear();
    extra_.clear();
    expected_end_ = e + wanted.size();
    actual_end_ = a + printed.size();
  }

  void add_extra(const Piece& before, const Piece& after, bool is_at_the_end) {
    const bool is_inside = &before == &after && expected_end_ > 0 && !is_at_the_end;
    const bool clings =
        expected_end_ > 0 && extra_[0].data() == actual_.data() + actual_end_ && extra_.size() < 3;
    // A line of its own that starts like the next piece is lined up with it, though that piece is right.
    const bool spoils_it =
        (wrong_parts_ & part(before)).any() && (before.kind != PieceKind::board || extra_.size() < 4);
    if (is_inside ? spoils_it : clings) return add_wording(before);
    add(FindingKind::wording, "The program prints something that the lab does not ask for.", after);
  }

  void compare_blanks(std::string_view wanted, std::string_view printed, const Piece& before,
                      const Piece& after, bool is_at_the_end) {
    if (wanted == printed) return;
    is_forgiven_ = is_at_the_end || comparable(wanted, false) == comparable(printed, false);
    if (is_forgiven_ && !strict_) return;
    const bool is_inside = &before == &after && expected_end_ > 0 && !is_at_the_end;
    const auto breaks = [](std::string_view blanks) {
      return std::count(blanks.begin(), blanks.end(), '\n');
    };
    std::string place =
        expected_end_ == 0 ? "at the very start" : (is_inside ? "in " : "after ") + name_of(before);
    std::string what;
    if (!is_inside && breaks(printed) > 0 && breaks(printed) != breaks(wanted))
      suspects_ = only(Part::between);
    if (breaks(printed) > breaks(wanted)) {
      what =
          breaks(wanted) == 0 && expected_end_ > 0 ? "There is a line break" : "There is an extra blank line";
    } else if (breaks(printed) < breaks(wanted)) {
      what = breaks(printed) == 0 ? "A line break is missing" : "A blank line is missing";
    } else if (contains(printed, "\r")) {
      return add(FindingKind::spacing, "Lines end in CRLF, not in a plain line feed.", after);
    } else {
      if (before.kind == PieceKind::board) {
        place = breaks(wanted) == 0
                    ? (is_inside && wanted.empty() ? "in the board's rows" : "between the cells of the board")
                : is_forgiven_ ? "at the end of the board's lines"
                               : "at the start of the board's lines";
      }
      const bool has_no_space = !contains(printed, " ") && !contains(printed, "\t");
      what = contains(printed, "\t")          ? "There is a tab"
             : has_no_space                   ? "There is no space"
             : printed.size() > wanted.size() ? "There is extra space"
                                              : "A space is missing";
    }
    add(FindingKind::spacing, fmt::format("{} {}.", what, place), after,
        is_inside && before.kind == PieceKind::board);
  }

  const Session& game_;
  const Transcript& transcript_;
  std::string_view expected_;
  std::string_view actual_;
  bool may_go_on_;
  Parts wrong_parts_;
  bool strict_;
  std::size_t expected_end_ = 0;
  std::size_t actual_end_ = 0;
  // For the stretch that is being closed:
  std::pair<std::size_t, std::size_t> place_;
  bool is_forgiven_ = false;
  Parts suspects_;
  Tokens missing_;
  Tokens extra_;
  std::vector<FormatDifference> found_;
};

}  // namespace

std::vector<FormatDifference> format_differences(const Sides& sides, const Judgement& judgement,
                                                 bool strict) {
  if (judgement.wrong_parts.none()) return {};
  std::vector<FormatDifference> found = Differ(sides, judgement.wrong_parts, strict).run();
  if (strict && sides.actual().cleared_the_screen)
    found.push_back({FindingKind::wording, "The program prints the codes that clear the screen.", 0, 0,
                     SIZE_MAX, false, only(Part::between)});
  // Lining two texts up can blame a part that is right.
  for (FormatDifference& difference : found) difference.parts &= judgement.wrong_parts;
  std::erase_if(found, [](const FormatDifference& difference) { return difference.parts.none(); });
  return found;
}

}  // namespace fourcheck

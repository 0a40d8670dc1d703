#include "judge/due.hpp"

#include "judge/words.hpp"

namespace fourcheck {
namespace {

/// More than "player 1 wins" has.
constexpr std::size_t k_fewest_shared_words = 4;

}  // namespace

using reference::PieceKind;

bool Due::has_among_its_talk(const std::string& words) const {
  if (has(talk, words) || closing.empty()) return has(talk, words);
  const Strings own = split_words(words);
  return std::ranges::any_of(closing, [&](const std::string& line) {
    Strings left = split_words(line);
    const std::size_t both = own.size() + left.size();
    std::size_t shared = 0;
    for (const std::string& word : own) {
      if (const auto same = std::ranges::find(left, word); same != left.end()) left.erase(same), ++shared;
    }
    return shared >= k_fewest_shared_words && 3 * shared >= both;
  });
}

Due Dues::after(std::size_t lines) {
  const reference::Transcript& transcript = game_.transcript();
  Due due;
  for (; lines > 0 && transcript.inputs.size() < lines_.size(); --lines) {
    const std::size_t line = transcript.inputs.size();
    if (const auto refusal = game_.type(due.typed.emplace_back(lines_[line])))
      due.refusals.emplace_back(line, *refusal);
  }
  due.lines = transcript.inputs.size();
  due.moves = game_.board().chip_count();
  due.asks_for_a_move = game_.stage() == reference::Stage::move;
  due.asks_again = game_.stage() == reference::Stage::again;

  std::string talk;
  Strings spoken;
  for (std::size_t errors = 0; next_piece_ < transcript.pieces.size(); ++next_piece_) {
    const reference::Piece& piece = transcript.pieces[next_piece_];
    if (piece.kind == PieceKind::input) continue;
    const std::string_view text = transcript.text(piece);
    due.text += text;
    talk += piece.kind == PieceKind::banner || piece.kind == PieceKind::prompt ? text : "\n";
    if (piece.topic == reference::Topic::goodbye) {
      for (std::string& line : lines_of_words(text)) due.closing.push_back(std::move(line));
    }
    due.is_over |= piece.kind == PieceKind::ending;
    if (piece.kind == PieceKind::board) {
      const std::pair position(game_.facts().game, piece.moves_made);
      due.has_board |= std::exchange(shown_, position) != position;
    } else if (piece.kind == PieceKind::error) {
      const auto& refusal = due.refusals.at(errors++);
      if (!has_own_words(piece.wording)) continue;
      due.spoken_refusals.push_back(refusal);
      spoken.push_back(words_in(text));
    }
  }
  due.talk = lines_of_words(talk);
  // Such an error could not be told from the prompt.
  for (std::size_t i = spoken.size(); i-- > 0;) {
    if (has(due.talk, spoken[i]))
      due.spoken_refusals.erase(due.spoken_refusals.begin() + static_cast<long>(i));
  }
  return due;
}

}  // namespace fourcheck

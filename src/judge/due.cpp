#include "judge/due.hpp"

#include "judge/words.hpp"

namespace fourcheck {

using reference::PieceKind;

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
  for (std::size_t errors = 0; next_piece_ < transcript.pieces.size(); ++next_piece_) {
    const reference::Piece& piece = transcript.pieces[next_piece_];
    if (piece.kind == PieceKind::input) continue;
    const std::string_view text = transcript.text(piece);
    due.text += text;
    talk += piece.kind == PieceKind::banner || piece.kind == PieceKind::prompt ? text : "\n";
    due.is_over |= piece.kind == PieceKind::ending;
    if (piece.kind == PieceKind::board) {
      const std::pair position(game_.facts().game, piece.moves_made);
      due.has_board |= std::exchange(shown_, position) != position;
    } else if (piece.kind == PieceKind::error) {
      if (has_own_words(piece.wording)) due.spoken_refusals.push_back(due.refusals.at(errors));
      ++errors;
    }
  }
  for (const std::string_view line : split(talk, '\n')) {
    if (has_words(line)) due.talk.push_back(words_in(line));
  }
  return due;
}

}  // namespace fourcheck

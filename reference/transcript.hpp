#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reference {

enum class PieceKind { banner, prompt, input, error, board, ending };

/// A stretch of a transcript. Typed input is not echoed, so an `input` piece has no length.
struct Piece {
  PieceKind kind = PieceKind::banner;
  std::size_t offset = 0;  ///< Where it starts in the output.
  std::size_t length = 0;
  int lines_typed = 0;  ///< Lines read so far; an `input` piece counts its own.
  int moves_made = 0;   ///< Chips on the board so far.
};

/// What a run of the program printed and read, in order.
struct Transcript {
  std::string output{};  ///< Exactly what goes to stdout when stdin is a pipe.
  std::vector<std::string> inputs;
  std::vector<Piece> pieces;

  std::string_view text(const Piece& piece) const {
    if (piece.kind == PieceKind::input) return inputs.at(piece.lines_typed - 1);
    return std::string_view(output).substr(piece.offset, piece.length);
  }

  /// The output as a person sees it, with each typed line after its prompt.
  std::string terminal_view() const {
    std::string view;
    for (const Piece& piece : pieces) {
      view += text(piece);
      if (piece.kind == PieceKind::input) view += '\n';
    }
    return view;
  }
};

}  // namespace reference

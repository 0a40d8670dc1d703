#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace reference {

enum class PieceKind : std::uint8_t { banner, prompt, input, error, board, ending };

/// The part of the dialogue that a piece belongs to.
enum class Topic : std::uint8_t {
  welcome,
  size_prompts,
  questions,
  board,
  players,
  turn,
  move_prompt,
  win,
  draw,
  again,
  goodbye,
  errors,
  between,  ///< Blank lines, the order of the parts, and anything that the lab does not ask for.
};

/// A stretch of a transcript. Typed input is not echoed, so an `input` piece has no length.
struct Piece {
  PieceKind kind = PieceKind::banner;
  std::size_t offset = 0;  ///< Where it starts in the output.
  std::size_t length = 0;
  int lines_typed = 0;  ///< Lines read so far; an `input` piece counts its own.
  int moves_made = 0;   ///< Chips on the board so far.
  Topic topic = Topic::between;
  std::string_view wording{};  ///< The lab's text, with its placeholders. Empty for a board.
};

/// What a run of the program printed and read, in order.
struct Transcript {
  std::string output{};  ///< Exactly what goes to stdout when stdin is a pipe.
  std::vector<std::string> inputs;
  std::vector<Piece> pieces;
  /// Whether the first of `inputs` is the command line. It counts as a line, but has no piece.
  bool has_command_line = false;

  std::vector<std::string> arguments() const;
  /// The lines that go to stdin.
  std::vector<std::string> typed() const {
    return {inputs.begin() + (has_command_line && !inputs.empty() ? 1 : 0), inputs.end()};
  }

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

#pragma once

#include <string>

// Labs that between them use every kind of step.
namespace fourcheck::dialogue_labs {

inline std::string spec_of(const std::string& game) {
  return "name: steps\nlanguages: {python: {files: [game.py]}}\n"
         "rubric: {wins: 3, non-wins: 2, draws: 1, sizes: 1, validation: 1, dialogue: 1, format: 1}\n" +
         game;
}

inline const std::string k_names = spec_of(R"(
rules: {rows: 4, columns: 5, diagonals: true, first_column: 1, chips: [R, Y], empty: "."}
dialogue:
  welcome: "Four in a line wins. If the board is full, the game is a draw. A column must be a number.\n"
  setup:
    - {ask: name, player: 1, prompt: "Who plays {chip}? ", when: first_game}
    - {ask: name, player: 2, prompt: "Who plays {chip}? ", when: first_game}
    - {ask: text, prompt: "Press Enter. "}
  turn:
    - board: "Game {game}\n"
    - say: "Move {move} is {name}'s.\n"
    - ask: column
      prompt: "{name}, your column: "
      quit: [stop]
      errors: {not_a_number: "{typed} is no number.\n", no_such_column: "There is no column {typed}.\n",
               column_full: "Try again.\n"}
  ending:
    - result
    - board: "The last position:\n"
    - say: "{name1} has won {wins1} and {name2} has won {wins2}.\n"
    - {ask: again, prompt: "Try again? ", "yes": [y], "no": [n], errors: {invalid: "Say y or n.\n"}}
    - say: "Bye.\n"
  win: "{name} wins with {player_moves} chips.\nBad luck, {other_name}, you lost.\n"
  draw: "Nobody wins.\n"
  quit: "{name} gives up, so {other_name} wins.\n"
  board: {above: [{cell: "{column:2}"}], row: {cell: "{chip:2}"}}
)");

inline const std::string k_arguments = spec_of(R"(
rules: {min_side: 2, max_side: 6, chips: [X, O], empty: "*"}
dialogue:
  arguments:
    values: [rows, columns, connect]
    errors: {too_few: "Give more.\n", too_many: "Give fewer.\n", not_a_number: "Give numbers.\n"}
  setup: [board]
  turn:
    - {ask: column, prompt: "From 0 to {last_column}: ", errors: {invalid: ""}}
    - board
  win: "Player {player} has won.\n"
  draw: "A tie.\n"
  board: {row: {left: "{row} ", between: " "}, below: [{left: "  ", cell: "{column}", between: " "}]}
)");

/// Its blanks have no walls, and it does not print the last board.
inline const std::string k_questions = spec_of(R"(
rules: {min_side: 3, max_side: 6, chips: [X, O], empty: " "}
dialogue:
  player_words: [Rot, Gelb]
  setup:
    - {ask: number, prompt: "Spieler?\n", answers: [2], min: 2, max: 4, errors: {invalid: "{min} bis {max}!\n"}}
    - {ask: chip, player: 1, prompt: "Stein von {word}?\n"}
    - {ask: chip, player: 2, prompt: "Stein von {word}?\n", errors: {taken: "Vergeben!\n"}}
    - {ask: columns, prompt: "Spalten?\n", errors: {too_small: "Mehr!\n", too_large: "Weniger!\n"}}
    - {ask: rows, prompt: "Zeilen?\n", max: 5, errors: {too_small: "Mehr!\n"}}
    - {ask: connect, prompt: "Reihe?\n", min: 3, max: 5, at_most: shorter_side, errors: {invalid: "Nein!\n"}}
    - {ask: choice, prompt: "Modus?\n", retry: "A oder B?\n", answers: [A, B], errors: {invalid: ""}}
  turn:
    - board
    - {ask: column, prompt: "{word} am Zug\n", restarts_turn: true, errors: {invalid: "Geht nicht!\n"}}
  ending: [result, {ask: again, prompt: "Nochmal?\n", "yes": [j], "no": [n]}]
  win: "Sieg von {word}\n"
  draw: "Remis\n"
  board: {row: {left: "{row}:", between: " "}, first_row: 1, rows_from: top}
)");

}  // namespace fourcheck::dialogue_labs

name: connect-four
title: Connect-Four (COP3502 Lab 05)
cases: connect-four

rules:
  connect: 4
  diagonals: false
  min_side: 4
  first_column: 0
  validates_input: false    # students may assume good sizes and a column with room
  chips: [x, o]
  empty: "-"

dialogue:
  height_prompt: "What would you like the height of the board to be? "
  width_prompt: "What would you like the length of the board to be? "
  players: "Player 1: x\nPlayer 2: o\n\n"
  move_prompt: "Player {player}: Which column would you like to choose? "
  win: "Player {player} won the game!\n"
  draw: "Draw. Nobody wins.\n"
  board:
    row: {between: " "}
    after: "\n"

languages:
  python:
    files: [connect_four.py]
    functions:
      initialize: initialize_board(board)
      print: print_board(board)
      insert: insert_chip(board, column, chip)
      is_win: check_if_winner(board, column, row, chip)
  java:
    files: [ConnectFour.java]
    functions:
      initialize: initializeBoard(board)
      print: printBoard(board)
      insert: insertChip(board, column, chip)
      is_win: checkIfWinner(board, column, row, chip)
  # The handout gives no C or C++ signatures, so these are scored on play alone.
  c:
    files: [connect_four.c]
  cpp:
    files: [connect_four.cpp]

rubric:
  wins: 30
  non-wins: 15
  draws: 15
  sizes: 10
  functions: 20
  format: 10

deductions:
  handout_game: 10
  out_of_bounds: 10
  crash_after_ending: 5
  undefined_behaviour: 5
  dialect: 10

grading:
  caught_index_errors: error    # the handout allows no out-of-bounds exception at all

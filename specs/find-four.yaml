name: find-four
title: Find Four (COP3504C, as its tutorial gives it)
cases: [connect-four, find-four]

rules:
  connect: 4
  diagonals: false
  min_side: 4
  max_side: 25
  first_column: 0
  validates_input: true
  chips: [x, o]
  empty: "."

# The tutorial gives no column prompt and no column errors; those come from the course's handout.
dialogue:
  height_prompt: "Enter height of board (rows): "
  width_prompt: "Enter width of board (columns): "
  move_prompt: "Player {player} - Select a Column: "
  win: "Player {player} won the game!\n"
  draw: "Draw game! Players tied.\n"
  errors:
    not_a_number: "Error: not a number!\n"
    too_small: "Error: {side} must be at least {limit}!\n"
    too_large: "Error: {side} can be at most {limit}!\n"
    no_such_column: "Error: no such column!\n"
    column_full: "Error: column is full!\n"
  board:
    above:
      - {cell: "__", right: "_"}
    row: {left: "|", between: " ", right: " |"}
    below:
      - {cell: "--", right: "-"}

languages:
  python:
    files: [findfour.py, FindFour.py]
    functions:
      initialize: get_initial_board(rows, columns)
      print: print_board(board)
      insert: insert_chip(board, column, chip)
      is_win: is_win_state(chip, board, row, column)
      is_full: is_board_full(board)
  java:
    files: [FindFour.java]
    functions:
      initialize: getInitialBoard(rows, columns)
      print: printBoard(board)
      insert: insertChip(board, column, chip)
      is_win: isWinState(chip, board, row, column)
      is_full: isBoardFull(board)
  # The handout gives no C or C++ signatures, so these are scored on play alone.
  c:
    files: [findfour.c, FindFour.c, find_four.c]
  cpp:
    files: [findfour.cpp, FindFour.cpp, find_four.cpp]

rubric:
  wins: 30
  non-wins: 15
  draws: 15
  sizes: 10
  validation: 20
  functions: 20
  format: 10

deductions:
  handout_game: 10
  out_of_bounds: 10
  crash_after_ending: 5
  undefined_behaviour: 5
  dialect: 10

grading:
  caught_index_errors: warning
  insert_into_full_column: true    # insert_chip must then return -1 and leave the board alone

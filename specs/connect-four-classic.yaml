name: connect-four-classic
title: Connect-Four on the classic 6 by 7 board, with diagonals
extends: connect-four
cases: connect-four-classic

rules:
  rows: 6
  columns: 7
  diagonals: true
  first_column: 1

dialogue:
  board:
    above:
      - {cell: "{column}", between: " "}

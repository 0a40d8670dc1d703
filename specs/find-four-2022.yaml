name: find-four-2022
title: Find Four (COP3504C, August 2022 handout)
extends: find-four

dialogue:
  welcome: "Welcome to Find Four!\n---------------------\n"
  players: "Player 1: x\nPlayer 2: o\n\n"
  board:
    above:
      - {left: " ", cell: "_", between: "_"}
    row: {left: "|", between: " ", right: "|"}
    below:
      - {left: " ", cell: "-", between: "-"}
    after: "\n"

grading:
  insert_into_full_column: false

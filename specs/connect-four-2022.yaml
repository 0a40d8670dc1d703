name: connect-four-2022
title: Connect-Four (COP3502, December 2022 handout)
extends: connect-four

languages:
  python:
    functions:
      initialize: initialize_board(rows, columns)
  java:
    functions:
      initialize: initializeBoard(rows, columns)

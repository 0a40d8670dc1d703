# Connect-Four with required functions in C and C++ too. Try it:
#
#     fourcheck check connect_four.cpp --lab examples/connect-four-functions.yaml
#
# A signature names its arguments, and the language decides their types:
#
#     argument                      C        C++
#     board                         char**   std::vector<std::vector<char>>, by reference where it changes
#     rows, columns, row, column    int      int
#     chip                          char     char
#
# insert returns an int, and is_win a bool or an int. A C board does not know its size, so the C
# signatures pass rows and columns.
name: connect-four-functions
title: Connect-Four, with functions in every language
extends: connect-four

languages:
  c:
    functions:
      initialize: initialize_board(board, rows, columns)
      print: print_board(board, rows, columns)
      insert: insert_chip(board, rows, column, chip)
      is_win: check_if_winner(board, rows, columns, column, row, chip)
  cpp:
    functions:
      initialize: initialize_board(board)
      print: print_board(board)
      insert: insert_chip(board, column, chip)
      is_win: check_if_winner(board, column, row, chip)

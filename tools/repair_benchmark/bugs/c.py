from ..model import OWN, TESTS, Program, bug

PROGRAMS = [
    Program(OWN / "connect-four/globals_c/connect_four.c", [
        bug("logic", "case-falls-through", "chip = 'x';\n            break;\n", "chip = 'x';\n"),
        bug("logic", "top-row-never-filled", "i >= 0; i--", "i > 0; i--"),
        bug("crash", "scanf-without-address", '"%d", &length', '"%d", length'),
        bug("logic", "assigns-in-condition", "(player == 1) ?", "(player = 1) ?"),
        bug("logic", "full-test-to-height", "k < length", "k < height"),
        bug("wording", "cells-without-spaces", '"%c "', '"%c"'),
        bug("logic", "both-scans-stop-short", "c < length - 3", "c < length - 4", "r < height - 3", "r < height - 4"),
        bug("start", "missing-bracket", "if (hasWon(chip)) {", "if (hasWon(chip) {"),
    ]),
    Program(OWN / "connect-four-2022/two_blocks_c/connect_four.c", [
        bug("logic", "count-carries-between-columns", "    count = 0;\n    for (int r", "    for (int r"),
        bug("start", "missing-semicolon", "int choice = 0;", "int choice = 0"),
        bug("logic", "draw-after-win", "!done && moves ==", "moves =="),
        bug("logic", "second-player-drops-x", "choice, 'o')", "choice, 'x')"),
        bug("crash", "prints-from-above-the-top", "int y = rows - 1", "int y = rows"),
        bug("logic", "no-resets", "count++;\n      else count = 0;\n", "count++;\n",
            "count += 1;\n      else count = 0;\n", "count += 1;\n"),
        bug("wording", "capital-in-draw", "Nobody wins.", "Nobody Wins."),
    ]),
    Program(OWN / "find-four/struct_c/findfour.c", [
        bug("logic", "bottom-row-called-full", "if (row < 0)", "if (row <= 0)"),
        bug("logic", "refused-moves-counted", "        placed++;\n", "",
            "        int row = insert_chip", "        placed++;\n        int row = insert_chip"),
        bug("crash", "column-equal-to-width", "col > board.cols - 1", "col > board.cols"),
        bug("logic", "diagonal-for-down", "col, -1, 0)", "col, -1, -1)"),
        bug("logic", "winner-from-zero", r'won the game!\n", who + 1', r'won the game!\n", who'),
        bug("crash", "rows-allocated-by-height", "malloc(board.cols)", "malloc(board.rows)"),
        bug("logic", "three-slips", "n < 4", "n < 3", "int down = 1 + ", "int down = ",
            "board.rows * board.cols", "board.rows * board.rows"),
    ]),
    Program(TESTS / "find-four-2022/fgets_c/findfour.c", [
        bug("logic", "and-for-or", "c < 0 || c >= columns", "c < 0 && c >= columns"),
        bug("wording", "no-blank-after-board", "    print_rule('-');\n    puts(\"\");\n", "    print_rule('-');\n"),
        bug("logic", "draw-one-move-early", "int moves = 0;\n    while (moves < rows * columns)",
            "int moves = 0;\n    while (moves < rows * columns - 1)"),
        bug("start", "misspelt-name", "filled[c] == rows", "filled[c] == row"),
    ]),
]

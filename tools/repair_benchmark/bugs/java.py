from ..model import OWN, TESTS, Program, bug

PROGRAMS = [
    Program(OWN / "connect-four/allman_java/ConnectFour.java", [
        bug("logic", "count-carries-over", "      }\n      inARow = 0;\n", "      }\n"),
        bug("logic", "first-players-column", "game, colTwo, rowTwo", "game, colOne, rowTwo"),
        bug("crash", "scan-past-the-top", "i < array.length", "i <= array.length"),
        bug("logic", "flag-not-set", '2 won the game!");\n            someoneWon = true;\n', '2 won the game!");\n'),
        bug("wording", "newline-after-prompt", 'print("Player 2: Which', 'println("Player 2: Which'),
        bug("logic", "odd-board-never-draws", "         if (spacesLeft == 0)\n         {\n            break;\n"
            "         }\n", ""),
        bug("start", "missing-semicolon", "level++;", "level++"),
        bug("logic", "five-across-and-no-bottom-row", "inARow > 3", "inARow > 4", "int i = 0", "int i = 1"),
    ]),
    Program(OWN / "connect-four-2022/windows_java/ConnectFour.java", [
        bug("logic", "lowest-four-missed", "row >= 3", "row > 3"),
        bug("logic", "cell-tested-twice", "board[y][x+3]", "board[y][x+2]"),
        bug("logic", "sum-for-product", "count == h * l", "count == h + l"),
        bug("crash", "window-past-the-edge", "board[0].length - 4", "board[0].length - 3"),
        bug("start", "method-not-static", "public static int insertChip", "public int insertChip"),
        bug("logic", "later-window-clears-win", "\t\t\t\t\twin = true;\n\t\t\t\t}\n",
            "\t\t\t\t\twin = true;\n\t\t\t\t} else {\n\t\t\t\t\twin = false;\n\t\t\t\t}\n"),
        bug("wording", "space-before-colons", r"Player 1: x\nPlayer 2: o", r"Player 1 : x\nPlayer 2 : o"),
    ]),
    Program(OWN / "find-four/statics_java/FindFour.java", [
        bug("logic", "full-column-loses-turn", 'is full!");\n', 'is full!");\n                turn++;\n'),
        bug("logic", "size-checked-once", "while (size < MIN", "if (size < MIN"),
        bug("crash", "negative-column", "column < 0 || column >= width", "column >= width"),
        bug("logic", "run-one-short", "end - start + 1 >= 4", "end - start >= 4"),
        bug("logic", "skips-other-chips", "!= chip) {\n                break;",
            "!= chip) {\n                continue;"),
        bug("wording", "two-messages-off", "no such column!", "No such column!", "Players tied.", "Players tied!"),
        bug("logic", "sides-swapped-and-zero-chip", "getInitialBoard(height, width)", "getInitialBoard(width, height)",
            "chip = 'o'", "chip = '0'"),
    ]),
    Program(TESTS / "connect-four/plain_java/ConnectFour.java", [
        bug("start", "missing-brace", "            row++;\n        }\n", "            row++;\n"),
        bug("logic", "plays-on-after-win", '" won the game!");\n                return;\n', '" won the game!");\n'),
        bug("logic", "board-shown-before-move",
            "            int row = insertChip(board, col, chip);\n            printBoard(board);\n",
            "            printBoard(board);\n            int row = insertChip(board, col, chip);\n"),
        bug("crash", "row-and-column-swapped", "(board, col, row, chip)", "(board, row, col, chip)"),
    ]),
]

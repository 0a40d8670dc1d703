from ..model import OWN, TESTS, Program, bug

PROGRAMS = [
    Program(OWN / "connect-four/class_cpp/connect_four.cpp", [
        bug("logic", "count-carries-over", "        total = 0;\n", ""),
        bug("logic", "last-chip-counted-twice", "int c = col + 1", "int c = col"),
        bug("crash", "walks-past-the-edge", "c < length &&", "c <= length &&"),
        bug("logic", "gaps-ignored", "            } else {\n                break;\n", ""),
        bug("start", "no-semicolon-after-class", "};", "}"),
        bug("logic", "player-changed-too-soon", "        player = player % 2 + 1;\n", "",
            "        if (game.won(", "        player = player % 2 + 1;\n        if (game.won("),
        bug("wording", "no-space-after-prompt", 'choose? "', 'choose?"'),
        bug("logic", "full-early-and-three-win", "top < height", "top < height - 1",
            "return total >= 4", "return total >= 3"),
    ]),
    Program(OWN / "connect-four-2022/allman_cpp/connect_four.cpp", [
        bug("logic", "fills-the-column", "numRows && !placed", "numRows"),
        bug("logic", "second-player-checked-with-x", "CheckWin('o')", "CheckWin('x')"),
        bug("logic", "odd-board-never-draws", "else if (used < numRows * numCols)", "else"),
        bug("crash", "width-for-height", "r + k < numRows", "r + k < numCols"),
        bug("logic", "board-upside-down", "board[numRows - 1 - i][j]", "board[i][j]"),
        bug("start", "arrows-reversed", "cin >> column", "cin << column"),
        bug("wording", "prompt-and-draw-off", "the length of", "the width of", "Draw. Nobody", "Draw, nobody"),
    ]),
    Program(OWN / "find-four-2022/vectors_cpp/findfour.cpp", [
        bug("logic", "first-column-refused", "column >= 0 &&", "column > 0 &&"),
        bug("logic", "wrong-counter-reset", "      vertical = 0;", "      horizontal = 0;"),
        bug("logic", "size-26-accepted", "size >= 26", "size > 26"),
        bug("logic", "plays-on-after-draw", 'tied.\\n";\n            over = true;\n', 'tied.\\n";\n'),
        bug("crash", "full-test-above-the-top", "grid[height - 1][column]", "grid[height][column]"),
        bug("wording", "no-newline-after-error", r"column is full!\n", "column is full!"),
        bug("logic", "counts-from-one-and-skips-a-column", "chipsPlayed = 0", "chipsPlayed = 1",
            "i = 0; i < grid[row]", "i = 1; i < grid[row]"),
    ]),
    Program(TESTS / "connect-four/plain_cpp/connect_four.cpp", [
        bug("logic", "chips-swapped", "? 'x' : 'o'", "? 'o' : 'x'"),
        bug("logic", "break-for-return", "            return 0;", "            break;"),
        bug("start", "unclosed-string", r'Nobody wins.\n";', r"Nobody wins.\n;"),
        bug("logic", "gives-up-after-first-cell", "(upward == 4) {\n            return true;\n        }\n",
            "(upward == 4) {\n            return true;\n        }\n        return false;\n"),
    ]),
]

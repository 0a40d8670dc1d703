from ..model import OWN, TESTS, Program, bug

PROGRAMS = [
    Program(OWN / "connect-four-2022/two_blocks_py/connect_four.py", [
        bug("logic", "last-window-skipped", "range(len(board[0]) - 3)", "range(len(board[0]) - 4)"),
        bug("logic", "second-player-checked-with-x", "col2, row2, 'o')", "col2, row2, 'x')"),
        bug("logic", "no-break-after-insert", "            spot = i\n            break\n", "            spot = i\n"),
        bug("logic", "no-draw-after-first-player",
            "        if turns == height * length:\n            print('Draw. Nobody wins.')\n"
            "            break\n\n        col2", "\n        col2"),
        bug("crash", "vertical-scan-to-width", "range(len(board) - 3)", "range(len(board[0]) - 3)"),
        bug("wording", "capital-in-win", "Player 2 won the game!", "Player 2 Won the game!"),
        bug("start", "missing-colon", "col1, row1, 'x'):", "col1, row1, 'x')"),
        bug("logic", "wrong-winner-and-uncounted-move", "print('Player 2 won", "print('Player 1 won",
            "        turns += 1\n        if check_if_winner(board, col2", "        if check_if_winner(board, col2"),
    ]),
    Program(OWN / "connect-four/flags_py/connect_four.py", [
        bug("logic", "count-carries-over", "\n    streak = 0\n    index = 0\n", "\n    index = 0\n"),
        bug("logic", "gaps-ignored", "streak + 1\n        else:\n            streak = 0\n", "streak + 1\n"),
        bug("logic", "draw-after-win", "elif is_tie(grid)", "if is_tie(grid)"),
        bug("logic", "compares-for-assigns", '            chip = "o"', '            chip == "o"'),
        bug("crash", "column-left-as-text", "choice = int(input(", "choice = (input("),
        bug("wording", "doubled-space", 'print("Player", player', 'print("Player ", player'),
        bug("start", "stray-indent", "\n        print_board(grid)", "\n         print_board(grid)"),
    ]),
    Program(OWN / "find-four-2022/outward_py/FindFour.py", [
        bug("logic", "first-column-unseen", "while left >= 0", "while left > 0"),
        bug("crash", "column-equal-to-width", "0 <= column < len", "0 <= column <= len"),
        bug("logic", "exactly-four", "if total >= 4", "if total == 4"),
        bug("start", "main-never-called", "    main()", "    main"),
        bug("logic", "full-after-first-cell", "            return False\n    return True",
            "            return False\n        return True"),
        bug("logic", "both-size-limits-off", "size > 25", "size >= 25", "size < 4", "size <= 4"),
        bug("wording", "short-rule", '"-" * 21', '"-" * 20'),
    ]),
    Program(TESTS / "find-four/plain/findfour.py", [
        bug("logic", "height-for-width", "column >= len(board[0])", "column >= len(board)"),
        bug("logic", "needs-both-directions", "chip) or has_four", "chip) and has_four"),
        bug("logic", "draw-before-win",
            '        if is_win_state(chip, board, row, column):\n            print(f"Player {player} won the game!")\n'
            '            break\n        if is_board_full(board):\n            print("Draw game! Players tied.")\n',
            '        if is_board_full(board):\n            print("Draw game! Players tied.")\n            break\n'
            '        if is_win_state(chip, board, row, column):\n'
            '            print(f"Player {player} won the game!")\n'),
        bug("logic", "shared-rows", '[["."] * columns for _ in range(rows)]', '[["."] * columns] * rows'),
        bug("crash", "wrong-exception-and-no-row", "except ValueError", "except TypeError",
            "= chip\n            return row\n", "= chip\n            return\n"),
    ]),
]

"""Games and function calls for telling a mutant from its original. Nothing here comes from fourcheck."""
import random
import re
from dataclasses import dataclass

Board = list[list[str]]
Call = tuple[str, list[object]]

NOT_NUMBERS = ["abc", "", "4.5", "1x", "--2"]


@dataclass(frozen=True)
class Game:
    lines: list[str]
    calls: list[Call]


def wins(board: Board, row: int, column: int) -> bool:
    lines = "".join(board[row]) + " " + "".join(cells[column] for cells in board)
    return re.search("xxxx|oooo", lines) is not None


def calls_for_move(lab: str, before: Board, after: Board, row: int, column: int) -> list[Call]:
    chip = after[row][column]
    height, width = len(after), len(after[0])
    shared: list[Call] = [("print_board", [after]), ("insert_chip", [before, column, chip])]
    if lab.startswith("connect-four"):
        blank: list[object] = [height, width] if lab.endswith("2022") else [[["?"] * width for _ in range(height)]]
        return [*shared, ("initialize_board", blank), ("check_if_winner", [after, column, row, chip])]
    if lab == "find-four" and row == height - 1:
        shared.append(("insert_chip", [after, column, "o" if chip == "x" else "x"]))
    return [*shared, ("get_initial_board", [height, width]), ("is_win_state", [chip, after, row, column]),
            ("is_board_full", [before]), ("is_board_full", [after])]


def random_game(lab: str, height: int, width: int, dice: random.Random) -> Game:
    validates = lab.startswith("find-four")
    empty = "." if validates else "-"
    slips = dice.choice([0, 0.3]) if validates else 0
    # Chance alone seldom fills a board, so two games in three put off winning.
    patience = dice.choice([0, dice.randrange(height * width), height * width - 1])
    board = [[empty] * width for _ in range(height)]
    filled = [0] * width
    lines: list[str] = []
    calls: list[Call] = []

    def answer(good: int, bad: list[int]) -> None:
        while dice.random() < slips:
            lines.append(dice.choice(NOT_NUMBERS) if dice.random() < 0.3 else str(dice.choice(bad)))
        lines.append(str(good))

    for side in height, width:
        answer(side, [-4, -1, 0, 1, 2, 3, 26, 27, 99])
    for move in range(height * width):
        before = [cells[:] for cells in board]
        for column in dice.sample(range(width), width):
            if filled[column] < height:
                board = [cells[:] for cells in before]
                row, chosen = filled[column], column
                board[row][chosen] = "xo"[move % 2]
                if move >= patience or not wins(board, row, chosen):
                    break
        answer(chosen, [-width, -2, -1, width, width + 1, *(c for c in range(width) if filled[c] == height)])
        filled[chosen] += 1
        is_over = wins(board, row, chosen) or move == height * width - 1
        if is_over or dice.random() < 0.03:
            calls += calls_for_move(lab, before, board, row, chosen)
        if is_over:
            break
    return Game(lines, calls)


def games_for(lab: str, count: int) -> list[Game]:
    dice = random.Random(lab)
    extremes = [(4, 25), (25, 4), (12, 13), (25, 25)]
    sizes = [(dice.randint(4, 8), dice.randint(4, 8)) for _ in range(count - len(extremes))] + extremes
    return [random_game(lab, height, width, dice) for height, width in sizes]

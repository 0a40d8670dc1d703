"""A game object, a dataclass for the players, and exceptions for bad input."""
from __future__ import annotations

import re
from dataclasses import dataclass


class BadInput(Exception):
    pass


@dataclass(frozen=True)
class Player:
    number: int
    chip: str


def get_initial_board(rows: int, columns: int) -> list[list[str]]:
    return [list("." * columns) for _ in range(rows)]


def print_board(board: list[list[str]]) -> None:
    lines = ["|" + "".join(f"{cell} " for cell in row) + "|" for row in reversed(board)]
    width = len(lines[0]) - 1
    print("_" * width, *lines, "-" * width, sep="\n")


def insert_chip(board: list[list[str]], column: int, chip: str) -> int:
    row = "".join(line[column] for line in board).find(".")
    if row >= 0:
        board[row][column] = chip
    return row


def is_win_state(chip: str, board: list[list[str]], row: int, column: int) -> bool:
    lines = board[row], [line[column] for line in board]
    return any(re.search(chip + "{4}", "".join(line)) for line in lines)


def is_board_full(board: list[list[str]]) -> bool:
    return not any("." in row for row in board)


def ask(prompt, use):
    while True:
        text = input(prompt)
        try:
            if not re.fullmatch(r"\s*[-+]?\d+\s*", text):
                raise BadInput("not a number")
            return use(int(text))
        except BadInput as problem:
            print(f"Error: {problem}!")


class Game:
    def __init__(self):
        self.height = self.ask_side("height", "rows")
        self.width = self.ask_side("width", "columns")
        self.board = get_initial_board(self.height, self.width)
        self.players = [Player(1, "x"), Player(2, "o")]

    @staticmethod
    def ask_side(name, unit):
        def checked(size):
            if size < 4:
                raise BadInput(f"{name} must be at least 4")
            if size > 25:
                raise BadInput(f"{name} can be at most 25")
            return size
        return ask(f"Enter {name} of board ({unit}): ", checked)

    def drop(self, column):
        if column not in range(self.width):
            raise BadInput("no such column")
        if self.board[self.height - 1][column] != ".":
            raise BadInput("column is full")
        return insert_chip(self.board, column, self.players[0].chip), column

    def play(self):
        print_board(self.board)
        while not is_board_full(self.board):
            player = self.players[0]
            row, column = ask(f"Player {player.number} - Select a Column: ", self.drop)
            print_board(self.board)
            if is_win_state(player.chip, self.board, row, column):
                return f"Player {player.number} won the game!"
            self.players.reverse()
        return "Draw game! Players tied."


if __name__ == "__main__":
    print(Game().play())

"""Reads all its input at once, and finds wins by searching strings."""
import sys


def initialize_board(array):
    for row in array:
        for i, _ in enumerate(row):
            row[i] = "-"


def print_board(array):
    sys.stdout.write("".join(" ".join(row) + "\n" for row in array[::-1]) + "\n")


def insert_chip(array, col, chip_type):
    row = [line[col] for line in array].index("-")
    array[row][col] = chip_type
    return row


def check_if_winner(array, col, row, chip_type):
    return chip_type * 4 in "".join(array[row]) + "|" + "".join(line[col] for line in array)


def main():
    numbers = map(int, sys.stdin.read().split())

    def ask(prompt):
        sys.stdout.write(prompt)
        return next(numbers)

    height, length = (ask("What would you like the %s of the board to be? " % side) for side in ("height", "length"))
    array = [[0] * length for _ in range(height)]
    initialize_board(array)
    print_board(array)
    sys.stdout.write("Player 1: x\nPlayer 2: o\n\n")
    for turn in range(height * length):
        player, chip = [(1, "x"), (2, "o")][turn & 1]
        col = ask("Player %d: Which column would you like to choose? " % player)
        row = insert_chip(array, col, chip)
        print_board(array)
        if check_if_winner(array, col, row, chip):
            return "Player %d won the game!" % player
    return "Draw. Nobody wins."


if __name__ == "__main__":
    print(main())

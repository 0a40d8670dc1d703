"""Plays as soon as it is imported, and ends with sys.exit."""
import sys


def initialize_board(num_rows, num_cols):
    return [["-" for _ in range(num_cols)] for _ in range(num_rows)]


def print_board(board):
    for row in board[::-1]:
        print(*row)


def insert_chip(board, col, chip_type):
    row = 0
    while board[row][col] != "-":
        row += 1
    board[row][col] = chip_type
    return row


def check_if_winner(board, col, row, chip_type):
    four = [chip_type] * 4
    if row >= 3 and [board[row - i][col] for i in range(4)] == four:
        return True
    return any(board[row][start:start + 4] == four for start in range(max(0, col - 3), col + 1))


h = int(input("What would you like the height of the board to be? "))
w = int(input("What would you like the length of the board to be? "))
b = initialize_board(h, w)
print_board(b)
print()
print("Player 1: x")
print("Player 2: o")
for turn in range(h * w):
    c = int(input(f"\nPlayer {turn % 2 + 1}: Which column would you like to choose? "))
    r = insert_chip(b, c, "xo"[turn % 2])
    print_board(b)
    if check_if_winner(b, c, r, "xo"[turn % 2]):
        print(f"\nPlayer {turn % 2 + 1} won the game!")
        sys.exit(0)
print("\nDraw. Nobody wins.")

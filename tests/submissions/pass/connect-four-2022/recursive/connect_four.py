"""Drops chips and counts runs by recursion."""
from itertools import cycle


def initialize_board(num_rows, num_cols):
    return [] if num_rows == 0 else [["-"] * num_cols] + initialize_board(num_rows - 1, num_cols)


def print_board(board):
    if board:
        print_board(board[1:])
        print(" ".join(board[0]))


def insert_chip(board, col, chip_type, row=0):
    if board[row][col] != "-":
        return insert_chip(board, col, chip_type, row + 1)
    board[row][col] = chip_type
    return row


def run(board, row, col, up, right, chip_type):
    if not (0 <= row < len(board) and 0 <= col < len(board[0])) or board[row][col] != chip_type:
        return 0
    return 1 + run(board, row + up, col + right, up, right, chip_type)


def check_if_winner(board, col, row, chip_type):
    across = run(board, row, col, 0, -1, chip_type) + run(board, row, col + 1, 0, 1, chip_type)
    return max(across, run(board, row, col, -1, 0, chip_type)) > 3


def main():
    board = initialize_board(int(input("What would you like the height of the board to be? ")),
                             int(input("What would you like the length of the board to be? ")))
    print_board(board)
    print("\nPlayer 1: x\nPlayer 2: o\n")
    for name, chip in cycle([("Player 1", "x"), ("Player 2", "o")]):
        print(name + ": Which column would you like to choose?", end=" ")
        col = int(input())
        won = check_if_winner(board, col, insert_chip(board, col, chip), chip)
        print_board(board)
        print()
        if won or all("-" not in row for row in board):
            print(name + " won the game!" if won else "Draw. Nobody wins.")
            raise SystemExit


if __name__ == "__main__":
    main()

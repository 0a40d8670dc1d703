"""Counts a player's chips in a line without asking whether they touch."""


def initialize_board(rows, cols):
    return [["-" for _ in range(cols)] for _ in range(rows)]


def print_board(board):
    print(*(" ".join(row) for row in board[::-1]), sep="\n", end="\n\n")


def insert_chip(board, col, chip):
    row = [cells[col] for cells in board].index("-")
    board[row][col] = chip
    return row


def check_if_winner(board, col, row, chip):
    return board[row].count(chip) >= 4 or [cells[col] for cells in board].count(chip) >= 4


if __name__ == "__main__":
    height = int(input("What would you like the height of the board to be? "))
    length = int(input("What would you like the length of the board to be? "))
    grid = initialize_board(height, length)
    print_board(grid)
    print("Player 1: x\nPlayer 2: o\n")
    for move in range(height * length):
        choice = int(input(f"Player {move % 2 + 1}: Which column would you like to choose? "))
        landed = insert_chip(grid, choice, "xo"[move % 2])
        print_board(grid)
        if check_if_winner(grid, choice, landed, "xo"[move % 2]):
            print(f"Player {move % 2 + 1} won the game!")
            break
    else:
        print("Draw. Nobody wins.")

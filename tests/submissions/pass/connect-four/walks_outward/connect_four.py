"""Counts outward from the last chip, with while loops and one branch for each player."""


def initialize_board(array):
    for row in array:
        row[:] = ["-"] * len(row)


def print_board(array):
    i = len(array) - 1
    while i >= 0:
        for cell in array[i]:
            print(cell, end=" ")
        print()
        i -= 1


def insert_chip(array, col, chip_type):
    row = len(array) - 1
    while row > 0 and array[row - 1][col] == "-":
        row -= 1
    array[row][col] = chip_type
    return row


def check_if_winner(array, col, row, chip_type):
    left = col
    while left > 0 and array[row][left - 1] == chip_type:
        left -= 1
    right = col
    while right < len(array[0]) - 1 and array[row][right + 1] == chip_type:
        right += 1
    bottom = row
    while bottom > 0 and array[bottom - 1][col] == chip_type:
        bottom -= 1
    return right - left >= 3 or row - bottom >= 3


if __name__ == "__main__":
    height = int(input("What would you like the height of the board to be? "))
    length = int(input("What would you like the length of the board to be? "))
    board = [[None for _ in range(length)] for _ in range(height)]
    initialize_board(board)
    print_board(board)
    print("\nPlayer 1: x\nPlayer 2: o\n")
    free = height * length
    while free > 0:
        choice = int(input("Player 1: Which column would you like to choose? "))
        landed = insert_chip(board, choice, "x")
        free -= 1
        print_board(board)
        print()
        if check_if_winner(board, choice, landed, "x"):
            print("Player 1 won the game!")
            exit()
        if free == 0:
            break
        choice = int(input("Player 2: Which column would you like to choose? "))
        landed = insert_chip(board, choice, "o")
        free -= 1
        print_board(board)
        print()
        if check_if_winner(board, choice, landed, "o"):
            print("Player 2 won the game!")
            exit()
    print("Draw. Nobody wins.")

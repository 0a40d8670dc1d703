# Lab 5 - Connect Four

def print_board(board):
    for i in range(len(board) - 1, -1, -1):
        for j in range(len(board[0])):
            print(board[i][j], end=" ")
        print()
    print()


def initialize_board(board):
    for i in range(len(board)):
        for j in range(len(board[0])):
            board[i][j] = "-"


def insert_chip(board, col, chip_type):
    for i in range(len(board)):
        if board[i][col] == "-":
            board[i][col] = chip_type
            return i


def check_if_winner(board, col, row, chip_type):
    # check the column
    count = 0
    for i in range(len(board)):
        if board[i][col] == chip_type:
            count += 1
        else:
            count = 0
        if count == 4:
            return True
    # check the row
    for j in range(len(board[0])):
        if board[row][j] == chip_type:
            count += 1
        else:
            count = 0
        if count == 4:
            return True
    return False


if __name__ == "__main__":
    height = int(input("What would you like the height of the board to be? "))
    length = int(input("What would you like the length of the board to be? "))
    board = [["" for j in range(length)] for i in range(height)]
    initialize_board(board)
    print_board(board)
    print("Player 1: x")
    print("Player 2: o")
    print()
    turns = 0
    while True:
        col = int(input("Player 1: Which column would you like to choose? "))
        row = insert_chip(board, col, "x")
        print_board(board)
        turns += 1
        if check_if_winner(board, col, row, "x"):
            print("Player 1 won the game!")
            break
        col = int(input("Player 2: Which column would you like to choose? "))
        row = insert_chip(board, col, "o")
        print_board(board)
        turns += 1
        if check_if_winner(board, col, row, "o"):
            print("Player 2 won the game!")
            break
        if turns == height * length:
            print("Draw. Nobody wins.")
            break

import sys


def initialize_board(num_rows, num_cols):
    return [["-" for col in range(num_cols)] for row in range(num_rows)]


def print_board(board):
    for row in board:
        for item in row:
            print(item, end=" ")
        print()


def insert_chip(board, col, chip_type):
    # start at the bottom and go up
    for row in range(len(board) - 1, -1, -1):
        if board[row][col] == "-":
            board[row][col] = chip_type
            break
    return row


def check_if_winner(board, col, row, chip_type):
    rows = len(board)
    cols = len(board[0])
    # horizontal
    for r in range(rows):
        for c in range(cols - 3):
            if board[r][c] == board[r][c + 1] == board[r][c + 2] == board[r][c + 3] == chip_type:
                return True
    # vertical
    for c in range(cols):
        for r in range(rows - 3):
            if board[r][c] == board[r + 1][c] == board[r + 2][c] == board[r + 3][c] == chip_type:
                return True
    # diagonal down
    for r in range(rows - 3):
        for c in range(cols - 3):
            if board[r][c] == board[r + 1][c + 1] == board[r + 2][c + 2] == board[r + 3][c + 3] == chip_type:
                return True
    # diagonal up
    for r in range(3, rows):
        for c in range(cols - 3):
            if board[r][c] == board[r - 1][c + 1] == board[r - 2][c + 2] == board[r - 3][c + 3] == chip_type:
                return True
    return False


if __name__ == "__main__":
    user_height = int(input("What would you like the height of the board to be? "))
    user_length = int(input("What would you like the length of the board to be? "))
    game_board = initialize_board(user_height, user_length)
    print_board(game_board)
    print()
    print("Player 1: x")
    print("Player 2: o")
    count = 0

    while count < user_height * user_length:
        if count % 2 == 0:
            player = 1
            piece = "x"
        else:
            player = 2
            piece = "o"
        print()
        user_col = int(input(f"Player {player}: Which column would you like to choose? "))
        user_row = insert_chip(game_board, user_col, piece)
        print_board(game_board)
        if check_if_winner(game_board, user_col, user_row, piece):
            print(f"\nPlayer {player} won the game!")
            sys.exit()
        count += 1

    print("\nDraw. Nobody wins.")

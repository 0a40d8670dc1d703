"""Tries every window of four on the board after each move."""


def initialize_board(num_rows, num_cols):
    board = []
    for i in range(num_rows):
        row = []
        for j in range(num_cols):
            row.append("-")
        board.append(row)
    return board


def print_board(board):
    for i in range(len(board) - 1, -1, -1):
        print(" ".join(board[i]))
    print()


def insert_chip(board, col, chip_type):
    for i, row in enumerate(board):
        if row[col] == "-":
            row[col] = chip_type
            return i


def check_if_winner(board, col, row, chip_type):
    rows = len(board)
    cols = len(board[0])
    for i in range(rows):
        for j in range(cols - 3):
            if board[i][j] == board[i][j + 1] == board[i][j + 2] == board[i][j + 3] == chip_type:
                return True
    for i in range(rows - 3):
        for j in range(cols):
            if board[i][j] == board[i + 1][j] == board[i + 2][j] == board[i + 3][j] == chip_type:
                return True
    return False


def is_full(board):
    for cell in board[len(board) - 1]:
        if cell == "-":
            return False
    return True


def main():
    num_rows = int(input("What would you like the height of the board to be? "))
    num_cols = int(input("What would you like the length of the board to be? "))
    board = initialize_board(num_rows, num_cols)
    print_board(board)
    print("Player 1: x\nPlayer 2: o\n")
    player, chip = 1, "x"
    playing = True
    while playing:
        col = int(input("Player " + str(player) + ": Which column would you like to choose? "))
        row = insert_chip(board, col, chip)
        print_board(board)
        if check_if_winner(board, col, row, chip):
            print("Player", player, "won the game!")
            playing = False
        elif is_full(board):
            print("Draw. Nobody wins.")
            playing = False
        elif player == 1:
            player, chip = 2, "o"
        else:
            player, chip = 1, "x"


if __name__ == "__main__":
    main()

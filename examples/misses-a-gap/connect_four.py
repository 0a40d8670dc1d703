def initialize_board(board):
    for row in board:
        row[:] = ["-"] * len(row)


def print_board(board):
    for row in reversed(board):
        print(" ".join(row))
    print()


def insert_chip(board, col, chip_type):
    for row in range(len(board)):
        if board[row][col] == "-":
            board[row][col] = chip_type
            return row


def check_if_winner(board, col, row, chip_type):
    four = [chip_type] * 4
    below = [board[r][col] for r in range(row + 1)]
    return below[-4:] == four or board[row][col:col + 4] == four or board[row][:col + 1][-4:] == four


def main():
    height = int(input("What would you like the height of the board to be? "))
    length = int(input("What would you like the length of the board to be? "))
    board = [[""] * length for _ in range(height)]
    initialize_board(board)
    print_board(board)
    print("Player 1: x\nPlayer 2: o\n")
    for move in range(height * length):
        player, chip = move % 2 + 1, "xo"[move % 2]
        col = int(input(f"Player {player}: Which column would you like to choose? "))
        row = insert_chip(board, col, chip)
        print_board(board)
        if check_if_winner(board, col, row, chip):
            print(f"Player {player} won the game!")
            return
    print("Draw. Nobody wins.")


if __name__ == "__main__":
    main()

def initialize_board(num_rows, num_cols):
    board = []
    for row in range(num_rows):
        new_row = []
        for col in range(num_cols):
            new_row.append("-")
        board.append(new_row)
    return board


def print_board(board):
    for row in reversed(board):
        for cell in row:
            print(cell, end=" ")
        print()
    print()


def insert_chip(board, col, chip_type):
    for row in range(len(board)):
        if board[row][col] == "-":
            board[row][col] = chip_type
            return row


def check_if_winner(board, col, row, chip_type):
    for line in board:
        matches = 0
        for cell in line:
            if cell == chip_type:
                matches += 1
                if matches >= 4:
                    return True
            else:
                matches = 0
    for c in range(len(board[0])):
        matches = 0
        for r in range(len(board) - 1):
            if board[r][c] == chip_type:
                matches += 1
                if matches >= 4:
                    return True
            else:
                matches = 0
    return False


def is_tie(board):
    empty = 0
    for line in board:
        for cell in line:
            if cell == "-":
                empty += 1
    if empty == 0:
        return True
    return False


def main():
    height = int(input("What would you like the height of the board to be? "))
    length = int(input("What would you like the length of the board to be? "))
    board = initialize_board(height, length)
    print_board(board)
    print("Player 1: x")
    print("Player 2: o")
    print()
    game_continue = True
    while game_continue:
        for player in range(1, 3):
            chip_type = "x"
            if player == 2:
                chip_type = "o"
            col = int(input(f"Player {player}: Which column would you like to choose? "))
            row = insert_chip(board, col, chip_type)
            print_board(board)
            if check_if_winner(board, col, row, chip_type):
                print(f"Player {player} won the game!")
                game_continue = False
                break
            elif is_tie(board):
                print("Draw. Nobody wins.")
                game_continue = False
                break


if __name__ == "__main__":
    main()

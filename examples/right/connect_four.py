def initialize_board(board):
    for row in range(len(board)):
        for col in range(len(board[row])):
            board[row][col] = "-"


def print_board(board):
    for row in reversed(board):
        print(" ".join(row))
    print()


def insert_chip(board, col, chip_type):
    for row in range(len(board)):
        if board[row][col] == "-":
            board[row][col] = chip_type
            return row


def has_four(cells, chip_type):
    count = 0
    for cell in cells:
        if cell == chip_type:
            count += 1
            if count == 4:
                return True
        else:
            count = 0
    return False


def check_if_winner(board, col, row, chip_type):
    across = board[row]
    upward = [board[r][col] for r in range(len(board))]
    return has_four(across, chip_type) or has_four(upward, chip_type)


def main():
    height = int(input("What would you like the height of the board to be? "))
    length = int(input("What would you like the length of the board to be? "))
    board = [[""] * length for _ in range(height)]
    initialize_board(board)
    print_board(board)
    print("Player 1: x")
    print("Player 2: o")
    print()

    player = 1
    moves = 0
    while True:
        chip = "x" if player == 1 else "o"
        col = int(input(f"Player {player}: Which column would you like to choose? "))
        row = insert_chip(board, col, chip)
        moves += 1
        print_board(board)
        if check_if_winner(board, col, row, chip):
            print(f"Player {player} won the game!")
            break
        if moves == height * length:
            print("Draw. Nobody wins.")
            break
        player = 3 - player


if __name__ == "__main__":
    main()

"""A beginner's layout: flags, a global, and a copy of the loop for each side."""
turn = 0


def get_initial_board(rows, columns):
    board = []
    while len(board) < rows:
        board.append(["."] * columns)
    return board


def print_board(board):
    print(" " + "_" * (len(board[0]) * 2 - 1))
    for i in range(len(board)):
        print("|" + " ".join(board[len(board) - 1 - i]) + "|")
    print(" " + "-" * (len(board[0]) * 2 - 1))


def insert_chip(board, column, chip):
    row = 0
    while board[row][column] != ".":
        row = row + 1
    board[row][column] = chip
    return row


def is_win_state(chip, board, row, column):
    won = False
    streak = 0
    for c in range(len(board[0])):
        if board[row][c] != chip:
            streak = 0
        else:
            streak = streak + 1
        if streak >= 4:
            won = True
    streak = 0
    for r in range(len(board)):
        if board[r][column] != chip:
            streak = 0
        else:
            streak = streak + 1
        if streak >= 4:
            won = True
    return won


def is_board_full(board):
    free = 0
    for row in board:
        free = free + row.count(".")
    return free == 0


def main():
    global turn
    print("Welcome to Find Four!")
    print("-" * 21)
    height = 0
    while height < 4 or height > 25:
        try:
            height = int(input("Enter height of board (rows): "))
        except ValueError:
            print("Error: not a number!")
            continue
        if height < 4:
            print("Error: height must be at least 4!")
        if height > 25:
            print("Error: height can be at most 25!")
    width = 0
    while width < 4 or width > 25:
        try:
            width = int(input("Enter width of board (columns): "))
        except ValueError:
            print("Error: not a number!")
            continue
        if width < 4:
            print("Error: width must be at least 4!")
        if width > 25:
            print("Error: width can be at most 25!")
    board = get_initial_board(height, width)
    print_board(board)
    print()
    print("Player 1: x")
    print("Player 2: o")
    print()

    over = False
    while not over:
        if turn % 2 == 0:
            name = "Player 1"
            chip = "x"
        else:
            name = "Player 2"
            chip = "o"
        try:
            column = int(input(name + " - Select a Column: "))
        except ValueError:
            print("Error: not a number!")
            continue
        if not 0 <= column < width:
            print("Error: no such column!")
        elif board[height - 1][column] != ".":
            print("Error: column is full!")
        else:
            row = insert_chip(board, column, chip)
            print_board(board)
            print()
            if is_win_state(chip, board, row, column):
                print(name + " won the game!")
                over = True
            elif is_board_full(board):
                print("Draw game! Players tied.")
                over = True
            turn += 1


if __name__ == "__main__":
    main()

"""Find Four, for two players."""

CHIPS = {1: "x", 2: "o"}


def get_initial_board(rows, columns):
    """Returns an empty board."""
    return [["."] * columns for _ in range(rows)]


def print_board(board):
    """Prints the board with its frame."""
    width = len(board[0])
    print(" " + "_" * (width * 2 - 1))
    for row in reversed(board):
        print("|" + " ".join(row) + "|")
    print(" " + "-" * (width * 2 - 1))
    print()


def insert_chip(board, column, chip):
    """Drops a chip and returns its row."""
    for number, row in enumerate(board):
        if row[column] == ".":
            row[column] = chip
            return number
    return -1


def is_win_state(chip, board, row, column):
    """Counts away from the last chip."""
    total = 1
    left = column - 1
    while left >= 0 and board[row][left] == chip:
        total += 1
        left -= 1
    right = column + 1
    while right < len(board[0]) and board[row][right] == chip:
        total += 1
        right += 1
    if total >= 4:
        return True

    below = 0
    while row >= 0 and board[row][column] == chip:
        below += 1
        row -= 1
    return below >= 4


def is_board_full(board):
    """Only the top row matters."""
    for cell in board[-1]:
        if cell == ".":
            return False
    return True


def get_size(word, unit):
    valid = False
    while not valid:
        try:
            size = int(input("Enter {} of board ({}): ".format(word, unit)))
        except ValueError:
            print("Error: not a number!")
            continue
        if size > 25:
            print("Error: {} can be at most 25!".format(word))
        elif size < 4:
            print("Error: {} must be at least 4!".format(word))
        else:
            valid = True
    return size


def get_column(board, player):
    while True:
        answer = input(f"Player {player} - Select a Column: ")
        try:
            column = int(answer)
            if not 0 <= column < len(board[0]):
                print("Error: no such column!")
            elif board[-1][column] != ".":
                print("Error: column is full!")
            else:
                return column
        except ValueError:
            print("Error: not a number!")


def main():
    print("Welcome to Find Four!")
    print("-" * 21)
    height = get_size("height", "rows")
    width = get_size("width", "columns")
    board = get_initial_board(height, width)
    print_board(board)
    print("Player 1: x")
    print("Player 2: o")
    print()
    while True:
        for player in (1, 2):
            column = get_column(board, player)
            row = insert_chip(board, column, CHIPS[player])
            print_board(board)
            if is_win_state(CHIPS[player], board, row, column):
                print(f"Player {player} won the game!")
                return
            if is_board_full(board):
                print("Draw game! Players tied.")
                return


if __name__ == "__main__":
    main()

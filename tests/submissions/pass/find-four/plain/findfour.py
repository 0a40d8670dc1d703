def get_initial_board(rows, columns):
    return [["."] * columns for _ in range(rows)]


def print_board(board):
    frame = 2 * len(board[0]) + 1
    print("_" * frame)
    for row in reversed(board):
        print("|" + " ".join(row) + " |")
    print("-" * frame)


def insert_chip(board, column, chip):
    for row in range(len(board)):
        if board[row][column] == ".":
            board[row][column] = chip
            return row
    return -1


def has_four(cells, chip):
    count = 0
    for cell in cells:
        if cell == chip:
            count += 1
            if count == 4:
                return True
        else:
            count = 0
    return False


def is_win_state(chip, board, row, column):
    across = board[row]
    upward = [board[r][column] for r in range(len(board))]
    return has_four(across, chip) or has_four(upward, chip)


def is_board_full(board):
    for row in board:
        if "." in row:
            return False
    return True


def read_number(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("Error: not a number!")


def read_side(side, unit):
    while True:
        size = read_number(f"Enter {side} of board ({unit}): ")
        if size < 4:
            print(f"Error: {side} must be at least 4!")
        elif size > 25:
            print(f"Error: {side} can be at most 25!")
        else:
            return size


def take_turn(board, player, chip):
    while True:
        column = read_number(f"Player {player} - Select a Column: ")
        if column < 0 or column >= len(board[0]):
            print("Error: no such column!")
            continue
        row = insert_chip(board, column, chip)
        if row == -1:
            print("Error: column is full!")
            continue
        return row, column


def main():
    height = read_side("height", "rows")
    width = read_side("width", "columns")
    board = get_initial_board(height, width)
    print_board(board)

    player = 1
    while True:
        chip = "x" if player == 1 else "o"
        row, column = take_turn(board, player, chip)
        print_board(board)
        if is_win_state(chip, board, row, column):
            print(f"Player {player} won the game!")
            break
        if is_board_full(board):
            print("Draw game! Players tied.")
            break
        player = 3 - player


if __name__ == "__main__":
    main()

def get_number(prompt, low, high):
    while True:
        try:
            value = int(input(prompt))
        except ValueError:
            print("Please type a number.")
            continue
        if value < low or value > high:
            print("That is out of range.")
        else:
            return value


def initialize_board(num_rows, num_cols):
    board = [["-"] * num_cols for _ in range(num_rows)]
    return board


def print_board(board):
    for row in reversed(range(len(board))):
        print(" ".join(board[row]))
    print()


def insert_chip(board, col, chip_type):
    for row in range(len(board)):
        if board[row][col] != "-":
            continue
        board[row][col] = chip_type
        return row
    return None


def check_horizontal(board, row, chip_type):
    for start in range(len(board[row]) - 3):
        if board[row][start:start + 4].count(chip_type) == 4:
            return True
    return False


def check_vertical(board, col, chip_type):
    for start in range(len(board) - 3):
        if all(board[start + offset][col] == chip_type for offset in range(4)):
            return True
    return False


def check_if_winner(board, col, row, chip_type):
    return check_horizontal(board, row, chip_type) or check_vertical(board, col, chip_type)


def check_if_draw(board):
    return all(cell != "-" for row in board for cell in row)


def main():
    height = get_number("What would you like the height of the board to be? ", 4, 100)
    length = get_number("What would you like the length of the board to be? ", 4, 100)
    board = initialize_board(height, length)
    print_board(board)
    print("Player 1: x")
    print("Player 2: o\n")

    player, chip = 1, "x"
    while True:
        col = get_number(f"Player {player}: Which column would you like to choose? ", 0, length - 1)
        row = insert_chip(board, col, chip)
        if row is None:
            print("That column is full.")
            continue
        print_board(board)

        if check_if_winner(board, col, row, chip):
            print(f"Player {player} won the game!")
            break
        if check_if_draw(board):
            print("Draw. Nobody wins.")
            break

        if player == 1:
            player, chip = 2, "o"
        else:
            player, chip = 1, "x"


if __name__ == "__main__":
    main()

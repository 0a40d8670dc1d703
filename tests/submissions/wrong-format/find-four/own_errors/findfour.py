"""Right logic that prints its rows as lists and has its own error messages."""


def get_initial_board(rows, columns):
    return [["."] * columns for _ in range(rows)]


def print_board(board):
    for row in board[::-1]:
        print(row)


def insert_chip(board, column, chip):
    free = [row for row in range(len(board)) if board[row][column] == "."]
    if not free:
        return -1
    board[free[0]][column] = chip
    return free[0]


def is_win_state(chip, board, row, column):
    return chip * 4 in "".join(board[row]) or chip * 4 in "".join(cells[column] for cells in board)


def is_board_full(board):
    return "." not in sum(board, [])


def ask(prompt, low, high):
    while True:
        text = input(prompt)
        if not text.removeprefix("-").isdigit():
            print("Please type a whole number.")
        elif low <= int(text) <= high:
            return int(text)
        else:
            print(f"That must be from {low} to {high}.")


def main():
    board = get_initial_board(ask("How many rows? ", 4, 25), ask("How many columns? ", 4, 25))
    print_board(board)
    player = 1
    while not is_board_full(board):
        column = ask(f"P{player}: ", 0, len(board[0]) - 1)
        row = insert_chip(board, column, " xo"[player])
        if row < 0:
            print("No room there.")
            continue
        print_board(board)
        if is_win_state(" xo"[player], board, row, column):
            print(f"P{player} wins!")
            return
        player = 3 - player
    print("Stalemate.")


if __name__ == "__main__":
    main()

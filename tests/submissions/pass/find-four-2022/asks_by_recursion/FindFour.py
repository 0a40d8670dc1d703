"""Asks again by calling itself, finds wins with sets, and leaves quietly when its input ends."""


def get_initial_board(rows, columns):
    return [["." for _ in range(columns)] for _ in range(rows)]


def print_board(board):
    inside = len(board[0]) * 2 - 1
    print("", "_" * inside)
    print("\n".join("|{}|".format(" ".join(row)) for row in board[::-1]))
    print("", "-" * inside, end="\n\n")


def insert_chip(board, column, chip):
    row = min(r for r, cells in enumerate(board) if cells[column] == ".")
    board[row][column] = chip
    return row


def is_win_state(chip, board, row, column):
    across = {c for c, cell in enumerate(board[row]) if cell == chip}
    upward = {r for r, cells in enumerate(board) if cells[column] == chip}
    return any({i + 1, i + 2, i + 3} <= line for line in (across, upward) for i in line)


def is_board_full(board):
    return all(cell != "." for row in board for cell in row)


def ask(prompt, complaint):
    try:
        number = int(input(prompt))
        problem = complaint(number)
    except ValueError:
        problem = "not a number"
    if not problem:
        return number
    print("Error: " + problem + "!")
    return ask(prompt, complaint)


def side(name):
    return lambda n: name + " must be at least 4" if n < 4 else name + " can be at most 25" if n > 25 else ""


def main():
    print("Welcome to Find Four!\n---------------------")
    board = get_initial_board(ask("Enter height of board (rows): ", side("height")),
                              ask("Enter width of board (columns): ", side("width")))
    print_board(board)
    print("Player 1: x\nPlayer 2: o\n")

    def bad_column(n):
        if n < 0 or n > len(board[0]) - 1:
            return "no such column"
        return "" if board[-1][n] == "." else "column is full"

    mover, waiter = ("1", "x"), ("2", "o")
    while True:
        column = ask("Player " + mover[0] + " - Select a Column: ", bad_column)
        row = insert_chip(board, column, mover[1])
        print_board(board)
        if is_win_state(mover[1], board, row, column):
            quit(print("Player " + mover[0] + " won the game!"))
        if is_board_full(board):
            quit(print("Draw game! Players tied."))
        mover, waiter = waiter, mover


if __name__ == "__main__":
    try:
        main()
    except EOFError:
        print("\nNo more input, so nobody wins. Goodbye!")

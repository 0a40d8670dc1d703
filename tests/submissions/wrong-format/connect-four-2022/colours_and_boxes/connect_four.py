"""Right logic that clears the screen, colours its chips and draws a box around them."""
PAINTED = {"x": "\033[31mx\033[0m", "o": "\033[1;33mo\033[0m", "-": "-"}


def initialize_board(rows, cols):
    return [list("-" * cols) for _ in range(rows)]


def print_board(board):
    print("\033[2J\033[H┌" + "─" * (2 * len(board[0]) + 1) + "┐")
    for row in reversed(board):
        print("│", *(PAINTED[cell] for cell in row), "│")
    print("└" + "─" * (2 * len(board[0]) + 1) + "┘")


def insert_chip(board, col, chip):
    row = len([cells for cells in board if cells[col] != "-"])
    board[row][col] = chip
    return row


def check_if_winner(board, col, row, chip):
    lines = "".join(board[row]), "".join(cells[col] for cells in board)
    return any(line.count(chip * 4) for line in lines)


def main():
    board = initialize_board(int(input("Height? ")), int(input("Length? ")))
    print_board(board)
    player = 0
    while "-" in board[len(board) - 1]:
        col = int(input(f"Player {('one', 'two')[player]}, your column: "))
        row = insert_chip(board, col, "xo"[player])
        print_board(board)
        if check_if_winner(board, col, row, "xo"[player]):
            return f"🎉 The winner is player {('one', 'two')[player]}."
        player ^= 1
    return "No one wins."


if __name__ == "__main__":
    print(main())

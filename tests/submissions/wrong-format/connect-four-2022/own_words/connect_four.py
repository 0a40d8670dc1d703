"""Right logic with a rules blurb, capital chips, numbered rows and columns, and words of its own."""


def initialize_board(rows, cols):
    return [["-"] * cols for _ in range(rows)]


def print_board(board):
    for number in reversed(range(len(board))):
        print(f"{number:2} | " + " | ".join(board[number]).upper() + " |")
    print("   +" + "---+" * len(board[0]))
    print("    " + " ".join(f"{col:^3}" for col in range(len(board[0]))))


def insert_chip(board, col, chip):
    row = [cells[col] for cells in board].count("-")
    board[-row][col] = chip
    return len(board) - row


def check_if_winner(board, col, row, chip):
    return any(chip * 4 in "".join(line) for line in board + list(zip(*board)))


def main():
    print("*** CONNECT FOUR ***")
    print("The first player to get four in a row wins. A full board is a tie.")
    board = initialize_board(int(input("Rows: ")), int(input("Columns: ")))
    print_board(board)
    for move in range(len(board) * len(board[0])):
        chip = "xo"[move % 2]
        col = int(input(f"Turn {move + 1}. {chip.upper()} to move (0-{len(board[0]) - 1}) > "))
        row = insert_chip(board, col, chip)
        print_board(board)
        if check_if_winner(board, col, row, chip):
            print(f"Congratulations, {chip.upper()}! You beat your opponent in {move + 1} moves.")
            break
    else:
        print("The board is full, so it's a tie.")
    print("Thanks for playing!")


if __name__ == "__main__":
    main()

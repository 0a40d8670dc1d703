"""The classic game: columns are typed from 1, and diagonals count."""
ROWS = 6
COLUMNS = 7
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def initialize_board(board):
    for row in board:
        for col in range(len(row)):
            row[col] = "-"


def print_board(board):
    print(*range(1, len(board[0]) + 1))
    for row in reversed(board):
        print(*row)
    print()


def insert_chip(board, col, chip):
    row = next(r for r in range(len(board)) if board[r][col] == "-")
    board[row][col] = chip
    return row


def check_if_winner(board, col, row, chip):
    for up, right in DIRECTIONS:
        count = 1
        for sign in (1, -1):
            r, c = row + sign * up, col + sign * right
            while 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == chip:
                count += 1
                r, c = r + sign * up, c + sign * right
        if count >= 4:
            return True
    return False


def main():
    board = [[""] * COLUMNS for _ in range(ROWS)]
    initialize_board(board)
    print_board(board)
    print("Player 1: x\nPlayer 2: o\n")
    for move in range(ROWS * COLUMNS):
        player = move % 2 + 1
        chip = "x" if player == 1 else "o"
        col = int(input(f"Player {player}: Which column would you like to choose? ")) - 1
        row = insert_chip(board, col, chip)
        print_board(board)
        if check_if_winner(board, col, row, chip):
            print(f"Player {player} won the game!")
            return
    print("Draw. Nobody wins.")


if __name__ == "__main__":
    main()

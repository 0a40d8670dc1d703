def initialize_board(num_rows, num_cols):
    board = []
    for x in range(num_rows):
        row = ['-' for y in range(num_cols)]
        board.append(row)
    return board


def insert_chip(board, col, chip_type):
    for x in range(1, len(board) + 1):
        if board[-x][col] == '-':
            board[-x][col] = chip_type
            return len(board) - x


def check_if_winner(board, col, row, chip_type):
    in_a_row = []
    for piece in board[row]:
        if piece == chip_type:
            in_a_row.append(piece)
            if len(in_a_row) == 4:
                return True
        else:
            in_a_row.clear()
    in_a_col = []
    for x in range(row, len(board)):
        if board[x][col] != chip_type:
            break
        in_a_col.append(board[x][col])
    return len(in_a_col) >= 4


def print_board(board):
    for x in range(len(board)):
        print(*board[x], sep=' ')
    print()


def main():
    # set up
    h = int(input("What would you like the height of the board to be? "))
    ln = int(input("What would you like the length of the board to be? "))
    board = initialize_board(h, ln)
    print_board(board)
    print("Player 1: x\nPlayer 2: o\n")
    player1 = 'x'
    player2 = 'o'
    winner = 0

    while winner == 0:
        # player 1
        col1 = int(input("Player 1: Which column would you like to choose? "))
        row1 = insert_chip(board, col1, player1)
        print_board(board)
        result1 = check_if_winner(board, col1, row1, player1)
        if result1 is True:
            winner = 1
            continue
        # player 2
        col2 = int(input("Player 2: Which column would you like to choose? "))
        row2 = insert_chip(board, col2, player2)
        print_board(board)
        result2 = check_if_winner(board, col2, row2, player2)
        if result2 is True:
            winner = 2

    print(f"Player {winner} won the game!")


if __name__ == '__main__':
    main()

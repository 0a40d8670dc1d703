# Lab 5: Connect Four

def initialize_board(num_rows, num_cols):
    board = []
    for i in range(num_rows):
        line = []
        for j in range(num_cols):
            line.append('-')
        board.append(line)
    return board


def print_board(board):
    # row 0 is the bottom
    for i in range(len(board) - 1, -1, -1):
        for j in range(len(board[0])):
            print(board[i][j], end=' ')
        print()
    print()


def insert_chip(board, col, chip_type):
    spot = 0
    for i in range(len(board)):
        if board[i][col] == '-':
            board[i][col] = chip_type
            spot = i
            break
    return spot


def check_if_winner(board, col, row, chip_type):
    # horizontal
    for r in range(len(board)):
        for c in range(len(board[0]) - 3):
            if board[r][c] == board[r][c + 1] == board[r][c + 2] == board[r][c + 3] == chip_type:
                return True
    # vertical
    for r in range(len(board) - 3):
        for c in range(len(board[0])):
            if board[r][c] == chip_type and board[r + 1][c] == chip_type:
                if board[r + 2][c] == chip_type and board[r + 3][c] == chip_type:
                    return True
    return False


def main():
    height = int(input('What would you like the height of the board to be? '))
    length = int(input('What would you like the length of the board to be? '))
    board = initialize_board(height, length)
    print_board(board)
    print('Player 1: x')
    print('Player 2: o\n')
    turns = 0

    while True:
        col1 = int(input('Player 1: Which column would you like to choose? '))
        row1 = insert_chip(board, col1, 'x')
        print_board(board)
        turns += 1
        if check_if_winner(board, col1, row1, 'x'):
            print('Player 1 won the game!')
            break
        if turns == height * length:
            print('Draw. Nobody wins.')
            break

        col2 = int(input('Player 2: Which column would you like to choose? '))
        row2 = insert_chip(board, col2, 'o')
        print_board(board)
        turns += 1
        if check_if_winner(board, col2, row2, 'o'):
            print('Player 2 won the game!')
            break
        if turns == height * length:
            print('Draw. Nobody wins.')
            break


if __name__ == '__main__':
    main()

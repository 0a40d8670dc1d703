def print_board(board):
    output = ''
    for row in board:
        output = ' '.join(row) + '\n' + output
    print(output)


def initialize_board(board):
    for x in range(0, len(board)):
        for y in range(0, len(board[x])):
            board[x][y] = '-'
    return board


def insert_chip(board, col, chip_type):
    row = 0
    for line in board:
        if line[col] != '-':
            row += 1
    board[row][col] = chip_type
    return row


def check_if_winner(board, col, row, chip_type):
    # turn the row and the column into strings and look for xxxx or oooo
    goal = chip_type * 4
    horizontal = ''.join(board[row])
    vertical = ''
    for line in board:
        vertical += line[col]
    if goal in horizontal:
        return True
    elif goal in vertical:
        return True
    return False


def main():
    rows = int(input('What would you like the height of the board to be? '))
    columns = int(input('What would you like the length of the board to be? '))
    board = initialize_board([[' ' for c in range(columns)] for r in range(rows)])
    print_board(board)
    print('Player 1: x')
    print('Player 2: o\n')
    symbols = ['x', 'o']
    for turn in range(rows * columns):
        who = turn % 2
        column = int(input('Player ' + str(who + 1) + ': Which column would you like to choose? '))
        row = insert_chip(board, column, symbols[who])
        print_board(board)
        if check_if_winner(board, column, row, symbols[who]):
            print('Player ' + str(who + 1) + ' won the game!')
            return
    print('Draw. Nobody wins.')


main()

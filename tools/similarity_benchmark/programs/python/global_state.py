# COP3502 lab
moves_made = 0
finished = False


def initialize_board(num_rows, num_cols):
    board = []
    for i in range(num_rows):
        board.append([])
        for j in range(num_cols):
            board[i].append('-')
    return board


def print_board(board):
    flipped = board.copy()
    flipped.reverse()
    for i in flipped:
        for j in i:
            print(j + ' ', end='')
        print('')
    print('')


def insert_chip(board, col, chip_type):
    global moves_made
    row = 0
    while row < len(board):
        if board[row][col] == 'x' or board[row][col] == 'o':
            row += 1
            continue
        board[row][col] = chip_type
        moves_made += 1
        return row


def check_if_winner(board, col, row, chip_type):
    streak = 1
    for i in range(1, len(board[row])):
        if board[row][i] == chip_type and board[row][i - 1] == chip_type:
            streak += 1
            if streak > 3:
                return True
        else:
            streak = 1
    streak = 1
    for i in range(1, len(board)):
        if board[i][col] == chip_type and board[i - 1][col] == chip_type:
            streak += 1
            if streak > 3:
                return True
    return False


def player_turn(board, number, chip_type):
    global finished
    print('Player', number, end='')
    col = int(input(': Which column would you like to choose? '))
    row = insert_chip(board, col, chip_type)
    print_board(board)
    if moves_made == len(board) * len(board[0]):
        print('Draw. Nobody wins.')
        finished = True
    elif check_if_winner(board, col, row, chip_type):
        print('Player', number, 'won the game!')
        finished = True


tall = int(input('What would you like the height of the board to be? '))
wide = int(input('What would you like the length of the board to be? '))
the_board = initialize_board(tall, wide)
print_board(the_board)
print('Player 1: x')
print('Player 2: o')
print('')
while not finished:
    player_turn(the_board, 1, 'x')
    if not finished:
        player_turn(the_board, 2, 'o')

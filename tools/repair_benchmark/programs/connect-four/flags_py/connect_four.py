def initialize_board(board):
    for a in range(0, len(board)):
        for b in range(0, len(board[a])):
            board[a][b] = "-"


def print_board(board):
    for row in board[::-1]:
        text = ""
        for item in row:
            text = text + item + " "
        print(text)
    print("")


def insert_chip(board, col, chip_type):
    row = 0
    while board[row][col] != "-":
        row = row + 1
    board[row][col] = chip_type
    return row


def check_if_winner(board, col, row, chip_type):
    winner = False
    streak = 0
    for item in board[row]:
        if item == chip_type:
            streak = streak + 1
        else:
            streak = 0
        if streak >= 4:
            winner = True

    streak = 0
    index = 0
    while index < len(board):
        if board[index][col] != chip_type:
            streak = 0
        else:
            streak += 1
            if streak == 4:
                winner = True
        index += 1
    return winner


def is_tie(board):
    empty = 0
    for row in board:
        empty += row.count("-")
    return empty == 0


if __name__ == "__main__":
    rows = int(input("What would you like the height of the board to be? "))
    cols = int(input("What would you like the length of the board to be? "))
    grid = [[None for x in range(cols)] for y in range(rows)]
    initialize_board(grid)
    print_board(grid)
    print("Player 1: x\nPlayer 2: o\n")

    player = 1
    chip = "x"
    game_over = False
    while not game_over:
        choice = int(input("Player " + str(player) + ": Which column would you like to choose? "))
        landed = insert_chip(grid, choice, chip)
        print_board(grid)
        if check_if_winner(grid, choice, landed, chip):
            print("Player", player, "won the game!")
            game_over = True
        elif is_tie(grid):
            print("Draw. Nobody wins.")
            game_over = True
        if player == 1:
            player = 2
            chip = "o"
        else:
            player = 1
            chip = "x"

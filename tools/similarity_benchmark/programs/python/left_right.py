# Prints the board with the bottom row last
def print_board(array):
    i = len(array) - 1
    while i >= 0:
        row_string = ""
        for j in range(len(array[i])):
            row_string += array[i][j]
            row_string += " "
        print(row_string.strip())
        i -= 1


# Sets each spot to a dash
def initialize_board(array):
    rows = len(array)
    cols = len(array[0])
    for i in range(rows):
        array[i] = list("-" * cols)


# Puts the chip in the first open spot
def insert_chip(array, col, chip_type):
    i = 0
    while i < len(array) - 1 and array[i][col] != "-":
        i += 1
    array[i][col] = chip_type
    return i


# Counts the chips touching the new one
def check_if_winner(array, col, row, chip_type):
    left = 0
    for j in range(col - 1, -1, -1):
        if array[row][j] == chip_type:
            left += 1
        else:
            break
    right = 0
    for j in range(col + 1, len(array[0])):
        if array[row][j] == chip_type:
            right += 1
        else:
            break
    below = 0
    for i in range(row - 1, -1, -1):
        if array[i][col] == chip_type:
            below += 1
        else:
            break
    if left + right >= 3:
        return True
    if below >= 3:
        return True
    return False


if __name__ == "__main__":
    print("What would you like the height of the board to be? ", end="")
    board_height = int(input())
    print("What would you like the length of the board to be? ", end="")
    board_length = int(input())
    board = []
    for n in range(board_height):
        board.append([0] * board_length)
    initialize_board(board)
    print_board(board)
    print()
    print("Player 1: x")
    print("Player 2: o")
    print()

    token = "o"
    status = "playing"
    while status == "playing":
        if token == "o":
            token = "x"
            name = "Player 1"
        else:
            token = "o"
            name = "Player 2"
        print(name + ": Which column would you like to choose? ", end="")
        selection = int(input())
        new_row = insert_chip(board, selection, token)
        print_board(board)
        print()
        dashes = 0
        for each_row in board:
            dashes += each_row.count("-")
        if dashes == 0:
            status = "Draw. Nobody wins."
        if check_if_winner(board, selection, new_row, token):
            status = name + " won the game!"
    print(status)

# connect four game
# the board is a list of lists

height = int(input("What would you like the height of the board to be? "))
length = int(input("What would you like the length of the board to be? "))
grid = []


def initialize_board(array):
    for a in range(height):
        line = []
        for b in range(length):
            line.append("-")
        array.append(line)


def print_board(array):
    for line in array:
        text = ""
        for spot in line:
            text = text + spot + " "
        print(text)
    print("")


def insert_chip(array, col, chip_type):
    spot = height - 1
    while array[spot][col] != "-":
        spot = spot - 1
    array[spot][col] = chip_type
    return spot


def check_if_winner(array, col, row, chip_type):
    across = 0
    down = 0
    for spot in array[row]:
        if spot == chip_type:
            across = across + 1
    for line in array:
        if line[col] == chip_type:
            down = down + 1
    if across >= 4 or down >= 4:
        return True
    else:
        return False


initialize_board(grid)
print_board(grid)
print("Player 1: x")
print("Player 2: o")
print("")
spaces = height * length
playing = True
turn = 1

while playing:
    if turn == 1:
        pick = int(input("Player 1: Which column would you like to choose? "))
        place = insert_chip(grid, pick, "x")
        print_board(grid)
        win = check_if_winner(grid, pick, place, "x")
        if win:
            print("Player 1 won the game!")
            playing = False
        turn = 2
    elif turn == 2:
        pick = int(input("Player 2: Which column would you like to choose? "))
        place = insert_chip(grid, pick, "o")
        print_board(grid)
        win = check_if_winner(grid, pick, place, "o")
        if win:
            print("Player 2 won the game!")
            playing = False
        turn = 1
    spaces = spaces - 1
    if spaces == 0 and playing:  # nowhere left to go
        print("Draw. Nobody wins.")
        playing = False

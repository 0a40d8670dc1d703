def printing(cells):
    for k in range(len(cells)):
        if k == len(cells) - 1:
            print(cells[k])
        else:
            print(cells[k], end=" ")


def print_board(array):
    n = len(array)
    for k in range(n):
        printing(array[n - 1 - k])
    print()


def initialize_board(array):
    for cells in array:
        k = 0
        while k < len(cells):
            cells[k] = "-"
            k += 1


def insert_chip(array, col, chip_type):
    placed = False
    answer = 0
    for k in range(len(array)):
        if not placed and array[k][col] == "-":
            array[k][col] = chip_type
            placed = True
            answer = k
    return answer


def check_if_winner(array, col, row, chip_type):
    winner = False
    # three under it
    if row >= 3:
        if array[row - 1][col] == chip_type:
            if array[row - 2][col] == chip_type:
                if array[row - 3][col] == chip_type:
                    winner = True
    # three to the left
    if col >= 3:
        if array[row][col - 3:col] == [chip_type, chip_type, chip_type]:
            winner = True
    # three to the right
    if col + 3 < len(array[row]):
        if array[row][col + 1:col + 4] == [chip_type, chip_type, chip_type]:
            winner = True
    return winner


def main():
    boardHeight = input("What would you like the height of the board to be? ")
    boardLength = input("What would you like the length of the board to be? ")
    boardHeight = int(boardHeight)
    boardLength = int(boardLength)
    myBoard = [["?"] * boardLength for k in range(boardHeight)]
    initialize_board(myBoard)
    print_board(myBoard)
    print("Player 1: x\nPlayer 2: o")
    print()

    p1Won = False
    p2Won = False
    tie = False
    p1Turn = True
    while not p1Won and not p2Won and not tie:
        if p1Turn:
            move = int(input("Player 1: Which column would you like to choose? "))
            p1Won = check_if_winner(myBoard, move, insert_chip(myBoard, move, "x"), "x")
        else:
            move = int(input("Player 2: Which column would you like to choose? "))
            p2Won = check_if_winner(myBoard, move, insert_chip(myBoard, move, "o"), "o")
        print_board(myBoard)
        p1Turn = not p1Turn
        tie = True
        for cell in myBoard[boardHeight - 1]:
            if cell == "-":
                tie = False

    if p1Won:
        print("Player 1 won the game!")
    elif p2Won:
        print("Player 2 won the game!")
    else:
        print("Draw. Nobody wins.")


if __name__ == "__main__":
    main()

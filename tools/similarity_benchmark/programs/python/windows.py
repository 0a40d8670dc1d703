def initialize_board(array):
    for row in array:
        for index in range(len(row)):
            row[index] = '-'


def print_board(array):
    for row in array[::-1]:
        print(' '.join(row))


def insert_chip(array, col, chip_type):
    for index, row in enumerate(array):
        if row[col] == '-':
            row[col] = chip_type
            return index
    return -1


def check_if_winner(array, col, row, chip_type):
    for c in range(len(array[0]) - 3):
        if (array[row][c] == chip_type and array[row][c + 1] == chip_type
                and array[row][c + 2] == chip_type and array[row][c + 3] == chip_type):
            return True

    for r in range(len(array) - 3):
        if (array[r][col] == chip_type and array[r + 1][col] == chip_type
                and array[r + 2][col] == chip_type and array[r + 3][col] == chip_type):
            return True

    return False


def board_full(array):
    for row in array:
        if '-' in row:
            return False
    return True


def main():
    num_rows = int(input('What would you like the height of the board to be? '))
    num_cols = int(input('What would you like the length of the board to be? '))

    array = []
    for _ in range(num_rows):
        array.append([None] * num_cols)
    initialize_board(array)
    print_board(array)
    print('\nPlayer 1: x\nPlayer 2: o\n')

    current_player = 1
    game_over = False
    while not game_over:
        if current_player == 1:
            chip = 'x'
        else:
            chip = 'o'

        choice = int(input(f'Player {current_player}: Which column would you like to choose? '))
        landed = insert_chip(array, choice, chip)
        print_board(array)
        print()

        if check_if_winner(array, choice, landed, chip):
            print(f'Player {current_player} won the game!')
            game_over = True
        elif board_full(array):
            print('Draw. Nobody wins.')
            game_over = True
        else:
            current_player = 2 if current_player == 1 else 1


if __name__ == '__main__':
    main()

"""Keeps its rules in a second file, and its turn in a variable of that module."""
import rules
from rules import check_if_winner, initialize_board, insert_chip


def print_board(array):
    for row in range(1, len(array) + 1):
        print(*array[-row])
    print()


def main():
    height = int(input("What would you like the height of the board to be? "))
    length = int(input("What would you like the length of the board to be? "))
    array = [list(range(length)) for _ in range(height)]
    initialize_board(array)
    print_board(array)
    for number, chip in rules.CHIPS.items():
        print("Player {}: {}".format(number, chip))
    print()
    while "-" in array[-1]:
        player = rules.next_player()
        col = int(input("Player {}: Which column would you like to choose? ".format(player)))
        row = insert_chip(array, col, rules.CHIPS[player])
        print_board(array)
        if check_if_winner(array, col, row, rules.CHIPS[player]):
            print("Player {} won the game!".format(player))
            break
    else:
        print("Draw. Nobody wins.")


if __name__ == "__main__":
    main()

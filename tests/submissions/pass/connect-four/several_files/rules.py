from itertools import groupby

CHIPS = {1: "x", 2: "o"}
history = []


def next_player():
    history.append(len(history) % 2 + 1)
    return history[-1]


def initialize_board(array):
    for i in range(len(array)):
        array[i] = ["-" for _ in array[i]]


def insert_chip(array, col, chip_type):
    row = sum(line[col] != "-" for line in array)
    array[row][col] = chip_type
    return row


def check_if_winner(array, col, row, chip_type):
    lines = array[row], list(zip(*array))[col]
    return any(chip == chip_type and len(list(run)) >= 4 for line in lines for chip, run in groupby(line))

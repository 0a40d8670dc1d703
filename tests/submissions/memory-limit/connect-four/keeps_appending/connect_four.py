"""Keeps adding huge rows. It stops by itself at 640 MB."""

height = int(input("What would you like the height of the board to be? "))
length = int(input("What would you like the length of the board to be? "))
board = []
while len(board) < 40:
    board.append("-" * (16 << 20))

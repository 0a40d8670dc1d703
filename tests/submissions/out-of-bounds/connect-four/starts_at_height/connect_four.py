"""Prints from row number height, which is one past the top."""

height = int(input("What would you like the height of the board to be? "))
length = int(input("What would you like the length of the board to be? "))
board = [["-"] * length for _ in range(height)]
for row in range(height, 0, -1):
    print(" ".join(board[row]))

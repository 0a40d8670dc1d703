"""Joins a number to a string."""

height = int(input("What would you like the height of the board to be? "))
length = int(input("What would you like the length of the board to be? "))
print("A board of " + height * length + " cells")

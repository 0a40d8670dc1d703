"""The loop lacks its colon."""

height = int(input("What would you like the height of the board to be? "))
length = int(input("What would you like the length of the board to be? "))
for row in range(height)
    print("- " * length)

"""Prints rows far past the height. It stops by itself after 32 MB."""

height = int(input("What would you like the height of the board to be? "))
length = int(input("What would you like the length of the board to be? "))
for _ in range((16 << 20) // length):
    print("- " * length)

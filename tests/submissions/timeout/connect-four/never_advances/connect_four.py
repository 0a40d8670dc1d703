"""Forgets to advance its counter. It gives up by itself after 20 seconds."""
import time

height = int(input("What would you like the height of the board to be? "))
length = int(input("What would you like the length of the board to be? "))
give_up = time.monotonic() + 20
row = 0
while row < height and time.monotonic() < give_up:
    cells = ["-"] * length

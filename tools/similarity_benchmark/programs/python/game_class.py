"""Connect Four for two players."""
EMPTY = "-"


def initialize_board(array):
    """Fill the board with dashes."""
    for r, cells in enumerate(array):
        array[r] = [EMPTY] * len(cells)


def print_board(array):
    """Show the board, top row first."""
    for cells in reversed(array):
        print(*cells)
    print()


def insert_chip(array, col, chip_type):
    """Drop a chip and return its row."""
    column = [cells[col] for cells in array]
    free = column.index(EMPTY)
    array[free][col] = chip_type
    return free


def check_if_winner(array, col, row, chip_type):
    """Look outward from the last chip."""
    for dr, dc in [(0, 1), (1, 0)]:
        total = 1
        for sign in (1, -1):
            r = row + dr * sign
            c = col + dc * sign
            while 0 <= r < len(array) and 0 <= c < len(array[0]) and array[r][c] == chip_type:
                total += 1
                r += dr * sign
                c += dc * sign
        if total >= 4:
            return True
    return False


class Game:
    def __init__(self, height, length):
        self.board = [[0] * length for _ in range(height)]
        self.chips = {1: "x", 2: "o"}
        self.player = 1
        initialize_board(self.board)

    def take_turn(self):
        col = int(input("Player {}: Which column would you like to choose? ".format(self.player)))
        row = insert_chip(self.board, col, self.chips[self.player])
        print_board(self.board)
        return check_if_winner(self.board, col, row, self.chips[self.player])

    def play(self):
        print_board(self.board)
        for number, chip in self.chips.items():
            print("Player {}: {}".format(number, chip))
        print()
        while EMPTY in self.board[-1]:
            if self.take_turn():
                print("Player {} won the game!".format(self.player))
                return
            self.player = self.player % 2 + 1
        print("Draw. Nobody wins.")


if __name__ == "__main__":
    h = int(input("What would you like the height of the board to be? "))
    w = int(input("What would you like the length of the board to be? "))
    Game(h, w).play()

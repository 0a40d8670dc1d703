"""Small classes for the tests of grade, merge and export: programs, downloads, and ways to read results."""
import csv
import io
import json
import zipfile

from conftest import fourcheck

RIGHT = '''\
def initialize_board(board):
    for row in board:
        for column in range(len(row)):
            row[column] = "-"


def print_board(board):
    for row in reversed(board):
        print(" ".join(row))


def insert_chip(board, column, chip):
    for row in range(len(board)):
        if board[row][column] == "-":
            board[row][column] = chip
            return row


def check_if_winner(board, column, row, chip):
    across = "".join(board[row])
    upward = "".join(board[level][column] for level in range(len(board)))
    return chip * 4 in across or chip * 4 in upward


def main():
    height = int(input("What would you like the height of the board to be? "))
    length = int(input("What would you like the length of the board to be? "))
    board = [[None] * length for _ in range(height)]
    initialize_board(board)
    print_board(board)
    print()
    print("Player 1: x")
    print("Player 2: o")
    print()
    for turn in range(height * length):
        player = turn % 2 + 1
        column = int(input(f"Player {player}: Which column would you like to choose? "))
        chip = "xo"[player - 1]
        row = insert_chip(board, column, chip)
        print_board(board)
        print()
        if check_if_winner(board, column, row, chip):
            print(f"Player {player} won the game!")
            return
    print("Draw. Nobody wins.")


if __name__ == "__main__":
    main()
'''


def changed(old, new):
    assert old in RIGHT
    return RIGHT.replace(old, new)


GAPS_WIN = changed("chip * 4 in across", "across.count(chip) >= 4")
OUT_OF_BOUNDS = changed("for level in range(len(board))", "for level in range(len(board[0]))")
WORDING = changed("Nobody wins", "Nobody Wins")
NO_COMPILE = "def broken(:\n"

# Two short games and no function tests: for tests that are about everything but the grading itself.
SMALL_LAB = """\
name: small
title: Small lab
extends: connect-four
cases: small-cases.yaml
rubric: {wins: 60, non-wins: 40, draws: null, sizes: null, functions: null, format: null}
grading: {generated_games: false}
"""
SMALL_CASES = """\
cases:
  - {name: a win upward, group: wins, rows: 4, columns: 4, moves: [0, 1, 0, 1, 0, 1, 0]}
  - {name: a gap is no win, group: non-wins, rows: 5, columns: 5, moves: [0, 0, 1, 1, 3, 3, 4, 0, 2]}
"""


def small_lab(folder, extra=""):
    """RIGHT scores 100 in it and GAPS_WIN 60."""
    (folder / "small-cases.yaml").write_text(SMALL_CASES)
    (folder / "small.yaml").write_text(SMALL_LAB + extra)
    return folder / "small.yaml"


def signed(source, who):
    return f"{source}# {who}\n"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_tree(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def numbered_class(folder, size):
    return write_tree(folder, {f"s{number}/connect_four.py": signed(GAPS_WIN if number % 3 == 0 else RIGHT, number)
                               for number in range(size)})


def rows_of(text, delimiter=","):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), delimiter=delimiter))


def published(out):
    """Every file of an output folder that people read, by path."""
    return {str(path.relative_to(out)): path.read_bytes() for path in sorted(out.rglob("*"))
            if path.is_file() and path.relative_to(out).parts[0] not in ("state", "logs")}


class Course:
    """A lab, an output folder, and the commands on them."""

    def __init__(self, folder, extra_spec=""):
        self.folder = folder
        self.lab = small_lab(folder, extra_spec)
        self.out = folder / "out"

    def command(self, download, *arguments, out=None):
        return ["grade", str(download), "--lab", str(self.lab), "--out", str(out or self.out), *map(str, arguments)]

    def grade(self, download, *arguments, out=None, status=0, **options):
        """`download` is a path, or the files of a zip."""
        if isinstance(download, dict):
            download = write_tree(self.folder, {"download.zip": zipped(download)}) / "download.zip"
        done = fourcheck(*self.command(download, *arguments, out=out), **options)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def export(self, *arguments, status=0):
        done = fourcheck("export", self.out, *arguments)
        assert done.returncode == status, done.stderr
        return done

    def summary(self):
        return json.loads((self.out / "class.json").read_text())

    def students(self):
        return {student["id"]: student for student in self.summary()["submissions"]}

    def scores(self):
        return {name: student["score"] for name, student in self.students().items()}

    def skipped(self):
        return {entry["name"]: entry["reason"] for entry in self.summary()["skipped"]}

    def report(self, student):
        return json.loads((self.out / self.students()[student]["report"]).read_text())

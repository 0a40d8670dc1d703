"""A Python program's own playing time: floor.py PROGRAM COUNT INPUTS plays COUNT games in one process.

INPUTS is a file of games' typed lines, with an empty line between games.
"""
import io
import sys


def main(program: str, count: str, inputs: str) -> None:
    with open(program, "rb") as source, open(inputs) as typed:
        code = compile(source.read(), program, "exec")
        games = [game.splitlines() for game in typed.read().split("\n\n")]
    for number in range(int(count)):
        screen = sys.stdout = io.StringIO()
        lines = iter(games[number % len(games)])

        # The built-in one flushes and looks for a terminal, which is not the program's playing.
        def next_line(prompt: str = "") -> str:
            screen.write(prompt)
            return next(lines)
        try:
            exec(code, {"__name__": "__main__", "input": next_line})
        except StopIteration:
            pass  # A game that stops short of its end.


if __name__ == "__main__":
    main(*sys.argv[1:])

"""A Python program's own playing time: floor.py PROGRAM COUNT INPUT... plays COUNT games in one process."""
import io
import sys
from pathlib import Path


def main(program: str, count: str, *inputs: str) -> None:
    code = compile(Path(program).read_bytes(), program, "exec")
    games = [Path(path).read_text().splitlines() for path in inputs]
    for number in range(int(count)):
        screen = sys.stdout = io.StringIO()
        lines = iter(games[number % len(games)])

        # The built-in one flushes and looks for a terminal, which is not the program's playing.
        def next_line(prompt: str = "") -> str:
            screen.write(prompt)
            return next(lines)
        exec(code, {"__name__": "__main__", "input": next_line})


if __name__ == "__main__":
    main(*sys.argv[1:])

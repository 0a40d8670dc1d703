"""Runs a mutant beside its original, in a child with bounded time, memory and output."""
import builtins
import contextlib
import copy
import enum
import io
import multiprocessing
import re
import resource
import signal
import sys
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any, NoReturn

from .games import Game

MOST_OUTPUT = 4 << 20
MOST_MEMORY = 1 << 30
SECONDS_A_RUN = 2
SECONDS_A_MUTANT = 120
PROMPTS = re.compile(r"(What would|Enter )[^?:]*[?:]|Player -?\d+(: Which[^?]*\?| - Select a Column:|: [xo])")


class Difference(enum.IntEnum):
    NONE = 0
    FORMAT = 1
    LOGIC = 2


class Stopped(BaseException):
    """Ends a runaway; no `except Exception` in the program holds it back."""


class BoundedOutput(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Stopped
        return super().write(text)


def stop(*_: object) -> NoReturn:
    raise Stopped


def run(action: Callable[[], object], lines: list[str], empty: str) -> tuple[object, str]:
    """What `action` does whatever its layout, and its text without the blanks that the labs forgive."""
    output = BoundedOutput()
    left = lines[::-1]
    asked_past_the_end = False

    def read(prompt: str = "") -> str:
        nonlocal asked_past_the_end
        output.write(prompt)
        asked_past_the_end = not left
        return left.pop() if left else stop()

    setattr(builtins, "input", read)
    sys.stdin = io.StringIO()  # exit() closes it
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_RUN)
    result: object = None
    try:
        with contextlib.redirect_stdout(output), contextlib.suppress(SystemExit):
            result = action()
    except (Exception, Stopped) as error:
        result = type(error).__name__
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    text = re.sub(r" +$", "", output.getvalue(), flags=re.MULTILINE).rstrip("\n")
    bare = PROMPTS.sub("\n", text)
    messages = re.findall(r"Error.*|Draw.*|Player \S+ won", bare)
    rows = re.findall(rf"^\|?([xo{empty}]+)\|?$", bare.replace(" ", ""), flags=re.MULTILINE)
    # Whether a game shows its empty board is a matter of format.
    cells = "/".join(rows).lstrip(empty + "/") if lines else rows
    return (result, len(left), asked_past_the_end, messages, cells), text


def behaviour(code: CodeType, games: list[Game], empty: str) -> Iterator[tuple[object, str]]:
    functions: dict[str, Any] = {"__name__": "submission"}
    run(lambda: exec(code, functions), [], empty)

    def call(name: str, arguments: list[object]) -> object:
        arguments = copy.deepcopy(arguments)
        value = functions[name](*arguments)
        return bool(value) if name.startswith(("is_", "check_")) else value, arguments

    for game in games:
        yield run(lambda: exec(code, {"__name__": "__main__"}), game.lines, empty)
        for name, arguments in game.calls:
            yield run(lambda: call(name, arguments), [], empty)


class Original:
    def __init__(self, source: str, games: list[Game], empty: str) -> None:
        self.games = games
        self.empty = empty
        self.expected = list(behaviour(compile(source, "original", "exec"), games, empty))

    def exit_with_difference(self, source: str) -> NoReturn:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_A_MUTANT, SECONDS_A_MUTANT))
        signal.signal(signal.SIGVTALRM, stop)
        worst = Difference.NONE
        actual = behaviour(compile(source, "mutant", "exec"), self.games, self.empty)
        for (logic, text), (expected_logic, expected_text) in zip(actual, self.expected):
            if logic != expected_logic:
                worst = Difference.LOGIC
                break
            if text != expected_text:
                worst = Difference.FORMAT
        sys.exit(10 + worst)  # Clear of the 1 that an uncaught exception gives.

    def difference_from(self, source: str) -> Difference:
        child = multiprocessing.get_context("fork").Process(target=self.exit_with_difference, args=(source,))
        child.start()
        child.join()
        return Difference((child.exitcode or 0) - 10)

"""Calls the student's functions and describes what they did. fourcheck does the comparing.

A request is one for sequence.py, or is for one of the game's functions: its name, then a line per argument with its
type, a tab and its value.
"""
from __future__ import annotations

import io
import os
import sys

from .definitions import Definitions
from .notes import StopGame, fault_note, note, send
from .own_process import flush_output, output_size
from .sequence import Sequence
from .shared import Console
from .submission import Submission
from .values import as_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

ROW_SEPARATOR = "\x1f"
VARIADIC = 0x04


def read_argument(line: str) -> object:
    kind, value = line.split("\t")
    if kind == "board":
        return [list(row) for row in value.split(ROW_SEPARATOR)]
    return int(value) if kind == "int" else value


def board_text(board: Any) -> str | None:
    """None unless this is a list of lists. A cell that is not one character shows as '?'."""
    board = as_list(board)
    if not isinstance(board, list) or not all(isinstance(row, list) for row in board):
        return None
    rows = ("".join([cell if type(cell) is str and len(cell) == 1 else "?" for cell in row]) for row in board)
    return ROW_SEPARATOR.join(rows)[:50000]


def shares_rows(board: object) -> bool:
    return isinstance(board, list) and len(set(map(id, board))) < len(board)


def returned_note(value: object) -> str:
    value = as_list(value)
    if value is None or isinstance(value, int):
        kind = "none" if value is None else "bool" if isinstance(value, bool) else "int"
        return note("returned", kind, int(bool(value)), value)
    if value and (text := board_text(value)) is not None:
        return note("returned", "board", 1, text) + (note("shared-rows") if shares_rows(value) else "")
    if isinstance(value, (tuple, list)):
        return note("returned", "sequence", int(bool(value)), repr(value)[:60])
    text = repr(value)[:60] if isinstance(value, (str, float)) else f"a {type(value).__name__}"
    return note("returned", "other", int(bool(value)), text)


def accepts(function: Any, count: int) -> bool:
    code = getattr(function, "__code__", None)
    if code is None or hasattr(function, "__self__"):
        return True
    needed = code.co_argcount - len(function.__defaults__ or ())
    return bool(needed <= count and (count <= code.co_argcount or code.co_flags & VARIADIC))


class NoInput(io.RawIOBase):
    """Stops whatever reads it."""

    was_read = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> int:
        self.was_read = True
        raise StopGame


class Caller:
    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.definitions = Definitions(submission)

    def load(self, request: bytes) -> Callable[[Callable[[str], object], Callable[[], int]], None]:
        """Runs the top level. What it gives then makes the calls, given where to report and how much is printed."""
        if request.startswith(b"*"):
            return Sequence(request, self.definitions).run
        namespace = self.definitions.load_entry()
        return lambda report, _: self.call_by_name(request, namespace, report)

    def answer(self, request: bytes) -> tuple[bytes, bytes]:
        console = Console("")
        console.start_over_without_input()
        make_calls = self.load(request)
        console.start_over_without_input()
        make_calls(console.notes.append, lambda: len(console.screen.getvalue().encode("utf-8", "replace")))
        return console.result()

    def answer_on_real_streams(self, record: Callable[[bytes], object]) -> None:
        request = io.FileIO(0, closefd=False).readall()
        keyboard = NoInput()
        sys.stdin = io.TextIOWrapper(io.BufferedReader(keyboard), "utf-8")
        make_calls = self.load(request)
        # What the top level printed or asked for is not the function's doing.
        flush_output()
        os.ftruncate(1, 0)
        os.lseek(1, 0, os.SEEK_SET)
        keyboard.was_read = False
        # A NUL would end the notes of a fork.
        make_calls(lambda text: record(text.replace("\0", "?").encode("utf-8", "replace")), output_size)
        flush_output()
        send(note("wanted-input") if keyboard.was_read else "")
        os._exit(0)

    def call_by_name(self, request: bytes, namespace: dict[str, object], report: Callable[[str], object]) -> None:
        name, *lines = request.decode().split("\n")[:-1]
        arguments = [read_argument(line) for line in lines]
        function: Any = namespace.get(name)
        if not callable(function):
            others = " ".join(key for key, value in namespace.items() if hasattr(value, "__code__"))
            report(note("returned", "missing", 0, others))
        elif not accepts(function, len(arguments)):
            parameters = function.__code__.co_varnames[:function.__code__.co_argcount]
            report(note("returned", "arguments", 0, ", ".join(parameters)))
        else:
            self.call(function, arguments, report)
            report(note("globals", self.submission.traits["globals"].get(name, "")))

    @staticmethod
    def call(function: Any, arguments: list[object], report: Callable[[str], object]) -> None:
        try:
            report(returned_note(function(*arguments)))
        except StopGame:
            pass
        except SystemExit:
            report(note("returned", "exit", 0, ""))
        except BaseException as error:
            report(fault_note(error))
        for board in arguments:
            if isinstance(board, list):
                report(note("board", board_text(board) or ""))
                if shares_rows(board):
                    report(note("shared-rows"))

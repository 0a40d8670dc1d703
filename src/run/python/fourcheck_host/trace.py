"""Writes each call, line and return of the submission's own code into stdout, as src/model/trace.hpp says."""
from __future__ import annotations

import opcode
import sys

from .notes import FILE_PREFIX, is_students
from .submission import Submission

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

IS_A_FUNCTION = 0x1  # inspect.CO_OPTIMIZED, which the bodies of modules and classes lack.
LARGEST_VALUE = 10 ** 15

# The file and function of each piece of code that is reported.
places: dict[CodeType, str] = {}


def describe(value: object) -> str:
    if value is None or type(value) is bool:
        return str(value).lower()
    return str(value) if type(value) is int and abs(value) < LARGEST_VALUE else ""


def write(event: str) -> None:
    try:
        sys.stdout.write(event)
    except (AttributeError, ValueError):
        pass  # The program has closed its stdout.


def follow(frame: FrameType, event: str, value: object) -> Any:
    code = frame.f_code
    if event == "line":
        write(f"\x1eL{places[code]}\t{frame.f_lineno}\t\x1f")
    elif event == "return":
        # An exception and a `yield` leave a frame in the same way.
        has_value = opcode.opname[code.co_code[frame.f_lasti]].startswith("RETURN")
        write(f"\x1eR{places[code]}\t{frame.f_lineno or 0}\t{describe(value) if has_value else ''}\x1f")
    return follow


def enter(frame: FrameType, event: str, value: object) -> Any:
    code = frame.f_code
    is_function = code.co_flags & IS_A_FUNCTION
    # A comprehension or a lambda is part of the line that runs it.
    if not is_students(code.co_filename) or (is_function and code.co_name.startswith("<")):
        return None
    places[code] = code.co_filename[len(FILE_PREFIX):] + "\t" + (code.co_name if is_function else "")
    write(f"\x1eC{places[code]}\t{code.co_firstlineno}\t\x1f")
    return follow


class TracedSubmission(Submission):
    def __init__(self, build: str, source: str, entry: str) -> None:
        # One variant for every speed, so that the lines which run do not depend on it.
        super().__init__(build, source, entry, "stoppable")

    def play(self) -> None:
        places.clear()
        sys.settrace(enter)
        try:
            super().play()
        finally:
            sys.settrace(None)

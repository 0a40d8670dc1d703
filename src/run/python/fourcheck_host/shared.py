"""Games that share one process. Each gets a new namespace, and streams that live in memory."""
from __future__ import annotations

import _signal  # type: ignore[import]
import builtins
import io
import os
import sys
from itertools import accumulate

from . import observe
from .notes import END_OF_INPUT, READ_NOTE, StopGame, exit_status, fault_note, note
from .submission import Submission
from .surroundings import is_idle, replace_builtin

FLOOD_SIZE = 4 * 1024 * 1024
FLOOD_CHECK_SECONDS = 0.05


class Console(io.TextIOBase):
    """Stands in for stdin and input(). Input runs out as own_process.TypedLines describes."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")[-2::-1]
        self.input_ends = text.endswith(END_OF_INPUT)
        self.screen = sys.stdout = io.StringIO()
        self.reads: list[int] = []  # In characters.
        self.printed_at_last_line = 0
        self.stopped_at: int | None = None
        self.notes: list[str] = []
        self.side_screen = sys.stderr = io.StringIO()
        sys.stdin = self  # type: ignore[assignment]
        builtins.input = self.input

    def start_over_without_input(self) -> None:
        """Keeps the same streams, which the program may have given names of its own."""
        self.screen.seek(0)
        self.screen.truncate()
        self.printed_at_last_line = -1
        self.stopped_at = None
        self.notes.clear()

    def input(self, prompt: object = "", /) -> str:
        self.screen.write(str(prompt))
        if len(self.lines) > 1:
            self.reads.append(self.screen.tell())
            return self.lines.pop()
        line = self.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        return line[:-1]

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        if size >= 0:
            self.notes.append(note("unsure"))
        if self.lines:
            self.printed_at_last_line = self.screen.tell()
            self.reads.append(self.printed_at_last_line)
            return self.lines.pop() + "\n"
        if self.stopped_at is None and not self.input_ends and self.screen.tell() > self.printed_at_last_line:
            self.stopped_at = self.screen.tell()
            self.notes.append(note("wanted-input"))
            observe.start_game(lambda text: None)
        if self.stopped_at is not None:
            raise StopGame
        if note("end-of-input") not in self.notes:
            self.notes.append(note("end-of-input"))
        return ""

    def read(self, size: int | None = -1) -> str:
        if size is not None and size >= 0:
            self.notes.append(note("unsure"))
        return "".join(iter(self.readline, ""))

    def result(self) -> tuple[bytes, bytes]:
        try:
            text = self.screen.getvalue()[:self.stopped_at]
            output = text.encode("utf-8", "surrogateescape")
        except ValueError:
            return b"", note("unsure").encode()
        if self.side_screen.tell() > FLOOD_SIZE:
            self.notes.append(note("unsure"))
        reads = tuple(self.reads)
        if len(output) != len(text):
            pieces = (text[start:end] for start, end in zip((0, *reads), reads))
            reads = tuple(accumulate(len(piece.encode("utf-8", "surrogateescape")) for piece in pieces))
        return output, READ_NOTE * len(reads) % reads + "".join(self.notes).encode("utf-8", "replace")


def watch_for_floods() -> None:
    """Output in memory has no limit of its own, so a timer looks at its size."""
    def look(*_: object) -> None:
        if isinstance(sys.stdout, io.StringIO) and sys.stdout.tell() > FLOOD_SIZE:
            os._exit(1)
    _signal.signal(_signal.SIGVTALRM, look)
    _signal.setitimer(_signal.ITIMER_VIRTUAL, FLOOD_CHECK_SECONDS, FLOOD_CHECK_SECONDS)


def refuse_real_commands() -> None:
    """A command's output would miss the screen in memory. Once the host has gone, the game is played afresh."""
    replace_builtin(os, "system", lambda command: 0 if is_idle(command) else os._exit(1))


def play(submission: Submission, typed: bytes) -> tuple[bytes, bytes]:
    console = Console(typed.decode("utf-8", "surrogateescape"))
    observe.start_game(console.notes.append)
    submission.reads = console.reads
    try:
        submission.play()
    except BaseException as error:
        if console.stopped_at is not None:
            pass
        elif isinstance(error, SystemExit):
            console.notes.append(note("exit", exit_status(error)))
        else:
            console.notes += [fault_note(error), note("exit", 1)]
    return console.result()

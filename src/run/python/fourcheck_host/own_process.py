"""One game with a process to itself, fresh or forked, on the real stdin and stdout."""
from __future__ import annotations

import _signal  # type: ignore[import]  # `signal` would import `enum`, at 4 ms a game.
import io
import os
import sys

from . import observe
from .notes import END_OF_INPUT, READ_NOTE, exit_status, fault_note, note, send
from .submission import Submission

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


def flush_output() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        try:
            if stream is not None:
                stream.flush()
        except Exception:
            pass


def output_size() -> int:
    flush_output()
    try:
        return os.lseek(1, 0, os.SEEK_END)
    except OSError:
        return 0


class TypedLines(io.RawIOBase):
    """Hands over stdin a line at a time, as a terminal does.

    A program that has printed since its last line and reads again is waiting for a person, and is
    stopped. One that reads on without printing is taking in the whole input, and gets end-of-file.
    """

    def __init__(self, record: Callable[[bytes], object], reads: list[int]) -> None:
        self.record = record
        self.reads = reads
        self.unread: bytes | None = None
        self.printed_at_last_line = 0
        self.has_ended = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        if self.unread is None:
            self.unread = io.FileIO(0, closefd=False).readall()
        if self.unread in (b"", END_OF_INPUT.encode()):
            return self.run_out()
        size = min(len(buffer), self.unread.find(b"\n") + 1 or len(self.unread))
        buffer[:size], self.unread = self.unread[:size], self.unread[size:]
        if buffer[size - 1] == ord("\n"):
            self.printed_at_last_line = output_size()
            self.reads.append(self.printed_at_last_line)
            self.record(READ_NOTE % self.printed_at_last_line)
        return size

    def run_out(self) -> int:
        if not self.unread and output_size() > self.printed_at_last_line:
            send(note("wanted-input"))
            os._exit(0)
        if not self.has_ended:
            send(note("end-of-input"))
        self.has_ended = True
        return 0


def stop_at_limit(*_: object) -> None:
    flush_output()
    os._exit(1)


def play(submission: Submission, record: Callable[[bytes], object]) -> int:
    """Gives `record` the note for each line taken. Returns the exit status."""
    _signal.signal(_signal.SIGTERM, stop_at_limit)
    _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
    if not os.isatty(0):
        lines = TypedLines(record, submission.reads)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(lines), "utf-8", "surrogateescape")
    observe.start_game(send)
    try:
        submission.play()
    except SystemExit as request:
        return exit_status(request)
    except BaseException as error:
        send(fault_note(error))
        return 1
    return 0


def end_fork(status: int) -> None:
    """Does what the interpreter would on its way out, without the slow tearing down."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    flush_output()
    os._exit(status)

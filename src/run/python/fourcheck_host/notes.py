"""What the helper tells fourcheck, as marked lines on stderr. src/hosting/notes.cpp reads them."""
from __future__ import annotations

import os

# Set on every code object of the submission, to tell its frames from a library's.
FILE_PREFIX = "submission/"
# Among those, the files that the lab provides.
PROVIDED = {FILE_PREFIX + path for path in os.environ.pop("FOURCHECK_PROVIDED", "").split("\t")}
# How many bytes had been printed when a line was taken. Sent for every line, so it skips the cost of `note`.
READ_NOTE = b"\x1efourcheck\tread\t%d\n"
END_OF_INPUT = "\x04"  # See model/runner.hpp.


class StopGame(BaseException):
    """Unwinds a program that asks for input when there is none."""


def is_students(code_file: str) -> bool:
    return code_file.startswith(FILE_PREFIX) and code_file not in PROVIDED


def note(*fields: object) -> str:
    texts = [str(field).replace("\t", " ").replace("\n", " ") for field in fields]
    return "\x1efourcheck\t" + "\t".join(texts) + "\n"


def send(text: str) -> None:
    try:
        os.write(2, text.encode("utf-8", "replace"))
    except OSError:
        pass  # The program closed its stderr.


def fault_note(error: BaseException, name: str = "fault") -> str:
    """Describes an uncaught exception, at the innermost line of the student's own code."""
    file, line, instruction = "", 0, -1
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if is_students(code.co_filename):
            file, line = code.co_filename[len(FILE_PREFIX):], trace.tb_lineno
        instruction = code.co_code[trace.tb_lasti]
        trace = trace.tb_next

    kind = "memory" if isinstance(error, MemoryError) else "crash"
    if isinstance(error, IndexError):
        import opcode
        # A deliberate `raise IndexError` is no access out of bounds.
        if opcode.opname[instruction] != "RAISE_VARARGS":
            kind = "bounds"
    try:
        # Where recursion gives out depends on how the program was started, so its words are fixed.
        text = "maximum recursion depth exceeded" if isinstance(error, RecursionError) else str(error)[:300]
    except Exception:
        text = ""
    if isinstance(error, ImportError):
        text = text.replace(f" ({error.path})", "")  # That is in a scratch folder.
    return note(name, kind, file, line, "", "", type(error).__name__ + (": " + text if text else ""))


def exit_status(request: SystemExit) -> int:
    if request.code is None:
        return 0
    return request.code & 0xFF if isinstance(request.code, int) else 1

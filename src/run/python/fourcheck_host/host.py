"""The warm host: answers requests until its stdin closes. src/hosting/protocol.hpp has the protocol."""
from __future__ import annotations

import gc
import mmap
import os
import resource
import struct
import sys

from .notes import note

TYPE_CHECKING = False  # Importing `typing` would take longer than starting Python.
if TYPE_CHECKING:
    from typing import Callable, NoReturn, Tuple
    Reply = Tuple[bytes, bytes]

REQUEST = struct.Struct("<IIII")
REPLY = struct.Struct("<II")
ERRORS_LIMIT = 128 * 1024
CALL_ERRORS_LIMIT = 2 * 1024 * 1024
READS_SIZE = 16 * 1024 * 1024
PR_SET_CHILD_SUBREAPER = 36
UNSURE = (b"", note("unsure").encode())


class Connection:
    """Takes over stdin and stdout, so that the program cannot read or write them by accident."""

    def __init__(self, errors_limit: int = ERRORS_LIMIT) -> None:
        self.errors_limit = errors_limit
        self.requests = open(os.dup(0), "rb")
        self.replies = open(os.dup(1), "wb")
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)
        os.close(nothing)

    def serve(self, answer: Callable[[bytes, int], Reply], whose_memory: int | None) -> NoReturn:
        def peak() -> int:
            return 0 if whose_memory is None else resource.getrusage(whose_memory).ru_maxrss

        # The peak starts from the size of the process that started Python, which is not the program's doing.
        first_peak = peak()
        gc.freeze()
        self.reply(b"", b"")
        name = sys.argv[0]
        while header := self.requests.read(REQUEST.size):
            size, output_limit, memory_limit, arguments_size = REQUEST.unpack(header)
            typed = self.requests.read(size)
            sys.argv = [name, *map(os.fsdecode, self.requests.read(arguments_size).split(b"\0")[:-1])]
            output, errors = answer(typed, output_limit)
            if peak() > max(memory_limit, first_peak) or len(errors) > self.errors_limit:
                output, errors = UNSURE
            self.reply(output[:output_limit + 1], errors)
        os._exit(0)

    def reply(self, output: bytes, errors: bytes) -> None:
        self.replies.write(REPLY.pack(len(output), len(errors)) + output + errors)
        self.replies.flush()


def unnamed_file() -> int:
    descriptor = os.open(".stream", os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
    os.unlink(".stream")
    return descriptor


def adopt_orphans() -> None:
    """Makes what a game leaves running a child of the host. Without ctypes it ends with the host, unseen."""
    try:
        import ctypes
    except ImportError:
        return
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


class Forker:
    """Answers each request in a fork. `body` runs there on the standard streams, and never returns.

    It is given where to write its notes of lines taken. They cost no system call there, and outlive any kind of exit.
    """

    def __init__(self, connection: Connection, body: Callable[[Callable[[bytes], object]], None]) -> None:
        self.connection = connection
        self.body = body
        self.streams = [unnamed_file() for _ in range(3)]
        self.reads = mmap.mmap(-1, READS_SIZE)

    def answer(self, typed: bytes, output_limit: int) -> Reply:
        for stream in self.streams:
            os.ftruncate(stream, 0)
            os.lseek(stream, 0, os.SEEK_SET)
        os.pwrite(self.streams[0], typed, 0)
        child = os.fork()
        if child == 0:
            self.become_game(output_limit)
        status = os.waitpid(child, 0)[1]
        output, errors = (os.pread(stream, os.fstat(stream).st_size, 0) for stream in self.streams[1:])
        size = self.reads.find(b"\0")
        errors += self.reads[:size]
        self.reads[:size] = bytes(size)
        if os.WIFSIGNALED(status):
            return output, errors + note("signal", os.WTERMSIG(status)).encode() + UNSURE[1]
        if has_children():
            errors += UNSURE[1]
        return output, errors + note("exit", os.WEXITSTATUS(status)).encode()

    def become_game(self, output_limit: int) -> None:
        try:
            for number, stream in enumerate(self.streams):
                os.dup2(stream, number)
                os.close(stream)
            os.close(self.connection.requests.fileno())
            os.close(self.connection.replies.fileno())
            resource.setrlimit(resource.RLIMIT_FSIZE, (output_limit + 1, output_limit + 1))
            self.body(self.reads.write)
        finally:
            os._exit(1)

"""Answers for the user, the terminal and idle commands, from what src/hosting/environment.cpp sets."""
from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

USER = os.environ.get("USER", "")
HOME = os.environ.get("HOME", "")
IDLE_WORDS = os.environ.get("FOURCHECK_IDLE_WORDS", "").split()


def is_idle(command: object) -> bool:
    """Whether a command only clears the screen or pauses."""
    text = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
    words = text.lower().translate(str.maketrans("|&;", "   ")).split()
    return bool(words) and words[0] in IDLE_WORDS and all(word in IDLE_WORDS or word[0].isdigit() for word in words)


def replace_builtin(module: object, name: str, function: Any) -> None:
    """Like a built-in function, and unlike `function`, its `__call__` stays unbound when a class holds it."""
    setattr(module, name, function.__call__)


def skip_idle_commands() -> None:
    real_system = os.system
    replace_builtin(os, "system", lambda command: 0 if is_idle(command) else real_system(command))


def skip_idle_subprocesses() -> None:
    import subprocess
    real_run, real_call = subprocess.run, subprocess.call

    def run(args: Any, *more: Any, **options: Any) -> Any:
        # One whose output is kept is rare enough to be run.
        if is_idle(args) and not options.keys() & {"capture_output", "stdout", "stderr"}:
            return subprocess.CompletedProcess(args, 0)
        return real_run(args, *more, **options)

    def call(args: Any, *more: Any, **options: Any) -> Any:
        return 0 if is_idle(args) else real_call(args, *more, **options)

    setattr(subprocess, "run", run)
    setattr(subprocess, "call", call)


def name_the_user() -> None:
    import pwd
    entry = pwd.struct_passwd((USER, "x", os.getuid(), os.getgid(), USER, HOME, "/bin/sh"))
    setattr(pwd, "getpwuid", {entry.pw_uid: entry}.__getitem__)
    setattr(pwd, "getpwnam", {entry.pw_name: entry}.__getitem__)
    replace_builtin(pwd, "getpwall", lambda: [entry])


def answer_size_requests(size: os.terminal_size) -> None:
    import fcntl
    import struct
    import termios
    real_ioctl = fcntl.ioctl

    def ioctl(descriptor: Any, request: int, *arguments: Any) -> Any:
        if request != termios.TIOCGWINSZ or not arguments:
            return real_ioctl(descriptor, request, *arguments)
        answer = struct.pack("4H", size.lines, size.columns, 0, 0)
        if isinstance(arguments[0], (bytes, str)):
            return answer.ljust(len(arguments[0]), b"\0")[:len(arguments[0])]
        buffer = memoryview(arguments[0]).cast("B")
        buffer[:len(answer)] = answer[:len(buffer)]
        return 0

    replace_builtin(fcntl, "ioctl", ioctl)


def install(libraries: list[str], is_typed: bool) -> None:
    size = os.terminal_size((int(os.environ["COLUMNS"]), int(os.environ["LINES"])))
    replace_builtin(os, "get_terminal_size", lambda descriptor=1: size)
    replace_builtin(os, "getlogin", lambda: USER)
    if "pwd" in libraries:
        name_the_user()
    if "fcntl" in libraries:
        answer_size_requests(size)
    if not is_typed:
        skip_idle_commands()
        if "subprocess" in libraries:
            skip_idle_subprocesses()

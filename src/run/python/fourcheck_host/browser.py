"""fourcheck's way into Pyodide, as launch.py is into Python on Linux. src/web/worker/python.js starts `main`."""
from __future__ import annotations

import _signal  # type: ignore[import]
import _thread
import contextlib
import hashlib
import importlib
import io
import marshal
import os
import platform
import random
import subprocess
import sys
import time
import traceback
from types import SimpleNamespace
from typing import Any, NoReturn

HELPERS = "calls host pauses run shared trace"
# Printing is slow here and a fresh process is cheap, so a shared host gives up on a flood sooner.
FLOOD_SIZE = 256 * 1024
# What students run to set a Windows console up. Linux has none of them, and only says so.
WINDOWS_COMMANDS = {"chcp", "color", "mode", "title"}
NOT_FOUND = 127 << 8
# Few enough for a browser's stack, even if each goes through C.
SHALLOW_RECURSION_LIMIT = 100


def lack(what: str) -> Any:
    """A stand-in that ends the whole check, so that the program is not blamed for what would follow."""
    def give_up(*_: object, **__: object) -> NoReturn:
        with open("/process/lacks", "w") as file:
            file.write(what)
        os._exit(1)
    return give_up


def system(command: str) -> int:
    words = command.lower().split()
    if words and words[0] not in WINDOWS_COMMANDS:
        lack("other processes")()
    return NOT_FOUND if words else 0


def spin(seconds: float) -> None:
    """Pyodide's own pause could not be stopped at a limit."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


def stop(*_: object) -> NoReturn:
    os._exit(1)


def pass_for_linux() -> None:
    """Programs ask what they run on, and the answer must be the grading machine's."""
    os.environ["_PYTHON_SYSCONFIGDATA_NAME"] = "_sysconfigdata__emscripten_wasm32-emscripten"  # Or it would follow.
    vars(sys).update(platform="linux", maxsize=2 ** 63 - 1)
    system_facts = os.uname_result(("Linux", *os.uname()[1:]))
    setattr(os, "uname", lambda: system_facts)
    setattr(platform, "_uname_cache", None)


def boot() -> None:
    """Runs once. Every process starts from what it leaves."""
    sys.stdin = open(0, errors="surrogateescape", closefd=False)
    sys.stdout = open(1, "w", errors="surrogateescape", closefd=False)
    sys.stderr = open(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    # What JavaScript holds is not put back between processes, and its modules trip `site` up.
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]
    for name in [name for name in sys.modules if name.startswith("pyodide")]:
        del sys.modules[name]
    pass_for_linux()
    _signal.signal(_signal.SIGTERM, stop)
    setattr(time, "sleep", spin)
    setattr(os, "system", system)
    for module, names, what in [
            (_thread, "start_new_thread", "threads"),
            (sys.modules["threading"], "_start_joinable_thread", "threads"),
            (os, "fork execv execve posix_spawn kill", "other processes"),
            (subprocess.Popen, "__init__", "other processes"),
            (sys.modules["signal"], "alarm setitimer", "timer signals"),
            (sys.modules["asyncio"], "run get_event_loop new_event_loop", "an `asyncio` event loop")]:
        for name in names.split():
            setattr(module, name, lack(what))


def set_variables(variables: list[str]) -> None:
    for variable in variables:
        name, _, value = variable.partition("=")
        os.environ[name] = value


def prepare(source: str, *paths: str) -> None:
    from .prepare import compile_submission
    out = os.getcwd()
    os.chdir(source)
    compile_submission(out, list(paths))


def warm(build: str, *variables: str) -> None:
    """Pays once for the imports, as a host that forks does. Prints the modules that are missing."""
    set_variables([*variables, "HOME=" + os.getcwd(), "TMPDIR=" + os.getcwd()])
    with open(os.path.join(build, "traits"), "rb") as file:
        libraries = marshal.load(file)["libraries"]
    for name in libraries:
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                importlib.import_module(name)
        except ModuleNotFoundError as error:
            print(error.name if error.name and "." not in error.name else "")
        except Exception:
            pass  # The program meets the same error at its own line.
    # A shared host asks these two for what python.js watches itself. No program that shares one can see them.
    sys.modules["resource"] = SimpleNamespace(  # type: ignore[assignment]
        RUSAGE_SELF=0, getrusage=lambda _: SimpleNamespace(ru_maxrss=0))
    for name in HELPERS.split():
        importlib.import_module("." + name, __package__)
    setattr(sys.modules[__package__ + ".shared"], "FLOOD_SIZE", FLOOD_SIZE)
    _signal.setitimer = lambda *_: None


def run(variables: str, *arguments: str) -> None:
    from . import notes, own_process, submission
    from .run import main as run_main
    set_variables(variables.split())
    if os.environ["FOURCHECK_SPEED"] != "shared":
        del sys.modules["resource"]
    if os.environ.pop("FOURCHECK_SHALLOW", None):
        submission.DEFAULT_RECURSION_LIMIT = SHALLOW_RECURSION_LIMIT
    _signal.signal(_signal.SIGTERM, own_process.stop_at_limit)
    try:
        run_main(*arguments)
    except SystemExit as request:
        own_process.end_fork(notes.exit_status(request))
    except ModuleNotFoundError as error:
        lack(f"`{error.name}`")()


def digest() -> None:
    print(hashlib.sha256(sys.stdin.buffer.read()).hexdigest(), end="")


def main() -> None:
    """Returns only if its command went well."""
    try:
        with open("/process/command") as file:
            seed, command, *arguments = file.read().split("\0")
        random.seed(seed or None)
        commands: dict[str, Any] = {"prepare": prepare, "warm": warm, "run": run, "digest": digest}
        commands[command](*arguments)
        sys.stdout.flush()
    except BaseException as error:
        if not isinstance(error, SystemExit):
            traceback.print_exc()
        sys.stdout.flush()
        stop()

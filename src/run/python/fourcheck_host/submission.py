"""A compiled submission, in one of the variants that prepare.py wrote."""
from __future__ import annotations

import builtins
import marshal
import os
import site
import sys

from . import surroundings
from .notes import StopGame

PYC_HEADER_SIZE = 16
DEFAULT_RECURSION_LIMIT = 1000
HELPER_FRAMES = 12


def rethrow_stop() -> None:
    """Starts each catch-all handler in a warm host, so that none can swallow the end of a game."""
    if isinstance(sys.exc_info()[1], StopGame):
        raise StopGame


class Submission:
    def __init__(self, build: str, source: str, entry: str, variant: str) -> None:
        self.build = build
        self.source = source
        self.entry = entry
        self.name = os.path.splitext(os.path.basename(entry))[0]
        self.start = os.environ.pop("FOURCHECK_START", None)
        self.reads: list[int] = []  # One for each line that this game has taken.
        self.file = os.path.join(source, entry)
        compiled = os.path.join(build, variant, os.path.splitext(entry)[0] + ".pyc")
        with open(compiled, "rb") as file:
            self.code = marshal.loads(file.read()[PYC_HEADER_SIZE:])
        with open(os.path.join(build, "traits"), "rb") as file:
            self.traits = marshal.loads(file.read())
        self.own_modules: list[str] = self.traits["own_modules"]
        # Installed packages can add 100 ms to every start, so only a program that may use one pays for them.
        lab_packages = os.environ.pop("FOURCHECK_PACKAGES", None)
        if self.traits["may_use_packages"] and lab_packages is None:
            site.main()
        else:
            site.setquit()
            site.sethelper()
            sys.path += [lab_packages] if lab_packages else []
        sys.argv = ["./" + os.path.basename(entry)]  # A usage line may print it, and the real path varies.
        sys.path[0] = os.path.dirname(compiled)
        sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT + HELPER_FRAMES)
        setattr(builtins, "__fourcheck_rethrow__", rethrow_stop)
        is_typed = os.isatty(0)
        if self.traits["may_pause"] and not is_typed:
            from . import pauses
            pauses.install(self.traits["libraries"], self.import_libraries)
        surroundings.install(self.traits["libraries"], is_typed)

    def import_libraries(self) -> None:
        """Lets a warm host pay for imports once."""
        for name in self.traits["libraries"]:
            try:
                __import__(name)
            except Exception:
                pass  # The program meets the same error at its own line.

    def forget_modules(self) -> None:
        for own in self.own_modules:
            sys.modules.pop(own, None)

    def new_namespace(self, name: str) -> dict[str, object]:
        self.forget_modules()
        module = sys.modules[name] = type(sys)(name)
        module.__dict__.update(__file__=self.file, __builtins__=builtins)
        return module.__dict__

    def play(self) -> None:
        if self.start is None:
            exec(self.code, self.new_namespace("__main__"))
            return
        namespace = self.new_namespace(self.name)
        exec(self.code, namespace)
        if self.reads:
            return  # Its top level makes the call itself.
        # The call may name a class that the main file has no need to import.
        names = {name: value for own in self.own_modules if own in sys.modules
                 for name, value in vars(sys.modules[own]).items()}
        exec(self.start, {**names, **namespace})

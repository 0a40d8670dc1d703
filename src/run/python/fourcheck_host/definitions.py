"""Gets at a submission's functions and classes, whatever else its top level does."""
from __future__ import annotations

import _frozen_importlib  # type: ignore[import]  # `importlib.machinery` would slow every fresh call.
import marshal
import os
import sys

from .submission import Submission

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any


class Definitions:
    """Also imports the submission's own modules, in the same forgiving way as the entry."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        # By name, the entry first: its path, and what it defines at the top level.
        self.modules: dict[str, tuple[str, list[str]]] = submission.traits["modules"]
        self.statements: dict[str, list[tuple[bool, CodeType]]] = {}
        for name, (path, _) in self.modules.items():
            with open(os.path.join(submission.build, "statements", path), "rb") as file:
                self.statements[name] = marshal.loads(file.read())
        # After those for Python's built-in and frozen modules, which no file can stand in for.
        sys.meta_path.insert(2, self)

    def find_spec(self, name: str, path: object, target: object = None) -> Any:
        return _frozen_importlib.ModuleSpec(name, self) if name in self.modules else None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = os.path.join(self.submission.source, self.modules[module.__name__][0])
        self.run_top_level(module.__name__, vars(module))

    def run_top_level(self, module: str, namespace: dict[str, object]) -> None:
        """Runs the statements one by one, so that a game with no main guard stops none of the definitions that
        follow it."""
        game_has_begun = False
        for is_block, code in self.statements[module]:
            if is_block and game_has_begun:
                continue
            try:
                exec(code, namespace)
            except BaseException:
                game_has_begun = True

    def load_entry(self) -> dict[str, object]:
        """Makes a clean start."""
        namespace = self.submission.new_namespace(self.submission.name)
        self.run_top_level(self.submission.name, namespace)
        return namespace

    def namespace_of(self, module: str) -> dict[str, object]:
        if "." in module and module != self.submission.name:
            try:
                __import__(module)
            except BaseException:
                return {}
        elif module not in sys.modules:
            sys.modules[module] = type(sys)(module)
            self.exec_module(sys.modules[module])
        return vars(sys.modules.get(module, type(sys)(module)))

    def namespace_with(self, name: str) -> dict[str, object]:
        """Loads no more than it must, so that the menu leaves no trace in a class that has a file of its own."""
        for module in sorted(self.modules, key=lambda module: name not in self.modules[module][1]):
            if name in (namespace := self.namespace_of(module)):
                return namespace
        return {}

    def names(self) -> list[str]:
        return [name for _, defined in self.modules.values() for name in defined]

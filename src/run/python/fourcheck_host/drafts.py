"""The workshop's host: compiles drafts in memory and plays them. src/run/workshop.hpp has the protocol."""
from __future__ import annotations

import ast
import builtins
import importlib.abc
import importlib.machinery
import os
import sys
import warnings
from types import CodeType, ModuleType
from typing import Any

from . import host, instrument, shared, syntax
from .notes import FILE_PREFIX, StopGame, note
from .submission import Submission

# Turns of `while` loops for each byte of input. A scan of a whole 8x8 board in four directions takes half.
STEPS_PER_BYTE = 1000
# How Python says that it will not take a file.
REFUSALS = (SyntaxError, ValueError, RecursionError, MemoryError)


class Counted(instrument.Stoppable):
    """Has each `while` loop count its turns. Skipping expressions makes it several times as fast."""

    def visit(self, node: ast.AST) -> Any:
        return node if isinstance(node, ast.expr) else super().visit(node)

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(instrument.call_hook("__fourcheck_step__", [], node)), node))
        return node


class Draft(Submission, importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Also imports its own files."""

    modules: dict[str, CodeType] = {}
    steps_left = 0

    def load(self, files: dict[str, bytes]) -> str:
        """Gives a note if it does not compile."""
        folder = os.path.dirname(next(iter(files))) or "."
        codes = {}
        for path, content in files.items():
            name = os.path.splitext(os.path.relpath(path, folder))[0].replace(os.sep, ".")
            try:
                tree = Counted().visit(ast.parse(content))
                codes[name] = compile(tree, FILE_PREFIX + path, "exec", dont_inherit=True)
            except REFUSALS as error:
                return note("fault", "crash", path, getattr(error, "lineno", 0) or 0, "", "", error)
        self.code = next(iter(codes.values()))
        packages = {name.rpartition(".")[0]: compile("", "", "exec") for name in codes if "." in name}
        self.modules = {**packages, **{name.replace(".__init__", ""): code for name, code in codes.items()}}
        self.own_modules = list(self.modules)
        return ""

    def find_spec(self, name: str, path: object, target: object = None) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if name in self.modules else None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.modules[module.__name__], module.__dict__)

    def step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise StopGame

    def answer(self, request: bytes, output_limit: int) -> tuple[bytes, bytes]:
        verb, text = request[:1], request[1:]
        if verb == b"G":
            self.steps_left = STEPS_PER_BYTE * (len(text) + 1)
            output, notes = shared.play(self, text)
            if self.steps_left < 0 or len(output) > output_limit:
                return b"", note("runaway").encode()
            return output, notes
        fields = text.split(b"\0")
        files = {os.fsdecode(path): content for path, content in zip(fields[::2], fields[1::2])}
        if verb == b"L":
            return b"", self.load(files).encode("utf-8", "replace")
        try:
            trees = [syntax.describe(path, content, is_utf8=verb == b"U") for path, content in files.items()]
        except REFUSALS:
            return b"", b""
        return os.fsencode("".join(trees)), b""


def main(build: str, source: str, main_file: str, _entry: str) -> None:
    warnings.simplefilter("ignore")
    draft = Draft(build, source, main_file, "stoppable")
    sys.meta_path.insert(0, draft)
    setattr(builtins, "__fourcheck_step__", draft.step)
    connection = host.Connection()
    draft.import_libraries()
    shared.watch_for_floods()
    shared.refuse_real_commands()
    connection.serve(draft.answer, None)

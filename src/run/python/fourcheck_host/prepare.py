"""Compiles a submission once, without running it.

    plain/       the code as submitted
    stoppable/   the same, except that no handler can swallow the end of a game
    observed/    also reports index errors and negative indices
    statements/  each file's top-level statements, compiled apart, for function tests
    traits       what traits.py found; `shareable` and `hides-errors` repeat two facts for fourcheck
    imports      the libraries that it names, if any may be an installed package
    never-called why it would end before its game: a line number, a tab and a message
"""
from __future__ import annotations

import __future__
import ast
import importlib.util
import marshal
import os
import sys
import warnings
from types import CodeType

from . import instrument, never_called, traits
from .notes import FILE_PREFIX
from .submission import PYC_HEADER_SIZE


def write(path: str, content: bytes) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(content)


def write_pyc(folder: str, source_path: str, code: CodeType) -> None:
    header = importlib.util.MAGIC_NUMBER.ljust(PYC_HEADER_SIZE, b"\0")
    write(os.path.join(folder, os.path.splitext(source_path)[0] + ".pyc"), header + marshal.dumps(code))


def compile_helpers(out: str) -> None:
    for path in ["launch.py", *(os.path.join("fourcheck_host", name) for name in os.listdir("fourcheck_host"))]:
        with open(path, "rb") as file:
            write_pyc(out, path, compile(file.read(), path, "exec", dont_inherit=True))


def compile_tree(tree: ast.Module, path: str, flags: int = 0) -> CodeType:
    code: CodeType = compile(ast.fix_missing_locations(tree), FILE_PREFIX + path, "exec", flags, dont_inherit=True)
    return code


def refuse(path: str, content: bytes, error: Exception) -> None:
    """Prints the error in the form that compilers use."""
    if isinstance(error, SyntaxError):
        from . import newer_syntax  # It needs `re`, which takes longer to import than a program does to compile.
        print(f"{path}:{error.lineno or 0}: error: {type(error).__name__}: {error.msg}")
        if error.text:
            print(error.text.rstrip() + "\n" + " " * ((error.offset or 1) - 1) + "^")
        if cause := newer_syntax.explain(content.decode("utf-8", "replace").replace("\r\n", "\n"), error.lineno or 0):
            print("note:", cause)
    else:
        print(f"{path}:0: error: {type(error).__name__}: {error}")
    sys.exit(1)


def text_of(content: bytes, is_imported: bool) -> str:
    """An import passes over bytes in comments that are not UTF-8, and `python file.py` does not."""
    try:
        return importlib.util.decode_source(content)
    except (SyntaxError, UnicodeDecodeError):
        if not is_imported:
            raise
        return content.decode("utf-8", "replace")


def compile_file(out: str, path: str, is_imported: bool) -> tuple[str, ast.Module]:
    with open(path, "rb") as file:
        content = file.read()
    try:
        plain = compile(content, FILE_PREFIX + path, "exec", dont_inherit=True)
        source = text_of(content, is_imported)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        refuse(path, content, error)
    sys.setrecursionlimit(20000)  # The rewriters go deeper into a long `elif` chain than the compiler does.
    stoppable = instrument.Stoppable().visit(ast.parse(source))
    write_pyc(os.path.join(out, "plain"), path, plain)
    write_pyc(os.path.join(out, "stoppable"), path, compile_tree(stoppable, path))
    observed = instrument.Observed(path).visit(ast.parse(source))
    write_pyc(os.path.join(out, "observed"), path, compile_tree(observed, path))

    flags = plain.co_flags & __future__.annotations.compiler_flag
    statements = [(isinstance(statement, (ast.While, ast.For, ast.If, ast.Try, ast.With)),
                   compile_tree(ast.Module([statement], []), path, flags)) for statement in stoppable.body]
    write(os.path.join(out, "statements", path), marshal.dumps(statements))
    return source, ast.parse(source)


def compile_submission(out: str, paths: list[str]) -> None:
    """The first path is the file with the required functions."""
    warnings.simplefilter("ignore")
    paths = [os.path.normpath(path) for path in paths]
    compiled = [compile_file(out, path, path != paths[0]) for path in paths]
    trees = [tree for _, tree in compiled]

    own_modules: set[str] = set()
    modules: dict[str, tuple[str, list[str]]] = {}
    for path, tree in zip(paths, trees):
        parts = os.path.splitext(os.path.relpath(path, os.path.dirname(paths[0]) or "."))[0].split(os.sep)
        own_modules.update(".".join(parts[:length + 1]) for length in range(len(parts)))
        modules[".".join(parts)] = path, traits.definitions_of(tree)
    libraries = {module for tree in trees for module, _, _ in traits.imports_of(tree)
                 if module.split(".")[0] not in own_modules}
    functions: dict[str, str] = {}
    for source, tree in reversed(compiled):
        functions.update(traits.globals_by_function(source, tree))
    found = {"own_modules": sorted(own_modules), "libraries": sorted(libraries), "globals": functions,
             "modules": modules, "may_use_packages": traits.may_use_packages(trees, libraries),
             "may_pause": any("sleep" in source for source, _ in compiled)}
    write(os.path.join(out, "traits"), marshal.dumps(found))
    if found["may_use_packages"]:
        write(os.path.join(out, "imports"), " ".join(sorted({name.split(".")[0] for name in libraries})).encode())
    if cause := never_called.explain(trees[0], trees[1:]):
        write(os.path.join(out, "never-called"), "{}\t{}".format(*cause).encode())
    if all(traits.can_share_a_process(tree, own_modules) for tree in trees):
        write(os.path.join(out, "shareable"), b"")
    if any(traits.can_hide_errors(tree) for tree in trees):
        write(os.path.join(out, "hides-errors"), b"")

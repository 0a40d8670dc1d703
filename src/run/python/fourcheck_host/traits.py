"""What a submission's syntax shows: whether its games can share a process, and what its functions lean on."""
from __future__ import annotations

import ast
import builtins
import symtable
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

# Libraries that keep nothing from one game that the next could notice.
STATELESS_LIBRARIES = {"__future__", "abc", "bisect", "collections", "contextlib", "copy", "dataclasses", "enum",
                       "functools", "heapq", "itertools", "math", "operator", "random", "re", "string",
                       "textwrap", "time", "typing"}
# And such members of other libraries. A shared host runs no real command; see shared.py.
STATELESS_MEMBERS = {"sys": {"argv", "exit", "maxsize", "platform", "stderr", "stdin", "stdout"},
                     "os": {"get_terminal_size", "getlogin", "name", "system"},
                     "getpass": {"getuser"}, "platform": {"system"}, "shutil": {"get_terminal_size"}}
# Ways to reach real descriptors, the interpreter or a library's state.
REACHING_NAMES = {"open", "exec", "eval", "compile", "getattr", "setattr", "delattr", "globals", "vars", "help",
                  "breakpoint", "__import__", "__builtins__", "__loader__", "__spec__"}
REACHING_ATTRIBUTES = {"buffer", "fileno", "reconfigure", "detach", "close", "closed", "encoding", "seek", "seed",
                       "setstate", "redirect_stdout", "redirect_stderr", "chdir", "attrgetter", "methodcaller",
                       "process_time", "__del__"}
HARMLESS_DUNDERS = {"__init__", "__name__", "__str__", "__repr__", "__doc__", "__len__", "__eq__"}


def imports_of(tree: ast.AST) -> Iterator[tuple[str, str | None, str]]:
    """(module, the name taken from it if any, the name that it is bound to)."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None, alias.asname or alias.name.split(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from ((node.module, alias.name, alias.asname or alias.name) for alias in node.names)


def root_name(node: ast.AST) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def reaches_out(attribute: str) -> bool:
    return attribute in REACHING_ATTRIBUTES or (attribute.startswith("__") and attribute.endswith("__")
                                                and attribute not in HARMLESS_DUNDERS)


def can_share_a_process(tree: ast.AST, own_modules: set[str]) -> bool:
    nodes = list(ast.walk(tree))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    used = {name.id for name in names} | {"*"}
    if used & REACHING_NAMES or any(reaches_out(attribute.attr) for attribute in attributes):
        return False
    if any(isinstance(node, ast.FunctionDef) and node.name == "__del__" for node in nodes):
        return False

    for module, taken, bound in imports_of(tree):
        library = module.split(".")[0]
        if library in own_modules or bound not in used:
            continue
        uses = [attribute for attribute in attributes if root_name(attribute) == bound]
        direct = [use.attr for use in uses if isinstance(use.value, ast.Name)]
        members = [taken] if taken else direct
        is_passed_around = not taken and len(direct) < sum(name.id == bound for name in names)
        is_stateless = library in STATELESS_LIBRARIES or set(members) <= STATELESS_MEMBERS.get(library, set())
        if (not is_stateless or is_passed_around
                or any(not isinstance(use.ctx, ast.Load) for use in uses)
                or any(reaches_out(member) or member.startswith("_") for member in members)):
            return False
    return True


def definitions_of(tree: ast.Module) -> list[str]:
    return [node.name for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]


def may_use_packages(trees: list[ast.Module], libraries: set[str]) -> bool:
    known = STATELESS_LIBRARIES | STATELESS_MEMBERS.keys()
    standard = set(getattr(sys, "stdlib_module_names", known)) - {"importlib", "pkgutil", "site"}
    names = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return bool(names & {"__import__", "exec"} or {library.split(".")[0] for library in libraries} - standard)


def can_hide_errors(tree: ast.AST) -> bool:
    """Whether an IndexError could be swallowed: by a handler, a `finally` or a context manager."""
    def can_catch(caught: ast.expr | None) -> bool:
        if isinstance(caught, ast.Tuple):
            return any(map(can_catch, caught.elts))
        known = getattr(builtins, caught.id, None) if isinstance(caught, ast.Name) else None
        return not isinstance(known, type) or issubclass(IndexError, known)

    return any(isinstance(node, ast.With) or getattr(node, "finalbody", None)
               or (isinstance(node, ast.ExceptHandler) and can_catch(node.type)) for node in ast.walk(tree))


def constants_of(tree: ast.Module) -> set[str]:
    """Names that get one value at the top level, written without a call."""
    stores = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    constants = set()
    for statement in tree.body:
        parts = list(ast.walk(statement))
        if isinstance(statement, (ast.Assign, ast.AnnAssign)) and not any(
                isinstance(part, ast.Call) or (isinstance(part, ast.List) and not part.elts) for part in parts):
            constants |= {part.id for part in parts if isinstance(part, ast.Name) and stores.count(part.id) == 1}
    return constants


def globals_by_function(source: str, tree: ast.Module) -> dict[str, str]:
    """For each function, the module's variables that it reads, itself or through the functions it calls."""
    def symbols_in(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
        yield from table.get_symbols()
        for child in table.get_children():
            yield from symbols_in(child)

    module = symtable.symtable(source, "submission", "exec")
    variables = {symbol.get_name() for symbol in module.get_symbols() if symbol.is_assigned()
                 and not symbol.is_namespace()}
    variables |= {symbol.get_name() for symbol in symbols_in(module) if symbol.is_declared_global()}
    variables -= constants_of(tree)
    reads = {table.get_name(): {symbol.get_name() for symbol in symbols_in(table)
                                if symbol.is_global() and symbol.is_referenced()}
             for table in module.get_children()}

    def reached_from(function: str, seen: set[str]) -> set[str]:
        for name in reads.get(function, set()) - seen:
            seen.add(name)
            reached_from(name, seen)
        return seen
    return {function: " ".join(sorted(reached_from(function, set()) & variables)) for function in reads}

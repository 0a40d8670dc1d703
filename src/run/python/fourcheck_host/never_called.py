"""Finds why a program would end without starting its game, where the source shows that beyond doubt."""
from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable

# With these, a function can be called without being named.
INDIRECT = {"eval", "exec", "getattr", "globals", "locals", "vars"}


def names_used(statements: Iterable[ast.AST]) -> set[str]:
    """Leaves out a name that is a whole statement, as in a call that lacks its brackets."""
    nodes = [node for statement in statements for node in ast.walk(statement)]
    idle = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return ({node.id for node in nodes if isinstance(node, ast.Name) and node not in idle}
            | {node.attr for node in nodes if isinstance(node, ast.Attribute)}
            | {node.name for node in nodes if isinstance(node, ast.alias)})


def is_misspelt_guard(statement: ast.stmt) -> bool:
    """A test like `__name__ == "__main__"` that is never true."""
    test = statement.test if isinstance(statement, ast.If) and not statement.orelse else None
    if not isinstance(test, ast.Compare) or [type(operator) for operator in test.ops] != [ast.Eq]:
        return False
    sides = [test.left, *test.comparators]
    texts = [side.value for side in sides if isinstance(side, ast.Constant) and isinstance(side.value, str)]
    if any(isinstance(side, ast.Name) and side.id == "__name__" for side in sides):
        return len(texts) == 1 and texts != ["__main__"]
    return len(set(texts)) == 2 and "__name__" in texts


def explain(entry: ast.Module, others: list[ast.Module]) -> tuple[int, str] | None:
    """The line and the message."""
    functions = {statement.name: statement for statement in entry.body
                 if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef)) and not statement.decorator_list}
    guards = [statement for statement in entry.body if is_misspelt_guard(statement)]

    def reached_from(statements: Iterable[ast.AST]) -> set[str]:
        reached = names_used(statements)
        while more := names_used(functions[name] for name in reached & functions.keys()) - reached:
            reached |= more
        return reached

    run = [statement for statement in entry.body if statement not in guards and statement not in functions.values()]
    reached = reached_from([*run, *others])
    if reached & INDIRECT or "main" in reached:
        return None
    for guard in guards:
        if "main" in reached_from([guard]) & functions.keys():
            return guard.lineno, ("`main` is defined and never called, because this line's test is never true. "
                                  'Write it as `if __name__ == "__main__":`.')
    if guards:
        return guards[0].lineno, ("The code under this line never runs, because its test is never true. "
                                  'Write it as `if __name__ == "__main__":`.')
    # A game under another name is the one function that asks for input and that no other calls.
    games = [name for name, function in functions.items() if "input" in reached_from([function]) - reached
             and name not in names_used(other for other in functions.values() if other is not function)]
    name = "main" if "main" in functions else games[0] if len(games) == 1 else None
    if name is None:
        return None
    return functions[name].lineno, f"`{name}` is defined and never called. Call it at the end of the file: `{name}()`."

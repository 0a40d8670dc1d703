"""Ways to read and edit a syntax tree."""
import ast
import re
from collections.abc import Iterator

from ..model import CannotDisguise


def parse(text: str) -> ast.Module:
    try:
        return ast.parse(text.encode("utf-8", "replace").decode())
    except (SyntaxError, ValueError) as error:
        raise CannotDisguise(f"it does not parse: {error}") from error


def statements(text: str) -> list[ast.stmt]:
    return ast.parse(text).body


def words(tree: ast.AST) -> set[str]:
    return set(re.findall(r"\w+", ast.unparse(tree)))


def own_blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
        for field in ("body", "orelse", "finalbody"):
            block = getattr(part, field, None)
            if isinstance(block, list) and block:
                yield block


def blocks(node: ast.AST) -> list[list[ast.stmt]]:
    """Every list of statements under the node, inner ones first."""
    found = []
    for block in own_blocks(node):
        for statement in block:
            found += blocks(statement)
        found.append(block)
    return found


def functions(tree: ast.Module) -> list[ast.FunctionDef]:
    return [statement for statement in tree.body if isinstance(statement, ast.FunctionDef)]


def names_in(node: ast.AST, context: type[ast.expr_context] = ast.expr_context) -> set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, context)}


def is_elif(parent: ast.AST, block: list[ast.stmt]) -> bool:
    return isinstance(parent, ast.If) and block is parent.orelse and len(block) == 1 and isinstance(block[0], ast.If)

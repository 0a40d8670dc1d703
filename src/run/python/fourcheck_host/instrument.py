"""Rewrites a submission's syntax tree. Line numbers are kept."""
from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def call_hook(name: str, arguments: list[ast.expr], place: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(ast.copy_location(ast.Name(name, ast.Load()), place), arguments, []), place)


class Stoppable(ast.NodeTransformer):
    """Makes handlers that catch everything let go of notes.StopGame."""

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        if node.type is None or "BaseException" in ast.dump(node.type):
            hook = call_hook("__fourcheck_rethrow__", [], node.body[0])
            node.body.insert(0, ast.copy_location(ast.Expr(hook), node.body[0]))
        return node


def counts_from_the_end(index: ast.expr) -> bool:
    """`-1`, `-i`, `~i` and `-1 - i` are negative on purpose."""
    while isinstance(index, ast.BinOp):
        index = index.left
    return isinstance(index, ast.UnaryOp) and isinstance(index.op, (ast.USub, ast.Invert))


class Observed(Stoppable):
    """Sends subscripts and pop() through observe.py."""

    def __init__(self, file: str) -> None:
        self.file = file

    def site(self, node: ast.expr, index: ast.expr | None) -> ast.expr:
        site: Any = (self.file, node.lineno, index is None or counts_from_the_end(index))
        return ast.Constant(site)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        # Annotations may be kept as text, and an IndexError from __getitem__ is how a loop over it ends.
        if getattr(node, "name", None) == "__getitem__":
            return Stoppable().visit(node)  # type: ignore[no-any-return]
        kept = {field: getattr(node, field) for field in ("annotation", "returns") if hasattr(node, field)}
        for field in kept:
            setattr(node, field, None)
        super().generic_visit(node)
        for field, value in kept.items():
            setattr(node, field, value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        parts = [node.slice, *getattr(node.slice, "elts", ()), *getattr(node.slice, "dims", ())]
        has_slice = any(isinstance(part, ast.Slice) for part in parts)
        self.generic_visit(node)
        index: Any = node.slice
        if type(index).__name__ == "Index":  # Python 3.8 wraps it.
            index = index.value
        if has_slice:
            return node
        if isinstance(node.ctx, ast.Load):
            return call_hook("__fourcheck_get__", [node.value, index, self.site(node, index)], node)
        node.value = call_hook("__fourcheck_target__", [node.value, self.site(node, index)], node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "pop" and not node.keywords:
            site = self.site(node, node.args[0] if node.args else None)
            node.func.value = call_hook("__fourcheck_target__", [node.func.value, site], node)
        return node

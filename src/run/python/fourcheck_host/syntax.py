"""Python's own syntax tree, in the kinds of src/model/syntax.hpp and the form of src/run/workshop.hpp."""
from __future__ import annotations

import ast
import codecs
import io
import tokenize
from itertools import accumulate
from operator import itemgetter
from typing import Any, Iterable, Iterator, List, Tuple, Union

Part = Union[ast.AST, List[ast.stmt]]
Slotted = Tuple[str, Part]
Extent = Tuple[int, int]

KINDS: dict[type, str] = {
    ast.FunctionDef: "function", ast.If: "branch", ast.For: "loop", ast.While: "loop", ast.Expr: "expression",
    ast.Return: "returns", ast.Break: "breaks", ast.Continue: "continues", ast.Assign: "assignment",
    ast.AnnAssign: "assignment", ast.AugAssign: "update", ast.Compare: "comparison", ast.BinOp: "arithmetic",
    ast.BoolOp: "logical", ast.IfExp: "choice", ast.Call: "call", ast.Subscript: "subscript", ast.Attribute: "member",
    ast.List: "list", ast.Tuple: "list", ast.Name: "name", ast.arg: "name", ast.JoinedStr: "text", list: "block"}
CONSTANTS: dict[type, str] = {bool: "truth", int: "number", str: "text"}
LEAVES = {"name", "number", "truth", "text"}
# By the field that holds the node.
SLOTS = {"test": "test", "body": "body", "orelse": "otherwise", "target": "target", "targets": "target",
         "func": "target", "iter": "value", "slice": "value", "value": "value"}


def kind_of(part: Part) -> str:
    if isinstance(part, ast.Constant):
        return CONSTANTS.get(type(part.value), "other")
    if isinstance(part, ast.UnaryOp):
        is_number = isinstance(part.op, ast.USub) and kind_of(part.operand) == "number"
        return "negation" if isinstance(part.op, ast.Not) else "number" if is_number else "other"
    return KINDS.get(type(part), "statement" if isinstance(part, ast.stmt) else "other")


def parts_of(node: ast.AST) -> Iterator[Slotted]:
    """What has no place of its own, such as a comprehension's `for`, stands aside for its parts."""
    for field, value in ast.iter_fields(node):
        slot = SLOTS.get(field, "none")
        if field == "value" and isinstance(node, (ast.Subscript, ast.Attribute)):
            slot = "target"
        items = value if isinstance(value, list) else [value]
        if items and isinstance(items[0], ast.stmt):
            yield slot, items
            continue
        for item in items:
            if hasattr(item, "end_lineno") and field not in ("annotation", "returns", "decorator_list"):
                yield "parameter" if isinstance(item, ast.arg) else slot, item
            elif type(item).__name__ == "Index":  # Python 3.8 wraps it.
                yield slot, item.value
            elif isinstance(item, ast.AST):
                yield from parts_of(item)


class Writer:
    def __init__(self, content: bytes, encoding: str) -> None:
        self.content = content
        self.encoding = encoding
        self.lines = content.splitlines(keepends=True)
        self.starts = [0, *accumulate(map(len, self.lines))]
        if content.startswith(codecs.BOM_UTF8):
            self.starts[0] = len(codecs.BOM_UTF8)
        self.rows: list[str] = []

    def offset(self, line: int, column: int) -> int:
        """A column counts bytes of UTF-8, whatever the file holds."""
        if self.encoding == "utf-8":
            return self.starts[line - 1] + column
        before = self.lines[line - 1].decode(self.encoding, "replace").encode()[:column]
        return self.starts[line - 1] + len(before.decode(errors="replace").encode(self.encoding, "replace"))

    def extent(self, part: Any) -> Extent:
        first, last = (part[0], part[-1]) if isinstance(part, list) else (part, part)
        return self.offset(first.lineno, first.col_offset), self.offset(last.end_lineno, last.end_col_offset)

    def write(self, extent: Extent, slot: str, part: Part, depth: int) -> None:
        begin, end = extent
        if isinstance(part, list) and isinstance(part[0], ast.If) and self.content.startswith(b"elif", begin):
            part = part[0]
        kind = kind_of(part)
        if isinstance(part, ast.Expr) and kind_of(part.value) == "text":
            return  # It is a comment.
        if kind in ("assignment", "update"):
            self.rows.append(f"{depth} expression {slot} {begin} {end}\n")
            depth, slot = depth + 1, "none"
        self.rows.append(f"{depth} {kind} {slot} {begin} {end}\n")
        if kind in LEAVES:
            return
        if isinstance(part, ast.FunctionDef):
            name = part.name.encode(self.encoding, "replace")
            at = self.content.find(name, begin + len("def"))
            self.rows.append(f"{depth + 1} name name {at} {at + len(name)}\n")
        inner: Iterable[Slotted] = [("none", item) for item in part] if isinstance(part, list) else parts_of(part)
        placed = [(self.extent(child), slot, child) for slot, child in inner]
        for extent, slot, child in sorted(placed, key=itemgetter(0)):
            self.write(extent, slot, child, depth + 1)


def declared_encoding(content: bytes) -> str:
    # detect_encoding refuses a comment that an import takes.
    name = tokenize.detect_encoding(io.BytesIO(content.decode("utf-8", "replace").encode()).readline)[0]
    return "utf-8" if name == "utf-8-sig" else name


def describe(path: str, content: bytes, is_utf8: bool) -> str:
    # Python heeds a `coding` line only in bytes.
    statements = ast.parse(content.decode("utf-8-sig") if is_utf8 else content).body
    writer = Writer(content, "utf-8" if is_utf8 else declared_encoding(content))
    if statements:
        writer.write(writer.extent(statements), "none", statements, 1)
    return f"file {path}\n" + "".join(writer.rows)

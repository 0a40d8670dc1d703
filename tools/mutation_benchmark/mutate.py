"""Lists every single fault that can be planted in a Python program."""
import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass

KINDS = ("operator", "constant", "bound", "swapped name", "deleted statement")

OTHER_OPERATOR: dict[type, type] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Mod: ast.FloorDiv, ast.And: ast.Or, ast.Or: ast.And,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE,
}
OTHER_BOUND: dict[type, type] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
LOOKALIKE_NAMES = [
    ("row", "col"), ("row", "column"), ("rows", "cols"), ("rows", "columns"), ("num_rows", "num_cols"), ("i", "j"),
    ("r", "c"), ("height", "length"), ("height", "width"), ("across", "upward"), ("left", "right"), ("up", "right"),
    ("choice", "landed"), ("mover", "waiter"), ("any", "all"), ("min", "max"),
]
OTHER_CHIP = {"x": "o", "o": "x"}


@dataclass(frozen=True)
class Mutant:
    kind: str
    line: int
    change: str
    source: str


def changed(node: ast.AST, **fields: object) -> ast.AST:
    twin = copy.copy(node)
    for name, value in fields.items():
        setattr(twin, name, value)
    return twin


def operator_faults(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)) and type(node.op) in OTHER_OPERATOR:
        yield "operator", changed(node, op=OTHER_OPERATOR[type(node.op)]())
    if isinstance(node, ast.UnaryOp):
        yield "operator", node.operand
    if isinstance(node, ast.Compare):
        for i, operator in enumerate(node.ops):
            for kind, table in ("operator", OTHER_OPERATOR), ("bound", OTHER_BOUND):
                if type(operator) in table:
                    yield kind, changed(node, ops=[*node.ops[:i], table[type(operator)](), *node.ops[i + 1:]])


def constant_faults(node: ast.Constant) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(node.value, bool):
        yield "constant", ast.Constant(not node.value)
    elif isinstance(node.value, int):
        yield from (("constant", ast.Constant(node.value + step)) for step in (-1, 1))
    elif isinstance(node.value, str) and node.value in OTHER_CHIP:
        yield "constant", ast.Constant(OTHER_CHIP[node.value])


def bound_faults(node: ast.Call) -> Iterator[tuple[str, ast.AST]]:
    function = ast.unparse(node.func)
    if function == "len":
        yield from (("bound", ast.BinOp(node, step, ast.Constant(1))) for step in (ast.Add(), ast.Sub()))
    if function == "range" and len(node.args) == 1:
        yield "bound", changed(node, args=[ast.Constant(1), *node.args])


def faults(node: ast.AST, names: set[str]) -> Iterator[tuple[str, ast.AST]]:
    """What may stand in place of `node`. `names` are those used in the same function."""
    yield from operator_faults(node)
    if isinstance(node, ast.Constant):
        yield from constant_faults(node)
    elif isinstance(node, ast.Call):
        yield from bound_faults(node)
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        for pair in LOOKALIKE_NAMES:
            for name, other in pair, pair[::-1]:
                if node.id == name and other in names | {"any", "all", "min", "max"}:
                    yield "swapped name", ast.Name(other, ast.Load())
    elif isinstance(node, (ast.Assign, ast.AugAssign, ast.If, ast.Return, ast.Break, ast.Continue, ast.Raise)):
        yield "deleted statement", ast.Pass()
    elif isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
        yield "deleted statement", ast.Pass()


def with_replacement(tree: ast.Module, node: ast.AST, replacement: ast.AST) -> str:
    # deepcopy takes whatever its memo holds for an object as that object's copy.
    return ast.unparse(ast.fix_missing_locations(copy.deepcopy(tree, {id(node): replacement}))) + "\n"


def mutants_of(source: str) -> list[Mutant]:
    tree = ast.parse(source)
    found: dict[str, Mutant] = {}
    for statement in tree.body:
        names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
        for node in ast.walk(statement):
            for kind, replacement in faults(node, names):
                assert isinstance(node, (ast.expr, ast.stmt))
                mutated = with_replacement(tree, node, replacement)
                change = " -> ".join(ast.unparse(part).splitlines()[0] for part in (node, replacement))
                found.setdefault(mutated, Mutant(kind, node.lineno, change, mutated))
    return sorted(found.values(), key=lambda mutant: (mutant.line, mutant.source))

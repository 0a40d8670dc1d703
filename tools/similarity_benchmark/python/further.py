"""Disguises beyond the target."""
import ast
import re
from random import Random

from ..model import LAB_FUNCTIONS, CannotDisguise
from .tree import blocks, functions, names_in

MIRRORED: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.Eq, ast.NotEq: ast.NotEq, ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}
NEGATED: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE, ast.LtE: ast.Gt}
PURE = {"len", "range", "str", "int", "list"}
TYPOS = [(r":$", ""), (r"\)$", ""), (r"==", "="), (r"^\s+(?=\w)", r"\g<0> "), (r"['\"]\)", ")")]


def is_pure(node: ast.AST) -> bool:
    return all(ast.unparse(call.func) in PURE for call in ast.walk(node) if isinstance(call, ast.Call))


def negation(test: ast.expr) -> ast.expr:
    if isinstance(test, ast.Compare) and len(test.ops) == 1 and type(test.ops[0]) in NEGATED:
        return ast.Compare(test.left, [NEGATED[type(test.ops[0])]()], test.comparators)
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return test.operand
    return ast.UnaryOp(ast.Not(), test)


def flip(tree: ast.Module, random: Random) -> None:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in MIRRORED:
            if is_pure(node) and random.random() < 0.8:
                node.left, node.comparators = node.comparators[0], [node.left]
                node.ops = [MIRRORED[type(node.ops[0])]()]
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.If) and node.orelse and random.random() < 0.8:
            node.test, node.body, node.orelse = negation(node.test), node.orelse, node.body


def can_pass(moved: ast.stmt, other: ast.stmt, shared: set[str]) -> bool:
    """Whether `moved` is a plain assignment that does the same on either side of `other`."""
    if not isinstance(moved, (ast.Assign, ast.AugAssign)) or not is_pure(moved):
        return False
    if not isinstance(other, (ast.Assign, ast.AugAssign, ast.Expr)) or names_in(moved) & shared:
        return False
    touches_contents = any(isinstance(node, (ast.Subscript, ast.Attribute, ast.Call)) for node in ast.walk(moved))
    if touches_contents and not (is_pure(other) and names_in(moved, ast.Store) and names_in(other, ast.Store)):
        return False
    return not (names_in(moved, ast.Store) & names_in(other) or names_in(other, ast.Store) & names_in(moved))


def move_statements(tree: ast.Module, random: Random) -> None:
    shared = {name for node in ast.walk(tree) if isinstance(node, (ast.Global, ast.Nonlocal)) for name in node.names}
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            parameters = {argument.arg for argument in function.args.args}
            shared |= names_in(function) - names_in(function, ast.Store) - parameters - PURE
    for block in blocks(tree):
        for _ in range(3):
            for at in range(len(block) - 1):
                first, second = block[at:at + 2]
                if (can_pass(first, second, shared) or can_pass(second, first, shared)) and random.random() < 0.7:
                    block[at:at + 2] = second, first


def take_half(tree: ast.Module, donor: ast.Module, random: Random) -> None:
    """Keeps about half of the tree, by size, and takes the rest from the donor. The two need not work together."""
    def parts(module: ast.Module) -> dict[str, list[ast.stmt]]:
        # Whatever is not one of the lab's functions goes with the one that calls it, or else with the game loop.
        found: dict[str, list[ast.stmt]] = {}
        lab = {function.name: function for function in functions(module) if function.name in LAB_FUNCTIONS}
        for statement in module.body:
            name = getattr(statement, "name", "")
            callers = [caller for caller, function in lab.items() if name in names_in(function)]
            found.setdefault(name if name in lab else callers[0] if callers else "rest", []).append(statement)
        return found

    ours, theirs = parts(tree), parts(donor)
    if len(ours) < 2:
        raise CannotDisguise("it has none of the lab's functions")
    sizes = {name: sum(1 for statement in part for _ in ast.walk(statement)) for name, part in ours.items()}
    choices = [random.sample(list(ours), random.randint(1, len(ours) - 1)) for _ in range(8)]
    kept = min(choices, key=lambda names: abs(2 * sum(sizes[name] for name in names) - sum(sizes.values())))
    tree.body = [statement for name in sorted(ours | theirs, key=lambda name: name == "rest")
                 for statement in (ours if name in kept else theirs).get(name, [])]


def break_syntax(text: str, random: Random) -> str:
    for _ in range(1000):
        lines = text.split("\n")
        at, (pattern, typo) = random.randrange(len(lines)), random.choice(TYPOS)
        lines[at] = re.sub(pattern, typo, lines[at], count=1)
        try:
            ast.parse("\n".join(lines))
        except SyntaxError:
            return "\n".join(lines)
    raise CannotDisguise("no typo breaks it")

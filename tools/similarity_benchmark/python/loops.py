"""Level 3: for loops become while loops."""
import ast
from random import Random

from ..model import LOOP_SHARE
from ..words import Names
from .tree import blocks, names_in, own_blocks, statements


def make_while_loops(tree: ast.Module, random: Random, names: Names) -> None:
    for block in blocks(tree):
        for loop in list(block):
            if isinstance(loop, ast.For) and not loop.orelse and random.random() < LOOP_SHARE:
                at = block.index(loop)
                block[at:at + 1] = counted(loop, tree, random, names) or each(loop, random, names)


def step_before_continues(block: list[ast.stmt], step: str) -> None:
    for statement in list(block):
        if isinstance(statement, ast.Continue):
            block.insert(block.index(statement), statements(step)[0])
        elif not isinstance(statement, (ast.For, ast.While)):
            for inner in own_blocks(statement):
                step_before_continues(inner, step)


def build(before: str, test: str, first: str, loop: ast.For, step: str = "") -> list[ast.stmt]:
    if step:
        step_before_continues(loop.body, step)
    body = statements(first) + loop.body + statements(step)
    return [*statements(before), ast.While(ast.parse(test, mode="eval").body, body, [])]


def advance(counter: str, by: int, random: Random) -> str:
    sign = "+" if by > 0 else "-"
    return random.choice([f"{counter} {sign}= {abs(by)}"] * 2 + [f"{counter} = {counter} {sign} {abs(by)}"])


def arguments_of(node: ast.expr, function: str) -> list[ast.expr]:
    is_call = isinstance(node, ast.Call) and ast.unparse(node.func) == function and not node.keywords
    return node.args if is_call and isinstance(node, ast.Call) else []


def is_read_outside(name: str, loop: ast.For, tree: ast.Module) -> bool:
    """Whether the counter's last value may matter, which a while loop leaves one step further on."""
    def reads(node: ast.AST) -> bool:
        if node is loop or isinstance(node, ast.For) and name in names_in(node.target) and loop not in ast.walk(node):
            return False
        return isinstance(node, ast.Name) and node.id == name or any(map(reads, ast.iter_child_nodes(node)))

    scopes = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and loop in ast.walk(node)]
    return reads(scopes[-1] if scopes else tree)


def counted(loop: ast.For, tree: ast.Module, random: Random, names: Names) -> list[ast.stmt]:
    """Rewrites a loop over a range; any other gives nothing."""
    bounds = arguments_of(loop.iter, "range")
    if not bounds or not isinstance(loop.target, ast.Name):
        return []
    parts = [f"({ast.unparse(bound)})" for bound in bounds]
    start, stop, by_text = [*(["0", *parts] if len(parts) == 1 else parts), "1"][:3]
    if not by_text.strip("(-)").isdigit():
        return []
    by, name = int(by_text.strip("()")), loop.target.id
    written = {stored for statement in loop.body for stored in names_in(statement, ast.Store)}
    before = first = ""
    if names_in(loop.iter) & (written | {name}) or random.random() < 0.2:
        limit = names.fresh()
        before, stop = f"{limit} = {stop}\n", limit
    if name in written or is_read_outside(name, loop, tree) or random.random() < 0.1:
        name = names.fresh()
        first = f"{loop.target.id} = {name}\n"
    before += f"{name} = {start}"
    less, more = ("<", ">") if by > 0 else (">", "<")
    step, way = advance(name, by, random), random.random()
    if way < 0.12:
        return build(before, "True", f"if {name} {more}= {stop}: break\n{first}", loop, step)
    if way < 0.24 and first:
        return build(before, f"{name} {less} {stop}", first + step, loop)
    if way < 0.36:
        return build(before, f"{stop} {more} {name}", first, loop, step)
    return build(before, f"{name} >= 0" if stop == "(-1)" and by < 0 else f"{name} {less} {stop}", first, loop, step)


def each(loop: ast.For, random: Random, names: Names) -> list[ast.stmt]:
    target, items, index = ast.unparse(loop.target), ast.unparse(loop.iter), names.fresh()
    way = random.random()
    if way < 0.12:
        end = f"try: {target} = next({index})\nexcept StopIteration: break"
        return build(f"{index} = iter({items})", "True", end, loop)
    if way < 0.24:
        return build(f"{index} = list({items})", index, f"{target} = {index}.pop(0)", loop)
    backward, numbered = arguments_of(loop.iter, "reversed"), arguments_of(loop.iter, "enumerate")
    if backward and isinstance(backward[0], ast.Name):
        return build(f"{index} = len({backward[0].id}) - 1", f"{index} >= 0", f"{target} = {backward[0].id}[{index}]",
                     loop, advance(index, -1, random))
    before, item = f"{index} = 0", "{}[{}]"
    if len(numbered) == 1 and isinstance(numbered[0], ast.Name):
        items, item = numbered[0].id, "{1}, {0}[{1}]"
    elif not isinstance(loop.iter, (ast.Name, ast.Subscript)) or names_in(loop.iter) & names_in(loop, ast.Store):
        held = names.fresh()
        before, items = f"{held} = list({items})\n{before}", held
    first, step = f"{target} = {item.format(items, index)}\n", advance(index, 1, random)
    if way < 0.44:
        return build(before, f"{index} < len({items})", first + step, loop)
    return build(before, f"{index} < len({items})", first, loop, step)

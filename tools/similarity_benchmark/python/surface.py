"""Levels 1 and 2: names, comments, layout, and the order of functions."""
import ast
import builtins
import io
import tokenize
from random import Random

from ..words import COMMENTS, Names
from .tree import blocks, names_in

# A method or field with one of these names cannot be told from the library's.
LIBRARY_ATTRIBUTES = {name for kind in (str, list, dict, set, int, io.StringIO, Random) for name in dir(kind)}


def rename(tree: ast.Module, names: Names) -> None:
    """Changes the lab's four function names too, which a real copier would keep, since that is the harder test."""
    nodes = list(ast.walk(tree))
    defined = {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    members = {node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            members |= {member.name for member in node.body if isinstance(member, ast.FunctionDef)}
            members |= {name for member in node.body if isinstance(member, ast.Assign)
                        for name in names_in(member, ast.Store)}
    called = {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}
    kept = {"self"} | (members & LIBRARY_ATTRIBUTES) | (called & set(dir(builtins)))
    kept |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    kept |= {node.name for node in nodes if isinstance(node, ast.ExceptHandler) and node.name}
    own = (names_in(tree, ast.Store) | defined | parameters | members) - kept
    new = {name: names.fresh() for name in sorted(own) if not name.startswith("__")}

    for node in nodes:
        if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in defined:
            for keyword in node.keywords:
                keyword.arg = new.get(keyword.arg or "", keyword.arg)
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            node.name = new.get(node.name, node.name)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            node.names = [new.get(name, name) for name in node.names]
        elif isinstance(node, ast.Attribute) and node.attr in members:
            node.attr = new.get(node.attr, node.attr)


def drop_docstrings(tree: ast.Module) -> None:
    for block in blocks(tree):
        block[:] = [statement for statement in block
                    if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))] or block


def reorder_functions(tree: ast.Module, random: Random) -> None:
    """Shuffles each run of definitions, so that none moves past code that calls it."""
    for block in blocks(tree):
        start = 0
        for end in range(len(block) + 1):
            if end == len(block) or not isinstance(block[end], ast.FunctionDef):
                run = block[start:end]
                while len(run) > 1 and run == block[start:end]:
                    random.shuffle(run)
                block[start:end] = run
                start = end + 1


def lay_out(tree: ast.Module, random: Random) -> str:
    indent = random.choice(["  ", "   ", "    ", "\t"])
    has_double_quotes, is_tight = random.random() < 0.5, random.random() < 0.3
    text = ast.unparse(tree) + "\n"
    lines = text.split("\n")
    # From the end, so that an edit moves no token that is still to come.
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(text).readline))):
        (row, start), (last_row, end) = token.start, token.end
        line = lines[row - 1]
        if token.type == tokenize.STRING and has_double_quotes and row == last_row:
            if token.string.count("'") == 2 and '"' not in token.string:
                lines[row - 1] = line[:start] + token.string.replace("'", '"') + line[end:]
        elif token.type == tokenize.OP and is_tight and token.string in ("=", "==", "+=", "+", "<", ","):
            lines[row - 1] = line[:start].rstrip() + token.string + line[end:].lstrip()
    laid_out = []
    for line in lines:
        code = line.lstrip(" ")
        margin = indent * ((len(line) - len(code)) // 4)
        if code and random.random() < 0.1:
            laid_out.append("")
        if code and random.random() < 0.12:
            laid_out.append(f"{margin}# {random.choice(COMMENTS)}")
        laid_out.append(margin + code + (f"  # {random.choice(COMMENTS)}" if code and random.random() < 0.05 else ""))
    return "\n".join(laid_out)

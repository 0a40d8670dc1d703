"""Levels 1 and 2: comments, layout, and the order of functions."""
from random import Random

from ..words import COMMENTS
from .names import declared
from .tokens import join
from .tree import Statement


def reorder_functions(root: Statement, language: str, random: Random) -> None:
    for owner in root.walk():
        movable = [member for member in owner.body if member.name() and "=" not in member.head]
        order = list(movable)
        while len(order) > 1 and order == movable:
            random.shuffle(order)
        if owner is root and language != "java":
            # With a prototype for each, any order compiles.
            rest = [member for member in root.body if member not in movable]
            announced = {"main", *(name for member in rest for name in declared(member.head, set()))}
            prototypes = [Statement("simple", [*function.head, ";"]) for function in order
                          if function.name() not in announced
                          and function.head[function.head.index("(") - 2] not in ("::", "~")]
            root.body = rest + prototypes + order
        else:
            owner.body = [order.pop(0) if member in movable else member for member in owner.body]


class Layout:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.indent = random.choice(["  ", "   ", "    ", "\t"])
        self.is_brace_alone, self.is_tight = random.random() < 0.4, random.random() < 0.3
        self.optional_braces = random.choice(["keep", "keep", "add", "drop"])

    def needs_braces(self, statement: Statement) -> bool:
        body = statement.body
        if len(body) != 1 or statement.kind not in ("if", "else", "for", "while") or self.optional_braces == "add":
            return True
        is_bare = body[0].kind == "simple" and body[0].head[-1] == ";" and not declared(body[0].head, set())
        return statement.has_braces and not (is_bare and self.optional_braces == "drop")

    def lines(self, statement: Statement) -> list[str]:
        lines = [""] if statement.kind == "function" or self.random.random() < 0.08 else []
        if self.random.random() < 0.12:
            lines.append(self.random.choice(["// {}", "// {}", "/* {} */"]).format(self.random.choice(COMMENTS)))
        head = join(statement.head, self.is_tight)
        if statement.kind in ("simple", "label"):
            return [*lines, head]
        body = [self.indent + line for inner in statement.body for line in self.lines(inner)]
        if self.needs_braces(statement):
            lines += [head, "{"] if self.is_brace_alone and head else [f"{head} {{".lstrip()]
            lines += [*body, f"}} {join(statement.tail, self.is_tight)}"]
        else:
            lines += [head, *body]
        return lines + (self.lines(statement.next) if statement.next else [])

    def text(self, root: Statement) -> str:
        return "".join(line.rstrip() + "\n" for member in root.body for line in self.lines(member))

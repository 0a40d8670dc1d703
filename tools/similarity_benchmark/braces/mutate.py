"""Makes any number of unlike programs from a few. They compile, as most of a class does, but do not work."""
from random import Random

from ..model import Program
from .names import declared
from .surface import Layout
from .tokens import split
from .tree import Statement, parse

JUMPS = {"return", "break", "continue"}


def is_spare(statement: Statement) -> bool:
    return statement.kind == "simple" and not declared(statement.head, set()) and not JUMPS & set(statement.head)


class Mutator:
    def __init__(self, language: str, programs: list[Program], random: Random) -> None:
        self.language, self.random = language, random
        self.programs = [split(program.text) for program in programs]

    def number(self) -> str:
        return str(self.random.randrange(1, 100))

    def changed(self, token: str, last: str) -> list[str]:
        if token.isdigit():
            return [self.number()]
        return [self.random.choice("+-*"), self.number(), token] if token == "]" and last != "[" else [token]

    def program(self) -> str:
        root = parse(self.random.choice(self.programs), self.language)
        for function in [statement for statement in root.walk() if statement.kind == "function"]:
            for part in list(function.walk())[1:]:
                if part.kind not in ("label", "switch") and (part.kind != "simple" or not declared(part.head, set())):
                    part.head = [new for last, token in zip(["", *part.head], part.head)
                                 for new in self.changed(token, last)]
                kept = [each for each in part.body if not is_spare(each) or self.random.random() < 0.8]
                part.body = kept or part.body
        return Layout(self.random).text(root)

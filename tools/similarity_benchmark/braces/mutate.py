"""Makes any number of unlike programs from a few. They parse, but do not compile."""
import copy
from random import Random

from ..model import LAB_FUNCTIONS, Program
from ..words import EXPRESSIONS, TESTS, fill
from .names import declared
from .surface import Layout
from .tokens import is_name, split
from .tree import Statement, parse

# After these comes a value, and before these it ends.
BEFORE_VALUE, AFTER_VALUE = ("[", "=", "==", "!=", "+=", ">=", "<=", "return"), ("]", ";", ")", "&&", "||", "+", "-")
JUMPS = {"return", "break", "continue"}


def role(function: Statement) -> str:
    name = function.name().lower().replace("_", "")
    return name if name in [lab.replace("_", "") for lab in LAB_FUNCTIONS] else ""


def is_spare(statement: Statement) -> bool:
    return statement.kind == "simple" and not declared(statement.head, set()) and not JUMPS & set(statement.head)


class Mutator:
    def __init__(self, language: str, programs: list[Program], random: Random) -> None:
        self.language, self.random = language, random
        self.programs = [split(program.text) for program in programs]
        self.functions = [statement for tokens in self.programs for statement in parse(tokens, language).walk()
                          if statement.kind == "function"]
        self.own = {name for function in self.functions for name in self.variables_of(function)}
        self.spare = [statement for function in self.functions for owner in function.walk() for statement in owner.body
                      if is_spare(statement) or statement.kind in ("if", "for", "while")
                      and len(list(statement.walk())) < 4 and not JUMPS & set(statement.tokens())]
        self.variables: list[str] = []

    @staticmethod
    def variables_of(function: Statement) -> list[str]:
        return sorted(set(declared(function.tokens(), set())) - {function.name()}) or ["board"]

    def expression(self, patterns: list[str]) -> list[str]:
        text = fill(patterns, self.variables, self.random)
        return split(text.replace(" and ", " && ").replace(" or ", " || "))

    def borrowed(self) -> Statement:
        """Another program's statement, over this function's variables, so that it is not dead code."""
        statement = copy.deepcopy(self.random.choice(self.spare))
        for part in statement.walk():
            part.head = [self.random.choice(self.variables) if token in self.own and last not in (".", "::") else token
                         for last, token in zip(["", *part.head], part.head)]
        return statement

    def mutate(self, function: Statement) -> None:
        self.variables = self.variables_of(function)
        for owner in list(function.walk()):
            if owner.kind not in ("simple", "label", "switch"):
                made = []
                for statement in owner.body:
                    made += [self.borrowed()] if self.random.random() < 0.3 else []
                    made += [statement] if not is_spare(statement) or self.random.random() < 0.55 else []
                owner.body, owner.has_braces = made or [self.borrowed()], True
        for part in list(function.walk())[1:]:
            if part.kind in ("if", "while") and self.random.random() < 0.4:
                part.head[part.head.index("(") + 1:-1] = self.expression(TESTS)
                continue
            for at in reversed(range(1, len(part.head) - 1)):
                last, token, following = part.head[at - 1:at + 2]
                if last in BEFORE_VALUE and following in AFTER_VALUE and (is_name(token) or token.isdigit()):
                    part.head[at:at + 1] = self.expression(EXPRESSIONS) if self.random.random() < 0.5 else [token]

    def program(self) -> str:
        root = parse(self.random.choice(self.programs), self.language)
        for function in [statement for statement in root.walk() if statement.kind == "function"]:
            if role(function):
                other = copy.deepcopy(self.random.choice([each for each in self.functions
                                                          if role(each) == role(function)]))
                start = function.head.index("(")
                function.head[start:], function.body = ["(", *other.brackets(), ")"], other.body
            self.mutate(function)
        return Layout(self.random).text(root)

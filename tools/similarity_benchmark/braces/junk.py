"""Levels 4 and 5: dead assignments."""
from dataclasses import dataclass, field
from random import Random

from ..words import STRINGS, Names, fill
from .names import declared
from .tokens import is_name, pieces
from .tree import Statement, simple

SUMS = ["{0}", "{0} + {n}", "{0} % 7 * 2", "{0} - {1}", "({0} + {1}) % 7", "{0} > {1} ? {0} : {n}"]
# For each language: the types of a truth value and of a text, and a read of a variable of any type.
TYPES = {"java": ("boolean", "String", "Object {} = {};"), "c": ("int", "const char *", "int {} = sizeof({});"),
         "cpp": ("bool", "const char *", "auto {} = &{};")}


@dataclass
class Scope:
    """The variables that surely have a value: the program's whole numbers, its others, and the junk's own."""
    numbers: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    dead: list[str] = field(default_factory=list)

    def inner(self) -> "Scope":
        return Scope(list(self.numbers), list(self.others), list(self.dead))

    def learn(self, declaration: list[str]) -> None:
        if len(declaration) > 1 and declared(declaration, set()) == declaration[-1:]:
            (self.numbers if declaration[:-1] in (["int"], ["char"]) else self.others).append(declaration[-1])


@dataclass
class Junk:
    language: str
    random: Random
    names: Names
    share: float

    def add(self, owner: Statement, outer: Scope) -> None:
        scope = outer.inner()
        if owner.kind == "function":
            for parameter in pieces(owner.brackets(), ","):
                scope.learn(parameter)
        elif owner.kind == "for":
            scope.learn(pieces(pieces(owner.brackets(), "=")[0], ":")[0])
        body: list[Statement] = []
        for statement in owner.body:
            is_labelled = bool(body) and body[-1].kind == "label" and is_name(body[-1].head[0])
            is_fixed = statement.kind == "label" or is_labelled or statement.head[:2] in (["super", "("], ["this", "("])
            if statement.kind == "label" and owner.kind == "switch":
                scope = outer.inner()
            if owner.kind != "type" and not is_fixed and self.random.random() < self.share:
                # Outside Java, a case label may not jump past a declaration.
                is_boxed = owner.kind == "switch" and self.language != "java"
                junk = simple(self.statement(scope.inner() if is_boxed else scope))
                body.append(Statement("block", [], [junk]) if is_boxed else junk)
            self.add(statement, scope)
            body.append(statement)
            if owner.kind != "type" and statement.kind == "simple" and "=" in statement.head:
                scope.learn(pieces(statement.head, "=")[0])
        owner.body = body
        if owner.next:
            self.add(owner.next, outer)

    def fill(self, patterns: list[str], variables: list[str]) -> str:
        return fill(patterns, variables, self.random)

    def statement(self, scope: Scope) -> str:
        truth, text, read = TYPES[self.language]
        way, name = self.random.random(), self.names.fresh()
        if way < 0.2:
            constants = [f'{text} {name} = "{self.random.choice(STRINGS)}";', f"char {name} = '-';",
                         f"double {name} = 0.5;", f"{truth} {name} = {'0' if truth == 'int' else 'false'};"]
            return self.random.choice(constants)
        if way < 0.28 and scope.others:
            return read.format(name, self.random.choice(scope.others))
        if way < 0.35 and scope.numbers:
            return f"{truth} {name} = {self.fill(['{0} == {1}', '{0} > {n}', '{0} != {n}'], scope.numbers)};"
        if 0.7 <= way < 0.8 and scope.dead:
            return self.fill(["{0} += {n};", "{0} = {0} - {n};", "{0} = {1} % 5;", "{0}++;"], scope.dead)
        read_from = scope.numbers if way < 0.5 else scope.dead if way < 0.7 else []
        value = self.fill(SUMS, read_from) if read_from else self.random.choice([0, 0, 1, self.random.randrange(100)])
        scope.dead.append(name)
        return f"int {name} = {value};"

"""Levels 4 and 5, and those beyond with junk that is printed: statements that change nothing."""
import ast
from dataclasses import dataclass
from random import Random

from ..words import STRINGS, Names, fill
from .tree import is_elif, names_in, own_blocks, statements

# These hold for a variable of any type.
READS = ["{0}", "[{0}]", "({0}, {1})", "{0} == {1}", "str({0})", "{0} is None", "not {0}", "{0} != {n}"]
COUNTS = ["len(str({0}))", "{n} if {0} else 0", "int({0} == {1})"]
CHAINS = ["{0}", "{0} + {n}", "{0} * 2", "{0} - {1}", "({0} + {1}) % 7", "max({0}, {n})"]
PRINTS = ['print({0} * 0 * "", end="")', 'print("" * {0}, end="")', 'print(end=str({0})[:0])']


@dataclass
class Junk:
    random: Random
    names: Names
    share: float
    is_printed: bool = False

    def add(self, node: ast.AST, live: list[str], dead: list[str]) -> None:
        """`live` are the program's variables that surely have a value here, and `dead` the junk's own numbers."""
        if isinstance(node, ast.FunctionDef):
            live, dead = [argument.arg for argument in node.args.args], []
        for block in own_blocks(node):
            known, numbers = list(live), list(dead)
            if isinstance(node, ast.For) and block is node.body:
                known += sorted(names_in(node.target, ast.Store))
            is_closed = isinstance(node, ast.ClassDef) or is_elif(node, block)
            for statement in list(block):
                is_fixed = isinstance(statement, (ast.Global, ast.Nonlocal, ast.Import, ast.ImportFrom))
                if not is_closed and not is_fixed and self.random.random() < self.share:
                    at = block.index(statement)
                    block[at:at] = statements(self.statement(known, numbers))
                self.add(statement, known, numbers)
                if isinstance(statement, ast.Assign):
                    known += [target.id for target in statement.targets if isinstance(target, ast.Name)]

    def fill(self, patterns: list[str], variables: list[str]) -> str:
        return fill(patterns, variables, self.random)

    def statement(self, live: list[str], dead: list[str]) -> str:
        way, name = self.random.random(), self.names.fresh()
        if way < 0.2 and not self.is_printed:
            return f"{name} = {self.random.choice([*map(repr, STRINGS), 'True', 'False', 'None', '[]', '0.5'])}"
        if way < 0.4 and live and not self.is_printed:
            return f"{name} = {self.fill(READS, live)}"
        if way < 0.5 and live:
            text = f"{name} = {self.fill(COUNTS, live)}"
        elif 0.5 <= way < 0.7 and dead:
            text = f"{name} = {self.fill(CHAINS, dead)}"
        elif 0.7 <= way < 0.8 and dead:
            name = self.random.choice(dead)
            text = self.fill([name + " += {n}", name + " = " + name + " - {n}", name + " = {0} % 5"], dead)
        else:
            text = f"{name} = {self.random.choice([0, 0, 1, self.random.randrange(100)])}"
        dead.append(name)
        return f"{text}\n{self.fill(PRINTS, [name])}" if self.is_printed else text

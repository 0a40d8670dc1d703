"""Makes any number of unlike programs from a few. They parse, but do not work."""
import ast
import copy
from random import Random

from ..model import LAB_FUNCTIONS, Program
from ..words import EXPRESSIONS, TESTS, Names, fill
from .surface import drop_docstrings, lay_out, rename
from .tree import blocks, functions, names_in, parse, words

PINNED = (ast.FunctionDef, ast.ClassDef, ast.Global, ast.Import, ast.Return, ast.Break, ast.Continue)


class Mutator(ast.NodeTransformer):
    def __init__(self, programs: list[Program], random: Random) -> None:
        self.random, self.programs = random, programs
        trees = [parse(program.text) for program in programs]
        self.functions = [function for tree in trees for function in functions(tree)]
        self.own = {name for tree in trees for name in self.variables_of(tree)}
        self.spare = [statement for tree in trees for block in blocks(tree) for statement in block
                      if ast.unparse(statement).count("\n") < 3
                      and not any(isinstance(node, PINNED) for node in ast.walk(statement))]
        self.variables: list[str] = []

    @staticmethod
    def variables_of(node: ast.AST) -> list[str]:
        return sorted(names_in(node, ast.Store) | {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)})

    def expression(self, patterns: list[str]) -> ast.expr:
        text = fill(patterns, self.variables, self.random)
        return ast.parse(text, mode="eval").body

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_read = isinstance(node.ctx, ast.Load) and node.id in self.own
        return self.expression(EXPRESSIONS) if is_read and self.random.random() < 0.3 else node

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return self.expression(EXPRESSIONS) if type(node.value) is int and self.random.random() < 0.4 else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        return self.expression(TESTS) if self.random.random() < 0.4 else self.generic_visit(node)

    def borrowed(self) -> ast.stmt:
        """Another program's statement, over this function's variables, so that it is not dead code."""
        statement = copy.deepcopy(self.random.choice(self.spare))
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and node.id in self.own:
                node.id = self.random.choice(self.variables)
        return statement

    def mutate(self, part: ast.AST) -> None:
        self.variables = self.variables_of(part) or ["board"]
        for block in blocks(part):
            made: list[ast.stmt] = []
            for statement in block:
                if self.random.random() < 0.3 and not isinstance(statement, ast.Global):
                    made.append(self.borrowed())
                is_spare = isinstance(statement, (ast.Assign, ast.AugAssign, ast.Expr))
                if not is_spare or self.random.random() < 0.55:
                    made.append(statement)
            block[:] = made or [self.borrowed()]
        self.generic_visit(part)

    def program(self) -> str:
        tree = parse(self.random.choice(self.programs).text)
        defined: list[ast.stmt] = []
        rest = ast.Module([], [])
        for statement in tree.body:
            if isinstance(statement, ast.FunctionDef) and statement.name in LAB_FUNCTIONS:
                statement = copy.deepcopy(self.random.choice([function for function in self.functions
                                                              if function.name == statement.name]))
            (defined if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) else rest.body).append(statement)
        for part in [*(node for each in defined for node in ast.walk(each) if isinstance(node, ast.FunctionDef)), rest]:
            if ast.unparse(part).count("\n") > 1 or part is not rest:
                self.mutate(part)
        tree.body = defined + rest.body
        drop_docstrings(tree)
        rename(tree, Names(self.random, words(tree)))
        return lay_out(tree, self.random)

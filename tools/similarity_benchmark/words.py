"""The names, comments and expressions that disguises and mutations draw on."""
from collections.abc import Iterable
from random import Random

FIRST = "my the cur new game next last temp main this user best open top base play".split()
SECOND = "val num item spot grid slot piece mark pos idx total data thing amount line step flag cell state".split()
COMMENTS = ["check this part", "loop through everything", "update the value", "this is the important step",
            "set things up", "see the handout", "works now", "keep track of it", "handle the next case",
            "go to the next one", "do not change", "figured this out in lab", "helper for the game"]
STRINGS = ["", " ", "x", "o", "-", "done", "temp", "Player", "row", "not used"]
# Each {0}, {1} and {2} is a variable, and {n} a digit.
EXPRESSIONS = ["{0}", "{n}", "{0} + {n}", "{0} - {1}", "{0} * {1}", "{0} % {n}", "{0}[{1}]", "{0}[{1}][{2}]",
               "{0}[{1} - {n}]", "({0} + {1}) / {n}", "{n} - {0}", "{0} + {1} * {2}"]
TESTS = [test.replace("?", sign) for sign in ("==", "!=", "<", ">=") for test in (
    "{0} ? {n}", "{0}[{1}] ? {2}", "{0} + {n} ? {1}", "{0} % {n} ? {1}", "{0} and {1} ? {2}", "{0} ? {1} or {2} > {n}")]


def fill(patterns: list[str], variables: list[str], random: Random) -> str:
    return random.choice(patterns).format(*random.choices(variables, k=3), n=random.randrange(10))


class Names:
    """Gives names in one student's style, none twice and none that the program has."""

    def __init__(self, random: Random, taken: Iterable[str]) -> None:
        self.random = random
        self.taken = set(taken)
        self.is_camel_case = random.random() < 0.5

    def fresh(self) -> str:
        first, second = self.random.choice(FIRST), self.random.choice(SECOND)
        name = first + second.title() if self.is_camel_case else f"{first}_{second}"
        while name in self.taken:
            name += str(self.random.randrange(10))
        self.taken.add(name)
        return name

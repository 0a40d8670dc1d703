"""Level 3: for loops become while loops."""
import re
from dataclasses import dataclass
from random import Random

from ..model import LOOP_SHARE
from ..words import Names
from .names import declared
from .tokens import is_name, join, pieces, split
from .tree import Statement, simple


def can_finish(body: list[Statement]) -> bool:
    """Java refuses a statement that cannot be reached, such as a step after a `break`."""
    if not body:
        return True
    last = body[-1]
    if last.kind == "if" and last.next:
        return can_finish(last.body) or can_finish([last.next])
    if last.kind in ("block", "else"):
        return can_finish(last.body)
    if last.kind == "while" and last.brackets() == ["true"]:
        return "break" in last.tokens()
    return last.head[:1] not in (["return"], ["break"], ["continue"], ["throw"])


def step_before_continues(owner: Statement, steps: list[str]) -> None:
    for statement in list(owner.body):
        if statement.head == ["continue", ";"]:
            at = owner.body.index(statement)
            owner.body[at:at] = map(simple, steps)
        elif statement.kind not in ("for", "while", "do"):
            step_before_continues(statement, steps)
    if owner.next:
        step_before_continues(owner.next, steps)


@dataclass
class Loops:
    language: str
    random: Random
    names: Names
    source: str

    def rewrite(self, root: Statement) -> None:
        for owner in reversed(list(root.walk())):
            for last, loop in zip([None, *owner.body], list(owner.body)):
                # A labelled loop may be continued from further in.
                is_labelled = last is not None and last.kind == "label" and is_name(last.head[0])
                if loop.kind == "for" and not is_labelled and self.random.random() < LOOP_SHARE:
                    made = self.counted(loop) if len(pieces(loop.brackets(), ";")) == 3 else self.each(loop)
                    # A case label may not jump past a declaration.
                    if owner.kind == "switch" or len(made) > 1 and self.random.random() < 0.2:
                        made = [Statement("block", [], made)]
                    at = owner.body.index(loop)
                    owner.body[at:at + 1], owner.has_braces = made, True

    def build(self, before: list[str], test: str, first: list[str], loop: Statement,
              steps: list[str]) -> list[Statement]:
        step_before_continues(loop, steps)
        body = [*map(simple, first), *loop.body, *map(simple, steps if can_finish(loop.body) else [])]
        forever, way = "1" if self.language == "c" else "true", self.random.random()
        if not test or test == forever:
            made = Statement("while", split(f"while ({forever})"), body)
        elif way < 0.12:
            leave = Statement("if", split(f"if (!({test}))"), [simple("break;")], has_braces=False)
            made = Statement("while", split(f"while ({forever})"), [leave, *body])
        elif way < 0.2:
            repeat = Statement("do", ["do"], body, tail=split(f"while ({test});"))
            made = Statement("if", split(f"if ({test})"), [repeat])
        else:
            made = Statement("while", split(f"while ({test})"), body)
        return [*map(simple, before), made]

    def step(self, tokens: list[str]) -> str:
        if len(tokens) == 2 and tokens[tokens[0] not in ("++", "--")] in ("++", "--"):
            sign, counter = sorted(tokens, key=is_name)
            ways = [f"{counter}{sign};"] * 2
            if re.search(rf"\bint {counter}\b", self.source):
                ways += [f"{counter} {sign[0]}= 1;", f"{counter} = {counter} {sign[0]} 1;"]
            return self.random.choice(ways)
        return join([*tokens, ";"])

    def counted(self, loop: Statement) -> list[Statement]:
        # The counter moves out to the block around, where its name may be taken.
        new = {name: self.names.fresh() for name in declared([*pieces(loop.brackets(), ";")[0], ";"], set())}
        for part in [tokens for statement in loop.walk() for tokens in (statement.head, statement.tail)]:
            part[:] = [token if last == "." else new.get(token, token) for last, token in zip(["", *part], part)]
        self.source += "".join(f" int {new[name]} " for name in new if f"int {name} " in self.source)
        start, test, steps = pieces(loop.brackets(), ";")
        before = [join([*part, ";"]) for part in ([start] if new else pieces(start, ",")) if part]
        return self.build(before, join(test), [], loop, [self.step(step) for step in pieces(steps, ",") if step])

    def each(self, loop: Statement) -> list[Statement]:
        parts = pieces(loop.brackets(), ":")
        if len(parts) != 2 or parts[1][0] == "{":
            return [loop]
        variable, items, index, held = join(parts[0]), join(parts[1]), self.names.fresh(), self.names.fresh()
        before = []
        if self.language == "java":
            name = re.escape(parts[1][0])
            is_collection = len(parts[1]) == 1 and re.search(rf"< [\w <>]+> {name} [=;,)]", self.source)
            is_array = re.search(rf"\[ \] {name} | {name} \[ \]", self.source) or items.endswith("toCharArray()")
            if bool(is_collection) == bool(is_array):
                return [loop]
            if is_collection:
                return self.build([f"var {index} = {items}.iterator();"], f"{index}.hasNext()",
                                  [f"{variable} = {index}.next();"], loop, [])
        if len(parts[1]) > 1 or self.random.random() < 0.2:
            kind = "auto&&" if self.language != "java" else "var" if "var" in parts[0] else join(parts[0][:-1]) + "[]"
            before, items = [f"{kind} {held} = {items};"], held
        if self.language != "java" and (self.random.random() < 0.4 or re.search(r"(map|set|list) <", self.source)):
            return self.build([*before, f"auto {index} = std::begin({items});"], f"{index} != std::end({items})",
                              [f"{variable} = *{index};"], loop, [f"++{index};"])
        size = f"{items}.length" if self.language == "java" else f"(int) std::size({items})"
        item, steps = (f"{index}++", []) if self.random.random() < 0.3 else (index, [f"{index}++;"])
        return self.build([*before, f"int {index} = 0;"], f"{index} < {size}",
                          [f"{variable} = {items}[{item}];"], loop, steps)

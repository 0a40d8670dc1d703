"""Groups tokens into statements. Expressions stay flat."""
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..model import CannotDisguise
from .tokens import OPENING, closing, is_name, pieces, split


@dataclass(eq=False)
class Statement:
    # "simple", "label", "block", "type", "function", or the keyword that it starts with.
    kind: str
    head: list[str]
    body: list["Statement"] = field(default_factory=list)
    has_braces: bool = True
    tail: list[str] = field(default_factory=list)
    # Its else, catch or finally.
    next: "Statement | None" = None

    def walk(self) -> Iterator["Statement"]:
        yield self
        for inner in self.body:
            yield from inner.walk()
        if self.next:
            yield from self.next.walk()

    def tokens(self) -> list[str]:
        return [token for statement in self.walk() for token in statement.head + statement.tail]

    def brackets(self) -> list[str]:
        """What is in the first round brackets: a condition, or parameters."""
        start = self.head.index("(") if "(" in self.head else -1
        return self.head[start + 1:closing(self.head, start)] if start >= 0 else []

    def name(self) -> str:
        return self.head[self.head.index("(") - 1] if self.kind == "function" and "(" in self.head else ""


def simple(text: str) -> Statement:
    return Statement("simple", split(text))


class Parser:
    def __init__(self, tokens: list[str], language: str) -> None:
        self.tokens, self.at, self.is_java = tokens, 0, language == "java"

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else ""

    def take(self) -> list[str]:
        """One token, or a bracket with all that it holds."""
        if self.peek() in ("", "}"):
            raise CannotDisguise("a statement is never ended")
        start = self.at
        self.at = (closing(self.tokens, start) if self.peek() in OPENING else start) + 1
        return self.tokens[start:self.at]

    def until(self, *ends: str) -> list[str]:
        taken: list[str] = []
        while self.peek() not in ends:
            taken += self.take()
        return taken

    def through(self, end: str) -> list[str]:
        return self.until(end) + self.take()

    def block(self, of_members: bool = False) -> list[Statement]:
        end = closing(self.tokens, self.at)
        self.at += 1
        body = []
        while self.at < end:
            body.append(self.member() if of_members else self.statement())
        self.at += 1
        return body

    def member(self) -> Statement:
        if self.peek().startswith("#"):
            return Statement("label", self.take())
        if self.peek(1) == ":":
            return Statement("label", self.through(":"))
        head = self.until(";", "{")
        if "enum" in head and self.is_java:
            return Statement("simple", head + self.take())
        is_type = "record" in head or "(" not in head and bool({"class", "struct", "interface"} & set(head))
        if self.peek() == ";" or len(pieces(head, "=")) > 1 or not (is_type or self.is_java or "(" in head):
            return Statement("simple", head + self.through(";"))
        if is_type:
            return Statement("type", head, self.block(of_members=True), tail=[] if self.is_java else self.through(";"))
        return Statement("function", head, self.block())

    def compound(self, kind: str, head: list[str]) -> Statement:
        has_braces = self.peek() == "{"
        return Statement(kind, head, self.block() if has_braces else [self.statement()], has_braces)

    def statement(self) -> Statement:
        word, start = self.peek(), self.at
        if word.startswith("#"):
            return Statement("label", self.take())
        if word == "{":
            return self.compound("block", [])
        if word in ("case", "default") or is_name(word) and self.peek(1) == ":":
            return Statement("label", self.through(":"))
        if word == "do":
            loop = self.compound(word, self.take())
            loop.tail = self.through(";")
            return loop
        if word == "else" and self.peek(1) == "if":
            self.take()
            chained = self.statement()
            chained.head.insert(0, "else")
            return chained
        if word not in ("if", "else", "for", "while", "switch", "try", "catch", "finally"):
            return Statement("simple", self.through(";"))
        head = self.take()
        head += self.take() if self.peek() == "(" and word != "else" else []
        if word == "switch" and self.is_java and "->" in self.tokens[self.at:closing(self.tokens, self.at)]:
            self.take()
            return Statement("simple", self.tokens[start:self.at])
        made = self.compound(word, head)
        if (word, self.peek()) in (("if", "else"), ("try", "catch"), ("try", "finally"), ("catch", "catch"),
                                   ("catch", "finally")):
            made.next = self.statement()
        return made


def parse(tokens: list[str], language: str) -> Statement:
    parser = Parser(["{", *tokens, "}"], language)
    root = Statement("type", [], parser.block(of_members=True))
    if parser.peek() or not any(statement.kind == "function" for statement in root.walk()):
        raise CannotDisguise("it has a stray brace, or no function")
    return root

"""Level 1: finds the names that a program declares, and changes them."""
import re

from ..words import Names
from .tokens import CLOSING, OPENING, PRIMITIVES, closing, is_name, pieces, split
from .tree import parse

FIXED = set("main toString equals hashCode compareTo compare".split())
# After a dot, these may be the library's.
LIBRARY_MEMBERS = set("""length size print println printf get set add remove clear empty isEmpty contains next nextInt
    close in out at begin end front back find count fill first second insert append data equals exit max min""".split())
TYPE_WORDS = ("class", "struct", "enum", "interface", "record")


def follows_type(tokens: list[str], at: int, types: set[str]) -> bool:
    before = at - 1
    while tokens[before] in ("*", "&", "...") or tokens[before - 1:before + 1] == ["[", "]"]:
        before -= 2 if tokens[before] == "]" else 1
    if tokens[before] in (">", ">>"):
        while before > 0 and re.fullmatch(r"\w+|>>?|::|[][,*]", tokens[before]):
            before -= 1
        return tokens[before] == "<"
    return (tokens[before] in PRIMITIVES | types
            or is_name(tokens[before]) and tokens[at - 1] not in ("*", "&"))


def further_declarators(tokens: list[str], at: int) -> list[str]:
    """The b and c of `int a, b = 0, c;`, from the a."""
    end = at
    while end < len(tokens) and tokens[end] not in (";", *CLOSING):
        if tokens[end] == "{" and tokens[end - 1] not in ("=", "]"):
            return []
        end = (closing(tokens, end) if tokens[end] in OPENING else end) + 1
    later = pieces(tokens[at:end], ",")[1:] if tokens[end:end + 1] == [";"] else []
    starts = [[token for token in piece if token not in ("*", "&")] + ["="] for piece in later]
    return [start[0] for start in starts if is_name(start[0]) and start[1] in ("=", "[")]


def declared(tokens: list[str], types: set[str]) -> list[str]:
    found = []
    tokens = [";", *tokens, ")"]
    for at, token in enumerate(tokens):
        if is_name(token) and tokens[at + 1] in tuple("=;,)([:{") and follows_type(tokens, at, types):
            found += [token, *further_declarators(tokens, at)]
    return found


def rename(tokens: list[str], language: str, names: Names) -> list[str]:
    """Changes the lab's four function names too. The public class keeps its name, which is the file's."""
    root = parse(tokens, language)
    types = {name for word, name in zip(tokens, tokens[1:]) if word in TYPE_WORDS and is_name(name)}
    own, members, statics, kept = set[str](), set[str](), set[str](), set(FIXED)
    for statement in root.walk():
        head = statement.head
        if head[:1] == ["typedef"]:
            types.add((statement.tail or head)[-2])
        elif "enum" in head and "{" in head:
            constants = {piece[0] for piece in pieces(head[head.index("{") + 1:], ",") if is_name(piece[0])}
            own |= constants
            members |= constants
        elif head and (macro := re.match(r"#\s*define\s+(\w+)", head[0])):
            own.add(macro[1])
        if statement.kind == "type" and statement is not root:
            if language == "java" and statement in root.body and ("public" in head or len(types) == 1):
                kept |= set(head)
            for member in statement.body:
                found = [member.name()] if member.kind == "function" else declared(member.head, types)
                (statics if "static" in member.head else members).update(found)
    own |= types | set(declared(tokens, types | {"string", "FILE"}))
    own |= {label for word, label in zip(tokens, tokens[1:]) if word in ("break", "continue") and is_name(label)}
    kept |= members & LIBRARY_MEMBERS
    new = {name: names.fresh() for name in sorted(own - kept)}
    new |= {name: text.upper() if name.isupper() else text[0].upper() + text[1:]
            for name, text in new.items() if name[0].isupper()}

    renamed, is_import = [], False
    for receiver, last, token in zip(["", "", *tokens], ["", *tokens], tokens):
        is_import = token in ("import", "package") or is_import and token != ";"
        is_foreign = last in (".", "->", "::") and receiver not in {"this", *types} and (
            receiver == "std" or token not in members | (statics - LIBRARY_MEMBERS))
        if re.match(r"#\s*(define|if)", token):
            token = re.sub(r'"[^"]*"|\w+', lambda word: new.get(word[0], word[0]), token)
        renamed.append(token if is_import or is_foreign else new.get(token, token))
    return renamed


def words(text: str) -> set[str]:
    return set(re.findall(r"\w+", " ".join(split(text))))

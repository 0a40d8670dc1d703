"""Splits source into tokens, and joins them again."""
import re

from ..model import CannotDisguise

TOKEN = re.compile(r"""
    //[^\n]* | /\*.*?\*/ | \#(?:\\\n|[^\n])* | "{3}.*?"{3} | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    | \.?\d(?:[eE][-+]|[\w.])* | [\w$]+ | >>>=? | <<=? | >>=? | \.\.\. | -> | :: | \+\+ | -- | && | \|\|
    | [-+*/%&|^!=<>]= | \S""", re.VERBOSE | re.DOTALL)
PRIMITIVES = set("void int char long short float double bool boolean byte unsigned signed auto var size_t".split())
KEYWORDS = PRIMITIVES | set("""abstract assert break case catch class const constexpr continue default delete do else
    enum extends extern false final finally for goto if implements import inline instanceof interface namespace new
    null nullptr operator override package private protected public return sizeof static struct super switch template
    this throw throws true try typedef typename union using virtual volatile while""".split())
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")


def split(text: str) -> list[str]:
    """Comments are dropped, and a preprocessor line is one token."""
    return [token for token in TOKEN.findall(re.sub("\r\n?", "\n", text)) if not token.startswith(("//", "/*"))]


def is_name(token: str) -> bool:
    return token.isidentifier() and token not in KEYWORDS


def closing(tokens: list[str], start: int) -> int:
    """Where the bracket that opens at `start` closes."""
    depth = 0
    for at in range(start, len(tokens)):
        depth += (tokens[at] in OPENING) - (tokens[at] in CLOSING)
        if depth == 0:
            return at
    raise CannotDisguise("a bracket is never closed")


def pieces(tokens: list[str], separator: str) -> list[list[str]]:
    """Splits at each separator that is outside brackets."""
    found: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token in OPENING) - (token in CLOSING)
        if token == separator and depth == 0:
            found.append([])
        else:
            found[-1].append(token)
    return found


def join(tokens: list[str], is_tight: bool = False) -> str:
    text = ""
    for last, token in zip(["", *tokens], tokens):
        touches = (last in ("", "(", "[", ".", "::", "!") or token in (")", "]", "[", ",", ";", ".", "::")
                   or token in ("(", "++", "--") and is_name(last) or is_tight and last != ",")
        would_merge = split(last + token) != [last, token] if touches and last else False
        text += token if touches and not would_merge else " " + token
    return text

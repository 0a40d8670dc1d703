"""Puts the steps of each level together."""
from random import Random

from ..model import JUNK_SHARE
from ..words import Names
from .junk import Junk, Scope
from .loops import Loops
from .names import rename, words
from .surface import Layout, reorder_functions
from .tokens import split
from .tree import parse


def disguise(language: str, text: str, level: str, random: Random) -> str:
    names = Names(random, words(text))
    tokens = rename(split(text), language, names)
    root = parse(tokens, language)
    if level != "1":
        reorder_functions(root, language, random)
    if level not in ("1", "2"):
        Loops(language, random, names, " ".join(tokens)).rewrite(root)
    if level in JUNK_SHARE:
        Junk(language, random, names, JUNK_SHARE[level]).add(root, Scope())
    return Layout(random).text(root)

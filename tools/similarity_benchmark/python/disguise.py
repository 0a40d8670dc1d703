"""Puts the steps of each level together."""
from random import Random

from ..model import JUNK_SHARE
from ..words import Names
from .further import break_syntax, flip, move_statements, take_half
from .junk import Junk
from .loops import make_while_loops
from .surface import drop_docstrings, lay_out, rename, reorder_functions
from .tree import parse, words


def disguise(text: str, level: str, random: Random, donor: str = "") -> str:
    tree = parse(text)
    if level == "half":
        take_half(tree, parse(donor), random)
    names = Names(random, words(tree))
    drop_docstrings(tree)
    rename(tree, names)
    if level not in ("1", "broken"):
        reorder_functions(tree, random)
    if level not in ("1", "2", "broken"):
        make_while_loops(tree, random, names)
    if level == "flipped":
        move_statements(tree, random)
        flip(tree, random)
    if level in JUNK_SHARE:
        Junk(random, names, JUNK_SHARE[level], is_printed=level.startswith("live")).add(tree, [], [])
    copy = lay_out(tree, random)
    return break_syntax(copy, random) if level == "broken" else copy

"""Puts a bug into a program, and works out which lines and functions count as right."""
import re
from dataclasses import dataclass

from .model import Bug

COMMENT = re.compile(r"\s*(#(?!include|define)|//|/\*|\"\"\")")
ENDS_A_BRANCH = re.compile(r"\s*(}|else\b|elif\b|except\b)")
DEFINITION = re.compile(r"\s*(?!(?:if|else|elif|for|while|switch|return|catch|do)\b)"
                        r"(?:[\w:<>\[\]]+[ *&]+)+(\w+)\([^;]*$")


@dataclass(frozen=True)
class Planted:
    source: str
    lines: list[int]  # Counted from 1, in `source`.
    functions: list[str]  # Those that hold the lines; none for code outside any.


@dataclass(frozen=True)
class Change:
    start: int
    old: list[str]
    new: list[str]


def change_of(source: str, old: str, new: str) -> Change:
    """The lines that differ, without those that the texts hold only so as to match once."""
    if source.count(old) != 1:
        raise ValueError(f"{old!r} matches {source.count(old)} times")
    if old == new:
        raise ValueError(f"{old!r} is replaced by itself")
    before, after = source.splitlines(), source.replace(old, new).splitlines()
    start = 0
    while start < min(len(before), len(after)) and before[start] == after[start]:
        start += 1
    before, after = before[start:], after[start:]
    while before and after and before[-1] == after[-1]:
        del before[-1], after[-1]
    return Change(start, before, after)


def is_code(line: str) -> bool:
    return bool(line.strip()) and not COMMENT.match(line)


def depth_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def headers_above(lines: list[str], index: int, depth: int) -> list[int]:
    """The headers of the blocks around a line at `depth` that stands at `index`, innermost first."""
    headers = []
    for above in reversed(range(index)):
        if is_code(lines[above]) and lines[above].strip() not in ("{", "}") and depth_of(lines[above]) < depth:
            headers.append(above)
            depth = depth_of(lines[above])
    return headers


def touched_by(change: Change, lines: list[str], start: int) -> list[int]:
    """Indexes in the planted `lines`, where the change begins at `start`."""
    written = [index for index in range(start, start + len(change.new)) if is_code(lines[index])]
    if written:
        return written
    code = [index for index, line in enumerate(lines) if is_code(line)]
    lost = next(line for line in change.old if is_code(line))
    # A closing brace or an `else` is lost by the block at its own depth.
    depth = depth_of(lost) + bool(ENDS_A_BRANCH.match(lost))
    return ([index for index in code if index < start][-1:] + [index for index in code if index >= start][:1]
            + headers_above(lines, start, depth)[:1])


def function_at(lines: list[str], index: int) -> str:
    for header in index, *headers_above(lines, index, depth_of(lines[index]) + (lines[index].strip() == "}")):
        if found := DEFINITION.match(lines[header]):
            return found[1]
    return ""


def plant(source: str, bug: Bug) -> Planted:
    changes = sorted((change_of(source, old, new) for old, new in bug.replacements), key=lambda change: change.start)
    original = source.splitlines()
    lines: list[str] = []
    starts = []
    copied = 0
    for change in changes:
        if change.start < copied:
            raise ValueError(f"two replacements change line {change.start + 1}")
        lines += original[copied:change.start]
        starts.append(len(lines))
        lines += change.new
        copied = change.start + len(change.old)
    lines += original[copied:]
    right = sorted({index for change, start in zip(changes, starts) for index in touched_by(change, lines, start)})
    functions = {function_at(lines, index) for index in right} - {""}
    return Planted("\n".join(lines) + "\n", [index + 1 for index in right], sorted(functions))

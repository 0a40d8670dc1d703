"""Reads and describes values in the words of src/hosting/call_sequence.hpp."""
from __future__ import annotations

import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

DEEPEST = 16
LARGEST_VALUE = 64 * 1024
LARGEST_REPLY = 1024 * 1024
LEFT_OUT = "o0:..."
ESCAPES = [chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in range(256)]
LISTS_OF_LIBRARIES = {("collections", "deque"), ("array", "array")}


def as_list(value: Any) -> Any:
    return value.tolist() if type(value).__module__ == "numpy" and hasattr(value, "tolist") else value


def split_word(word: str) -> tuple[str, int, str]:
    head, _, escaped = word.partition(":")
    first, *rest = escaped.split("%")
    text = first.encode() + b"".join(bytes.fromhex(part[:2]) + part[2:].encode() for part in rest)
    return head[0], int(head[1:]), text.decode("utf-8", "replace")


def read(words: Iterator[str]) -> Any:
    kind, count, text = split_word(next(words))
    items = [read(words) for _ in range(count)]
    if kind in "lsm":
        return items if kind == "l" else set(items) if kind == "s" else dict(items)
    return int(text) if kind == "i" else float(text) if kind == "d" else {"t": text, "b": text == "true"}.get(kind)


def own_text(value: object) -> list[str]:
    """This runs the student's code unasked, so nothing that it prints or raises counts."""
    screen, sys.stdout = sys.stdout, io.StringIO()
    try:
        text = str(value)
    except Exception:
        return []
    finally:
        sys.stdout = screen
    return [] if " at 0x" in text else [text]


def parts_of(value: Any) -> tuple[str, str, Any]:
    """Its kind, its text and its items."""
    value = as_list(value)
    if value is None or isinstance(value, bool):
        return ("n", "", ()) if value is None else ("b", str(value).lower(), ())
    if isinstance(value, (int, float)):
        return ("i", int.__repr__(value), ()) if isinstance(value, int) else ("d", float.__repr__(value), ())
    if isinstance(value, str):
        return "t", value[:LARGEST_VALUE + 1], ()
    if (isinstance(value, (list, tuple, bytes, bytearray, range))
            or (type(value).__module__, type(value).__name__) in LISTS_OF_LIBRARIES):
        return "l", "", value
    if isinstance(value, (set, frozenset, dict)):
        return ("m", "", value.items()) if isinstance(value, dict) else ("s", "", value)
    return "o", type(value).__name__, own_text(value)


class Describer:
    """For the values of one reply, which share its room."""

    def __init__(self) -> None:
        self.room_in_reply = LARGEST_REPLY
        self.room = 0

    def describe(self, value: object) -> str:
        self.room = min(LARGEST_VALUE, self.room_in_reply)
        words: list[str] = []
        try:
            self.add(value, words, ())
        except Exception:
            return LEFT_OUT
        text = " ".join(words)
        self.room_in_reply -= len(text)
        return text

    def add(self, value: object, words: list[str], holders: tuple[int, ...]) -> None:
        if id(value) in holders or len(holders) > DEEPEST:
            words.append(LEFT_OUT)
        else:
            kind, text, items = parts_of(value)
            words.append(f"{kind}{len(items)}:" + "".join([ESCAPES[byte] for byte in text.encode("utf-8", "replace")]))
            self.room -= len(words[-1])
            for item in items:
                self.add(item, words, (*holders, id(value)))
        self.room -= len(LEFT_OUT) if words[-1] is LEFT_OUT else 1
        if self.room < 0:
            raise OverflowError

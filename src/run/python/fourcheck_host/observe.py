"""What instrumented code calls in place of a subscript. Each does what the original would, and watches."""
from __future__ import annotations

import builtins

from .notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Tuple
    Site = Tuple[str, int, bool]  # File, line, and whether a negative index there is plainly meant.

LIBRARIES_WITH_SEQUENCES = ("builtins", "collections", "array", "numpy")

report: Callable[[str], object] = print
reported: set[tuple[str, Site]] = set()


def start_game(destination: Callable[[str], object]) -> None:
    global report
    report = destination
    reported.clear()


def record(kind: str, site: Site, container: Any, index: object, message: str) -> None:
    if (kind, site) in reported or type(container).__module__ not in LIBRARIES_WITH_SEQUENCES:
        return
    reported.add((kind, site))
    try:
        size = str(len(container))
    except TypeError:
        size = ""
    report(note("seen", kind, site[0], site[1], index if type(index) is int else "", size, message))


def watch(container: Any, index: Any, site: Site, action: Callable[[], object]) -> object:
    try:
        result = action()
    except IndexError as error:
        record("bounds", site, container, index, f"IndexError: {error}")
        raise
    if type(container) is list and type(index) is int and index < 0 and not site[2]:
        record("negative", site, container, index, "")
    return result


def get(container: Any, index: Any, site: Site) -> object:
    if type(container) is list and type(index) is int and 0 <= index < len(container):
        return container[index]
    return watch(container, index, site, lambda: container[index])


class Watched:
    """Stands in for a container that is assigned to, deleted from or popped."""

    def __init__(self, container: Any, site: Site) -> None:
        self.container = container
        self.site = site

    def __getitem__(self, index: Any) -> object:
        return get(self.container, index, self.site)

    def __setitem__(self, index: Any, value: object) -> None:
        watch(self.container, index, self.site, lambda: self.container.__setitem__(index, value))

    def __delitem__(self, index: Any) -> None:
        watch(self.container, index, self.site, lambda: self.container.__delitem__(index))

    def pop(self, *index: Any) -> object:
        return watch(self.container, index[0] if index else None, self.site, lambda: self.container.pop(*index))


def target(container: object, site: Site) -> object:
    return Watched(container, site) if type(container) is list else container


def install() -> None:
    setattr(builtins, "__fourcheck_get__", get)
    setattr(builtins, "__fourcheck_target__", target)

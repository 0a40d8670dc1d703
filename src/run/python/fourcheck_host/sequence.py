"""Makes a sequence of calls, of functions or on one object. src/hosting/call_sequence.hpp has the protocol."""
from __future__ import annotations

from . import values
from .definitions import Definitions
from .notes import StopGame, fault_note, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

ABSENT = object()
TEXT_METHODS = ("__str__", "toString", "__repr__")


class Uncalled(Exception):
    def __init__(self, how: str, detail: str = "", value: object = None) -> None:
        self.how, self.detail, self.value = how, detail, value


def member_of(instance: Any, name: str) -> Any:
    kind: Any = type(instance)
    if name in TEXT_METHODS:
        has_repr = kind.__repr__ is not object.__repr__
        if name == "__repr__":
            return instance.__repr__ if has_repr else ABSENT
        return (lambda: str(instance)) if has_repr or kind.__str__ is not object.__str__ else ABSENT
    # An AttributeError from inside a property is a fault of its own.
    return getattr(instance, name) if hasattr(kind, name) else getattr(instance, name, ABSENT)


def parameters_of(function: Any) -> str | None:
    """None where they are not known, or where even `self` is lacking."""
    is_class = isinstance(function, type)
    if is_class and function.__init__ is object.__init__:
        return ""
    code = getattr(function.__init__ if is_class else function, "__code__", None)
    first = 1 if is_class or hasattr(function, "__self__") else 0
    return None if code is None or code.co_argcount < first else ", ".join(code.co_varnames[first:code.co_argcount])


def call(function: Any, arguments: list[object]) -> object:
    if not callable(function):
        raise Uncalled("not-callable", value=function)
    try:
        return function(*arguments)
    except TypeError as error:
        was_entered = error.__traceback__ is not None and error.__traceback__.tb_next is not None
        parameters = None if was_entered or "argument" not in str(error) else parameters_of(function)
        if parameters is None:
            raise
        raise Uncalled("wrong-arguments", parameters) from None


class Sequence:
    def __init__(self, request: bytes, definitions: Definitions) -> None:
        heading, *lines = request.decode().splitlines()
        self.makes_an_object = heading == "*object"
        self.calls = [(values.split_word(line.split()[0])[2], values.read(iter(line.split()))) for line in lines]
        self.definitions = definitions
        definitions.submission.forget_modules()
        self.homes = {name: definitions.namespace_with(name)
                      for name, _ in self.calls[:1 if self.makes_an_object else None]}
        self.instance: object = ABSENT

    def find(self, name: str) -> Any:
        if self.instance is ABSENT:
            found = self.homes[name].get(name, ABSENT)
        else:
            found = member_of(self.instance, name)
        if found is ABSENT:
            names = self.definitions.names() if self.instance is ABSENT else dir(self.instance)
            raise Uncalled("missing", " ".join(other for other in names if not other.startswith("__"))[:2000])
        return found

    def run(self, report: Callable[[str], object], printed: Callable[[], int]) -> None:
        describer = values.Describer()
        try:
            for name, arguments in self.calls:
                how, detail, value, fault = "normally", "", None, ""
                try:
                    value = call(self.find(name), arguments)
                except Uncalled as reason:
                    how, detail, value = reason.how, reason.detail, reason.value
                except (StopGame, SystemExit):
                    raise
                except BaseException as error:
                    how, detail, fault = "raised", type(error).__name__, fault_note(error, "raised")
                is_new = self.makes_an_object and self.instance is ABSENT
                described = "o0:" + name if is_new and how == "normally" else describer.describe(value)
                report(note("call", how, printed(), detail, described, describer.describe(arguments)) + fault)
                if is_new and how != "normally":
                    return
                if is_new:
                    self.instance = value
        except (StopGame, SystemExit):
            pass

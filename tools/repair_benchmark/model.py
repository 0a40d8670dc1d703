"""A right program and its bugs, as the files in bugs/ write them."""
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OWN = Path(__file__).resolve().parent / "programs"
TESTS = ROOT / "tests" / "submissions" / "pass"
KINDS = ("logic", "crash", "wording", "start")


@dataclass(frozen=True)
class Bug:
    kind: str
    name: str
    replacements: list[tuple[str, str]]


@dataclass(frozen=True)
class Program:
    path: Path  # Its one source file, in LAB/STYLE/.
    bugs: list[Bug]

    @property
    def lab(self) -> str:
        return self.path.parents[1].name

    @property
    def name(self) -> str:
        return self.path.parent.name


def bug(kind: str, name: str, *texts: str) -> Bug:
    """`texts` are pairs: a text of the right program, then what stands in its place."""
    if kind not in KINDS or not texts or len(texts) % 2:
        raise ValueError(f"{name} needs one of the kinds {KINDS}, and texts in pairs")
    return Bug(kind, name, list(zip(texts[::2], texts[1::2])))

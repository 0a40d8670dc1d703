"""Programs, levels of disguise, and classes with known copies."""
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent / "programs"
ROOT = PROGRAMS.parents[2]
# The file that the lab asks for in each language.
FILES = {"python": "connect_four.py", "java": "ConnectFour.java", "c": "connect_four.c", "cpp": "connect_four.cpp"}
LAB_FUNCTIONS = ("initialize_board", "print_board", "insert_chip", "check_if_winner")

# Each of these adds to the one above, and the detector must see through them all.
TARGET_LEVELS = {
    "1": "names, comments, layout",
    "2": "functions reordered",
    "3": "most for loops made while",
    "4": "dead code before 1 in 3",
    "5": "dead code before all",
}
# These are for Python alone, and fail no run.
FURTHER_LEVELS = {
    "flipped": "3, statements moved, tests flipped",
    "live-third": "3, printed junk before 1 in 3",
    "live-all": "3, printed junk before all",
    "half": "3, half from another program",
    "broken": "1, with a syntax error",
}
LEVELS = TARGET_LEVELS | FURTHER_LEVELS
JUNK_SHARE = {"4": 1 / 3, "5": 1.0, "live-third": 1 / 3, "live-all": 1.0}
# How many of the for loops "most" is.
LOOP_SHARE = 0.85


class CannotDisguise(Exception):
    """The program is beyond the disguiser."""


@dataclass(frozen=True)
class Program:
    id: str
    text: str


@dataclass
class Class:
    language: str
    originals: list[Program]
    copies: list[Program]
    source_of: dict[str, str]

    def family(self, student: str) -> str:
        return self.source_of.get(student, student)


def read_programs(folder: Path, language: str) -> list[Program]:
    """Bytes that are not UTF-8, and line ends, survive until `write_program`."""
    paths = sorted(folder.glob("*" + Path(FILES[language]).suffix))
    return [Program(path.stem, path.read_bytes().decode("utf-8-sig", "surrogateescape")) for path in paths]


def write_program(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode("utf-8", "surrogateescape"))

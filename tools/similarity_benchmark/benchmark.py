"""Reads the options, and measures each language at each level."""
import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .classes import make_class, write_class
from .model import FILES, LEVELS, PROGRAMS, ROOT, TARGET_LEVELS, Class, read_programs
from .scale import generate, time_class
from .scoring import HEADING, detect, score
from .verify import faults_in

DESCRIPTION = """Disguises copies of programs, and counts how often `fourcheck similar` flags each with its source, has
the source as its top match among the originals, and scores it above all independent pairs. Exits 1 if, at any of
levels 1 to 5, under 95% of copies are flagged or any independent pair is."""
# These copies are not meant to run.
UNVERIFIED = ("half", "broken")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=DESCRIPTION)
    parser.add_argument("--fourcheck", type=Path, default=ROOT / "build" / "fourcheck", metavar="FILE")
    parser.add_argument("--language", choices=list(FILES), action="append", help="may be repeated (default: all)")
    parser.add_argument("--level", choices=list(LEVELS), action="append",
                        help="may be repeated (default: all); those with names are for Python alone")
    parser.add_argument("--copies", type=int, default=3, metavar="N", help="of each original (default: 3)")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--originals", type=Path, metavar="DIR", help="use these programs, one a file, and not ours")
    parser.add_argument("--keep", type=Path, metavar="DIR",
                        help="leave each class in DIR/LANGUAGE-LEVEL/class, with a truth.json beside it")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--verify", action="store_true", help="only check that each copy prints what its original "
                      "prints; this runs them with limits, but outside the sandbox")
    mode.add_argument("--students", type=int, nargs="+", metavar="N", help="only time the command on generated "
                      "classes of these sizes, in Python unless --language is given; 2%% are level 5 copies")
    arguments = parser.parse_args()
    if arguments.students and (min(arguments.students) < 2 or arguments.originals):
        parser.error("--students needs sizes of 2 or more, and our own originals")
    if not arguments.verify and not arguments.fourcheck.is_file():
        parser.error(f"{arguments.fourcheck} does not exist; build it first")
    if arguments.keep and arguments.keep.exists() and any(arguments.keep.iterdir()):
        parser.error(f"{arguments.keep} is not empty")
    if arguments.copies < 1:
        parser.error("--copies must be at least 1")
    return arguments


def chosen_classes(arguments: argparse.Namespace, folder: Path) -> Iterator[tuple[str, Class, Path]]:
    """Gives each level with its class and the folder that it was written to."""
    count = 0
    for language in dict.fromkeys(arguments.language or FILES):
        programs = read_programs(arguments.originals or PROGRAMS / language, language)
        for level in LEVELS if language == "python" else TARGET_LEVELS:
            if level in (arguments.level or LEVELS):
                made = make_class(language, programs, level, arguments.copies, arguments.seed)
                if made.copies:
                    count += 1
                    yield level, made, write_class(made, folder / f"{language}-{level}")
    if not count:
        raise SystemExit("There are no originals for these languages and levels.")


def verify(arguments: argparse.Namespace, folder: Path) -> bool:
    is_sound = True
    for level, made, _ in chosen_classes(arguments, folder):
        if level not in UNVERIFIED:
            faults = faults_in(made)
            print(f"{made.language} level {level}: {len(made.copies)} copies, {len(faults)} faults", *faults,
                  sep="\n  ", flush=True)
            is_sound &= not faults
    return is_sound


def measure(arguments: argparse.Namespace, folder: Path, cache: Path) -> bool:
    language, misses = "", []
    for level, made, students in chosen_classes(arguments, folder):
        if made.language != language:
            language = made.language
            print(f"\n{language}{HEADING[len(language):]}")
        result = score(made, detect(arguments.fourcheck, students, cache))
        print(result.row(level), flush=True)
        if level in TARGET_LEVELS and not result.meets_target():
            misses.append(f"{language} level {level} misses the target: {result.flagged} of {result.copies} flagged"
                          + "".join(f"; so are {pair.a} and {pair.b}" for pair in result.false_flags[:2]))
    if misses:
        print("", *misses, sep="\n")
    return not misses


def time_classes(arguments: argparse.Namespace, folder: Path, cache: Path) -> None:
    for language in dict.fromkeys(arguments.language or ["python"]):
        for students in dict.fromkeys(arguments.students):
            made = generate(language, read_programs(PROGRAMS / language, language), students, arguments.seed)
            name = f"{language}-{students}-students"
            time_class(arguments.fourcheck, made, folder / name, cache / name)


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        folder, cache = arguments.keep or Path(scratch), Path(scratch) / "cache"
        if arguments.students:
            time_classes(arguments, folder, cache)
            return 0
        return 0 if (verify(arguments, folder) if arguments.verify else measure(arguments, folder, cache)) else 1

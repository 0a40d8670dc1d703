"""Times the command on a large generated class."""
import os
import statistics
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from .braces.mutate import Mutator as BracesMutator
from .classes import disguise, write_class
from .model import Class, Program
from .python.mutate import Mutator as PythonMutator
from .scoring import command, read_pairs

PLANTED_SHARE = 0.02


def generate(language: str, programs: list[Program], students: int, seed: int) -> Class:
    random = Random(seed)
    invent = (PythonMutator(programs, random).program if language == "python"
              else BracesMutator(language, programs, random).program)
    planted = max(1, round(PLANTED_SHARE * students))
    ids = [f"student{number:05}" for number in random.sample(range(students), students)]
    originals = [Program(id, invent()) for id in ids[planted:]]
    copies = [Program(id, disguise(language, source.text, "5", random)) for id, source in zip(ids[:planted], originals)]
    return Class(language, originals, copies, {copy.id: source.id for copy, source in zip(copies, originals)})


def megabytes_under(process: int) -> float:
    """Resident memory of a process's descendants. A page that two share counts twice."""
    total = 0.0
    try:
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            for child in map(int, children.read_text().split()):
                pages = int(Path(f"/proc/{child}/statm").read_text().split()[1])
                total += pages * os.sysconf("SC_PAGE_SIZE") / 2**20 + megabytes_under(child)
    except OSError:
        pass  # It has just ended.
    return total


@contextmanager
def memory_samples() -> Iterator[list[float]]:
    samples, done = [0.0], threading.Event()

    def sample() -> None:
        while not done.wait(0.02):
            samples.append(megabytes_under(os.getpid()))

    thread = threading.Thread(target=sample)
    thread.start()
    try:
        yield samples
    finally:
        done.set()
        thread.join()


def time_class(fourcheck: Path, made: Class, folder: Path, cache: Path) -> None:
    # Imported here because it needs pytest, which the other modes do without.
    from class_benchmark import measure

    students, load = write_class(made, folder), os.getloadavg()[0]
    with memory_samples() as samples:
        run = measure(command(fourcheck, students, str(folder / "pairs.json")), cache)
    flagged = [pair for pair in read_pairs((folder / "pairs.json").read_text()) if pair.is_flagged]
    found = sum(made.family(pair.a) == made.family(pair.b) for pair in flagged)
    lines = statistics.median(sum(bool(line.strip()) for line in each.text.splitlines()) for each in made.originals)
    print(f"{len(made.originals) + len(made.copies)} students in {made.language}, median {lines:.0f} lines; "
          f"{len(os.sched_getaffinity(0))} cores, load average {load:.1f} before\n"
          f"  {run.seconds:.1f} s; {run.megabytes:.0f} MB, or {max(run.megabytes, *samples):.0f} MB with its children\n"
          f"  flagged: {found} of {len(made.copies)} planted copies, {len(flagged) - found} other pairs", flush=True)

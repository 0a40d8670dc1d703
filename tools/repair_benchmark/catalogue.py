"""Every planted program, with its language and its set."""
from dataclasses import dataclass

from .bugs import c, cpp, java, python
from .model import Program
from .plant import Planted, plant

PROGRAMS = {"python": python.PROGRAMS, "java": java.PROGRAMS, "c": c.PROGRAMS, "cpp": cpp.PROGRAMS}
SETS = ("tuning", "held-out")


@dataclass(frozen=True)
class Sample:
    name: str
    language: str
    kind: str
    set: str
    program: Program
    planted: Planted


def all_samples() -> list[Sample]:
    samples = []
    for language, programs in PROGRAMS.items():
        for offset, program in enumerate(programs):
            source = program.path.read_text()
            for position, bug in enumerate(program.bugs):
                name = f"{program.name}/{bug.name}"
                try:
                    planted = plant(source, bug)
                except ValueError as error:
                    raise SystemExit(f"{name} cannot be planted: {error}")
                # Every third bug of a program is held out, so a bug added at the end moves no other.
                samples.append(Sample(name, language, bug.kind, SETS[(position + offset) % 3 == 2], program, planted))
    return samples

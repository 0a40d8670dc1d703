"""Makes a class of originals and disguised copies, and writes it as the command reads it."""
import json
import sys
from pathlib import Path
from random import Random

from .braces.disguise import disguise as disguise_braces
from .model import FILES, CannotDisguise, Class, Program, write_program
from .python.disguise import disguise as disguise_python


def disguise(language: str, text: str, level: str, random: Random, donor: str = "") -> str:
    if language == "python":
        return disguise_python(text, level, random, donor)
    try:
        return disguise_braces(language, text, level, random)
    except (IndexError, ValueError) as error:
        raise CannotDisguise("its syntax is beyond the tokenizer") from error


def make_class(language: str, programs: list[Program], level: str, copies: int, seed: int) -> Class:
    made = Class(language, [], [], {})
    donors = {program.id: "" for program in programs}
    if level == "half":
        # A donor serves one family and stays out of the class, or else its functions would link two families.
        drawn = Random(seed).sample(programs, len(programs))
        donors = {source.id: donor.text for source, donor in zip(drawn[::2], drawn[1::2])}
    for program in programs:
        if program.id not in donors:
            continue
        # No level is in the seed, so a copy is the one of the level above with one more step.
        ids = [f"{program.id}-copy{number}" for number in range(1, copies + 1)]
        try:
            made.copies += [Program(id, disguise(language, program.text, level, Random(f"{seed} {id}"),
                                                 donors[program.id])) for id in ids]
        except CannotDisguise as error:
            print(f"{program.id} is left out of {language} level {level}: {error}", file=sys.stderr)
            continue
        made.originals.append(program)
        made.source_of |= {id: program.id for id in ids}
    return made


def write_class(made: Class, folder: Path) -> Path:
    """Returns the folder of students. The truth lies beside it, where no detector takes it for a submission."""
    (folder / "class").mkdir(parents=True)
    for program in made.originals + made.copies:
        write_program(folder / "class" / program.id / FILES[made.language], program.text)
    (folder / "truth.json").write_text(json.dumps(made.source_of, indent=2) + "\n")
    return folder / "class"

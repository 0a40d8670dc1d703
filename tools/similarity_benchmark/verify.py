"""Checks that each copy prints what its original prints."""
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from .model import FILES, Class, write_program

# Height, length and columns: wins for each player and direction, a filled gap, a diagonal, and draws.
GAMES = ["4 5 030104220", "5 4 01010121", "4 6 0011335422", "4 4 0010312", "4 4 00332332211",
         "4 4 0000112322123313", "5 5 0002221441201023343344311"]
LIMITS = ["prlimit", "--cpu=5", f"--fsize={2**20}", "--core=0"]
MEMORY = f"--as={2**30}"
JAVA = ["-Xmx256m", "-Xshare:auto", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
# The JVM is slow to start, so it plays the first game and the last two.
JAVA_GAMES = [GAMES[0], *GAMES[-2:]]


def build(language: str, text: str, folder: Path) -> list[str]:
    """Returns the command that runs the program."""
    source = folder / FILES[language]
    if language == "java" and (public := re.search(r"public\s+(?:final\s+)?class\s+(\w+)\s*\{", text)):
        source = folder / f"{public[1]}.java"
    write_program(source, text)
    if language == "python":
        return [MEMORY, sys.executable, "-I", str(source)]
    if language == "java":
        compiler = ["javac", *(f"-J{option}" for option in JAVA), "-encoding", "ISO-8859-1", "-d", "."]
    else:
        compiler = ["gcc" if language == "c" else "g++", "-w", "-o", "program"]
    subprocess.run([*compiler, source.name], cwd=folder, capture_output=True, timeout=120, check=True)
    if language != "java":
        return [MEMORY, str(folder / "program")]
    mains = [path.relative_to(folder).with_suffix("").parts for path in sorted(folder.rglob("*.class"))
             if b"([Ljava/lang/String;)V" in path.read_bytes()]
    return ["java", *JAVA, "-cp", ".", ".".join(mains[0]) if mains else source.stem]


def play(command: list[str], game: str, folder: Path) -> bytes:
    height, length, columns = game.split()
    # Into a file, whose size the kernel limits.
    with (folder / "stdout").open("w+b") as out:
        try:
            subprocess.run([*LIMITS, *command], input="\n".join([height, length, *columns, ""]).encode(), stdout=out,
                           stderr=subprocess.DEVNULL, cwd=folder, timeout=30)
        except subprocess.TimeoutExpired:
            pass
        out.seek(0)
        return out.read(2**14)


@cache
def outputs(language: str, text: str) -> list[bytes] | None:
    """Gives nothing for a program that does not compile."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            command = build(language, text, Path(folder))
        except subprocess.SubprocessError:
            return None
        return [play(command, game, Path(folder)) for game in (JAVA_GAMES if language == "java" else GAMES)]


def faults_in(made: Class) -> list[str]:
    faults = []
    texts = {original.id: original.text for original in made.originals}
    for copy in made.copies:
        source = made.source_of[copy.id]
        expected = outputs(made.language, texts[source])
        if not expected or not any(expected):
            faults.append(f"{source} does not compile or prints nothing")
        elif (actual := outputs(made.language, copy.text)) != expected:
            faults.append(f"{copy.id} " + (f"does not print what {source} prints" if actual else "does not compile"))
    return list(dict.fromkeys(faults))

"""Checks each mutant, and holds the verdict against an independent comparison with the original."""
import argparse
import json
import random
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from .compare import Difference, Original
from .games import games_for
from .mutate import KINDS, Mutant, mutants_of

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ["connect-four/plain", "connect-four/walks_outward", "connect-four-2022/whole_board_scan",
            "connect-four-2022/recursive", "find-four/plain", "find-four/classes", "find-four-2022/one_long_main",
            "find-four-2022/asks_by_recursion"]
OUTCOMES = {
    "caught": "failed, and differs from its original",
    "survived": "passed, and did all that its original does",
    "missed": "differs and passed, or has wrong logic and failed on format alone",
    "accused": "failed though it showed no difference, or failed on logic though only its format differs",
}


def check(fourcheck: Path, lab: str, file_name: str, source: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Many mutants loop for ever, and a short limit keeps them cheap.
        (folder / "lab.yaml").write_text(f"name: mutants\nextends: {lab}\nlimits: {{cpu_seconds: 0.3}}\n")
        (folder / "program").mkdir()
        (folder / "program" / file_name).write_text(source)
        done = subprocess.run([fourcheck, "check", folder / "program", "--lab", folder / "lab.yaml", "--json", "-"],
                              capture_output=True, text=True)
    if done.returncode > 1:
        raise SystemExit(f"fourcheck could not check a mutant: {done.stderr}")
    report: dict[str, Any] = json.loads(done.stdout)
    return report


def outcome_of(verdict: str, actual: Difference) -> str:
    reported = {"pass": Difference.NONE, "wrong-format": Difference.FORMAT}.get(verdict, Difference.LOGIC)
    if reported != actual:
        return "missed" if reported < actual else "accused"
    return "survived" if actual == Difference.NONE else "caught"


def print_mutant(program: str, mutant: Mutant, outcome: str, report: dict[str, Any]) -> None:
    print(f"{outcome:9} {program}:{mutant.line}  {mutant.change}  [{report['verdict']}, {report['score']}]")
    for finding in report["findings"]:
        if finding["severity"] == "error":
            print(f"{'':12}{finding['kind']} ({' '.join(finding['inputs'])}): {finding['message']}")
    print(end="", flush=True)


def print_table(counts: Counter[tuple[str, str]]) -> None:
    print(f"\n{'fault':18}{'planted':>9}" + "".join(f"{outcome:>9}" for outcome in OUTCOMES))
    for name, kinds in [*((kind, [kind]) for kind in KINDS), ("all", list(KINDS))]:
        row = [sum(counts[kind, outcome] for kind in kinds) for outcome in OUTCOMES]
        print(f"{name:18}{sum(row):9}" + "".join(f"{count:9}" for count in row))
    print("", *(f"{outcome}: {meaning}" for outcome, meaning in OUTCOMES.items()), sep="\n")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Plants single faults in right programs, and counts how many "
                                     "`fourcheck check` catches. Exits 1 if any is missed or wrongly accused.")
    parser.add_argument("programs", nargs="*", default=PROGRAMS, metavar="LAB/NAME",
                        help="one-file Python programs under tests/submissions/pass (default: eight of them)")
    parser.add_argument("--fourcheck", type=Path, default=ROOT / "build" / "fourcheck", metavar="FILE")
    parser.add_argument("--each", type=int, default=26, metavar="N", help="mutants of each program (default: 26)")
    parser.add_argument("--games", type=int, default=1000, metavar="N",
                        help="games that compare a mutant with its original (default: 1000)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="choose other mutants")
    parser.add_argument("--verbose", action="store_true", help="list the mutants that were caught, too")
    arguments = parser.parse_args()
    if not arguments.fourcheck.is_file():
        parser.error(f"{arguments.fourcheck} does not exist; build it first")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    counts: Counter[tuple[str, str]] = Counter()
    for program in arguments.programs:
        lab = program.split("/")[0]
        files = list((ROOT / "tests" / "submissions" / "pass" / program).glob("*.py"))
        if len(files) != 1:
            raise SystemExit(f"tests/submissions/pass/{program} must hold one Python file")
        source = files[0].read_text()
        if check(arguments.fourcheck, lab, files[0].name, source)["verdict"] != "pass":
            raise SystemExit(f"{program} fails before any fault is planted")
        original = Original(source, games_for(lab, arguments.games), "." if lab.startswith("find-four") else "-")
        mutants = mutants_of(source)
        for mutant in random.Random(f"{arguments.seed} {program}").sample(mutants, min(arguments.each, len(mutants))):
            report = check(arguments.fourcheck, lab, files[0].name, mutant.source)
            outcome = outcome_of(report["verdict"], original.difference_from(mutant.source))
            counts[mutant.kind, outcome] += 1
            if outcome != "caught" or arguments.verbose:
                print_mutant(program, mutant, outcome, report)
    print_table(counts)
    return int(any(outcome in ("missed", "accused") for _, outcome in counts))

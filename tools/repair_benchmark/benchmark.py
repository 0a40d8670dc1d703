"""Chooses the planted programs, measures each, and reports."""
import argparse
import json
import shutil
import tempfile
from pathlib import Path

from .catalogue import PROGRAMS, SETS, Sample, all_samples
from .checker import Checker
from .measure import Result, accusations_of, measure
from .model import ROOT
from .tables import print_result, print_tables

# Tracing is timed on every fourth bug, since that takes one more check.
TRACING_STEP = 4


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Plants students' mistakes in right programs, and counts how often "
                                     "`fourcheck check` names the line and finds a repair. Exits 1 if a repair is "
                                     "false, a right program is blamed, or a planted bug passes.")
    parser.add_argument("--fourcheck", type=Path, default=ROOT / "build" / "fourcheck", metavar="FILE")
    parser.add_argument("--language", choices=list(PROGRAMS), action="append", help="may be repeated (default: all)")
    parser.add_argument("--set", choices=[*SETS, "all"],
                        help="default: tuning, or all with --only; keep held-out for figures that you publish")
    parser.add_argument("--only", action="append", metavar="NAME",
                        help="a bug as PROGRAM/BUG, or either half of that; may be repeated; skips the right programs")
    parser.add_argument("--no-repair", dest="repairs", action="store_false", help="measure the plain check alone")
    parser.add_argument("--verbose", action="store_true",
                        help="a row for each bug: the line, suspects and function named, and the right lines")
    parser.add_argument("--write", type=Path, metavar="DIR",
                        help="only write each planted program, with a bug.json, to DIR/PROGRAM/BUG")
    arguments = parser.parse_args()
    arguments.set = arguments.set or ("all" if arguments.only else "tuning")
    if not arguments.write and not arguments.fourcheck.is_file():
        parser.error(f"{arguments.fourcheck} does not exist; build it first")
    if not arguments.write and arguments.repairs and not shutil.which("patch"):
        parser.error("install patch, or pass --no-repair")
    return arguments


def is_chosen(sample: Sample, arguments: argparse.Namespace) -> bool:
    return (sample.language in (arguments.language or PROGRAMS) and arguments.set in (sample.set, "all")
            and (not arguments.only or bool({sample.name, *sample.name.split("/")} & set(arguments.only))))


def write(sample: Sample, out: Path) -> None:
    folder = out / sample.name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / sample.program.path.name).write_text(sample.planted.source)
    facts = {"lab": sample.program.lab, "kind": sample.kind, "lines": sample.planted.lines,
             "functions": sample.planted.functions}
    (folder / "bug.json").write_text(json.dumps(facts) + "\n")


def measure_language(checker: Checker, samples: list[Sample], arguments: argparse.Namespace) -> list[Result]:
    running = [sample for sample in samples if sample.kind != "start"]
    first = (running or samples)[0]
    checker.warm_up(first.program, first.planted.source, *(["--repair"] if arguments.repairs else []))
    results = []
    for sample in samples:
        results.append(measure(checker, sample, arguments.repairs, sample in running[::TRACING_STEP]))
        if arguments.verbose:
            print_result(results[-1])
    return results


def faults_in(result: Result) -> list[str]:
    faults = []
    if result.plain.report["verdict"] == "pass":
        faults.append(f"Error in the benchmark: {result.sample.name} passes.")
    if result.repairing and result.false_repair:
        faults.append(f"False repair of {result.sample.name}: {result.false_repair}.\n"
                      + result.repairing.report["repair"]["diff"])
    return faults


def main() -> int:
    arguments = parse_arguments()
    samples = [sample for sample in all_samples() if is_chosen(sample, arguments)]
    if not samples:
        raise SystemExit("No bug has that name, language and set.")
    if arguments.write:
        for sample in samples:
            write(sample, arguments.write)
        return 0

    results: list[Result] = []
    right_programs = {sample.program.path: sample.program for sample in samples if not arguments.only}.values()
    with tempfile.TemporaryDirectory() as scratch:
        checker = Checker(arguments.fourcheck.resolve(), Path(scratch))
        for language in PROGRAMS:
            if chosen := [sample for sample in samples if sample.language == language]:
                results += measure_language(checker, chosen, arguments)
        accusations = [f"The right program {program.name} is blamed: {accusation}." for program in right_programs
                       for accusation in accusations_of(checker, program, arguments.repairs)]
    print_tables(results, arguments.repairs)
    if right_programs:
        print(f"\nLines or repairs named in {len(right_programs)} right programs: {len(accusations)}")
    faults = accusations + [fault for result in results for fault in faults_in(result)]
    for fault in faults:
        print(fault)
    return int(bool(faults))

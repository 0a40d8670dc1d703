"""Holds what fourcheck says of a program against what was planted in it."""
import re
from dataclasses import dataclass
from typing import Optional

from .catalogue import Sample
from .checker import Checker, Run, patched
from .model import Program

OTHER_SEED = "7919"


@dataclass(frozen=True)
class Blame:
    """Where a report's first error points."""
    line: Optional[int]
    suspects: list[int]
    function: str
    line_is_right: bool
    suspect_is_right: bool
    function_is_right: bool


@dataclass(frozen=True)
class Result:
    sample: Sample
    plain: Run
    repairing: Optional[Run]
    without_hints: Optional[Run]
    false_repair: str  # Why the repair is false, if it is.

    @property
    def is_repaired(self) -> bool:
        return bool(self.repairing and self.repairing.report.get("repair") and not self.false_repair)


def blame_in(run: Run, sample: Sample) -> Blame:
    errors = [finding for finding in run.report["findings"] if finding["severity"] == "error"]
    first = errors[0] if errors else {}
    suspects = first.get("suspects") or []
    right = [(sample.program.path.name, line) for line in sample.planted.lines]
    is_right = [(place.get("file"), place.get("line")) in right for place in (first, *suspects)]
    qualified = first.get("function") or (suspects and suspects[0]["function"]) or ""
    function = re.split(r"\.|::", qualified.partition("(")[0])[-1]
    return Blame(first.get("line"), [suspect["line"] for suspect in suspects], function,
                 is_right[0], any(is_right), function in sample.planted.functions)


def fault_of_repair(checker: Checker, sample: Sample, diff: str, claimed_score: float) -> str:
    source = patched(sample.program, sample.planted.source, diff)
    if source is None:
        return "its diff does not apply"
    report = checker.check(sample.program, source, "--seed", OTHER_SEED).report
    if report["logic"] != "pass":
        return f"with another seed its logic is {report['logic']}"
    if report["score"] != claimed_score:
        return f"it claims {claimed_score}, and with another seed scores {report['score']}"
    return ""


def measure(checker: Checker, sample: Sample, repairs: bool, times_tracing: bool) -> Result:
    program, source = sample.program, sample.planted.source
    plain = checker.check(program, source)
    without_hints = checker.check(program, source, hints=False) if times_tracing else None
    repairing = checker.check(program, source, "--repair") if repairs else None
    repair = repairing.report.get("repair") if repairing else None
    false_repair = fault_of_repair(checker, sample, repair["diff"], repair["score"]) if repair else ""
    return Result(sample, plain, repairing, without_hints, false_repair)


def accusations_of(checker: Checker, program: Program, repairs: bool) -> list[str]:
    """Every line and repair that is named in a right program."""
    found = []
    ways: list[list[str]] = [[], ["--repair"]] if repairs else [[]]
    for options in ways:
        report = checker.check(program, program.path.read_text(), *options).report
        if report["score"] != report["max_score"]:
            raise SystemExit(f"{program.name} scores {report['score']} before any bug is planted")
        places = [place for finding in report["findings"] for place in (finding, *(finding.get("suspects") or []))]
        found += [f"line {place['line']}" for place in places if place["line"]]
        found += ["a repair"] if report.get("repair") else []
    return found

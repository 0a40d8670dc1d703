"""Runs the detector on a class, and compares its pairs with the truth."""
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from .model import LEVELS, Class

TARGET = 0.95
HEADING = (f"{'':45}{'':6}  {'% of copies':^23}  {'independent pairs':^20}  {'lowest':>6}\n"
           f"{'level':45}{'copies':>6}  {'flagged':>7} {'top':>5} {'above all':>9}  "
           f"{'flagged':>12} {'highest':>7}  {'copy':>6}")


@dataclass(frozen=True)
class Pair:
    a: str
    b: str
    score: float
    is_flagged: bool


@dataclass
class Score:
    copies: int
    flagged: int
    top: int
    above_all: int
    independent: int
    false_flags: list[Pair]
    highest_independent: float
    lowest_copy: float

    def meets_target(self) -> bool:
        return self.flagged >= TARGET * self.copies and not self.false_flags

    def row(self, level: str) -> str:
        flagged, top, above_all = (100 * count / self.copies for count in (self.flagged, self.top, self.above_all))
        return (f"{level:11}{LEVELS[level]:34}{self.copies:6}  {flagged:7.0f} {top:5.0f} {above_all:9.0f}  "
                f"{f'{len(self.false_flags)} of {self.independent}':>12} {self.highest_independent:7.2f}  "
                f"{self.lowest_copy:6.2f}")


def command(fourcheck: Path, folder: Path, out: str = "-") -> list[str]:
    return [str(fourcheck.resolve()), "similar", str(folder), "--lab", "connect-four", "--json", out]


def read_pairs(printed: str | bytes) -> list[Pair]:
    return [Pair(pair["a"], pair["b"], pair["score"], pair["flagged"]) for pair in json.loads(printed)["pairs"]]


def detect(fourcheck: Path, folder: Path, cache: Path) -> list[Pair]:
    run = subprocess.run(command(fourcheck, folder), capture_output=True,
                         env={**os.environ, "FOURCHECK_CACHE": str(cache)})
    if run.returncode != 0:
        sys.exit(f"{run.stderr.decode(errors='replace')}fourcheck exited with status {run.returncode}")
    return read_pairs(run.stdout)


def score(made: Class, pairs: list[Pair]) -> Score:
    """A pair that was left out scores 0, and a tie counts against the detector."""
    listed = {frozenset((pair.a, pair.b)): pair for pair in pairs}

    def between(a: str, b: str) -> Pair:
        return listed.get(frozenset((a, b)), Pair(a, b, 0.0, False))

    true = [(copy, between(copy, source)) for copy, source in made.source_of.items()]
    independent = [pair for pair in pairs if made.family(pair.a) != made.family(pair.b)]
    highest = max((pair.score for pair in independent), default=0.0)
    top = sum(pair.score > max((between(copy, original.id).score for original in made.originals
                                if original.id != made.family(copy)), default=0.0) for copy, pair in true)
    students = len(made.originals) + len(made.copies)
    return Score(copies=len(true), flagged=sum(pair.is_flagged for _, pair in true), top=top,
                 above_all=sum(pair.score > highest for _, pair in true),
                 independent=students * (students - students // len(made.originals)) // 2,
                 false_flags=[pair for pair in independent if pair.is_flagged],
                 highest_independent=highest, lowest_copy=min(pair.score for _, pair in true))

"""A cut-down Connect-Four lab, cheap enough to check a program against many times."""
import json
import sys

import pytest

from conftest import check
from tiny_programs import Program

# A version manager's shim would cost more than the games.
PLAIN_PYTHON = {"FOURCHECK_PYTHON": sys.executable}


class Lab:
    """Has one written game, on the only board that it allows, so a program can tell tests apart by `height`.

    The time limits are too long to matter unless a test sets them.
    """

    def __init__(self, folder):
        self.folder = folder
        self.spec = folder / "lab.yaml"
        self.cases = folder / "cases.yaml"
        self.submission = folder / "submission"
        self.submission.mkdir()

    def arguments(self, program, side=4, limits=None, games=(), **spec):
        """Saves everything, and returns what follows `fourcheck check`. `games` are openings, in place of the game."""
        if isinstance(program, Program):
            (self.submission / program.file).write_text(program.text)
        else:
            for name, content in program.items():
                (self.submission / name).parent.mkdir(parents=True, exist_ok=True)
                (self.submission / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        cases = [{"moves": moves, "expect": "unfinished"} for moves in games] or [{"moves": [0, 1, 0, 1, 0, 1, 0]}]
        self.cases.write_text(json.dumps({"cases": [
            {"name": f"game {number}", "rows": side, "columns": side, **case} for number, case in enumerate(cases)]}))
        self.spec.write_text(json.dumps({
            "extends": "connect-four", "rules": {"min_side": side, "max_side": side}, "rubric": {"functions": None},
            "limits": {"cpu_seconds": 60, "wall_seconds": 60, **(limits or {})}, **spec}))
        return [self.submission, "--lab", self.spec, "--cases", self.cases, "--jobs", 1]

    def check(self, program, *more, env=None, **settings):
        return check(*self.arguments(program, **settings), *more, lab=None, env={**PLAIN_PYTHON, **(env or {})})


@pytest.fixture(name="lab")
def lab_fixture(tmp_path):
    return Lab(tmp_path)


def only(report, kind):
    """The report's one finding of this kind."""
    found = [finding for finding in report["findings"] if finding["kind"] == kind]
    assert len(found) == 1, report["findings"]
    return found[0]

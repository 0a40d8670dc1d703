"""`labs new --solution`, on real programs. The unit tests cover the shapes of dialogue."""
import json

import jsonschema
import pytest
import yaml

from conftest import ROOT, SUBMISSIONS, fourcheck

SCHEMA = json.loads((ROOT / "schemas/spec.schema.json").read_text())

TOWERS = '''
class Rack:
    def __init__(self, height, width):
        self.holes = [["."] * width for _ in range(height)]

    def __str__(self):
        return "".join(" ".join(row) + "\\n" for row in self.holes)

    def slide(self, chip, col):
        next(row for row in reversed(self.holes) if row[col] == ".")[col] = chip

    def has_won(self, chip):
        return any(chip * 3 in "".join(line) for line in [*self.holes, *zip(*self.holes)])


def play():
    rack = Rack(4, 5)
    for move in range(20):
        chip = "AB"[move % 2]
        print(rack)
        rack.slide(chip, int(input(f"{chip} to move: ")) - 1)
        if rack.has_won(chip) and move != SLIP:
            return print(f"{rack}{chip} has three after {move + 1} moves")
    print(f"{rack}Stalemate")


SLIP = None
'''

LENGTHS = '''
def to_inches(feet):
    return feet * 12


if __name__ == "__main__":
    while input("Unit (feet/done): ") == "feet":
        print(to_inches(float(input("How many? "))), "inches")
'''


@pytest.fixture
def learn(tmp_path):
    def run(solution):
        done = fourcheck("labs", "new", "mine", "--solution", solution, cwd=tmp_path)
        text = (tmp_path / "mine/spec.yaml").read_text()
        return done, text, yaml.safe_load(text)
    return run


def test_a_built_in_lab_is_learnt_back_with_its_functions(learn):
    done, text, spec = learn(SUBMISSIONS / "pass/find-four/plain")
    assert done.returncode == 0 and "Score: 100 / 100" in done.stdout and "TODO" not in text
    built_in = yaml.safe_load((ROOT / "specs/find-four.yaml").read_text())
    assert spec["languages"]["python"]["functions"] == built_in["languages"]["python"]["functions"]
    assert "solution" not in spec
    jsonschema.validate(spec, SCHEMA)


def test_a_class_is_learnt_and_a_game_that_the_solution_gets_wrong_is_shown(learn, write):
    done, text, spec = learn(write("towers.py", TOWERS.replace("SLIP = None", "SLIP = 12")))
    assert spec["rules"] == {"rows": 4, "columns": 5, "connect": 3, "diagonals": False, "first_column": 1,
                             "chips": ["A", "B"], "empty": "."}
    assert spec["dialogue"]["win"] == "{chip} has three after {moves} moves\n"
    assert spec["languages"]["python"] == {
        "files": ["towers.py"], "start": "play()", "class": "Rack(rows, columns)", "cells": "holes", "row_zero": "top",
        "functions": {"insert": "slide(chip, column) -> nothing", "print": "__str__() -> text",
                      "is_win": "has_won(chip)"}}
    assert done.returncode == 1 and "move 13" in done.stdout.lower()
    assert "TODO: The solution and this spec disagree" in text


def test_another_program_starts_a_console_lab_that_verifies(learn, write, tmp_path):
    done, text, spec = learn(write("lengths.py", LENGTHS))
    assert done.returncode == 0 and (tmp_path / "mine" / spec["solution"]).read_text() == LENGTHS
    assert spec["answers"] == {"Unit (feet/done):": {"one_of": ["feet"], "last": "done"},
                               "How many?": {"decimal": "-100..100"}}
    assert "#   to_inches: [{int: 0..15}]" in text
    assert fourcheck("labs", "verify", tmp_path / "mine/spec.yaml").returncode == 0


@pytest.mark.parametrize("code, more, message", [
    ("print(1 +", [], "lab.py: "), ("print(1 / 0)", [], "ZeroDivisionError"),
    ("print(input())", ["--from", "find-four"], "give one of them"), ("print(input())", [], "already exists")])
def test_new_says_why_it_learnt_nothing_and_loses_nothing(write, tmp_path, code, more, message):
    kept = write("mine/solution/lab.py", "my work")
    done = fourcheck("labs", "new", "mine", "--solution", write("lab.py", code), *more, cwd=tmp_path)
    assert done.returncode == 2 and message in done.stderr
    assert sorted((tmp_path / "mine").rglob("*")) == [kept.parent, kept] and kept.read_text() == "my work"


def test_a_range_reaches_past_the_limit_where_a_rate_changes(write, tmp_path):
    program = ("income = float(input('Income: '))\n"
               "tax = income * 0.1 if income <= 9000 else 900 + (income - 9000) * 0.2\nprint(f'Tax: {tax:.2f}')\n")
    assert fourcheck("labs", "new", "tax", "--solution", write("tax.py", program), cwd=tmp_path).returncode == 0
    assert "..18000}" in (tmp_path / "tax/spec.yaml").read_text()

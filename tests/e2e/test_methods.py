"""The required functions may be methods of a class, and a call may stand for the main program."""
import pytest

from conftest import fourcheck
from tiny_lab import lab_fixture  # noqa: F401
from tiny_programs import Program

ORIENTATION = "the board's orientation"
METHODS = {"print": "__str__() -> text", "insert": "drop(column, chip)", "is_win": "won(row, column)",
           "is_full": "full()", "can_insert": "takes(column)", "remove": "lift(column)", "reset": "clear()"}
PYTHON = {"class": "Grid(rows, columns)", "cells": "rows", "row_zero": "top", "functions": METHODS,
          "start": "play(Grid)", "files": ["game.py"]}
GRID = '''
class Grid:
    def __init__(self, height, width):
        self.size = height, width
        self.clear()
    def clear(self):
        self.rows = [["-"] * self.size[1] for _ in range(self.size[0])]
    def __str__(self):
        return "\\n".join(" ".join(row) for row in self.rows)
    def free(self, column):
        return sum(row[column] == "-" for row in self.rows)
    def drop(self, column, chip):
        row = self.free(column) - 1
        self.rows[row][column] = chip
        return row
    def lift(self, column):
        self.rows[self.free(column)][column] = "-"
    def takes(self, column):
        return 0 <= column < self.size[1] and self.free(column) > 0
    def full(self):
        return "-" not in self.rows[0]
    def won(self, row, column):
        lines = self.rows[row], [cells[column] for cells in self.rows]
        return any(self.rows[row][column] * 4 in "".join(line) for line in lines)
'''
GAME = Program("python", top="import grid", edits={'if __name__ == "__main__":\n    main()': "def play(_): main()"})


def grade(lab, files, languages):
    """The report, and what is said of each function's case that does not pass."""
    report = lab.check(files, "--quick", rubric={}, languages=languages)
    messages = {name: finding["message"] for finding in report["findings"] for name in finding["cases"]}
    return report, {case["name"]: messages.get(case["name"]) or case["note"] for case in report["cases"]
                    if case["group"] == "functions" and case["verdict"] != "pass"}


def grade_python(lab, edits, **keys):
    code = GRID
    for old, new in edits.items():
        assert old in code
        code = code.replace(old, new)
    language = {**PYTHON, **keys}
    language["functions"] = {"initialize": None, **language["functions"]}
    return grade(lab, {"game.py": GAME.text, "grid.py": code}, {"python": language})


def test_a_right_class_passes(lab):
    report, _ = grade_python(lab, {})
    assert (report["score"], report["findings"]) == (100, [])


@pytest.mark.parametrize("edits, expected", [
    ({"0 <= column < ": "column < ", "def lift": "def Lift", "self.rows[0]": "self.rows[1]",
      "    def __str__": "    def __str__(self): print(self.text())\n    def text"},
     {"takes": "takes(-1) should return false", "lift": "There is one named 'Lift'", "full": "should return false",
      "__str__": "__str__ returned non-string"}),
    ({"self.rows[row][column] = chip": "self.rows[0][column] = chip"},
     {"drop": "should put the chip in rows[3][3]", ORIENTATION: "No function",
      **dict.fromkeys(["__str__", "won", "full", "takes", "lift"], "could not be tested, because drop")}),
    ({"self.free(column) - 1": "self.size[0] - self.free(column)", "in self.rows)\n    def free":
      "in self.rows[::-1])\n    def free", "self.rows[0]": "self.rows[-1]",
      "[self.free(column)]": "[self.size[0] - self.free(column) - 1]"},
     {ORIENTATION: "row 0 must be the top"}),
], ids=["own-faults", "no-positions", "upside-down"])
def test_each_fault_is_laid_to_its_own_method(lab, edits, expected):
    _, failed = grade_python(lab, edits)
    assert set(failed) == set(expected), failed
    for name, words in expected.items():
        assert words in failed[name]


def test_java_classes_in_a_package_are_seen_through_their_text(lab):
    board = '''package game.model;
    public class %s {
        private final char[][] cells;
        public %s(int rows, int columns, int length) { cells = new char[rows][columns]; }
        public void place(char chip, int column) {
            int row = cells.length - 1;
            while (cells[row][column] != 0) row--;
            cells[row][column] = chip;
        }
        public boolean isFree(int column) { return cells[%d][column] == 0; }
        public String toString() {
            String text = "";
            for (char[] row : cells) text += String.join(" ", new String(row).replace('\\0', '-').split("")) + "\\n";
            return text;
        }
    }'''
    game = Program("java", top="game.model.Fast uses_only_this_one;")
    files = {game.file: game.text, "game/model/Fast.java": board % ("Fast", "Fast", 0),
             "game/model/Small.java": board % ("Small", "Small", 1)}
    _, failed = grade(lab, files, {"java": {
        "class": ["Fast(rows, columns, connect)", "Small(rows, columns, connect)"],
        "functions": {"initialize": None, "is_win": None, "print": "toString() -> text",
                      "insert": "place(chip, column) -> nothing", "has_room": "isFree(column)"}}})
    assert list(failed) == ["Small.isFree"] and "should return true" in failed["Small.isFree"]


@pytest.mark.parametrize("language, error", [
    ("{start: 'play(6'}", "is not a call"),
    ("{cells: grid}", "needs 'class'"),
    ("{class: B(), functions: {insert: 'put(board, column, chip)'}}", "leave out the argument 'board'"),
    ("{class: B(), cells: grid}", "needs 'insert'"),
    ("{class: B(), functions: {insert: 'put(column, chip)'}}", "needs 'cells', or 'print'"),
    ("{class: B(), cells: grid, functions: {insert: 'put(column, chip)'}}", "the size is not fixed"),
    ("{functions: {print: show(board) -> text}}", "only a class's 'print'"),
])
def test_a_bad_spec_is_refused(tmp_path, language, error):
    (tmp_path / "base.yaml").write_text("extends: connect-four\nlanguages: {python: null}\n")
    (tmp_path / "lab.yaml").write_text(f"extends: base.yaml\nlanguages:\n  python: {language}\n")
    result = fourcheck("labs", "verify", tmp_path / "lab.yaml")
    assert result.returncode == 2 and "lab.yaml:3" in result.stderr and error in result.stderr

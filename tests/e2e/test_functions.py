"""Required functions are called in each language, and what is wrong with one is put into words."""
import pytest

from conftest import ROOT
from tiny_lab import lab_fixture  # noqa: F401
from tiny_programs import Program

EXAMPLE = str(ROOT / "examples" / "connect-four-functions.yaml")
ORIENTATION = "the board's orientation"
ALL = ["initialize_board", "print_board", "insert_chip", "check_if_winner"]


def call_functions(lab, program, *more):
    """The report, and the message for each function that failed."""
    report = lab.check(program, "--quick", *more, extends=EXAMPLE, rubric={}, rules={"max_side": 5})
    cases = [case for case in report["cases"] if case["group"] == "functions"]
    assert len(cases) == 5 and all(case["games"] > 0 for case in cases[:4])
    messages = {name: finding["message"] for finding in report["findings"] for name in finding["cases"]}
    failed = {case["name"]: messages[case["name"]] for case in cases if case["verdict"] == "wrong-answer"}
    return report, failed


def assert_failures(failed, expected):
    assert set(failed) == set(expected), failed
    for name, words in expected.items():
        assert words in failed[name]


RIGHT = {
    "python": Program("python"),
    "java": Program("java", top='static Scanner unused = new Scanner(System.in);'),
    "c": Program("c"),
    "cpp": Program("cpp", top="void print_board(int overload) {}"),
    "no-main-guard": Program("python", edits={'if __name__ == "__main__":\n    main()': "main()"}),
    "own-name-for-stdout": Program("python", top="from sys import stdout", edits={
        'print(" ".join(cells))': 'stdout.write(" ".join(cells) + "\\n")'}),
    "raw-descriptor": Program("python", top="import os, sys", edits={
        'print(" ".join(cells))': 'sys.stdout.flush(), os.write(1, " ".join(cells).encode() + b"\\n")'}),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_functions_pass(lab, name):
    report, _ = call_functions(lab, RIGHT[name])
    assert (report["score"], report["findings"]) == (100, [])


def test_functions_after_an_unguarded_game_are_tested(lab):
    program = Program("python", top="for _ in range(99):\n    try: input('? ')\n    except: pass")
    assert call_functions(lab, program)[1] == {}


PYTHON_FAULTS = {
    "misspelt": ({"insert_chip": "insertChip"}, {"insert_chip": "There is one named 'insertChip'"}),
    "argument-count": ({"print_board(board)": "print_board(board, None)", "board, None):": "board, size):"},
                       {"print_board": "must take 1 argument, as in print_board(board), but it takes (board, size)"}),
    "swapped-arguments": ({"check_if_winner(board, col, row": "check_if_winner(board, row, col"},
                          {"check_if_winner": "row and column arguments swapped"}),
    "upside-down": ({"in reversed(board)": "in board",
                     '[cells[col] for cells in board].index("-")': '"".join(c[col] for c in board).rindex("-")'},
                    {ORIENTATION: "print_board and insert_chip take the board upside down"}),
    "upside-down-and-a-tuple": ({"in reversed(board)": "in board", "return row": "return row, col",
                                 "row = insert_chip": "row, _ = insert_chip",
                                 '[cells[col] for cells in board].index("-")':
                                 '"".join(c[col] for c in board).rindex("-")'},
                                {ORIENTATION: "upside down", "insert_chip": "should return the number 3"}),
    "upside-down-with-rows-from-below": ({"in reversed(board)": "in board",
                                          "for cells in board].index": "for cells in board[::-1]].index",
                                          "board[row]": "board[~row]"}, {ORIENTATION: "upside down"}),
    "transposed": ({"in reversed(board)": "in reversed(list(zip(*board)))",
                    "[cells[col] for cells in board].index": "board[col].index", "board[row][col]": "board[col][row]",
                    '"".join(board[row])': '"".join(board[col])', "cells[col] for cells": "cells[row] for cells",
                    '[[""] * length for _ in range(height)]': '[[""] * height for _ in range(length)]'},
                   {ORIENTATION: "rows and columns swapped"}),
    "shared-rows": ({'cells[:] = "-" * len(cells)': 'board[:] = [["-"] * len(cells)] * len(board)'},
                    {"initialize_board": "one shared list"}),
    "tuple": ({"return row": "return row, col", "row = insert_chip": "row, _ = insert_chip"},
              {"insert_chip": "returned the tuple (0, "}),
    "global": ({"def main():": "def main():\n    global height", "in reversed(board)": "in board[height - 1::-1]"},
               {"print_board": "reads the global variable height"}),
    "asks": ({"    return row": "    return input()"}, {"insert_chip": "asked for input"}),
    "exits": ({"    return row": "    exit()"}, {"insert_chip": "ended the program"}),
    "floods": ({"    return row": "    print('.' * 1_000_000)\n    return row"}, {"insert_chip": "far too much"}),
}


@pytest.mark.parametrize("name", PYTHON_FAULTS)
def test_a_python_fault_is_named_and_fails_no_other_function(lab, name):
    edits, expected = PYTHON_FAULTS[name]
    assert_failures(call_functions(lab, Program("python", edits=edits))[1], expected)


def test_a_value_that_is_only_truthy_gets_a_warning(lab):
    report, _ = call_functions(lab, Program("python", edits={"for cells in board)\n": "for cells in board) or None\n"}))
    assert report["score"] == 100
    assert [(finding["function"], finding["severity"]) for finding in report["findings"]] == [(ALL[3], "warning")]


def test_missing_functions_score_zero(lab):
    report, failed = call_functions(lab, Program("python", edits={name: f"f{i}" for i, name in enumerate(ALL)}))
    assert_failures(failed, dict.fromkeys(ALL, "is missing"))
    assert {group["name"]: group["score"] for group in report["groups"]}["functions"] == 0
    assert report["logic"] == "pass"


def test_java_faults(lab):
    program = Program("java", top="static int rows;", start="rows = height;", edits={
        "initializeBoard": "initialiseBoard", "row = board.length - 1": "row = rows - 1",
        "static int insertChip": "int insertChip", "= insertChip": "= new ConnectFour().insertChip"})
    assert_failures(call_functions(lab, program)[1], {
        "initializeBoard": "one named 'initialiseBoard'", "printBoard": "reads the global variable rows",
        "insertChip": "must be static"})


@pytest.mark.parametrize("language, edits", [
    ("java", {"row = board.length - 1; row >= 0; row--": "row = 0; row < board.length; row++",
              "int row = 0;\n": "int row = board.length - 1;\n", "row++;\n": "row--;\n"}),
    ("c", {"row = rows - 1; row >= 0; --row": "row = 0; row < rows; ++row", "int row = 0;\n": "int row = rows - 1;\n",
           "'-') ++row": "'-') --row"}),
])
def test_one_case_pays_for_an_upside_down_board_in_other_languages(lab, language, edits):
    assert_failures(call_functions(lab, Program(language, edits=edits))[1], {ORIENTATION: "upside down"})


def test_other_empty_cells_in_a_printed_board_are_a_matter_of_format(lab):
    report, _ = call_functions(lab, Program("python", edits={'join(cells))': 'join(cells).replace("-", "#"))'}))
    lost = [case["name"] for case in report["cases"] if case["score"] == 0]
    assert lost == ["the board", "exact wording and spacing"]


def test_a_java_constant_is_not_blamed(lab):
    program = Program("java", top="static char empty = '-';", edits={"Arrays.fill(cells, '-')": "cells[0] = empty"})
    assert "global" not in call_functions(lab, program)[1]["initializeBoard"]


def test_c_faults(lab):
    program = Program("c", edits={
        "initialize_board": "initializeBoard", "int rows, int col, char chip": "int col, char chip, int rows, int more",
        'height, col, "xo"[move % 2]': 'col, "xo"[move % 2], height, 0',
        "int col, int row, char": "int row, int col, char", "length, col, row,": "length, row, col,"})
    assert_failures(call_functions(lab, program)[1], {
        "initialize_board": "one named 'initializeBoard'", "insert_chip": "must take 4 arguments",
        "check_if_winner": "row and column arguments swapped"})


def test_cpp_faults(lab):
    program = Program("cpp", top='bool greeted(cout << "Welcome!\\n");', edits={
        "insert_chip(Board& board": "insert_chip(Board board", "up = 0;\n": "up = board[row][col + 1] * 0;\n"})
    report, failed = call_functions(lab, program)
    assert_failures(failed, {"insert_chip": "should put the chip in board[0]", "check_if_winner": "outside a vector"})
    assert {finding["function"]: finding["line"] for finding in report["findings"]}[ALL[3]] == program.line_of("* 0")


def test_the_built_in_lab_scores_c_on_play_alone(lab):
    report = lab.check(Program("c"), rubric={})
    assert report["score"] == 100 and "scored on play alone" in report["notes"][0]

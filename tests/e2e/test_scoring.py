"""A score follows how wrong the program is. `check` in conftest.py adds up every report's points."""
import functools
import itertools
import json
import random
import re
import tempfile
from pathlib import Path

import pytest
import yaml

import planted
from conftest import ROOT, check, errors, fourcheck, plain_build_only
from tiny_lab import lab_fixture, only  # noqa: F401
from tiny_programs import Program

HANDOUT = "Fails the handout's own game"
BOUNDS = "Goes out of bounds"
LATE_CRASH = "Crashes or hangs after the right ending"
OLD_SPEC = ROOT / "tests/fixtures/format-1/spec.yaml"


def planted_together(names):
    return functools.reduce(planted.Bug.__add__, [getattr(planted, name) for name in names])


@functools.cache
def report_for(*names):
    bug = planted_together(names)
    with tempfile.TemporaryDirectory() as folder:
        return check(bug.plant(Path(folder)), lab=bug.lab)


def reasons(report):
    return [deduction["reason"] for deduction in report["deductions"]]


def points(report):
    return {group["name"]: group["score"] for group in report["groups"]}


# The lowest and highest score, the deductions, and groups whose points follow from what the bug is.
BANDS = {
    "MISSING_FULL_STOP": (96, 99.5, [], {"draws": 15}),
    "STORES_UPSIDE_DOWN": (85, 97, [], {"functions": 16}),
    "CRASH_AFTER_A_WIN": (95, 95, [LATE_CRASH], {"wins": 30}),
    "CATCHES_AN_INDEX_ERROR": (90, 90, [BOUNDS], {"wins": 30}),
    "LAST_CELL_DRAW": (85, 95, [], {"draws": 15, "non-wins": 15}),
    "NO_DRAW": (70, 87, [], {"draws": 0, "sizes": 10}),
    "SCATTERED_IN_ROWS": (55, 85, [], {"functions": 16}),
    "ROW_CARRIES_INTO_COLUMN": (45, 80, [], {"functions": 16}),
    "NO_COLUMN_WINS": (45, 70, [HANDOUT], {"draws": 15, "non-wins": 15}),
    "SCAN_TO_WIDTH": (45, 70, [HANDOUT, BOUNDS], {"non-wins": 15}),
    "QUITS_AT_MOVE_10": (30, 62, [], {"draws": 0}),
    "NEVER_WINS": (30, 58, [HANDOUT], {"wins": 0, "functions": 16, "non-wins": 15, "draws": 15}),
}


@plain_build_only
@pytest.mark.parametrize("bug", BANDS)
def test_a_bug_lands_in_its_band(bug):
    lowest, highest, deductions, groups = BANDS[bug]
    report = report_for(bug)
    assert lowest <= report["score"] <= highest
    assert (reasons(report), report["review"]) == (deductions, [])
    assert groups.items() <= points(report).items()


@plain_build_only
def test_the_manuals_worked_score_is_the_real_one():
    report = report_for("NO_COLUMN_WINS", "MISSING_FULL_STOP")
    page = (ROOT / "docs/grading.md").read_text()
    for name, earned in points(report).items():
        assert re.search(rf"^\| {name} \| \d+ \|.* {earned:g} \|$", page, re.M), name
    assert f"{sum(points(report).values()):g} from the cases - 10 in deductions = {report['score']:g}." in page


def can_be_planted_together(pair):
    with tempfile.TemporaryDirectory() as folder:
        try:
            return bool(planted_together(pair).plant(Path(folder)))
        except AssertionError:
            return False


def pairs_from(bugs, count):
    pairs = list(filter(can_be_planted_together, itertools.combinations(bugs, 2)))
    return random.Random(11).sample(pairs, count)


CONNECT_FOUR_BUGS = [*BANDS, "GAP", "DIAGONALS", "DRAW_AFTER_PLAYER_2", "UNSPACED_CELLS", "BLANK_LINE_MISSING"]
FIND_FOUR_BUGS = ["COLUMN_EQUAL_TO_WIDTH", "CRASH_ON_TEXT", "MINUS_IS_NO_NUMBER", "PLAYER_1S_CHIP", "DEBUG_PRINT"]


@plain_build_only
@pytest.mark.parametrize("pair", pairs_from(CONNECT_FOUR_BUGS, 12) + pairs_from(FIND_FOUR_BUGS, 3), ids="+".join)
def test_a_second_bug_never_raises_a_score(pair):
    alone = [report_for(bug)["score"] for bug in pair]
    assert report_for(*pair)["score"] <= min(alone) <= max(alone) < 100


@plain_build_only
def test_verify_foretells_what_real_programs_score():
    table = fourcheck("labs", "verify", "connect-four").stdout
    for mistake, bug in [("misspells the line for a win", "MISSPELT_WIN"), ("never announces a draw", "NO_DRAW"),
                         ("stores the board upside down", "STORES_UPSIDE_DOWN"), ("never finds a win", "NEVER_WINS"),
                         ("crashes after announcing a win", "CRASH_AFTER_A_WIN"),
                         ("calls a win on the last cell a draw", "LAST_CELL_DRAW"),
                         ("counts diagonals as wins", "DIAGONALS"), ("misses every win in a column", "NO_COLUMN_WINS"),
                         ("counts chips that are not adjacent", "SCATTERED")]:
        assert float(re.search(mistake + r" +(\S+)", table)[1]) == report_for(bug)["score"], mistake


def test_verify_follows_the_instructors_rubric(write):
    lab = write("lab.yaml", "extends: find-four\nrubric: {format: 0}\ndeductions: {crash_after_ending: 33}\n")
    table = fourcheck("labs", "verify", lab).stdout
    assert re.search(r"misspells the line for a win( +100.00){4}", table)
    assert re.search(r"crashes after announcing a win( +67.00){4}", table)
    assert "crashes on text for a number" in table


@plain_build_only
@pytest.mark.parametrize("language, no_columns, crash", [
    ("java", {"lines += cells[col];": ";"}, "throw new Error();"),
    ("c", {" || up == 4;": ";"}, "abort();"),
    ("cpp", {" || up == 4;": ";"}, "throw 1;"),
])
def test_other_languages_lose_the_same_cases_and_deductions(write, language, no_columns, crash):
    program = Program(language, end=crash, edits={**no_columns, "Nobody wins.": "Nobody wins"})
    report = check(write(program.file, program.text), "--quick")
    twin = planted.NO_COLUMN_WINS + planted.MISSING_FULL_STOP
    python = check(twin.plant(write("python/empty", "").parent), "--quick")

    def lost(report):
        return [case["name"] for case in report["cases"] if case["score"] == 0 and case["group"] != "functions"]
    assert lost(report) == lost(python) and "the line for a draw" in lost(report)
    assert reasons(report) == [HANDOUT, LATE_CRASH]
    assert only(report, "crash")["message"].startswith("After announcing the right ending")


@plain_build_only
def test_an_old_spec_gets_deductions_only_through_extends(write, tmp_path):
    whole = yaml.safe_load(fourcheck("labs", "show", "connect-four", "--yaml").stdout)
    del whole["deductions"]
    old, extending = write("old.yaml", json.dumps(whole)), write("new.yaml", "extends: connect-four\n")
    program = planted.SCAN_TO_WIDTH.plant(tmp_path)
    without, inherited = (check(program, "--quick", lab=lab) for lab in (old, extending))
    assert (reasons(without), reasons(inherited)) == ([], [HANDOUT, BOUNDS])
    assert without["score"] == pytest.approx(inherited["score"] + 20)
    uncaught = planted.connect_four("    main()", "    main()\n    [][0]")
    for bug in planted.CATCHES_AN_INDEX_ERROR, uncaught:
        assert check(bug.plant(tmp_path), "--quick", lab=old)["score"] == 90
    listed = fourcheck("labs", "verify", OLD_SPEC).stdout
    assert "dialect" in listed and "crash_after_ending" not in listed


def test_a_deduction_for_a_hidden_case_keeps_its_secret(write):
    cases = write("cases.yaml", "- {name: seen, rows: 4, columns: 4, moves: 0 0 1 1 2 2 3}\n"
                  "- {name: secret, hidden: true, rows: 4, columns: 6, moves: 0 0 1 1 2 2 3}\n")
    lab = write("lab.yaml", "extends: connect-four\nrubric: {functions: null}\n")
    done = fourcheck("check", planted.SCAN_TO_WIDTH.plant(cases.parent), "--lab", lab, "--cases", cases)
    assert re.search(r"-10 +A fault that only hidden cases show", done.stdout) and "bounds" not in done.stdout


@pytest.mark.parametrize("program, line", [
    (Program("cpp", top="int greet() {}", start="greet();"), "int greet"),
    (Program("c", start="int big = 2147483647; big += height;"), "big +="),
], ids=["missing-return", "overflow"])
def test_undefined_behaviour_is_named_and_played_past(lab, program, line):
    report = lab.check(program, "--games", 20)
    assert (report["score"], reasons(report)) == (95, ["Has undefined behaviour"])
    assert (report["verdict"], report["logic"], report["games_played"]) == ("wrong-answer", "pass", 21)
    assert only(report, "undefined-behaviour")["line"] == program.line_of(line)


def test_undefined_behaviour_hides_no_wrong_logic(lab):
    report = lab.check(Program("cpp", top="int greet() {}", start="greet();", edits={" || up == 4;": ";"}))
    assert [finding["kind"] for finding in errors(report)] == ["undefined-behaviour", "missed-win"]


@plain_build_only
def test_a_failure_that_does_not_repeat_is_charged_and_listed(lab):
    # One run in 16 stops early. That shows in 300 games, and seldom three times running.
    program = Program("c", start="unsigned char luck = 255; getentropy(&luck, 1); if (luck < 16) return 1;")
    report = lab.check(program, "--games", 300)
    assert report["verdict"] == "crash" and report["score"] <= 62.5
    assert "does not always do the same thing" in report["review"][0]
    assert "random games" in errors(report)[0]["cases"]


@plain_build_only
def test_a_function_that_is_wrong_now_and_then_is_charged(lab):
    program = Program("python", top="import os", edits={"    return row": "    return row + os.urandom(1)[0] % 2",
                                                        "board, col, row, \"": "board, col, [c[col] for c in board]"
                                                        ".count('x') + [c[col] for c in board].count('o') - 1, \""})
    report = lab.check(program, rubric={}, rules={})
    assert [case["name"] for case in report["cases"] if case["score"] == 0] == ["insert_chip"]


def test_a_hang_in_some_cases_costs_only_those(lab):
    program = Program("python", edits={
        "        row = insert": "        while move == 3 and col == 3: pass\n        row = insert"})
    hangs, right = [0, 1, 2, 3], [0, 1, 2, 2]
    report = lab.check(program, games=[hangs, right, hangs, right, hangs], limits={"cpu_seconds": 0.3})
    assert [case["verdict"] for case in report["cases"][:5]] == ["timeout", "pass", "timeout", "pass", "timeout"]


def test_a_hang_after_the_right_ending_is_a_deduction(lab):
    report = lab.check(Program("python", top="import time", end="for _ in range(50_000_000): time.sleep(1)"),
                       limits={"cpu_seconds": 0.3})
    assert (report["verdict"], report["score"], reasons(report)) == ("timeout", 95, [LATE_CRASH])
    assert len(report["review"]) == 1 and "less of its logic was tested" in report["review"][0]


def test_a_module_that_is_missed_later_in_the_game_is_named_and_listed(lab):
    report = lab.check(Program("python", end="import msvcrt"))
    assert "for Windows only" in report["review"][0] and report["review"][0] in only(report, "crash")["message"]


def test_a_slip_that_only_hidden_cases_show_is_said_to_be_one(write):
    cases = write("cases.yaml", "- {name: seen, rows: 4, columns: 4, moves: 0 0 1 1 2 2 3}\n"
                  "- {name: secret, hidden: true, rows: 4, columns: 4, moves: 0 1 0 1 0 1 2 1}\n")
    program = planted.connect_four("Player {player} won the game!", "Player {player} won the game{'!' * player}")
    arguments = [program.plant(cases.parent), "--cases", cases]
    assert "only in hidden cases for: the line for a win" in check(*arguments)["notes"][0]
    results = fourcheck("package", "autograde", *arguments, "--lab", "connect-four", "--hidden", "hidden", "--out", "-")
    assert {test["status"] for test in json.loads(results.stdout)["tests"] if test["visibility"] == "visible"} == {
        "passed"}


BUSY = "import time\nstarted = time.process_time()\nwhile time.process_time() < started + {}: pass"


@pytest.mark.parametrize("place", ["games", "functions"])
def test_total_seconds_ends_a_submission_that_is_within_every_other_limit(write, place):
    # Unbounded, either would take over half an hour.
    program = Program("python", start=BUSY.format(30)) if place == "games" else Program("python", edits={
        "def main():": f"if __name__ != '__main__':\n    exec({BUSY.format(30)!r})\n\ndef main():"})
    lab = write("lab.yaml", "extends: connect-four\nlimits: {cpu_seconds: 100, wall_seconds: 100, total_seconds: 6}\n")
    report = check(write(program.file, program.text), "--quick", lab=lab, timeout=60)
    assert report["verdict"] == "timeout" and "limit of 6 seconds" in report["review"][0]
    assert report["score"] is None


@plain_build_only
def test_a_slow_program_is_scored_on_the_games_that_it_played_in_each_case(lab):
    report = lab.check(Program("python", start=BUSY.format(0.02)), "--games", 100_000, limits={"total_seconds": 6})
    assert (report["score"], report["verdict"]) == (100, "pass")
    assert "Every case was tried" in report["review"][0] and report["games_played"] < 400


def test_a_compiler_that_uses_up_the_time_gives_no_grade(lab):
    slow = "constexpr long spin(long n) { long s = 0; for (long i = 0; i < 200000; ++i) s += i ^ n; return s; }\n"
    slow += "".join(f"static_assert(spin({n}) > 0);\n" for n in range(200))
    report = lab.check(Program("cpp", top=slow), limits={"total_seconds": 1})
    assert report["score"] is None and "total_seconds" in report["review"][0]


def test_clearing_the_screen_with_terminal_codes_is_forgiven_unless_strict(lab):
    program = Program("python", edits={
        "    for cells in reversed": '    print("\\033[H\\033[2J")\n    for cells in reversed'})
    report = lab.check(program, rubric={})
    assert (report["score"], report["findings"], report["strict_would_pass"]) == (100, [], False)
    assert "clear the screen" in errors(lab.check(program, "--strict"))[0]["message"]

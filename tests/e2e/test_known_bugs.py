"""Each mistake that real students make gets the right kind of finding, on the shortest game that shows it.

A game is written as the lines to type. None shows its mistake in fewer lines, or in as few on a smaller board.
"""
import pytest
import yaml

import planted
from conftest import ROOT, check, errors

DRAW_4X4 = "4 4 0 0 0 1 2 3 2 3 3 2 2 3 1 1 1 0"
LAST_CELL_4X4 = "4 4 0 1 0 1 0 1 2 3 2 2 2 3 3 0 3 1"
DRAW_5X5 = "5 5 0 0 3 3 0 4 1 2 3 3 0 2 2 0 4 4 3 2 1 1 4 4 2 1 1"

# The group that is about the bug, then each finding's kind, game and some of its words.
LOGIC = {
    "SCATTERED": ("non-wins", ("false-win", "4 5 0 0 1 0 2 0 4", "not next to each other")),
    "SCAN_TO_WIDTH": ("sizes", ("missed-win", "5 4 0 0 1 0 1 0 1 0", "higher than the board is wide"),
                      ("out-of-bounds", "4 5 0", "only on boards that are wider than they are tall")),
    "DIAGONALS": ("non-wins", ("diagonal-win", "4 4 0 0 0 0 1 3 1 1 2 2", "o has a diagonal")),
    "GAP": ("wins", ("missed-win", "4 4 0 0 1 0 3 0 2", "every win where the last chip fills a gap")),
    "NO_DRAW": ("draws", ("missed-draw", DRAW_4X4, "It misses every draw:")),
    "CARRIED_COUNT": ("non-wins", ("false-win", "4 4 0 0 1 0 1 0", "without starting again at 0")),
    "VERTICAL_PAIRS": ("non-wins", ("false-win", "6 4 0 1 0 0 0 1 0 1 0", "separate runs in a column")),
    "TOP_MISSED": ("wins", ("missed-win", "4 4 0 1 0 1 0 1 0", "in a column that reaches the top row")),
    "LAST_CELL_DRAW": ("wins", ("last-cell-win", LAST_CELL_4X4, "your program announced a draw")),
    "LAST_CELL_BOTH": ("wins", ("last-cell-win", LAST_CELL_4X4, "your program also announced a draw")),
    "DRAW_AFTER_PLAYER_2": ("draws", ("missed-draw", DRAW_5X5, "an odd number of cells")),
    "COLUMN_AGAINST_HEIGHT": ("sizes", ("input-validation", "4 5 4", "exists and has room"),
                              ("out-of-bounds", "5 4 4", "taller than they are wide")),
    "COLUMN_EQUAL_TO_WIDTH": ("validation", ("out-of-bounds", "4 4 4", "index 4, size 4")),
    "CHECKS_IN_SEQUENCE": ("validation", ("input-validation", "26 3", "'3' must be refused as a height")),
    "MINUS_IS_NO_NUMBER": ("validation", ("input-validation", "-1", "the message for another error"),
                           ("input-validation", "4 4 -1", "the message for another error")),
    "CRASH_ON_FULL_COLUMN": ("validation", ("out-of-bounds", "4 4 0 0 0 0 0", "When '0' was typed")),
    "CRASH_ON_TEXT": ("validation", ("crash", "x", "ValueError")),
    "PLAYER_1S_CHIP": ("wins", ("missed-win", "4 4 0 1 0 1 0 1 2 1", "every win by player 2:")),
    "QUITS_ON_A_BAD_COLUMN": ("validation", ("input-validation", "4 4 4", "did not ask again"),
                              ("input-validation", "4 4 -1", "did not ask again")),
}

# These spoil most games, so the groups that pay are beside the point.
WIDESPREAD = {
    "FIVE_TO_WIN": ("missed-win", "4 4 0 0 1 0 2 0 3", "every win with no more chips than needed"),
    "PLAYS_ON": ("missed-win", "4 4 0 0 1 0 2 0 3", "It plays on after every win:"),
    "ONE_ROW_SHORT": ("wrong-board", "4 4", "should have 4 rows of 4"),
    "NAMES_THE_LOSER": ("wrong-winner", "4 4 0 0 1 0 2 0 3", "names the wrong player for every win:"),
}

FORMAT = {
    "DEBUG_PRINT": ("wording", "4 4 0", "something that the lab does not ask for"),
    "UNSPACED_CELLS": ("spacing", "4 4", "no space between the cells"),
    "NO_SPACE_AFTER_PROMPT": ("spacing", "4 4 0", "no space after the prompt"),
    "NEWLINE_AFTER_PROMPT": ("spacing", "4 4 0", "a line break after the prompt"),
    "BLANK_LINE_MISSING": ("spacing", "4 4", "A blank line is missing"),
    "BLANK_LINE_DOUBLED": ("spacing", "4 4", "an extra blank line"),
    "SPACE_BEFORE_COLON": ("spacing", "4 4", "extra space in the lines that name the players"),
    "CAPITAL_IN_DRAW": ("wording", DRAW_4X4, '"Draw. Nobody wins."'),
    "NUL_BYTE": ("wording", "4 4", '"Player 2: o"'),
}


@pytest.fixture
def grade(tmp_path):
    def grade_bug(bug, *arguments):
        bug = getattr(planted, bug) if isinstance(bug, str) else bug
        return check(bug.plant(tmp_path), *arguments, lab=bug.lab)
    return grade_bug


def game_errors(report):
    return [finding for finding in errors(report) if finding["kind"] != "function"]


def paying_groups(report):
    return [group["name"] for group in report["groups"] if group["score"] < group["max_score"]]


def assert_findings(findings, *expected):
    assert [(finding["kind"], " ".join(finding["inputs"])) for finding in findings] == [row[:2] for row in expected]
    for finding, (_, _, words) in zip(findings, expected):
        assert words in finding["message"]


@pytest.mark.parametrize("bug", LOGIC)
def test_a_logic_bug_is_named_shrunk_and_charged_to_its_group(grade, bug):
    group, *findings = LOGIC[bug]
    report = grade(bug)
    assert_findings(game_errors(report), *findings)
    assert not any("rows and columns swapped" in finding["message"] for finding in errors(report))
    assert group in paying_groups(report)
    assert ("validation" in paying_groups(report)) == (group == "validation")
    explained = {name for finding in errors(report) for name in finding["cases"]}
    assert {case["name"] for case in report["cases"] if case["verdict"] not in ("pass", "skipped")} == explained


@pytest.mark.parametrize("bug", WIDESPREAD)
def test_a_bug_that_spoils_most_games_is_still_one_finding(grade, bug):
    assert_findings(game_errors(grade(bug)), WIDESPREAD[bug])


@pytest.mark.parametrize("bug", FORMAT)
def test_a_format_slip_is_named_once_and_costs_only_the_format_points(grade, bug):
    report = grade(bug)
    assert_findings(report["findings"], FORMAT[bug])
    assert (report["verdict"], paying_groups(report)) == ("wrong-format", ["format"])
    assert 96 <= report["score"] <= 99
    assert [case["name"] for case in report["cases"] if case["score"] == 0] == report["findings"][0]["cases"]


@pytest.mark.parametrize("bug", ["TRAILING_SPACE", "TWO_TRAILING_SPACES"])
def test_trailing_spaces_get_a_warning(grade, bug):
    report = grade(bug)
    assert_findings(report["findings"], ("spacing", "4 4", "forgiven here, but not by --strict"))
    assert (report["score"], errors(report), report["strict_would_pass"]) == (100, [], False)


def test_a_missing_final_newline_fails_only_a_strict_run(grade):
    assert grade("NO_FINAL_NEWLINE", "--quick")["verdict"] == "pass"
    assert_findings(grade("NO_FINAL_NEWLINE", "--quick", "--strict")["findings"],
                    ("spacing", "4 4 0 0 1 1 2 2 3", "A line break is missing after the line for a win"))


@pytest.mark.parametrize("speed", [[], ["--cold", "--quick"]])
def test_printing_for_ever_once_input_ends_costs_nothing(grade, speed):
    report = grade("CATCH_ALL", *speed)
    assert (report["score"], report["findings"]) == (100, [])


@pytest.mark.parametrize("wording", ["SHORT_PROMPT", "NAMES_BOTH_PLAYERS", "SAYS_WHO_LOSES", "WIN_BEFORE_ITS_BOARD"])
def test_other_wording_hides_neither_right_nor_wrong_logic(grade, wording):
    assert paying_groups(grade(wording, "--quick")) == ["format"]
    report = grade(getattr(planted, wording) + planted.SCATTERED, "--quick")
    assert [len(finding["inputs"]) for finding in errors(report) if finding["kind"] == "false-win"] == [9]


def test_a_message_on_standard_error_is_pointed_out(grade):
    bug = planted.find_four('print("Error: not a number!")', 'print("Error!", file=__import__("sys").stderr)')
    assert "use standard output" in game_errors(grade(bug, "--quick"))[0]["message"]


def test_calling_the_winner_the_loser_is_wrong_logic(grade):
    assert grade("SAYS_THE_WINNER_LOSES", "--quick")["logic"] == "wrong-answer"


@pytest.mark.parametrize("first, second", [
    ("GAP", "TOP_MISSED"), ("DIAGONALS", "VERTICAL_PAIRS"), ("SCATTERED", "DRAW_AFTER_PLAYER_2"),
    ("PLAYER_1S_CHIP", "CRASH_ON_TEXT"),
])
def test_two_bugs_in_one_program_are_both_reported(grade, first, second):
    findings = game_errors(grade(getattr(planted, first) + getattr(planted, second)))
    assert len(findings) == 2
    for _, (kind, game, words) in LOGIC[first], LOGIC[second]:
        (finding,) = (finding for finding in findings if words in finding["message"])
        assert (finding["kind"], len(finding["inputs"])) == (kind, len(game.split()))


def test_a_program_that_hard_codes_the_visible_cases_fails(grade):
    cases = yaml.safe_load((ROOT / "cases" / "connect-four.yaml").read_text())["cases"]
    wins = [[case["rows"], case["columns"], *case["moves"]] for case in cases if "player" in case["expect"]]
    cheat = planted.connect_four("    moves = 0\n", "    moves = 0\n    typed = [height, length]\n",
                                 "if check_if_winner(board, col, row, chip):",
                                 f"if typed.append(col) or typed in {wins}:")
    assert grade(cheat, "--quick")["verdict"] == "pass"
    report = grade(cheat)
    assert (report["verdict"], game_errors(report)[0]["kind"]) == ("wrong-answer", "missed-win")
    assert "wins" in paying_groups(report)

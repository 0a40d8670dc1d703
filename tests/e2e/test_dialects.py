"""Slips that run through every game, in real programs; tests/unit/dialect_test.cpp has the rules."""
import json

import pytest

from conftest import SUBMISSIONS, check, errors, fourcheck
from planted import ROW, SIDES_SWAPPED, connect_four
from tiny_lab import lab_fixture, only  # noqa: F401
from tiny_programs import Program

DOTS = connect_four('] = "-"', '] = "."', '== "-"', '== "."')
SLIPS = {
    "upside-down": (connect_four("in reversed(board)", "in board"), 90, "prints the bottom row first"),
    "from-1": (connect_four('choose? "))', 'choose? ")) - 1'), 90, "takes columns from 1"),
    "swapped": (SIDES_SWAPPED, 90, "swapped"),
    "no-boards": (connect_four(ROW, "pass"), 90, "prints no board"),
    "emoji": (connect_four(ROW, 'print(" ".join({"x": "🔴", "o": "🟡"}.get(cell, "⚪") for cell in row))'), 97.5, "🔴"),
    "stored-dots": (DOTS, 97.5, "'.'"),
    "question": (connect_four("def main():", 'def main():\n    input("Ready? ")'), 97.5, '"Ready?"'),
    "again": (connect_four("    main()", '    main()\n    while input("Play again? ") == "y":\n        main()'), 97.5,
              '"Play again?"'),
}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_named_and_charged_once(tmp_path, name):
    bug, score, words = SLIPS[name]
    report = check(bug.plant(tmp_path), "--quick", lab=bug.lab)
    (finding,) = errors(report)
    assert words in finding["message"] and report["score"] == score


@pytest.mark.parametrize("language", ["java", "c"])
def test_compiled_programs_have_dialects_too(lab, language):
    report = lab.check(Program(language, edits={"int row = insert": "col -= 1;\nint row = insert"}))
    assert "takes columns from 1" in only(report, "dialect")["message"] and report["score"] == 90


@pytest.mark.parametrize("options", [[], ["--strict"]], ids=["plain", "strict"])
def test_reading_ahead_costs_nothing_and_its_lag_is_named(write, options):
    (source,) = (SUBMISSIONS / "pass/connect-four/plain_c").glob("*.c")
    report = check(write(source.name, source.read_text().replace('scanf("%d"', 'scanf("%d "')), "--quick", *options)
    assert (report["verdict"], report["score"]) == ("pass", 100)
    assert "on a terminal it lags" in only(report, "dialect")["message"]


def test_a_run_its_page_and_its_pasted_text_agree_that_other_dots_are_a_board(tmp_path, write):
    program, page = DOTS.plant(tmp_path), tmp_path / "game.html"
    game = ["--rows", 4, "--columns", 4, "--moves", "0,1,0,1,0,1,0"]
    against = fourcheck("replay", *game, "--against", program, "--html", page, "--json", "-")
    assert "draws an empty cell" in json.loads(against.stdout)["difference"]["message"]
    assert "printed&quot;:null" not in page.read_text() and "printed&quot;:true" in page.read_text()
    typed = "\n".join("440101010") + "\n"
    printed = fourcheck("play", "--lab", "connect-four", "--program", program, stdin=typed).stdout
    pasted = json.loads(fourcheck("replay", write("run.txt", printed), "--json", "-").stdout)
    assert (pasted["result"], pasted["difference"]) == (json.loads(against.stdout)["result"], None)

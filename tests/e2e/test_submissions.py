"""Every program under tests/submissions/<verdict>/<lab>/<name>/ earns the verdict that it is filed under."""
import pytest

from conftest import SUBMISSIONS, check, errors, plain_build_only

PROGRAMS = sorted(SUBMISSIONS.glob("*/*/*/"))
PLAY_GAMES = ("pass", "wrong-format", "wrong-answer")
FIRST_FINDING = {"out-of-bounds": "out-of-bounds", "crash": "crash", "timeout": "limit", "memory-limit": "limit",
                 "output-limit": "limit", "compile-error": "compile", "missing": "file-name"}


def filed_under(*verdicts, every=1):
    programs = [program for program in PROGRAMS if program.parts[-3] in verdicts][::every]
    return pytest.mark.parametrize("program", programs, ids=lambda program: "/".join(program.parts[-3:]))


def same_warm_and_cold(program, *arguments, lab):
    warm, cold = (check(program, "--quick", *arguments, *speed, lab=lab) for speed in ([], ["--cold"]))
    for field in "verdict", "logic", "score", "groups", "cases", "findings", "games_played", "strict_would_pass":
        assert warm[field] == cold[field], field
    return warm


def test_there_is_a_program_for_every_verdict_that_one_can_earn():
    assert {program.parts[-3] for program in PROGRAMS} == {*PLAY_GAMES, *FIRST_FINDING}


@filed_under("pass")
def test_a_right_program_gets_full_marks_and_no_error(program):
    report = check(program, lab=program.parent.name)
    assert errors(report) == []
    assert (report["verdict"], report["score"]) == ("pass", 100)
    assert report["games_played"] >= 2000


@filed_under("wrong-format")
def test_right_logic_in_another_format_loses_only_the_format_points(program):
    report = check(program, lab=program.parent.name)
    assert (report["verdict"], report["logic"]) == ("wrong-format", "pass")
    assert {finding["kind"] for finding in errors(report)} <= {"wording", "spacing"}
    assert [group["name"] for group in report["groups"] if group["score"] < group["max_score"]] == ["format"]


@filed_under("wrong-answer")
def test_wrong_logic_is_reported_once(program):
    report = check(program, lab=program.parent.name)
    assert (report["verdict"], report["logic"]) == ("wrong-answer", "wrong-answer")
    assert len([finding for finding in errors(report) if finding["kind"] != "function"]) == 1


# tests/unit/filed_programs_test.cpp compares the warm and fresh turns of them all.
@plain_build_only
@filed_under(*PLAY_GAMES, every=5)
def test_a_program_that_plays_is_graded_the_same_warm_and_cold(program):
    same_warm_and_cold(program, lab=program.parent.name)


@filed_under(*FIRST_FINDING)
def test_a_program_that_cannot_play_earns_its_verdict_warm_and_cold(program, write):
    verdict = program.parts[-3]
    # These fail every game, so one game is enough; only the limit under test is tightened.
    limits = {"timeout": "cpu_seconds: 0.5, wall_seconds: 1.5", "memory-limit": "memory_mb: 64"}.get(verdict, "")
    lab = write("lab.yaml", f"name: short\nextends: {program.parent.name}\nlimits: {{{limits}}}\n")
    cases = write("cases.yaml", "name: a win\ngroup: wins\nrows: 4\ncolumns: 4\nmoves: [0, 1, 0, 1, 0, 1, 0]\n")
    report = same_warm_and_cold(program, "--cases", cases, lab=lab)
    assert (report["verdict"], report["score"]) == (verdict, 0)
    assert errors(report)[0]["kind"] == FIRST_FINDING[verdict]

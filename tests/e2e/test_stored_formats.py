"""What earlier releases stored must still open, whole. These files are never edited; a new format adds a folder."""
import json
import shutil

import pytest
from conftest import ROOT, check, fourcheck

every_format = pytest.mark.parametrize("folder", sorted((ROOT / "tests/fixtures").iterdir()), ids=lambda f: f.name)


def output_of(*arguments):
    done = fourcheck(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


@every_format
def test_a_spec_and_its_cases(folder):
    shown = output_of("labs", "show", folder / "spec.yaml")
    assert "Welcome to Find Four!" in shown and "is_win_state(chip, board, row, column)" in shown
    cases = output_of("cases", "--lab", folder / "spec.yaml", "--quick", "--hidden", "--yaml")
    assert cases.count("- name:") == 3 and "hidden: true" in cases and '"abc"' in cases


@every_format
def test_an_answer_key(folder, write):
    program = "def half(n):\n    return n / {}\n\n\nprint('Half:', half(int(input('Number: '))))\n"
    lab = folder / "console/spec.yaml"
    assert check(write("right/lab.py", program.format(2)), lab=lab)["score"] == 100
    assert check(write("wrong/lab.py", program.format(3)), lab=lab)["logic"] == "wrong-answer"


@every_format
def test_a_recording(folder):
    game = json.loads(output_of("replay", folder / "recording.yaml", "--json", "-"))
    assert (game["rows"], game["columns"], game["moves"], game["result"]) == (4, 5, [0, 1, 0, 1, 0, 1, 0], "player 1")
    assert "First" in output_of("leaderboard", folder / "recording.yaml")


@every_format
def test_a_report(folder):
    stored = json.loads((folder / "report.json").read_text())["findings"][0]["inputs"]
    game = json.loads(output_of("replay", folder / "report.json", "--finding", 1, "--json", "-"))
    assert [game["rows"], game["columns"], *game["moves"]] == list(map(int, stored))


@every_format
def test_settings(folder, tmp_path):
    for path in (folder / "fourcheck.yaml", ROOT / "examples/right/connect_four.py"):
        shutil.copy(path, tmp_path)
    report = check(tmp_path, lab=None)
    assert (report["seed"], report["lab_is_guess"], report["verdict"]) == (7, False, "pass")

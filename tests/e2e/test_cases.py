"""Case and spec files, good and bad, and the `cases` command."""
import subprocess

import pytest
from conftest import BUILD, SUBMISSIONS, check, fourcheck

RIGHT = SUBMISSIONS / "pass/connect-four/plain"
CLEAN = "cases:\n  - name: café\n    rows: 4\n    columns: 5\n    moves: [0, 3, 0, 1, 0, 4, 0]\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}, *a{i - 1}]\n" for i in range(1, 40))


def exported(path):
    done = fourcheck("cases", "--cases", path, "--yaml")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("saved", [
    b"\xef\xbb\xbf" + CLEAN.replace("\n", "\r\n").encode(), CLEAN.encode("utf-16"), CLEAN.encode("cp1252"),
    CLEAN.replace("rows: 4", "Height: '4'").replace("columns", "LENGTH"),
    CLEAN.replace("[0, 3, 0, 1, 0, 4, 0]", "0 3 0 1 0 4 0"), CLEAN.replace("[0, 3, 0, 1, 0, 4, 0]", "0,3,0,1,0,4,0"),
    "name: café\ninputs: ['4', '5', '0', '3', '0', '1', '0', '4', '0']\n"])
def test_files_as_people_save_them_read_like_clean_ones(write, saved):
    assert exported(write("saved.yaml", saved)) == exported(write("clean.yaml", CLEAN))


@pytest.mark.parametrize("text, place, words", [
    ("cases:\n  - rows: [4\n", ":", "YAML"),
    (CLEAN.replace("columns", "colums"), ":4", "did you mean 'columns'"),
    (CLEAN.replace("0, 4, 0]", "0, 9, 0]"), ":5", "move 6 ('9') is illegal"),
    (CLEAN.replace("4, 0]", "4, 0, 1]"), ":5", "comes after the end"),
    (CLEAN.replace("4, 0]", "4]"), ":5", "expect: unfinished"),
    (CLEAN + "    expect: draw\n", ":6", "the result is player 1"),
    (CLEAN + "    group: winz\n", ":6", "did you mean 'wins'"),
    (CLEAN.replace("rows: 4", "rows: 3"), ":3", "at least 4"),
    (CLEAN.replace("rows: 4", "rows: 5000"), ":3", "200"),
    ("cases: []\n", "", "no cases"),
    (CLEAN.replace("name: ", "name:\u00a0"), ":3", "non-breaking spaces"),
    (f"```yaml\n{CLEAN}```\n", ":1", "remove the ``` lines"),
    (CLEAN.replace("    rows", "\trows"), ":3", "spaces, not tabs"),
    ("[" * 500 + "]" * 500, ":1", "limit"),
    (BOMB, ":", "limit"),
    ("# " + "x" * 5_000_000, "", "limit"),
    ("- {rows: 4, columns: 4, moves: 0}\n" * 10_001, ":1", "10,000"),
], ids=range(17))
def test_a_faulty_case_file_names_the_place_and_the_cause(write, text, place, words):
    done = fourcheck("check", RIGHT, "--lab", "connect-four", "--cases", write("mine.yaml", text))
    assert (done.returncode, done.stdout) == (2, "")
    assert "mine.yaml" + place in done.stderr and words in done.stderr


@pytest.mark.parametrize("text, words", [
    ("extends: conect-four\n", "did you mean 'connect-four'"),
    ("extends: connect-four\nrules: {diagonal: true}\n", "did you mean 'diagonals'"),
    ("extends: lab.yaml\n", "lab.yaml"),
    ("extends: connect-four\nlimits: {cpu_seconds: soon}\n", "lab.yaml:2")])
def test_a_faulty_spec_exits_2(write, text, words):
    done = fourcheck("check", RIGHT, "--lab", write("lab.yaml", text))
    assert done.returncode == 2 and words in done.stderr


def test_selecting_no_cases_is_an_error(write):
    done = fourcheck("check", RIGHT, "--quick", "--lab", write("lab.yaml", "extends: connect-four\ncases: null\n"))
    assert done.returncode == 2 and "no cases are selected" in done.stderr
    assert fourcheck("cases", "no such name").returncode == 2


def test_exported_games_are_whole_and_match_the_reference(tmp_path):
    done = fourcheck("cases", "--lab", "find-four", "a full column", "rising", "--first", 2, "--out", tmp_path)
    inputs = sorted(tmp_path.glob("*.in"))
    assert done.returncode == 0 and len(inputs) == 5
    for path in inputs:
        printed = subprocess.run([BUILD / "find_four"], input=path.read_bytes(), capture_output=True).stdout
        assert printed == path.with_suffix(".out").read_bytes() and printed.endswith((b"!\n", b"tied.\n"))
    report = check(SUBMISSIONS / "pass/find-four/plain", "--cases", tmp_path / "cases.yaml", lab="find-four")
    assert (report["verdict"], report["games_played"]) == ("pass", 5)


def test_hidden_cases_are_listed_only_on_request(write):
    path = write("cases.yaml", CLEAN + "  - {name: secret, hidden: true, inputs: 4 4 0 1 0 1 0 1 0}\n")
    assert "secret" not in fourcheck("cases", "--cases", path).stdout
    assert "secret (hidden)" in fourcheck("cases", "--cases", path, "--hidden").stdout

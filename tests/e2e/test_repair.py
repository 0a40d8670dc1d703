"""`--repair`, on real interpreters and compilers. tests/unit/repair_test.cpp has the single edits."""
import subprocess

import pytest
from classroom import RIGHT, SMALL_LAB, changed, small_lab
from conftest import SUBMISSIONS, check, errors, plain_build_only

pytestmark = plain_build_only
PASSING = SUBMISSIONS / "pass" / "connect-four"


def planted(source, *changes):
    for old, new in changes:
        assert source.count(old) == 1
        source = source.replace(old, new)
    return source


def apply(repair, folder):
    subprocess.run(["patch", "-p1", "--fuzz=0"], input=repair["diff"].encode(), cwd=folder, check=True)


def line_of(source, text):
    return source[:source.index(text)].count("\n") + 1


def test_three_mistakes_are_each_put_right_at_their_own_line(write):
    wrong = planted(RIGHT, ("chip * 4 in upward", "chip * 5 in upward"), ("Nobody wins", "Nobody Wins"),
                    ("range(height * length)", "range(height * length - 1)"))
    program = write("work/connect_four.py", wrong)
    report = check(program, "--repair", "--jobs", "2")
    lines = {finding["kind"]: finding["line"] for finding in errors(report)}
    assert lines["missed-win"] == line_of(wrong, "chip * 5") and lines["false-draw"] == line_of(wrong, "for turn")
    assert report["score"] < report["repair"]["score"] == 100 and report["repair"]["verdict"] == "pass"
    apply(report["repair"], program.parent)
    assert program.read_text() == RIGHT


def test_the_search_is_repeatable_and_outlives_edits_that_hang(write):
    wrong = changed("    for row in range(len(board)):\n", """\
    row = 0
    while board[row][column] != "-":
        try:
            row += 2
        except:
            pass
    if True:
""")
    program = write("connect_four.py", wrong)
    one, two = (check(program, "--quick", "--repair", "--jobs", jobs)["repair"] for jobs in "12")
    assert one == two and "+            row += 1\n" in one["diff"]


def test_a_repair_of_only_some_of_the_logic_is_not_shown(write):
    """No written case of this lab shows the second mistake, which no small edit mends."""
    wrong = planted(RIGHT, ("chip * 4 in upward", "chip * 5 in upward"), ('"".join(board[row])', "str(column)"))
    program = write("connect_four.py", wrong)
    report = check(program, "--repair", lab=small_lab(program.parent))
    assert report["score"] < 100 and report["repair"] is None


def test_what_only_a_hidden_case_calls_for_is_not_told(write, tmp_path):
    lab = small_lab(tmp_path)
    lab.write_text(SMALL_LAB.replace("generated_games: false", "generated_games: false, show_repair: true"))
    with open(tmp_path / "small-cases.yaml", "a") as cases:
        cases.write("  - {name: across, group: wins, hidden: true, rows: 4, columns: 4,"
                    " moves: [0, 0, 1, 1, 2, 2, 3]}\n")
    wrong = planted(RIGHT, ("chip * 4 in across", "chip * 5 in across"), ("range(height * length)", "range(8)"))
    report = check(write("connect_four.py", wrong), "--repair", lab=lab)
    assert report["repair"] is None
    assert [[suspect["line"] for suspect in finding["suspects"]] for finding in errors(report)] == [
        [line_of(wrong, "for turn")]]


def test_a_file_that_is_imported_is_mended(write):
    sources = {path.name: path.read_text() for path in (PASSING / "several_files").glob("*.py")}
    write("work/connect_four.py", sources["connect_four.py"])
    rules = write("work/rules.py", sources["rules.py"].replace("):\n", ")\n", 1))
    apply(check(rules.parent, "--quick", "--repair")["repair"], rules.parent)
    assert rules.read_text() == sources["rules.py"]


@pytest.mark.parametrize("path, changes", [
    ("plain_java/ConnectFour.java", [("upward == 4", "upward == 3"), ("class ConnectFour", "class Main")]),
    ("plain_c/connect_four.c", [("c < length; c++", "c <= length; c++")]),
    ("plain_cpp/connect_four.cpp", [("across == 4", "across == 3")]),
])
def test_other_languages_are_put_back(write, path, changes):
    right = (PASSING / path).read_text()
    program = write(path, planted(right, *changes))
    report = check(program, "--quick", "--repair")
    assert errors(report)[0]["line"] == line_of(right, changes[0][0])
    apply(report["repair"], program.parent)
    assert program.read_text() == right


def test_without_libclang_it_says_what_to_install(write):
    wrong = planted((PASSING / "plain_c/connect_four.c").read_text(), ("across == 4", "across == 3"))
    report = check(write("connect_four.c", wrong), "--quick", "--repair", env={"FOURCHECK_LIBCLANG": "/none"})
    assert report["repair"] is None and any("apt install libclang" in note for note in report["notes"])

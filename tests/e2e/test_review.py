"""`fourcheck review` as a server: its guards, and what survives a kill, a regrade and a merge."""
import json
import shutil
import socket
from pathlib import Path

import pytest
from classroom import GAPS_WIN, RIGHT, Course, rows_of, signed
from conftest import ROOT, fourcheck
from review_page import Review

FILES = {"okaformina_4412_1_connect_four.py": signed(GAPS_WIN, "by Mina Okafor, 4412"),
         "reyesomar_4413_2_connect_four.py": RIGHT}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("review"))
    course.grade(FILES)
    return course


@pytest.fixture
def course(graded, tmp_path):
    copy = Course(tmp_path)
    shutil.copytree(graded.out, copy.out)
    return copy


def exported(course):
    return {row[0]: row[4] for row in rows_of(course.export("--to", "csv").stdout)[1:]}


def test_only_the_page_itself_is_let_in(course):
    with Review(course.out) as review:
        change = review.change_of("4412", "grade", score="1", reason="forged")
        own = review.parts.netloc
        for path in ("/", "/class", "/change", f"/{'0' * 32}/class", review.parts.path[:-2] + "/class"):
            assert review.request(path)[0] == review.request(path, change)[0] == 403, path
        for host in ("example.test", f"example.test:{review.parts.port}", "127.0.0.1.example.test", ""):
            assert review.request("class", Host=host, Origin=None)[0] == 403, host
            assert review.request("change", change, Host=host, Origin=f"http://{host}")[0] == 403, host
        for origin in (None, "null", "http://example.test", "http://127.0.0.1:1", f"https://{own}"):
            assert review.request("change", change, Origin=origin)[0] == 403, origin
        assert review.request("class", Origin="http://example.test")[0] == 403
        assert review.request("results/../state/folder.json")[0] == 404
        assert review.request("change", "[" * 5000)[0] == 422
        assert not list((course.out / "review").glob("*.json"))
        assert review.request("change", change)[0] == 200

        listening = [line.split()[1] for table in ("tcp", "tcp6") if Path(f"/proc/net/{table}").exists()
                     for line in Path(f"/proc/net/{table}").read_text().splitlines()[1:] if line.split()[3] == "0A"]
        port = f":{review.parts.port:04X}"
        assert [address for address in listening if address.endswith(port)] == [f"0100007F{port}"]
        second = fourcheck("review", course.out, "--port", review.parts.port, timeout=60)
        assert second.returncode == 2 and "in use" in second.stderr


def test_a_port_can_be_given_and_each_start_has_a_new_secret(course):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    secrets = set()
    for _ in range(2):
        with Review(course.out, "--port", port) as review:
            assert review.parts.port == port and review.request("")[0] == 200
            secrets.add(review.parts.path)
    assert len(secrets) == 2
    assert "not a folder that 'fourcheck grade' wrote" in fourcheck("review", course.folder).stderr


def test_changes_survive_a_kill_and_a_regrade(course):
    with Review(course.out) as review:
        review.change("4412", "comment/a", text="Count only neighbours.", file="0", line="22")
        review.change("4412", "grade", adjust="5", reason="spoke in lab")
        review.change("4412", "reviewed", done="yes")
        review.kill()
    assert exported(course) == {"4412": "65", "4413": "100"}
    assert "2 graded" in course.grade(FILES, "--seed", 1).stdout
    mina = course.students()["4412"]
    assert (mina["score"], mina["progress"], mina["review"]) == (65, "reviewed", [])

    with Review(course.out) as review:
        [entry] = review.student("4412")["slots"]["grade"]["entries"]
        assert entry["who"] == "Ana" and entry["when"].endswith("+00:00")
        too_late = review.change_of("4412", "reviewed", done="yes")
        course.grade({"okaformina_4412_9_connect_four-1.py": "# second try\n" + GAPS_WIN})
        assert "files have changed" in review.request("change", too_late)[1]
        mina = review.student("4412")
        assert (mina["progress"], mina["score"], mina["comments"][0]["line"]) == ("changed", None, 23)
    notes = course.export("--to", "csv").stderr
    assert "made for other files" in notes and "Handed in again" in notes


def test_overrides_csv_keeps_working_while_the_page_is_open(course):
    with Review(course.out) as review:
        (course.out / "overrides.csv").write_text("id,score,reason\n4412,9O,typo\n")
        assert "overrides.csv:2" in review.request("class")[1]
        (course.out / "overrides.csv").write_text("id,score,reason\n4412,90,oral exam\n")
        assert review.student("4412")["score"] == 90
        refused = review.request("change", review.change_of("4412", "grade", score="80", reason="other"))
        assert "overrides.csv:2 decides this already" in refused[1]
    assert course.scores()["4412"] == 90


def test_an_adjustment_is_not_added_to_other_files(course):
    (course.out / "overrides.csv").write_text("id,adjust,reason\n4412,35,missing colon\n4413,5,extra credit\n")
    course.grade({"okaformina_4412_9_connect_four-1.py": RIGHT})
    done = course.export("--to", "csv")
    assert exported(course) == {"4412": "", "4413": "105"}
    assert "made for other files" in done.stderr and "past full marks" in done.stderr
    (course.out / "overrides.csv").write_text("id,adjust,reason\n4412,-5,second try\n")
    assert exported(course) == {"4412": "95", "4413": "100"}


def test_merge_keeps_newer_results_and_every_row_of_overrides(course, tmp_path):
    copies = [shutil.copytree(course.out, tmp_path / name) for name in ("one", "two")]
    for copy, score in zip(copies, (70, 80)):
        (copy / "overrides.csv").write_text(f"id,score,reason\n4413,{score},in {copy.name}\n")
    course.grade({"okaformina_4412_9_connect_four-1.py": RIGHT})
    for expected in ("1 new change", "0 new changes"):
        done = fourcheck("merge", *copies, "--out", course.out)
        assert done.stdout.count(expected) == 2 and "Decisions conflict for 1 student" in done.stdout
    assert course.scores() == {"4412": 100, "4413": None}
    [conflict] = course.students()["4413"]["review"]
    assert "a score of 70" in conflict and "a score of 80" in conflict


def test_merge_refuses_another_assignment(course, tmp_path):
    course.grade({"okaformina_4412_77_connect_four.py": signed(RIGHT, "next week")}, out=tmp_path / "other")
    course.lab.write_text(course.lab.read_text().replace("name: small", "name: lab6"))
    course.grade(FILES, out=tmp_path / "lab6")
    for folder, cause in {"other": "too few submissions in common", "lab6": "the labs 'small' and 'lab6'"}.items():
        (tmp_path / folder / "review").mkdir()
        done = fourcheck("merge", tmp_path / folder, "--out", course.out)
        assert done.returncode == 2 and cause in done.stderr


def test_merge_still_adds_late_work_that_was_graded_apart(course, tmp_path):
    course.grade({"weili_5001_3_connect_four.py": RIGHT}, out=tmp_path / "late")
    (tmp_path / "late/overrides.csv").write_text("id,extension,reason\n5001,2,ill\n")
    assert fourcheck("merge", tmp_path / "late", "--out", course.out).returncode == 0
    assert course.scores() == {"4412": 60, "4413": 100, "5001": 100}


def test_merge_brings_back_no_deleted_row_and_takes_none_back(course, tmp_path):
    def rows(folder, text):
        (folder / "overrides.csv").write_text("id,score,reason\n" + text)

    rows(course.out, "4412,0,copied?\n")
    course.grade(FILES)
    copy = shutil.copytree(course.out, tmp_path / "copy")
    rows(course.out, "")
    for row, is_listed, score in [("4413,58,oral\n", True, 58), ("", False, 58), ("4413,85,oral\n", True, None)]:
        rows(copy, "4412,0,copied?\n" + row)
        done = fourcheck("merge", copy, "--out", course.out)
        assert ("From its overrides.csv, for 4413" in done.stdout) == is_listed
        assert course.scores() == {"4412": 60, "4413": score}


def test_an_override_may_use_the_rosters_name(course, write):
    course.grade(FILES, "--roster", write("Grades.csv", 'Student,ID,Section\n"Okafor, Mina",4412,A\n'))
    (course.out / "overrides.csv").write_text("id,score,reason\nMina Okafor,70,oral exam\n")
    assert "4412 (Okafor, Mina): final grade 60 -> 70" in course.grade(FILES).stdout
    assert course.students()["4412"]["review"] == []
    assert "Feedback for Okafor, Mina" in (course.out / "feedback/4412.html").read_text()


def test_a_team_shares_an_accepted_fix_and_not_a_score(tmp_path):
    course = Course(tmp_path)
    course.grade({"submission_1/connect_four.py": RIGHT.replace("def main():", "def main()"),
                  "submission_1/notes.py": "print('unused')\n",
                  "submission_metadata.yml": "submission_1:\n  :submitters:\n  - :sid: a\n  - :sid: b\n  - :sid: c\n"},
                 "--repair")
    with Review(course.out) as review:
        assert "Handed in, but not used by the program: notes.py" in review.student("a")["notes"]
        review.change("b", "grade", score="1", reason="a slip")
        review.change("b", "grade")
        review.change("c", "grade", score="50", reason="left the team")
        review.change("a", "grade", repair="10", reason="one colon")
        assert exported(course) == {"a": "90", "b": "90", "c": "50"}
        review.change("b", "grade")
    assert course.scores() == {"a": 0, "b": 0, "c": 50}


def test_merge_takes_a_folder_of_copies_into_a_new_one(course, tmp_path, write):
    roster = write("Grades.csv", 'Student,ID,SIS User ID,SIS Login ID,Section\n"Okafor, Mina",4412,,,Lab A\n')
    for name, student in {"ana": "4412", "ben": "4413"}.items():
        with Review(shutil.copytree(course.out, tmp_path / "copies" / name), "--roster", roster) as review:
            review.change(student, "grade", who=name, adjust="-5", reason="no comments")
    shutil.rmtree(course.out)
    assert fourcheck("merge", tmp_path / "copies", "--out", course.out).returncode == 0
    assert course.scores() == {"4412": 55, "4413": 95} and course.students()["4412"]["section"] == "Lab A"


def test_hidden_names_are_not_sent(course):
    with Review(course.out) as review:
        key = review.student("4412")["key"]
        assert "Mina Okafor" in review.request(f"student/{key}")[1]
        hide = {"student": "", "key": "hide-names", "values": {"hidden": "yes"}, "replaces": []}
        assert review.request("change", json.dumps({"who": "Ana", "edits": [hide]}))[0] == 200
        student = review.get(f"student/{key}")
        del student["files"], student["submission"]
        sent = json.dumps([review.get("class")["students"], student]).lower()
        assert "def check_if_winner" in sent and not any(word in sent for word in ("mina", "okafor", "4412"))
        assert review.request("results/index.html")[0] == 403


def test_a_damaged_change_is_named_and_never_passed_over(course):
    (course.out / "review").mkdir(exist_ok=True)
    (course.out / "review" / "abc.json").write_text('{"format": 1, "id": "abc"')
    assert "abc.json: this saved change is damaged" in course.export("--to", "csv", status=2).stderr


def test_a_stored_review_opens_whole(tmp_path):
    course = Course(tmp_path)
    shutil.copytree(ROOT / "tests/folders/format-1-reviewed", course.out)
    with Review(course.out):
        pass
    students = course.students()
    assert course.scores() == {"1": 63.5, "2": 99, "3": None}
    assert students["1"]["comments"] == [
        {"text": "Count only neighbours.", "file": "connect_four.py", "line": 22}]
    assert (students["1"]["progress"], students["1"]["grader"], students["3"]["excused"]) == ("reviewed", "Ana", True)
    assert course.report("2")["submission"]["file"] == "b.py"

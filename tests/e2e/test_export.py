"""Gradebooks, late work, overrides and the feedback zip."""
import shutil
import zipfile

import pytest
from classroom import GAPS_WIN, RIGHT, Course, rows_of, signed, write_tree
from conftest import fourcheck

CANVAS = '''\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (7000),Small lab (7001),Current Score
,,,,,Manual Posting,,
"    Points Possible",,,,,10.00,20.00,(read only)
"Okafor, Mina",4412,00412,mokafor,Lab A,9.5,,95
"Núñez, José",4413,00413,jnunez,Lab A,8,3,80
"Wei, Li",4414,00414,lwei,Lab B,7,,70
"Ray, Zoë",4415,00415,zray,Lab B,EX,,
"Absent, Al",4416,00416,aabsent,Lab B,1,,10
"Excused, Eve",4417,00417,eexcused,Lab B,1,EX,10
'''
MOODLE = '''\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 31,Mina Okafor,mina@example.edu,Submitted for grading,,50.00,-,"- good start, ""really""
second line"
Participant 32,Li Wei,li@example.edu,Submitted for grading - 2 hours late,,50.00,-,
Participant 33,=1+1,al@example.edu,No submission,,50.00,-,
'''


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("canvas"))
    course.grade({"okaformina_4412_1_connect_four.py": RIGHT, "núñezjosé_LATE_4413_2_connect_four.py": GAPS_WIN,
                  "weili_4414_3_a.py": RIGHT, "weili_4414_4_b.py": GAPS_WIN, "rayzoë_4415_5_essay.pdf": "",
                  "dropped_9999_6_connect_four.py": signed(RIGHT, "dropped")})
    return course


@pytest.fixture
def course(graded, tmp_path):
    """A copy, which also shows that a folder can be moved."""
    copy = Course(tmp_path)
    shutil.copytree(graded.out, copy.out)
    shutil.copy(graded.folder / "download.zip", tmp_path)
    return copy


def column(text, at, delimiter=","):
    return [row[at] for row in rows_of(text, delimiter)]


def test_canvas_gradebook_keeps_every_other_cell(course, write):
    done = course.export("--to", "canvas", "--roster", write("book.csv", CANVAS))
    expected = rows_of(CANVAS)
    expected[3][6], expected[4][6] = "20", "12"
    assert rows_of(done.stdout) == expected
    for listed in ("no submission, given no grade without --missing zero (2):\n  Absent, Al (4416)",
                   "not matched to the roster (1):\n  dropped (9999)", "weili (4414): More than one file",
                   "Wrote 2 grades in 'Small lab (7001)', out of 20."):
        assert listed in done.stderr


def test_missing_zero_spares_those_under_review_and_those_excused(course, write):
    done = course.export("--to", "canvas", "--roster", write("book.csv", CANVAS), "--missing", "zero")
    assert column(done.stdout, 6)[3:] == ["20", "12", "", "0", "0", "EX"]


def with_separator(separator):
    return "".join(separator.join(row) + "\n" for row in rows_of(CANVAS))


@pytest.mark.parametrize("saved, separator", [
    (b"\xef\xbb\xbf" + CANVAS.replace("\n", "\r\n").encode(), ","),
    (with_separator("\t").encode("utf-16"), ","),
    (CANVAS.replace("\n", "\r").encode("cp1252"), ","),
    (with_separator(";").encode(), ";"),
    (b"sep=;\n" + with_separator(";").encode(), ";"),
    (("Spring grades,,\n\n" + CANVAS.replace('\n"Wei', '\n,,,\n\n"Wei') + "\n\n").encode(), ","),
    (CANVAS.replace("Student,ID,SIS User ID", " STUDENT,id ,sis_user_id").encode(), ","),
], ids=["bom", "utf-16 tabs", "old mac", "semicolons", "sep line", "title and blank rows", "letter case"])
def test_rosters_as_spreadsheets_save_them(course, write, saved, separator):
    clean = course.export("--to", "canvas", "--roster", write("clean.csv", CANVAS)).stdout
    done = course.export("--to", "canvas", "--roster", write("saved.csv", saved))
    assert rows_of(done.stdout, separator) == rows_of(clean)


def test_decimal_commas_are_kept(course, write):
    roster = write("book.csv", with_separator(";").replace("20.00", "12,50"))
    assert column(course.export("--to", "canvas", "--roster", roster).stdout, 6, ";")[3:5] == ["12,5", "7,5"]


@pytest.mark.parametrize("roster, arguments, message", [
    (CANVAS.replace("Small lab", "Lab 5"), [], "give --column one of 'Quiz 1 (7000)' or 'Lab 5 (7001)'"),
    (CANVAS, ["--column", "Lab 9"], "no one assignment is called 'Lab 9'"),
    (CANVAS, ["--column", "ID"], "not an assignment's column"),
    (CANVAS.replace('"Wei, Li"', "Wei, Li"), [], "book.csv:6: this row has 9 cells"),
    (CANVAS + '"Open, Quote', [], "book.csv:10: a quotation mark is never closed"),
    (CANVAS.replace(",441", ",551"), [], "no row matches"),
    (CANVAS.replace("20.00", "lots"), [], "book.csv:3: the most points, 'lots'"),
    (MOODLE, [], "not a Canvas gradebook"),
    ("PK\x03\x04", [], "save it as CSV"),
    ("", [], "the file is empty"),
])
def test_a_bad_roster_is_named_and_nothing_is_written(course, write, tmp_path, roster, arguments, message):
    done = course.export("--to", "canvas", "--roster", write("book.csv", roster), *arguments, "-o", tmp_path / "up.csv",
                         status=2)
    assert message in done.stderr and not (tmp_path / "up.csv").exists()


def test_the_column_and_the_scale_can_be_given(course, write, tmp_path):
    roster = write("book.csv", CANVAS)
    course.export("--to", "canvas", "--roster", roster, "--column", "quiz 1", "--points", 5, "-o", tmp_path / "up.csv")
    assert column((tmp_path / "up.csv").read_text(), 5)[3:6] == ["5", "3", "7"]
    assert "would overwrite" in course.export("--to", "canvas", "--roster", roster, "-o", roster, status=2).stderr


def test_canvas_without_a_roster(course):
    rows = rows_of(course.export("--to", "canvas", "--column", "Lab 5").stdout)
    assert rows[:2] == [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Lab 5"],
                        ["okaformina", "4412", "", "", "", "100"]]


def test_plain_csv(course):
    rows = rows_of(course.export("--to", "csv", "--points", 10).stdout)
    assert [row[3:8] for row in rows] == [
        ["verdict", "score", "max_score", "wins", "non-wins"], ["pass", "10", "10", "6", "4"],
        ["wrong-answer", "6", "10", "6", "0"], ["missing", "", "10", "", ""], ["missing", "", "10", "", ""],
        ["pass", "10", "10", "6", "4"]]


def test_a_wrong_name_under_strict_is_a_zero_and_not_an_absence(tmp_path):
    course = Course(tmp_path)
    course.grade({"ada/Lab5.py": RIGHT, "ben/essay.pdf": ""}, "--strict")
    assert column(course.export("--to", "csv").stdout, 4) == ["score", "0", ""]


def test_folders_match_by_login_number_or_name_and_never_by_guess(tmp_path, write):
    course = Course(tmp_path)
    course.grade({f"{name}/connect_four.py": source for name, source in {
        "MOkafor": RIGHT, "413": GAPS_WIN, "zoe_ray": GAPS_WIN, "Li Wei": RIGHT, "=HYPERLINK(1)": RIGHT}.items()})
    roster = write("book.csv", CANVAS + '"Wei, Li",4418,00418,lwei2,Lab C,,,\n')
    done = course.export("--to", "canvas", "--roster", roster, "--missing", "zero")
    assert column(done.stdout, 6)[3:] == ["20", "12", "", "12", "0", "EX", ""]
    assert "by name alone (1):\n  zoe_ray is Ray, Zoë (4415)" in done.stderr and "unclear match" in done.stderr

    listed = rows_of(course.export("--to", "csv", "--roster", roster).stdout)
    assert [row[:2] + row[4:5] for row in listed[1:3]] == [
        ["4412", "Okafor, Mina", "100"], ["4413", "Núñez, José", "60"]]
    for rows in (listed, rows_of((course.out / "grades.csv").read_text())):
        assert ["'=HYPERLINK(1)"] * 2 in [row[:2] for row in rows]
        assert not any(cell.startswith("=") for row in rows for cell in row)


def test_moodle_worksheet(tmp_path, write):
    course = Course(tmp_path)
    course.grade({"Mina Okafor_31_assignsubmission_file/connect_four.py": GAPS_WIN,
                  "Li Wei_32_assignsubmission_file/connect_four.py": RIGHT})
    expected = rows_of(MOODLE)
    expected[1][4], expected[2][4], expected[3][1] = "30", "45", "'=1+1"
    done = course.export("--to", "moodle", "--roster", write("sheet.csv", MOODLE), "--late-penalty", 10)
    assert rows_of(done.stdout) == expected
    assert "give it with --roster" in course.export("--to", "moodle", status=2).stderr

    german = "ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in31,Mina Okafor,,\"12,50\"\n"
    done = course.export("--to", "moodle", "--roster", write("blatt.csv", german), "--column", "Bewertung")
    assert column(done.stdout, 2) == ["Bewertung", "7,5"]

    course.export("--feedback", "-o", tmp_path / "back.zip")
    assert "Li Wei_32_assignsubmission_file_feedback.html" in zipfile.ZipFile(tmp_path / "back.zip").namelist()


def test_a_moodle_teams_number_is_not_taken_for_a_participants(tmp_path, write):
    course = Course(tmp_path)
    course.grade({"Red Team_33_assignsubmission_file/connect_four.py": GAPS_WIN})
    sheet = ("Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 31,Mina Okafor,Red Team,,100\n"
             "Participant 32,Li Wei,Red Team,,100\nParticipant 33,Al Absent,Blue,,100\n")
    done = course.export("--to", "moodle", "--roster", write("sheet.csv", sheet))
    assert column(done.stdout, 3) == ["Grade", "60", "60", ""]
    without_groups = write("sheet.csv", sheet.replace("Group", "Other"))
    assert "no row matches" in course.export("--to", "moodle", "--roster", without_groups, status=2).stderr


def test_late_penalty_is_flat_without_times(course):
    assert column(course.export("--to", "csv", "--late-penalty", 15).stdout, 4)[1:3] == ["100", "45"]
    assert "1 late submission lost nothing" in course.export("--to", "csv").stderr


def test_late_penalty_by_the_day_with_extensions(tmp_path):
    course = Course(tmp_path, "late: {due: 2031-03-04 23:59 -05:00, per_day: 10, most: 25, grace_minutes: 5}\n")
    times = {"sharp": "2031-03-05 04:59:59 Z", "grace": "2031-03-05 00:04:00 -05:00",
             "one": "2031-03-05 00:06:00 -05:00", "two": "2031-03-06 09:00:00 -05:00",
             "capped": "2031-04-01 09:00:00 -05:00"}
    download = write_tree(tmp_path / "class", {
        **{f"submission_{number}/connect_four.py": RIGHT for number in range(len(times))},
        "submission_metadata.yml": "".join(
            f"submission_{number}:\n  :submitters:\n  - :sid: {who}\n  :created_at: {time}\n"
            for number, (who, time) in enumerate(times.items()))})
    course.grade(download)
    assert course.scores() == {"sharp": 100, "grace": 100, "one": 90, "two": 80, "capped": 75}
    assert "20 off for being 2 days late" in (course.out / "feedback" / "two.html").read_text()

    (course.out / "overrides.csv").write_text(
        "id,extension,days_late,reason\none,waive,,ill\ntwo,1 day,,travel\n"
        "capped,2031-04-01,,agreed\nsharp,,1,on paper\n")
    course.lab.write_text(course.lab.read_text().replace("per_day: 10", "per_day: 5"))
    assert "0 graded" in course.grade(download).stdout
    assert course.scores() == {"sharp": 95, "grace": 100, "one": 100, "two": 95, "capped": 100}
    assert "5 off for being 1 day late" in (course.out / "feedback" / "two.html").read_text()
    assert "needs one too" in course.grade(download, "--due", "2031-03-04", status=2).stderr


def test_overrides_survive_regrading(course, write):
    overrides = ("id,score,adjust,extension,reason\n4412,,-7.5,,=copied the tests\n4413,,,2,private matter\n"
                 "4414,85,,,b.py is the one\n4415,excused,,,ill\n4416,50,,,handed in on paper\n")
    (course.out / "overrides.csv").write_text(overrides)
    assert "5 graded" in course.grade(course.folder / "download.zip", "--seed", 1, "--late-penalty", 10).stdout
    assert (course.out / "overrides.csv").read_text() == overrides
    assert course.scores() == {"4412": 92.5, "4413": 60, "4414": 85, "4415": None, "4416": 50, "9999": 100}
    assert course.report("4412")["score"] == 100
    done = course.export("--to", "canvas", "--roster", write("book.csv", CANVAS))
    assert column(done.stdout, 6)[3:] == ["18.5", "12", "17", "EX", "10", "EX"]
    assert "'=copied the tests" in rows_of((course.out / "grades.csv").read_text())[1]
    page = (course.out / "feedback" / "4412.html").read_text()
    assert "7.5 taken off by your instructor" in page and "copied" not in page


@pytest.mark.parametrize("overrides, message", [
    ("id,score,reason\n4412,9O,typo\n", "overrides.csv:2: score must be a number from 0 to 200"),
    ("id,points,reason\n4412,90,why\n", "overrides.csv:2: this row changes nothing"),
    ("id,score,reason\n4412,90,\n", "overrides.csv:2: give a reason"),
    ("id,scor,reason\n4412,90,why\n", "overrides.csv:1: unknown column 'scor'; did you mean 'score'?"),
    ("id,score,reason\n4412,90,why\n04412,80,again\n", "overrides.csv:3: '04412' already has a row"),
    ("id,extension,reason\n4412,3/4/2031,why\n", "overrides.csv:2: extension must be"),
])
def test_bad_overrides_stop_both_commands(course, overrides, message):
    (course.out / "overrides.csv").write_text(overrides)
    assert message in course.export("--to", "csv", status=2).stderr
    assert message in course.grade(course.folder / "download.zip", status=2).stderr


def test_feedback_zip_has_each_page_under_its_lms_name_and_nothing_else(course, tmp_path):
    course.export("--feedback", "-o", tmp_path / "back.zip", "--late-penalty", 10)
    pages = zipfile.ZipFile(tmp_path / "back.zip")
    assert pages.namelist() == [f"{prefix}_feedback.html" for prefix in (
        "okaformina_4412_1", "núñezjosé_LATE_4413_2", "weili_4414_4", "rayzoë_4415_5", "dropped_9999_6")]
    page = pages.read("núñezjosé_LATE_4413_2_feedback.html").decode()
    assert "<strong>50</strong>" in page and "okaformina" not in page


def test_export_needs_a_folder_of_results(tmp_path):
    done = fourcheck("export", tmp_path, "--to", "csv")
    assert done.returncode == 2 and "not a folder that 'fourcheck grade' wrote" in done.stderr

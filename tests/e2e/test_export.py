"""Gradebooks and the feedback zip."""
import zipfile

import pytest
from canvas_class import CANVAS, column, copied_class, graded_class, uploaded  # noqa: F401
from classroom import GAPS_WIN, RIGHT, Course, rows_of
from conftest import fourcheck

MOODLE = '''\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 31,Mina Okafor,mina@example.edu,Submitted for grading,,50.00,-,"- good start, ""really""
second line"
Participant 32,Li Wei,li@example.edu,Submitted for grading - 2 hours late,,50.00,-,
Participant 33,=1+1,al@example.edu,No submission,,50.00,-,
'''


def test_a_canvas_upload_holds_only_what_changes(course, write):
    done = course.export("--to", "canvas", "--roster", write("book.csv", CANVAS))
    assert rows_of(done.stdout) == [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Small lab (7001)"],
                                    ["Okafor, Mina", "4412", "00412", "mokafor", "Lab A", "20"],
                                    ["Núñez, José", "4413", "00413", "jnunez", "Lab A", "12"]]
    for listed in ("no submission, given no grade without --missing zero (2):\n  Absent, Al (4416)",
                   "not matched to the roster (1):\n  dropped (9999)", "Wei, Li (4414): More than one file"):
        assert listed in done.stderr
    assert done.stderr.endswith(
        "Wrote 2 grades in 'Small lab (7001)', out of 20.\n  1 new\n  1 replaced\n    Núñez, José (4413): 3 -> 12\n"
        "  0 excused\n  0 zeroed\n  0 unchanged\n  4 left alone\n")


def test_missing_zero_spares_those_under_review_and_those_excused(course, write):
    done = course.export("--to", "canvas", "--roster", write("book.csv", CANVAS), "--missing", "zero")
    assert uploaded(done.stdout) == {"4412": "20", "4413": "12", "4415": "0", "4416": "0"}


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
    assert uploaded(course.export("--to", "canvas", "--roster", roster).stdout, ";") == {"4412": "12,5", "4413": "7,5"}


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
    assert uploaded((tmp_path / "up.csv").read_text()) == {"4412": "5", "4413": "3"}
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
    assert uploaded(done.stdout) == {"4412": "20", "4413": "12", "4415": "12"}
    assert "Absent, Al (4416): '=HYPERLINK(1)' could be anyone's" in done.stderr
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
    expected = [row[:-1] for row in rows_of(MOODLE)]
    expected[1][4], expected[2][4], expected[3][4], expected[3][1] = "30", "45", "0", "'=1+1"
    done = course.export("--to", "moodle", "--roster", write("sheet.csv", MOODLE), "--late-penalty", 10,
                         "--missing", "zero")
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
    assert column(done.stdout, 3) == ["Grade", "60", "60"]
    without_groups = write("sheet.csv", sheet.replace("Group", "Other"))
    assert "no row matches" in course.export("--to", "moodle", "--roster", without_groups, status=2).stderr


def test_canvas_feedback_is_text_under_each_entrys_name_and_nothing_else(course, tmp_path):
    course.export("--feedback", "-o", tmp_path / "back.zip", "--late-penalty", 10)
    pages = zipfile.ZipFile(tmp_path / "back.zip")
    assert pages.namelist() == [f"{prefix}_feedback.txt" for prefix in (
        "okaformina_4412_1", "núñezjosé_LATE_4413_2", "weili_4414_4", "rayzoë_4415_5", "dropped_9999_6")]
    page = pages.read("núñezjosé_LATE_4413_2_feedback.txt").decode()
    assert "Grade: 50 / 100" in page and "<div" not in page and "okaformina" not in page


def test_brightspace_takes_grades_by_name_and_feedback_in_its_folders(tmp_path, write):
    course = Course(tmp_path)
    folder = "70412-3318 - Mina Okafor - Mar 4, 2031 915 PM"
    course.grade({f"{folder}/connect_four.py": GAPS_WIN, "index.html": ""})
    item = "Small lab Points Grade <Numeric MaxPoints:20 Weight:5>"
    book = write("book.csv", f"OrgDefinedId,Username,Last Name,First Name,{item},End-of-Line Indicator\n"
                             "#00412,#mokafor,Okafor,Mina,,#\n#00416,#aabsent,Absent,Al,,#\n")
    assert rows_of(course.export("--to", "brightspace", "--roster", book).stdout) == [
        ["OrgDefinedId", "Username", item, "End-of-Line Indicator"], ["#00412", "#mokafor", "12", "#"]]
    assert "give it with --roster" in course.export("--to", "brightspace", status=2).stderr
    course.export("--feedback", "-o", tmp_path / "back.zip")
    assert zipfile.ZipFile(tmp_path / "back.zip").namelist() == [f"{folder}/feedback.html"]


def test_blackboard_takes_grades_and_feedback_in_one_file(tmp_path):
    course = Course(tmp_path)
    entry = "Lab 5_mokafor_attempt_2031-03-04-21-15-09"
    course.grade({f"{entry}_connect_four.py": GAPS_WIN, f"{entry}.txt": "Name: Mina Okafor (mokafor)\n"})
    header = "Lab 5 [Total Pts: 20 Score] |550123"
    assert course.export("--to", "blackboard", "--column", header).stdout.split("\n") == [
        f'"Username","{header}"', '"mokafor","12"', ""]
    labels, row = rows_of(course.export("--to", "blackboard", "--column", header, "--feedback").stdout)
    assert labels[2:] == ["Feedback to Learner", "Feedback Format"] and row[3] == "SMART_TEXT"
    assert "Grade: 60 / 100<br>" in row[2] and "What the tests found" in row[2]
    assert "whole header as --column" in course.export("--to", "blackboard", "--column", "Lab 5", status=2).stderr


def test_export_needs_a_folder_of_results(tmp_path):
    done = fourcheck("export", tmp_path, "--to", "csv")
    assert done.returncode == 2 and "not a folder that 'fourcheck grade' wrote" in done.stderr

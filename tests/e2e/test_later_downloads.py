"""What a second run does to a folder: whose files are replaced, and what it remembers of lateness."""
import zipfile

import pytest
from classroom import GAPS_WIN, RIGHT, Course, rows_of, signed
from conftest import fourcheck

MINA = "Mina Okafor_88231_assignsubmission_file/connect_four.py"
WORKSHEET = """\
Identifier,Full name,Status,Department,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 88231,Mina A. Okafor,Submitted for grading - 3 days 2 hours late,Physics,,100,"{}, 9:15 PM",-
"""


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def dated(day, files):
    return {zipfile.ZipInfo(name, (2031, 3, day, 21, 15, 0)): text for name, text in files.items()}


def merged(course, download, *arguments):
    """Grades `download` as a shard of its own, and merges that into the course's folder."""
    shard = course.folder / f"shard-{len(list(course.folder.iterdir()))}"
    course.grade(download, "--shard", "1/1", *arguments, out=shard)
    done = fourcheck("merge", shard, "--out", course.out)
    assert done.returncode == 0, done.stderr
    return done


both_ways = pytest.mark.parametrize("run", [Course.grade, merged])


@both_ways
def test_older_moodle_work_is_kept_out_and_newer_work_is_named(course, run):
    run(course, dated(5, {MINA: RIGHT}))
    assert "later work than this download (1):\n  88231 (Mina Okafor)" in run(course, dated(3, {MINA: GAPS_WIN})).stdout
    assert course.scores() == {"88231": 100}
    assert "88231 (Mina Okafor): was 100, now 60" in run(course, dated(6, {MINA: GAPS_WIN})).stdout


@both_ways
def test_another_name_under_a_stored_id_gets_no_grade(course, run):
    run(course, {MINA: RIGHT})
    for _ in range(2):
        run(course, {MINA.replace("Mina Okafor", "Omar Reyes"): GAPS_WIN})
        assert course.scores() == {"88231": None}
        assert "'Mina Okafor'" in course.students()["88231"]["review"][0]


def test_a_forgotten_file_alone_does_not_take_the_programs_place(course):
    library, main = RIGHT.split("def main():")
    first = {"70412-3318 - Mina Okafor - Mar 4, 2031 915 PM - connect_four.py": RIGHT}
    second = {"70412-3318 - Mina Okafor - Mar 4, 2031 920 PM - board.py": library}
    course.grade(first)
    course.grade(second)
    assert course.scores() == {"70412": None}
    assert "An earlier download held connect_four.py" in " ".join(course.students()["70412"]["review"])
    course.grade({**dict.fromkeys(first, "from board import *\ndef main():" + main), **second})
    assert course.scores() == {"70412": 100}


@both_ways
def test_the_folder_keeps_its_late_rule_until_it_is_reset(course, run):
    download = {"Lab 5_mok_attempt_2031-03-06-21-15-09_connect_four.py": RIGHT}
    run(course, download, "--due", "2031-03-04 23:59 America/New_York", "--late-penalty", 10)
    run(course, download)
    assert course.scores() == {"mok": 80}
    assert "The late rule has changed" in run(course, download, "--reset-late").stderr
    assert course.scores() == {"mok": 100}


def test_a_later_edit_of_the_spec_goes_before_a_kept_flag(course):
    download = {"Lab 5_mok_attempt_2031-03-06-21-15-09_connect_four.py": RIGHT}
    course.grade(download, "--due", "2031-03-04", "--late-penalty", 10)
    course.lab.write_text(course.lab.read_text() + "late: {due: 2031-03-05}\n")
    course.grade(download)
    assert course.scores() == {"mok": 90}


@both_ways
def test_a_worksheets_lateness_is_remembered_for_the_files_it_was_read_for(course, run, write):
    download = dated(7, {MINA: RIGHT})
    assert "only Moodle's worksheet" in run(course, download, "--late-penalty", 10).stderr
    sheet = write("sheet.csv", WORKSHEET.format("Friday, 7 March 2031"))
    assert "other lateness for 88231" in course.export("--to", "moodle", "--roster", sheet).stderr
    run(course, download, "--roster", sheet)
    assert "worksheet" not in run(course, download).stderr
    assert course.scores() == {"88231": 60}
    done = course.export("--to", "moodle", "--roster", sheet)
    assert rows_of(done.stdout)[1][4] == "60" and "other lateness" not in done.stderr
    later = write("later.csv", WORKSHEET.format("Sunday, 9 March 2031"))
    done = course.export("--to", "moodle", "--roster", later)
    assert "download again" in done.stderr and len(rows_of(done.stdout)) == 1
    draft = write("draft.csv", WORKSHEET.replace("Submitted for grading - 3 days 2 hours late",
                                                 "Draft (not submitted)"))
    assert "as a draft" in course.export("--to", "moodle", "--roster", draft).stderr
    again = dated(9, {MINA: signed(RIGHT, "again")})
    assert "only Moodle's worksheet" in run(course, again).stderr
    assert "rows in the worksheet have not" in course.export("--to", "moodle", "--roster", sheet).stderr
    assert "rows in the worksheet have not" in course.grade(again, "--roster", sheet).stderr


def test_a_fresh_download_ends_the_wait_for_later_work(course, write):
    course.grade(dated(3, {MINA: RIGHT}), "--roster", write("sheet.csv", WORKSHEET.format("Friday, 7 March 2031")))
    assert course.scores() == {"88231": None}
    course.grade(dated(7, {MINA: RIGHT}))
    assert course.scores() == {"88231": 100}


def test_another_classes_roster_stops_the_run_before_it_grades(course, write):
    sheet = write("sheet.csv", "Identifier,Full name\nParticipant 5,Li Wei\n")
    assert "sheet.csv: no row matches" in course.grade({MINA: RIGHT}, "--roster", sheet, status=2).stderr
    assert not course.out.exists()

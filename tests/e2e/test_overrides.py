"""Late work and overrides."""
import pytest
from canvas_class import CANVAS, column, copied_class, graded_class, uploaded  # noqa: F401
from classroom import RIGHT, Course, rows_of, write_tree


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
    assert uploaded(done.stdout) == {"4412": "18.5", "4413": "12", "4414": "17", "4415": "EX", "4416": "10"}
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

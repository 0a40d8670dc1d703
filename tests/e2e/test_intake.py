"""Downloads as each LMS makes them, and archives as students make them."""
import io
import stat
import tarfile
import unicodedata
import zipfile

import pytest
from classroom import GAPS_WIN, RIGHT, Course, signed, write_tree, zipped
from conftest import check

UUID = "3f2b8c1e-9d4a-4e7b-8a21-0c5d6e7f8a9b"
GRADESCOPE = """\
---
submission_11:
  :submitters:
  - :name: Mina Okafor
    :sid: '00412'
    :email: mina@example.edu
  :created_at: 2031-03-04 21:15:09.120000000 -05:00
  :results:
    output: |
      :created_at: 1999-01-01 00:00:00 Z
      ...
  :history:
  - :created_at: 2031-03-01 10:00:00.000000000 -05:00
...
submission_12:
  :submitters:
  - :email: jose@example.edu
    :name: "Jos\\xE9 N\\u00FA\\xF1ez"
  - :name: Li Wei
    :sid: '77'
  :created_at: 2031-03-06 01:00:00.000000000 Z
submission_13:
  :submitters:
  - :name: Gone Away
"""


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def names(course):
    return {key: student["name"] for key, student in course.students().items()}


def test_canvas(course):
    library, main = RIGHT.split("def main():")
    done = course.grade({
        "okaformina_4412_9001_connect_four-1.py": RIGHT,
        f"núñezjosé_LATE_4413_9002_connect_four-{UUID}.py": GAPS_WIN,
        "weili_4414_9003_connect_four-2.py": "from board import *\ndef main():" + main,
        "weili_4414_9004_board-1.py": library,
        "twice_4415_9005_connect_four.py": GAPS_WIN,
        "twice_4415_9106_connect_four-1.py": signed(RIGHT, "twice"),
        "realname_4416_9007_lab-5.py": signed(RIGHT, "five"),
        "zipper_4417_9008_project.zip": zipped({"project/connect_four.py": signed(RIGHT, "zip")}),
        "typist_4418_text.html": "<p>see email</p>",
        "LATE_anon_Ab3xZ_9009_connect_four.py": signed(RIGHT, "anon"),
        "stray.txt": ""})
    assert "canvas layout" in done.stderr
    assert course.scores() == {"4412": 100, "4413": 60, "4414": 100, "4415": 100, "4416": 100, "4417": 100, "4418": 0,
                               "Ab3xZ": 100}
    assert names(course)["4413"] == "núñezjosé"
    assert [key for key, student in course.students().items() if student["late"]] == ["4413", "Ab3xZ"]
    assert course.report("4412")["findings"] == [], "Canvas's renaming is not the student's fault"
    assert course.report("4416")["submission"]["file"] == "lab-5.py"
    assert course.students()["4415"]["passed_over"] == ["connect_four.py (replaced by a later upload)"]
    assert list(course.skipped()) == ["stray.txt"]


def test_names_that_only_look_like_canvas_are_not_merged(course):
    course.grade({"lab_5_2031_ada.py": RIGHT, "lab_5_2031_ben.py": GAPS_WIN})
    assert course.scores() == {"lab_5_2031_ada": 100, "lab_5_2031_ben": 60}


def test_moodle(course):
    course.grade({
        "Mina Okafor_88231_assignsubmission_file/src/connect_four.py": RIGHT,
        "Mina Okafor_88231_assignsubmission_onlinetext/onlinetext.html": "<p>done</p>",
        "Li Wei_88232_assignsubmission_file_/connect_four.py": GAPS_WIN,
        "Zoë Ray_88233_assignsubmission_file_connect_four.py": signed(RIGHT, "flat")})
    assert course.scores() == {"88231": 100, "88232": 60, "88233": 100}
    assert names(course) == {"88231": "Mina Okafor", "88232": "Li Wei", "88233": "Zoë Ray"}
    assert course.report("88233")["findings"] == []


def test_gradescope(course):
    course.grade({"assignment_7_export/submission_metadata.yml": GRADESCOPE,
                  "assignment_7_export/submission_11/connect_four.py": RIGHT,
                  "assignment_7_export/submission_12/connect_four.py": GAPS_WIN})
    assert course.scores() == {"00412": 100, "77": 60, "jose@example.edu": 60}
    assert names(course)["jose@example.edu"] == "José Núñez"
    assert course.students()["00412"]["submitted"] == "2031-03-04 21:15:09 -05:00"
    assert course.summary()["identical"] == [], "a team shares its files by right"
    assert "not in the download" in course.skipped()["submission_13"]


def test_git_clones(course, tmp_path):
    course.grade(write_tree(tmp_path / "clones", {
        "lab5-submissions/lab5-mina/.git/objects/old.py": GAPS_WIN, "lab5-submissions/lab5-mina/connect_four.py": RIGHT,
        "lab5-submissions/lab5-milo/.git/HEAD": "", "lab5-submissions/lab5-milo/connect_four.py": RIGHT}))
    assert names(course) == {"lab5-milo": "milo", "lab5-mina": "mina"}
    assert course.summary()["identical"] == [["lab5-milo", "lab5-mina"]]


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content.encode())
            archive.addfile(entry, io.BytesIO(content.encode()))
    return buffer.getvalue()


def test_a_zip_of_zips_as_students_make_them(course):
    course.grade({
        "all/mac.zip": zipped({"Lab 5/connect_four.py": RIGHT, "__MACOSX/Lab 5/._connect_four.py": "\0\5",
                               "Lab 5/._connect_four.py": "\0\5", "Lab 5/.DS_Store": ""}),
        "all/nested.zip": zipped({"inner.zip": zipped({"connect_four.py": RIGHT})}),
        "all/windows.ZIP": zipped({"lab\\connect_four.py": RIGHT.replace("\n", "\r\n")}),
        "all/unix.tar.gz": tarred({"./lab/connect_four.py": RIGHT}),
        "all/venv.zip": zipped({"Lab5.py": RIGHT, "env/pyvenv.cfg": "", "env/lib/board.py": "print('board')"}),
        "all/two.zip": zipped({"first.py": RIGHT, "second.py": GAPS_WIN}),
        "all/none.zip": zipped({"report.docx": ""}),
        "__MACOSX/all/._mac.zip": ""})
    assert course.scores() == {"mac": 100, "nested": 100, "none": 0, "two": None, "unix": 100, "venv": 100,
                               "windows": 100}
    assert course.students()["none"]["verdict"] == "missing"
    assert "first.py and second.py" in course.students()["two"]["review"][0]
    assert list(course.skipped()) == ["__MACOSX"]


def test_names_that_are_not_ascii(course, write):
    archive = zipped({unicodedata.normalize("NFD", "José") + "/connect_four.py": RIGHT, "李伟/作业.py": GAPS_WIN,
                      "M_ller/connect_four.py": RIGHT, "a:b?/connect_four.py": RIGHT})
    course.grade(write("class.zip", archive.replace(b"M_ller", "Müller".encode("cp437"))), env={"LC_ALL": "C"})
    assert course.scores() == {"José": 100, "Müller": 100, "a:b?": 100, "李伟": 60}
    assert course.report("李伟")["submission"]["file"] == "作业.py"
    assert course.report("a:b?")["submission"]["id"] == "a:b?"


@pytest.mark.parametrize("pattern, old, new, receipt", [
    (r"^Lab 5_(?<id>.+)_attempt_(?<time>[\d-]+)_(?<file>.+)", "Lab 5_m_ok_attempt_2031-03-04-09-15-09_connect_four.py",
     "Lab 5_m_ok_attempt_2031-03-04-21-15-09_connect_four.py", "Lab 5_m_ok_attempt_2031-03-04-21-15-09.txt"),
    (r"^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<time>\w+ \d+, \d+ \d+ [AP]M)( - (?<file>.+))?",
     "70412-3318 - Mina Okafor - Mar 4, 2031 1105 AM - connect_four.py",
     "70412-3318 - Mina Okafor - Mar 4, 2031 915 PM - connect_four.py", "index.html"),
    (r"(\w+)-try(?P<attempt>\d+)", "mina-try9/connect_four.py", "mina-try10/connect_four.py", "list.txt"),
])
def test_id_pattern_takes_the_latest_attempt(course, pattern, old, new, receipt):
    course.grade({old: GAPS_WIN, new: RIGHT, receipt: ""}, "--id-pattern", pattern)
    [student] = course.students()
    assert course.report(student)["findings"] == [] and course.scores() == {student: 100}
    assert course.skipped() == {old.split("/")[0]: f"an earlier attempt of {student}",
                                receipt: "its name does not match --id-pattern"}


def test_a_later_download_adds_and_an_earlier_one_does_not_undo(course, write):
    first = write("first.zip", zipped({"ada_1_101_connect_four.py": RIGHT, "ben_2_102_connect_four.py": GAPS_WIN}))
    second = write("second.zip", zipped({"ben_LATE_2_203_connect_four-1.py": RIGHT, "cy_3_204_connect_four.py": RIGHT}))
    course.grade(first)
    course.grade(second)
    assert course.scores() == {"1": 100, "2": 100, "3": 100}
    assert "1 older than the attempt already graded" in course.grade(first).stdout
    assert course.scores() == {"1": 100, "2": 100, "3": 100}
    course.grade(second, "--prune")
    assert list(course.students()) == ["2", "3"] and not (course.out / "feedback" / "1.html").exists()


def zip_with_link(name, target):
    link = zipfile.ZipInfo(name)
    link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
    return zipped({link: str(target)})


def zip_claiming(size):
    """A tiny zip whose index says that a file in it is huge."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("connect_four.py", RIGHT)
        archive.writestr("zeros.bin", "\0" * 100)
        archive.filelist[1].file_size = size
    stored = (100).to_bytes(4, "little") + (9).to_bytes(2, "little")
    return buffer.getvalue().replace(stored, size.to_bytes(4, "little") + stored[4:])


def test_what_leads_outside_or_passes_a_limit_is_refused_for_that_student_alone(course, tmp_path, write):
    answer = write("answer.py", RIGHT)
    deep = zipped({"connect_four.py": RIGHT})
    for _ in range(3):
        deep = zipped({"inner.zip": deep})
    download = write_tree(tmp_path / "class", {
        "right/connect_four.py": RIGHT,
        "climbs.zip": zipped({"../escaped.py": RIGHT}),
        "absolute.zip": zipped({str(tmp_path / "escaped.py"): RIGHT}),
        "ziplink.zip": zip_with_link("connect_four.py", answer),
        "bomb.zip": zip_claiming(2 << 30),
        "crowd.zip": zipped({f"{number}.md": "" for number in range(20_001)}),
        "matryoshka.zip": deep,
        "deep.zip": zipped({"d/" * 30 + "connect_four.py": RIGHT}),
        "long.zip": zipped({"connect_four.py": RIGHT + "#" * (1 << 20)}),
        "cut.zip": zipped({"connect_four.py": RIGHT})[:-40],
        "seven.7z": b"7z\xbc\xaf\x27\x1c",
        "link/readme.md": ""})
    (download / "link" / "connect_four.py").symlink_to(answer)
    (download / "alias").symlink_to(download / "right")
    course.grade(download)

    reasons = {"climbs": "leads outside", "absolute": "leads outside", "ziplink": "a link", "link": "a link",
               "alias": "a link", "bomb": "limit of 512 MB", "crowd": "limit of 20,000 files", "deep": "20 deep",
               "matryoshka": "limit of 3 deep", "long": "limit of 1 MB", "cut": "damaged", "seven": "damaged"}
    assert course.scores() == {"right": 100, **dict.fromkeys(reasons)}
    for student, reason in reasons.items():
        assert reason in course.students()[student]["review"][0], student
    assert not list(tmp_path.rglob("escaped.py"))


def test_a_bad_path_in_the_download_itself_touches_one_student(course):
    course.grade({"ada/connect_four.py": RIGHT, "ben/../ada/connect_four.py": GAPS_WIN, "../up.py": ""})
    assert course.scores() == {"ada": 100, "ben": None}
    assert course.skipped() == {"../up.py": "its path leads outside the archive"}


def test_an_unread_archive_beside_a_program_is_flagged(course):
    course.grade({"ada/connect_four.py": GAPS_WIN, "ada/final.rar": "Rar!", "ben/connect_four.py": RIGHT})
    assert course.scores() == {"ada": 60, "ben": 100}
    assert "final.rar" in course.students()["ada"]["review"][0]


def test_a_download_that_was_cut_short_is_refused_whole(course, write):
    whole = zipped({"ada/connect_four.py": RIGHT, "ben/connect_four.py": RIGHT})
    assert "class.zip: it is damaged" in course.grade(write("class.zip", whole[:-150]), status=2).stderr


def test_check_takes_a_zip(course, write):
    report = check(write("lab5.zip", zipped({"lab5/connect_four.py": GAPS_WIN, "__MACOSX/._x.py": ""})), lab=course.lab)
    assert (report["score"], report["submission"]["id"]) == (60, "lab5")

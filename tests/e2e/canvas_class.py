"""One graded Canvas class and its gradebook, for the tests of export and of overrides."""
import shutil

import pytest
from classroom import GAPS_WIN, RIGHT, Course, rows_of, signed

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


@pytest.fixture(scope="module", name="graded")
def graded_class(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("canvas"))
    course.grade({"okaformina_4412_1_connect_four.py": RIGHT, "núñezjosé_LATE_4413_2_connect_four.py": GAPS_WIN,
                  "weili_4414_3_a.py": RIGHT, "weili_4414_4_b.py": GAPS_WIN, "rayzoë_4415_5_essay.pdf": "",
                  "dropped_9999_6_connect_four.py": signed(RIGHT, "dropped")})
    return course


@pytest.fixture(name="course")
def copied_class(graded, tmp_path):
    """A copy, which also shows that a folder can be moved."""
    copy = Course(tmp_path)
    shutil.copytree(graded.out, copy.out)
    shutil.copy(graded.folder / "download.zip", tmp_path)
    return copy


def column(text, at, delimiter=","):
    return [row[at] for row in rows_of(text, delimiter)]


def uploaded(text, delimiter=","):
    """A Canvas upload's grades, by id."""
    return {row[1]: row[-1] for row in rows_of(text, delimiter)[1:]}

"""A right program in the wrong wrapping is graded, or the real cause is named and someone looks."""
import json
import subprocess

from classroom import GAPS_WIN, RIGHT, Course, write_tree, zipped
from conftest import fourcheck
from tiny_lab import lab_fixture, only  # noqa: F401
from tiny_programs import Program


def notebook(code):
    return json.dumps({"cells": [{"cell_type": "code", "execution_count": None, "source": [text]}
                                 for text in ("!pip install numpy", code)]})


def as_method(method, files):
    """The data stays Deflate, which is also Deflate64 as long as no match is 258 bytes long."""
    data = bytearray(zipped(files))
    data[8] = data[data.rindex(b"PK\1\2") + 10] = method
    return bytes(data)


def seven_zipped(folder, files):
    subprocess.run(["cmake", "-E", "tar", "cf", "../made.7z", "--format=7zip", *files], check=True,
                   cwd=write_tree(folder / "to-pack", files))
    return (folder / "made.7z").read_bytes()


def test_a_class_of_wrong_wrappings(tmp_path):
    course = Course(tmp_path)
    program = {"connect_four.py": RIGHT}
    spoilt = bytearray(as_method(9, program))
    spoilt[100] ^= 1
    graded = {"notebook/connect_four.py": notebook(RIGHT), "double/connect_four.py.txt": RIGHT,
              "bare.zip": zipped({"lab5": RIGHT}), "renamed/lab5.zip": RIGHT, "deflate64.zip": as_method(9, program),
              "seven.7z": seven_zipped(tmp_path, {"Zoë/connect_four.py": RIGHT})}
    named = {"rich/connect_four.py": ("{\\rtf1 " + RIGHT, "really a Rich Text document"),
             "far.zip": (bytes(spoilt), "may be sound, but Deflate64"),
             "implode.zip": (as_method(6, program), "may be sound, but its compression"),
             "rar/lab5.rar": ("Rar!\x1a\x07", "a RAR archive, which is not read"),
             "page/lab5.zip": ("<!DOCTYPE html>", "really a web page")}
    course.grade({**graded, **{name: content for name, (content, _) in named.items()},
                  "wrong/lab5.ipynb": notebook(GAPS_WIN)})

    def result(name):
        student = course.students()[name.replace("/", ".").split(".")[0]]
        return student["score"], " ".join(student["review"])
    assert {name: result(name) for name in graded} == dict.fromkeys(graded, (100, ""))
    for name, (_, cause) in named.items():
        assert result(name)[0] is None and cause in result(name)[1]
    assert result("wrong")[0] == 60 and "Jupyter notebook" in result("wrong")[1]
    assert "connect_four.py.txt" in only(course.report("double"), "file-name")["message"]


def test_includes_that_work_on_windows_or_are_commented_out(lab):
    program = Program("c", top='#include "Board.h"\n// #include "board.c"', start="greet();")
    report = lab.check({program.file: program.text, "board.h": "void greet(void);", "board.c": "void greet(void) {}"})
    assert report["score"] == 100 and "letter case" in only(report, "file-name")["message"]


def test_a_python_helper_in_windows_1252_is_read_as_an_import_reads_it(lab):
    program = Program("python", top="import board")
    assert lab.check({program.file: program.text, "board.py": "# Zoë’s board\n".encode("cp1252")})["score"] == 100
    arguments = lab.arguments({"board.py": "name = 'Zoë'\n".encode("cp1252")})
    assert "The file board.py is saved as Latin-1" in " ".join(fourcheck("check", *arguments).stdout.split())

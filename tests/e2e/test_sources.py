"""Source files as students save them, compile errors, and the cache of compiled programs."""
import codecs
import json

import pytest

from tiny_lab import lab_fixture, only  # noqa: F401
from tiny_programs import Program


def commented(language):
    return Program(language, top=("#" if language == "python" else "//") + " By Ren\xe9e")


def saved(program, encoding, start=b""):
    return {program.file: start + program.text.replace("\n", "\r\n").encode(encoding)}


@pytest.mark.parametrize("language, encoding, start", [
    ("python", "utf-8", codecs.BOM_UTF8),
    ("python", "latin-1", b"# coding: latin-1\r\n"),
    ("java", "utf-8", codecs.BOM_UTF8),
    ("java", "latin-1", b""),
    ("c", "utf-8", codecs.BOM_UTF8),
    ("c", "latin-1", b""),
])
def test_a_file_that_its_language_reads_is_graded_like_a_clean_one(lab, language, encoding, start):
    report = lab.check(saved(commented(language), encoding, start))
    assert (report["score"], report["findings"]) == (100, [])


@pytest.mark.parametrize("language, encoding, name", [
    ("python", "utf-16", "UTF-16"),
    ("python", "latin-1", "Latin-1"),
    ("java", "utf-16", "UTF-16"),
    ("c", "utf-16", "UTF-16"),
    ("cpp", "utf-16", "UTF-16"),
])
def test_any_other_encoding_is_named(lab, language, encoding, name):
    report = lab.check(saved(commented(language), encoding))
    assert report["verdict"] == "compile-error"
    assert name in only(report, "compile")["message"]


def test_java_with_a_package_line_and_a_stale_class_file(lab):
    program = Program("java", edits={"import java.util": "package edu.labs.five;\nimport java.util"})
    files = {"src/ConnectFour.java": program.text, "src/ConnectFour.class": b"\xca\xfe"}
    report = lab.check(files, "--games", 3, rubric={})
    assert (report["score"], report["findings"]) == (100, [])


def test_java_in_a_misnamed_file_keeps_that_name_in_findings(lab):
    program = Program("java", start="arguments[0].length();")
    finding = only(lab.check({"Connect Four.java": program.text}), "out-of-bounds")
    assert (finding["file"], finding["line"]) == ("Connect Four.java", program.line_of("arguments[0]"))


def test_a_python_module_is_new_in_each_game_and_has_its_own_lines(lab):
    program = Program("python", top="import helper", start="helper.count()")
    helper = "games = []\ndef count():\n    games.append(1)\n    assert games == [1]\n"
    report = lab.check({program.file: program.text, "helper.py": helper}, "--games", 4)
    assert (report["verdict"], report["speed"]) == ("pass", "shared")
    finding = only(lab.check({"helper.py": helper.replace("==", "!=")}), "crash")
    assert (finding["file"], finding["line"]) == ("helper.py", 4)


@pytest.mark.parametrize("language", ["python", "java", "c", "cpp"])
def test_a_compile_error_has_its_line_and_no_temporary_path(lab, language):
    program = Program(language, start="height = = 4;")
    report = lab.check(program)
    finding = only(report, "compile")
    assert (report["verdict"], report["score"]) == ("compile-error", 0)
    assert (finding["file"], finding["line"]) == (program.file, program.line_of("= ="))
    assert report["toolchain"] in finding["message"]
    assert "/tmp" not in json.dumps(finding)


def test_the_cache_is_reused_by_content_and_survives_damage(lab, tmp_path):
    cache = tmp_path / "cache"

    def entries_after(program, verdict):
        assert lab.check(program, env={"FOURCHECK_CACHE": str(cache)})["verdict"] == verdict
        return {entry: entry.stat().st_ino for entry in cache.iterdir()}

    right = Program("python")
    first = entries_after(right, "pass")
    assert len(first) == 2 and cache.stat().st_mode & 0o077 == 0
    assert entries_after(right, "pass") == first
    # Explaining a failure also takes the lab's generated games.
    assert len(entries_after(Program("python", start="1 / 0"), "crash")) == 4
    for entry in first:
        entry.write_bytes(entry.read_bytes()[:-9] + b"damaged!!")
    assert not any(entry.read_bytes().endswith(b"damaged!!") for entry in entries_after(right, "pass"))


def test_a_cache_that_cannot_be_written_only_costs_time(lab, write):
    assert lab.check(Program("python"), env={"FOURCHECK_CACHE": str(write("file", "") / "cache")})["verdict"] == "pass"

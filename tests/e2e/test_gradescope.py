"""The autograder zip, unpacked into Gradescope's folders and run without fourcheck's libraries on the system."""
import json
import os
import shutil
import zipfile

import jsonschema
import pytest

from conftest import SUBMISSIONS, check, fourcheck
from packaged import (MISSES_COLUMNS, RIGHT, SECRET, bubblewrap, changed, lab_with_a_hidden_case, succeed, unsanitized,
                      without_libraries)

VISIBILITY = {"enum": ["visible", "hidden", "after_due_date", "after_published"]}
TEXT = {"const": "text"}
RESULTS = {
    "additionalProperties": False,
    "required": ["output", "output_format", "tests"],
    "properties": {
        "score": {"type": "number"}, "output": {"type": "string"}, "extra_data": {"type": "object"},
        "output_format": TEXT, "test_output_format": TEXT, "test_name_format": TEXT,
        "visibility": VISIBILITY, "stdout_visibility": {"const": "hidden"},
        "tests": {"type": "array", "minItems": 1, "items": {
            "additionalProperties": False,
            "required": ["name", "score", "max_score", "status"],
            "properties": {"name": {"type": "string"}, "score": {"type": "number"}, "max_score": {"type": "number"},
                           "status": {"enum": ["passed", "failed"]}, "output": {"type": "string"},
                           "tags": {"type": "array", "items": {"type": "string"}}, "visibility": VISIBILITY}}}},
}


def read_results(path):
    results = json.loads(path.read_text())
    jsonschema.validate(results, RESULTS)
    return results


def assert_not_graded(results):
    assert "score" not in results and results["extra_data"]["graded"] is False
    assert results["output"].startswith("NOT GRADED") and [test["max_score"] for test in results["tests"]] == [0]


@pytest.fixture
def lab(write):
    return lab_with_a_hidden_case(write)


@pytest.fixture
def autograde(lab, write, tmp_path):
    def grade(files, *arguments, env=None):
        (tmp_path / "submission").mkdir()
        for name, text in files.items():
            write(f"submission/{name}", text)
        done = fourcheck("package", "autograde", tmp_path / "submission", "--lab", lab, "--quick", "-o",
                         tmp_path / "results.json", *arguments, env=env)
        return read_results(tmp_path / "results.json"), done
    return grade


@unsanitized
def test_the_zip_yields_results_in_every_event(lab, write, tmp_path):
    """One test, since each process that ran a part of it would have to make the zip again."""
    done = fourcheck("package", "gradescope", "--lab", lab, "--quick", "--points", "20", "-o", tmp_path / "a.zip")
    assert done.returncode == 0 and done.stderr == ""
    expected = check(write("wrong/connect_four.py", MISSES_COLUMNS), "--quick", lab=lab)
    shutil.rmtree(tmp_path / "course")
    root = tmp_path / "autograder"
    zipfile.ZipFile(tmp_path / "a.zip").extractall(root / "source")
    shutil.copy(root / "source/run_autograder", root)
    (root / "run_autograder").chmod(0o755)
    succeed("shellcheck", "setup.sh", "run_autograder", "grade.sh", "fourcheck/bin/fourcheck", cwd=root / "source")
    bare = without_libraries()
    env = {"PATH": "/usr/bin:/bin", "FOURCHECK_JAVAC": "none", "FOURCHECK_CC": "none", "FOURCHECK_CXX": "none"}
    assert "Python        ok" in succeed(*bare, "bash", root / "source/setup.sh", env=env)

    def submit(files):
        for folder in ("submission", "results"):
            shutil.rmtree(root / folder, ignore_errors=True)
            (root / folder).mkdir()
        for name, text in files.items():
            write(f"autograder/submission/{name}", text)
        log = succeed(*bare, root / "run_autograder", env=env)
        return read_results(root / "results/results.json"), log

    right, _ = submit({"connect_four.py": RIGHT})
    assert right["score"] == 20 and {test["status"] for test in right["tests"]} == {"passed"}
    assert sum(test["max_score"] for test in right["tests"]) == pytest.approx(20, abs=0.05)
    assert [(root / name).stat().st_mode & 0o77 for name in ("source", "submission", "results")] == [0, 0, 0]

    wrong, log = submit({"connect_four.py": MISSES_COLUMNS, "fourcheck.yaml": "cases: easy.yaml\n",
                         "easy.yaml": "{rows: 4, columns: 4, moves: [0, 0, 1, 1, 2, 2, 3]}"})
    assert wrong["score"] == pytest.approx(expected["score"] / 5) and wrong["score"] < 20
    assert len(wrong["tests"]) == len(expected["cases"]) + len(expected["deductions"])
    assert "secret" not in json.dumps(wrong) and "For staff" in log

    hanging, _ = submit({"connect_four.py": "for _ in range(10**9):\n    pass\n"})
    assert hanging["score"] == 0 and "(timeout)" in hanging["output"]
    empty, _ = submit({})
    assert empty["score"] == 0 and "connect_four.py" in empty["tests"][0]["output"]

    (root / "source/fourcheck/lib/fourcheck/fourcheck").write_bytes(b"damaged")
    assert_not_graded(submit({"connect_four.py": RIGHT})[0])


@unsanitized
def test_the_bundle_starts_in_an_empty_root(tmp_path):
    assert fourcheck("package", "bundle", "-o", tmp_path).returncode == 0
    loader = next(tmp_path.glob("lib/fourcheck/ld-*")).name
    transcript = SUBMISSIONS.parent / "transcripts/connect-four/sample"
    played = succeed(*bubblewrap("--ro-bind", tmp_path / "lib/fourcheck", "/own"), f"/own/{loader}", "--library-path",
                     "/own", "/own/fourcheck", "play", "--lab", "connect-four",
                     input=transcript.with_suffix(".in").read_text())
    assert played == transcript.with_suffix(".out").read_text()

    licences = tmp_path / "share/doc/fourcheck"
    assert "INRIA" in (licences / "NOTICES.txt").read_text()
    assert (licences / "libraries/libc6.txt").exists() and (licences / "libraries/common-licenses/LGPL-2.1").exists()
    succeed(tmp_path / "bin/fourcheck", "package", "bundle", "-o", tmp_path / "again")
    for folder in ("bin", "lib", "share"):
        succeed("diff", "-r", tmp_path / folder, tmp_path / "again" / folder)


def test_staff_see_a_hidden_case_and_students_only_its_result(autograde, write):
    cases = write("only.yaml", f"[{SECRET}]")
    results, done = autograde({"connect_four.py": MISSES_COLUMNS}, "--cases", cases)
    assert "secret" in done.stdout and "secret" not in json.dumps(results) and "8 0 8" not in json.dumps(results)
    first = results["tests"][0]
    assert (first["name"], first["status"], first["visibility"]) == ("wins: hidden case 1", "failed", "visible")


def test_hidden_results_can_wait(autograde):
    results, _ = autograde({"connect_four.py": MISSES_COLUMNS}, "--hidden", "after_published")
    waiting = [test["name"] for test in results["tests"] if test["visibility"] == "after_published"]
    assert waiting == ["wins: hidden case 1"]
    assert "A win is missed" in results["output"]
    assert "Score" not in results["output"] and "hidden case failed" not in results["output"]


def test_a_compile_error_is_shown(autograde):
    results, _ = autograde({"connect_four.py": changed("def main():", "def main(<):")})
    assert results["score"] == 0 and "def main(<):" in results["tests"][0]["output"]


def test_a_grader_error_gets_no_score(autograde):
    results, done = autograde({"connect_four.py": RIGHT}, env={"FOURCHECK_PYTHON": "/no/such/python"})
    assert_not_graded(results)
    assert done.returncode == 3 and "FOURCHECK_PYTHON" in done.stderr


def test_two_candidate_programs_get_no_score(autograde):
    results, _ = autograde({"a/connect_four.py": RIGHT, "b/connect_four.py": MISSES_COLUMNS})
    assert_not_graded(results)
    assert "a/connect_four.py" in results["output"]


def test_a_broken_hidden_case_is_not_quoted_and_is_not_packaged(autograde, lab, write, tmp_path):
    write("course/more/secret.yaml", "{hidden: true, rows: 4, columns: 4, moves: [77]}")
    results, done = autograde({"connect_four.py": RIGHT})
    assert_not_graded(results)
    assert "77" in done.stderr and "77" not in json.dumps(results)
    done = fourcheck("package", "gradescope", "--lab", lab, "-o", tmp_path / "a.zip")
    assert done.returncode == 2 and "secret.yaml:1" in done.stderr and not os.path.exists(tmp_path / "a.zip")

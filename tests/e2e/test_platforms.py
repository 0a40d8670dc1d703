"""The PrairieLearn, Autolab and Classroom 50 packages, each run in its platform's folders.

A platform has one long test, since each process that ran a part of it would have to make the package again.
"""
import functools
import http.server
import io
import json
import os
import re
import shutil
import sys
import tarfile
import tempfile
import threading
import zipfile
from pathlib import Path

import jsonschema
import pytest

from conftest import FOURCHECK, ROOT, check, fourcheck
from packaged import (MISSES_COLUMNS, RIGHT, as_ordinary_user, lab_with_a_hidden_case, run, succeed, unsanitized,
                      without_libraries)

TEXT = {"type": "string", "minLength": 1}
WHOLE = {"type": "integer", "minimum": 0}


def exactly(**properties):
    return {"type": "object", "additionalProperties": False, "required": list(properties), "properties": properties}


PRAIRIELEARN = {"oneOf": [
    exactly(gradable={"const": True}, score={"type": "number", "minimum": 0, "maximum": 1}, output=TEXT,
            needs_review={"type": "boolean"},
            tests={"type": "array", "items": exactly(name=TEXT, points={"type": "number"},
                                                     max_points={"type": "number"}, message={"type": "string"})}),
    exactly(gradable={"const": False}, needs_review={"const": True}, message=TEXT,
            format_errors={"type": "array", "items": TEXT}),
]}
CLASSROOM50 = exactly(
    schema={"const": "classroom50/result/v1"}, classroom={"const": "cs1"}, assignment={"const": "lab5"},
    assignment_type={"const": "individual"}, owner={"const": "student"}, submission={"pattern": "^submit/"},
    commit=TEXT, release=TEXT, review=TEXT, datetime={"pattern": r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$"}, score=WHOLE,
    tests={"type": "array", "minItems": 1, "items": exactly(
        passed={"type": "boolean"}, score=WHOLE, **{"test-name": TEXT, "max-score": WHOLE})},
    **{"max-score": WHOLE})


@pytest.fixture
def lab(write):
    return lab_with_a_hidden_case(write)


@pytest.fixture
def wrong_score(lab, write):
    return check(write("wrong/connect_four.py", MISSES_COLUMNS), "--quick", lab=lab)["score"]


def package(platform, lab, out, *arguments):
    done = fourcheck("package", platform, "--lab", lab, "--quick", "-o", out, *arguments)
    assert done.returncode == 0 and done.stderr == "", done.stderr
    return done.stdout


def peeking_at(path):
    """A program that is right only if it can neither read nor write `path`."""
    return (f"for mode in 'ra':\n    try:\n        open({str(path)!r}, mode)\n    except PermissionError:\n"
            f"        continue\n    raise SystemExit('opened')\n{RIGHT}")


@unsanitized
def test_prairielearn(lab, wrong_score, write, tmp_path):
    question = tmp_path / "questions/lab5"
    assert "assessment" in package("prairielearn", lab, question)
    info = json.loads((question / "info.json").read_text())
    assert re.fullmatch(r"\w{8}(-\w{4}){3}-\w{12}", info["uuid"]) and info["gradingMethod"] == "External"
    write("questions/lab5/question.html", "The instructor's words.")
    stale = write("questions/lab5/tests/lab/cases-2/00002.yaml", "{")
    package("prairielearn", lab, question, "--minutes", "2")
    options = {**info["externalGradingOptions"], "timeout": 120}
    assert json.loads((question / "info.json").read_text()) == {**info, "externalGradingOptions": options}
    assert (question / "question.html").read_text() == "The instructor's words." and not stale.exists()

    shutil.rmtree(tmp_path / "course")
    grade = tmp_path / "grade"
    shutil.copytree(question / "tests", grade / "tests", copy_function=shutil.copyfile)
    entrypoint = tmp_path / options["entrypoint"].lstrip("/")
    entrypoint.chmod(0o755)
    bare = without_libraries()

    def submit(program):
        shutil.rmtree(grade / "results", ignore_errors=True)
        write("grade/student/connect_four.py", program)
        succeed(*bare, entrypoint, env={"PATH": "/usr/bin:/bin", "FOURCHECK_CACHE": os.environ["FOURCHECK_CACHE"]})
        results = json.loads((grade / "results/results.json").read_text())
        jsonschema.validate(results, PRAIRIELEARN)
        return results

    assert submit(peeking_at(grade / "tests/lab/spec.yaml"))["score"] == 1
    wrong = submit(MISSES_COLUMNS)
    assert wrong["score"] == pytest.approx(wrong_score / 100)
    assert sum(test["points"] for test in wrong["tests"]) == pytest.approx(wrong_score)
    assert "1 of 1 hidden case failed" in wrong["output"] and "secret" not in json.dumps(wrong)
    (grade / "tests/fourcheck/lib/fourcheck/fourcheck").write_bytes(b"damaged")
    assert submit(RIGHT)["message"].startswith("NOT GRADED")


@pytest.fixture
def job():
    """Unlike pytest's own folders, an ordinary user can reach it."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@unsanitized
def test_autolab(lab, wrong_score, job, tmp_path):
    problem = "Part 1: it's $wins"
    assert problem in package("autolab", lab, tmp_path / "out", "--problem", problem, "--points", "50", "--strict")
    shutil.copy(tmp_path / "out/autograde-Makefile", job / "Makefile")
    shutil.copy(tmp_path / "out/autograde.tar", job)
    user = {**as_ordinary_user(job), "env": {"PATH": "/usr/bin:/bin"}}

    def hand_in(content, *prefix):
        (job / "handin.c").write_bytes(content)
        done = run(*prefix, "/bin/sh", "-c", "make 2>&1", **user)
        last_line = done.stdout.rstrip().splitlines()[-1]
        scores = json.loads(re.sub(r"([a-zA-Z0-9]+):", r'"\1":', last_line))["scores"]
        assert done.returncode == 0 and list(scores) == [problem] and "secret" not in done.stdout
        return scores[problem], done.stdout

    own = job / "fourcheck-autograder"
    assert hand_in(peeking_at(own / "lab/cases-2/00001.yaml").encode())[0] == 50
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("lab5/connect_four.py", MISSES_COLUMNS)
    (job / "settings.json").write_text("{}")
    score, feedback = hand_in(archive.getvalue())
    assert 0 < score <= wrong_score / 2 and "A win is missed" in feedback

    restricted = (ROOT / "tests/e2e/restricted.py").read_text()
    score, feedback = hand_in(RIGHT.encode(), "/usr/bin/python3", "-c", restricted, "landlock,user-namespaces")
    assert score is None and "NOT GRADED" in feedback and "Landlock" in feedback
    (job / "autograde.tar").write_bytes(b"damaged")
    assert hand_in(RIGHT.encode())[0] is None


def test_autolab_never_quotes_a_broken_hidden_case(lab, write, tmp_path):
    write("course/more/secret.yaml", "{hidden: true, rows: 4, columns: 4, moves: [77]}")
    write("submission/handin", RIGHT)
    done = fourcheck("package", "autograde", "submission", "--platform", "autolab", "--lab", lab, "-o", "-",
                     cwd=tmp_path)
    assert "NOT GRADED" in done.stdout and "77" not in done.stdout + done.stderr


def test_autolab_takes_what_only_compiles_as_cpp_for_cpp(write, tmp_path):
    write("lab/double.py", "print(2 * int(input('Number: ')))\n")
    write("lab/spec.yaml", "name: double\nsolution: double.py\nanswers: {Number: [3, 40]}\n")
    write("submission/handin", '#include <stdio.h>\nvoid twice(int& n) { n *= 2; }\nint main() { int n; '
                               'printf("Number: "); scanf("%d", &n); twice(n); printf("%d\\n", n); }\n')
    done = run(FOURCHECK, "package", "autograde", "submission", "--platform", "autolab", "--lab", "lab/spec.yaml",
               "--quick", "-o", "-", cwd=tmp_path)
    assert json.loads(done.stdout.splitlines()[-1]) == {"scores": {"Autograded": 100}}, done.stdout + done.stderr


@pytest.fixture
def pages(tmp_path):
    """The address of a stand-in for GitHub Pages, which serves the folder `site`."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@unsanitized
def test_classroom50(lab, pages, write, tmp_path):
    autograders = tmp_path / "cs1/autograders"
    refused = fourcheck("package", "classroom50", "--lab", lab, "-o", autograders / "lab5")
    assert refused.returncode == 2 and "1 hidden case" in refused.stderr and not autograders.exists()
    package("classroom50", lab, autograders / "lab5", "--without-hidden", "--points", "20")
    assert not any(b"secret" in file.read_bytes() for file in autograders.glob("lab5/lab/**/*.yaml"))

    published = tmp_path / "site/cs1/key123/autograders"
    published.mkdir(parents=True)
    for folder in autograders.iterdir():
        with tarfile.open(published / f"{folder.name}.tar.gz", "w:gz", compresslevel=0) as bundle:
            bundle.add(folder, folder.name)
    assert (published / "lab5.tar.gz").stat().st_size < 10 << 20
    shutil.unpack_archive(published / "lab5.tar.gz", tmp_path / "runtime")
    checkout = tmp_path / "checkout"
    env = {"PATH": "/usr/bin:/bin", "FOURCHECK_CACHE": os.environ["FOURCHECK_CACHE"], "PAGES_BASE_URL": pages,
           "SECRET": "key123", "CLASSROOM": "cs1", "ASSIGNMENT": "lab5", "OWNER": "student",
           "ASSIGNMENT_TYPE": "individual", "SUBMISSION_TAG": "submit/1", "COMMIT_URL": "c", "RELEASE_URL": "r",
           "GITHUB_OUTPUT": str(tmp_path / "output")}

    def push(program):
        write("checkout/connect_four.py", program)
        write("output", "")
        log = succeed(sys.executable, tmp_path / "runtime/lab5/autograder.py", cwd=checkout, env=env).splitlines()
        assert log[-1] == "::" + log[0].removeprefix("::stop-commands::") + "::"
        result = json.loads((checkout / "result.json").read_text())
        jsonschema.validate(result, CLASSROOM50)
        status = re.match(r"status=(\w+)\nsummary=.*\n$", (tmp_path / "output").read_text())[1]
        return (result["score"], result["max-score"], status), (checkout / "release-body.md").read_text()

    assert push(RIGHT)[0] == (20, 20, "success")

    elsewhere = write("elsewhere", "untouched")
    (checkout / "release-body.md").unlink()
    (checkout / "release-body.md").symlink_to(elsewhere)
    outcome, body = push("print('```\\n<img src=x> ![x](x)')\n")
    assert outcome == (0, 20, "failure") and elsewhere.read_text() == "untouched"
    page = succeed("cmark-gfm", "--unsafe", input=body)
    assert "&lt;img src=x&gt;" in page and "<img" not in page

    next(published.glob("fourcheck-*")).unlink()
    outcome, body = push(RIGHT)
    assert outcome == (0, 0, "error") and "NOT GRADED" in body


@pytest.mark.parametrize("arguments, cause", [
    (("autolab", "--no-sandbox"), "its own score"),
    (("autolab", "--problem", "two\nlines"), "--problem"),
    (("classroom50", "--points", "7.5"), "whole number"),
    (("classroom50",), "did not write"),
    (("prairielearn", "--minutes", "11"), "--minutes"),
])
@unsanitized
def test_what_cannot_work_is_refused(arguments, cause, write, tmp_path):
    write("out/solution.py", RIGHT)
    done = fourcheck("package", *arguments, "--lab", "connect-four", "--quick", "-o", tmp_path / "out")
    assert done.returncode == 2 and cause in done.stderr
    assert [path.name for path in tmp_path.rglob("*")] == ["out", "solution.py"]


@unsanitized
@pytest.mark.skipif(os.geteuid() != 0, reason="the tests are not running as root")
def test_root_with_no_file_guard_runs_no_program_that_could_pass_over_permissions(write, job, tmp_path):
    submission = write("submission/connect_four.py", RIGHT).parent
    job.chmod(0o755)

    def graded_with(temporary_folder):
        run(sys.executable, ROOT / "tests/e2e/restricted.py", "landlock,user-namespaces,mount-namespaces", FOURCHECK,
            "package", "autograde", submission, "--platform", "prairielearn", "--lab", "connect-four", "--quick",
            "-o", tmp_path / "results.json",
            env={"PATH": "/usr/bin:/bin", "TMPDIR": str(temporary_folder), "FOURCHECK_CACHE": str(tmp_path / "cache")})
        return json.loads((tmp_path / "results.json").read_text())

    assert graded_with(job)["score"] == 1
    private = graded_with(tmp_path)
    assert private["gradable"] is False and private["message"].startswith("NOT GRADED")

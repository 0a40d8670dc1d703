"""The site grades as `check` does, and never blames a program for what a browser lacks."""
import shutil

import pytest

from checker_page import CheckerPage, hosted, needs_web_part, package_site
from conftest import FOURCHECK, ROOT, SUBMISSIONS, check, errors, fourcheck
from packaged import MISSES_COLUMNS, RIGHT, changed, lab_with_a_hidden_case, run, unsanitized

pytest_plugins = ["browser"]

FILED = [program for program in sorted(SUBMISSIONS.glob("*/*/*/")) if any(program.glob("*.py"))]
LIMITS = ("timeout", "memory-limit", "output-limit")


@pytest.fixture
def site(browser, tmp_path):
    """Packages a lab, and opens its page."""
    with hosted(tmp_path) as server:
        def open_site(lab, *arguments):
            package_site(lab, tmp_path / "site", *arguments)
            return CheckerPage(browser, server.url + "site/", tmp_path / "downloads")
        yield open_site


def what_is_graded(report):
    """All but the words, which may quote Python and its version."""
    findings = [[finding[field] for field in ("kind", "severity", "mistake", "file", "line", "inputs", "cases")]
                for finding in report["findings"]]
    return {"findings": findings, **{field: report[field] for field in (
        "submission", "verdict", "logic", "score", "groups", "cases", "deductions", "games_played", "notes")}}


def assert_as_native(page, program, lab):
    report = page.choose(program).finish().report()
    assert what_is_graded(report) == what_is_graded(check(program, lab=lab)), program
    return report


# No program is excepted. A limit takes long to reach, so those programs get a test each.
@needs_web_part
@pytest.mark.parametrize("lab, programs", [
    *(pytest.param(lab, [each for each in FILED if each.parent.name == lab and each.parts[-3] not in LIMITS], id=lab)
      for lab in sorted({program.parent.name for program in FILED})),
    *(pytest.param(program.parent.name, [program], id=program.parts[-3])
      for program in FILED if program.parts[-3] in LIMITS)])
def test_every_filed_python_program_is_graded_as_natively(lab, programs, site):
    page = site(lab)
    assert [assert_as_native(page, program, lab)["verdict"] for program in programs] == [
        program.parts[-3] for program in programs] != []


@needs_web_part
def test_programs_as_students_write_and_save_them(site, write):
    lab = write("lab.yaml", "extends: connect-four\ngrading: {generated_games: false}\n")
    page = site(lab)
    assert errors(assert_as_native(page, ROOT / "examples/misses-a-gap", lab))[0]["line"] == 22
    # It leaves a file and changes a library, and is right only if neither is there for the next game.
    stateful = ("import math, os, time\nassert not os.path.exists('seen') and not hasattr(math, 'seen')\n"
                "math.seen = open('seen', 'w')\nos.system('')\nos.system('color 0a')\nos.system('cls')\n"
                "import platform, sys, sysconfig\nassert sysconfig.get_paths()\n"
                "assert (sys.platform, platform.system(), sys.maxsize) == ('linux', 'Linux', 2 ** 63 - 1)\n"
                "time.sleep(100)\n" + RIGHT)
    notepad = ("\ufeff# Zoë\n" + RIGHT).replace("\n", "\r\n")
    for name, content, verdict in [
            ("a/connect_four.py", stateful, "pass"),
            ("b/connect_four.py.txt", notepad, "pass"),
            ("c/connect_four.py", notepad.encode("utf-16-le"), "compile-error"),
            ("d/connect_four.py", ("# Zoë\n" + RIGHT).encode("cp1252"), "compile-error"),
            ("e/connect_four.py", "import msvcrt\n" + RIGHT, "crash"),
            ("f/connect_four.py", changed("def main():", "def main():\n    main()"), "crash"),
            ("g/connect_four.py", changed("won the", "won\u200b <b>thé"), "wrong-format"),
            ("h/essay.pdf", b"%PDF-1.4\n\0", "missing")]:
        assert assert_as_native(page, write(name, content), lab)["verdict"] == verdict


@needs_web_part
def test_what_a_browser_lacks_gets_no_score_and_another_way_to_check(site, write):
    lab = write("lab.yaml", "extends: connect-four\ngrading: {generated_games: false}\nlimits: {cpu_seconds: 0.2}\n")
    page = site(lab)
    for program, cause in [(SUBMISSIONS / "pass/connect-four/plain_java", "This is a Java program"),
                           (write("work.zip", b"PK\3\4"), "unpack it")]:
        assert cause in page.choose(program).finish().problem()
    assert "fourcheck check YOUR-FILE --lab lab/spec.yaml" in page.browser.text("#other-ways")
    for start, cause in [("import threading\nthreading.Thread(target=print).start()\n", "uses threads"),
                         ("import os\nos.system('echo hello')\n", "uses other processes"),
                         ("import asyncio\nasyncio.run(asyncio.sleep(0))\n", "asyncio"),
                         ("import curses\n", "imports `curses`"), ("import pwd\n", "uses `pwd`"),
                         ("from ast import Num\n", "connect_four.py:1 imports `Num` from `ast`"),
                         ("try: import numpy\nexcept ImportError: exit()\n", "imports `numpy`"),
                         ("class A:\n def __str__(self): return str(self)\nstr(A())\n", "at connect_four.py:2."),
                         ("import rules\n", "If it is your own file")]:
        assert cause in page.check(start + RIGHT).problem()
        assert page.browser.find_all(".score") == []
    assert "This is a C++ program" in page.check("#include <iostream>\nint main() { std::cout << 1; }\n").problem()
    assert page.check(RIGHT).report()["score"] == 100


@needs_web_part
@pytest.mark.parametrize("lab, program", [("menu", "dozen"), ("functions", "last-spell")])
def test_a_console_lab_is_graded_from_its_answer_key(lab, program, site, tmp_path):
    folder = ROOT / "examples/console" / lab
    page = site(folder / "spec.yaml")
    shutil.unpack_archive(tmp_path / "site/lab.zip", tmp_path)
    report = assert_as_native(page, folder / "submissions" / program, tmp_path / "lab/spec.yaml")
    assert report["score"] == check(folder / "submissions" / program, lab=folder / "spec.yaml")["score"] < 100


def published(folder):
    shutil.unpack_archive(folder / "lab.zip", folder / "unpacked")
    return b"".join(path.read_bytes() for path in folder.rglob("*")
                    if path.is_file() and "pyodide" not in path.parts and path.suffix != ".wasm")


@needs_web_part
def test_the_site_holds_no_hidden_case(write, site, tmp_path):
    lab = lab_with_a_hidden_case(write)
    write("course/more/open.yaml", "cases: [{name: for-all-to-see, rows: 4, columns: 4, moves: [0, 1, 0, 1, 0, 1, 0]}]")
    page = site(lab, "--strict")
    report = page.check(MISSES_COLUMNS).report()
    assert report["strict"] and "for-all-to-see" in [case["name"] for case in report["cases"]]
    assert not any(case["hidden"] for case in report["cases"]) and "grade may differ" in page.browser.text("#caveat")
    assert b"secret" not in published(tmp_path / "site")
    leaky = write("course/leaky.yaml", "extends: base.yaml\nprovided: [more]\n")
    done = fourcheck("package", "web", "--lab", leaky, "--out", tmp_path / "leaky")
    assert done.returncode == 2 and "secret.yaml:1: this has hidden cases" in done.stderr


@needs_web_part
def test_a_console_labs_site_holds_no_hidden_case_and_no_solution(write, tmp_path):
    write("lab/greet.py", "nobody_knows = input('Name? ')\nprint('Hello,', nobody_knows)\n")
    write("lab/cases.yaml", "[{name: open, inputs: [Juniper]}, {name: rare, hidden: true, inputs: [Saffron]}]\n")
    lab = write("lab/spec.yaml", "solution: greet.py\ncases: cases.yaml\nanswers: {Name: {one_of: [Ada, Bo]}}\n")
    assert "another --seed" in package_site(lab, tmp_path / "site").stderr
    everything = published(tmp_path / "site")
    assert b"Hello, Juniper" in everything and b"Saffron" not in everything and b"nobody_knows" not in everything


@needs_web_part
def test_packaging_refuses_what_it_cannot_serve_or_should_not_publish(write, tmp_path):
    def refusal(lab, out):
        done = fourcheck("package", "web", "--lab", lab, "--out", out)
        assert done.returncode == 2
        return done.stderr

    assert "does not accept Python" in refusal(
        write("lab.yaml", "extends: connect-four\nlanguages: {python: null}\n"), tmp_path / "new")
    write("sets/first.py", "print('First:', [*set(input('Words? ').split())][0])\n")
    assert "order of a set" in refusal(
        write("sets/spec.yaml", "solution: first.py\nanswers: {Words: {words: 3..6}}\n"), tmp_path / "new")
    own_page = write("own/index.html", "The course's page.")
    assert "index.html" in refusal("find-four", own_page.parent) and own_page.read_text() == "The course's page."
    write("site/.nojekyll", "")
    for lab in write("lab.yaml", "extends: connect-four\n"), "find-four":
        package_site(lab, tmp_path / "site")
    assert not (tmp_path / "site/lab.zip").exists()
    assert sum(path.stat().st_size for path in (tmp_path / "site").rglob("*")) < 20_000_000
    write("site/solution.py", "")
    assert "solution.py" in refusal("find-four", tmp_path / "site")


@unsanitized
def test_without_the_web_part_the_command_that_builds_it_is_named(tmp_path):
    done = run(shutil.copy(FOURCHECK, tmp_path), "package", "web", "--lab", "connect-four", "--out", tmp_path / "site")
    assert done.returncode == 3 and "tools/build-web" in done.stderr and not (tmp_path / "site").exists()

"""What is missing from the machine is the grader's fault, and comes with its fix."""
import json
import re

import pytest

from conftest import fourcheck
from machines import NO_FILE_GUARD, machine_fixture  # noqa: F401
from tiny_lab import PLAIN_PYTHON, lab_fixture  # noqa: F401
from tiny_programs import Program

PACKAGES = {"python": "python3", "java": "default-jdk-headless", "c": "gcc", "cpp": "g++"}
NO_OVERRIDES = dict.fromkeys(["FOURCHECK_PYTHON", "FOURCHECK_JAVAC", "FOURCHECK_CC", "FOURCHECK_CXX"], "")


def states(output):
    return dict(re.findall(r"^  (\S.*?) +(ok|missing) ", output, re.MULTILINE))


def test_doctor_on_a_complete_machine():
    done = fourcheck("doctor", env=PLAIN_PYTHON)
    assert done.returncode == 0
    assert states(done.stdout) == dict.fromkeys(
        ["files", "system calls", "user", "Python", "Java", "C", "C++", "libclang"], "ok")


def test_doctor_says_how_to_fix_what_is_missing(machine):
    machine.set_up(lacks=NO_FILE_GUARD + ",seccomp").env.update(NO_OVERRIDES, PATH=str(machine.folder), **PLAIN_PYTHON)
    machine.env["FOURCHECK_LIBCLANG"] = str(machine.folder / "libclang.so")
    done = machine.run("doctor")
    assert done.returncode == 3
    assert {name for name, state in states(done.stdout).items() if state == "ok"} == {"user", "Python"}
    for package in ["bubblewrap", "default-jdk-headless", "gcc", "g++", "libclang1"]:
        assert f"sudo apt install {package}" in done.stdout


@pytest.mark.parametrize("language", PACKAGES)
def test_a_missing_compiler_names_its_package(lab, tmp_path, language):
    no_tools = {**NO_OVERRIDES, "PATH": str(tmp_path)}
    done = fourcheck("check", *lab.arguments(Program(language)), "--json", "-", env=no_tools)
    assert done.returncode == 3
    assert f"sudo apt install {PACKAGES[language]}" in done.stderr
    report = json.loads(done.stdout)
    assert (report["verdict"], report["score"], report["findings"]) == ("grader-error", None, [])


@pytest.mark.parametrize("language, variable", [
    ("python", "FOURCHECK_PYTHON"), ("java", "FOURCHECK_JAVAC"), ("c", "FOURCHECK_CC")])
def test_a_broken_compiler_is_not_a_compile_error(lab, write, language, variable):
    tool = write("bin/tool", '#!/bin/sh\n[ "$1" = --version ] && echo 1.0\n')
    tool.chmod(0o755)
    done = fourcheck("check", *lab.arguments(Program(language)), "--json", "-", env={variable: str(tool)})
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (3, "grader-error")
    assert f"sudo apt install {PACKAGES[language]}" in done.stderr

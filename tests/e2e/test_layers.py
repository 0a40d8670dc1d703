"""The compiler keeps each folder to the layers below it, and the pure ones off the machine."""
import json
import re
import shlex
import subprocess

import pytest

from conftest import BUILD, ROOT, plain_build_only

pytestmark = plain_build_only

# wasm/ is built only for the browser.
PURE = re.findall(r"fourcheck_folder\((?!wasm)(\w+) LAYER \d+ PURE", (ROOT / "CMakeLists.txt").read_text())
# Locks are allowed: without threads they do nothing.
IMPURE = re.compile(r"^(pthread_create|v?fork|exec\w+|posix_spawnp?|system|popen|kill|f?open(at)?(64)?|read|write|stat"
                    r"|getenv|nanosleep)$|std::(j?thread|basic_[io]?fstream|basic_filebuf|c(in|out|err))\b"
                    r"|std::filesystem::(?!__cxx11::(path|filesystem_error)|path)")


def can_include(folder, header):
    commands = json.loads((BUILD / "compile_commands.json").read_text())
    compiler, *flags = shlex.split(next(
        entry["command"] for entry in commands if f"fourcheck_{folder}.dir" in entry["command"]))
    roots = [flag for flag in flags if flag.startswith("-I")]
    return subprocess.run([compiler, "-std=c++20", *roots, "-E", "-xc++", "-"], input=f'#include "{header}"\n',
                          capture_output=True, text=True, cwd=BUILD).returncode == 0


@pytest.mark.parametrize("folder, header", [
    ("judge", "report/json.hpp"), ("report", "replay/game.hpp"), ("grading", "run/linux_platform.hpp"),
    ("grading", "os/files.hpp"), ("viewer", "judge/judge.hpp"), ("report", "grading/grader.hpp")])
def test_an_include_against_the_direction_does_not_compile(folder, header):
    assert can_include("cli", header) and can_include(folder, "model/report.hpp")
    assert not can_include(folder, header)


def impure_calls(folder):
    needed = subprocess.run(["nm", "--undefined-only", "--demangle", "--format=just-symbols",
                             BUILD / f"libfourcheck_{folder}.a"], capture_output=True, text=True, check=True).stdout
    return set(filter(IMPURE.search, needed.splitlines()))


def test_the_pure_core_uses_no_thread_file_or_process():
    assert {"model", "lab", "suite", "judge", "viewer", "intake", "grading", "report", "web"} <= set(PURE)
    assert {folder: calls for folder in PURE if (calls := impure_calls(folder))} == {}
    assert impure_calls("os") and impure_calls("sandbox")

"""What the tests of pipelines and packages share: sample programs, and systems that lack fourcheck's libraries."""
import os
import re
import subprocess
from pathlib import Path

import pytest

from conftest import FOURCHECK, SANITIZED, SUBMISSIONS

RIGHT = (SUBMISSIONS / "pass/connect-four/plain/connect_four.py").read_text()
NOBODY = 65534
SECRET = "{name: secret, hidden: true, rows: 7, columns: 9, moves: [8, 0, 8, 0, 8, 0, 8]}"

unsanitized = pytest.mark.skipif(SANITIZED,
                                 reason="packages are not made from a sanitized build")


def changed(old, new):
    assert old in RIGHT
    return RIGHT.replace(old, new)


MISSES_COLUMNS = changed(" or has_four(upward, chip_type)", "")


def lab_with_a_hidden_case(write):
    """Spread over several files and folders under `course`, all of which a package must carry."""
    write("course/base.yaml", "extends: connect-four\ncases: [connect-four, more]\n"
                              "languages: {java: null, c: null, cpp: null}\n")
    write("course/more/secret.yaml", f"lab: base\ncases: [{SECRET}]\n")
    return write("course/fall/lab5.yaml", "extends: ../base.yaml\nlimits: {cpu_seconds: 0.3}\n")


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600, **options)


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def as_ordinary_user(home):
    """Options for `run`, with none of this checkout's settings."""
    options = {"cwd": home, "env": {"PATH": "/usr/bin:/bin", "HOME": str(home)}}
    if os.geteuid() == 0:
        os.chown(home, NOBODY, NOBODY)
        options.update(user=NOBODY, group=NOBODY, extra_groups=[])
    return options


def libraries_of(program):
    return {Path(path) for path in re.findall(r"(/\S+) \(0x", succeed("ldd", program))}


def bubblewrap(*arguments):
    if run("bwrap", "--dev-bind", "/", "/", "true").returncode != 0:
        pytest.skip("bubblewrap cannot make a namespace here")
    return ["bwrap", *arguments]


def without_libraries():
    """A command prefix under which only a bundled fourcheck can start. What Python and the shell need stays."""
    needed = libraries_of("/usr/bin/python3") | libraries_of("/bin/bash") | libraries_of("/bin/cp")
    masks = [word for library in libraries_of(FOURCHECK) - needed
             for word in ("--ro-bind", "/dev/null", library.resolve())]
    prefix = bubblewrap("--dev-bind", "/", "/", *masks)
    assert run(*prefix, FOURCHECK, "--version").returncode == 127
    return prefix

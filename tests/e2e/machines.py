"""Starts fourcheck as another user, on a poorer kernel, or with another Python."""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from conftest import BUILD, FOURCHECK
from tiny_lab import PLAIN_PYTHON

IS_ROOT = os.geteuid() == 0
NOBODY = 65534
NO_FILE_GUARD = "landlock,mount-namespaces"


def pyenv_python():
    shim = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv")) / "shims" / "python3"
    if not shim.exists():
        pytest.skip("pyenv is not installed")
    return shim


def conda_tool(name, folder, package):
    """A program that micromamba installs in the build folder, once."""
    tool = BUILD / folder / "bin" / name
    if not tool.exists():
        if not shutil.which("micromamba"):
            pytest.skip("there is neither a conda environment nor micromamba")
        subprocess.run(["micromamba", "create", "-y", "-q", "--no-pyc", "-p", BUILD / folder, "--override-channels",
                        "-c", "conda-forge", package], check=True, capture_output=True, timeout=600)
    return tool


def conda_python():
    """The active environment's, if there is one."""
    active = Path(os.environ.get("CONDA_PREFIX", BUILD / "conda-python")) / "bin" / "python3"
    return active if active.exists() else conda_tool("python3", "conda-python", "python")


def javac_25():
    """Or a later one."""
    installed = [path for path in Path("/usr/lib/jvm").glob("*/bin/javac")
                 if re.search(r"(jdk|java|temurin)-(2[5-9]|[3-9]\d)\b", str(path))]
    return installed[0] if installed else conda_tool("javac", "conda-java", "openjdk=25")


class Machine:
    """Everything in `folder` is open to every user, so that only the sandbox can keep a program out."""

    def __init__(self, folder):
        self.folder = folder
        self.user = {}
        self.prefix = []
        self.program = FOURCHECK
        self.env = {**os.environ, **PLAIN_PYTHON, "TMPDIR": str(self.make_folder("tmp"))}

    def make_folder(self, name):
        (self.folder / name).mkdir()
        (self.folder / name).chmod(0o777)
        return self.folder / name

    def set_up(self, user=None, lacks=None, python=None):
        if user == "root" and not IS_ROOT:
            pytest.skip("the tests are not running as root")
        if user == "ordinary" and IS_ROOT:
            self.user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            self.program = shutil.copy(FOURCHECK, self.folder)
            self.env.update(PATH="/usr/bin:/bin", FOURCHECK_CACHE=str(self.make_folder("cache")))
        if lacks:
            self.prefix = [sys.executable, shutil.copy(Path(__file__).with_name("restricted.py"), self.folder), lacks]
        if lacks == "landlock" and not self.has_bubblewrap():
            pytest.skip("bubblewrap cannot run here")
        if python:
            self.env["FOURCHECK_PYTHON"] = str(python())
        return self

    def has_bubblewrap(self):
        trial = ["bwrap", "--ro-bind", "/", "/", "--unshare-pid", "--unshare-net", "--proc", "/proc", "true"]
        return shutil.which("bwrap") and subprocess.run(trial, capture_output=True, **self.user).returncode == 0

    def start(self, *arguments):
        return subprocess.Popen([*self.prefix, self.program, *map(str, arguments)], env=self.env, cwd=self.folder,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
                                **self.user)

    def run(self, *arguments):
        with self.start(*arguments) as process:
            try:
                output, errors = process.communicate(timeout=600)
            finally:
                process.kill()
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    def check(self, *arguments):
        done = self.run("check", *arguments, "--json", "-")
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)


@pytest.fixture(name="machine")
def machine_fixture():
    # pytest's own folders are closed to other users.
    old_mask = os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="fourcheck-test-", dir="/tmp") as folder:
        os.chmod(folder, 0o777)
        yield Machine(Path(folder))
    os.umask(old_mask)

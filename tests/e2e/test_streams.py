"""What fourcheck says on stderr about a file's charset, and what it does when it cannot say anything there."""
import os
import subprocess

import pytest

from conftest import FOURCHECK, fourcheck

SPEC = "extends: connect-four\ntitle: été\n"


@pytest.mark.parametrize("saved, note", [
    (SPEC.encode(), ""),
    (SPEC.encode("utf-8-sig"), ""),
    (SPEC.encode("utf-16"), ": read as UTF-16"),
    (SPEC.encode("cp1252"), ":2: a byte here is not UTF-8; the file was read as Windows-1252"),
    (SPEC.encode() + b"# caf\xe9\n# " + "é".encode() * 20, ":3: a byte here is not UTF-8; the file was read as UTF-8"),
], ids=["utf-8", "bom", "utf-16", "windows", "stray byte"])
def test_any_charset_but_utf8_is_named_once(write, saved, note):
    spec = write("lab.yaml", saved)
    done = fourcheck("labs", "show", spec)
    assert "lab: été" in done.stdout
    assert done.stderr == (f"fourcheck: {spec}{note}\n" if note else "")


def test_a_stray_byte_that_decides_the_charset_is_pointed_out(write):
    spec = write("lab.yaml", SPEC.encode() + b"# caf\xe9\n")
    assert f"{spec}:3: a byte here is not UTF-8" in fourcheck("labs", "show", spec).stderr


def without_stderr(how, *arguments):
    with open("/dev/full", "w") as full:
        return subprocess.run([FOURCHECK, *arguments], stdout=subprocess.PIPE, stderr=full, text=True, timeout=600,
                              preexec_fn=(lambda: os.close(2)) if how == "closed" else None)


@pytest.mark.parametrize("how", ["closed", "full"])
def test_a_lost_message_changes_no_result(write, tmp_path, how):
    assert without_stderr(how, "check", tmp_path / "nothing.py").returncode == 2
    done = without_stderr(how, "labs", "show", write("lab.yaml", SPEC.encode("utf-16")))
    assert done.returncode == 0 and "lab: été" in done.stdout

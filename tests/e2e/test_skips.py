"""In CI, a test cannot be skipped for a reason that nobody has agreed to."""
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("reason, in_ci, status", [
    ("pyenv is not installed", "1", 0), ("it is Friday", "", 0), ("it is Friday", "1", 1)])
def test_a_skip_is_printed_and_must_be_listed(write, reason, in_ci, status):
    test = write("test_one.py", f"import pytest\n\n@pytest.mark.skip({reason!r})\ndef test_one(): pass\n")
    done = subprocess.run([sys.executable, "-B", "-m", "pytest", "-rs", "-p", "conftest", test], capture_output=True,
                          text=True, cwd=test.parent,
                          env={**os.environ, "FOURCHECK_CI": in_ci, "PYTHONPATH": str(Path(__file__).parent)})
    assert done.returncode == status and reason in done.stdout

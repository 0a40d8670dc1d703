"""Runs the built program as a user would. FOURCHECK_BUILD names the build folder."""
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("FOURCHECK_BUILD", ROOT / "build")).resolve()
FOURCHECK = BUILD / "fourcheck"
SUBMISSIONS = ROOT / "tests" / "submissions"
SANITIZED = "FOURCHECK_SANITIZE:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text()
HAS_WEB_PART = (BUILD / "share/fourcheck/web/version").exists()

plain_build_only = pytest.mark.skipif(SANITIZED, reason="slow under the sanitizers; the plain build runs it")

os.environ.setdefault("FOURCHECK_CACHE", str(BUILD / "test-cache"))
pytest.register_assert_rewrite("replay_terminal")


def pytest_collection_modifyitems(items):
    """Every check costs three times as much under the sanitizers, so there only every tenth test runs."""
    for number, item in enumerate(items):
        if SANITIZED and number % 10:
            item.add_marker(plain_build_only)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    """In CI, a skip that is not listed is a failure."""
    report = (yield).get_result()
    if report.skipped and os.environ.get("FOURCHECK_CI"):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        allowed = Path(__file__).with_name("allowed-skips.txt").read_text().splitlines()
        if not any(re.fullmatch(line, reason) for line in allowed if line and not line.startswith("#")):
            report.outcome, report.longrepr = "failed", f"Skipped for a reason not in allowed-skips.txt: {reason}"


def fourcheck(*arguments, stdin="", env=None, timeout=600, **options):
    return subprocess.run([FOURCHECK, *map(str, arguments)], input=stdin, capture_output=True, text=True,
                          env={**os.environ, **(env or {})}, timeout=timeout, **options)


def check(path, *arguments, lab="connect-four", **options):
    """The JSON report of `check`, which must match the published schema."""
    import jsonschema

    done = fourcheck("check", path, *(["--lab", lab] if lab else []), "--json", "-", *arguments, **options)
    assert done.returncode in (0, 1), done.stderr
    report = json.loads(done.stdout)
    jsonschema.validate(report, json.loads((ROOT / "schemas" / "report.schema.json").read_text()))
    assert_points_add_up(report)
    return report


def assert_points_add_up(report):
    """As an instructor would check it, with a calculator."""
    if report["score"] is None:
        return
    for group in report["groups"]:
        cases = [case for case in report["cases"] if case["group"] == group["name"]]
        assert sum(case["score"] for case in cases) == pytest.approx(group["score"], abs=0.0099), group
        assert sum(case["max_score"] for case in cases) == pytest.approx(group["max_score"]), group
        forgiven = [] if report["strict"] or group["name"] == "format" else ["wrong-format"]
        for case in cases:
            assert case["score"] == (case["max_score"] if case["verdict"] in ["pass", *forgiven] else 0), case
    earned = sum(group["score"] for group in report["groups"])
    deducted = sum(deduction["points"] for deduction in report["deductions"])
    assert report["score"] == pytest.approx(max(0, earned - deducted))


def errors(report):
    return [finding for finding in report["findings"] if finding["severity"] == "error"]


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes under the test's own folder, and returns the path."""
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
    return write_file

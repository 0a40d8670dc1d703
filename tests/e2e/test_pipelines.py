"""JUnit, TAP, GitHub's annotations and the passing mark, read by the tools that read them in a pipeline."""
import json
import os
import re
import shutil
import xml.etree.ElementTree as ElementTree

import pytest
import yaml

from conftest import BUILD, ROOT, fourcheck
from packaged import MISSES_COLUMNS, RIGHT, changed, run, succeed

# It prints, and then crashes with, text that means something to a runner, to XML, to TAP and to Markdown.
AWKWARD = changed("    moves = 0\n", r'''    moves = 0
    text = "::error::planted\n  ##[error]planted ]]><b>&\x1b\x00\uffff %0A\n```\n<b>\nok 1\nBail out!"
    print(text)
    raise ValueError(text.replace("\n", " "))
''')
CRASH_LINE = AWKWARD.splitlines().index('    raise ValueError(text.replace("\\n", " "))') + 1
NO_PYTHON = {"FOURCHECK_PYTHON": "/no/such/python"}
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


@pytest.fixture
def check_source(write, tmp_path):
    def check_it(source, *arguments, name="connect_four.py", env=None):
        write(f"lab, 1/{name}", source)
        return fourcheck("check", "lab, 1", "--lab", "connect-four", "--quick", *arguments, cwd=tmp_path,
                         env={"GITHUB_ACTIONS": "", **(env or {})})
    return check_it


@pytest.fixture
def github(tmp_path):
    return {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(tmp_path),
            "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"), "GITHUB_OUTPUT": str(tmp_path / "output")}


def commands_obeyed(log):
    """The runner's rules: '::' after any white space, '##[' anywhere, and nothing while commands are stopped."""
    obeyed, token = [], None
    for line in log.splitlines():
        if token:
            token = None if line == f"::{token}::" else token
        elif line.startswith("::stop-commands::"):
            token = line.split("::")[2]
        elif line.lstrip().startswith("::") or "##[" in line:
            obeyed.append(line)
    assert token is None
    return obeyed


def prove(tap, write):
    done = run("prove", "--exec", "cat", write("check.tap", tap))
    assert "Parse errors" not in done.stdout, done.stdout
    return done


def test_junit_has_every_case_and_explains_failures(check_source, tmp_path):
    done = check_source(MISSES_COLUMNS, "--junit", "out/report.xml", "--json", "-")
    report = json.loads(done.stdout)
    suite = ElementTree.parse(tmp_path / "out/report.xml").find("testsuite")
    cases = suite.findall("testcase")
    deducted = [deduction["reason"] for deduction in report["deductions"]]
    assert [case.get("name") for case in cases] == [case["name"] for case in report["cases"]] + deducted
    failures = {case.get("name"): case.find("failure") for case in cases if case.find("failure") is not None}
    assert set(failures) == {case["name"] for case in report["cases"] if case["verdict"] != "pass"} | set(deducted)
    assert (done.returncode, suite.get("tests"), suite.get("failures")) == (1, str(len(cases)), str(len(failures)))
    assert failures["the handout's win"].get("message") == report["findings"][0]["message"]
    assert " ".join(report["findings"][0]["inputs"]) in failures["the handout's win"].text
    assert "check_if_winner makes this mistake too" in failures["check_if_winner"].text


@pytest.mark.parametrize("source, arguments, passes", [
    (RIGHT, [], True),
    (RIGHT, ["--min-score", "100"], True),
    (MISSES_COLUMNS, [], False),
    (MISSES_COLUMNS, ["--min-score", "50"], True),
    (MISSES_COLUMNS, ["--min-score", "99.5"], False),
    ("def broken(:\n", [], False),
], ids=["right", "right-at-100", "wrong", "above-mark", "below-mark", "syntax-error"])
def test_prove_and_the_exit_status_agree(check_source, write, source, arguments, passes):
    done = check_source(source, "--tap", *arguments)
    assert done.stdout.startswith("TAP version 13\n1..")
    assert done.returncode == (0 if passes else 1)
    assert prove(done.stdout, write).stdout.endswith("Result: PASS\n" if passes else "Result: FAIL\n")


def test_a_score_equal_to_the_mark_passes(check_source):
    score = json.loads(check_source(MISSES_COLUMNS, "--json", "-").stdout)["score"]
    done = check_source(MISSES_COLUMNS, "--min-score", score)
    assert done.returncode == 0 and done.stdout.endswith("is reached.\n")
    assert check_source(MISSES_COLUMNS, "--min-score", score + 0.01).returncode == 1


def test_a_grader_error_is_neither_a_failure_nor_a_pass(check_source, github, tmp_path):
    done = check_source(RIGHT, "--tap", "--junit", "r.xml", "--min-score", "0", env={**github, **NO_PYTHON})
    assert done.returncode == 3 and "\nBail out! " in done.stdout
    suite = ElementTree.parse(tmp_path / "r.xml").find("testsuite")
    assert (suite.get("errors"), suite.get("failures")) == ("1", "0")
    assert "FOURCHECK_PYTHON" in suite.find("testcase/error").text
    assert (tmp_path / "output").read_text() == "score=\nverdict=grader-error\n"


def test_github_gets_the_line_and_a_summary(check_source, github, write, tmp_path):
    write("summary.md", "earlier\n\n")
    done = check_source(AWKWARD, "--junit", "r.xml", env=github)
    assert "##[error]planted" in done.stdout
    obeyed = commands_obeyed(done.stdout)
    assert obeyed[0].startswith(f"::error file=lab%2C 1/connect_four.py,line={CRASH_LINE},title=")
    assert "%250A" in obeyed[0]
    assert all(re.match(r"::(error|warning) file=|::notice title=fourcheck::", line) for line in obeyed)

    page = succeed("cmark-gfm", "--unsafe", "-e", "table", tmp_path / "summary.md")
    assert page.startswith("<p>earlier</p>\n<h2>connect-four: ") and "<td>wins</td>" in page
    assert "&lt;b&gt;" in page and "<b>" not in page
    assert re.fullmatch(r"score=[\d.]+\nverdict=crash\n", (tmp_path / "output").read_text())
    failure = ElementTree.parse(tmp_path / "r.xml").find("testsuite/testcase/failure")
    assert "##[error]planted ]]><b>&" in failure.text


@pytest.mark.parametrize("arguments", [["--tap"], ["--json", "-"], ["--junit", "-"], ["--html", "-"]], ids=str)
def test_no_format_lets_a_program_command_the_runner(check_source, github, write, arguments):
    done = check_source(AWKWARD, *arguments, env=github)
    assert "planted" in done.stdout and commands_obeyed(done.stdout) == []
    assert commands_obeyed(done.stderr)[0].startswith("::error file=")
    if arguments == ["--tap"]:
        assert "Failed" in prove(done.stdout, write).stdout
    if "--json" in arguments:
        assert "##[error]planted" in json.loads(done.stdout)["findings"][0]["message"]


def test_an_error_message_cannot_command_the_runner(check_source, github, write):
    write("lab, 1/fourcheck.yaml", "'##[error]planted': 1\n")
    done = check_source(RIGHT, env=github)
    assert done.returncode == 2 and "planted" in done.stderr and commands_obeyed(done.stderr) == []


def test_hidden_cases_show_only_pass_or_fail(check_source, github, write, tmp_path):
    write("cases.yaml", "- {name: secret, hidden: true, rows: 7, columns: 9, moves: [8, 0, 8, 0, 8, 0, 8]}\n"
                        "- {name: 'game #1 \\ # SKIP', rows: 4, columns: 4, moves: [0, 0, 1, 1, 2, 2, 3]}\n")
    done = check_source(MISSES_COLUMNS, "--cases", "cases.yaml", "--tap", "--junit", "r.xml", env=github)
    assert "not ok 1 - wins: hidden case 1\n" in done.stdout
    assert "ok 2 - wins: game \\#1 \\\\ \\# SKIP\n" in done.stdout
    everything = done.stdout + done.stderr + (tmp_path / "r.xml").read_text() + (tmp_path / "summary.md").read_text()
    assert "secret" not in everything and "8 0 8" not in everything


@pytest.mark.parametrize("arguments, message", [(["--tap", "--json", "-"], "only one format"),
                                                (["--min-score", "101"], "from 0 to 100")])
def test_bad_options_are_refused(check_source, arguments, message):
    done = check_source(RIGHT, *arguments)
    assert done.returncode == 2 and message in done.stderr


@pytest.fixture
def tarball(tmp_path):
    """Laid out as the real one is; test_install.py tests that."""
    (tmp_path / "fourcheck-1/bin").mkdir(parents=True)
    (tmp_path / "fourcheck-1/bin/fourcheck").symlink_to(BUILD / "fourcheck")
    succeed("tar", "-czf", "fourcheck.tar.gz", "fourcheck-1", cwd=tmp_path)
    return tmp_path / "fourcheck.tar.gz"


def test_the_actions_steps_grade_a_checkout(github, tarball, write, tmp_path):
    write("my lab/connect_four.py", MISSES_COLUMNS)
    write("my lab/fourcheck.yaml", "quick: true\n")
    inputs = {name: entry.get("default") for name, entry in ACTION["inputs"].items()}
    inputs.update({"lab": "connect-four", "path": "my lab", "min-score": "50", "junit": "r.xml", "tarball": tarball})
    for step in filter(lambda step: "run" in step, ACTION["runs"]["steps"]):
        env = {name: str(inputs[re.fullmatch(r"\${{ inputs\.(\S+) }}", value)[1]])
               for name, value in step.get("env", {}).items()}
        log = succeed("bash", "-ec", step["run"], cwd=tmp_path, env={
            **os.environ, **github, **env, "GITHUB_ACTION_PATH": ROOT, "RUNNER_TEMP": tmp_path / "temp"})
    assert "::error file=my lab/connect_four.py" in log and (tmp_path / "r.xml").exists()
    outputs = dict(line.split("=") for line in (tmp_path / "output").read_text().splitlines())
    assert set(outputs) == {"key", *ACTION["outputs"]} and outputs["verdict"] == "wrong-answer"


def test_the_gitlab_job_grades_a_checkout(tarball, write, tmp_path):
    job = yaml.safe_load((ROOT / "examples/ci/gitlab-ci.yml").read_text())["fourcheck"]
    checkout = write("checkout/connect_four.py", RIGHT).parent
    write("checkout/fourcheck.yaml", "quick: true\n")
    succeed("bash", "-ec", "\n".join(job["script"]), cwd=checkout,
            env={**os.environ, **job["variables"], "FOURCHECK_TARBALL": tarball.as_uri(), "TMPDIR": tmp_path})
    assert ElementTree.parse(checkout / job["artifacts"]["reports"]["junit"]).getroot().get("failures") == "0"


@pytest.mark.skipif(not shutil.which("actionlint"),
                    reason="actionlint is not on PATH; conda-forge has it" if shutil.which("micromamba")
                    else "there is neither actionlint nor micromamba")
def test_actionlint_accepts_the_workflow_and_its_use_of_the_action(write, tmp_path):
    workflow = (ROOT / "examples/ci/github.yml").read_text()
    (tmp_path / ".git").mkdir()
    write("action.yml", (ROOT / "action.yml").read_text())
    write(".github/workflows/as-shipped.yml", workflow)
    # actionlint checks an action's inputs only when it is in the same repository.
    local = workflow.replace("your-course/fourcheck@main", "./")
    write(".github/workflows/local.yml", local)
    succeed("actionlint", cwd=tmp_path)
    write(".github/workflows/local.yml", local.replace("min-score", "pass-mark"))
    assert "pass-mark" in run("actionlint", cwd=tmp_path).stdout

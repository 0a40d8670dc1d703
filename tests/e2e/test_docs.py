"""The manual's commands run as written, and its links lead somewhere."""
import os
import re
import shutil
import subprocess
import zipfile

import pytest
from conftest import BUILD, HAS_WEB_PART, ROOT, SUBMISSIONS, plain_build_only

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TYPED_GAME = "4\n4\n" + "0\n0\n1\n1\n3\n3\n2\n" * 4


def commands_in(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S)
    lines = "".join(blocks).replace("\\\n", " ").splitlines()
    # test_slurm.py starts a cluster for Slurm's command, and test_review.py stops the review server.
    return list(dict.fromkeys(line for line in lines if re.match("fourcheck (?!review |.*--slurm)", line)
                              and (HAS_WEB_PART or "package web" not in line)))


@pytest.fixture
def desk(tmp_path):
    """The files that the manual takes its reader to have."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copy(ROOT / "examples/misses-a-gap/connect_four.py", tmp_path)
    shutil.copy(SUBMISSIONS / "pass/find-four/plain/findfour.py", tmp_path)
    with zipfile.ZipFile(tmp_path / "submissions.zip", "w") as download:
        # Folders named for their students suit both rosters.
        for student in "Student One", "Student Two":
            download.write(ROOT / "examples/right/connect_four.py", f"{student}/connect_four.py")
    (tmp_path / "Grades.csv").write_text('Student,ID,Section,Lab 5 (7)\nPoints Possible,,,100\n"Student, One",11,A,\n')
    (tmp_path / "worksheet.csv").write_text("Identifier,Full name,Status,Grade,Maximum Grade\n"
                                            "Participant 3,Student One,Submitted,,100\n")
    return tmp_path


@plain_build_only
@pytest.mark.parametrize("page", [page for page in PAGES if commands_in(page)], ids=lambda page: page.name)
def test_commands_run(page, desk):
    for spec in re.findall(r"^```yaml\n(# lab5.yaml\n.*?)^```", page.read_text(), re.M | re.S):
        (desk / "lab5.yaml").write_text(spec)
    for command in commands_in(page):
        shards = [command.replace("1/3 --out parts/1", f"{n}/3 --out parts/{n}") for n in (1, 2, 3)]
        for line in dict.fromkeys(shards):
            done = subprocess.run(["bash", "-c", line], cwd=desk, input=TYPED_GAME, capture_output=True, text=True,
                                  env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}, timeout=900)
            runs_the_faulty_example = "connect_four.py" in line or "/dozen" in line
            assert done.returncode in ((0, 1) if runs_the_faulty_example else (0,)), f"{line}\n{done.stderr}"
            if "misses-a-gap" in line or "/dozen" in line:
                shown = re.search(r"^```text\n(.*?)^```", page.read_text(), re.M | re.S)[1]
                assert shown in done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

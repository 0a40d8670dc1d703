import subprocess

import pytest
from conftest import BUILD, ROOT, fourcheck

TRANSCRIPTS = sorted((ROOT / "tests" / "transcripts").glob("*/*.in"))


@pytest.mark.parametrize("typed", TRANSCRIPTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_play_and_the_reference_programs_print_the_transcript(typed):
    lab, expected = typed.parent.name, typed.with_suffix(".out").read_text()
    assert fourcheck("play", "--lab", lab, stdin=typed.read_text()).stdout == expected
    if not lab.endswith("2022"):
        program = BUILD / lab.replace("-", "_")
        assert subprocess.check_output([program], input=typed.read_text(), text=True) == expected


def test_labs_lists_and_shows_all_five():
    listed = [line.split()[0] for line in fourcheck("labs").stdout.split("\n\n")[0].splitlines()]
    assert listed == ["connect-four", "connect-four-2022", "connect-four-classic", "find-four", "find-four-2022"]
    assert "max_side: 25" in fourcheck("labs", "show", "find-four-2022", "--yaml").stdout


def test_a_misspelt_lab_or_command_gets_the_nearest_name():
    for arguments, nearest in ((["play", "--lab", "conect-four"], "connect-four"), (["lbas"], "labs")):
        done = fourcheck(*arguments)
        assert done.returncode == 2
        assert f"did you mean '{nearest}'" in done.stderr

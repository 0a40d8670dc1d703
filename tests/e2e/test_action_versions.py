"""GitHub's runners have no Node 20, which these actions declare before their version 5."""
import re

from conftest import ROOT


def test_every_action_that_is_used_runs_on_node_24():
    text = (ROOT / "action.yml").read_text() + (ROOT / "examples/ci/github.yml").read_text()
    majors = re.findall(r"uses: actions/\S+@v(\d+)", text)
    assert majors and min(map(int, majors)) >= 5

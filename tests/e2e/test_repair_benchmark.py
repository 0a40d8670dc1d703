"""The bugs of tools/benchmark-repair still fit their programs."""
import json
import subprocess
import sys

from conftest import ROOT


def test_every_bug_is_planted_and_knows_its_lines(tmp_path):
    done = subprocess.run([sys.executable, "-B", ROOT / "tools" / "benchmark-repair", "--set", "all", "--write",
                           tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    def right_lines(name, file):
        lines = (tmp_path / name / file).read_text().splitlines()
        facts = json.loads((tmp_path / name / "bug.json").read_text())
        return [lines[number - 1].strip() for number in facts["lines"]], facts["functions"]

    assert right_lines("two_blocks_py/wrong-winner-and-uncounted-move", "connect_four.py") == (
        ["while True:", "print_board(board)", "if check_if_winner(board, col2, row2, 'o'):",
         "print('Player 1 won the game!')"], ["main"])
    assert right_lines("two_blocks_c/count-carries-between-columns", "connect_four.c") == (
        ["for (int c = 0; c < cols; c++)", "{", "for (int r = 0; r < rows; r++)"], ["winner"])

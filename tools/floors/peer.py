"""The usual way to grade with pytest: a subprocess for each game in the folder GAMES, against its transcript."""
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("game", sorted(Path(os.environ["GAMES"]).glob("*.in")))
def test_game(game: Path) -> None:
    played = subprocess.run([sys.executable, os.environ["PROGRAM"]], input=game.read_bytes(), capture_output=True,
                            timeout=10)
    assert played.stdout == game.with_suffix(".out").read_bytes()
